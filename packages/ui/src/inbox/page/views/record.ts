// The pieces of a question's or a task's own view. Nothing here is ever cut.
import { ERASED_TEXT, revealInvisible } from '@askuser/core';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { addressOf } from '../state/place.ts';
import type { Item } from '../state/search.ts';
import { relativeTime } from '../times.ts';
import { renderTime } from './parts.ts';
import type { Scene } from './scene.ts';

export function renderPart(title: string, content: unknown): TemplateResult {
  return html`<div class="part"><h3 class="caption">${title}</h3>${content}</div>`;
}

/** A string is shown as its lines, and anything else as JSON. */
export function renderData(title: string, value: unknown, tone = ''): unknown {
  if (value === undefined) return nothing;
  const spell = (): string => revealInvisible(typeof value === 'string' ? value : JSON.stringify(value, null, 2));
  return renderPart(title, html`<pre class="data ${tone}" dir="ltr">${guard([value], spell)}</pre>`);
}

type Fact = readonly [name: string, value: unknown];

/** What questions and tasks both have, after what is particular to this one. A fact with no value is left out. */
export function renderFacts(scene: Scene, item: Item, particular: Fact[]): TemplateResult {
  const { words, place, now, locale } = scene;
  const { id, workflow, createdAt, expiresAt, settledAt, parentId } = item;
  const parent = addressOf({ ...place, question: undefined, task: parentId });
  const facts: Fact[] = [
    ...particular,
    [words.workflow, html`<bdi>${item.erased === 'all' ? ERASED_TEXT : workflow}</bdi>`],
    [words.askedAt, renderTime(scene, createdAt)],
    [
      words.deadline,
      html`${renderTime(scene, expiresAt)}${settledAt ? nothing : ` (${relativeTime(expiresAt, now, locale)})`}`,
    ],
    [words.endedAt, settledAt && renderTime(scene, settledAt)],
    [words.partOf, parentId && html`<a href=${parent}>${words.parentTask}</a>`],
    [words.id, html`<code>${id}</code>`],
  ];
  return html`<dl>${facts.map(([name, value]) => (value === undefined ? nothing : html`<dt>${name}</dt><dd>${value}</dd>`))}</dl>`;
}
