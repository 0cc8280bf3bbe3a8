// Which database a port's server must keep to, until its owner approves another. It is noted beside the port's local token,
// and not in the data folder, so that --data-dir does not get around it.
import { existsSync, rmSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { portFilePath } from '@askuser/core/local';
import { databaseLocation, type StorageFlags } from '../data/database.ts';
import { readPrivateJson, writePrivateJson } from '../data/private-json.ts';
import { type Way, wayId } from './ways.ts';

export type Database = Pick<StorageFlags, 'db' | 'dbListen'> & { db: string };

export function guardPath(port: number): string {
  return join(dirname(portFilePath(port)), `database-${port}.json`);
}

/** Undefined if the port has none, or if it is the one that is wanted, or a file that has been deleted. */
export function otherGuardedDatabase(port: number, wanted: StorageFlags): Database | undefined {
  const guarded = readPrivateJson<Database>(guardPath(port), ({ db }) => typeof db === 'string', 'Delete it.');
  if (!guarded || isSameDatabase(guarded, wanted) || (isAbsolute(guarded.db) && !existsSync(guarded.db)))
    return undefined;
  return { db: guarded.db, dbListen: guarded.dbListen };
}

/** Undefined lifts the guard. */
export function guardDatabase(port: number, database: StorageFlags | undefined): void {
  if (database) writePrivateJson(guardPath(port), { db: databaseLocation(database), dbListen: database.dbListen });
  // `force` alone would fail for a home folder that cannot be entered.
  else if (existsSync(guardPath(port))) rmSync(guardPath(port), { force: true });
}

export function isSameDatabase(one: StorageFlags, other: StorageFlags): boolean {
  return withoutPassword(one) === withoutPassword(other);
}

export function databaseWay(wanted: StorageFlags): Way {
  const location = withoutPassword(wanted);
  // With a password that was not escaped, any part of a URL may hold some of it.
  const name = isAbsolute(location) ? location : 'in PostgreSQL';
  return {
    id: wayId('database', location),
    words: `Another database, ${name}, and whoever can answer there already`,
  };
}

/** A new password does not make it another database. */
function withoutPassword(database: StorageFlags): string {
  const location = databaseLocation(database);
  return isAbsolute(location) || !URL.canParse(location)
    ? location
    : Object.assign(new URL(location), { password: '' }).href;
}
