import { firstNotBefore } from '../sorted-list.ts';
import type { Row, ScanQuery } from './store.ts';

/** Every commit to a full store adds at one end and deletes at the other, which in one long array would move it all. */
const longestRun = 512;

/** The memory store's questions, by tenant and in the order of a scan. */
export class ScanIndex {
  /** A tenant's places, which are each row's `sortId ?? id`. They ascend within a run, and from run to run. */
  readonly #runs = new Map<string, string[][]>();
  readonly #idsBySortId = new Map<string, string>();

  put(row: Row, replaced: Row | undefined): void {
    if (replaced && replaced.sortId === row.sortId) return;
    if (replaced) this.delete(replaced);
    const tenant = tenantOf(row);
    if (tenant === undefined) return;
    const place = row.sortId ?? row.id;
    if (row.sortId !== undefined) this.#idsBySortId.set(place, row.id);
    const runs = this.#runs.get(tenant) ?? [[]];
    this.#runs.set(tenant, runs);
    const { run, runIndex, index } = locate(runs, place);
    run.splice(index, 0, place);
    if (run.length > longestRun) runs.splice(runIndex + 1, 0, run.splice(longestRun / 2));
  }

  delete(row: Row): void {
    const tenant = tenantOf(row);
    if (tenant === undefined) return;
    const place = row.sortId ?? row.id;
    if (row.sortId !== undefined) this.#idsBySortId.delete(place);
    const runs = this.#runs.get(tenant) as string[][];
    const { run, runIndex, index } = locate(runs, place);
    run.splice(index, 1);
    if (run.length === 0) runs.splice(runIndex, 1);
    if (runs.length === 0) this.#runs.delete(tenant);
  }

  ids({ tenant, from, before, limit }: ScanQuery): string[] {
    const runs = this.#runs.get(tenant) ?? [[]];
    const ids: string[] = [];
    for (let { runIndex } = locate(runs, before); runIndex >= 0; runIndex--) {
      for (const place of (runs[runIndex] as string[]).toReversed()) {
        if (place < from || ids.length === limit) return ids;
        if (place < before) ids.push(this.#idsBySortId.get(place) ?? place);
      }
    }
    return ids;
  }
}

/** Undefined for a row that is no question. */
function tenantOf({ scope, key }: Row): string | undefined {
  return key !== null && scope.startsWith('q/') ? scope.slice(2, scope.indexOf('/', 2)) : undefined;
}

/** Where the place is, or would go. */
function locate(runs: string[][], place: string): { run: string[]; runIndex: number; index: number } {
  const runIndex = Math.min(
    runs.length - 1,
    firstNotBefore(runs, (run) => (run.at(-1) ?? place) < place),
  );
  const run = runs[runIndex] as string[];
  return { run, runIndex, index: firstNotBefore(run, (other) => other < place) };
}
