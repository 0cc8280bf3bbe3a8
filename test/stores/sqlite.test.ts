import { execFile } from 'node:child_process';
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import { webSocketTransport } from 'askuser/client';
import { sqliteStore } from 'askuser/server/sqlite';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { toValues } from '../../packages/server/src/stores/sql/records.ts';
import { SqliteConnection } from '../../packages/server/src/stores/sqlite/connection.ts';
import { Database } from '../../packages/server/src/stores/sqlite/database.ts';
import { driverFor, findLibsql } from '../../packages/server/src/stores/sqlite/driver.ts';
import { change, put, read, row } from '../../packages/testing/src/conformance/store-fixtures.ts';
import { prebuiltWorker } from '../../scripts/prebuilt-worker.ts';
import { serve, textQuestion } from '../support/served.ts';
import { createLocalServer } from '../support/server.ts';
import { eventsOf, onlyQuestion } from '../transports/rig.ts';
import { closedLater, opened, temporaryFile, temporaryFolder, withSqlite } from './support.ts';

const inUse = { code: 'unavailable', message: expect.stringContaining('is in use by another askuser server') };
const refusal = (text) => ({ code: 'internal', message: expect.stringContaining(text) });

function contentsOf(folder) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]));
}

/** Runs a module in a process of its own, with `sqliteStore` imported, after the shell commands in `setUp`. */
function runElsewhere(code, setUp = ':') {
  const source = `import { sqliteStore } from 'askuser/server/sqlite'; ${code}`;
  const node = [process.execPath, '--conditions=askuser-source', '--import=tsx', '--input-type=module', '-e', source];
  return promisify(execFile)('sh', ['-c', `${setUp}; exec "$@"`, 'sh', ...node]);
}

/** What a store's thread runs, in this thread, with its connection caught as it is used. */
async function openedHere() {
  const database = closedLater(new Database(driverFor(await findLibsql()), temporaryFile()));
  const spy = vi.spyOn(SqliteConnection.prototype, 'statement');
  database.read('count');
  const [connection] = spy.mock.contexts;
  spy.mockRestore();
  return { database, connection };
}

const commitOf = (scope, { rows, ...rest }) => [
  'commit',
  scope,
  { ...rest, rows: rows.map((each) => [toValues(each), null]) },
];

describe('the path', () => {
  it.each([undefined, '', ' ', 7, 'a\0b', ':memory:'])('is refused at once if it is %j', (path) => {
    expect(() => sqliteStore({ path })).toThrow(expect.objectContaining({ code: 'invalid' }));
  });

  it('may hold anything, and its folders and files are made for their owner only', async () => {
    const folder = join(temporaryFolder(), 'new', "it's ?mode=ro #1 %20 é");
    const store = await opened(sqliteStore({ path: join(folder, 'a b.db') }));
    await put(store, 'a', {});
    const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);
    expect([modeOf(dirname(folder)), modeOf(folder)]).toEqual(['700', '700']);
    const files = readdirSync(folder).map((name) => `${name} ${modeOf(join(folder, name))}`);
    expect(files.sort()).toEqual([
      'a b.db 600',
      'a b.db-lock 600',
      'a b.db-reserve 600',
      'a b.db-shm 600',
      'a b.db-wal 600',
    ]);
  });

  it('may name an empty file, or a link to one that is yet to be', async () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, 'empty'), '');
    symlinkSync(join(folder, 'target'), join(folder, 'link'));
    for (const name of ['empty', 'link']) await put(await opened(sqliteStore({ path: join(folder, name) })), 'a', {});
    expect(statSync(join(folder, 'target')).mode & 0o777).toBe(0o600);
  });

  it('is refused if it is a directory, or below a file', async () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, 'file'), '');
    await expect(sqliteStore({ path: folder }).open()).rejects.toMatchObject(refusal(`${folder} is a directory`));
    for (const path of [join(folder, 'file', 'a.db'), join(folder, 'file', 'deeper', 'a.db')])
      await expect(sqliteStore({ path }).open()).rejects.toMatchObject(refusal('a part of its path is a file'));
  });

  it('is refused without permission for the file or its folder', async () => {
    const folder = temporaryFolder();
    chmodSync(folder, 0o777);
    mkdirSync(join(folder, 'closed'), 0o555);
    writeFileSync(join(folder, 'read-only.db'), '', { mode: 0o444 });
    const { stdout } = await runElsewhere(`
      // Root may do anything. The driver is loaded first, and in this thread, as another user may not be able to read it.
      const from = (name) => import('./packages/server/src/stores/sqlite/' + name + '.ts');
      const [{ driverFor, findLibsql }, { openFile }, { explain }] = await Promise.all(['driver', 'file', 'errors'].map(from));
      const driver = driverFor(await findLibsql());
      if (process.getuid() === 0) process.setuid('nobody');
      for (const name of ['closed/a.db', 'closed/new/a.db', 'read-only.db']) {
        try {
          openFile(driver, '${folder}/' + name);
        } catch (error) {
          console.log(explain(error, name).message);
        }
      }`);
    expect(stdout.trim().split('\n')).toEqual(Array(3).fill(expect.stringContaining('has no permission')));
  });
});

