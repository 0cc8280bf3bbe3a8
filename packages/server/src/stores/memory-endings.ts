import { DISCARDED_AT } from '@askuser/core/uploads';
import { SetsByKey } from '../sets-by-key.ts';
import { OrderedIds } from './ordered-ids.ts';
import type { Row } from './store.ts';

export interface Rows {
  get(id: string): Row | undefined;
  remove(id: string): void;
}

/** The rows that are kept for as long as the question whose id they hold. */
const ofQuestion = /^(?:claim|file)\/([^/]+)/;

/** A shared question has up to fifty, so their number needs a bound of its own. */
const leastPointersKept = 100_000;

const firstEndIn = (queue: OrderedIds<number>): number => queue.first?.key ?? Number.POSITIVE_INFINITY;

/** Decides which of the memory store's ended rows go, and when. */
export class MemoryEndings {
  readonly #rows: Rows;
  /** Questions and tasks, which are the rows that have a key. */
  readonly #items = new OrderedIds<number>();
  /** Claims, receipts, grants and breakers. Each goes once the questions that ended when it did have gone. */
  readonly #others = new OrderedIds<number>();
  /** The rows that have labels and no key. They go as the others do, and sooner if there are too many. */
  readonly #pointers = new OrderedIds<number>();
  /** The rows that are due to go, by the id of the row that still needs them. */
  readonly #kept = new SetsByKey<string>();

  constructor(rows: Rows) {
    this.#rows = rows;
  }

  /** For each row that has been committed. */
  note({ id, key, labels, endedAt }: Row, replaced: Row | undefined): void {
    if (endedAt === null || endedAt === replaced?.endedAt) return;
    (key !== null ? this.#items : labels ? this.#pointers : this.#others).add(endedAt, id);
    this.#release(id);
  }

  /** Forgets what had ended by `cutoff`, and the oldest questions and tasks beyond `mostItems`. */
  forget(cutoff: number, mostItems: number): void {
    let horizon = Number.NEGATIVE_INFINITY;
    while (firstEndIn(this.#items) <= cutoff || this.#items.size > mostItems) {
      horizon = firstEndIn(this.#items);
      this.#forgetFirstOf(this.#items);
    }
    for (const queue of [this.#others, this.#pointers])
      while (firstEndIn(queue) <= cutoff || firstEndIn(queue) < horizon) this.#forgetFirstOf(queue);
    while (this.#pointers.size > Math.max(mostItems, leastPointersKept)) this.#forgetFirstOf(this.#pointers);
  }

  /** Removes a row ahead of its turn, if it has ended and nothing needs it. */
  forgetEarly(id: string): void {
    const row = this.#rows.get(id);
    if (!row || row.endedAt === null) return;
    // A file goes only with its question, or an answer would list what is not there.
    const owner = this.#rows.get(ofQuestion.exec(id)?.[1] ?? id) ?? row;
    if (owner.endedAt === null || this.#neededBy(owner) !== undefined) return;
    this.#remove(owner.id);
    if (this.#rows.get(id)) this.#remove(id);
  }

  purge(before: number): void {
    for (const queue of [this.#items, this.#others, this.#pointers])
      while (firstEndIn(queue) < before) this.#forgetFirstOf(queue);
  }

  /** As `purge`, of one row that is old enough, if it is still there. */
  purgeOne(id: string): void {
    const row = this.#rows.get(id);
    if (row) this.#removeOrKeep(row);
  }

  #forgetFirstOf(queue: OrderedIds<number>): void {
    const { id, key: endedAt } = queue.first as NonNullable<typeof queue.first>;
    queue.delete(endedAt);
    const row = this.#rows.get(id);
    // Otherwise it has gone early, or has been written again and has another place in the queue.
    if (row?.endedAt === endedAt) this.#removeOrKeep(row);
  }

  #removeOrKeep(row: Row): void {
    const keeper = this.#neededBy(row);
    if (keeper === undefined) this.#remove(row.id);
    else this.#kept.add(keeper, row.id);
  }

  #remove(id: string): void {
    this.#rows.remove(id);
    this.#release(id);
  }

  #release(keeper: string): void {
    const ids = this.#kept.get(keeper);
    if (!ids) return;
    this.#kept.delete(keeper);
    for (const id of ids) {
      const row = this.#rows.get(id);
      if (row) this.#removeOrKeep(row);
    }
  }

  /** A task's next attempt needs what the earlier ones asked. An approval without its claim could be used again. */
  #neededBy({ id, labels, endedAt }: Row): string | undefined {
    const [, questionId] = ofQuestion.exec(id) ?? [];
    if (questionId !== undefined) return endedAt === DISCARDED_AT ? undefined : this.#rows.get(questionId)?.id;
    return labels?.parent && this.#rows.get(labels.parent)?.endedAt === null ? labels.parent : undefined;
  }
}
