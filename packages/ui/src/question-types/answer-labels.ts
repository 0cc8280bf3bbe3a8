// An answer in the person's words, for the history and for an inline question that has ended. It is apart from the types'
// own modules because the modal never shows one, and so need not carry it.
import {
  type Answer,
  canonicalJson,
  type Field,
  type QuestionInput,
  revealInvisible,
  type Selection,
} from '@askuser/core';
import type { FormLabels } from '../form/labels.ts';
import { typeOf } from './index.ts';
import { unknownType } from './unknown-type.ts';

/** What was picked, filled in or edited. Typed text is shown beside it. */
export function labelsOf(question: QuestionInput, answer: Answer, labels: FormLabels, locale: string): string[] {
  if (typeOf(question) === unknownType) return [];
  const { selected, values = {}, input = {} } = answer;
  switch (question.type) {
    case 'text':
      return [];
    case 'choice':
    case 'mixed':
      return question.options.filter(({ id }) => selected.includes(id)).map(({ label }) => label);
    case 'form':
      return question.fields
        .filter(({ id }) => values[id] !== undefined)
        .map(
          (field) =>
            `${field.label}${/[?:]$/.test(field.label) ? '' : ':'} ${describeValue(field, values[field.id], labels, locale)}`,
        );
    case 'approval': {
      const asked = question.action.input;
      return Object.keys(input)
        .filter((key) => canonicalJson(input[key]) !== canonicalJson(asked[key]))
        .map((key) => revealInvisible(`${key}: ${JSON.stringify(asked[key])} → ${JSON.stringify(input[key])}`));
    }
  }
}

function describeValue(field: Field, value: unknown, labels: FormLabels, locale: string): string {
  switch (field.type) {
    case 'secret':
      return '••••••';
    case 'boolean':
      return value ? labels.yes : labels.no;
    case 'number':
      return (value as number).toLocaleString(locale, { maximumSignificantDigits: 17 });
    case 'date':
      return new Date(value as string).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' });
    case 'datetime':
      return new Date(value as string).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
    case 'select':
    case 'multiselect': {
      const { selected, text } = (field.allowOther ? value : { selected: [value].flat() }) as Selection;
      const picks = field.options.filter(({ id }) => selected.includes(id)).map(({ label }) => label);
      return [...picks, ...(text ? [`“${text}”`] : [])].join(' · ');
    }
    case 'text':
      return value as string;
    default:
      return JSON.stringify(value);
  }
}
