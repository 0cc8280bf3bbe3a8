import { join } from 'node:path';
import type { Store } from '@askuser/server';
import { UsageError } from '../failure.ts';
import type { StorageFlags } from './command.ts';
import { fullPath, openDataFolder } from './data-folder.ts';

export interface Database {
  store: Store;
  /** Safe to print. */
  name: string;
}

export async function databaseOf({ db, dataDir }: StorageFlags): Promise<Database> {
  if (db !== undefined && /^postgres(ql)?:\/\//i.test(db)) {
    if (!URL.canParse(db.replace('@/', '@localhost/'))) {
      throw new UsageError('--db is not a valid URL. In a password, write / as %2F, # as %23 and ? as %3F.');
    }
    const { postgresStore } = await import('@askuser/server/postgres');
    // No part of the URL is shown: with a password that was not escaped, any part may hold some of it.
    return { store: postgresStore({ url: db }), name: 'PostgreSQL' };
  }
  // Otherwise another database's URL, or a mistyped one, would become the name of a file, password and all.
  // So would SQLite's `:memory:`.
  if (db !== undefined && /^\s*$|^:memory:$|^[\w+]{2,}:|\bpassword=/i.test(db)) {
    throw new UsageError('--db must be the path of a SQLite file, or a URL that starts with postgres://.');
  }
  const path = db === undefined ? join(openDataFolder(dataDir), 'askuser.db') : fullPath(db);
  const { sqliteStore } = await import('@askuser/server/sqlite');
  return { store: sqliteStore({ path }), name: path };
}
