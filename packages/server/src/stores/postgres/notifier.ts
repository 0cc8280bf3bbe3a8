import { createHash } from 'node:crypto';
import { setImmediate as yieldToLoop } from 'node:timers/promises';
import type { Report, Wake } from '../watchers.ts';
import type { Query } from './database.ts';
import { inBackground } from './errors.ts';

// NOTIFY refuses 8,000 bytes.
const longestPayload = 7900;
const lineShape = /^(\d+) (.+)$/gm;

/** A channel belongs to the whole database, and its name is as short as a schema's. */
export function channelOf(schema: string): string {
  return `askuser_${createHash('sha256').update(schema).digest('hex').slice(0, 32)}`;
}

/** A payload has a line for each scope: its revision, a space, and its name. */
export function wakeFor(payload: string, wake: Wake): void {
  for (const [, rev, scope = ''] of payload.matchAll(lineShape)) wake({ scope, rev: Number(rev) });
}

/**
 * Tells other servers of commits. NOTIFY takes a lock on the whole database until its transaction ends, so it goes
 * after the commit and not in it, and one query at a time carries all that has gathered.
 */
export class Notifier {
  readonly #query: Query;
  readonly #channel: string;
  readonly #report: Report;
  readonly #unsent = new Map<string, number>();
  /** Set until all has been sent. */
  sending: Promise<void> | undefined;

  constructor(query: Query, channel: string, report: Report) {
    this.#query = query;
    this.#channel = channel;
    this.#report = report;
  }

  announce(scope: string, rev: number): void {
    this.#unsent.set(scope, Math.max(rev, this.#unsent.get(scope) ?? 0));
    this.sending ??= this.#send();
  }

  async #send(): Promise<void> {
    // Lets the rest of a batch's commits join the first.
    await yieldToLoop();
    while (this.#unsent.size > 0) {
      const payloads = [''];
      for (const [scope, rev] of this.#unsent) {
        const line = `${rev} ${scope}\n`;
        if (`${payloads[0]}${line}`.length > longestPayload) payloads.unshift(line);
        else payloads[0] += line;
      }
      this.#unsent.clear();
      const sql = 'select pg_notify($1, payload) from unnest($2::text[]) as payload';
      await this.#query(sql, [this.#channel, payloads]).catch((error: unknown) =>
        this.#report(inBackground('could not tell other servers of a commit, so they find it by polling', error)),
      );
    }
    this.sending = undefined;
  }
}
