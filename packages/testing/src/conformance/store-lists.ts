import type { ListQuery } from '@askuser/server';
import { expect } from 'vitest';
import { idsOf, put, row, type StoreTest, start, unlabelled } from './store-fixtures.ts';

const ended = { endedAt: start, status: 'answered' };
const rows = [
  row('1', { key: 'k' }),
  row('2', { ...ended, workflow: 'audit' }),
  row('3', { agent: 'planner', parent: 'p' }),
  row('4', { ...ended, agent: 'planner', parent: 'p', status: 'skipped' }),
  row('5', { ...ended, scope: 'b', user: 'bob', key: 'k' }),
  row('6', { scope: 'b', user: 'bob', workflow: 'audit', parent: 'q' }),
  row('7', { scope: 'b', workflow: 'audit' }),
  unlabelled('8', { key: 'other' }),
];

const alice = { by: 'user', value: 'alice' } as const;
const deployer = { by: 'agent', value: 'deployer' } as const;
const cases: [Omit<ListQuery, 'limit'>, string][] = [
  [alice, '74321'],
  [{ ...alice, workflow: 'audit' }, '72'],
  [{ ...alice, workflow: 'audit', live: true }, '7'],
  [{ ...alice, live: true }, '731'],
  [{ ...alice, live: false }, '42'],
  [{ ...alice, status: 'skipped' }, '4'],
  [{ ...alice, before: '3' }, '21'],
  [{ ...alice, key: 'k' }, '1'],
  [{ ...alice, user: 'bob' }, ''],
  [{ ...alice, value: 'Alice' }, ''],
  [deployer, '76521'],
  [{ ...deployer, live: true, before: '7' }, '61'],
  [{ ...deployer, user: 'alice' }, '721'],
  [{ ...deployer, user: 'bob', live: true }, '6'],
  [{ ...deployer, user: 'bob', workflow: 'release' }, '5'],
  [{ ...deployer, workflow: 'audit' }, '762'],
  [{ ...deployer, scope: 'b' }, '765'],
  [{ ...deployer, key: 'k' }, '51'],
  [{ ...deployer, key: 'k', live: false }, '5'],
  [{ ...deployer, key: 'other' }, ''],
  [{ by: 'parent', value: 'p' }, '43'],
  [{ by: 'parent', value: 'p', live: true }, '3'],
];

export function testLists(it: StoreTest): void {
  it('applies every condition that is given, across scopes', async (store) => {
    for (const scope of ['a', 'b']) await put(store, scope, { rows: rows.filter((one) => one.scope === scope) });
    for (const [query, ids] of cases) {
      const expected = [...ids].map((id) => rows.find((one) => one.id === id));
      expect(await store.list({ ...query, limit: 10 }), JSON.stringify(query)).toEqual(expected);
    }
  });

  it('pages in descending order of bytes, whatever the order of writing', async (store) => {
    await put(store, 'a', { rows: ['a', 'B', '_', '9', 'b', '10', 'a-c', 'ab'].map((id) => row(id)) });
    const page = async (before?: string): Promise<string[]> => idsOf(await store.list({ ...alice, before, limit: 3 }));
    expect(await page()).toEqual(['b', 'ab', 'a-c']);
    expect(await page('a-c')).toEqual(['a', '_', 'B']);
    expect(await page('B')).toEqual(['9', '10']);
  });

  it('lists and counts a row by its latest status', async (store) => {
    expect(await store.count()).toEqual({ live: {}, messages: 0 });
    await put(store, 'a', { rows: [row('1'), row('2'), row('3'), unlabelled('4')] });
    await put(store, 'b', { rows: [row('5', { scope: 'b' })] });
    await put(store, 'a', { rows: [row('1', ended), row('2', { status: 'running' })] });
    expect(idsOf(await store.list({ ...alice, status: 'pending', limit: 10 }))).toEqual(['5', '3']);
    expect(idsOf(await store.list({ ...alice, live: true, limit: 10 }))).toEqual(['5', '3', '2']);
    expect(await store.count()).toEqual({ live: { pending: 2, running: 1 }, messages: 0 });
  });
}
