import { type Field, LIMITS, withLineFeeds } from '@askuser/core';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Form, FormField } from '../form/form.ts';
import { fillLabel } from '../form/labels.ts';
import { toLocalTime } from '../form/local-time.ts';
import type { Card } from './card.ts';
import {
  type FieldPath,
  type FieldsView,
  fieldAt,
  idAt,
  renderAbove,
  renderName,
  shownProblemOf,
} from './field-heading.ts';
import { renderLongOptions } from './long-options.ts';
import { renderOptions } from './options.ts';
import { inputOf } from './view.ts';

/** What an approval puts in place of a field's plain label, and under its control. */
interface Frame {
  readonly label: unknown;
  readonly after: unknown;
  /** A line break would make two commands of it, so Enter adds none. */
  readonly isOneLine: boolean;
}

/** A native input tells nothing of a date that is half entered, so this stands for one in the draft. */
const halfEntered = '…';

/** One of the form's fields, with its label, its error and its hints. */
export function renderField(
  view: FieldsView,
  card: Card,
  path: FieldPath,
  frame?: Frame,
  ownLabel?: unknown,
): TemplateResult {
  const { labels } = view;
  const { form, isEditable } = card.state;
  const id = idAt(path);
  const find = (now: Form): FormField => fieldAt(now, path);
  const field = find(form);
  const { definition, options } = field;
  const problem = shownProblemOf(card, field);
  const label = frame?.label ?? ownLabel ?? renderName(view, field);
  const above = renderAbove(view, card, id, field);
  const input = { id, find, isInvalid: problem !== undefined, frame };
  // A radio button cannot be unpicked, and a secret that was not kept has no text to delete.
  const isPicked =
    options.length > 0 && field.control === 'radio' && (field.value !== undefined || field.other?.isChosen);
  const clear = (event: Event): void => {
    inputOf(event).closest('.field')?.querySelector('input')?.focus();
    card.controller.edit((now) => find(now).clear());
  };
  const clearButton =
    isEditable && definition.optional && (isPicked || problem?.label === 'secretNotKept')
      ? html`<button type="button" class="link" aria-describedby="${id}-name" @click=${clear}>${labels.clear}</button>`
      : nothing;

  if (options.length === 0) {
    const note = noteOn(view, field);
    return html`<div class="field" part="field">
      <label id="${id}-name" for=${id}>${label}</label>
      ${above}
      <div class="entry">${renderInput(card, input)}${note && html`<p id="${id}-note" class="hint note">${note}</p>`}${clearButton}${frame?.after}</div>
    </div>`;
  }
  const inOwnWords = (now: Form): FormField => ({
    ...find(now),
    options: find(now).options.map((option) =>
      definition.type === 'boolean' ? { ...option, label: labels[option.id as 'yes' | 'no'] } : option,
    ),
  });
  const isBesideChoice = field.text !== '' && !field.other?.isChosen;
  const otherText = html`<div class="field other">
    ${renderInput(card, { ...input, isInvalid: problem?.label.startsWith('text') === true, otherLabel: labels.otherField })}
    ${isBesideChoice ? html`<p id="${id}-note" class="hint">${labels.sentWithChoice}</p>` : nothing}
  </div>`;
  return html`<div class="field ${problem && !problem.label.startsWith('text') ? 'invalid' : ''}" part="field"
    role=${field.control === 'radio' ? 'radiogroup' : 'group'} aria-labelledby="${id}-name" aria-describedby="${id}-description"
    aria-required=${field.control === 'radio' ? !definition.optional : nothing}>
    <p id="${id}-name" class="label">${label}</p>
    ${above}
    <div class="entry">${(options.length > LIMITS.options ? renderLongOptions : renderOptions)(view, card, id, inOwnWords, otherText)}${clearButton}${frame?.after}</div>
  </div>`;
}

function noteOn({ labels }: FieldsView, { definition: { type }, readAs }: FormField): string | undefined {
  if (type === 'secret') return labels.secretHint;
  if (type === 'datetime')
    return fillLabel(labels.timeZone, { zone: new Intl.DateTimeFormat().resolvedOptions().timeZone });
  return readAs && fillLabel(labels.readAs, { value: readAs });
}

interface Input {
  readonly id: string;
  find(form: Form): FormField;
  readonly isInvalid: boolean;
  /** With one, it is part of an action, and is shown and kept character for character. */
  readonly frame: Frame | undefined;
  readonly otherLabel?: string;
}

