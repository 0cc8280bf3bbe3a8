import type { ApprovalQuestionInput } from '@askuser/core';
import { html, nothing, type TemplateResult } from 'lit';
import { renderVisible } from '../content/index.ts';
import { hasFields } from '../question-types/index.ts';
import { renderValue, spell } from './action-input.ts';
import type { Card } from './card.ts';
import { renderFieldsToCome, type View } from './view.ts';

// An input can have tens of thousands of keys. Past this many, it is shown as one JSON text.
const mostRows = 100;

/** The whole action as it will run, with each editable value in its place. */
export function renderAction(view: View, card: Card, { name, input }: ApprovalQuestionInput['action']): TemplateResult {
  const { labels, language } = view;
  const { fields = [] } = card.state.form;
  const ids = fields.map(({ definition }) => definition.id);
  const keys = Object.keys(input);
  const isWhole = keys.length > mostRows;
  const editable = view.fieldsFor(card);
  const renderRow = (key: string): unknown =>
    editable && ids.includes(key)
      ? editable.renderEditable(view, card, ids.indexOf(key), input[key])
      : html`<div class="field"><p class="label key" dir="ltr">${renderVisible(spell(key))}</p>${renderValue(input[key], labels, language)}</div>`;
  return html`<div class="action" part="action" role="group" aria-labelledby="action-name">
    <p id="action-name"><span class="caption">${labels.action}</span> <bdi class="key" dir="ltr">${renderVisible(name)}</bdi>
      ${fields.some(({ isChanged }) => isChanged) ? html`<span class="mark">${labels.edited}</span>` : nothing}</p>
    ${isWhole ? html`<div class="whole">${renderValue(input, labels, language)}</div>` : nothing}
    ${(isWhole ? ids : keys).map(renderRow)}
    ${keys.length === 0 ? html`<p class="whole hint">${labels.noInput}</p>` : nothing}
  </div>
  ${editable || !hasFields(card.question) ? nothing : renderFieldsToCome(view, card)}`;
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
