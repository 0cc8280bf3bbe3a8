import type { PollQuery, PollResult, Row, Store } from '@askuser/server';
import { expect } from 'vitest';
import { change, idsOf, put, read, row, type StoreTest, start, unlabelled } from './store-fixtures.ts';

async function poll(store: Store, query: Partial<PollQuery>): Promise<PollResult> {
  const { changed, active, due, nextDueAt } = await store.poll({ known: new Map(), prefixes: [], dueBy: 0, ...query });
  return { changed: changed.toSorted(), active: active.toSorted(), due: due.toSorted(), nextDueAt };
}

export function testUpkeep(it: StoreTest): void {
  it('has nothing to tell while it is empty', async (store) => {
    const nothing = { changed: [], active: [], due: [], nextDueAt: null };
    expect(await poll(store, { prefixes: ['a'], dueBy: start })).toEqual(nothing);
    expect(await store.purge(start)).toBe(0);
  });

  it('names the known scopes whose revision is another, higher or lower', async (store) => {
    for (const scope of ['same', 'ahead', 'behind', 'unknown']) await put(store, scope, { rev: 5 });
    const known = new Map(Object.entries({ same: 5, ahead: 4, behind: 6, absent: 0, gone: 2, unread: -1 }));
    for (let index = 0; index < 2000; index++) known.set(`idle${index}`, 0);
    expect((await poll(store, { known })).changed).toEqual(['ahead', 'behind', 'gone', 'unread']);
  });

  it('names the scopes that have a prefix and a deadline, each once', async (store) => {
    for (const scope of ['t/a_/1', 't/a_/~', 't/ab/1', 'T/a_/1', 't/%/1', 'q/1'])
      await put(store, scope, { dueAt: start });
    await put(store, 't/a_/idle', {});
    const { active } = await poll(store, { prefixes: ['t/a_/', 't/a_/1', 't/%/'] });
    expect(active).toEqual(['t/%/1', 't/a_/1', 't/a_/~']);
  });

  it('names the scopes that are due, and the next deadline after them', async (store) => {
    for (const [scope, ms] of Object.entries({ a: 10, b: 20, c: 30 })) await put(store, scope, { dueAt: start + ms });
    expect(await poll(store, { dueBy: start + 9 })).toMatchObject({ due: [], nextDueAt: start + 10 });
    expect(await poll(store, { dueBy: start + 20 })).toMatchObject({ due: ['a', 'b'], nextDueAt: start + 30 });
    await put(store, 'a', { dueAt: null });
    await put(store, 'b', { dueAt: start + 40 });
    expect(await poll(store, { dueBy: start + 30 })).toMatchObject({ due: ['c'], nextDueAt: start + 40 });
    expect(await poll(store, { dueBy: start + 40 })).toMatchObject({ due: ['b', 'c'], nextDueAt: null });
  });

  it('names at least the earliest thousand that are due, and says when the first that it left out is', async (store) => {
    const offsets = Array.from({ length: 1003 }, (_, index) => index);
    for (let from = 0; from < offsets.length; from += 100) {
      const some = offsets.toReversed().slice(from, from + 100);
      await Promise.all(some.map((ms) => store.commit(`${ms}`, change(0, { dueAt: start + ms }))));
    }
    const { due, nextDueAt } = await poll(store, { dueBy: start + 1001 });
    expect(due.length).toBeGreaterThanOrEqual(1000);
    expect(due).toEqual(offsets.slice(0, Math.min(due.length, 1002)).map(String).sort());
    expect(nextDueAt).toBe(start + due.length);
  });

  it('gives its time, if it has one, in whole epoch milliseconds from both read and poll', async (store) => {
    const { now: first } = await store.read('a', { ids: [], keys: [] });
    const { now: second } = await store.poll({ known: new Map(), prefixes: [], dueBy: 0 });
    const isPlausible = (now: number): boolean => Number.isInteger(now) && Math.abs(now - Date.now()) < 3_600_000;
    const verdicts = [first, second].map((now) => (now === undefined ? 'none' : isPlausible(now)));
    expect(verdicts).toEqual(first === undefined ? ['none', 'none'] : [true, true]);
  });

  it('purges what ended before an instant, and says up to which revision there is a gap', async (store) => {
    await put(store, 'a', { rev: 2, rows: [row('1', { key: 'k', endedAt: start + 5 }), row('2')] });
    await put(store, 'a', { rev: 4, rows: [unlabelled('3', { endedAt: start })] });
    await put(store, 'a', { rev: 6, dueAt: start + 99, rows: [row('4', { endedAt: start + 10 })] });
    await put(store, 'b', { rows: [row('5', { scope: 'b' })] });
    expect(await store.purge(start + 5)).toBe(1);
    expect(await store.purge(start + 10)).toBe(1);
    const left = await read(store, 'a', { since: 0, ids: ['1', '3'], keys: ['k'] });
    expect({ ...left, rows: idsOf(left.rows) }).toEqual({
      rev: 6,
      time: start,
      purgedRev: 4,
      rows: ['2', '4'],
      named: [],
    });
    expect((await read(store, 'b')).purgedRev).toBe(0);
    expect(await store.get('1')).toBeUndefined();
    expect(idsOf(await store.list({ by: 'user', value: 'alice', limit: 9 }))).toEqual(['5', '4', '2']);
    expect((await poll(store, {})).nextDueAt).toBe(start + 99);
    await put(store, 'a', { rows: [row('6', { key: 'k' })] });
    expect(idsOf((await read(store, 'a', { keys: ['k'] })).named)).toEqual(['6']);
  });

  it('purges neither the children of a live row nor their claims, if it promises that', async (store, skip) => {
    if (!store.keepsChildren) skip();
    const child = (id: string, parent: string): Row => row(id, { key: id, parent, endedAt: start });
    const claims = ['claim/3', 'claim/4'].map((id) => unlabelled(id, { endedAt: start + 1 }));
    const parents = [row('1', { scope: 'b', key: '1' }), row('2', { scope: 'b', key: '2', endedAt: start + 9 })];
    await put(store, 'b', { rows: parents });
    await put(store, 'a', { rows: [child('3', '1'), child('4', '2'), child('5', 'gone'), ...claims] });
    expect(await store.purge(start + 2)).toBe(3);
    expect(idsOf((await read(store, 'a', { since: 0 })).rows)).toEqual(['3', 'claim/3']);
    await put(store, 'b', { rows: [row('1', { scope: 'b', key: '1', endedAt: start + 9 })] });
    await store.purge(start + 2);
    expect((await read(store, 'a', { since: 0 })).rows).toEqual([]);
  });

  it('purges a long history whole, and keeps the revision of a scope that it empties', async (store) => {
    const rows = Array.from({ length: 1234 }, (_, index) => row(`${index}`, { endedAt: start }));
    await put(store, 'a', { rev: 7, rows });
    const [first, second] = await Promise.all([store.purge(Number.MAX_VALUE), store.purge(start + 1)]);
    expect(first + second).toBe(1234);
    expect(await read(store, 'a', { since: 0 })).toMatchObject({ rev: 7, purgedRev: 7, rows: [] });
  });

  it('wakes a watcher, if at all, only for what can be read already, and not once it has stopped', async (store) => {
    const heard: Promise<{ scope: string; isReadable: boolean }>[] = [];
    const stop = store.watch((woken) => {
      if (!woken) return;
      const { scope, rev } = woken;
      heard.push(read(store, scope).then((found) => ({ scope, isReadable: found.rev >= rev })));
    });
    await put(store, 'a', {});
    await store.commit('a', change(0, { rev: 50 }));
    for (let commits = 0; commits < 5; commits++) await put(store, 'a', {});
    stop();
    for (let commits = 0; commits < 5; commits++) await put(store, 'b', {});
    expect(await Promise.all(heard)).toEqual(heard.map(() => ({ scope: 'a', isReadable: true })));
  });
}
