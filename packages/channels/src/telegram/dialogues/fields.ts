// How each type of field is asked, and how what is typed for it is read.

import { type Field, readDate, readDatetime, readNumber } from '@askuser/core';
import { valueOfSelection } from '@askuser/core/present';
import { fill, type Words } from '../../chat/index.ts';
import type { Draft } from '../draft.ts';
import type { Typed } from './dialogue.ts';

export function hintOf(field: Field, words: Words): string {
  switch (field.type) {
    case 'number':
      return fill(field.integer ? words.typeWholeNumber : words.typeNumber, { bounds: boundsText(field, words) });
    case 'date':
      return words.typeDate;
    case 'datetime':
      return words.typeDatetime;
    case 'boolean':
      return words.chooseYesOrNo;
    case 'select':
      return field.allowOther ? words.chooseOrType : words.chooseOne;
    case 'multiselect':
      return field.allowOther ? words.tickOrType : words.tickThenNext;
    default:
      return words.typeText;
  }
}

function boundsText({ min, max }: { min?: number; max?: number }, words: Words): string {
  return `${min === undefined ? '' : `, ${fill(words.atLeast, { min })}`}${max === undefined ? '' : `, ${fill(words.atMost, { max })}`}`;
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
