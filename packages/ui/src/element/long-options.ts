// A select with more options than can be read through: a search box, and what it finds.
import { matcherOf } from '@askuser/core';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { Form, FormField } from '../form/form.ts';
import { fillLabel } from '../form/labels.ts';
import type { Card } from './card.ts';
import type { FieldsView } from './field-heading.ts';
import { renderOptions } from './options.ts';
import { icon, inputOf } from './view.ts';

/** What is picked is always listed, since it will be sent. The rest come once the box has had the focus, and then stay, so that nothing moves. */
export function renderLongOptions(
  view: FieldsView,
  card: Card,
  id: string,
  find: (form: Form) => FormField,
  otherText: unknown,
): TemplateResult {
  const { labels } = view;
  const { options, search } = find(card.state.form);
  const matches = search === undefined ? () => false : (matcherOf(search) ?? (() => true));
  const found = new Set(
    options.filter(({ label, description = '' }) => matches(`${label}\n${description}`)).map(({ id }) => id),
  );
  const listed = (now: Form): FormField => ({
    ...find(now),
    options: find(now).options.filter(({ id, isChosen }) => isChosen || found.has(id)),
  });
  const read = (event: Event): void => {
    const { value } = inputOf(event);
    if (value !== search) card.controller.edit((now) => find(now).searchFor(value));
  };
  const goToFirst = (event: KeyboardEvent): void => {
    if (event.isComposing || event.ctrlKey || event.metaKey || !['Enter', 'ArrowDown'].includes(event.key)) return;
    // Enter would send the form.
    event.preventDefault();
    inputOf(event).closest('.entry')?.querySelector<HTMLElement>('.tick')?.focus();
  };
  const hint = fillLabel(labels.searchOptions, { count: options.length });
  const picked = options.filter(({ isChosen }) => isChosen).map(({ label }) => label);
  return html`<div class="search"><svg viewBox="0 0 24 24" aria-hidden="true"><path d="m20 20-4.8-4.8M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13"></path></svg>
    <input type="text" class="control" part="input search" inputmode="search" autocomplete="off" dir="auto" placeholder=${hint}
      aria-label=${hint} aria-describedby="${id}-name ${id}-error" ?readonly=${!card.state.isEditable} .value=${live(search ?? '')}
      @focus=${read} @input=${read} @keydown=${goToFirst}></div>
    <div class="found ${search === undefined ? '' : 'open'}">${keyed(search, renderOptions(view, card, id, listed, otherText))}</div>
    <p class="hint" role="status">${search && found.size === 0 ? labels.noOptionMatches : search === undefined || picked.length === 0 ? nothing : html`<span class="picked">${icon('tick')}<bdi>${picked.join(' · ')}</bdi></span>`}</p>`;
}
