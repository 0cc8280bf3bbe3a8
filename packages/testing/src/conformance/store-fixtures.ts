import type { Commit, Labels, ReadQuery, Row, ScopeRead, Store } from '@askuser/server';
import { expect } from 'vitest';

/** Declares a test, which is given an open and empty store. */
export type StoreTest = (title: string, test: (store: Store, skip: () => void) => Promise<void>) => void;

/** An instant past 32 bits, as real ones are. */
export const start = 1_800_000_000_000;

export const awkwardText = 'NUL \0 emoji 👩🏽‍💻 שלום \'); drop table -- "\\u0000" \\ $1 \r\n\u2028 e\u0301';

export function row(id: string, fields: Partial<Omit<Row, 'labels'>> & Partial<Labels> = {}): Row {
  const { scope = 'a', key = null, endedAt = null, data = { id }, ...labels } = fields;
  const defaults = { user: 'alice', agent: 'deployer', parent: null, workflow: 'release', status: 'pending' };
  return { id, scope, key, endedAt, data, labels: { ...defaults, ...labels } };
}

export function unlabelled(id: string, fields: Parameters<typeof row>[1] = {}): Row {
  return { ...row(id, fields), labels: null };
}

export function change(expectedRev: number, fields: Partial<Commit> = {}): Commit {
  return { expectedRev, rev: expectedRev + 1, time: start, dueAt: null, rows: [], messages: [], ...fields };
}

/** Commits on top of whatever the scope holds. */
export async function put(store: Store, scope: string, fields: Partial<Commit>): Promise<void> {
  const { rev } = await read(store, scope);
  expect(await store.commit(scope, change(rev, fields))).toBe('ok');
}

/** A read with its rows in order, each once, and without the database's time. */
export async function read(store: Store, scope: string, query: Partial<ReadQuery> = {}): Promise<ScopeRead> {
  const { rev, time, purgedRev, rows, named } = await store.read(scope, { ids: [], keys: [], ...query });
  const byId = (a: Row, b: Row): number => (a.id < b.id ? -1 : 1);
  const distinct = new Map(named.map((found) => [found.id, found]));
  return { rev, time, purgedRev, rows: rows.toSorted(byId), named: [...distinct.values()].sort(byId) };
}

export function idsOf(rows: readonly { id: string }[]): string[] {
  return rows.map(({ id }) => id);
}
