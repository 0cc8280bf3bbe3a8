import type { Store } from '@askuser/server';
import { describe, onTestFinished, test } from 'vitest';
import { testBlobs } from './store-blobs.ts';
import { testCommits } from './store-commits.ts';
import { testErasing } from './store-erasing.ts';
import { testExtras } from './store-extras.ts';
import type { StoreTest } from './store-fixtures.ts';
import { testLists } from './store-lists.ts';
import { testOutbox } from './store-outbox.ts';
import { testScans } from './store-scans.ts';
import { testThroughServer } from './store-server.ts';
import { testUpkeep } from './store-upkeep.ts';

/**
 * Declares the vitest tests that every store must pass. `createStore` is called in each test, and gives an empty
 * store; the suite opens and closes it. It does not check speed, or what a crash leaves.
 */
export function describeStore(name: string, createStore: () => Store | Promise<Store>): void {
  const it: StoreTest = (title, run) =>
    test(title, async ({ skip }) => {
      const store = await createStore();
      onTestFinished(() => store.close());
      await store.open();
      await run(store, skip);
    });
  describe(`${name} store`, () => {
    describe('reads and commits', () => testCommits(it));
    describe('lists', () => testLists(it));
    describe('upkeep', () => testUpkeep(it));
    describe('outbox', () => testOutbox(it));
    describe('optional parts', () => testExtras(it));
    describe('blobs', () => testBlobs(it));
    describe('scans', () => testScans(it));
    describe('erasing', () => testErasing(it));
    describe('through a server', () => testThroughServer(it));
  });
}
