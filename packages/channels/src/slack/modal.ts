// The modal that takes what a button cannot: text, several options, a form, or the reason for a denial.
import type { AnswerInput, Issue, Question } from '@askuser/core';
import { answerOfValues, type FieldLabels, fieldsOf } from '@askuser/core/present';
import type * as types from '@slack/web-api';
import { headingOf, isAnswerableInChat, proseOf } from '../chat/index.ts';
import { fitsInput, inputBlocks, type ModalState, readInput } from './inputs.ts';
import { bytesOf, lines, plainText, quoted } from './text.ts';

const MOST_BLOCKS = 100;
/** Slack's limit is 250 kB, to which it adds ids of its own. */
const MOST_BYTES = 200_000;

const blockIdOf = (index: number): string => `field-${index}`;

const labels: FieldLabels = {
  options: 'Options',
  answer: 'Your answer',
  comment: 'Your own words',
  other: 'Other',
  reason: 'Reason',
};

export function modalOf(question: Question, handle: string): types.ModalView {
  const isDenial = question.type === 'approval';
  return {
    type: 'modal',
    title: plainText(isDenial ? 'Deny the action' : 'Answer'),
    submit: plainText(isDenial ? 'Deny' : 'Send'),
    close: plainText('Back'),
    private_metadata: handle,
    blocks: [
      lines(headingOf(question)),
      ...quoted(proseOf(question, question.question), { bold: true }),
      ...fieldsOf(question, labels).flatMap((field, index) => inputBlocks(field, blockIdOf(index))),
    ],
  };
}

/** Takes the place of a modal whose answer was not taken. */
export function noticeModal(text: string): types.ModalView {
  return { type: 'modal', title: plainText('Not sent'), close: plainText('Close'), blocks: [lines([text])] };
}

export function isAnswerableInSlack(question: Question): boolean {
  if (!isAnswerableInChat(question) || !fieldsOf(question, labels).every(fitsInput)) return false;
  const modal = modalOf(question, '');
  return modal.blocks.length <= MOST_BLOCKS && bytesOf(modal) <= MOST_BYTES;
}

export function answerIn(question: Question, state: ModalState): AnswerInput {
  const entries = fieldsOf(question, labels).map((field, index) => [
    field.id,
    readInput(field, blockIdOf(index), state),
  ]);
  return answerOfValues(question, Object.fromEntries(entries));
}

/** By block id. An issue that is about no one field goes beside the first. */
export function errorsOf(question: Question, issues: readonly Issue[]): Record<string, string> {
  const paths = fieldsOf(question, labels).map(({ id }) => (question.type === 'form' ? `values.${id}` : id));
  const errors: Record<string, string> = {};
  for (const { field, message } of issues) {
    const index = paths.indexOf(field);
    const words = index >= 0 && message.startsWith(`${field} `) ? `This${message.slice(field.length)}` : message;
    errors[blockIdOf(Math.max(index, 0))] ??= words;
  }
  return errors;
}

export function errorAtTop(words: string): Record<string, string> {
  return { [blockIdOf(0)]: words };
}
