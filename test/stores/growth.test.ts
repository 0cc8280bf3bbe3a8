// What a call costs is counted in the pages that the database touches, which shows a bad query plan and needs no timer.
// HISTORY_ROWS=1000000 runs the same checks, with the same budgets, on a long history.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { driverFor, findLibsql } from '../../packages/server/src/stores/sqlite/driver.ts';
import { openFile } from '../../packages/server/src/stores/sqlite/file.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { describeIfPresent } from '../support/requirements.ts';
import { usePostgres, withSqlite } from './support.ts';

const total = Number(process.env.HISTORY_ROWS ?? 60_000);
const mostPages = 80;
const idOf = (n) => `${1e8 + n}`;

/** 150 KB that do not compress. */
const noise = () => JSON.stringify({ text: randomBytes(75_000).toString('hex') });

// As hard as can be. One user, agent, workflow and parent own the older half, and the few rows that are live, or in
// another workflow, are the oldest of all. The newer half has a scope for each row, and the same key in each.
// The older half comes again as questions, of which a small tenant has the oldest.
const fill = (prefix) => `
  with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${total})
  insert into ${prefix}askuser_records (id, scope, rev, key, ended_at, user_label, agent_label, parent, workflow, status, data)
  select '' || (100000000 + n), owner, n, case when owner = 'busy' then 'key' || n else 'welcome' end,
    case when n > 5 then n end, owner, owner, owner, case when n between 6 and 10 then 'rare' else 'usual' end,
    case when n > 5 then 'answered' else 'pending' end, '{"text":"${'x'.repeat(100)}"}'
  from (select n, case when n <= ${total / 2} then 'busy' else 'idle/' || n end as owner from numbers) as owned;
  insert into ${prefix}askuser_records (id, scope, rev, ended_at, user_label, agent_label, workflow, status, data)
  values ${[1, 2, 3, 4, 5, 6].map((n) => `('large${n}', 'large', 1, null, 'large', 'large', 'usual', 'queued', '${noise()}')`)};
  insert into ${prefix}askuser_records (id, scope, rev, key, ended_at, data)
  select 'q' || id, case when rev <= 5 then 'q/small/a' else 'q/large/' || scope end, rev, key, 1, data
  from ${prefix}askuser_records where key is not null and rev <= ${total / 2} order by id;
  insert into ${prefix}askuser_scopes (name, rev, time, due_at)
  select scope, max(rev), 1, case when scope = 'busy' then 5 end from ${prefix}askuser_records group by scope;`;

const nothingNamed = { ids: [], keys: [] };
const list = (query) => async (store) => (await store.list({ value: 'busy', limit: 10, ...query })).length;
const read = (scope, query) => async (store) => {
  const { rows, named } = await store.read(scope, { ...nothingNamed, ...query });
  return rows.length + named.length;
};
const scan = (query) => async (store) =>
  (await store.scan({ tenant: 'large', from: 'q', before: 'r', limit: 10, maxBytes: 1e6, ...query })).length;
let commits = 0;

/** Each with what it must find, so that a call cannot be cheap by finding nothing. */
const calls = [
  ['start-up', (store) => store.poll({ known: new Map(), prefixes: [], dueBy: 0 }).then((found) => found.nextDueAt), 5],
  [
    'a poll',
    (store) => store.poll({ known: new Map([['busy', 1]]), prefixes: ['idle/', 'b'], dueBy: 9 }),
    expect.objectContaining({ changed: ['busy'], active: ['busy'], due: ['busy'] }),
  ],
  ['a count', (store) => store.count().then(({ live }) => live.pending), 5],
  ['a get', (store) => store.get(idOf(77)).then((row) => row?.key), 'key77'],
  ['the scope of a row', (store) => store.scopeOf(idOf(77)), 'busy'],
  ['a read of the live rows', read('busy'), 5],
  ['a read of what is new', read('busy', { since: total / 2 - 3 }), 3],
  ['a read by id and key', read('busy', { since: total, ids: [idOf(70), idOf(80)], keys: ['key90', 'none'] }), 3],
  ['a read by a key that many scopes have', read(`idle/${total}`, { keys: ['welcome'] }), 1],
  ['a page by user', list({ by: 'user' }), 10],
  ['a page by user, of a size', list({ by: 'user', maxBytes: 300 }), 3],
  ['a late page by user', list({ by: 'user', before: idOf(100) }), 10],
  ['a page of ended rows', list({ by: 'user', live: false }), 10],
  ['a page by user and workflow', list({ by: 'user', workflow: 'rare' }), 5],
  ['a page by agent', list({ by: 'agent' }), 10],
  ['a page by agent and another user', list({ by: 'agent', user: `idle/${total}` }), 0],
  ['a page by agent, user and workflow', list({ by: 'agent', user: 'busy', workflow: 'rare' }), 5],
  ['a page by parent', list({ by: 'parent' }), 10],
  ['a page by key', list({ by: 'agent', key: 'key20', limit: 2 }), 1],
  ['a live page by user', list({ by: 'user', live: true }), 5],
  ['a live page by user and workflow', list({ by: 'user', live: true, workflow: 'usual', status: 'pending' }), 5],
  ['a live page by agent', list({ by: 'agent', live: true }), 5],
  ['a live page by parent', list({ by: 'parent', live: true }), 5],
  ['a scan of the newest', scan(), 10],
  ['a scan between two dates', scan({ from: `q${idOf(100)}`, before: `q${idOf(total / 4)}` }), 10],
  ['a scan of a small tenant', scan({ tenant: 'small' }), 5],
  ['a scan, of a size', scan({ maxBytes: 300 }), 3],
  ['a purge with nothing to do', (store) => store.purge(0), 0],
  ['a read that leaves large rows out', read('large', { maxBytes: 1000 }), 0],
  ['a page that stops before large rows', list({ by: 'user', value: 'large', maxBytes: 1 }), 1],
  [
    'a commit',
    async (store) => {
      const labels = { user: 'new', agent: 'new', parent: null, workflow: 'usual', status: 'answered' };
      const row = { id: `new${++commits}`, scope: 'new', key: `${commits}`, endedAt: 1, labels, data: {} };
      const { rev } = await store.read('new', nothingNamed);
      return store.commit('new', { expectedRev: rev, rev: rev + 1, time: 1, dueAt: null, rows: [row], messages: [] });
    },
    'ok',
  ],
];

