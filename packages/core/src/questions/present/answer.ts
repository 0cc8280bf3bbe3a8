// How an answer reads.

import { isSameJson } from '../../input/json.ts';
import { optionsOf } from '../content.ts';
import type { FileInfo } from '../field-types/file.ts';
import type { Field } from '../field-types/index.ts';
import type { Option } from '../options.ts';
import { type Answer, answerRulesOf, type QuestionInput } from '../question-types/index.ts';
import { askedInputOf } from '../quorum-edits.ts';
import { innerValuesOf, isEmptyValue } from '../values.ts';
import { selectionOf } from './selection.ts';

/** A type of question fills one of the lists at most. Typed text stays in the answer's `text`. */
export interface AnswerParts {
  /** The labels of the options that were picked. */
  readonly picks: string[];
  /** Each of a form's fields. The value of one that was left empty is undefined. */
  readonly values: { readonly field: Field; readonly value: unknown }[];
  /** Those that came with the text. A form's are in its values. */
  readonly files: readonly FileInfo[];
  /** What was changed in an action's input. */
  readonly edits: { readonly key: string; readonly before: unknown; readonly after: unknown }[];
}

/** Undefined for a type from a newer server, whose fields may look like those of a known type and mean something else. */
export function answerPartsOf(
  question: QuestionInput,
  { selected = [], values = {}, input = {}, files = [] }: Answer,
): AnswerParts | undefined {
  if (!answerRulesOf(question)) return undefined;
  const asked = askedInputOf(question) ?? {};
  return {
    picks: labelsOf(optionsOf(question), selected),
    values: question.type === 'form' ? question.fields.map((field) => ({ field, value: values[field.id] })) : [],
    files,
    edits: Object.entries(input)
      .map(([key, after]) => ({ key, before: asked[key], after }))
      .filter(({ before, after }) => !isSameJson(before, after)),
  };
}

/** What the agent goes on with if nobody answers, or went on with. Undefined if the question has no `assume`. */
export function assumptionOf(
  question: QuestionInput & { readonly assume?: Answer },
): (AnswerParts & { readonly text?: string | undefined }) | undefined {
  const { assume } = question;
  const parts = assume && answerPartsOf(question, assume);
  return parts && { ...parts, text: assume.text };
}

/** A surface's words for values. A type with no function of its own is written as it is stored. */
export interface ValueWords {
  readonly empty: string;
  readonly secret: string;
  readonly yes: string;
  readonly no: string;
  selection(labels: string[], text: string | undefined): string;
  number?(value: number): string;
  date?(value: string): string;
  datetime?(value: string): string;
  json?(value: unknown): string;
}

/** A field's value as its person would say it. A secret is never written. */
export function writeValue(field: Field, value: unknown, words: ValueWords): string {
  if (isEmptyValue(field, value)) return words.empty;
  if (field.type === 'secret') return words.secret;
  if (field.type === 'file') return (value as FileInfo[]).map(({ name }) => name).join(', ');
  if (field.type === 'boolean') return value ? words.yes : words.no;
  if (field.type === 'select' || field.type === 'multiselect') {
    const { selected, text } = selectionOf(value);
    return words.selection(labelsOf(field.options, selected), text);
  }
  if (field.type === 'object' || field.type === 'list') return writeInside(field, value, words);
  const own = field.type === 'text' ? undefined : words[field.type]?.(value as never);
  return own ?? (typeof value === 'string' ? value : JSON.stringify(value));
}

/** Such as `1. (Article: Lamp, Count: 2) 2. (Article: Bulb, Count: 6)`. */
function writeInside(field: Field, value: unknown, words: ValueWords): string {
  const parts = innerValuesOf(field, value)
    .filter((entry) => !isEmptyValue(...entry))
    .map(([inner, part], index) => {
      const written = writeValue(inner, part, words);
      const whole = inner.type === 'object' || inner.type === 'list' ? `(${written})` : written;
      return field.type === 'list' ? `${index + 1}. ${whole}` : `${inner.label}: ${whole}`;
    });
  return parts.join(field.type === 'list' ? ' ' : ', ') || words.empty;
}

/** In the order of the options. */
export function labelsOf(options: readonly Option[], selected: readonly string[]): string[] {
  return options.filter(({ id }) => selected.includes(id)).map(({ label }) => label);
}
