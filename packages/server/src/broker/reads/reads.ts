import type { Page, QuestionRecord } from '@askuser/core';
import type { ListQuery } from '../../stores/store.ts';
import { MIB } from '../../weight.ts';
import type { Audiences } from '../changes/audiences.ts';
import type { CompleteStore } from '../complete-store.ts';
import { itemIn } from '../rows/layout.ts';
import { scopeOf } from '../rows/names.ts';
import type { Item } from '../rows/records.ts';
import type { Scopes } from '../scope/scopes.ts';
import { dueAtOf, type Summary } from '../scope/summary.ts';
import type { ServerClock } from '../time/server-clock.ts';
import type { Finder } from './finder.ts';
import { type QuestionScan, scanPage } from './scan-page.ts';

export interface ReadsHost {
  readonly store: CompleteStore;
  readonly clock: ServerClock;
  readonly scopes: Scopes;
  readonly finder: Finder;
  readonly audiences: Audiences;
  open(): Promise<void>;
  /** Waits a little for the background work that the list would otherwise miss. */
  beforeList(query: ListQuery, lane: string): Promise<void>;
}

const mostWeightInPage: number = 8 * MIB;

/** What callers and feeds read without a rule: lists, scans, blobs and large items. */
export class Reads {
  readonly #host: ReadsHost;

  constructor(host: ReadsHost) {
    this.#host = host;
  }

  /** The id of the newest item of the scope that has one of these row keys. */
  async newestWith(scope: string, keys: readonly string[], lane: string): Promise<string | undefined> {
    await this.#host.open();
    return (await this.#host.finder.idsWith(scope, keys, lane)).sort().at(-1);
  }

  /** As it is stored, whoever may read it. */
  async item(id: string, lane: string): Promise<Item | undefined> {
    return itemIn(await this.#host.finder.get(id, lane));
  }

  getBlob(rowId: string, index: number, lane: string): Promise<string | undefined> {
    return this.#host.finder.getBlob(rowId, index, lane);
  }

  /** Items from any scope, newest first. None is shown as open that is overdue. */
  async list(query: ListQuery, lane: string): Promise<Page<Item>> {
    await this.#host.beforeList(query, lane);
    return this.#currentPage(() => this.#host.finder.list(query, mostWeightInPage, lane), lane);
  }

  /** A tenant's questions by their date, newest first. None is shown as open that is overdue. */
  async scan(query: QuestionScan, lane: string): Promise<Page<QuestionRecord>> {
    await this.#host.open();
    return this.#currentPage(() => scanPage(this.#host.finder, query, mostWeightInPage, lane), lane);
  }

  /** A page of a snapshot. What is overdue in it will follow as a change. */
  async listForSnapshot(query: ListQuery, mostWeight: number, lane: string): Promise<Page<Item>> {
    const page = await this.#host.finder.list(query, mostWeight, lane);
    if (this.#host.store.hasLog) return page;
    // With no log, an ending is published only by a scope that had the item in memory as open. So those scopes are read.
    const isHeld = (item: Item): boolean => this.#host.scopes.get(scopeOf(item)).state.open.has(item.id);
    await this.#host.scopes.refresh([...new Set(page.items.filter((item) => !isHeld(item)).map(scopeOf))], lane);
    return { ...page, items: page.items.filter(isHeld) };
  }

  /** The items that these summaries stand for. Those that are not in memory are read. */
  async whole(summaries: readonly Summary[], lane: string): Promise<Item[]> {
    const items = await this.#host.finder.whole(summaries, lane);
    if (items.length === summaries.length) return items;
    // The missing items were pruned before they could be read, so only a new snapshot can show that they have ended.
    const found = new Set(items.map(({ id }) => id));
    // A pointer that is still open is about to end, and a new snapshot would only have it again.
    const isLost = ({ id, pointer, isOpen }: Summary): boolean =>
      pointer ? !isOpen && !found.has(pointer.questionId) : !found.has(id);
    for (const summary of summaries.filter(isLost))
      for (const member of this.#host.audiences.requestersOf(summary)) member.onGap();
    return items;
  }

  /** A list passes through no rule. So the scopes of what is overdue in it meet their deadlines, and it is read again. */
  async #currentPage<I extends Item>(read: () => Promise<Page<I>>, lane: string): Promise<Page<I>> {
    const { scopes, clock } = this.#host;
    const now = clock.now();
    for (let hasMoved = true; ; ) {
      const page = await read();
      const overdue = page.items.filter((item) => Math.min(dueAtOf(item), pauseEndOf(item)) <= now);
      if (overdue.length === 0 || !hasMoved) return page;
      const names = [...new Set(overdue.map(scopeOf))];
      const revs = names.map((name) => scopes.get(name).state.rev);
      await scopes.refresh(names, lane);
      hasMoved = names.some((name, index) => scopes.get(name).state.rev !== revs[index]);
    }
  }
}

function pauseEndOf(item: Item): number {
  return (item.kind === 'task' ? item.blocked?.until : undefined) ?? Number.POSITIVE_INFINITY;
}