function testCalls(measure) {
  it.each(calls)('%s touches few pages', async (_, call, expected) => {
    const { result, pages } = await measure(call);
    expect(result).toEqual(expected);
    expect(pages).toBeGreaterThan(0);
    expect(pages).toBeLessThan(mostPages);
  });
}

const counters = '/proc/self/io';
const describeOnLinux = describeIfPresent(existsSync(counters), 'Only Linux counts the bytes that a process reads.');

describeOnLinux(`SQLite with ${total} rows`, () => {
  const bytesRead = () => Number(/rchar: (\d+)/.exec(readFileSync(counters, 'utf8'))[1]);
  let folder: string;
  let store: ReturnType<typeof sqliteStore>;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'askuser-store-'));
    const path = join(folder, 'askuser.db');
    store = sqliteStore({ path });
    await store.open();
    await store.close();
    await withSqlite(path, (database) => database.exec(fill('')));
  }, 600_000);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  // In this thread, since a new one also reads its code.
  it('opening touches few pages', async () => {
    const driver = driverFor(await findLibsql());
    const before = bytesRead();
    openFile(driver, join(folder, 'askuser.db')).close();
    expect((bytesRead() - before) / 4096).toBeLessThan(mostPages);
  });

  // Opening leaves the cache empty, so every page that the call touches is read from the file.
  testCalls(async (call) => {
    await store.open();
    const before = bytesRead();
    const result = await call(store);
    const pages = (bytesRead() - before) / 4096;
    await store.close();
    return { result, pages };
  });
});

describeWithPostgres(`PostgreSQL with ${total} rows`, () => {
  const postgres = usePostgres({ autovacuum: 'off', fsync: 'off' });
  let pool: pg.Pool;
  let store: ReturnType<typeof postgresStore>;

  beforeAll(async () => {
    // One connection, which keeps the plans that it makes now, while the tables are empty.
    pool = new pg.Pool({ connectionString: postgres.url, max: 1, idleTimeoutMillis: 0 });
    store = postgresStore({ pool });
    await store.open();
    await store.commit('busy', { expectedRev: 0, rev: 1, time: 1, dueAt: null, rows: [], messages: [] });
    for (const query of [{}, { since: 0, ids: ['a'], keys: ['a'] }]) await read('busy', query)(store);
    await store.purge(0);
    await scan()(store);
    await postgres.query(`delete from askuser.askuser_scopes; ${fill('askuser.')}`);
  }, 600_000);
  afterAll(async () => {
    await store.close();
    await pool.end();
  });

  async function measure(call) {
    const sql = `select sum(pg_stat_get_xact_blocks_fetched(oid))::int as pages
      from pg_class where relnamespace = 'askuser'::regnamespace`;
    const pagesSoFar = async () => (await pool.query(sql)).rows[0].pages;
    await pool.query('begin');
    try {
      const before = await pagesSoFar();
      return { result: await call(store), pages: (await pagesSoFar()) - before };
    } finally {
      await pool.query('commit');
    }
  }

  describe('before it has statistics', () => testCalls(measure));

  describe('once it has statistics', () => {
    beforeAll(() => postgres.query('analyze'));
    testCalls(measure);
  });
});
