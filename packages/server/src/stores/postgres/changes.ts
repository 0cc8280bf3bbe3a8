import type { Changes, CommitNote } from '../store.ts';
import type { Report } from '../watchers.ts';
import type { Query } from './database.ts';
import { inBackground } from './errors.ts';

// A change is kept for one or two such times.
const keepMs = 60_000;
const mostTransactions = 10_000;
const mostBytes: number = 16 * 2 ** 20;

/** The database's epoch, and a snapshot of it. */
const cursorShape = /^(\S+) (\d+:\d+:[\d,]*)$/;

/** The table in which each transaction of commits leaves its notes. */
export class ChangeTable {
  readonly #query: Query;
  readonly #schema: string;
  readonly #report: Report;
  #nextTrimAt = 0;

  /** `schema` is quoted. */
  constructor(query: Query, schema: string, report: Report) {
    this.#query = query;
    this.#schema = schema;
    this.#report = report;
  }

  async since(given: string | undefined): Promise<Changes> {
    const [, seenEpoch, seen] = cursorShape.exec(given ?? '') ?? [];
    const [[epoch, snapshot, notes] = []] = await this.#query(
      `select * from ${this.#schema}.askuser_changes_since($1, $2, $3, $4)`,
      [seenEpoch, seen, mostTransactions, mostBytes],
    );
    const commits = JSON.parse(`[${notes ?? ''}]`) as CommitNote[];
    return { cursor: `${epoch} ${snapshot}`, commits, hasGap: given !== undefined && notes === null };
  }

  /** Those who fill the table trim it, so it needs no timer. A failure only leaves more for the next time. */
  trimIfDue(): void {
    const now = performance.now();
    if (now < this.#nextTrimAt) return;
    this.#nextTrimAt = now + keepMs / 4;
    this.#query(`select ${this.#schema}.askuser_trim_changes($1)`, [keepMs]).catch((error: unknown) =>
      this.#report(inBackground('could not trim its log of changes', error)),
    );
  }
}
