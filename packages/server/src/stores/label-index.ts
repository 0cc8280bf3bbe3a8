import { SetsByKey } from '../sets-by-key.ts';
import type { ListQuery, Row } from './store.ts';

const labelNames = ['user', 'agent', 'parent'] as const;

/** The memory store's rows by their labels, so that a list costs nothing for other people's rows. */
export class LabelIndex {
  readonly #rows = { user: new SetsByKey<Row>(), agent: new SetsByKey<Row>(), parent: new SetsByKey<Row>() };

  add(row: Row): void {
    for (const name of labelNames) if (row.labels?.[name] != null) this.#rows[name].add(row.labels[name], row);
  }

  delete(row: Row): void {
    for (const name of labelNames) if (row.labels?.[name] != null) this.#rows[name].remove(row.labels[name], row);
  }

  /** All the rows that the query can find, among others. */
  candidates({ by, value, user }: ListQuery): Iterable<Row> {
    // One agent often serves every user, so a user's rows are the fewer.
    return (by === 'agent' && user !== undefined ? this.#rows.user.get(user) : this.#rows[by].get(value)) ?? [];
  }
}
