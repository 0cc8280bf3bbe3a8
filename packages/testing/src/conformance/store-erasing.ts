// What the option `about`, erasing and a tenant's prune need. Each test is skipped for a store that does not erase.
import type { Store } from '@askuser/server';
import { expect } from 'vitest';
import { change, idsOf, put, read, row, type StoreTest, start, unlabelled } from './store-fixtures.ts';

const about = (subject: string, ...ids: string[]) => ids.map((rowId) => ({ rowId, subject }));
const message = (id: string) => ({ id, topic: 'hooks', body: '{}' });
const ended = { endedAt: start };

async function idsAbout(store: Store, subject: string): Promise<string[]> {
  return idsOf((await store.findAbout?.({ subject, limit: 99 })) ?? []);
}

async function messageIds(store: Store): Promise<string[]> {
  const { messages } = await store.takeMessages({ topic: 'hooks', now: start, holdUntil: start, limit: 99 });
  return idsOf(messages).sort();
}

export function testErasing(it: StoreTest): void {
  const itErasing: StoreTest = (title, test) =>
    it(title, async (store, skip) => (store.erases?.() ? test(store, skip) : skip()));

  itErasing("finds a subject's rows in any scope, newest first, a page at a time", async (store) => {
    await put(store, 'a', {
      rows: [row('1'), row('3'), row('4')],
      subjects: [...about('zoe', '1', '3'), ...about('zo', '3', '4')],
    });
    await put(store, 'b', { rows: [row('2', { scope: 'b', ...ended })], subjects: about('zoe', '2') });
    expect(await store.findAbout?.({ subject: 'zoe', limit: 2 })).toEqual([
      { id: '3', scope: 'a' },
      { id: '2', scope: 'b' },
    ]);
    expect(await store.findAbout?.({ subject: 'zoe', before: '2', limit: 2 })).toEqual([{ id: '1', scope: 'a' }]);
    expect([await idsAbout(store, 'zo'), await idsAbout(store, 'z')]).toEqual([['4', '3'], []]);
  });

  itErasing('keeps a subject once while its row is replaced, and purges it with the row', async (store) => {
    await put(store, 'a', { rows: [row('1'), row('2')], subjects: about('zoe', '1', '2') });
    await put(store, 'a', { rows: [row('1', ended), row('2', { status: 'running' })], subjects: about('zoe', '1') });
    expect(await idsAbout(store, 'zoe')).toEqual(['2', '1']);
    await store.purge(start + 1);
    await put(store, 'a', { rows: [row('1')] });
    expect(await idsAbout(store, 'zoe')).toEqual(['2']);
  });

  itErasing('deletes a row with its blobs, subjects and messages, and nothing else', async (store) => {
    const blobs = store.keepsBlobs?.() ? ['1', '10'].map((rowId) => ({ rowId, index: 0, body: '"a"' })) : undefined;
    const messages = ['1/a', '1/b', '10/a', '1', '2/a'].map(message);
    const rows = [row('1', ended), row('10', ended), row('2', ended)];
    await put(store, 'a', { rows, blobs, messages, subjects: about('zoe', '1', '10', '2') });
    await put(store, 'a', { erasures: [{ rowId: '1' }, { rowId: '2', keepsRow: true }, { rowId: 'none' }] });
    await store.scrub?.();
    expect(await read(store, 'a', { since: 0 })).toMatchObject({ purgedRev: 0, rows: rows.slice(1) });
    expect(await idsAbout(store, 'zoe')).toEqual(['2', '10']);
    expect(await messageIds(store)).toEqual(['1', '10/a']);
    if (blobs) expect([await store.getBlob?.('1', 0), await store.getBlob?.('10', 0)]).toEqual([undefined, '"a"']);
  });

  itErasing('writes an erased row anew, with another key and other labels', async (store) => {
    await put(store, 'a', { rows: [row('1', { key: 'plain' })], messages: [message('1/old')] });
    const stub = row('1', { key: 'hashed', workflow: 'hashed', ...ended });
    const rewrite = { rows: [stub], subjects: about('zoe', '1'), messages: [message('1/new')] };
    await put(store, 'a', { erasures: [{ rowId: '1' }], ...rewrite });
    expect(await read(store, 'a', { keys: ['plain'] })).toMatchObject({ rows: [], named: [] });
    expect(await read(store, 'a', { since: 1, keys: ['hashed'] })).toMatchObject({ rows: [stub], named: [stub] });
    expect(await store.list({ by: 'user', value: 'alice', workflow: 'hashed', limit: 9 })).toEqual([stub]);
    expect([await idsAbout(store, 'zoe'), await messageIds(store)]).toEqual([['1'], ['1/new']]);
    expect(await store.purge(start + 1)).toBe(1);
  });

  itErasing('does none of it in a commit that conflicts, as one does whose free key is taken', async (store) => {
    for (const scope of ['a', 'b', 'c'])
      await put(store, scope, { rows: [row(scope, { scope, key: scope, ...ended })] });
    const commit = (scope: string, rev: number, freeKeys: string[]) => {
      const parts = { rows: [row(`${scope}2`, { scope })], subjects: about('zoe', `${scope}2`) };
      return store.commit(scope, change(rev, { ...parts, erasures: [{ rowId: scope }], freeKeys }));
    };
    const outcomes = await Promise.all([commit('a', 1, ['free', 'a']), commit('b', 1, ['a']), commit('c', 2, [])]);
    expect(outcomes).toEqual(['conflict', 'ok', 'conflict']);
    const found = await Promise.all(['a', 'b', 'c'].map(async (id) => (await store.get(id))?.id));
    expect([found, await idsAbout(store, 'zoe')]).toEqual([['a', undefined, 'c'], ['b2']]);
  });

  itErasing('names the scopes that start with a prefix', async (store) => {
    for (const scope of ['q/a/1', 'q/a/~', 'q/ab/1', 'q/A/1', 'q/_/1']) await put(store, scope, {});
    expect((await store.scopes?.('q/a/'))?.sort()).toEqual(['q/a/1', 'q/a/~']);
    expect(await store.scopes?.('q/_/')).toEqual(['q/_/1']);
  });

  itErasing('purges some scopes alone, as it would purge all', async (store) => {
    const old = Array.from({ length: 300 }, (_, index) => row(`old${index}`, { key: `${index}`, ...ended }));
    await put(store, 'a', { rows: [...old, row('recent', { endedAt: start + 1 }), row('task')] });
    await put(store, 'a', { rows: [unlabelled('claim/old0', ended)] });
    await put(store, 'b', { rows: [row('other', { scope: 'b', ...ended })] });
    await put(store, 'c', { rows: [row('child', { scope: 'c', parent: 'task', ...ended })] });
    const scopes = store.keepsChildren ? ['a', 'c', 'none'] : ['a', 'none'];
    expect(await store.purgeIn?.(scopes, start + 1)).toBe(301);
    const left = await Promise.all(['a', 'b', 'c'].map((scope) => read(store, scope, { since: 0 })));
    expect(left.map(({ rows }) => idsOf(rows))).toEqual([['recent', 'task'], ['other'], ['child']]);
    expect(left.map(({ purgedRev }) => purgedRev)).toEqual([2, 0, 0]);
  });
}
