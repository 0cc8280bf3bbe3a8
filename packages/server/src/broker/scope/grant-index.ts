// Finds the pending approvals that a grant covers, without going through all that is pending.
import type { GrantTerms } from '@askuser/core';
import { grantKeyOf, grantTermsOf } from '@askuser/core/grant-terms';
import { SortedList } from '../../sorted-list.ts';
import { encodeName } from '../rows/names.ts';
import type { Item } from '../rows/records.ts';

interface Offering {
  readonly id: string;
  readonly grantNames?: readonly string[];
}

/** Short, whatever the length of the terms. */
export function grantNameOf(terms: GrantTerms): string {
  return encodeName(grantKeyOf(terms));
}

/** Undefined unless it is a pending approval that offers a grant. */
export function grantNamesOf(item: Item): string[] | undefined {
  if (item.kind !== 'question' || item.type !== 'approval' || !item.remember || item.status !== 'pending')
    return undefined;
  return grantTermsOf(item, item).map(grantNameOf);
}

export class GrantIndex<Entry extends Offering> {
  readonly #byName = new Map<string, SortedList<Entry>>();

  /** Oldest first. */
  offering(name: string): readonly Entry[] {
    return this.#byName.get(name)?.items ?? [];
  }

  add(entry: Entry): void {
    if (!entry.grantNames) return;
    for (const name of entry.grantNames) {
      const entries = this.#byName.get(name) ?? new SortedList<Entry>((a, b) => a.id < b.id);
      entries.add(entry);
      this.#byName.set(name, entries);
    }
  }

  delete(entry: Entry): void {
    if (!entry.grantNames) return;
    for (const name of entry.grantNames) {
      const entries = this.#byName.get(name);
      entries?.delete(entry);
      if (entries?.items.length === 0) this.#byName.delete(name);
    }
  }
}
