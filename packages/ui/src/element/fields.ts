import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Card } from '../model/card.ts';
import { type Draft, type Form, formOf, type TextField } from '../model/form.ts';
import { fillLabel } from '../model/labels.ts';
import { icon, type View } from './view.ts';

interface Choice {
  readonly label: string;
  readonly description?: string;
  readonly recommended?: boolean;
  readonly isChosen: boolean;
}

/** The options and the text field. */
export function renderFields(view: View, card: Card): TemplateResult {
  const form = formOf(card.question, card.draft);
  const { options, field } = form;
  return html`${options.length > 0 ? renderChoices(view, card, form) : nothing}
    ${field && field.kind !== 'other' ? renderTextField(view, card, form, field) : nothing}`;
}

function renderChoices(view: View, card: Card, form: Form): TemplateResult {
  const { labels } = view;
  const { control, options, other, field } = form;
  const problem = card.hasTried && !card.ending ? form.problems.selected : undefined;

  const choice = (id: string, option: Choice, choose: (now: Form, isChosen: boolean) => Draft, more?: unknown) =>
    html`<div class="option ${option.isChosen ? 'chosen' : ''}" part="option ${option.isChosen ? 'chosen' : ''}">
      <label>
        <input type=${control} name="selected" .checked=${live(option.isChosen)} ?disabled=${card.ending !== undefined}
          aria-labelledby="${id}-label"
          aria-describedby="${id}-mark ${id}-description selected-error"
          @change=${(event: Event) => edit(view, card, (now) => choose(now, inputOf(event).checked))}>
        <span class="about">
          <span class="name">
            <span id="${id}-label" class="text" dir="auto">${option.label}</span>
            ${option.recommended ? html`<span id="${id}-mark" class="mark" part="recommended">${labels.recommended}</span>` : nothing}
          </span>
          ${option.description ? html`<span id="${id}-description" class="text hint" dir="auto">${option.description}</span>` : nothing}
        </span>
      </label>
      ${more}
    </div>`;

  return html`<fieldset class=${problem ? 'invalid' : ''}>
    <legend>${control === 'radio' ? labels.chooseOneHint : labels.chooseSomeHint}</legend>
    ${renderError('selected', problem && labels[problem])}
    ${options.map((option, index) => choice(`option-${index}`, option, (now, isChosen) => now.choose(option.id, isChosen)))}
    ${
      other &&
      choice(
        'other',
        { ...other, label: labels.other },
        (now, isChosen) => now.chooseOther(isChosen),
        field?.kind === 'other' ? renderTextField(view, card, form, field) : nothing,
      )
    }
  </fieldset>`;
}

function renderTextField(view: View, card: Card, form: Form, field: TextField): TemplateResult {
  const { labels } = view;
  const { kind, value, isRequired } = field;
  const counts = {
    length: field.length.toLocaleString(view.language),
    limit: field.limit.toLocaleString(view.language),
  };
  const isEarly = !card.hasTried && form.problems.text !== 'textTooLong';
  const problem = isEarly || card.ending ? undefined : form.problems.text;
  const isBesideChoice = kind === 'other' && value !== '' && !form.other?.isChosen;
  return html`<div class="field ${kind}">
    <label for="text" class=${kind === 'other' ? 'unseen' : ''}>
      ${labels[`${kind}Field`]}
      ${kind === 'other' ? nothing : html`<span class="hint">(${isRequired ? labels.required : labels.optional})</span>`}
    </label>
    ${renderError('text', problem && fillLabel(labels[problem], counts))}
    <textarea id="text" part="textarea" dir="auto" rows=${kind === 'other' ? 1 : 3}
      placeholder=${card.question.placeholder ?? (kind === 'other' ? labels.otherField : nothing)}
      aria-required=${isRequired} aria-invalid=${problem !== undefined} aria-describedby="text-error text-note counter"
      ?readonly=${card.isSending || card.ending !== undefined} .value=${live(value)}
      @input=${(event: Event) => edit(view, card, (now) => now.type(inputOf(event).value))}></textarea>
    ${isBesideChoice ? html`<p id="text-note" class="hint">${labels.sentWithChoice}</p>` : nothing}
    ${field.isNearLimit ? html`<p id="counter" class="hint" part="counter">${fillLabel(labels.counter, counts)}</p>` : nothing}
  </div>`;
}

function renderError(field: string, message: string | undefined): unknown {
  return message && html`<p id="${field}-error" class="error" part="error" role="alert">${icon('alert')}${message}</p>`;
}

// From the draft as it is now: two events can come before the next render.
function edit({ queue }: View, card: Card, change: (form: Form) => Draft): void {
  queue.edit(card, change(formOf(card.question, card.draft)));
}

function inputOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}
