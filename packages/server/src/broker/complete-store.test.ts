import { expect, it } from 'vitest';
import { commitTo, ended, queue, taskOf } from '../../../../test/support/rows.ts';
import { memoryStore } from '../stores/memory.ts';
import { completeStore } from './complete-store.ts';

/** Has none of the optional members, and methods that need their `this`. */
class PlainStore {
  inner = memoryStore();
}
for (const name of ['read', 'commit', 'get', 'poll', 'purge']) {
  PlainStore.prototype[name] = function (...args) {
    return this.inner[name](...args);
  };
}

it('promises nothing that the store did not, and says what audit needs', async () => {
  const store = completeStore(new PlainStore());
  expect([store.guardsKeys, store.isExclusive, store.hasLog, store.keepsBlobs()]).toEqual([false, false, false, false]);
  await expect(store.check()).resolves.toBeUndefined();
  await expect(store.scan({})).rejects.toMatchObject({ code: 'invalid', message: expect.stringContaining('scan') });
});

it("finds a row's scope by the row", async () => {
  const store = completeStore(new PlainStore());
  await commitTo(store, taskOf('a'));
  expect([await store.scopeOf('a'), await store.scopeOf('none')]).toEqual([queue, undefined]);
});

it('purges nothing that ended after a task in progress was posted', async () => {
  const store = completeStore(new PlainStore());
  const running = taskOf('running', { status: 'running', attempt: 1, createdAt: 2_000 });
  await commitTo(store, taskOf('early', ended), running, taskOf('late', { ...ended, settledAt: 3_000 }));
  expect(await store.purge(9_000)).toBe(1);
  expect(await store.get('late')).toBeDefined();
});
