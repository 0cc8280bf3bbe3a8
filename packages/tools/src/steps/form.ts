// Several of a model's questions as one form, and the form's values as their replies.
import { countCodePoints, type Field, LIMITS } from '@askuser/core';
import type { ModelCall } from '../repair/call.ts';
import type { ModelQuestion } from '../repair/question.ts';
import { paragraphs } from '../repair/wording.ts';
import { picksAndText } from '../selection.ts';
import type { Reply, Step } from './step.ts';

/** It is not checked: what a question can hold may be too much for a field. */
export function formStep({ title, context, questions }: ModelCall): Step {
  return {
    question: {
      type: 'form',
      question: title ?? titleOf(questions),
      ...(context && { context, markdown: true }),
      fields: questions.flatMap((question, index) => fieldsOf(question, idAt(index))),
    },
    repliesIn: ({ values = {} }) =>
      questions.map((to, index) => replyOf(to, values[idAt(index)], values[commentId(idAt(index))])),
  };
}

const idAt = (index: number): string => `q${index + 1}`;
const commentId = (id: string): string => `${id}-comment`;

/** Lists and notifications show only this, so it says what the questions are about where it can. */
function titleOf(questions: ModelQuestion[]): string {
  const count = `${questions.length} questions`;
  const headers = questions.map(({ header }) => header);
  return headers.every(Boolean) ? `${count}: ${headers.join(', ')}` : count;
}

function fieldsOf({ header, input, isSecret, isOptional }: ModelQuestion, id: string): Field[] {
  const { question, context, placeholder } = input;
  const whole = header ? `${header}: ${question}` : question;
  const isShort = countCodePoints(whole) <= LIMITS.label && !whole.includes('\n');
  const label = isShort ? whole : (header ?? `Question ${id.slice(1)}`);
  const above = [isShort ? undefined : question, context];
  const base = { id, label, ...(isOptional && { optional: true }) };
  if (input.type === 'text') {
    const field = { ...base, description: paragraphs(above), placeholder };
    return [isSecret ? { ...field, type: 'secret' } : { ...field, type: 'text', multiline: true }];
  }

  const { options, multiple, allowOther } = input;
  // The box beside "Other" has no placeholder of its own.
  const description = paragraphs([...above, input.type === 'choice' && allowOther ? placeholder : undefined]);
  const pick = { ...base, type: multiple ? 'multiselect' : 'select', description, options, allowOther } as Field;
  if (input.type === 'choice') return [pick];
  const optional = !input.textRequired;
  const about = `Comment on ${header ?? `question ${id.slice(1)}`}`;
  return [pick, { id: commentId(id), type: 'text', label: about, multiline: true, placeholder, optional }];
}

function replyOf(to: ModelQuestion, value: unknown, comment: unknown): Reply {
  const picked = picksAndText(value, to.input.type !== 'text');
  const text = [picked.text, comment].filter(Boolean).join('\n');
  return { to, selected: picked.selected, ...(text && { text }) };
}
