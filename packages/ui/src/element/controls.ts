import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { TextField } from '../form/form.ts';
import { fillLabel, type Labels } from '../form/labels.ts';
import type { Controls } from '../question-types/question-type.ts';
import { renderAction, renderDecisionButtons } from './approval.ts';
import type { Card } from './card.ts';
import { renderOptions } from './options.ts';
import { inputOf, renderError, renderFieldsToCome, type View } from './view.ts';

/** What the card's type of question draws with. */
export function controlsFor(view: View, card: Card): Controls {
  const { field } = card.state.form;
  return {
    html,
    labels: view.labels,
    options: () => renderChoice(view, card),
    textField: (label) => field && renderTextField(view, card, field, label),
    fields: () => view.fieldsFor(card)?.renderFields(view, card) ?? renderFieldsToCome(view, card),
    files: () =>
      'allowFiles' in card.question
        ? (view.fieldsFor(card)?.renderAllowedFiles(view, card) ?? renderFieldsToCome(view, card))
        : nothing,
    action: (action) => renderAction(view, card, action),
    grant: () => view.grantFor(card)?.renderGrant(view, card),
    submitButton: (label = 'submit') => renderSubmitButton(view, card, label),
    decisionButtons: () => renderDecisionButtons(view, card),
  };
}

function renderChoice(view: View, card: Card): TemplateResult {
  const { labels } = view;
  const { form, showsProblems } = card.state;
  const problem = showsProblems ? form.problems.selected : undefined;
  const otherText = form.field?.kind === 'other' ? renderTextField(view, card, form.field) : nothing;
  return html`<fieldset class=${problem ? 'invalid' : ''}>
    <legend>${form.control === 'radio' ? labels.chooseOneHint : labels.chooseSomeHint}</legend>
    ${renderError('selected', problem && labels[problem])}
    ${renderOptions(view, card, 'selected', (now) => now, otherText)}
  </fieldset>`;
}

function renderTextField(view: View, card: Card, field: TextField, label?: keyof Labels): TemplateResult {
  const { labels } = view;
  const { form, showsProblems, isEditable } = card.state;
  const { kind, value, isRequired } = field;
  const counts = {
    length: field.length.toLocaleString(view.language),
    limit: field.limit.toLocaleString(view.language),
  };
  const isEarly = !showsProblems && form.problems.text !== 'textTooLong';
  const problem = isEarly || card.hasEnded ? undefined : form.problems.text;
  const isBesideChoice = kind === 'other' && value !== '' && !form.other?.isChosen;
  const isSmall = kind === 'other' || label !== undefined;
  return html`<div class="field ${kind}">
    <label for="text" class=${kind === 'other' ? 'unseen' : ''}>
      ${labels[label ?? `${kind}Field`]}
      ${kind === 'other' || label === 'replyField' ? nothing : html`<span class="hint">(${isRequired ? labels.required : labels.optional})</span>`}
    </label>
    ${renderError('text', problem && fillLabel(labels[problem], counts))}
    <textarea id="text" class="control ${isSmall ? '' : 'tall'}" part="textarea" dir="auto" rows=${isSmall ? 1 : 3}
      placeholder=${card.question.placeholder ?? (kind === 'other' ? labels.otherField : nothing)}
      aria-required=${isRequired} aria-invalid=${problem !== undefined} aria-describedby="text-error text-note counter"
      ?readonly=${!isEditable} .value=${live(value)}
      @input=${(event: Event) => card.controller.edit((now) => now.type(inputOf(event).value))}></textarea>
    ${isBesideChoice ? html`<p id="text-note" class="hint">${labels.sentWithChoice}</p>` : nothing}
    ${field.isNearLimit ? html`<p id="counter" class="hint" part="counter">${fillLabel(labels.counter, counts)}</p>` : nothing}
  </div>`;
}

function renderSubmitButton({ labels }: View, card: Card, label: keyof Labels): TemplateResult {
  // Not `disabled`, which would throw the focus out of the modal.
  const isBusy = card.state.phase.name === 'sending';
  return html`<button type="submit" class="primary" part="button submit" aria-disabled=${isBusy} aria-keyshortcuts="Control+Enter Meta+Enter">
    ${isBusy ? labels.sending : labels[label]}
  </button>`;
}
