import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { postgresStore } from 'askuser/server/postgres';
import pg from 'pg';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Database } from '../../packages/server/src/stores/postgres/database.ts';
import { change, put, read, row, start } from '../../packages/testing/src/conformance/store-fixtures.ts';
import { failureOf } from '../support/app.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { startProxy } from './proxy.ts';
import { closedLater, opened, usePostgres } from './support.ts';

const refusal = (text) => ({ code: 'internal', message: expect.stringContaining(text) });
const everythingIn = (error) => inspect(error, { depth: 20, showHidden: true });

describe('options', () => {
  const url = 'postgres://127.0.0.1/app';
  it.each([
    [undefined, 'url'],
    [{ url: '' }, 'url'],
    [{ url: 'mysql://127.0.0.1/app' }, 'url'],
    [{ url, pool: new pg.Pool() }, 'url'],
    [{ pool: {} }, 'pool'],
    [{ pool: new pg.Client() }, 'pool'],
    [{ url, listenUrl: true }, 'listenUrl'],
    [{ url, listenUrl: 'localhost' }, 'listenUrl'],
    [{ url, schema: '' }, 'schema'],
    [{ url, schema: 'é'.repeat(32) }, 'schema'],
    [{ url, schema: 'a\0' }, 'schema'],
    [{ url, migrate: 'false' }, 'migrate'],
    [{ url, timeoutMs: 0 }, 'timeoutMs'],
  ])('refuses bad ones at once (%#)', (options, field) => {
    const error = { code: 'invalid', issues: [expect.objectContaining({ field })] };
    expect(() => postgresStore(options)).toThrow(expect.objectContaining(error));
  });

  it.each(['a/s3cret', '12/s3cret', '12#s3cret', '12?s3cret'])('does not repeat the password %s', async (password) => {
    const error = await failureOf((async () => postgresStore({ url: `postgres://app:${password}@127.0.0.1/app` }))());
    expect(error.code).toBe('invalid');
    expect(everythingIn(error)).not.toContain('s3cret');
  });

  it.each([
    'postgresql://app:p@ss@127.0.0.1:5432/app?sslmode=disable',
    'postgres://127.0.0.1:5432/app?user=app@corp',
    'postgres://app@/app?host=/run/postgresql',
    'postgres://[::1]/app\n',
  ])('takes %j', (url) => {
    expect(() => postgresStore({ url })).not.toThrow();
  });
});

