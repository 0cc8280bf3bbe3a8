import { SetsByKey } from '../sets-by-key.ts';
import { OrderedIds } from './ordered-ids.ts';
import type { AboutQuery, RowSubject } from './store.ts';

/** The memory store's row ids by their subjects. */
export class MemorySubjects {
  readonly #ids = new Map<string, OrderedIds<string>>();
  readonly #subjects = new SetsByKey<string>();

  add({ rowId, subject }: RowSubject): void {
    if (this.#subjects.get(rowId)?.has(subject)) return;
    this.#subjects.add(rowId, subject);
    const ids = this.#ids.get(subject) ?? new OrderedIds();
    ids.add(rowId, rowId);
    this.#ids.set(subject, ids);
  }

  delete(rowId: string): void {
    for (const subject of this.#subjects.get(rowId) ?? []) {
      const ids = this.#ids.get(subject) as OrderedIds<string>;
      ids.delete(rowId);
      if (ids.size === 0) this.#ids.delete(subject);
    }
    this.#subjects.delete(rowId);
  }

  find({ subject, before = '\x7f', limit }: AboutQuery): string[] {
    const found: string[] = [];
    for (const { id } of this.#ids.get(subject)?.descendingBelow(before) ?? []) if (found.push(id) === limit) break;
    return found;
  }
}
