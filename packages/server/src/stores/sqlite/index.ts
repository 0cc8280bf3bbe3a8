import { resolve } from 'node:path';
import { AskUserError, checkOptions, invalidAt } from '@askuser/core';
import { DISCARDED_AT } from '@askuser/core/uploads';
import { ChangeLog } from '../change-log.ts';
import { Lifecycle } from '../sql/lifecycle.ts';
import { mostPurgedInStep, purgeInSteps } from '../sql/purge.ts';
import { toRow, toScannedRow, toValues } from '../sql/records.ts';
import type { Commit, Row, Store } from '../store.ts';
import { createWatchers } from '../watchers.ts';
import { withPromises } from '../with-promises.ts';
import { explain, mayBeFullDisk } from './errors.ts';
import type { ArgsOf, Reads, Writes } from './requests.ts';
import { Thread } from './thread.ts';
import { effortOfRow, Writer } from './writer.ts';
import type { StoredCommit } from './writes.ts';

/** The outbox and purges take their turns in one lane. */
const upkeep = 'upkeep';
const effortOfUpkeep: number = 32 * effortOfRow;

/** The options of `sqliteStore`. */
export interface SqliteStoreOptions {
  /** The database file, on a local disk. It and its folders are created if need be, for their owner only. */
  path: string;
}

/**
 * Keeps everything in one file, for one server. SQLite runs in a thread of its own, and a change is on the disk before anyone hears of it.
 * Throws `invalid` for a bad option. Opening fails with `unavailable` while another server has the file, and with
 * `internal` for a file that it cannot use.
 *
 * @example
 * createAskUserServer({ store: sqliteStore({ path: 'data/askuser.db' }) });
 */
export function sqliteStore(options: SqliteStoreOptions): Store {
  checkOptions(options, { path: 1 });
  const path = checkedPath(options?.path);
  const { watch, wake } = createWatchers();
  const fail = (error: unknown): never => {
    throw explain(error, path);
  };
  let changeLog = new ChangeLog();
  /** The file may have changed unseen: replaced while it was closed, or by the last commits of a thread that died. */
  const forgetChanges = (): void => {
    changeLog = new ChangeLog();
  };
  const lifecycle = new Lifecycle(async () => {
    const thread = await Thread.open(path, forgetChanges);
    const writer = new Writer(thread);
    forgetChanges();
    return { thread, writer, close: () => writer.finish().then(() => thread.close()) };
  });

  async function read<Name extends keyof Reads>(
    name: Name,
    ...args: ArgsOf<Reads[Name]>
  ): Promise<ReturnType<Reads[Name]>> {
    return lifecycle.current.thread.request(['read', name, ...args]).catch(fail) as Promise<ReturnType<Reads[Name]>>;
  }

  async function write<Name extends keyof Writes>(
    name: Name,
    ...args: ArgsOf<Writes[Name]>
  ): Promise<ReturnType<Writes[Name]>> {
    return lifecycle.current.writer.write(upkeep, [name, ...args], effortOfUpkeep) as Promise<ReturnType<Writes[Name]>>;
  }

  /** On a full disk, the log may have room only for a smaller step. */
  async function purgeStep(
    before: number,
    scopes?: readonly string[],
    limit: number = mostPurgedInStep,
  ): Promise<number | null> {
    try {
      return await write('purgeStep', before, limit, scopes);
    } catch (error) {
      if (limit === 1 || !mayBeFullDisk((error as Error).cause ?? error)) throw error;
      return purgeStep(before, scopes, Math.ceil(limit / 4));
    }
  }

  return withPromises({
    guardsKeys: true,
    keepsChildren: true,
    isExclusive: true,
    open: () => lifecycle.open().catch(fail),
    async read(scope, query) {
      const found = await read('read', scope, query);
      // A row that is in both lists is parsed, and held, once.
      const parsed = new Map([...new Set([...found.rows, ...found.named])].map((values) => [values, toRow(values)]));
      const rowOf = (values: unknown[]): Row => parsed.get(values) as Row;
      return { ...found, rows: found.rows.map(rowOf), named: found.named.map(rowOf) };
    },
    get: (id) => read('get', id).then((values) => values && toRow(values)),
    getBlob: (rowId, index) => read('getBlob', rowId, index),
    scopeOf: (id) => read('scopeOf', id),
    changes: async (cursor) => lifecycle.current && changeLog.since(cursor),
    list: async (query) => (await read('list', query)).map(toRow),
    scan: async (query) => (await read('scan', query)).map(toScannedRow),
    findAbout: (query) => read('findAbout', query),
    scopes: (prefix) => read('scopes', prefix),
    poll: (query) => read('poll', query),
    count: () => read('count'),

    async commit(scope, commit) {
      const stored = toStored(commit);
      const outcome = await lifecycle.current.writer.write(commit.caller, ['commit', scope, stored], effortOf(stored));
      if (outcome === 'conflict') return outcome;
      changeLog.add(scope, commit);
      wake({ scope, rev: commit.rev });
      return 'ok';
    },

    async takeMessages(query) {
      // An idle server asks every second, and should need no transaction to hear that nothing is due.
      return (await read('emptyTake', query)) ?? write('takeMessages', query);
    },

    settleMessages: (outcomes) => write('settleMessages', outcomes),

    async purge(before, orphans) {
      const deleted = await purgeInSteps(before, purgeStep);
      if (orphans) {
        await purgeInSteps(orphans.dueBefore, (dueBefore) =>
          write('purgeMessagesStep', { ...orphans, dueBefore }, mostPurgedInStep),
        );
      }
      // Anyone who can answer can abandon an upload, which must not have the whole file written anew. The next prune does that.
      if (before > DISCARDED_AT + 1) await lifecycle.current.thread.request(['scrub']);
      return deleted;
    },

    purgeIn: (scopes, before) => purgeInSteps(before, (instant) => purgeStep(instant, scopes)),

    async scrub() {
      if (await lifecycle.current.thread.request(['scrub'])) return;
      const message = `The disk has no room to write ${path} anew, so deleted text may be left in it. Make room, and try again.`;
      throw new AskUserError('unavailable', message);
    },

    async check() {
      await lifecycle.current.thread.request(['check']);
    },

    watch,
    close: () => lifecycle.close().catch(fail),
  });
}

function toStored(commit: Commit): StoredCommit {
  const { expectedRev, rev, time, dueAt, rows, messages, blobs, subjects, erasures, freeKeys } = commit;
  const stored: StoredCommit = {
    expectedRev,
    rev,
    time,
    dueAt,
    messages,
    blobs,
    rows: rows.map((row) => [toValues(row), row.sortId ?? null]),
  };
  return subjects || erasures || freeKeys ? { ...stored, subjects, erasures, freeKeys } : stored;
}

function effortOf({ rows, messages, blobs = [], erasures = [] }: StoredCommit): number {
  let effort = effortOfRow * (1 + erasures.length);
  for (const [values] of rows) effort += effortOfRow + values[9].length;
  for (const { body } of [...messages, ...blobs]) effort += effortOfRow + body.length;
  return effort;
}

function checkedPath(path: unknown): string {
  if (typeof path !== 'string' || path.trim() === '' || path.includes('\0'))
    throw invalidAt('path', 'must be the path of a file, such as "data/askuser.db".');
  if (path === ':memory:') throw invalidAt('path', 'must name a file. To keep nothing, use memoryStore().');
  return resolve(path);
}
