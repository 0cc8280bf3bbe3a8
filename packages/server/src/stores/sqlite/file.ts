// Opening the file: creating it, making sure that it is ours alone, and bringing its format up to date.
import { accessSync, closeSync, constants, existsSync, mkdirSync, openSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { AskUserError } from '@askuser/core';
import { migrationsAfter } from '../sql/format.ts';
import { SqliteConnection } from './connection.ts';
import type { Driver } from './driver.ts';
import { causeOf, mayBeFullDisk } from './errors.ts';
import { applicationId, migrations } from './migrations.ts';
import { Reserve } from './reserve.ts';
import { marginBytes, Room } from './room.ts';
import { scrubIfDue } from './scrub.ts';

export interface OpenFile {
  readonly connection: SqliteConnection;
  readonly room: Room;
  close(): void;
}

// fullfsync matters only on macOS, whose plain fsync leaves the data in the drive's cache.
// libsql would otherwise hold the whole copy that `vacuum` makes in memory.
const settings = `
  pragma store.journal_mode = wal;
  pragma store.synchronous = full;
  pragma fullfsync = on;
  pragma store.secure_delete = on;
  pragma temp_store = file;
  pragma store.cache_size = -16000;
  pragma store.journal_size_limit = 67108864;`;

export function openFile(driver: Driver, path: string): OpenFile {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  createPrivately(path);
  const realPath = realpathSync(path);
  // SQLite would open the file for reading only, and fail at the first question.
  for (const needed of [realPath, dirname(realPath)]) accessSync(needed, constants.R_OK | constants.W_OK);

  const reserve = new Reserve(`${realPath}-reserve`);
  try {
    return openWith(reserve, driver, realPath, path);
  } catch (error) {
    if (!mayBeFullDisk(error)) throw error;
    // Even reading needs room, for the index of the write-ahead log.
    reserve.release();
    return openWith(reserve, driver, realPath, path);
  }
}

function openWith(reserve: Reserve, driver: Driver, realPath: string, path: string): OpenFile {
  const connection = new SqliteConnection(driver, realPath, 1000);
  let lock: SqliteConnection | undefined;
  function close(afterFile?: () => void): void {
    try {
      connection.close();
      afterFile?.();
    } finally {
      lock?.close();
    }
  }
  try {
    // Before the lock too, so that nothing is left beside a file that is not ours.
    missingMigrations(connection, path);
    lock = takeLock(driver, `${realPath}-lock`, path);
    const missing = missingMigrations(connection, path);
    connection.exec(settings);
    if (missing.length > 0) migrate(connection, missing);
    scrubUnlessRead(connection);
    holdMargin(reserve);
    // Closing deletes the log, and the next start will need some of its room.
    return { connection, room: new Room(connection, realPath, reserve), close: () => close(() => holdMargin(reserve)) };
  } catch (error) {
    close();
    throw error;
  }
}

/** A backup that is under way must not keep the server from starting. The next purge scrubs. */
function scrubUnlessRead(connection: SqliteConnection): void {
  try {
    scrubIfDue(connection);
  } catch (error) {
    if (causeOf(error) !== 'EBUSY') throw error;
  }
}

/** A disk with no room for it can still be read and pruned. */
function holdMargin(reserve: Reserve): void {
  try {
    reserve.hold(marginBytes);
  } catch {
    reserve.release();
  }
}

/** SQLite gives its `-wal` and `-shm` files the mode of the database. */
function createPrivately(path: string): void {
  // Never opens a file that exists: closing it would drop the locks that this process holds on it.
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
  const stats = statSync(path);
  if (stats.isDirectory()) throw new AskUserError('internal', `${path} is a directory. Give the path of a file.`);
  // SQLite takes a file of one byte for an empty one, and would overwrite it.
  if (!stats.isFile() || stats.size === 1) throw Object.assign(new Error('not a database'), { code: 'NOTADB' });
}

/** An empty database held in a transaction. The system frees it with the process, so it is never stale. */
function takeLock(driver: Driver, lockPath: string, path: string): SqliteConnection {
  createPrivately(lockPath);
  let lock: SqliteConnection | undefined;
  try {
    // With no patience at all, two servers that start together could each refuse the other.
    lock = new SqliteConnection(driver, lockPath, 250);
    lock.exec('pragma store.journal_mode = memory; begin exclusive');
    return lock;
  } catch (error) {
    lock?.close();
    if (causeOf(error) !== 'EBUSY') throw error;
    const advice =
      'Connect to that one, stop it, or give another path. Several servers can share only PostgreSQL. If this process loads a module twice, as Next.js does, keep the server on globalThis.';
    throw new AskUserError('unavailable', `${path} is in use by another askuser server. ${advice}`, { cause: error });
  }
}

function missingMigrations(connection: SqliteConnection, path: string): string[] {
  const read = (sql: string): number => Number(connection.statement(sql).get([])?.[0]);
  const [owner, format, objects] = connection.transaction('deferred', (): [number, number, number] => [
    read('pragma store.application_id'),
    read('pragma store.user_version'),
    read('select count(*) from store.sqlite_schema'),
  ]);
  if (owner === applicationId || (owner === 0 && format === 0 && objects === 0))
    return migrationsAfter(format, migrations, path);
  throw new AskUserError('internal', `${path} is another program's database. It was left as it is. Give another path.`);
}

function migrate(connection: SqliteConnection, missing: readonly string[]): void {
  connection.transaction('immediate', () => {
    for (const migration of missing) connection.exec(migration);
    connection.exec(`pragma store.application_id = ${applicationId}; pragma store.user_version = ${migrations.length}`);
  });
}
