// Reads rows from the store without ever holding more than a few megabytes of them, however large a scope is.
import { setImmediate as yieldToLoop } from 'node:timers/promises';
import type { ReadQuery, Row, ScopeRead, Store } from '../../stores/store.ts';
import { Semaphore } from '../../turns/semaphore.ts';
import { KIB, MIB } from '../../weight.ts';
import type { ServerClock } from '../time/server-clock.ts';
import type { Update } from './state.ts';
import { type Summary, summarize, withoutLargeItem } from './summary.ts';
import type { Loaded } from './transaction.ts';

/** The rows that one command needs, besides the open ones that are held whole. */
export interface Need {
  readonly ids: readonly string[];
  readonly keys: readonly string[];
}

/** What has been committed after a revision, or with `isFromStart` all that is live. */
export interface News extends Update, Pick<ScopeRead, 'rev' | 'time' | 'purgedRev'> {
  readonly isFromStart: boolean;
}

// In bytes of stored JSON, which can take twenty times as much heap.
const smallRead: number = 32 * KIB;
const largeRead: number = 2 * MIB;
const allReads: number = 8 * MIB;
/** A value for `since`. No row was committed after this revision, so a read gives only the rows that it names. */
export const NAMED_ONLY: number = Number.MAX_SAFE_INTEGER;

/** Lends readers, which share one bound on the rows that they hold. */
export interface Readers {
  /** The reader's rows count against the bound until `work` settles. */
  use<Result>(scope: string, lane: string | undefined, work: (reader: Reader) => Promise<Result>): Promise<Result>;
}

export function readersOf(store: Pick<Store, 'read'>, clock: ServerClock): Readers {
  const shared = { store, clock, memory: new Semaphore(allReads) };
  return {
    use(scope, lane, work) {
      const reader = new Reader(shared, scope, lane);
      return work(reader).finally(() => reader.release());
    },
  };
}

interface Shared {
  readonly store: Pick<Store, 'read'>;
  readonly clock: ServerClock;
  readonly memory: Semaphore;
}

/** Reads one scope. Its last read's share of the bound is held until its next read, or until `release()`. */
export class Reader {
  readonly #shared: Shared;
  readonly #scope: string;
  readonly #lane: string | undefined;
  release: () => void = () => {};

  constructor(shared: Shared, scope: string, lane: string | undefined) {
    this.#shared = shared;
    this.#scope = scope;
    this.#lane = lane;
  }

  /** The news since a revision, and what the commands need: all of it, or for as many of the first as there is room. */
  async read(since: number | undefined, needs: readonly Need[]): Promise<{ news: News; loaded: Loaded }> {
    const wanted = joined(needs);
    const read = await this.#readIfItFits({ since, ...wanted });
    if (hasGap(read, since)) return this.read(undefined, needs);
    if (read.omitted?.length) return { news: await this.#newsInPieces(since), loaded: await this.named(needs) };
    const { rev, time, purgedRev, rows, named } = read;
    const { items, others } = toUpdate(rows);
    return {
      news: { rev, time, purgedRev, items, others, isFromStart: since === undefined },
      loaded: { rows: rows.length > 0 ? [...rows, ...named] : named, names: namesIn(wanted) },
    };
  }

  /** The rows of as many of the first needs as there is room for, and of one in any case. */
  async named(needs: readonly Need[]): Promise<Loaded> {
    let wanted = joined(needs);
    if (wanted.ids.length + wanted.keys.length === 0) return { rows: [], names: new Set() };
    let read = await this.#readIfItFits({ since: NAMED_ONLY, ...wanted });
    if (read.omitted?.length) {
      const largest = read.omitted.reduce((most, { bytes }) => Math.max(most, bytes), smallRead);
      let names = 0;
      wanted = joined(
        needs.filter(({ ids, keys }) => {
          const isFirst = names === 0;
          names += ids.length + keys.length;
          return isFirst || names * largest <= largeRead;
        }),
      );
      await this.#makeRoom(largeRead);
      read = await this.#query({ since: NAMED_ONLY, ...wanted });
    }
    return { rows: read.named, names: namesIn(wanted) };
  }

  /** Tries a small read, and then one of the size that it asks for, unless that is too large. */
  async #readIfItFits(query: ReadQuery): Promise<ScopeRead> {
    const read = await this.#readWithin(smallRead, query);
    const missing = read.omitted?.reduce((sum, { bytes }) => sum + bytes, 0) ?? 0;
    return missing === 0 || missing > largeRead ? read : this.#readWithin(missing + 2 * smallRead, query);
  }

