import { memoryStore } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { describeStore } from 'askuser/testing/conformance';
import { describeWithPostgres } from '../support/postgres.ts';
import { temporaryFile, usePostgres } from './support.ts';

describeStore('memory', () => memoryStore());

describeStore('SQLite', () => sqliteStore({ path: temporaryFile() }));

describeWithPostgres('with a database', () => {
  const postgres = usePostgres({ fsync: 'off' });
  describeStore('PostgreSQL', () => postgresStore({ url: postgres.url, schema: postgres.newSchema() }));
});
