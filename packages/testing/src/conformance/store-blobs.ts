// Blobs, which attachments need. Each test is skipped for a store that keeps none.
import type { RowBlob, Store } from '@askuser/server';
import { expect } from 'vitest';
import { awkwardText, change, put, read, row, type StoreTest, start } from './store-fixtures.ts';

const blob = (rowId: string, index = 0, text = `${rowId} ${index}`): RowBlob => ({
  rowId,
  index,
  body: JSON.stringify({ text }),
});

function bodiesIn(store: Store, blobs: readonly RowBlob[]): Promise<(string | undefined)[]> {
  return Promise.all(blobs.map(({ rowId, index }) => store.getBlob?.(rowId, index)));
}

export function testBlobs(it: StoreTest): void {
  const itWithBlobs: StoreTest = (title, test) =>
    it(title, async (store, skip) => (store.keepsBlobs?.() ? test(store, skip) : skip()));

  itWithBlobs('gives each back exactly, by its row and index, and in no other way', async (store) => {
    const blobs = [blob('1', 0, awkwardText), blob('1', 1, `語"${'\0'.repeat(2 ** 20)}`), blob('2')];
    const rows = [row('1'), row('2'), row('3')];
    await put(store, 'a', { rows, blobs });
    const found = await bodiesIn(store, blobs);
    expect(blobs.map(({ body }, index) => found[index] === body)).toEqual([true, true, true]);
    expect(await bodiesIn(store, [blob('1', 2), blob('3'), blob('none')])).toEqual([undefined, undefined, undefined]);
    expect((await read(store, 'a', { since: 0 })).rows).toEqual(rows);
    expect(await store.get('1')).toEqual(rows[0]);
    expect(await store.list({ by: 'user', value: 'alice', limit: 9 })).toEqual(rows.toReversed());
  });

  itWithBlobs('writes none for a commit that conflicts, among others that do not', async (store) => {
    const scopes = ['a', 'b', 'c', 'd'];
    const commits = scopes.map((scope, index) =>
      store.commit(scope, change(index % 2, { rows: [row(scope, { scope })], blobs: [blob(scope)] })),
    );
    expect(await Promise.all(commits)).toEqual(['ok', 'conflict', 'ok', 'conflict']);
    const blobs = scopes.map((scope) => blob(scope));
    expect(await bodiesIn(store, blobs)).toEqual([blob('a').body, undefined, blob('c').body, undefined]);
  });

  itWithBlobs('keeps them while their row is replaced, and purges them with it', async (store) => {
    const blobs = [blob('old'), blob('old', 1), blob('recent'), blob('live')];
    await put(store, 'a', { rows: [row('old'), row('recent'), row('live')], blobs });
    await put(store, 'a', { rows: [row('old', { endedAt: start }), row('recent', { endedAt: start + 1 })] });
    expect(await bodiesIn(store, blobs)).toEqual(blobs.map(({ body }) => body));
    expect(await store.purge(start + 1)).toBe(1);
    expect(await bodiesIn(store, blobs)).toEqual([undefined, undefined, blob('recent').body, blob('live').body]);
  });
}
