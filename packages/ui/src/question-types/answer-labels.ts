// An answer in the person's words, for the history and for an inline question that has ended. It is apart from the types'
// own modules because the modal never shows one, and so need not carry it.
import { type Answer, type QuestionInput, revealInvisible } from '@askuser/core';
import { answerPartsOf, type ValueWords, writeValue } from '@askuser/core/present';
import type { FieldLabels } from '../form/field-labels.ts';
import { fieldLogic } from './field-logic.ts';
import { typeOf } from './index.ts';
import { unknownType } from './unknown-type.ts';

/** What was picked, filled in or edited. Typed text is shown beside it. */
export function labelsOf(question: QuestionInput, answer: Answer, labels: FieldLabels, locale: string): string[] {
  const parts = typeOf(question, fieldLogic) !== unknownType && answerPartsOf(question, answer);
  if (!parts) return [];
  const words: ValueWords = {
    empty: '',
    secret: '••••••',
    yes: labels.yes,
    no: labels.no,
    selection: (picks, text) => [...picks, ...(text ? [`“${text}”`] : [])].join(' · '),
    number: (value) => value.toLocaleString(locale, { maximumSignificantDigits: 17 }),
    date: (value) => new Date(value).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' }),
    datetime: (value) => new Date(value).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' }),
    json: (value) => JSON.stringify(value),
  };
  return [
    ...parts.picks,
    ...parts.values
      .filter(({ value }) => value !== undefined)
      .map(
        ({ field, value }) =>
          `${field.label}${/[?:]$/.test(field.label) ? '' : ':'} ${writeValue(field, value, words)}`,
      ),
    ...parts.edits.map(({ key, before, after }) =>
      revealInvisible(`${key}: ${JSON.stringify(before)} → ${JSON.stringify(after)}`),
    ),
  ];
}
