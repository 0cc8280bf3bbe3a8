import { join } from 'node:path';
import type { Store } from '@askuser/server';
import { messageOf, UsageError } from '../failure.ts';
import { dataFolderPath, fullPath, openDataFolder } from './data-folder.ts';

/** What `serve` shares with the commands that start a server if need be. */
export interface StorageFlags {
  dataDir?: string;
  db?: string;
  dbListen?: string;
  webhook?: string[];
  retention?: number;
}

const postgresUrl = /^postgres(ql)?:\/\//i;

// Another database's URL, or a mistyped one, must not become the name of a file, password and all. Nor must `:memory:`.
const noPath = /^\s*$|^:memory:$|^[\w+]{2,}:|\bpassword=/i;

/** A file's full path, or else `--db` as it was given. */
export function databaseLocation({ db, dataDir }: StorageFlags): string {
  if (db === undefined) return join(dataFolderPath(dataDir), 'askuser.db');
  return noPath.test(db) ? db : fullPath(db);
}

/** The name is safe to print. */
export async function databaseOf({ db, dbListen, dataDir }: StorageFlags): Promise<{ store: Store; name: string }> {
  if (db !== undefined && postgresUrl.test(db)) {
    checkUrl('--db', db);
    const listenUrl = listenUrlOf(dbListen);
    const { postgresStore } = await import('@askuser/server/postgres');
    // No part of the URL is shown: with a password that was not escaped, any part may hold some of it.
    return { store: postgresStore({ url: db, listenUrl }), name: 'PostgreSQL' };
  }
  if (dbListen !== undefined) throw new UsageError('--db-listen needs a --db that starts with postgres://.');
  if (db !== undefined && noPath.test(db)) {
    throw new UsageError('--db must be the path of a SQLite file, or a URL that starts with postgres://.');
  }
  if (db === undefined) openDataFolder(dataDir);
  const path = databaseLocation({ db, dataDir });
  const { sqliteStore } = await import('@askuser/server/sqlite');
  return { store: sqliteStore({ path }), name: path };
}

export function whyNotOpened(error: unknown, name: string): string {
  const reason = messageOf(error);
  return `Cannot open the database${reason.includes(name) ? '' : ` (${name})`}: ${reason}`;
}

function listenUrlOf(flag: string | undefined): string | false | undefined {
  if (flag === undefined) return undefined;
  if (/^(off|false)$/i.test(flag)) return false;
  if (!postgresUrl.test(flag)) throw new UsageError('--db-listen must be off, or a URL that starts with postgres://.');
  checkUrl('--db-listen', flag);
  return flag;
}

function checkUrl(flag: string, url: string): void {
  if (URL.canParse(url.replace('@/', '@localhost/'))) return;
  throw new UsageError(`${flag} is not a valid URL. In a password, write / as %2F, # as %23 and ? as %3F.`);
}
