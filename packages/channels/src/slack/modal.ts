// The modal that takes what a button cannot: text, several options, a form, or the reason for a denial.
import type { AnswerInput, Field, Issue, Question } from '@askuser/core';
import { answerOfValues, fieldsOf } from '@askuser/core/present';
import type * as types from '@slack/web-api';
import { fill, headingOf, isAnswerableInChat, proseOf, type Words } from '../chat/index.ts';
import { fitsInput, inputBlocks, type ModalState, readInput } from './inputs.ts';
import { type Block, bytesOf, lines, plainText, quoted } from './text.ts';

/** Of a modal, and of its buttons. */
const LONGEST_TITLE = 24;
const MOST_BLOCKS = 100;
/** Slack's limit is 250 kB, to which it adds ids of its own. */
const MOST_BYTES = 200_000;

const blockIdOf = (index: number): string => `field-${index}`;

function inputsOf(question: Question, words: Words): readonly Field[] {
  const { options, yourAnswer, yourReply, ownWords, other, reason } = words;
  const answer = question.type === 'notice' ? yourReply : yourAnswer;
  return fieldsOf(question, { options, answer, comment: ownWords, other, reason });
}

export function modalOf(question: Question, tag: string, words: Words): types.ModalView {
  const isDenial = question.type === 'approval';
  return {
    type: 'modal',
    title: plainText(
      isDenial ? words.denyTitle : question.type === 'notice' ? words.reply : words.answer,
      LONGEST_TITLE,
    ),
    submit: plainText(isDenial ? words.deny : words.send, LONGEST_TITLE),
    close: plainText(words.back, LONGEST_TITLE),
    private_metadata: tag,
    blocks: [
      ...introOf(question, words),
      ...inputsOf(question, words).flatMap((field, index) => inputBlocks(field, blockIdOf(index), words)),
    ],
  };
}

export const ASK_MODAL = 'ask';

const questionBack = (words: Words): Field => ({
  id: 'text',
  type: 'text',
  label: words.yourQuestion,
  description: words.notYourAnswer,
  multiline: true,
});

/** A modal of its own, so that what is typed can never be taken for an answer. */
export function askModalOf(question: Question, tag: string, words: Words): types.ModalView {
  return {
    type: 'modal',
    callback_id: ASK_MODAL,
    title: plainText(words.askTitle, LONGEST_TITLE),
    submit: plainText(words.send, LONGEST_TITLE),
    close: plainText(words.back, LONGEST_TITLE),
    private_metadata: tag,
    blocks: [...introOf(question, words), ...inputBlocks(questionBack(words), blockIdOf(0), words)],
  };
}

export function questionBackIn(state: ModalState, words: Words): string {
  return String(readInput(questionBack(words), blockIdOf(0), state, words) ?? '');
}

function introOf(question: Question, words: Words): Block[] {
  return [lines(headingOf(question, words)), ...quoted(proseOf(question, question.question), { bold: true })];
}

/** Takes the place of a modal whose answer was not taken. */
export function noticeModal(text: string, words: Words): types.ModalView {
  return {
    type: 'modal',
    title: plainText(words.notSent, LONGEST_TITLE),
    close: plainText(words.close, LONGEST_TITLE),
    blocks: [lines([text])],
  };
}

export function isAnswerableInSlack(question: Question, words: Words): boolean {
  if (!isAnswerableInChat(question) || !inputsOf(question, words).every(fitsInput)) return false;
  const modal = modalOf(question, '', words);
  return modal.blocks.length <= MOST_BLOCKS && bytesOf(modal) <= MOST_BYTES;
}

export function answerIn(question: Question, state: ModalState, words: Words): AnswerInput {
  const entries = inputsOf(question, words).map((field, index) => [
    field.id,
    readInput(field, blockIdOf(index), state, words),
  ]);
  return answerOfValues(question, Object.fromEntries(entries));
}

/** By block id. An issue that is about no one field goes beside the first. */
export function errorsOf(question: Question, issues: readonly Issue[], words: Words): Record<string, string> {
  const paths = inputsOf(question, words).map(({ id }) => (question.type === 'form' ? `values.${id}` : id));
  const errors: Record<string, string> = {};
  for (const { field, message } of issues) {
    const index = paths.indexOf(field);
    const isOwn = index >= 0 && message.startsWith(`${field} `);
    errors[blockIdOf(Math.max(index, 0))] ??= isOwn
      ? fill(words.wrongField, { reason: message.slice(field.length + 1) })
      : message;
  }
  return errors;
}

export function errorAtTop(words: string): Record<string, string> {
  return { [blockIdOf(0)]: words };
}
