import { AskUserError } from '@askuser/core';
import pg from 'pg';
import { migrationsAfter } from '../sql/format.ts';
import type { Database, Query } from './database.ts';
import { migrations } from './migrations.ts';
import type { Settings } from './options.ts';

// A migration may have to build an index on a long history, or wait for another server that is doing so.
const migrationTimeoutMs: number = 30 * 60_000;

/** Brings the schema to this version's format, or says why it cannot be used. */
export async function prepareSchema(database: Database, { schema, migrate }: Settings): Promise<void> {
  const place = `The PostgreSQL schema ${pg.escapeIdentifier(schema)}`;
  const { format } = await inspect(database.query, schema);
  if (migrationsAfter(format, migrations, place).length === 0) return;
  if (!migrate) {
    const found = format === 0 ? 'has no askuser tables' : `has format ${format}`;
    const advice = 'Open the store once with migrate: true, as a role that may create tables.';
    throw new AskUserError(
      'internal',
      `${place} ${found}, and this askuser needs format ${migrations.length}. ${advice}`,
    );
  }
  await database.withConnection((query) => applyMigrations(query, schema, place), migrationTimeoutMs);
}

async function applyMigrations(query: Query, schema: string, place: string): Promise<void> {
  const quoted = pg.escapeIdentifier(schema);
  // Servers that start together take turns. At this level, each sees what the one before it has done.
  await query('begin isolation level read committed');
  await query('select pg_advisory_xact_lock(hashtextextended($1, 0))', [`askuser ${schema}`]);
  let { format, hasSchema } = await inspect(query, schema);
  // `if not exists` would need the right to create schemas even where this one is there.
  if (!hasSchema) await query(`create schema ${quoted}`);
  for (const migration of migrationsAfter(format, migrations, place)) {
    await query(migration(quoted));
    await query(`insert into ${quoted}.askuser_migrations (format) values ($1)`, [++format]);
  }
  await query('commit');
}

async function inspect(query: Query, schema: string): Promise<{ format: number; hasSchema: boolean }> {
  const [[encoding, foundSchema, foundTable] = []] = await query(
    `select current_setting('server_encoding'),
      (select nspname from pg_catalog.pg_namespace where nspname = $1),
      (select tablename from pg_catalog.pg_tables where schemaname = $1 and tablename = 'askuser_migrations')`,
    [schema],
  );
  // SQL_ASCII keeps bytes as they come. Any other would refuse some of what people type.
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII')
    throw new AskUserError('internal', `The PostgreSQL database has the encoding ${encoding}. askuser needs UTF8.`);
  const rows = foundTable
    ? await query(`select max(format) from ${pg.escapeIdentifier(schema)}.askuser_migrations`)
    : [];
  return { format: Number(rows[0]?.[0] ?? 0), hasSchema: foundSchema !== null };
}
