import { expect } from 'vitest';
import { awkwardText, change, idsOf, put, read, row, type StoreTest, start, unlabelled } from './store-fixtures.ts';

export function testCommits(it: StoreTest): void {
  it('gives revision 0 and no rows for a scope that was never committed', async (store) => {
    const empty = { rev: 0, time: 0, purgedRev: 0, rows: [], named: [] };
    expect(await read(store, 'a')).toEqual(empty);
    expect(await read(store, 'a', { since: 0, ids: ['1'], keys: ['k'] })).toEqual(empty);
    expect(await store.get('1')).toBeUndefined();
  });

  it('gives back the revision, the time and the live rows that were committed', async (store) => {
    const live = [row('1', { key: 'k', parent: 'p' }), unlabelled('2')];
    const ended = row('3', { endedAt: start });
    expect(await store.commit('a', change(0, { rev: 2 ** 40, rows: [...live, ended] }))).toBe('ok');
    expect(await read(store, 'a')).toEqual({ rev: 2 ** 40, time: start, purgedRev: 0, rows: live, named: [] });
    expect(await store.get('3')).toEqual(ended);
  });

  it('gives the rows committed after a revision, live or not, each as it is now', async (store) => {
    await put(store, 'a', { rev: 3, rows: [row('1'), row('2'), row('3')] });
    await put(store, 'a', { rev: 5, rows: [row('2', { data: { step: 1 } })] });
    const last = [row('2', { endedAt: start, status: 'answered', data: { step: 2 } }), row('4')];
    await put(store, 'a', { rev: 9, rows: last });
    await put(store, 'b', { rev: 20, rows: [row('5', { scope: 'b' })] });
    expect(idsOf((await read(store, 'a', { since: 0 })).rows)).toEqual(['1', '2', '3', '4']);
    expect((await read(store, 'a', { since: 3 })).rows).toEqual(last);
    expect((await read(store, 'a', { since: 9 })).rows).toEqual([]);
    expect(await read(store, 'a', { since: 99 })).toMatchObject({ rev: 9, rows: [] });
  });

  it('finds rows by id and by key, live or not, in their own scope only', async (store) => {
    const mine = [row('1', { key: 'k1', endedAt: start }), row('2', { key: 'k2' }), row('3', { endedAt: start })];
    await put(store, 'a', { rows: [...mine, row('4', { key: 'k4' })] });
    await put(store, 'b', { rows: [row('5', { scope: 'b', key: 'k1' }), row('6', { scope: 'b', key: 'k6' })] });
    const query = { ids: ['3', '3', '2', '5', 'none'], keys: ['k1', 'k2', 'k6', 'K4', 'none'] };
    expect((await read(store, 'a', query)).named).toEqual(mine);
    expect((await read(store, 'a', { ...query, since: 1 })).named).toEqual(mine);
  });

  it('brings a row without labels back to life', async (store) => {
    await put(store, 'a', { rows: [unlabelled('1', { endedAt: start })] });
    await put(store, 'a', { rows: [unlabelled('1', { data: { again: true } })] });
    expect(await store.purge(start + 1)).toBe(0);
    expect((await read(store, 'a')).rows).toEqual([unlabelled('1', { data: { again: true } })]);
  });

  for (const expectedRev of [0, 1, 3]) {
    it(`writes nothing when a scope at revision 2 is expected at ${expectedRev}`, async (store) => {
      await put(store, 'a', { rev: 2, rows: [row('1')] });
      const before = await read(store, 'a');
      const rows = [row('1', { endedAt: start }), row('2')];
      const messages = [{ id: 'm', topic: 't', body: '{}' }];
      const late = change(expectedRev, { rev: 9, time: start + 1, dueAt: start, rows, messages });
      expect(await store.commit('a', late)).toBe('conflict');
      expect(await read(store, 'a')).toEqual(before);
      expect(await store.count()).toEqual({ live: { pending: 1 }, messages: 0 });
      expect((await store.poll({ known: new Map(), prefixes: [], dueBy: start })).due).toEqual([]);
    });
  }

  it('does not create a scope that is expected to exist', async (store) => {
    expect(await store.commit('a', change(4, { rows: [row('1')] }))).toBe('conflict');
    expect(await read(store, 'a')).toMatchObject({ rev: 0, rows: [] });
  });

  it('takes exactly one of the commits that race for a revision', async (store) => {
    const winners: string[] = [];
    for (const rev of [0, 1, 2]) {
      const rows = Array.from({ length: 8 }, (_, racer) => row(`${rev}-${racer}`));
      const outcomes = await Promise.all(rows.map((one) => store.commit('a', change(rev, { rows: [one] }))));
      winners.push(...idsOf(rows.filter((_, index) => outcomes[index] === 'ok')));
      expect(winners).toHaveLength(rev + 1);
    }
    expect(idsOf((await read(store, 'a')).rows)).toEqual(winners);
  });

  it('never shows a reader a part of a commit', async (store) => {
    for (let rev = 1; rev <= 25; rev++) {
      const rows = ['1', '2', '3'].map((id) => row(id, { key: id, data: { rev } }));
      const look = (): ReturnType<typeof read> => read(store, 'a', { ids: ['1'], keys: ['2'] });
      const [first, , second] = await Promise.all([look(), store.commit('a', change(rev - 1, { rev, rows })), look()]);
      const afterwards = await look();
      expect(afterwards.rev).toBe(rev);
      for (const seen of [first, second, afterwards]) {
        const revs = [...seen.rows, ...seen.named].map(({ data }) => data);
        expect(revs).toEqual(Array(seen.rev === 0 ? 0 : 5).fill({ rev: seen.rev }));
      }
    }
  });

  it('keeps any JSON exactly', async (store) => {
    const data = {
      ...JSON.parse('{"__proto__":{"a":1},"constructor":null}'),
      z: [awkwardText, 'half \ud83d', '', 1e21, 0.1, -(2 ** 53), true, {}, []],
      [awkwardText]: '😀'.repeat(200_000),
    };
    await put(store, 'a', { rows: [row('1', { data })] });
    const found = [
      await store.get('1'),
      ...(await read(store, 'a')).rows,
      ...(await store.list({ by: 'user', value: 'alice', limit: 1 })),
    ];
    expect(found.map((one) => JSON.stringify(one?.data) === JSON.stringify(data))).toEqual([true, true, true]);
  });

  const printable = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
  const names = {
    '600 printable characters': printable.repeat(7).slice(0, 600),
    'a word that means something to SQL': 'NULL',
    'a word that means something to JavaScript': '__proto__',
    'a number': '007',
  };
  for (const [kind, name] of Object.entries(names)) {
    it(`takes ${kind} as any name`, async (store) => {
      const only = row(name, { scope: name, key: name, user: name, agent: name, parent: name, workflow: name });
      await put(store, name, { dueAt: start, rows: [only], messages: [{ id: name, topic: name, body: '1' }] });
      expect(await read(store, name, { ids: [name] })).toMatchObject({ rows: [only], named: [only] });
      expect((await read(store, name, { keys: [name] })).named).toEqual([only]);
      expect(await store.list({ by: 'user', value: name, workflow: name, limit: 5 })).toEqual([only]);
      const polled = await store.poll({ known: new Map([[name, 0]]), prefixes: [name], dueBy: start });
      expect(polled).toMatchObject({ changed: [name], active: [name], due: [name] });
      const { messages } = await store.takeMessages({ topic: name, now: start, holdUntil: start, limit: 1 });
      expect(idsOf(messages)).toEqual([name]);
      await store.settleMessages([{ id: name, retryAt: null }]);
      expect((await store.count()).messages).toBe(0);
    });
  }

  it('takes thousands of rows in a commit, and a thousand ids and keys in a read', async (store) => {
    const rows = Array.from({ length: 4000 }, (_, index) => row(`${index}`, { key: `k${index}` }));
    await put(store, 'a', { rows });
    const ids = idsOf(rows.slice(0, 1000));
    const found = await read(store, 'a', { ids, keys: rows.slice(-1000).map(({ id }) => `k${id}`) });
    expect([found.rows.length, found.named.length]).toEqual([4000, 2000]);
  });

  it('keeps what it has when it is opened twice, closed twice and opened again', async (store) => {
    await put(store, 'a', { rows: [row('1')], messages: [{ id: 'm', topic: 't', body: '{}' }] });
    await store.open();
    await store.close();
    await store.close();
    await store.open();
    expect(await read(store, 'a')).toMatchObject({ rev: 1, rows: [row('1')] });
    expect((await store.count()).messages).toBe(1);
  });
}
