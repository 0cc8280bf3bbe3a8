import type { Connection } from './connection.ts';
import { causeOf } from './errors.ts';

interface Write {
  work(): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/**
 * Gives one tick's writes one transaction, and so one sync of the disk. The transaction begins and ends in a single
 * synchronous call, so no read can see what is not yet durable.
 */
export class Writer {
  readonly #connection: Connection;
  #queue: Write[] = [];
  #scheduled: NodeJS.Immediate | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** `work` may run twice, the first time rolled back. */
  write<Result>(work: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ work, resolve, reject });
      this.#scheduled ??= setImmediate(() => this.flush());
    });
  }

  flush(): void {
    clearImmediate(this.#scheduled);
    this.#scheduled = undefined;
    const writes = this.#queue;
    this.#queue = [];
    if (writes.length > 0) this.#commit(writes);
  }

  #commit(writes: readonly Write[]): void {
    try {
      const results = this.#connection.transaction('immediate', () => writes.map((write) => write.work()));
      for (const [index, write] of writes.entries()) write.resolve(results[index]);
    } catch (error) {
      // One write that cannot be made must not fail the others. But a lock would make each of them wait in turn.
      if (writes.length > 1 && causeOf(error) !== 'EBUSY') for (const write of writes) this.#commit([write]);
      else for (const write of writes) write.reject(error);
    }
  }
}
