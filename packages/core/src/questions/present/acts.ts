import { grantOffersOf } from '../grant-offers.ts';
import { roomForMessages } from '../messages.ts';
import type { QuestionInput } from '../question-types/index.ts';
import { isWatcher, type QuestionResponse } from '../responses.ts';
import type { Question } from '../types.ts';

/** `edit`, `grant` and `comment` go with `approve`. A denial can always have a reason. */
export type Act = 'answer' | 'approve' | 'edit' | 'grant' | 'comment' | 'deny' | 'skip' | 'extend' | 'message';

/** The latest response of the question's reader, who is its `user`. */
export function ownResponseOf({ user, responses }: Question): QuestionResponse | undefined {
  return responses.findLast(({ by }) => by === user);
}

/** Whether the question's reader may do this now. Every surface offers what this allows, as far as it can draw it. */
export function isOpenAct(question: Question, act: Act): boolean {
  if (question.status !== 'pending' || isWatcher(question)) return false;
  const own = ownResponseOf(question);
  if (act === 'message') return question.discuss === true && !own?.skipped && roomForMessages(question) > 1;
  // Whoever has approved may still stop it, until the quorum is reached.
  if (own) return act === 'deny' && !own.skipped;
  if (act === 'extend') return Number(question.extendableUntil) > Number(question.expiresAt);
  return hasAct(question, act);
}

/** Whether the question was asked with this act. A form goes by it, since it still shows what was entered once no act is open. */
export function hasAct(question: QuestionInput, act: Exclude<Act, 'extend' | 'message'>): boolean {
  if (question.type !== 'approval')
    return act === 'skip' || (act === 'answer' && (question.type !== 'notice' || question.reply === true));
  if (act === 'edit') return Boolean(question.fields?.length);
  if (act === 'grant') return grantOffersOf(question).length > 0;
  return act === 'comment' ? !question.noComment : act !== 'answer';
}

/** With nobody else to leave an approval to, a skip does nothing that a denial does not. A surface that draws Deny may leave Skip out. */
export function isSkipRedundant({ type, users }: Question): boolean {
  return type === 'approval' && !users;
}

/** The reader has approved, the question waits for others, and a denial is all that is left to them. */
export function canOnlyDeny(question: Question): boolean {
  return isOpenAct(question, 'deny') && !isOpenAct(question, 'approve');
}