describe('a file that cannot be used is left as it is', () => {
  const ours = async (path) => (await opened(sqliteStore({ path }))).close();
  const sql = (text) => (path) => withSqlite(path, (database) => database.exec(text));
  const text = (content) => (path) => writeFileSync(path, content);

  it.each([
    ['a text', [text('Buy milk.\n'.repeat(1000))], 'is not a SQLite database'],
    ['a short text', [text('{}\n')], 'is not a SQLite database'],
    ['one byte', [text('\n')], 'is not a SQLite database'],
    ["another app's database", [sql('create table store.orders (id)')], "another program's database"],
    ['one in WAL mode', [sql('pragma store.journal_mode = wal; create table store.t (id)')], "another program's"],
    ['one that is marked, and has no tables yet', [sql('pragma store.application_id = 7')], "another program's"],
    ['a newer format', [ours, sql('pragma store.user_version = 99')], 'has format 99, from a newer askuser'],
    ['half of a file', [ours, (path) => writeFileSync(path, readFileSync(path).subarray(0, 8192))], 'is damaged'],
  ])('%s', async (_, steps, message) => {
    const path = temporaryFile();
    for (const step of steps) await step(path);
    const before = contentsOf(dirname(path));
    const server = closedLater(createLocalServer({ store: sqliteStore({ path }) }));
    await expect(server.listen({ port: 0 })).rejects.toMatchObject(refusal(message));
    expect(contentsOf(dirname(path))).toEqual(before);
  });
});

describe('one server at a time', () => {
  it('refuses a second by any name, here or in another process, until the first has closed', async () => {
    const path = temporaryFile();
    const first = await opened(sqliteStore({ path }));
    const elsewhere = temporaryFolder();
    symlinkSync(path, join(elsewhere, 'file'));
    symlinkSync(dirname(path), join(elsewhere, 'folder'));
    for (const alias of [path, relative('.', path), join(elsewhere, 'file'), join(elsewhere, 'folder', 'askuser.db')])
      await expect(sqliteStore({ path: alias }).open()).rejects.toMatchObject(inUse);
    // The refusals in this process must not have dropped its lock.
    const attempt = runElsewhere(`await sqliteStore({ path: '${path}' }).open()`);
    await expect(attempt).rejects.toMatchObject({ stderr: inUse.message });

    const second = closedLater(sqliteStore({ path }));
    await expect(second.open()).rejects.toMatchObject(inUse);
    await put(first, 'a', { rows: [row('1')] });
    await first.close();
    expect(readdirSync(dirname(path)).sort()).toEqual(['askuser.db', 'askuser.db-lock', 'askuser.db-reserve']);
    await second.open();
    expect(await second.get('1')).toEqual(row('1'));
  });

  it('leaves no stale lock after kill -9, keeps what was acknowledged, and has printed no warning', async () => {
    const path = temporaryFile();
    const killed = runElsewhere(`
      const store = sqliteStore({ path: '${path}' });
      await store.open();
      await store.commit('a', ${JSON.stringify(change(0, { rows: [row('1')] }))});
      process.kill(process.pid, 'SIGKILL');`);
    await expect(killed).rejects.toMatchObject({ signal: 'SIGKILL', stderr: '' });
    expect(await (await opened(sqliteStore({ path }))).get('1')).toEqual(row('1'));
  });

  it('lets another program take a backup meanwhile', async () => {
    const [path, backup] = [temporaryFile(), temporaryFile()];
    await put(await opened(sqliteStore({ path })), 'a', { rows: [row('1')] });
    await withSqlite(path, (database) => database.exec(`vacuum store into '${backup}'`));
    expect(await (await opened(sqliteStore({ path: backup }))).get('1')).toEqual(row('1'));
  });
});

