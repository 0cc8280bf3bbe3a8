import pg from 'pg';
import { Lifecycle } from '../sql/lifecycle.ts';
import type { Store } from '../store.ts';
import { createWatchers } from '../watchers.ts';
import { withPromises } from '../with-promises.ts';
import { ChangeTable } from './changes.ts';
import { Committer } from './committer.ts';
import { Database } from './database.ts';
import { Listener } from './listener.ts';
import { prepareSchema } from './migrate.ts';
import { channelOf, Notifier } from './notifier.ts';
import { type PostgresStoreOptions, resolveOptions } from './options.ts';
import { createQueries } from './queries.ts';
import { createReads } from './reads.ts';
import { Slots } from './slots.ts';

export type { PostgresPool, PostgresPoolClient, PostgresStoreOptions } from './options.ts';

/**
 * Keeps everything in PostgreSQL, for any number of servers, which go by the database's time.
 * Throws `invalid` for a bad option. Calls fail with `unavailable` while the database is down or does not answer, and
 * with `internal` when it refuses, as for a wrong password.
 *
 * @example
 * createAskUserServer({ store: postgresStore({ url: process.env.DATABASE_URL }) });
 */
export function postgresStore(options: PostgresStoreOptions): Store {
  const settings = resolveOptions(options);
  const schema = pg.escapeIdentifier(settings.schema);
  const channel = channelOf(settings.schema);
  const { watch, wake, report } = createWatchers();

  const lifecycle = new Lifecycle(async () => {
    const database = new Database(settings);
    try {
      await prepareSchema(database, settings);
    } catch (error) {
      await database.close();
      throw error;
    }
    const slots = new Slots(database.size, settings.timeoutMs);
    const reads = createReads(database.query, schema, slots);
    const committer = new Committer(database.query, schema, slots);
    const changeTable = new ChangeTable(database.query, schema, report);
    const notifier = new Notifier(database.query, channel, report);
    const listener = new Listener(database, channel, wake, report);
    async function close(): Promise<void> {
      listener.stop();
      await slots.idle();
      await notifier.sending;
      await database.close();
    }
    return { database, reads, committer, changeTable, notifier, close };
  });
  const queries = createQueries((text, values) => lifecycle.current.database.query(text, values), schema);

  return withPromises({
    ...queries,
    guardsKeys: true,
    keepsChildren: true,
    open: () => lifecycle.open(),
    read: async (scope, query) => lifecycle.current.reads.read(scope, query),
    scopeOf: async (id, caller) => lifecycle.current.reads.scopeOf(id, caller),
    changes: async (cursor) => lifecycle.current.changeTable.since(cursor),

    async commit(scope, commit) {
      const { committer, changeTable, notifier } = lifecycle.current;
      const outcome = await committer.commit(scope, commit);
      if (outcome === 'conflict') return outcome;
      notifier.announce(scope, commit.rev);
      changeTable.trimIfDue();
      return outcome;
    },

    watch,
    close: () => lifecycle.close(),
  });
}
