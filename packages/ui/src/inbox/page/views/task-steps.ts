import type { Task } from '@askuser/client';
import { revealInvisible } from '@askuser/core';
import { html, nothing, type TemplateResult } from 'lit';
import { fillLabel } from '../../../form/labels.ts';
import { renderTime } from './parts.ts';
import { renderPart } from './record.ts';
import type { Scene } from './scene.ts';

const mostInSight = 6;

/** What an open task is doing, or was doing when it stopped. */
export function renderProgress({ progress, settledAt, status }: Task): unknown {
  if (!progress || settledAt) return nothing;
  return html`<p class="step ${status === 'running' ? 'live' : ''}"><span class="clamped" dir="auto">${revealInvisible(progress)}</span></p>`;
}

/** The newest step is on top, so the one that matters stays where it is. */
export function renderSteps(scene: Scene, task: Task): unknown {
  const { words, locale } = scene;
  const steps = [...(task.log ?? [])].reverse();
  if (steps.length === 0) return renderProgress(task);
  const renderList = (some: typeof steps, isLive = false): TemplateResult =>
    html`<ol class="steps ${isLive ? 'live' : ''}">${some.map(
      ({ at, text }) => html`<li><span dir="auto">${revealInvisible(text)}</span>${renderTime(scene, at)}</li>`,
    )}</ol>`;
  const earlier = steps.slice(mostInSight);
  const count = earlier.length.toLocaleString(locale);
  return renderPart(
    words.steps,
    html`${renderList(steps.slice(0, mostInSight), task.status === 'running')}
      ${earlier.length > 0 ? html`<details class="more"><summary>${fillLabel(words.earlierSteps, { count })}</summary>${renderList(earlier)}</details>` : nothing}`,
  );
}
