// Two names may have one address, and whoever holds it must not make up a quorum alone, or approve what one of them may not.
import { AskUserError, type QuestionRecord } from '@askuser/core';
import type { Call } from '../operation.ts';

/** A sign-in shows who it is. A press or a link shows only who holds an address. */
const isBySignIn = (via = 'client'): boolean => via === 'client' || via === 'rest';

/**
 * The names that would keep this caller's approval from counting, if they turn out to share an address with the caller:
 * those who have approved so far, and those in `except`.
 */
export function approversInDoubt({ actor, via, aliasesOf }: Call, question: QuestionRecord): string[] {
  const { status, except = [], responses = [] } = question;
  if (!aliasesOf || status !== 'pending' || responses.some(({ by }) => by === actor.name)) return [];
  const approvals = responses.filter(({ answer }) => answer?.approved);
  const approvers = approvals.filter((earlier) => !(isBySignIn(via) && isBySignIn(earlier.via))).map(({ by }) => by);
  return isBySignIn(via) ? approvers : [...approvers, ...except];
}

export function countsOnce(name: string, { except }: QuestionRecord): AskUserError {
  const message = except?.includes(name)
    ? `${JSON.stringify(name)} may not approve this, and has an address in common with you. Sign in to approve it.`
    : `This was already approved as ${JSON.stringify(name)}, who has an address in common with you, so the two count as one person. It waits for someone else.`;
  return new AskUserError('forbidden', message);
}
