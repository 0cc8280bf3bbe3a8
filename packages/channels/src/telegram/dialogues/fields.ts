// How each type of field is asked, and how what is typed for it is read.
import { type Field, readDate, readDatetime, readNumber } from '@askuser/core';
import { valueOfSelection } from '@askuser/core/present';
import type { Draft } from '../draft.ts';
import type { Typed } from './dialogue.ts';

export function hintOf(field: Field): string {
  switch (field.type) {
    case 'number':
      return `Type a ${field.integer ? 'whole ' : ''}number${boundsText(field.min, field.max)}.`;
    case 'date':
      return 'Type a date, such as 2027-01-31 or 31 Jan 2027.';
    case 'datetime':
      return 'Type a date, a time and its zone, such as 2027-01-31 09:30 +01:00.';
    case 'boolean':
      return 'Choose Yes or No.';
    case 'select':
      return `Choose one${field.allowOther ? ', or type your own' : ''}.`;
    case 'multiselect':
      return `Tick those that apply${field.allowOther ? ' or type your own' : ''}, then press Next.`;
    default:
      return 'Type your answer.';
  }
}

function boundsText(min: number | undefined, max: number | undefined): string {
  return `${min === undefined ? '' : `, at least ${min}`}${max === undefined ? '' : `, at most ${max}`}`;
}

export function takesText(field: Field): boolean {
  return 'options' in field ? field.allowOther === true : field.type !== 'boolean';
}

/** The value of a field whose text is kept as it was typed, or that has options. */
export function valueIn(field: Field, draft: Draft): unknown {
  return 'options' in field ? valueOfSelection(field, draft) : draft.text;
}

/** Undefined for a field whose text is kept as it was typed. It throws `Unreadable`. */
export function readTyped({ type }: Field, { text, locale, now }: Typed): unknown {
  if (type === 'number') return readNumber(text, locale);
  if (type === 'date') return readDate(text, now);
  return type === 'datetime' ? readDatetime(text, now) : undefined;
}
