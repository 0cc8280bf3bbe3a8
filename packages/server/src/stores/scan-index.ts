import { OrderedIds } from './ordered-ids.ts';
import type { Row, ScanQuery } from './store.ts';

/** The memory store's questions, by tenant and in the order of a scan, which is that of each row's `sortId ?? id`. */
export class ScanIndex {
  readonly #byTenant = new Map<string, OrderedIds<string>>();

  put(row: Row, replaced: Row | undefined): void {
    if (replaced && replaced.sortId === row.sortId) return;
    if (replaced) this.delete(replaced);
    const tenant = tenantOf(row);
    if (tenant === undefined) return;
    const ordered = this.#byTenant.get(tenant) ?? new OrderedIds();
    ordered.add(row.sortId ?? row.id, row.id);
    this.#byTenant.set(tenant, ordered);
  }

  delete(row: Row): void {
    const tenant = tenantOf(row);
    if (tenant === undefined) return;
    const ordered = this.#byTenant.get(tenant) as OrderedIds<string>;
    ordered.delete(row.sortId ?? row.id);
    if (ordered.size === 0) this.#byTenant.delete(tenant);
  }

  ids({ tenant, from, before, limit }: ScanQuery): string[] {
    const ids: string[] = [];
    for (const { key, id } of this.#byTenant.get(tenant)?.descendingBelow(before) ?? []) {
      if (key < from || ids.length === limit) break;
      ids.push(id);
    }
    return ids;
  }
}

/** Undefined for a row that is no question. */
function tenantOf({ scope, key }: Row): string | undefined {
  return key !== null && scope.startsWith('q/') ? scope.slice(2, scope.indexOf('/', 2)) : undefined;
}
