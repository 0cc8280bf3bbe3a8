// Two names may have one address, and whoever holds it must not make up a quorum alone.
import { AskUserError, type QuestionRecord } from '@askuser/core';
import type { Call } from '../operation.ts';

/** A sign-in shows who it is. A press or a link shows only who holds an address. */
const isBySignIn = (via = 'client'): boolean => via === 'client' || via === 'rest';

/** The names whose approvals so far could be this caller's own, if they turn out to share an address with the caller. */
export function approversInDoubt({ actor, via, aliasesOf }: Call, question: QuestionRecord): string[] {
  const { status, quorum, responses = [] } = question;
  if (!aliasesOf || !quorum || status !== 'pending' || responses.some(({ by }) => by === actor.name)) return [];
  const approvals = responses.filter(({ answer }) => answer?.approved);
  return approvals.filter((earlier) => !(isBySignIn(via) && isBySignIn(earlier.via))).map(({ by }) => by);
}

export function countsOnce(name: string): AskUserError {
  const message = `This was already approved as ${JSON.stringify(name)}, who has an address in common with you, so the two count as one person. It waits for someone else.`;
  return new AskUserError('forbidden', message);
}
