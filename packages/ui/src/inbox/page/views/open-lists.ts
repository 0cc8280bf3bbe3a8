// Waiting and Tasks: what the feed lists, narrowed and paged here.
import type { Question } from '@askuser/client';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { loadDraft } from '../../../controller/drafts.ts';
import { inputOf } from '../../../element/view.ts';
import { agentsOf, byUrgency, narrowed, pageOf } from '../state/lists.ts';
import { addressOf, go, hasFilter } from '../state/place.ts';
import type { Item } from '../state/search.ts';
import { newTask } from '../state/task-drafts.ts';
import { picture } from './icons.ts';
import { renderEmpty, renderGroup, renderPages, renderRows } from './parts.ts';
import { renderRow } from './rows.ts';
import type { Scene } from './scene.ts';
import { renderTwoClicks } from './two-clicks.ts';
import { renderWorkers, workersIn } from './workers.ts';

/** A list of names is drawn whole, so it is bounded too. The address can name any other. */
const mostNames = 100;

export function renderWaiting(scene: Scene): TemplateResult {
  const { inbox, words, place } = scene;
  const { pending, notices, responded = [] } = inbox.client.getState();
  const withOthers = narrowed(byUrgency(responded), place);
  const shown = narrowed(byUrgency(pending), place);
  const told = narrowed(notices, place).reverse();
  return html`${renderNarrowing(scene, [...pending, ...notices, ...responded])}
    ${shown.length === 0 && told.length > 0 ? nothing : renderList(scene, shown, words.nonePending)}
    ${renderNotices(scene, told)}
    ${renderGroup(scene.labels.outcomePending, renderRows(scene, pageOf(withOthers, place), renderRow))}
    ${renderPages(scene, Math.max(shown.length, told.length, withOthers.length))}
    ${renderGroup(words.justEnded, renderRows(scene, inbox.justEnded.list('question'), renderRow))}`;
}

/** Dismissing all of them leaves one to which the person has begun a reply. */
function renderNotices(scene: Scene, notices: Question[]): unknown {
  const { inbox, words, place } = scene;
  if (notices.length === 0) return nothing;
  const run = (): void => inbox.dismiss(notices.filter((notice) => !loadDraft(notice)));
  const title = html`<h3 id="notices" class="caption">${words.notices}</h3>`;
  return html`<section aria-label=${words.notices}>
    <div class="heading">${notices[1] ? renderTwoClicks(scene, { id: 'notices', about: 'notices', words: words.dismissAll, beside: title, run }) : title}</div>
    ${renderRows(scene, pageOf(notices, place), renderRow)}
  </section>`;
}

export function renderTasks(scene: Scene): TemplateResult {
  const { inbox, words, place } = scene;
  const { tasks } = inbox.client.getState();
  const shown = narrowed(tasks, place);
  const toNewTask = html`<a class="button new-task" href=${addressOf({ ...place, question: undefined, task: newTask })}
    aria-current=${place.task === newTask ? 'true' : nothing}>${picture('plus')}${words.newTask}</a>`;
  return html`${workersIn(scene).length > 0 ? toNewTask : nothing}
    ${renderNarrowing(scene, tasks)}
    ${renderList(scene, shown, words.noTasks)}
    ${renderPages(scene, shown.length)}
    ${renderGroup(words.justEnded, renderRows(scene, inbox.justEnded.list('task'), renderRow))}
    ${renderWorkers(scene)}
    <a class="onward" href=${addressOf({ view: 'history', of: 'tasks' })}>${words.pastTasks}</a>`;
}

function renderList(scene: Scene, items: Item[], whenEmpty: string): unknown {
  const { words, place } = scene;
  if (items.length > 0) return renderRows(scene, pageOf(items, place), renderRow);
  if (!hasFilter(place)) return renderEmpty(place.view === 'tasks' ? 'tasks' : 'tick', whenEmpty);
  return renderEmpty(
    place.view,
    words.noMatch,
    html`<a class="onward" href=${addressOf({ view: place.view })}>${words.clearFilters}</a>`,
  );
}

function renderNarrowing(scene: Scene, items: readonly Item[]): unknown {
  if (items.length < 2 && !hasFilter(scene.place)) return nothing;
  const workflows = items.map(({ workflow }) => workflow);
  return html`<div class="filters pair">
    ${renderNames(scene, 'agent', items.flatMap(agentsOf))}${renderNames(scene, 'workflow', workflows)}
  </div>`;
}

function renderNames({ words, place }: Scene, filter: 'agent' | 'workflow', names: string[]): TemplateResult {
  const chosen = place[filter];
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const listed = new Set([...counts.keys()].slice(0, mostNames).concat(chosen ?? []));
  const { view, agent, workflow } = place;
  const choose = (event: Event): void => go({ view, agent, workflow, [filter]: inputOf(event).value });
  return html`<select class="control ${chosen ? 'set' : ''}" aria-label=${words[filter]} @change=${choose}>
    <option value="" .selected=${!chosen}>${words.all[filter]}</option>
    ${repeat(
      [...listed].sort(),
      (name) => name,
      (name) => html`<option value=${name} .selected=${name === chosen}>${name} (${counts.get(name) ?? 0})</option>`,
    )}
  </select>`;
}
