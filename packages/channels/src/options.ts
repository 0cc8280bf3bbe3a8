import { type Issue, issueAt } from '@askuser/core';
import type { People } from '@askuser/server';
import type { LabelsByLocale } from './labels/words.ts';

export interface CommonOptions {
  /** Only a question that is still pending this long after it was asked is sent. 0 by default. */
  readonly delayMs?: number;
  /** The `via` of its answers. Needed only to tell two channels of one kind apart. */
  readonly name?: string;
  /**
   * Your own words, by locale. Each person is spoken to in the `locale` that the server's `profiles` gives, or else in
   * English. French, German and Spanish come with the package, so give only what should differ, or another language.
   */
  readonly labels?: LabelsByLocale;
}

export const knownCommonOptions = { people: 1, delayMs: 1, name: 1, labels: 1 } as const;

/** A function's addresses are checked when they are used. No address is quoted, since a topic is a secret. */
export function checkPeople(issues: Issue[], people: People, shape: RegExp, problem: string): void {
  for (const [user, address] of Object.entries(typeof people === 'object' ? (people ?? {}) : {})) {
    if (address == null || shape.test(String(address))) continue;
    issues.push(issueAt(`people.${user}`, problem));
  }
}

/** Undefined unless it is a URL with one of these schemes and a host, whose password can be decoded. */
export function readUrl(given: string, schemes: RegExp): { url: URL; user: string; password: string } | undefined {
  try {
    const url = new URL(given);
    if (!schemes.test(url.protocol) || url.hostname === '') return undefined;
    return { url, user: decodeURIComponent(url.username), password: decodeURIComponent(url.password) };
  } catch {
    return undefined;
  }
}
