import { setImmediate as yieldToLoop } from 'node:timers/promises';
import type { Page, PauseRecord } from '@askuser/core';
import { taskRules } from '@askuser/core';
import type { ListQuery, Row, ScanQuery } from '../../stores/store.ts';
import { Semaphore } from '../../turns/semaphore.ts';
import { KIB, weightOf } from '../../weight.ts';
import type { CompleteStore } from '../complete-store.ts';
import { pauseId } from '../rows/ids.ts';
import { itemIn, pointerIn } from '../rows/layout.ts';
import { asSeenBy, type Item, type PointerRecord } from '../rows/records.ts';
import { NAMED_ONLY, type Readers } from '../scope/reader.ts';
import { itemWithPause, type Summary } from '../scope/summary.ts';

// A store may pass this by one row, which can be a megabyte.
const mostBytesInQuery: number = 512 * KIB;
const mostQueriesAtOnce = 6;
/** JSON writes a control character in six bytes. */
const mostBytesPerWeight = 6;

/** Finds items in the store for callers and feeds, with no rule and no scope in memory. */
export class Finder {
  readonly #store: CompleteStore;
  readonly #readers: Readers;
  /** The reads that have yet to begin, by the ids that they are for. */
  readonly #gathering = new Map<string, Promise<Row[]>>();
  readonly #queries = new Semaphore(mostQueriesAtOnce);

  constructor(store: CompleteStore, readers: Readers) {
    this.#store = store;
    this.#readers = readers;
  }

  get(id: string, lane: string | undefined): Promise<Row | undefined> {
    return this.#queries.use(lane, 1, () => this.#store.get(id));
  }

  /** With no room for any row, a store that heeds `maxBytes` gives only their ids. */
  async idsWith(scope: string, keys: readonly string[], lane: string): Promise<string[]> {
    const query = { since: NAMED_ONLY, ids: [], keys, maxBytes: 1, caller: lane };
    const { named, omitted = [] } = await this.#queries.use(lane, 1, () => this.#store.read(scope, query));
    return [...named, ...omitted].map(({ id }) => id);
  }

  getBlob(rowId: string, index: number, lane: string | undefined): Promise<string | undefined> {
    return this.#queries.use(lane, 1, () => this.#store.getBlob(rowId, index));
  }

  /** The next few of the rows that the query asks for. None means that there are no more. */
  scan(query: Omit<ScanQuery, 'maxBytes'>, lane: string): Promise<Row[]> {
    const bounded = { ...query, maxBytes: mostBytesInQuery };
    return this.#queries.use(lane, 1, () => this.#store.scan(bounded));
  }

  /**
   * Newest first, with each pointer's question in its place. It stops after the item that takes the page past
   * `mostWeight`, before later ones are loaded.
   */
  async list(query: ListQuery, mostWeight: number, lane: string | undefined): Promise<Page<Item>> {
    const maxBytes = Math.min(mostBytesInQuery, 2 * mostWeight);
    const rows: Row[] = [];
    let weight = 0;
    for (let mayHaveMore = true; mayHaveMore; ) {
      // One more than is wanted shows whether there is a next page.
      const limit = weight > mostWeight ? 1 : query.limit + 1 - rows.length;
      const next = { ...query, before: rows.at(-1)?.id ?? query.before, limit, maxBytes };
      const found = await this.#queries.use(lane, 1, () => this.#store.list(next));
      let weightFound = 0;
      for (const row of found) {
        if (rows.length === query.limit || weight > mostWeight) {
          const last = rows.at(-1);
          return { items: await this.#itemsIn(rows, lane), nextCursor: pointerIn(last)?.questionId ?? last?.id };
        }
        const ownWeight = weightOf(row.data);
        rows.push(row);
        weight += pointerIn(row)?.weight ?? ownWeight;
        weightFound += ownWeight;
      }
      mayHaveMore = found.length === limit || weightFound * mostBytesPerWeight >= maxBytes;
    }
    return { items: await this.#itemsIn(rows, lane) };
  }

  /** The items that these summaries stand for, as they are now. One that has been pruned since is left out. */
  async whole(summaries: readonly Summary[], lane: string | undefined): Promise<Item[]> {
    const wanted = summaries.flatMap((summary) => (summary.item ? [] : [placeOf(summary.pointer) ?? summary]));
    const isShared = summaries.some(({ pointer }) => pointer);
    const rows = await (isShared ? this.#rowsTogether(wanted, lane) : this.#rowsAt(wanted, lane));
    const items = await this.#withPauses(rows, lane);
    const byId = new Map(items.map((item) => [item.id, item]));
    return summaries.flatMap(({ id, item, pointer }) => item ?? (pointer ? follow(pointer, byId) : byId.get(id)) ?? []);
  }

  async #itemsIn(rows: readonly Row[], lane: string | undefined): Promise<Item[]> {
    const places = rows.flatMap((row) => placeOf(pointerIn(row)) ?? []);
    if (places.length === 0) return this.#withPauses(rows, lane);
    const byId = new Map((await this.#rowsAt(places, lane)).map(({ id, data }) => [id, data as Item]));
    return rows.flatMap((row) => itemIn(row) ?? follow(pointerIn(row) as PointerRecord, byId) ?? []);
  }

  /** All of a team's feeds wake together, and share one read. It begins after each has asked, so none is given stale rows. */
  #rowsTogether(places: readonly Place[], lane: string | undefined): Promise<Row[]> {
    const ids = places.map(({ id }) => id).join();
    const rows =
      this.#gathering.get(ids) ??
      yieldToLoop().then(() => {
        this.#gathering.delete(ids);
        return this.#rowsAt(places, lane);
      });
    this.#gathering.set(ids, rows);
    return rows;
  }

  async #rowsAt(places: readonly Place[], lane: string | undefined): Promise<Row[]> {
    const idsByScope = new Map<string, string[]>();
    for (const { id, scope } of places) idsByScope.set(scope, [...(idsByScope.get(scope) ?? []), id]);
    return (await Promise.all([...idsByScope].map(([scope, ids]) => this.#named(scope, ids, lane)))).flat();
  }

  async #withPauses(rows: readonly Row[], lane: string | undefined): Promise<Item[]> {
    const waitingIn = new Set(rows.filter(({ data }) => taskRules.isWaiting(data as Item)).map(({ scope }) => scope));
    const reads = [...waitingIn].map((scope) => this.#named(scope, [pauseId(scope)], lane));
    const pauses = new Map((await Promise.all(reads)).flat().map(({ scope, data }) => [scope, data as PauseRecord]));
    return rows.map((row) => itemWithPause(itemIn(row) as Item, pauses.get(row.scope)));
  }

  async #named(scope: string, ids: readonly string[], lane: string | undefined): Promise<readonly Row[]> {
    return (await this.#readers.use(scope, lane, (reader) => reader.named([{ ids, keys: [] }]))).rows;
  }
}

type Place = Pick<Row, 'id' | 'scope'>;

function placeOf(pointer: PointerRecord | undefined): Place | undefined {
  return pointer && { id: pointer.questionId, scope: pointer.questionScope };
}

/** Undefined if the question has been pruned. */
function follow({ questionId, user }: PointerRecord, byId: ReadonlyMap<string, Item>): Item | undefined {
  const question = byId.get(questionId);
  return question && asSeenBy(user, question);
}