describe('writing', () => {
  it('is fully synced, in WAL mode', async () => {
    const { connection } = await openedHere();
    const setting = (name) => connection.statement(`pragma store.${name}`).get([])[0];
    expect([setting('journal_mode'), setting('synchronous')]).toEqual(['wal', 2]);
  });

  it("sends a tick's commits as one batch, and shows none of them before it", async () => {
    const store = await opened(sqliteStore({ path: temporaryFile() }));
    const sent = vi.spyOn(Worker.prototype, 'postMessage');
    onTestFinished(() => sent.mockRestore());
    const commits = ['a', 'b', 'a', 'c'].map((scope) => store.commit(scope, change(0)));
    expect((await read(store, 'a')).rev).toBe(0);
    expect(await Promise.all(commits)).toEqual(['ok', 'ok', 'conflict', 'ok']);
    expect(sent.mock.calls.map(([[method]]) => method)).toEqual(['read', 'write']);
  });

  it('gives a batch one transaction', async () => {
    const { database, connection } = await openedHere();
    const transaction = vi.spyOn(connection, 'transaction');
    expect(database.write(['a', 'b'].map((scope) => commitOf(scope, change(0))))).toEqual([
      { value: 'ok' },
      { value: 'ok' },
    ]);
    expect(transaction).toHaveBeenCalledOnce();
  });

  it.each([
    ['many', 3000, {}],
    ['large', 40, { text: 'x'.repeat(750_000) }],
  ])("bounds a transaction of %s commits, and gives another caller's a place in the first", async (_, count, data) => {
    const store = await opened(sqliteStore({ path: temporaryFile() }));
    let made = 0;
    const commit = (scope, caller) => store.commit(scope, change(0, { rows: [row(scope, { scope, data })], caller }));
    const burst = Array.from({ length: count }, (_, n) => commit(`${n}`, 'busy').then(() => made++));
    await commit('late', 'bystander');
    // The rest of its transaction is heard of in the same turn.
    await new Promise(process.nextTick);
    expect(made).toBeLessThanOrEqual(count / 5);
    await Promise.all(burst);
    expect((await store.count()).live.pending).toBe(count + 1);
  });

  it('fails a commit whole, and not the others of its tick', async () => {
    const store = await opened(sqliteStore({ path: temporaryFile() }));
    const clashing = store.commit('a', change(0, { rows: [row('1', { key: 'k' }), row('2', { key: 'k' })] }));
    const sound = store.commit('b', change(0));
    await expect(clashing).rejects.toMatchObject({ code: 'internal' });
    expect(await sound).toBe('ok');
    expect(await read(store, 'a')).toMatchObject({ rev: 0, rows: [] });
  });

  it('finishes the commits under way when it closes, and then refuses calls', async () => {
    const store = await opened(sqliteStore({ path: temporaryFile() }));
    expect(await Promise.all([store.commit('a', change(0)), store.close()])).toEqual(['ok', undefined]);
    await expect(store.count()).rejects.toMatchObject({ code: 'unavailable' });
  });

  it('lets other work in between the steps of a purge', async () => {
    const store = await opened(sqliteStore({ path: temporaryFile() }));
    await put(store, 'a', { rows: Array.from({ length: 2000 }, (_, n) => row(`${n}`, { endedAt: 1 })) });
    const purging = store.purge(2);
    await put(store, 'b', {});
    expect((await read(store, 'a', { since: 0 })).rows.length).toBeGreaterThanOrEqual(1000);
    expect(await purging).toBe(2000);
  });

  it("is unavailable during another program's transaction, and recovers", async () => {
    const path = temporaryFile();
    const store = await opened(sqliteStore({ path }));
    await withSqlite(path, async (database) => {
      database.exec('begin immediate');
      await expect(store.commit('a', change(0))).rejects.toMatchObject({
        code: 'unavailable',
        message: expect.stringContaining('locked'),
      });
      await expect(store.check()).rejects.toMatchObject({ code: 'unavailable' });
    });
    await store.check();
    expect(await store.commit('a', change(0))).toBe('ok');
  });

  it('says when the disk is full, still reads, and carries on once there is room', async () => {
    const { database, connection } = await openedHere();
    database.write([commitOf('a', change(0, { rows: [row('1')] }))]);
    // Past this limit SQLite fails just as on a full disk.
    connection.exec('pragma store.max_page_count = 1');
    const large = change(1, { rows: [row('2', { data: { text: 'x'.repeat(100_000) } })] });
    const full = { code: 'unavailable', message: expect.stringContaining('the disk is full') };
    expect(database.write([commitOf('a', large)])).toMatchObject([{ failure: full }]);
    expect(database.read('read', 'a', { ids: [], keys: [] })).toMatchObject({ rev: 1, rows: [toValues(row('1'))] });
    connection.exec('pragma store.max_page_count = 100000');
    expect(database.write([commitOf('a', large)])).toEqual([{ value: 'ok' }]);
  });

  it('loses nothing acknowledged when the system refuses a write halfway', async () => {
    const path = temporaryFile();
    const { stdout } = await runElsewhere(
      `const store = sqliteStore({ path: '${path}' });
      await store.open();
      const template = ${JSON.stringify(row('0', { data: { text: 'x'.repeat(20_000) } }))};
      for (let rev = 0; ; rev++) {
        const commit = { expectedRev: rev, rev: rev + 1, time: 1, dueAt: null, messages: [] };
        await store.commit('a', { ...commit, rows: [{ ...template, id: String(rev) }] }).catch(({ code, message }) => {
          console.log(JSON.stringify({ acknowledged: rev, code, message }));
          process.exit();
        });
      }`,
      'ulimit -f 2000',
    );
    const { acknowledged, ...error } = JSON.parse(stdout);
    expect(error).toEqual({ code: 'unavailable', message: expect.stringContaining('is full') });
    expect(acknowledged).toBeGreaterThan(0);
    expect((await read(await opened(sqliteStore({ path })), 'a')).rows).toHaveLength(acknowledged);
  });
});

