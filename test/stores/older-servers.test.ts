// A server that knows only format 2 ignores revocations and `show`. These are the checks and statements that it has.
import { copyFileSync, readFileSync } from 'node:fs';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { expect, it } from 'vitest';
import { migrationsAfter } from '../../packages/server/src/stores/sql/format.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { inTransaction, lockWaits, opened, temporaryFile, usePostgres, withSqlite } from './support.ts';

const sample = (name) => new URL(`./samples/${name}`, import.meta.url);
const openAsFormat2 = (format) => () => migrationsAfter(format, [1, 2], 'It');
const tooNew = /has format 3, from a newer askuser.*Upgrade askuser/;

it.each([1, 2])('brings format %i of SQLite to one that an older server does not open', async (format) => {
  const path = temporaryFile();
  copyFileSync(sample(`format-${format}.sqlite`), path);
  await (await opened(sqliteStore({ path }))).close();
  const [found] = await withSqlite(path, (database) => database.statement('pragma store.user_version').get([]));
  expect(openAsFormat2(found)).toThrow(tooNew);
});

describeWithPostgres('PostgreSQL', () => {
  const postgres = usePostgres({ fsync: 'off' });
  const refusal = { code: '57P03', message: expect.stringMatching(/format 3.*cannot write. Upgrade askuser/) };
  const values = ['old', 50, ['a'], [0], [1], [1], [null], [null], ['{}'], ...Array(15).fill([])];
  const commit = () =>
    postgres.query(`select askuser.askuser_commit_many(${values.map((_, at) => `$${at + 1}`)})`, values);

  async function restore(format) {
    await postgres.query('drop schema if exists askuser cascade');
    await postgres.query(readFileSync(sample(`format-${format}.postgres.sql`), 'utf8'));
  }

  it.each([1, 2])('brings format %i to one that an older server neither opens nor writes', async (format) => {
    await restore(format);
    await opened(postgresStore({ url: postgres.url }));
    const [{ max }] = await postgres.query('select max(format) from askuser.askuser_migrations');
    expect(openAsFormat2(max)).toThrow(tooNew);
    await expect(commit()).rejects.toMatchObject(refusal);
    const others = [
      'select askuser.askuser_purge_step(9000000000000, 250)',
      'select askuser.askuser_purge(9000000000000, 250)',
      "select askuser.askuser_commit('a', 0, 1, 1, null, '[]', '[]')",
      ...['due', 'ready'].map(
        (name) => `with ${name} as materialized (select 1) update askuser.askuser_outbox set attempts = attempts + 1`,
      ),
    ];
    for (const statement of others) await expect(postgres.query(statement)).rejects.toMatchObject(refusal);
  });

  it("refuses an older server's commit that was waiting for the migration", async () => {
    await restore(2);
    const blocker = await inTransaction(postgres, 'lock table askuser.askuser_outbox');
    const opening = opened(postgresStore({ url: postgres.url }));
    await expect.poll(() => lockWaits(postgres)).toBe(1);
    const waiting = commit().catch((error) => error);
    await expect.poll(() => lockWaits(postgres)).toBe(2);
    await blocker.end();
    await opening;
    expect(await waiting).toMatchObject(refusal);
    expect(await postgres.query("select from askuser.askuser_scopes where name = 'a'")).toEqual([]);
  });
});
