// What a person is told at once, when they press a button or send an answer. All are plain text.
import type { Question } from '@askuser/core';
import { toPlainText } from './line.ts';
import { shorten } from './split.ts';
import { endingOf, standingOf } from './wording.ts';

/** Of a notice in Telegram. */
const LONGEST_REPLY = 200;

export const replies = {
  /** For a message that the server does not find. It tells a stranger nothing, not even whether there is a question. */
  stranger: 'This question is no longer known, or was not put to you. Nothing was changed.',
  unknown: 'This question is no longer known. Nothing was changed.',
  outdated: 'This button is out of date. Nothing was changed.',
  failed: 'That did not go through. Try again.',
  answered: 'Your answer was sent.',
  approved: 'You approved the action.',
  granted: 'You approved the action, and allowed the like from now on.',
  denied: 'You denied the action.',
  skipped: 'You skipped the question.',
} as const;

/** For a press that came after the question's ending, or after `user`'s own response. */
export function lateReply(question: Question, user: string): string {
  const standing = standingOf(question, user);
  if (standing === 'approved' || standing === 'skipped')
    return `You have already ${standing} this. Nothing was changed.`;
  return shorten(`This has already ended. ${toPlainText(endingOf(question))}`, LONGEST_REPLY);
}
