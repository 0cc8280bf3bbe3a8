import type { Item } from '../broker/rows/records.ts';
import type { Summary } from '../broker/scope/summary.ts';

// Another server's clock may be this far ahead.
const skewMs = 1_000;

/**
 * Keeps a user's tasks from going back. Their snapshot is read from the store, which may be further on than the
 * changes that this server has yet to hear of and pass on.
 */
export class SentTasks {
  /** Of those that were last sent as open. */
  readonly #versions = new Map<string, number>();
  /** A task that was created by this time, and is not known to be open, may be known to have ended. */
  #endedBy = 0;

  get size(): number {
    return this.#versions.size;
  }

  startSnapshot(): void {
    this.#versions.clear();
  }

  endSnapshot(now: number): void {
    this.#endedBy = Math.max(this.#endedBy, now + skewMs);
  }

  /** Drops the item from a change that may be stale, so that it is read from the store. */
  unlessStale(summary: Summary): Summary {
    const { kind, isOpen, id, createdAt } = summary;
    const mayHaveEnded = kind === 'task' && isOpen && createdAt <= this.#endedBy && !this.#versions.has(id);
    return mayHaveEnded ? { ...summary, item: undefined } : summary;
  }

  /** Whether it was last sent as open. */
  has(id: string): boolean {
    return this.#versions.has(id);
  }

  /** Says whether the task is news, and takes it as sent. */
  send({ id, version = 0, createdAt, settledAt }: Item): boolean {
    if (settledAt !== undefined) {
      this.#versions.delete(id);
      this.#endedBy = Math.max(this.#endedBy, createdAt);
      return true;
    }
    if (version <= (this.#versions.get(id) ?? 0)) return false;
    this.#versions.set(id, version);
    return true;
  }
}
