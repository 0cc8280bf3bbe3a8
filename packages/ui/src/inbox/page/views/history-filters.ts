import { LIMITS } from '@askuser/core';
import { html, noChange, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { addressOf, currentPlace, filterNames, go, hasFilter, type Place } from '../state/place.ts';
import { type Item, isTask } from '../state/search.ts';
import type { Scene } from './scene.ts';

type Filter = (typeof filterNames)[number];

const typingPauseMs = 250;
let typing: ReturnType<typeof setTimeout> | undefined;

/** Reads the whole form, so that a field which is left during its pause is not lost. */
function apply(form: HTMLFormElement): void {
  clearTimeout(typing);
  typing = undefined;
  if (!form.isConnected) return;
  const place = currentPlace();
  const next: Place = { ...place, ...Object.fromEntries(new FormData(form)) };
  if (addressOf(next) === addressOf(place)) return;
  go({ ...next, cursor: undefined }, hasFilter(place) ? 'replace' : 'push');
}

function onInput({ currentTarget }: Event): void {
  clearTimeout(typing);
  typing = setTimeout(() => apply(currentTarget as HTMLFormElement), typingPauseMs);
}

function onSubmit(event: Event): void {
  event.preventDefault();
  apply(event.currentTarget as HTMLFormElement);
}

/** While the person types, a field is ahead of the address, and must not be set back to it. */
function unlessTyping(value = ''): unknown {
  return typing === undefined ? live(value) : noChange;
}

/** The same search among tasks if `of` is `tasks`, and else among questions. They end in different ways. */
export function among(of: string | undefined, { view, search, agent, workflow, from, to, parent }: Place): Place {
  return { view, search, agent, workflow, from, to, parent, of };
}

/** `items` are those on the page, whose names are offered as suggestions. */
export function renderHistoryFilters({ words, place }: Scene, items: readonly Item[]): TemplateResult {
  const isOfTasks = place.of === 'tasks';
  const kind = (of: string | undefined, label: string): TemplateResult =>
    html`<a href=${addressOf(among(of, place))}
      aria-current=${isOfTasks === (of === 'tasks') ? 'true' : nothing}>${label}</a>`;
  const field = (name: Filter, label: string, type: string, names?: string[]): TemplateResult =>
    html`<label>${label}<input class="control" name=${name} type=${type} list=${names ? `${name}-names` : nothing}
        autocomplete="off" autocapitalize="none" .value=${unlessTyping(place[name])}></label>
      ${names && html`<datalist id="${name}-names">${[...new Set(names)].map((each) => html`<option value=${each}></option>`)}</datalist>`}`;
  const { pending: _pending, ...questionEndings } = words.questionStatus;
  const { queued: _queued, running: _running, parked: _parked, ...taskEndings } = words.taskStatus;
  const more = filterNames.filter((name) => name !== 'search' && place[name]).length;
  const agents = items.map((item) => (isTask(item) ? item.from : item.agent));
  const workflows = items.map((item) => item.workflow);
  return html`<form class="filters" role="search" @input=${onInput} @submit=${onSubmit}>
    <div class="kinds">${kind(undefined, words.questions)}${kind('tasks', words.pastTasksShort)}</div>
    <input id="search" class="control" name="search" type="search" maxlength=${LIMITS.label} autocomplete="off"
      aria-label=${words.search} placeholder=${words.search} .value=${unlessTyping(place.search)}>
    <details>
      <summary>${words.filters}${more > 0 ? html` <span class="count">${more}</span>` : nothing}</summary>
      <div class="pair">
        ${field('agent', words.askedBy, 'text', agents)}${field('workflow', words.workflow, 'text', workflows)}
        ${field('from', words.from, 'date')}${field('to', words.to, 'date')}
        <label>${words.ending}<select class="control" name="status">
          <option value="" .selected=${!place.status}>${words.all.status}</option>
          ${Object.entries(isOfTasks ? taskEndings : questionEndings).map(
            ([status, label]) => html`<option value=${status} .selected=${status === place.status}>${label}</option>`,
          )}
        </select></label>
      </div>
    </details>
    ${hasFilter(place) ? html`<a class="onward clear" href=${addressOf({ view: place.view, of: place.of })}>${words.clearFilters}</a>` : nothing}
    <button hidden></button>
  </form>`;
}