describe('its thread', () => {
  const stopped = { code: 'unavailable', message: expect.stringContaining('its thread stopped') };

  async function withThread(path = temporaryFile()) {
    const started = new Promise((resolve) => process.once('worker', resolve));
    const store = await opened(sqliteStore({ path }));
    return { store, worker: await started };
  }

  /** The thread throws when it comes to this, which is no request. */
  function kill(worker) {
    worker.postMessage(null);
    return new Promise((resolve) => worker.once('exit', resolve));
  }

  it('waits for a lock while the event loop runs on', async () => {
    const path = temporaryFile();
    const store = await opened(sqliteStore({ path }));
    await withSqlite(path, async (other) => {
      other.exec('begin immediate');
      const committing = store.commit('a', change(0));
      // The batch leaves in this turn. Were SQLite on this thread, nothing could end the lock before it gave up.
      await new Promise(setImmediate);
      other.exec('rollback');
      expect(await committing).toBe('ok');
    });
  });

  it('has ended once the store has closed, or has failed to open', async () => {
    const path = temporaryFile();
    const { store, worker } = await withThread(path);
    const refused = new Promise((resolve) => process.once('worker', resolve));
    await expect(sqliteStore({ path }).open()).rejects.toMatchObject(inUse);
    await store.close();
    expect([worker.threadId, (await refused).threadId]).toEqual([-1, -1]);
  });

  it('tells the next call of its death, and is then replaced, with a gap in the log of changes', async () => {
    const { store, worker } = await withThread();
    const { cursor } = await store.changes(undefined);
    await put(store, 'a', { rows: [row('1')] });
    await kill(worker);
    await expect(store.get('1')).rejects.toMatchObject(stopped);
    expect(await store.get('1')).toEqual(row('1'));
    expect(await store.changes(cursor)).toMatchObject({ hasGap: true });
  });

  it('fails the commits that it dies with, and loses none that it has acknowledged', async () => {
    const { store, worker } = await withThread();
    const scopes = Array.from({ length: 1500 }, (_, n) => `${n}`);
    const commits = scopes.map((scope) => store.commit(scope, change(0, { rows: [row(scope, { scope })] })));
    const settled = Promise.allSettled(commits);
    await commits[0];
    await new Promise(setImmediate);
    await kill(worker);
    const outcomes = await settled;
    const failures = outcomes.filter(({ status }) => status === 'rejected');
    expect(failures[0].reason).toMatchObject(stopped);
    const kept = await Promise.all(scopes.filter((_, n) => outcomes[n].value === 'ok').map((id) => store.scopeOf(id)));
    expect(kept).not.toContain(undefined);
    expect(kept.length + failures.length).toBe(scopes.length);
  });

  it('may die between a commit and its reply, and everyone still hears of that answer once', async () => {
    const { store, worker } = await withThread();
    const { newAgent, newUser } = await serve({ store });
    const tabs = [newUser(webSocketTransport), newUser(webSocketTransport)];
    const events = tabs.map(eventsOf);
    const asking = newAgent(webSocketTransport).askUser(textQuestion);
    const [{ id }] = await Promise.all(tabs.map(onlyQuestion));
    const emit = worker.emit.bind(worker);
    let dying: Promise<unknown> | undefined;
    worker.emit = (event, ...args) => {
      if (event === 'message' && args[0].value?.[0]?.value === 'ok') dying ??= kill(worker);
      return event === 'message' && dying ? true : emit(event, ...args);
    };

    expect(await tabs[0].respond(id, { text: 'eu' })).toMatchObject({ status: 'answered' });
    expect(worker.threadId).toBe(-1);
    expect(await asking).toMatchObject({ text: 'eu' });
    const all = ['asked pending', 'settled answered'];
    await expect.poll(() => events).toEqual([all, all]);
  });

  it('leaves no listener on the process', async () => {
    const listeners = process.listeners('exit');
    const path = temporaryFile();
    const { store, worker } = await withThread(path);
    await expect(sqliteStore({ path }).open()).rejects.toMatchObject(inUse);
    await kill(worker);
    await store.close();
    expect(process.listeners('exit')).toEqual(listeners);
  });

  it('holds a process for a commit, but not for an idle store', async () => {
    const ended = await runElsewhere(`
      const store = sqliteStore({ path: '${temporaryFile()}' });
      await store.open();
      store.commit('a', ${JSON.stringify(change(0))}).then(console.log);`);
    expect(ended).toEqual({ stdout: 'ok\n', stderr: '' });
  });

  it('finishes the call that it is in when the process exits', async () => {
    const path = temporaryFile();
    const ended = await runElsewhere(`
      import { Worker } from 'node:worker_threads';
      const { postMessage } = Worker.prototype;
      const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
      let gate;
      Worker.prototype.postMessage = function (message, ...rest) {
        gate ??= message.gate;
        while (gate && Atomics.load(gate, 0)) sleep(1);
        postMessage.call(this, message, ...rest);
        if (message[0] !== 'write') return;
        // If this misses the thread at work, the commit has been made anyway.
        for (let tries = 0; tries < 5000 && !Atomics.load(gate, 0); tries++) sleep(1);
        sleep(20);
        process.exit();
      };
      const store = sqliteStore({ path: '${path}' });
      await store.open();
      const rows = Array.from({ length: 10_000 }, (_, n) => ({ ...${JSON.stringify(row('0'))}, id: String(n) }));
      await store.commit('a', { ...${JSON.stringify(change(0))}, rows });`);
    expect(ended).toEqual({ stdout: '', stderr: '' });
    expect((await (await opened(sqliteStore({ path }))).count()).live.pending).toBe(10_000);
  });
});

