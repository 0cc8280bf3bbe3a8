// Answers and values in a line. The text is not yet safe to print.
import type { Answer, Field, Question, QuestionInput } from '@askuser/client/node';
import { ERASED_TEXT, writeNumber } from '@askuser/core';
import { answerPartsOf, type ValueWords, writeValue } from '@askuser/core/present';

export const { locale } = new Intl.NumberFormat().resolvedOptions();

/** A label with a comma, a colon or a semicolon is quoted, so that one pick does not read as two, or as a pick and text. */
function listed(labels: string[]): string {
  return labels.map((label) => (/[,;"]|: /.test(label) ? JSON.stringify(label) : label)).join(', ');
}

const valueWords: ValueWords = {
  empty: '(empty)',
  secret: '(secret)',
  yes: 'Yes',
  no: 'No',
  selection: (labels, text) => [listed(labels), text && `other: ${text}`].filter(Boolean).join(', '),
  number: (value) => writeNumber(value, locale),
  json: (value) => JSON.stringify(value),
};

export function valueText(field: Field, value: unknown): string {
  return writeValue(field, value, valueWords);
}

export function answerText(question: QuestionInput & Pick<Question, 'erased'>, answer: Answer): string {
  const parts = answerPartsOf(question, answer);
  if (!parts) return JSON.stringify(answer);
  const filled = parts.values.filter(({ value }) => value !== undefined);
  const edits = parts.edits.map(({ key, after }) => `${key} ${JSON.stringify(after)}`).join(', ');
  return [
    question.type === 'approval' && `approved ${question.action.name}${edits && ` with ${edits}`}`,
    filled.map(({ field, value }) => `${field.label}: ${valueText(field, value)}`).join('; '),
    listed(parts.picks),
    question.erased ? ERASED_TEXT : answer.text,
    parts.files.length > 0 && `with ${listed(parts.files.map(({ name }) => name))}`,
  ]
    .filter(Boolean)
    .join(': ');
}

/** What the agent went on with, once nobody had answered. It must never read as a person's answer. */
export function assumedText(question: Question): string | undefined {
  return question.assumed && question.assume ? answerText(question, question.assume) : undefined;
}

/** For a table that has questions and notices together. */
export function titleText(question: Question): string {
  return question.type === 'notice' ? `Notice: ${question.question}` : question.question;
}

export function messagesText({ messages = [] }: Question): string {
  return messages.map(({ by, text }) => `${by}: ${text}`).join(' / ');
}
