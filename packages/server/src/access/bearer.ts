// What a revocation goes by: whose credential it is, and when it was issued.
import { DEFAULT_NAME } from '@askuser/core';
import type { Bearer } from '../broker/revocations.ts';
import type { Caller } from './access.ts';
import { AnyNameCaller } from './any-name-caller.ts';

/** Undefined unless the caller is a person. An agent may have a person's name, and is not revoked with them. */
export function bearerOf(caller: Caller): Bearer | undefined {
  if (caller === 'trusted' || caller instanceof AnyNameCaller || caller.role === 'agent') return undefined;
  return { tenant: caller.tenant ?? DEFAULT_NAME, user: caller.name, issuedAt: caller.issuedAt };
}

interface Asking<Time> {
  readonly createdAt: Time;
  readonly escalate?: readonly { readonly users: readonly string[]; readonly at?: Time }[];
}

/** When a question reached this person, which is the date of their links and buttons for it. */
export function askedAt(user: string, { createdAt, escalate }: Asking<Date | number>): number {
  return Number(escalate?.find(({ users }) => users.includes(user))?.at ?? createdAt);
}
