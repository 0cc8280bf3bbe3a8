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
      return words.typeDate + periodText(field);
    case 'datetime':
      return words.typeDatetime + periodText(field);
    case 'file':
      return field.multiple ? words.sendFiles : words.sendFile;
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

function periodText({ min = '', max = '' }: { min?: string; max?: string }): string {
  return min || max ? ` (${`${min} … ${max}`.trim()})` : '';
}

export function takesText(field: Field): boolean {
  return 'options' in field ? field.allowOther === true : field.type !== 'boolean' && field.type !== 'file';
}

/** The value of a field whose text is kept as it was typed, or that has options or files. */
export function valueIn(field: Field, draft: Draft): unknown {
  if (field.type === 'file') return draft.files;
  return 'options' in field ? valueOfSelection(field, draft) : draft.text;
}

/** Undefined for a field whose text is kept as it was typed. It throws `Unreadable`. */
export function readTyped({ type }: Field, { text, locale, now }: Typed): unknown {
  if (type === 'number') return readNumber(text, locale);
  if (type === 'date') return readDate(text, now);
  return type === 'datetime' ? readDatetime(text, now) : undefined;
}
