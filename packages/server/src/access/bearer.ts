// What a revocation goes by: whose credential it is, and when it was issued.
import { DEFAULT_NAME, groupsIn, type QuestionFacts } from '@askuser/core';
import type { Bearer } from '../broker/revocations.ts';
import type { Caller } from './access.ts';
import { AnyNameCaller } from './any-name-caller.ts';

/** Undefined unless the caller is a person. An agent may have a person's name, and is not revoked with them. */
export function bearerOf(caller: Caller): Bearer | undefined {
  if (caller === 'trusted' || caller instanceof AnyNameCaller || caller.role === 'agent') return undefined;
  return { tenant: caller.tenant ?? DEFAULT_NAME, user: caller.name, issuedAt: caller.issuedAt };
}

/**
 * When a question reached this person, which is the date of their links and buttons for it. Where a group or a
 * reassignment leaves that unknown, it is the earliest that it can have been.
 */
export function askedAt(user: string, question: QuestionFacts<Date | number>): number {
  const isKnown = !question.reassigned && groupsIn(question).length === 0 && !question.named?.includes(user);
  const step = question.escalate?.find(({ users, watchers }) => users.includes(user) || watchers?.includes(user));
  return Number((isKnown ? step?.at : undefined) ?? question.createdAt);
}
