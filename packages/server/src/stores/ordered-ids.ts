import { firstNotBefore } from '../sorted-list.ts';

interface Entry<Key> {
  readonly key: Key;
  readonly id: string;
}

/** Every commit to a full store adds at one end and deletes at the other, which in one long array would move it all. */
const longestRun = 512;

/** Ids in the order of their keys. Those with the same key stay in the order that they came. */
export class OrderedIds<Key extends string | number> {
  size = 0;
  /** The keys ascend within a run, and from run to run. Only a sole run can be empty. */
  readonly #runs: Entry<Key>[][] = [[]];

  get first(): Entry<Key> | undefined {
    return this.#runs[0]?.[0];
  }

  add(key: Key, id: string): void {
    const { run, runIndex, index } = this.#locate((other) => other.key <= key);
    run.splice(index, 0, { key, id });
    if (run.length > longestRun) this.#runs.splice(runIndex + 1, 0, run.splice(longestRun / 2));
    this.size++;
  }

  /** Takes out the first id that has this key. There must be one. */
  delete(key: Key): void {
    const { run, runIndex, index } = this.#locate((other) => other.key < key);
    run.splice(index, 1);
    if (--this.size > 0 && run.length === 0) this.#runs.splice(runIndex, 1);
  }

  *descendingBelow(key: Key): Generator<Entry<Key>, void, undefined> {
    for (let { runIndex } = this.#locate((other) => other.key < key); runIndex >= 0; runIndex--)
      for (const entry of (this.#runs[runIndex] as Entry<Key>[]).toReversed()) if (entry.key < key) yield entry;
  }

  /** The place of the first entry that fails the test, or the end. */
  #locate(isBefore: (entry: Entry<Key>) => boolean): { run: Entry<Key>[]; runIndex: number; index: number } {
    const last = this.#runs.at(-1);
    const runIndex = firstNotBefore(this.#runs, (run) => run !== last && isBefore(run.at(-1) as Entry<Key>));
    const run = this.#runs[runIndex] as Entry<Key>[];
    return { run, runIndex, index: firstNotBefore(run, isBefore) };
  }
}
