import type { Driver } from './driver.ts';
import { causeOf, toFailure } from './errors.ts';
import { type OpenFile, openFile } from './file.ts';
import * as reads from './reads.ts';
import type { Outcome, Reads, Write } from './requests.ts';
import { scrubIfDue } from './scrub.ts';
import * as writes from './writes.ts';

/** The open file, inside the store's thread. Every method is synchronous, so no read sees what is not yet durable. */
export class Database {
  readonly #path: string;
  readonly #file: OpenFile;

  constructor(driver: Driver, path: string) {
    this.#path = path;
    this.#file = openFile(driver, path);
  }

  /** The constructor has done it. */
  open(): void {}

  read(name: keyof Reads, ...args: unknown[]): unknown {
    // biome-ignore lint/performance/noDynamicNamespaceImportAccess: any of them may be asked for.
    return Reflect.apply(reads[name], undefined, [this.#file.connection, ...args]);
  }

  /** Gives them one transaction, and so one sync of the disk. A write may run several times, all but the last rolled back. */
  write(batch: readonly Write[]): Outcome[] {
    const outcomes: Outcome[] = [];
    // The last is next.
    const groups = [batch];
    for (let group = groups.pop(); group; group = groups.pop()) {
      try {
        outcomes.push(...this.#transact(group));
      } catch (error) {
        const failed = { failure: toFailure(error, this.#path) };
        // Under another program's lock, each of the rest would wait in turn.
        if (causeOf(error) === 'EBUSY') return batch.map((_, index) => outcomes[index] ?? failed);
        if (group.length === 1) outcomes.push(failed);
        // One write that cannot be made must not fail the others.
        else groups.push(group.slice(group.length >> 1), group.slice(0, group.length >> 1));
      }
    }
    return outcomes;
  }

  scrub(): boolean {
    try {
      return scrubIfDue(this.#file.connection);
    } finally {
      this.#file.room.measure();
    }
  }

  check(): void {
    const { room } = this.#file;
    if (room.isInDoubt) room.transaction(() => room.probe());
  }

  close(): void {
    this.#file.close();
  }

  #transact(group: readonly Write[]): Outcome[] {
    const { connection, room } = this.#file;
    return room.transaction(() =>
      // biome-ignore lint/performance/noDynamicNamespaceImportAccess: any of them may be asked for.
      group.map(([name, ...args]) => ({ value: Reflect.apply(writes[name], undefined, [connection, ...args]) })),
    );
  }
}
