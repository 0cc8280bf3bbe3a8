import { Session } from '../sql/session.ts';
import type { Store } from '../store.ts';
import { createWatchers } from '../watchers.ts';
import { Database } from './database.ts';
import { Listener } from './listener.ts';
import { prepareSchema } from './migrate.ts';
import { channelOf, Notifier } from './notifier.ts';
import { type PostgresStoreOptions, resolveOptions } from './options.ts';
import { createQueries } from './queries.ts';

export type { PostgresPool, PostgresPoolClient, PostgresStoreOptions } from './options.ts';

/**
 * Keeps everything in PostgreSQL, for any number of servers, which go by the database's time.
 * Throws `invalid` for a bad option. Calls fail with `unavailable` while the database is down or does not answer, and
 * with `internal` when it refuses, as for a wrong password.
 */
export function postgresStore(options: PostgresStoreOptions): Store {
  const settings = resolveOptions(options);
  const channel = channelOf(settings.schema);
  const { watch, wake } = createWatchers();

  const session = new Session(async () => {
    const database = new Database(settings);
    try {
      await prepareSchema(database, settings);
    } catch (error) {
      await database.close();
      throw error;
    }
    const notifier = new Notifier(database.query, channel);
    const listener = new Listener(database, channel, wake);
    async function close(): Promise<void> {
      listener.stop();
      await notifier.sending;
      await database.close();
    }
    return { database, notifier, close };
  });
  const queries = createQueries((text, values) => session.current.database.query(text, values), settings.schema);

  return {
    ...queries,
    open: () => session.open(),

    async commit(scope, commit) {
      const { notifier } = session.current;
      const outcome = await queries.commit(scope, commit);
      if (outcome === 'ok') notifier.announce(scope, commit.rev);
      return outcome;
    },

    watch,
    close: () => session.close(),
  };
}
