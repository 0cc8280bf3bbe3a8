import { readDate, readDatetime, Unreadable } from '@askuser/core';
import { readDuration } from './duration.ts';
import { UsageError } from './failure.ts';

export interface PeriodFlags {
  since?: string;
  until?: string;
}

/** `prefix` stands before `since` and `until` in the flags' names. */
export function periodOf(flags: PeriodFlags, prefix = '--'): { since: Date | undefined; until: Date | undefined } {
  const [since, until] = [instantOf(`${prefix}since`, flags.since), instantOf(`${prefix}until`, flags.until)];
  if (since && until && since >= until)
    throw new UsageError(`${prefix}since must be earlier than ${prefix}until, which is not included.`);
  return { since, until };
}

/** A day with no time is its first instant, on this machine's clock. */
export function instantOf(flag: string, typed: string | undefined): Date | undefined {
  if (typed === undefined) return undefined;
  const agoMs = readDuration(typed.trim().replace(/ +ago$/i, ''));
  if (agoMs !== undefined) return new Date(Date.now() - agoMs);
  const hasTime = /\d[:h]|\d *[ap]m\b/i.test(typed);
  try {
    return new Date(hasTime ? readDatetime(typed) : `${readDate(typed)}T00:00`);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new UsageError(`${flag} ${error.message} It also takes a time ago, such as 30d.`);
  }
}