describeWithPostgres('postgresStore', () => {
  const postgres = usePostgres({ fsync: 'off' });
  const newStore = (options = {}) => postgresStore({ url: postgres.url, schema: postgres.newSchema(), ...options });
  const tablesIn = async (schema) =>
    (await postgres.query('select from pg_tables where schemaname = $1', [schema])).length;
  const connections = async () =>
    (await postgres.query("select from pg_stat_activity where application_name = 'askuser'")).length;

  function newPool(options = {}) {
    const pool = new pg.Pool({ connectionString: postgres.url, ...options });
    onTestFinished(() => pool.end());
    return pool;
  }

  describe('schemas and formats', () => {
    it('migrates once when eight servers start together', async () => {
      const schema = postgres.newSchema();
      const url = `${postgres.url}?options=-c%20default_transaction_isolation%3Dserializable`;
      const stores = await Promise.all(Array.from({ length: 8 }, () => opened(newStore({ url, schema }))));
      expect(await postgres.query(`select format from ${schema}.askuser_migrations`)).toEqual([
        { format: 1 },
        { format: 2 },
        { format: 3 },
      ]);
      for (const rev of [0, 1, 2]) {
        const outcomes = await Promise.all(stores.map((store) => store.commit('a', change(rev))));
        expect(outcomes.sort()).toEqual([...Array(7).fill('conflict'), 'ok']);
      }
    });

    it.each(['My App', 'a"; drop schema public; --', "it's $$ $1 \\ %I", '$user', 'select', `${'é'.repeat(31)}x`])(
      'keeps %j a name',
      async (schema) => {
        const store = await opened(newStore({ schema }));
        await put(store, 'a', { rows: [row('1', { endedAt: start })] });
        expect(await store.list({ by: 'user', value: 'alice', limit: 1 })).toHaveLength(1);
        expect(await store.purge(start + 1)).toBe(1);
        expect(await tablesIn(schema)).toBe(8);
      },
    );

    it("shares a schema with an app's own tables", async () => {
      await postgres.query('create table public.migrations (format int); create table public.records (id int)');
      await put(await opened(newStore({ schema: 'public' })), 'a', {});
      expect(await tablesIn('public')).toBe(10);
    });

    it('refuses a newer format untouched', async () => {
      const schema = postgres.newSchema();
      await postgres.query(`create schema ${schema}; create table ${schema}.askuser_migrations as select 99 as format`);
      for (const migrate of [true, false])
        await expect(newStore({ schema, migrate }).open()).rejects.toMatchObject(
          refusal('has format 99, from a newer'),
        );
      expect(await tablesIn(schema)).toBe(1);
    });

    it('with migrate: false creates nothing, and needs only the rights that the docs name', async () => {
      const schema = postgres.newSchema();
      await postgres.query('create role limited login');
      const store = closedLater(
        newStore({ url: postgres.url.replace('askuser@', 'limited@'), schema, migrate: false }),
      );
      await expect(store.open()).rejects.toMatchObject(refusal('has no askuser tables'));
      expect(await tablesIn(schema)).toBe(0);

      await opened(newStore({ schema }));
      await postgres.query(`grant usage on schema ${schema} to limited;
        grant select, insert, update, delete on all tables in schema ${schema} to limited`);
      await store.open();
      await put(store, 'a', { rows: [row('1', { endedAt: 1 })], messages: [{ id: 'm', topic: 't', body: '1' }] });
      expect(await store.purge(2)).toBe(1);
      expect(await store.changes((await store.changes(undefined)).cursor)).toMatchObject({ hasGap: false });
      await store.close();
      expect(await postgres.query(`select from ${schema}.askuser_trims where marked is not null`)).toHaveLength(1);
    });

    it('migrates in a schema that it owns, with no right to create one', async () => {
      await postgres.query('create role tenant login; create schema given authorization tenant');
      const url = postgres.url.replace('askuser@', 'tenant@');
      await expect(newStore({ url }).open()).rejects.toMatchObject(refusal('permission denied'));
      await opened(newStore({ url, schema: 'given' }));
      expect(await tablesIn('given')).toBe(8);
    });

    it('refuses a database that could not hold every text', async () => {
      await postgres.query("create database western encoding 'LATIN1' template template0");
      const store = newStore({ url: postgres.url.replace(/postgres$/, 'western') });
      await expect(store.open()).rejects.toMatchObject(refusal('has the encoding LATIN1'));
    });
  });

  describe("an app's pool", () => {
    it('may have one connection, gets it back as it was, and is never ended', async () => {
      const pool = newPool({ max: 1 });
      const store = await opened(newStore({ url: undefined, pool }));
      await put(store, 'a', {});
      await store.close();
      expect((await pool.query('show enable_seqscan')).rows).toEqual([{ enable_seqscan: 'on' }]);
      expect([pool.idleCount, pool.listenerCount('error')]).toEqual([1, 0]);
    });

    it('may parse types in any way', async () => {
      const spy = vi.spyOn(pg.types, 'getTypeParser').mockReturnValue(() => 'mangled');
      onTestFinished(() => spy.mockRestore());
      const pool = newPool();
      expect((await pool.query('select 1 as one')).rows).toEqual([{ one: 'mangled' }]);
      const store = await opened(newStore({ url: undefined, pool }));
      await put(store, 'a', { rows: [row('1', { endedAt: start })] });
      expect(await read(store, 'a', { since: 0 })).toMatchObject({ rev: 1, rows: [row('1', { endedAt: start })] });
    });

    it("makes one query for a read, and one for a turn's commits with the upkeep after it", async () => {
      const pool = newPool({ max: 1 });
      const store = await opened(newStore({ url: undefined, pool }));
      const client = await pool.connect();
      const query = vi.spyOn(client, 'query');
      client.release();
      await store.read('a', { ids: ['1'], keys: ['k'] });
      const messages = (id) => [{ id, topic: 't', body: '1' }];
      await Promise.all(
        [...'abcde'].map((id) => store.commit(id, change(0, { rows: [row(id)], messages: messages(id) }))),
      );
      await store.close();
      const called = query.mock.calls.map(([{ text }]) => /askuser_(\w+)|pg_(notify)/.exec(text).slice(1).join(''));
      expect(called).toEqual(['read_many', 'commit_batch', 'trim_changes', 'notify']);
    });

    it('commits synchronously though the pool is set not to', async () => {
      const pool = newPool({ max: 1, options: '-c synchronous_commit=off' });
      const store = await opened(newStore({ url: undefined, pool }));
      const setting = async () => (await pool.query('show synchronous_commit')).rows[0].synchronous_commit;
      // Holds the commit's transaction open, to see what it ends with.
      await pool.query('begin');
      await store.commit('a', change(0));
      expect(await setting()).toBe('on');
      await pool.query('commit');
      expect(await setting()).toBe('off');
    });
  });

  describe('failures', () => {
    it('names a wrong password or database, and never shows the password', async () => {
      const rules = join(postgres.folder, 'pg_hba.conf');
      writeFileSync(rules, `host all guarded 127.0.0.1/32 scram-sha-256\n${readFileSync(rules)}`);
      await postgres.query("create role guarded login superuser password 'right s3cret'");
      await postgres.restart();
      const urlWith = (password) => postgres.url.replace('askuser@', `guarded:${password}@`);
      const wrong = await failureOf(newStore({ url: urlWith('s3cret') }).open());
      const missing = await failureOf(newStore({ url: `${urlWith('right%20s3cret')}_typo` }).open());
      expect([wrong, missing]).toMatchObject([refusal('password authentication failed'), refusal('postgres_typo')]);
      expect(everythingIn([wrong, missing])).not.toContain('s3cret');

      // The connection that listens needs the password too, which a pool keeps out of sight.
      const login = { host: '127.0.0.1', port: postgres.port, database: 'postgres', user: 'guarded' };
      const pool = newPool({ ...login, connectionString: undefined, password: 'right s3cret' });
      const store = await opened(newStore({ url: undefined, pool }));
      const wake = vi.fn();
      store.watch(wake);
      await expect.poll(() => wake.mock.calls.length).toBe(1);
    });

    it.each(['url', 'pool'])('with a %s, is unavailable while the database is down, and recovers', async (kind) => {
      const store = await opened(newStore(kind === 'pool' ? { url: undefined, pool: newPool() } : {}));
      await put(store, 'a', { rows: [row('1')] });
      await postgres.halt();
      const late = closedLater(newStore());
      const failures = await Promise.all([read(store, 'a'), store.commit('a', change(1)), late.open()].map(failureOf));
      await postgres.start();
      expect(failures).toMatchObject(Array(3).fill({ code: 'unavailable' }));
      await late.open();
      expect((await read(store, 'a')).rows).toEqual([row('1')]);
    });

    it('fails its check on a database that is read-only', async () => {
      const schema = postgres.newSchema();
      await opened(newStore({ schema }));
      const url = `${postgres.url}?options=-c%20default_transaction_read_only%3Don`;
      await expect((await opened(newStore({ url, schema }))).check()).rejects.toMatchObject({ code: 'unavailable' });
    });

    it('gives up on a database that has gone silent, recovers, and can close meanwhile', async () => {
      const proxy = await startProxy(postgres);
      const schema = postgres.newSchema();
      await opened(newStore({ schema }));
      const store = closedLater(newStore({ url: proxy.url, schema, timeoutMs: 500 }));
      await expect.poll(() => store.open().then(() => 'open')).toBe('open');
      proxy.isSilent = true;
      // The first has a connection that hangs, and the second cannot make one.
      const failures = await Promise.all([store.count(), store.count()].map(failureOf));
      expect(failures).toMatchObject([{ code: 'unavailable' }, { code: 'unavailable' }]);
      proxy.isSilent = false;
      await expect.poll(() => store.count()).toEqual({ live: {}, messages: 0 });
      proxy.isSilent = true;
      await store.close();
    });

    it('leaves no connection after close, or after it has failed to open', async () => {
      const store = await opened(newStore());
      await Promise.all([put(store, 'a', {}), put(store, 'b', {})]);
      // The one that listens is made in the background.
      await expect.poll(connections).toBeGreaterThan(1);
      await store.close();
      await expect(newStore({ migrate: false }).open()).rejects.toThrow();
      await expect.poll(connections, { timeout: 8000 }).toBe(0);
    });
  });

  describe('notifications', () => {
    async function listening(schema) {
      const heard = [];
      const store = newStore({ schema });
      store.watch((change) => heard.push(change?.scope ?? 'anything'));
      await opened(store);
      await expect.poll(() => heard).toEqual(['anything']);
      return { store, heard };
    }

    it('reach the servers of the same schema, however many scopes change at once', async () => {
      const schema = postgres.newSchema();
      const [writer, reader, stranger] = [await listening(schema), await listening(schema), await listening('other')];
      const scopes = Array.from({ length: 100 }, (_, index) => `${index} `.padEnd(600, 'x'));
      await Promise.all(scopes.map((scope) => writer.store.commit(scope, change(0))));
      await expect.poll(() => reader.heard.toSorted()).toEqual([...scopes, 'anything'].sort());
      expect(stranger.heard).toEqual(['anything']);
    });

    it('start once a connection can be made, which at first could not even be set up', async () => {
      const newClient = vi.spyOn(Database.prototype, 'newClient').mockImplementationOnce(() => {
        throw new Error('ENOENT: client.crt');
      });
      onTestFinished(() => newClient.mockRestore());
      await listening(postgres.newSchema());
      expect(newClient).toHaveBeenCalledTimes(2);
    });

    it('resume after the connection is cut, with a call that says that anything may have changed', async () => {
      const { store, heard } = await listening(postgres.newSchema());
      await postgres.query("select pg_terminate_backend(pid) from pg_stat_activity where query like 'listen %'");
      await expect.poll(() => heard).toEqual(['anything', 'anything']);
      await put(store, 'a', {});
      await expect.poll(() => heard.at(-1)).toBe('a');
    });
  });
});
