import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { commitTo, ended, queue, rowOf, taskOf } from '../../../../../test/support/rows.ts';
import { sqliteStore } from '../../stores/sqlite/index.ts';
import { MIB } from '../../weight.ts';
import { ServerClock } from '../time/server-clock.ts';
import { readersOf } from './reader.ts';

/** On SQLite, which heeds `maxBytes`. `sizes` has the size of each reply. */
async function setUp(afterRead = async (_count) => {}) {
  const folder = mkdtempSync(join(tmpdir(), 'askuser-reader-'));
  const store = sqliteStore({ path: join(folder, 'askuser.db') });
  onTestFinished(() => store.close().then(() => rmSync(folder, { recursive: true })));
  await store.open();
  const sizes = [];
  async function read(scope, query) {
    const reply = await store.read(scope, query);
    const rows = new Set([...reply.rows, ...reply.named]);
    await afterRead(sizes.push(JSON.stringify([...rows]).length));
    return reply;
  }
  const readers = readersOf({ read }, new ServerClock(undefined, 1_000));
  const use = (work) => readers.use(queue, undefined, work);
  return { store, sizes, use, read: (since, needs = []) => use((reader) => reader.read(since, needs)) };
}

const idsOf = (rows) => rows.map(({ id }) => id);
const need = (...ids) => ({ ids, keys: [] });
const huge = (id, fields) => taskOf(id, { instruction: 'x'.repeat(900_000), ...fields });

it('gives what is open at first, oldest first, and then only what was committed since', async () => {
  const { store, sizes, read } = await setUp();
  await commitTo(store, taskOf('c'), taskOf('a'), taskOf('b', ended));
  expect((await read(undefined)).news).toMatchObject({ rev: 1, isFromStart: true, items: [{ id: 'a' }, { id: 'c' }] });
  await commitTo(store, taskOf('a', ended));
  expect((await read(1)).news).toMatchObject({ rev: 2, isFromStart: false, items: [{ id: 'a', isOpen: false }] });
  expect(sizes).toHaveLength(2);
});

it('brings the ended rows that commands name, by id or by key, in the same read', async () => {
  const { store, sizes, read } = await setUp();
  await commitTo(store, taskOf('a', ended), taskOf('b', ended), taskOf('c', ended));
  const { key } = rowOf(taskOf('b'));
  const { loaded } = await read(1, [need('a', 'none'), { ids: [], keys: [key] }]);
  expect(idsOf(loaded.rows).sort()).toEqual(['a', 'b']);
  expect(loaded.names).toEqual(new Set(['a', 'none', key]));
  expect(sizes).toHaveLength(1);
});

it.each([
  ['an ending was pruned before it was read', 1],
  ['the store has gone back to an earlier revision', 9],
])('starts over when %s', async (_title, since) => {
  const { store, read } = await setUp();
  await commitTo(store, taskOf('a'), taskOf('b'));
  await commitTo(store, taskOf('a', ended));
  await store.purge(2_000);
  expect((await read(since)).news).toMatchObject({ rev: 2, isFromStart: true, items: [{ id: 'b' }] });
});

it('reads a large scope in bounded pieces, as of one revision, and keeps only summaries', async () => {
  const { store, sizes, read } = await setUp(async (count) => {
    if (count === 2) await commitTo(store, huge('a', ended), taskOf('f'));
  });
  await commitTo(store, ...[...'abcde'].map((id) => huge(id)));
  const { news } = await read(undefined);
  expect(news.rev).toBe(2);
  expect(idsOf(news.items.filter(({ isOpen }) => isOpen)).sort()).toEqual([...'bcdef']);
  expect(idsOf(news.items.filter(({ item }) => item))).toEqual(['f']);
  expect(Math.max(...sizes)).toBeLessThan(2.1 * MIB);
});

it('loads large rows for the first commands only, but always all that the very first needs', async () => {
  const { store, use } = await setUp();
  await commitTo(store, ...[...'abcd'].map((id) => huge(id)));
  const namesFor = async (...needs) => [...(await use((reader) => reader.named(needs))).names];
  expect(await namesFor(need('a'), need('b'), need('c'), need('d'))).toEqual(['a', 'b']);
  expect(await namesFor(need('a', 'b', 'c'), need('d'))).toEqual(['a', 'b', 'c']);
});

it('makes a reader wait while others hold the memory, until one of them ends, even by failing', async () => {
  const { store, use } = await setUp();
  await commitTo(store, huge('a'), huge('b'));
  const holders = [];
  const hold = async (reader) => {
    await reader.named([need('a', 'b')]);
    await new Promise((resolve, reject) => holders.push({ resolve, reject }));
  };
  const all = Promise.allSettled(Array.from({ length: 5 }, () => use(hold)));
  await expect.poll(() => holders.length).toBeGreaterThanOrEqual(4);
  // SQLite answers in order, so a fifth reader that had been let in would have its rows by then.
  for (let turn = 0; turn < 5; turn++) await store.count();
  expect(holders).toHaveLength(4);
  holders[0].reject(new Error('A rule failed.'));
  await expect.poll(() => holders.length).toBe(5);
  for (const { resolve } of holders) resolve();
  await all;
});
