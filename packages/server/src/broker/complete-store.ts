import { AskUserError } from '@askuser/core';
import type { Store } from '../stores/store.ts';
import { Semaphore } from '../turns/semaphore.ts';
import { itemIn } from './rows/layout.ts';

type Flag = 'guardsKeys' | 'isExclusive' | 'keepsChildren';

/** A store with every member. Its `purge` keeps what an open task needs, whether or not the user's does. */
export interface CompleteStore extends Required<Omit<Store, Flag>> {
  readonly guardsKeys: boolean;
  readonly isExclusive: boolean;
  /** Whether `changes` tells of commits. If not, its log stays empty, and only `poll` shows what other servers did. */
  readonly hasLog: boolean;
}

/** A row that is loaded only to learn its scope can be a megabyte. */
const mostRowsLoadedAtOnce = 6;

/** Fills in what a user's store leaves out. Each call goes to it as a method, because it may be an instance of a class. */
export function completeStore(store: Store): CompleteStore {
  const loading = new Semaphore(mostRowsLoadedAtOnce);
  const unneededBefore = async (before: number): Promise<number> =>
    store.keepsChildren ? before : Math.min(before, await oldestStartedTaskAt(store));
  return {
    guardsKeys: Boolean(store.guardsKeys),
    isExclusive: Boolean(store.isExclusive),
    hasLog: Boolean(store.changes),

    open: () => store.open(),
    read: (scope, query) => store.read(scope, query),
    commit: (scope, commit) => store.commit(scope, commit),
    get: (id) => store.get(id),
    list: (query) => store.list(query),
    poll: (query) => store.poll(query),
    takeMessages: (query) => store.takeMessages(query),
    settleMessages: (outcomes) => store.settleMessages(outcomes),
    count: () => store.count(),
    watch: (wake, onError) => store.watch(wake, onError),
    close: () => store.close(),

    keepsBlobs: () => store.getBlob !== undefined && store.keepsBlobs?.() === true,
    getBlob: async (rowId, index) => store.getBlob?.(rowId, index),
    erases: () => store.erases?.() === true,
    findAbout: async (query) => store.findAbout?.(query) ?? [],
    scopes: async (prefix) => store.scopes?.(prefix) ?? [],
    purgeIn: async (scopes, before) => store.purgeIn?.(scopes, await unneededBefore(before)) ?? 0,
    scrub: async () => store.scrub?.(),
    check: async () => store.check?.(),
    changes: async (cursor) => store.changes?.(cursor) ?? { cursor: '', commits: [], hasGap: false },
    scopeOf: (id, lane) => store.scopeOf?.(id, lane) ?? loading.use(lane, 1, async () => (await store.get(id))?.scope),
    purge: async (before, orphans) => store.purge(await unneededBefore(before), orphans),

    async scan(query) {
      if (store.scan) return store.scan(query);
      throw new AskUserError('invalid', "Audit needs the store's scan method, which this server's store lacks.");
    },
  };
}

/**
 * When the oldest open task that has had an attempt was posted. Nothing later may be purged: a handler that runs again
 * must find the approvals and claims of its earlier attempts, or it would act twice.
 */
async function oldestStartedTaskAt(store: Store): Promise<number> {
  let oldest = Number.POSITIVE_INFINITY;
  const { active } = await store.poll({ known: new Map(), prefixes: ['t/'], dueBy: 0 });
  for (const scope of active) {
    for (const row of (await store.read(scope, { ids: [], keys: [] })).rows) {
      const task = itemIn(row);
      if (task?.kind === 'task' && task.attempt > 0) oldest = Math.min(oldest, task.createdAt);
    }
  }
  return oldest;
}
