import type { WorkerInfo } from '@askuser/client';
import { html, nothing, type TemplateResult } from 'lit';
import { icon, withNames } from '../../../element/view.ts';
import { fillLabel } from '../../../form/labels.ts';
import { relativeAndAbsolute } from '../times.ts';
import { everyFewSeconds, renderGroup } from './parts.ts';
import type { Scene } from './scene.ts';

const mostDrawn = 50;

/** The live agents that the person may delegate to. The feed has no news of them. */
export function workersIn(scene: Scene): WorkerInfo[] {
  const { workers, counts, client } = scene.inbox;
  const version = `${counts.connections} ${counts.visits} ${everyFewSeconds(scene)}`;
  return workers.want('', version, client.workers).current ?? [];
}

export function renderWorkers(scene: Scene): unknown {
  const rows = workersIn(scene)
    .slice(0, mostDrawn)
    .map((worker) => renderWorker(scene, worker));
  return renderGroup(scene.words.workers, rows.length > 0 ? html`<ul class="rows">${rows}</ul>` : nothing);
}

function renderWorker({ words, now, locale }: Scene, worker: WorkerInfo): TemplateResult {
  const { name, description, running, queued, paused, pausedUntil } = worker;
  const load = [
    running > 0 && fillLabel(words.countRunning, { count: running.toLocaleString(locale) }),
    queued > 0 && fillLabel(words.countQueued, { count: queued.toLocaleString(locale) }),
  ].filter(Boolean);
  const outlook =
    pausedUntil &&
    (+pausedUntil > now ? fillLabel(words.resumes, relativeAndAbsolute(pausedUntil, now, locale)) : words.resumesSoon);
  return html`<li class="worker">
    <div class="facts">
      <bdi class="name">${name}</bdi>
      <span class="status ${paused ? 'parked' : running > 0 ? 'running' : ''}">${load.join(', ') || (paused ? words.workerPaused : words.idle)}</span>
    </div>
    ${description ? html`<p class="hint clamped" dir="auto">${description}</p>` : nothing}
    ${paused ? html`<p class="banner">${icon('clock')}<span>${withNames(words[paused], { to: name })} ${outlook}</span></p>` : nothing}
  </li>`;
}
