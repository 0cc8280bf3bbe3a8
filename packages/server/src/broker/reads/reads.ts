import type { Page, QuestionRecord } from '@askuser/core';
import type { ListQuery, Store } from '../../stores/store.ts';
import type { Audiences } from '../changes/audiences.ts';
import type { Tracker } from '../changes/tracker.ts';
import { type Item, scopeOf } from '../rows.ts';
import type { Scopes } from '../scope/scopes.ts';
import type { Summary } from '../scope/summary.ts';
import type { ServerClock } from '../time/server-clock.ts';
import { currentPage } from './current-page.ts';
import type { Finder } from './finder.ts';
import { type QuestionScan, scanPage } from './scan-page.ts';

export interface ReadsHost {
  readonly store: Store;
  readonly clock: ServerClock;
  readonly scopes: Scopes;
  readonly finder: Finder;
  readonly audiences: Audiences;
  readonly tracker: Tracker;
  open(): Promise<void>;
  /** Waits a little for the background work that the list would otherwise miss. */
  beforeList(query: ListQuery): Promise<void>;
}

/** What callers and feeds read without a rule: lists, scans, blobs and large items. */
export class Reads {
  readonly #host: ReadsHost;

  constructor(host: ReadsHost) {
    this.#host = host;
  }

  /** The scope that holds the item with this id. */
  scopeOf(id: string, caller: string): Promise<string | undefined> {
    return this.#host.finder.scopeOf(id, caller);
  }

  /** The id of the newest item of the scope that has one of these row keys. */
  async newestWith(scope: string, keys: readonly string[], caller: string): Promise<string | undefined> {
    await this.#host.open();
    return (await this.#host.finder.idsWith(scope, keys, caller)).sort().at(-1);
  }

  get keepsBlobs(): boolean {
    return this.#host.store.getBlob !== undefined && this.#host.store.keepsBlobs?.() === true;
  }

  getBlob(rowId: string, index: number, caller: string): Promise<string | undefined> {
    return this.#host.finder.getBlob(rowId, index, caller);
  }

  /** Items from any scope, newest first. None is shown as open that is overdue. */
  async list(query: ListQuery, caller: string): Promise<Page<Item>> {
    await this.#host.beforeList(query);
    const read = (mostWeight: number): Promise<Page<Item>> => this.#host.finder.list(query, mostWeight, caller);
    return currentPage(this.#host.scopes, read, caller, this.#host.clock.now());
  }

  get canScan(): boolean {
    return this.#host.store.scan !== undefined;
  }

  /** A tenant's questions by their date, newest first. None is shown as open that is overdue. */
  async scan(query: QuestionScan, caller: string): Promise<Page<QuestionRecord>> {
    await this.#host.open();
    const read = (mostWeight: number): Promise<Page<QuestionRecord>> =>
      scanPage(this.#host.finder, query, mostWeight, caller);
    return currentPage(this.#host.scopes, read, caller, this.#host.clock.now());
  }

  /** A page of a snapshot. What is overdue in it will follow as a change. */
  async listForSnapshot(query: ListQuery, mostWeight: number, caller: string): Promise<Page<Item>> {
    const page = await this.#host.finder.list(query, mostWeight, caller);
    if (!this.#host.tracker.needsFirstReads) return page;
    // With no log, only a scope that has held an item as open will tell of its ending.
    const isHeld = (item: Item): boolean => this.#host.scopes.get(scopeOf(item)).state.open.has(item.id);
    await this.#host.scopes.refresh([...new Set(page.items.filter((item) => !isHeld(item)).map(scopeOf))], caller);
    return { ...page, items: page.items.filter(isHeld) };
  }

  /** The items that these summaries stand for. Those that are not in memory are read. */
  async whole(summaries: readonly Summary[], caller: string): Promise<Item[]> {
    const items = await this.#host.finder.whole(summaries, caller);
    if (items.length === summaries.length) return items;
    // The others were pruned first, so only a new snapshot can show that they have ended.
    const found = new Set(items.map(({ id }) => id));
    // A pointer that is still open is about to end, and a new snapshot would only have it again.
    const isLost = ({ id, pointer, isOpen }: Summary): boolean =>
      pointer ? !isOpen && !found.has(pointer.questionId) : !found.has(id);
    for (const summary of summaries.filter(isLost))
      for (const member of this.#host.audiences.requestersOf(summary)) member.onGap();
    return items;
  }
}
