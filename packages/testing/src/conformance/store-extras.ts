// What a store may leave out. Each test is skipped, or asks less, where the store does.
import type { CommitNote, Row, ScopeRead, Store } from '@askuser/server';
import { expect } from 'vitest';
import { change, idsOf, put, read, row, type StoreTest, start, unlabelled } from './store-fixtures.ts';

/** About 10,000 bytes, and far fewer characters. */
const large = (id: string, fields: Parameters<typeof row>[1] = {}): Row =>
  row(id, { ...fields, data: { text: '語'.repeat(3330) } });

const omittedIds = ({ omitted = [] }: ScopeRead): string[] => idsOf(omitted).sort();

export function testExtras(it: StoreTest): void {
  it('gives each of many calls at once its own result, whoever the callers are', async (store) => {
    const scopes = Array.from({ length: 600 }, (_, index) => `s${index}`);
    const callerOf = (index: number): string | undefined => (index % 4 === 0 ? undefined : `caller${index % 7}`);
    const isStale = (index: number): boolean => index % 3 === 0;
    const commits = scopes.map((scope, index) =>
      store.commit(scope, change(isStale(index) ? 5 : 0, { rows: [row(scope, { scope })], caller: callerOf(index) })),
    );
    expect(await Promise.all(commits)).toEqual(scopes.map((_, index) => (isStale(index) ? 'conflict' : 'ok')));
    const reads = await Promise.all(scopes.map((scope, index) => read(store, scope, { caller: callerOf(index) })));
    expect(reads.map(({ rows }) => idsOf(rows))).toEqual(scopes.map((id, index) => (isStale(index) ? [] : [id])));
  });

  it('takes a commit that has waited like any other', async (store) => {
    await put(store, 'a', { rev: 2 });
    expect(await store.commit('a', change(1, { rev: 9, rows: [row('1')], waitedMs: 12.5 }))).toBe('conflict');
    expect(await read(store, 'a')).toMatchObject({ rev: 2, rows: [] });
    expect(await store.commit('a', change(2, { waitedMs: 20 }))).toBe('ok');
    expect(await store.commit('a', change(3))).toBe('ok');
  });

  it('gives only named rows to a read since the highest revision that there can be', async (store) => {
    await put(store, 'a', { rows: [row('1'), row('2')] });
    const found = await read(store, 'a', { since: Number.MAX_SAFE_INTEGER, ids: ['2'] });
    expect(found).toMatchObject({ rev: 1, rows: [], named: [row('2')] });
  });

  it('names all that it leaves out of a read for its size, named rows last, and gives it when asked', async (store) => {
    const rows = [large('1'), large('2'), large('3'), large('4'), large('5', { key: 'k', endedAt: start })];
    await put(store, 'a', { rows });
    for (const since of [undefined, 0]) {
      const first = await store.read('a', { since, ids: ['4'], keys: ['k'], maxBytes: 35_000 });
      const { omitted = [] } = first;
      expect(new Set(idsOf(first.named))).toEqual(new Set(['4', '5']));
      expect(idsOf(first.rows)).toContain('4');
      const given = new Set(idsOf([...first.rows, ...first.named]));
      expect([...given, ...omittedIds(first)].sort()).toEqual(idsOf(rows));
      if (omitted.length > 0) expect(given.size).toBeLessThanOrEqual(3);

      const maxBytes = omitted.reduce((total, { bytes }) => total + bytes, 0);
      const rest = await store.read('a', { since: first.rev, ids: idsOf(omitted), keys: [], maxBytes });
      expect(omittedIds(rest)).toEqual([]);
      expect(new Set(rest.named)).toEqual(new Set(rows.filter(({ id }) => !given.has(id))));
    }
  });

  it('cuts a list short for its size only once it has reached that size', async (store) => {
    const rows = ['5', '4', '3', '2', '1'].map((id) => large(id, { endedAt: id === '4' ? start : null }));
    await put(store, 'a', { rows });
    for (const [maxBytes, fewest] of [
      [1, 1],
      [25_000, 3],
      [1e9, 4],
    ] as const) {
      const page = await store.list({ by: 'user', value: 'alice', limit: 4, maxBytes });
      expect(page).toEqual(rows.slice(0, Math.min(4, Math.max(fewest, page.length))));
    }
  });

  it('with scopeOf, gives the scope of any row', async (store, skip) => {
    if (!store.scopeOf) return skip();
    await put(store, 'a', { rows: [row('1'), unlabelled('2', { endedAt: start })] });
    await put(store, 'b', { rows: [row('3', { scope: 'b' })] });
    const scopes = await Promise.all(['3', 'none', '1', '2', '3'].map((id) => store.scopeOf?.(id, id)));
    expect(scopes).toEqual(['b', undefined, 'a', 'a', 'b']);
  });

  it("with guardsKeys, writes nothing when a key is another row's, live or ended", async (store, skip) => {
    if (!store.guardsKeys) return skip();
    await put(store, 'a', { rows: [row('1', { key: 'live' }), row('2', { key: 'ended', endedAt: start })] });
    const before = await read(store, 'a', { since: 0 });
    const messages = [{ id: 'm', topic: 't', body: '{}' }];
    for (const key of ['live', 'ended']) {
      const outcomes = await Promise.all([
        store.commit('a', change(1, { time: start + 1, rows: [row('3'), row('4', { key })], messages })),
        store.commit(key, change(0, { rows: [row(key, { scope: key, key })] })),
      ]);
      expect(outcomes).toEqual(['conflict', 'ok']);
    }
    expect(await read(store, 'a', { since: 0 })).toEqual(before);
    expect((await store.count()).messages).toBe(0);
    await store.purge(start + 1);
    await put(store, 'a', { rows: [row('1', { key: 'live', endedAt: start }), row('4', { key: 'ended' })] });
  });

  it('with changes, tells of each commit since a cursor, and of no conflict', async (store, skip) => {
    if (!store.changes) return skip();
    await put(store, 'a', { rev: 2 });
    const first = await store.changes(undefined);
    expect(first).toMatchObject({ commits: [], hasGap: false });
    const rows = [row('1'), row('2', { user: 'bob' }), row('3', { agent: 'planner', endedAt: start })];
    await put(store, 'a', { rev: 5, rows });
    await store.commit('a', change(2, { rev: 7 }));
    await put(store, 'b', { rows: [unlabelled('4', { scope: 'b' })] });
    const expected = [
      {
        scope: 'a',
        fromRev: 2,
        rev: 5,
        users: ['alice', 'bob'],
        agents: ['deployer', 'planner'],
        hasUnlabelled: false,
      },
      { scope: 'b', fromRev: 0, rev: 1, users: [], agents: [], hasUnlabelled: true },
    ];
    // Each server has a cursor of its own, so reading uses nothing up.
    for (let reader = 0; reader < 2; reader++) {
      const { commits, hasGap } = await store.changes(first.cursor);
      const sorted = commits.map((note) => ({ ...note, users: note.users.toSorted(), agents: note.agents.toSorted() }));
      expect(sorted).toEqual(expect.arrayContaining(expected));
      expect([hasGap, commits.some(({ rev }) => rev === 7)]).toEqual([false, false]);
    }
  });

  it('with changes, misses none of the commits that are made while it is read', async (store, skip) => {
    if (!store.changes) return skip();
    const seen = new Set<string>();
    const nameOf = ({ scope, rev }: CommitNote): string => `${scope} ${rev}`;
    let { cursor } = await store.changes(undefined);
    async function catchUp(from: Store): Promise<void> {
      const next = await from.changes?.(cursor);
      expect(next?.hasGap).toBe(false);
      for (const note of next?.commits ?? []) seen.add(nameOf(note));
      cursor = next?.cursor ?? cursor;
    }
    for (let rev = 0; rev < 20; rev++)
      await Promise.all([...[...'abcde'].map((scope) => store.commit(scope, change(rev))), catchUp(store)]);
    await catchUp(store);
    expect(seen.size).toBe(100);
  });

  it('with check, is content while it can write, and leaves no trace', async (store, skip) => {
    if (!store.check) return skip();
    await store.check();
    expect(await store.count()).toEqual({ live: {}, messages: 0 });
  });
}