describe('in a minified bundle that has libsql inside it', () => {
  let folder: string;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'askuser-bundle-'));
    const contents = `import { sqliteStore } from 'askuser/server/sqlite';
      const store = sqliteStore({ path: __dirname + '/' + process.pid + '.db' });
      store.open().then(() => store.count()).then(({ messages }) => console.log(messages), ({ message }) => console.log(message));`;
    await build({
      stdin: { contents, resolveDir: import.meta.dirname },
      outfile: join(folder, 'app.cjs'),
      bundle: true,
      minify: true,
      platform: 'node',
      conditions: ['askuser-source'],
      plugins: [prebuiltWorker],
    });
    // Where libsql is installed, beside its native part.
    symlinkSync(join(createRequire(import.meta.url).resolve('libsql'), '../..'), join(folder, 'node_modules'));
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  const run = async (...flags) => {
    const options = { cwd: temporaryFolder(), env: { NODE_OPTIONS: flags.join(' ') } };
    const args = ['-e', `import(${JSON.stringify(join(folder, 'app.cjs'))})`];
    return (await promisify(execFile)(process.execPath, args, options)).stdout;
  };

  it('opens from another working directory', async () => {
    expect(await run()).toBe('0\n');
  });

  it('opens where text is taken for an ES module', async () => {
    expect(await run('--input-type=module')).toBe('0\n');
  });

  it("names the flag that Node's permission model lacks", async () => {
    const model = process.allowedNodeEnvironmentFlags.has('--permission')
      ? '--permission'
      : '--experimental-permission';
    expect(await run(model, '--allow-fs-read=*', '--allow-fs-write=*', '--allow-addons')).toContain(
      'add --allow-worker',
    );
  });
});
