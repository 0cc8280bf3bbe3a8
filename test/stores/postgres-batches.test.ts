import { randomUUID } from 'node:crypto';
import { postgresStore } from 'askuser/server/postgres';
import pg from 'pg';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { change, idsOf, put, read, row } from '../../packages/testing/src/conformance/store-fixtures.ts';
import { failureOf } from '../support/app.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { startProxy } from './proxy.ts';
import { closedLater, inTransaction, lockWaits, opened, usePostgres } from './support.ts';

const range = (count) => Array.from({ length: count }, (_, index) => `${index}`);
const creating = (scope, fields = {}, data = {}) => change(0, { rows: [row(scope, { scope, data })], ...fields });
const large = { text: 'x'.repeat(750_000) };

describeWithPostgres('calls that share queries', () => {
  const postgres = usePostgres({ fsync: 'off' });

  /** `queries` has the size of each query so far, and of its reply. */
  async function start({ max = 10, schema = postgres.newSchema(), url = postgres.url, timeoutMs, onQuery } = {}) {
    const pool = new pg.Pool({ connectionString: url, max });
    onTestFinished(() => pool.end());
    const queries = [];
    pool.on('connect', (client) => {
      const query = client.query.bind(client);
      client.query = async (config) => {
        const entry = { text: config.text, sent: String(config.values).length };
        queries.push(entry);
        onQuery?.(config.text);
        const result = await query(config).catch((error) => {
          entry.failure = error.code;
          throw error;
        });
        entry.received = JSON.stringify(result.rows ?? []).length;
        return result;
      };
    });
    const store = await opened(postgresStore({ pool, schema, timeoutMs, listenUrl: false }));
    queries.length = 0;
    return { store, schema, queries, named: (name) => queries.filter(({ text }) => text.includes(name)) };
  }

  it("makes one query of a turn's commits, in one transaction, and one each of its reads and scopes", async () => {
    const { store, schema, named } = await start();
    await Promise.all(range(100).map((scope) => store.commit(scope, creating(scope))));
    await Promise.all(range(100).flatMap((scope) => [read(store, scope), store.scopeOf(scope)]));
    expect(['commit_batch', 'read_many', 'select scope'].map((name) => named(name).length)).toEqual([1, 1, 1]);
    expect(await postgres.query(`select distinct xmin::text from ${schema}.askuser_records`)).toHaveLength(1);
  });

  it("makes one scope's commits in the order of the calls, and finishes them when it closes", async () => {
    const { store } = await start();
    const commits = [0, 0, 1, 2].map((rev) => store.commit('a', change(rev)));
    await store.close();
    expect(await Promise.all(commits)).toEqual(['ok', 'conflict', 'ok', 'ok']);
  });

  it.each([1, 2, 10])("with a pool of %i, serves others early in one caller's 10,000 commits", async (max) => {
    const { store } = await start({ max });
    let made = 0;
    const burst = range(10_000).map((scope) => store.commit(scope, change(0, { caller: 'busy' })).then(() => made++));
    await burst[0];
    const others = [store.commit('late', change(0, { caller: 'other' })), read(store, 'late'), store.count()];
    await Promise.all(others);
    expect(made).toBeLessThan(5000);
    await Promise.all(burst);
    expect(made).toBe(10_000);
  });

  it.each([2, 10])('leaves some of a pool of %i free while every batch is stuck', async (max) => {
    const { store, schema } = await start({ max });
    const lock = await inTransaction(postgres, `lock table ${schema}.askuser_scopes`);
    const stuck = range(3000).flatMap((scope) => [store.commit(scope, change(0)), read(store, scope)]);
    await expect.poll(() => lockWaits(postgres)).toBeGreaterThan(0);
    expect(await store.list({ by: 'user', value: 'alice', limit: 1 })).toEqual([]);
    await lock.end();
    await Promise.all(stuck);
  });

  it('bounds a query and a reply in bytes', async () => {
    const { store, queries } = await start();
    await Promise.all(range(40).map((scope) => store.commit(scope, creating(scope, {}, large))));
    const reads = await Promise.all(range(40).map((scope) => read(store, scope, { caller: `${scope % 3}` })));
    expect(reads.flatMap(({ rows }) => idsOf(rows))).toEqual(range(40));
    expect(Math.max(...queries.flatMap(({ sent, received }) => [sent, received ?? 0]))).toBeLessThan(5_000_000);
  });

  it("answers a bystander's read next, when each of another caller's fills a reply", async () => {
    const { store, schema } = await start({ max: 1 });
    await put(store, 'a', { rows: range(6).map((id) => row(id, { data: large })) });
    let done = 0;
    const busy = range(300).map(() => read(store, 'a', { caller: 'busy' }).then(() => done++));
    await read(store, 'b', { caller: 'bystander' });
    expect(done).toBe(1);
    await postgres.query(`delete from ${schema}.askuser_records`);
    await Promise.all(busy);
  });

  it('loads no more of 10,000 rows of 750 KB than a read or a list has room for', async () => {
    const { store, schema, queries } = await start();
    await store.commit('a', creating('a', {}, large));
    // The copies stay compressed.
    await postgres.query(`
      insert into ${schema}.askuser_records (id, scope, rev, user_label, agent_label, workflow, status, data)
      select n, scope, rev, user_label, agent_label, workflow, status, data
      from ${schema}.askuser_records, generate_series(1, 9999) as n`);
    const { rows, named, omitted } = await store.read('a', { ids: ['77'], keys: [], maxBytes: 2_000_000 });
    expect([rows.length, idsOf(named), omitted.length, omitted[0].bytes]).toEqual([2, ['77'], 9998, 750_011]);
    expect(await store.list({ by: 'user', value: 'alice', limit: 500, maxBytes: 2_000_000 })).toHaveLength(3);
    expect(Math.max(...queries.map(({ received }) => received ?? 0))).toBeLessThan(3_000_000);
  });

  it('does not count the wait for a turn against the timeout', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    onTestFinished(() => vi.useRealTimers());
    // Each batch takes most of the timeout, however fast the machine is.
    const onQuery = (text) =>
      text.startsWith('select') && text.includes('commit_batch') && vi.advanceTimersByTime(1000);
    const { store } = await start({ max: 1, timeoutMs: 1500, onQuery });
    const outcomes = await Promise.all(range(2600).map((scope) => store.commit(scope, change(0))));
    expect(new Set(outcomes)).toEqual(new Set(['ok']));
    expect(performance.now()).toBeGreaterThan(10_000);
  });

  it('fails all that wait after the first batches, when the database has gone silent, and recovers', async () => {
    const proxy = await startProxy(postgres);
    const schema = postgres.newSchema();
    await start({ schema });
    const store = closedLater(postgresStore({ url: proxy.url, schema, timeoutMs: 1500, listenUrl: false }));
    // On a busy machine, a call that is answered can also miss so short a timeout.
    await expect.poll(() => store.open().then(() => 'open')).toBe('open');
    const connect = vi.spyOn(pg.Pool.prototype, 'connect');
    onTestFinished(() => connect.mockRestore());
    proxy.isSilent = true;
    const calls = range(5000).flatMap((n) => [
      store.commit(`${n % 2500}`, change(0)),
      read(store, n),
      store.scopeOf(n),
    ]);
    const failures = await Promise.all(calls.map(failureOf));
    expect(new Set(failures.map(({ code }) => code))).toEqual(new Set(['unavailable']));
    expect(connect.mock.calls.length).toBeLessThanOrEqual(6);
    proxy.isSilent = false;
    await expect.poll(() => store.commit(randomUUID(), change(0))).toBe('ok');
  });

  describe('one bad call fails no other in its batch', () => {
    it.each([
      ['a key twice', change(0, { rows: [row('x', { key: 'k' }), row('y', { key: 'k' })] })],
      ['a name that PostgreSQL cannot hold', change(0, { rows: [row('x\0')] })],
      ['data that is not JSON', change(0, { rows: [row('x', { data: { count: 1n } })] })],
    ])('a commit with %s', async (_, bad) => {
      const { store } = await start();
      const commits = range(41).map((scope) => store.commit(scope, scope === '17' ? bad : creating(scope)));
      const outcomes = await Promise.all(commits.map((commit) => commit.catch(({ code }) => code)));
      expect(outcomes).toEqual(range(41).map((scope) => (scope === '17' ? 'internal' : 'ok')));
      expect([(await read(store, '17')).rev, await store.count()]).toMatchObject([0, { live: { pending: 40 } }]);
    });

    it('a read of such a name', async () => {
      const { store } = await start();
      const reads = await Promise.allSettled(['a', 'b\0', 'c'].map((scope) => read(store, scope)));
      expect(reads.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    });

    it('a commit to a scope that another program keeps locked', async () => {
      const { store, schema } = await start();
      await put(store, 'locked', {});
      const lock = await inTransaction(postgres, `select from ${schema}.askuser_scopes for update`);
      const stuck = store.commit('locked', change(1));
      expect(await Promise.all([...'axyz'].map((scope) => store.commit(scope, change(0))))).toEqual(
        Array(4).fill('ok'),
      );
      await lock.end();
      expect(await stuck).toBe('ok');
    });
  });

  it('has one winner for each scope, and no deadlock, when servers commit the same scopes in other orders', async () => {
    const schema = postgres.newSchema();
    const nodes = [await start({ schema }), await start({ schema }), await start({ schema })];
    // A deadlock would otherwise end as a wait that is too long, and be mended unseen by smaller batches.
    await postgres.query("alter system set deadlock_timeout = '5ms'");
    await postgres.query('select pg_reload_conf()');
    // Slow enough that the servers' transactions overlap.
    await postgres.query(`
      create function ${schema}.slow() returns trigger language plpgsql as 'begin perform pg_sleep(0.001); return new; end';
      create trigger slow before insert or update on ${schema}.askuser_scopes for each row execute function ${schema}.slow()`);
    const scopes = range(60);
    const orders = [scopes, scopes.toReversed(), [...scopes.slice(30), ...scopes.slice(0, 30)]];
    for (let rev = 0; rev < 5; rev++) {
      const commit = (store, scope) => store.commit(scope, change(rev, { rows: [row(scope, { scope })] }));
      const outcomes = await Promise.all(
        nodes.flatMap(({ store }, n) => orders[n].map((scope) => commit(store, scope))),
      );
      expect(outcomes.filter((outcome) => outcome === 'ok')).toHaveLength(60);
    }
    await Promise.all(nodes.map(({ store }) => store.close()));
    expect(nodes.flatMap(({ queries }) => queries.map(({ failure }) => failure))).not.toContain('40P01');
  });

  describe('the next turn of a scope', () => {
    async function startThree() {
      const schema = postgres.newSchema();
      const [near, far, third] = [await start({ schema }), await start({ schema }), await start({ schema })];
      await put(near.store, 'a', {});
      const setTurn = (columns) => postgres.query(`update ${schema}.askuser_scopes set ${columns}`);
      /** Loses a conflict, and has any turn last as long as the test needs. */
      async function lose({ store }, waitedMs) {
        expect(await store.commit('a', change(0, { waitedMs }))).toBe('conflict');
        await setTurn('turn_until = turn_until + 60000');
      }
      const tryAt = ({ store }, rev, waitedMs) => store.commit('a', change(rev, { waitedMs }));
      return { near, far, third, schema, setTurn, lose, tryAt };
    }

    it('is kept for a server that has waited and lost, until it commits', async () => {
      const { near, far, lose, tryAt } = await startThree();
      await lose(far, undefined);
      expect(await tryAt(near, 1)).toBe('ok');
      await lose(far, 40);
      expect([await tryAt(near, 2), await tryAt(near, 2, 5)]).toEqual(['conflict', 'conflict']);
      expect([await tryAt(far, 2, 80), await tryAt(near, 3)]).toEqual(['ok', 'ok']);
    });

    it('goes to the server that has waited longest', async () => {
      const { near, far, third, lose, tryAt } = await startThree();
      await lose(near, 10);
      await lose(far, 200_000);
      await lose(third, 100_000);
      expect([await tryAt(near, 1, 20), await tryAt(third, 1, 100_000)]).toEqual(['conflict', 'conflict']);
      expect(await tryAt(far, 1, 200_000)).toBe('ok');
    });

    it('is kept for two seconds at most', async () => {
      const { near, far, schema, tryAt } = await startThree();
      await tryAt(far, 0, 1e9);
      const [{ ms }] = await postgres.query(`select (turn_until - turn_from)::int as ms from ${schema}.askuser_scopes`);
      expect(ms).toBeLessThanOrEqual(2000);
      await expect.poll(() => tryAt(near, 1)).toBe('ok');
    });

    it('is free if it was kept by a clock that was a day ahead', async () => {
      const { near, far, setTurn, lose, tryAt } = await startThree();
      await lose(far, 40);
      await setTurn('turn_from = turn_from + 86400000, turn_until = turn_until + 86400000');
      expect(await tryAt(near, 1)).toBe('ok');
    });
  });
});
