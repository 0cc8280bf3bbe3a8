// Scans, which audit needs. Each test is skipped for a store that has none.
import type { Row, ScanQuery, Store } from '@askuser/server';
import { expect } from 'vitest';
import { awkwardText, idsOf, put, row, type StoreTest, start } from './store-fixtures.ts';

const alice = 'q/acme/alice';
const question = (id: string, fields: Parameters<typeof row>[1] = {}): Row =>
  row(id, { scope: alice, key: id, ...fields });

type Scan = (query?: Partial<ScanQuery>) => Promise<Row[]>;

export function testScans(it: StoreTest): void {
  function itWithScan(title: string, test: (store: Store, scan: Scan) => Promise<void>): void {
    it(title, async (store, skip) => {
      if (!store.scan) return skip();
      const everything = { tenant: 'acme', from: '0', before: '~', limit: 5000, maxBytes: 2 ** 30 };
      return test(store, async (query) => (await store.scan?.({ ...everything, ...query })) ?? []);
    });
  }

  itWithScan("gives the rows with a key in one tenant's question scopes, and no others", async (store, scan) => {
    const wanted = [
      question('3', { data: { text: awkwardText } }),
      question('2', { scope: 'q/acme/bob/more', endedAt: start }),
      question('1'),
    ];
    const otherScopes = ['q/acme2/alice', 'q/acm/e', 'q/Acme/alice', 'q/other/acme', 't/acme/alice'];
    const others = [question('4', { key: null }), ...otherScopes.map((scope, n) => question(`5${n}`, { scope }))];
    for (const each of [...wanted, ...others]) await put(store, each.scope, { rows: [each] });
    expect(await scan()).toEqual(wanted);
    expect(idsOf(await scan({ tenant: 'acm' }))).toEqual(['51']);
    expect(await scan({ tenant: 'ac_e' })).toEqual([]);
  });

  itWithScan('goes down by bytes, from below one bound to the other', async (store, scan) => {
    await put(store, alice, { rows: ['a', 'B', '_', '9', 'b', '10', 'a-c', 'ab'].map((id) => question(id)) });
    expect(idsOf(await scan({ limit: 3 }))).toEqual(['b', 'ab', 'a-c']);
    expect(idsOf(await scan({ before: 'a-c', from: 'B' }))).toEqual(['a', '_', 'B']);
    expect(await scan({ before: 'B', from: 'a' })).toEqual([]);
  });

  itWithScan('gives at least one row, however few bytes are allowed', async (store, scan) => {
    await put(store, alice, { rows: [question('1'), question('2')] });
    expect((await scan({ maxBytes: 1 }))[0]).toEqual(question('2'));
  });

  itWithScan('places a row by its latest sortId, or by its id once it has none', async (store, scan) => {
    await put(store, alice, { rows: [question('3'), question('5'), { ...question('7'), sortId: '4' }] });
    expect(await scan({ before: '5' })).toEqual([{ ...question('7'), sortId: '4' }, question('3')]);
    await put(store, alice, {
      rows: [
        { ...question('5'), sortId: '1' },
        { ...question('7'), sortId: '2' },
      ],
    });
    expect(idsOf(await scan())).toEqual(['3', '7', '5']);
    const ended = question('5', { endedAt: start, status: 'answered', data: { changed: true } });
    await put(store, alice, { rows: [ended] });
    expect(await scan({ from: '3' })).toEqual([ended, question('3')]);
  });

  itWithScan('keeps many rows in order, as they come in any order and are purged', async (store, scan) => {
    const numbers = Array.from({ length: 1500 }, (_, n) => (n * 617) % 1500);
    const rows = numbers.map((n) => question(`${1000 + n}`, { endedAt: n < 700 || n % 3 === 0 ? start : null }));
    for (const first of [0, 500, 1000]) await put(store, alice, { rows: rows.slice(first, first + 500) });
    const descending = (some: readonly Row[]): string[] => idsOf(some).sort().reverse();
    expect(idsOf(await scan())).toEqual(descending(rows));
    await store.purge(start + 1);
    const kept = rows.filter(({ endedAt, id }) => endedAt === null && id < '2300');
    expect(idsOf(await scan({ before: '2300' }))).toEqual(descending(kept));
  });
}
