import { FairQueue } from '../../turns/fair-queue.ts';
import type { SqliteConnection } from './connection.ts';
import { causeOf } from './errors.ts';
import type { Room } from './room.ts';

interface Write {
  work(): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

// Some tens of milliseconds: a thousand small rows, or a few large ones.
const mostEffort: number = 4 * 2 ** 20;
const mostWrites = 500;

/**
 * Gives one tick's writes one transaction, and so one sync of the disk. The transaction begins and ends in a single
 * synchronous call, so no read can see what is not yet durable. It blocks the event loop, so it is bounded, and the
 * writes that are left over wait for the next tick, their lanes taking turns.
 */
export class Writer {
  readonly #connection: SqliteConnection;
  readonly #room: Room;
  readonly #queue = new FairQueue<Write>();
  /** What is left of a transaction that failed, in groups that are each to have their own. The last is next. */
  readonly #retries: Write[][] = [];
  #scheduled: NodeJS.Immediate | undefined;

  constructor(connection: SqliteConnection, room: Room) {
    this.#room = room;
    this.#connection = connection;
  }

  /** `work` may run several times, all but the last rolled back. */
  write<Result>(lane: string | undefined, work: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#queue.push(lane, { work, resolve, reject });
      this.#schedule();
    });
  }

  /** Makes all the writes that wait, now. */
  finish(): void {
    clearImmediate(this.#scheduled);
    this.#scheduled = undefined;
    while (this.#hasWork) this.#commitSome();
  }

  get #hasWork(): boolean {
    return this.#queue.size + this.#retries.length > 0;
  }

  #schedule(): void {
    this.#scheduled ??= setImmediate(() => {
      this.#scheduled = undefined;
      this.#commitSome();
      if (this.#hasWork) this.#schedule();
    });
  }

  #commitSome(): void {
    const writes = this.#retries.pop() ?? [];
    try {
      const results = this.#room.transaction(() =>
        writes.length > 0 ? writes.map((write) => write.work()) : this.#workFromQueue(writes),
      );
      for (const [index, write] of writes.entries()) write.resolve(results[index]);
    } catch (error) {
      // No transaction could begin, as under another program's lock, which each write would wait for in turn.
      if (writes.length === 0 || causeOf(error) === 'EBUSY') this.#rejectAll(writes, error);
      else if (writes.length === 1) writes[0]?.reject(error);
      // One write that cannot be made must not fail the others.
      else this.#retries.push(writes.slice(writes.length >> 1), writes.slice(0, writes.length >> 1));
    }
  }

  /** Adds each write to `taken` before it runs, since it may throw. */
  #workFromQueue(taken: Write[]): unknown[] {
    const results: unknown[] = [];
    const limit = this.#connection.effort + mostEffort;
    while (taken.length < mostWrites && this.#connection.effort < limit) {
      const write = this.#queue.shift();
      if (!write) break;
      taken.push(write);
      results.push(write.work());
    }
    return results;
  }

  #rejectAll(taken: readonly Write[], error: unknown): void {
    for (const write of [...taken, ...this.#retries.splice(0).flat()]) write.reject(error);
    while (this.#queue.size > 0) this.#queue.shift()?.reject(error);
  }
}
