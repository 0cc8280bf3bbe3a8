// What a person is told at once, when they press a button or send an answer. All are plain text.
import { isAskUserError, isWatcher, type Question } from '@askuser/core';
import { ownResponseOf } from '@askuser/core/present';
import type { Words } from '../labels/words.ts';
import { fill } from './line.ts';
import { shorten } from './split.ts';
import { endingOf } from './wording.ts';

/** Of a notice in Telegram. */
const LONGEST_REPLY = 200;

/** The server will never take this answer, and the message is fit to show to its sender. */
export function isRefusal(error: unknown): error is Error {
  const codes = ['invalid', 'expired', 'already_settled', 'forbidden', 'not_found', 'cancelled'];
  return isAskUserError(error) && codes.includes(error.code);
}

/** For a press of a button that is not on offer: it is old, the question has ended, or its reader has responded. */
export function whyNotOffered(question: Question, words: Words): string {
  if (question.status !== 'pending')
    return shorten(fill(words.alreadyEnded, { ending: endingOf(question, words) }), LONGEST_REPLY);
  if (isWatcher(question)) return words.onlyWatching;
  const own = ownResponseOf(question);
  return own ? (own.skipped ? words.alreadySkipped : words.alreadyApproved) : words.outdated;
}