  /** Keeps only summaries of large items. Each piece also brings what was committed meanwhile, so the whole is of one revision. */
  async #newsInPieces(since: number | undefined): Promise<News> {
    const items = new Map<string, Summary>();
    const others = new Map<string, Row>();
    const missing = new Map<string, number>();
    for (let from = since; ; ) {
      const ids: string[] = [];
      let bytes = 0;
      for (const [id, size] of missing) {
        if (bytes > 0 && bytes + size > largeRead) break;
        bytes += size;
        ids.push(id);
      }
      // The last piece leaves room for large rows that are committed meanwhile, or a busy scope would have no last piece.
      const room = ids.length > 0 ? Math.max(bytes, largeRead) : 0;
      const read = await this.#readWithin(room + smallRead, { since: from, ids, keys: [] });
      if (hasGap(read, from) || hasGap(read, since)) return this.#newsInPieces(undefined);
      const update = toUpdate([...read.rows, ...read.named]);
      for (const summary of update.items) items.set(summary.id, withoutLargeItem(summary));
      for (const row of update.others) others.set(row.id, row);
      for (const id of ids) missing.delete(id);
      for (const { id, bytes } of read.omitted ?? []) missing.set(id, bytes);
      const { rev, time, purgedRev } = read;
      if (missing.size === 0) {
        const isFromStart = since === undefined;
        return { rev, time, purgedRev, isFromStart, items: [...items.values()], others: [...others.values()] };
      }
      from = rev;
    }
  }

  async #readWithin(maxBytes: number, { since, ids, keys }: ReadQuery): Promise<ScopeRead> {
    await this.#makeRoom(maxBytes);
    return this.#query({ since, ids, keys, maxBytes });
  }

  async #makeRoom(bytes: number): Promise<void> {
    // A reader that kept its share of memory while it waited for more could wait for ever on another that did the same.
    this.release();
    // The memory store answers synchronously, and one large read after another would keep the event loop to themselves.
    if (bytes > smallRead) await yieldToLoop();
    this.release = await this.#shared.memory.take(this.#lane, bytes);
  }

  async #query({ since, ids, keys, maxBytes }: ReadQuery): Promise<ScopeRead> {
    const { store, clock } = this.#shared;
    const sentAt = performance.now();
    const read = await store.read(this.#scope, { since, ids, keys, maxBytes, caller: this.#lane });
    clock.observe(read.now, sentAt);
    return read;
  }
}

/** Changes were pruned before this server saw them, or the database was restored from a backup. */
function hasGap({ rev, purgedRev }: ScopeRead, since: number | undefined): boolean {
  return since !== undefined && (purgedRev > since || rev < since);
}

function joined(needs: readonly Need[]): Need {
  return { ids: [...new Set(needs.flatMap(({ ids }) => ids))], keys: needs.flatMap(({ keys }) => keys) };
}

function namesIn({ ids, keys }: Need): Set<string> {
  return new Set([...ids, ...keys]);
}

function toUpdate(rows: readonly Row[]): Update {
  const items = rows.filter(({ labels }) => labels).map(summarize);
  return { items: items.sort((a, b) => (a.id < b.id ? -1 : 1)), others: rows.filter(({ labels }) => !labels) };
}
