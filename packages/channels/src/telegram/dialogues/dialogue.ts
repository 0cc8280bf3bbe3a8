import type { AnswerInput, Question } from '@askuser/core';
import { fill, shorten, type Words } from '../../chat/index.ts';
import type { Button, Press } from '../buttons.ts';
import type { Draft } from '../draft.ts';
import type { ChatFile } from '../files.ts';
import { drawPassage, ROOM_FOR_ANSWER } from '../passages.ts';
import type { RichText } from '../rich-text.ts';

/** How one type of question is answered in a chat. No I/O. */
export interface Dialogue<Q extends Question = Question> {
  start?(question: Q): Draft;
  /** What the card shows under the question. */
  draw(question: Q, draft: Draft, words: Words): { text: RichText; rows: Button[][] };
  /** Given only a press of a button that `draw` offers, and never of one that only clears. */
  press(question: Q, draft: Draft, press: Press, words: Words): Outcome;
  type(question: Q, draft: Draft, typed: Typed, words: Words): Outcome;
  /** `typed` is the file's caption. Absent where no file is ever taken. */
  attach?(question: Q, draft: Draft, file: ChatFile, typed: Typed, words: Words): Outcome;
}

export interface Typed {
  readonly text: string;
  /** It replies to this card. Other text may have been meant for another question, so it never answers by itself. */
  readonly isReply: boolean;
  readonly locale: string;
  readonly now: Date;
}

export type Outcome = { readonly answer: AnswerInput } | { readonly draft: Draft } | { readonly problem: string };

export const emptyDraft: Draft = { turn: 0, selected: [], step: 0, values: {} };
export const clearButton = (words: Words): Button => ({ label: words.clearText, verb: 'clear' });

/** Telegram's apps send a text of over 4,096 characters as several messages, which they cut anywhere in the second half. */
export function mayContinue({ text }: Typed): boolean {
  return text.length >= 2_000;
}

export function withText(draft: Draft, { text }: Typed): Draft {
  return { ...draft, turn: draft.turn + 1, text: draft.text === undefined ? text : `${draft.text}\n${text}` };
}

/** Repeats what a person wrote. Only so much fits, and a cut is told. */
export function drawEcho(
  title: string,
  text: string | undefined,
  words: Words,
  room: number = ROOM_FOR_ANSWER,
): RichText | undefined {
  if (!text) return undefined;
  return drawPassage({
    title: text.length > room ? fill(words.onlyTheStart, { title }) : title,
    text: shorten(text, room),
  });
}

/** While a quorum is gathered, the reader's own comment and the others' share the card. */
export function roomForWords({ quorum, status }: Question): number {
  return quorum && status === 'pending' ? ROOM_FOR_ANSWER / 2 : ROOM_FOR_ANSWER;
}