function renderInput({ controller, state }: Card, { id, find, isInvalid, frame, otherLabel }: Input): TemplateResult {
  const { definition, text } = find(state.form);
  const { type } = definition;
  const { multiline, format, placeholder = otherLabel, initial } = definition as Extract<Field, { type: 'text' }>;
  const isExact = frame !== undefined;
  const isCode = isExact || type === 'json';
  const isProse = !isCode && !format && (type === 'text' || otherLabel !== undefined);
  const isRequired = !definition.optional && !otherLabel;
  const describedBy = `${id}-description ${id}-error ${id}-note ${id}-original`;
  const read = (event: Event): void => {
    const { value, validity } = inputOf(event);
    const entered = validity.badInput ? halfEntered : type === 'secret' ? fromOneLine(value) : value;
    if (event.type === 'input' || entered !== text) controller.edit((now) => find(now).type(entered));
  };

  // An input of one line would drop the line breaks of its value.
  if (otherLabel || type === 'json' || (type === 'text' && (multiline || isExact || initial?.match(/[\r\n]/)))) {
    return html`<textarea id=${id} class="control ${isCode ? 'code' : ''} ${!isExact && (multiline || type === 'json') ? 'tall' : ''}" part="textarea" rows=${Math.min(8, text.split('\n').length)}
      dir=${isCode ? 'ltr' : 'auto'} spellcheck=${isProse} autocapitalize=${isProse ? nothing : 'off'} autocorrect=${isProse ? nothing : 'off'}
      placeholder=${placeholder ?? nothing} aria-label=${otherLabel ?? nothing} aria-multiline=${!frame?.isOneLine}
      aria-required=${isRequired} aria-invalid=${isInvalid} aria-describedby=${describedBy}
      ?readonly=${!state.isEditable} .value=${live(text)} @input=${read}></textarea>`;
  }
  const isDate = type === 'date' || type === 'datetime';
  const { min, max } = definition as Extract<Field, { type: 'date' }>;
  // A bound with seconds would make the picker count its minutes from there.
  const bound = (given?: string): string | undefined =>
    given && type === 'datetime' ? toLocalTime(given).slice(0, 16) : given;
  // `new-password` keeps the browser from filling in the person's password for this site.
  return html`<input id=${id} class="control ${type} ${isCode ? 'code' : ''}" part="input" type=${inputTypes[type] ?? 'text'}
    inputmode=${inputModeOf(definition) ?? nothing} autocomplete=${type === 'secret' ? 'new-password' : format === 'email' ? 'email' : 'off'}
    dir=${isProse ? 'auto' : nothing} spellcheck=${isProse} autocapitalize=${isProse ? nothing : 'off'}
    min=${(isDate && bound(min)) || nothing} max=${isDate ? (bound(max) ?? `9999-12-31${type === 'date' ? '' : 'T23:59'}`) : nothing} placeholder=${placeholder ?? nothing}
    aria-required=${isRequired} aria-invalid=${isInvalid} aria-describedby=${describedBy}
    ?readonly=${!state.isEditable} .value=${live(isDate && text === halfEntered ? '' : type === 'secret' ? toOneLine(text) : text)}
    @input=${read} @keyup=${isDate ? read : nothing} @blur=${isDate ? read : nothing} @paste=${type === 'secret' ? pasteLines : nothing}>`;
}

const inputTypes: Partial<Record<Field['type'], string>> = {
  date: 'date',
  datetime: 'datetime-local',
  secret: 'password',
};

function inputModeOf(field: Field): string | undefined {
  if (field.type === 'text') return field.format && (field.format === 'uri' ? 'url' : 'email');
  // A phone's keypad for numbers has no minus sign.
  if (field.type === 'number' && Number(field.min) >= 0) return field.integer ? 'numeric' : 'decimal';
  return undefined;
}

// A masked input holds one line, and would spoil a pasted private key. So under the mask a sign stands for each line break.
const toOneLine = (text: string): string => text.replaceAll('\n', '\u240a');
const fromOneLine = (text: string): string => text.replaceAll('\u240a', '\n');

function pasteLines(event: ClipboardEvent): void {
  const pasted = withLineFeeds(event.clipboardData?.getData('text/plain') ?? '');
  if (!pasted.trim().includes('\n')) return;
  const input = inputOf(event);
  event.preventDefault();
  input.setRangeText(toOneLine(pasted), input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
  input.dispatchEvent(new Event('input'));
}
