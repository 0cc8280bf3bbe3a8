import { type ApprovalQuestionInput, isAllCrlf, revealInCommand } from '@askuser/core';
import { html, nothing, type TemplateResult } from 'lit';
import { renderVisible } from '../content/index.ts';
import { renderValue, spell } from './action-input.ts';
import type { Card } from './card.ts';
import { fieldAt, renderField } from './fields.ts';
import { inputOf, type View } from './view.ts';

// An input can have tens of thousands of keys. Past this many, it is shown as one JSON text.
const mostRows = 100;

/** The whole action as it will run, with each editable value in its place. */
export function renderAction(view: View, card: Card, { name, input }: ApprovalQuestionInput['action']): TemplateResult {
  const { labels, language } = view;
  const { fields = [] } = card.state.form;
  const ids = fields.map(({ definition }) => definition.id);
  const keys = Object.keys(input);
  const isWhole = keys.length > mostRows;
  const renderRow = (key: string): TemplateResult =>
    ids.includes(key)
      ? renderEditable(view, card, ids.indexOf(key), input[key])
      : html`<div class="field"><p class="label key" dir="ltr">${renderVisible(spell(key))}</p>${renderValue(input[key], labels, language)}</div>`;
  return html`<div class="action" part="action" role="group" aria-labelledby="action-name">
    <p id="action-name"><span class="caption">${labels.action}</span> <bdi class="key" dir="ltr">${renderVisible(name)}</bdi>
      ${fields.some(({ isChanged }) => isChanged) ? html`<span class="mark">${labels.edited}</span>` : nothing}</p>
    ${isWhole ? html`<div class="whole">${renderValue(input, labels, language)}</div>` : nothing}
    ${(isWhole ? ids : keys).map(renderRow)}
    ${keys.length === 0 ? html`<p class="whole hint">${labels.noInput}</p>` : nothing}
  </div>`;
}

function renderEditable(view: View, card: Card, index: number, original: unknown): TemplateResult {
  const { labels, language } = view;
  const { definition, isChanged, text, value, options } = fieldAt(card.state.form, index);
  const { id, label, type } = definition;
  const hides = (shown: string): boolean => revealInCommand(shown) !== shown;
  // A control shows a choice by its label and a time in the person's zone, and shows nothing of an invisible character.
  const isShownExactly =
    type === 'number' ||
    type === 'boolean' ||
    (options.length === 0 && text === spell(original) && !hides(text) && isSeenWhole(text));
  const undo = (event: Event): void => {
    inputOf(event).closest('.field')?.querySelector<HTMLElement>('input, textarea')?.focus();
    card.controller.edit((now) => fieldAt(now, index).reset());
  };
  const renderAside = (caption: string, shown: unknown, more?: unknown): TemplateResult =>
    html`<div class="aside"><span class="hint">${caption}</span>${renderValue(shown, labels, language)}${more}</div>`;
  const undoButton = html`<button type="button" class="link" @click=${undo}>${labels.undo}</button>`;
  const isEditInexact =
    isChanged &&
    value !== undefined &&
    (hides(typeof value === 'string' && !isAllCrlf(value) ? value : text) ||
      options.length > 0 ||
      type === 'datetime') &&
    type !== 'boolean';
  return renderField(view, card, index, {
    isOneLine: definition.type === 'text' && !definition.multiline && !/[\r\n]/.test(`${original}`),
    label: html`${label === id ? nothing : html`<bdi>${renderVisible(label)}</bdi> `}<bdi class="key" dir="ltr">${renderVisible(spell(id))}</bdi>`,
    after: html`${isEditInexact ? renderAside(labels.exactly, value) : nothing}
      ${
        isChanged || !isShownExactly
          ? html`<div id="field-${index}-original" part="original">
              ${renderAside(isChanged ? labels.original : labels.exactly, original, isChanged && card.state.isEditable ? undoButton : nothing)}
            </div>`
          : nothing
      }`,
  });
}

/** A text area scrolls once it is tall, and in some browsers does not grow with its text at all. */
function isSeenWhole(text: string): boolean {
  const [longest, mostLines] = CSS.supports('field-sizing', 'content') ? [120, 4] : [20, 1];
  return text.length <= longest && text.split('\n').length <= mostLines;
}

/** Neither is a submit button, so neither Enter in a field nor Ctrl+Enter presses one. They wrap together, so Approve never lies under Deny. */
export function renderDecisionButtons(view: View, card: Card): TemplateResult {
  const { labels } = view;
  const { phase, canApprove, isEditable, attachments } = card.state;
  const sending = phase.name === 'sending' ? phase.sent : undefined;
  const why = attachments.some(({ status }) => status === 'broken') ? labels.approveBlocked : labels.approveWaits;
  return html`<span class="decision"><button type="button" class="deny" part="button deny" aria-disabled=${!isEditable} @click=${() => view.send(card, 'deny')}>
      ${sending === 'denial' ? labels.sending : labels.deny}
    </button>
    <button type="button" class="primary" part="button approve" aria-disabled=${!canApprove} aria-describedby="why-not"
      @click=${() => view.send(card, 'approve')}>${sending === 'approval' ? labels.sending : labels.approve}</button></span>
    ${isEditable && !canApprove ? html`<p id="why-not" class="hint" role="status">${why}</p>` : nothing}`;
}
