import { resolve } from 'node:path';
import { checkOptions, invalidAt } from '@askuser/core';
import { ChangeLog } from '../change-log.ts';
import { Lifecycle } from '../sql/lifecycle.ts';
import { mostPurgedInStep, purgeInSteps } from '../sql/purge.ts';
import type { Store } from '../store.ts';
import { createWatchers } from '../watchers.ts';
import { withBlobs } from '../with-blobs.ts';
import type { SqliteConnection } from './connection.ts';
import { loadDriver } from './driver.ts';
import { explain, mayBeFullDisk } from './errors.ts';
import { openFile } from './file.ts';
import * as reads from './reads.ts';
import { scrubIfDue } from './scrub.ts';
import { Writer } from './writer.ts';
import * as writes from './writes.ts';

/** The outbox and purges take their turns in one lane. */
const upkeep = 'upkeep';

export interface SqliteStoreOptions {
  /** The database file, on a local disk. It and its folders are created if need be, for their owner only. */
  path: string;
}

/**
 * Keeps everything in one file, for one server. A change is on the disk before anyone hears of it.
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
  const lifecycle = new Lifecycle(async () => {
    const { connection, room, close } = openFile(await loadDriver(), path);
    const writer = new Writer(connection, room);
    return {
      connection,
      room,
      writer,
      // A new one each time, since the file may have been replaced while it was closed.
      changeLog: new ChangeLog(),
      close() {
        writer.finish();
        close();
      },
    };
  });

  async function read<Result>(work: (connection: SqliteConnection) => Result): Promise<Result> {
    try {
      return work(lifecycle.current.connection);
    } catch (error) {
      return fail(error);
    }
  }

  async function write<Result>(work: (connection: SqliteConnection) => Result): Promise<Result> {
    const { connection, writer } = lifecycle.current;
    return writer.write(upkeep, () => work(connection)).catch(fail);
  }

  /** On a full disk, the log may have room only for a smaller step. */
  async function purgeStep(before: number, limit: number = mostPurgedInStep): Promise<number | null> {
    try {
      return await write((connection) => writes.purgeStep(connection, before, limit));
    } catch (error) {
      if (limit === 1 || !mayBeFullDisk((error as Error).cause ?? error)) throw error;
      return purgeStep(before, Math.ceil(limit / 4));
    }
  }

  return withBlobs({
    guardsKeys: true,
    keepsChildren: true,
    isExclusive: true,
    open: () => lifecycle.open().catch(fail),
    read: (scope, query) => read((connection) => reads.read(connection, scope, query)),
    get: (id) => read((connection) => reads.get(connection, id)),
    getBlob: (rowId, index) => read((connection) => reads.getBlob(connection, rowId, index)),
    scopeOf: (id) => read((connection) => reads.scopeOf(connection, id)),
    changes: async (cursor) => lifecycle.current.changeLog.since(cursor),
    list: (query) => read((connection) => reads.list(connection, query)),
    scan: (query) => read((connection) => reads.scan(connection, query)),
    poll: (query) => read((connection) => reads.poll(connection, query)),
    count: () => read(reads.count),

    async commit(scope, commit) {
      const { connection, writer, changeLog } = lifecycle.current;
      const outcome = await writer.write(commit.caller, () => writes.commit(connection, scope, commit)).catch(fail);
      if (outcome === 'conflict') return outcome;
      changeLog.add(scope, commit);
      wake({ scope, rev: commit.rev });
      return outcome;
    },

    async takeMessages(query) {
      // An idle server asks every second, and should need no transaction to hear that nothing is due.
      const empty = await read((connection) => reads.emptyTake(connection, query));
      return empty ?? write((connection) => writes.takeMessages(connection, query));
    },

    settleMessages: (outcomes) => write((connection) => writes.settleMessages(connection, outcomes)),

    async purge(before, orphans) {
      const deleted = await purgeInSteps(before, purgeStep);
      if (orphans) {
        await purgeInSteps(orphans.dueBefore, (dueBefore) =>
          write((connection) => writes.purgeMessagesStep(connection, { ...orphans, dueBefore }, mostPurgedInStep)),
        );
      }
      // It needs no turn of the writer's, whose transactions never outlast a synchronous call.
      await read((connection) => {
        try {
          scrubIfDue(connection);
        } finally {
          lifecycle.current.room.measure();
        }
      });
      return deleted;
    },

    async check() {
      const { room } = lifecycle.current;
      if (room.isInDoubt) await write(() => room.probe());
    },

    watch,
    close: () => lifecycle.close().catch(fail),
  });
}

function checkedPath(path: unknown): string {
  if (typeof path !== 'string' || path.trim() === '' || path.includes('\0'))
    throw invalidAt('path', 'must be the path of a file, such as "data/askuser.db".');
  if (path === ':memory:') throw invalidAt('path', 'must name a file. To keep nothing, use memoryStore().');
  return resolve(path);
}
