// What a person is told at once, when they press a button or send an answer. All are plain text.
import { isAskUserError, type Question } from '@askuser/core';
import { ownResponseOf } from '@askuser/core/present';
import { toPlainText } from './line.ts';
import { shorten } from './split.ts';
import { endingOf } from './wording.ts';

/** Of a notice in Telegram. */
const LONGEST_REPLY = 200;

export const replies = {
  /** For a message that the server does not find. It tells a stranger nothing, not even whether there is a question. */
  stranger: 'This question is no longer known, or was not put to you. Nothing was changed.',
  outdated: 'This button is out of date. Nothing was changed.',
  failed: 'That did not go through. Try again.',
  answered: 'Your answer was sent.',
  approved: 'You approved the action.',
  granted: 'You approved the action, and allowed the like from now on.',
  denied: 'You denied the action.',
  skipped: 'You skipped the question.',
} as const;

/** On a message whose buttons nobody was listening to for a while. */
export const PRESS_AGAIN = '⚠️ The server was out of reach. If you pressed a button, press it again.';

/** The server will never take this answer, and the message is fit to show to its sender. */
export function isRefusal(error: unknown): error is Error {
  const codes = ['invalid', 'expired', 'already_settled', 'forbidden', 'not_found', 'cancelled'];
  return isAskUserError(error) && codes.includes(error.code);
}

/** For a press of a button that is not on offer: it is old, the question has ended, or its reader has responded. */
export function whyNotOffered(question: Question): string {
  if (question.status !== 'pending')
    return shorten(`This has already ended. ${toPlainText(endingOf(question))}`, LONGEST_REPLY);
  const own = ownResponseOf(question);
  return own ? `You have already ${own.skipped ? 'skipped' : 'approved'} this. Nothing was changed.` : replies.outdated;
}
