import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { SqliteConnection } from '../../packages/server/src/stores/sqlite/connection.ts';
import { driverFor, findLibsql } from '../../packages/server/src/stores/sqlite/driver.ts';
import { type Postgres, startPostgres } from '../support/postgres.ts';

export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'askuser-store-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function temporaryFile() {
  return join(temporaryFolder(), 'askuser.db');
}

/** One PostgreSQL for the enclosing suite. The object is filled in before the first test. */
export function usePostgres(settings = {}) {
  const postgres = {} as Postgres;
  beforeAll(async () => void Object.assign(postgres, await startPostgres(settings)));
  afterAll(() => postgres.stop?.());
  return postgres;
}

/** Closes it when the test ends. */
export function closedLater(closable) {
  onTestFinished(() => closable.close());
  return closable;
}

export async function opened(store) {
  await closedLater(store).open();
  return store;
}

/** Opens a file as any other program would, with no regard for the lock. Its schema is called `store`. */
export async function withSqlite(path, work) {
  const connection = new SqliteConnection(driverFor(await findLibsql()), path, 0);
  try {
    return await work(connection);
  } finally {
    connection.close();
  }
}

/** A connection of another program, in a transaction that lasts until it is ended, or the test is. */
export async function inTransaction(postgres, sql) {
  const client = new pg.Client(postgres.url).on('error', () => {});
  onTestFinished(() => client.end());
  await client.connect();
  await client.query(`begin; ${sql}`);
  return { end: () => client.query('commit') };
}

/** How many statements wait for a lock. */
export async function lockWaits(postgres) {
  return (await postgres.query("select from pg_stat_activity where wait_event_type = 'Lock'")).length;
}
