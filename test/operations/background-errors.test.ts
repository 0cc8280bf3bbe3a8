// Failures that no caller hears of are `error` events.
import { Server } from 'node:http';
import { createAgentClient, createUserClient } from 'askuser/client';
import { localTransport, memoryStore } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { manualClock } from 'askuser/testing';
import pg from 'pg';
import { expect, it, onTestFinished, vi } from 'vitest';
import { closedLater, usePostgres } from '../stores/support.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { textQuestion } from '../support/served.ts';
import { createLocalServer } from '../support/server.ts';

const patiently = { timeout: 20_000 };

function start(options) {
  const errors = [];
  const onEvent = ({ type, error }) => type === 'error' && errors.push(error.message);
  const server = closedLater(createLocalServer({ onEvent, ...options }));
  const transport = localTransport(server);
  const hears = (text) => expect.poll(() => errors, patiently).toContainEqual(expect.stringContaining(text));
  return { server, transport, errors, hears, agent: closedLater(createAgentClient({ transport })) };
}

/** A second server on one store, which never polls. Its calls of `method` fail once a person's page is open there. */
async function watchFailing(method) {
  const store = memoryStore();
  let isBroken = false;
  const failing = (...given) => (isBroken ? Promise.reject(new Error('Broken.')) : store[method](...given));
  const watcher = start({ store: { ...store, [method]: failing }, limits: { pollMs: 3_600_000 } });
  const person = closedLater(createUserClient({ transport: watcher.transport }));
  await expect.poll(() => person.getState().connection, patiently).toBe('open');
  isBroken = true;
  return { ...watcher, agent: start({ store }).agent };
}

it.each([
  ["a person's questions", 'read', (agent) => agent.questions.post(textQuestion)],
  ['the log of commits', 'changes', (agent) => agent.tasks.post({ to: 'worker', instruction: 'Review' })],
  ["a person's tasks", 'read', (agent) => agent.tasks.post({ to: 'worker', instruction: 'Review' })],
])('reports a failure to read %s after another server has committed, once for each poll', async (_, method, commit) => {
  const { agent, errors, hears } = await watchFailing(method);
  await commit(agent);
  await hears('Broken.');
  await commit(agent);
  await agent.tasks.list();
  expect(errors).toEqual(['Broken.']);
});

it("reports a cancellation that cannot reach a task's child", async () => {
  const store = memoryStore();
  const list = (query) => (query.by === 'parent' ? Promise.reject(new Error('Broken.')) : store.list(query));
  const { agent, transport, hears } = start({ store: { ...store, list } });
  const { id } = await agent.tasks.post({ to: 'worker', instruction: 'Review' });
  const worker = closedLater(createAgentClient({ transport, name: 'worker' }));
  worker.serve((task) => task.askUser(textQuestion), { onError() {} });
  await expect.poll(async () => (await agent.tasks.get(id)).status, patiently).toBe('running');
  await agent.tasks.cancel(id);
  await hears('Broken.');
});

it('reports a failure to note that a worker has left', async () => {
  const [store, clock] = [memoryStore(), manualClock()];
  let isBroken = false;
  const commit = (...given) => (isBroken ? Promise.reject(new Error('Broken.')) : store.commit(...given));
  const { agent, transport, hears } = start({ store: { ...store, commit }, clock });
  const worker = closedLater(createAgentClient({ transport, name: 'worker' }));
  worker.serve(() => 'Done', { onError() {} });
  await agent.askAgent({ to: 'worker', instruction: 'Review' });
  await clock.advance(1);
  isBroken = true;
  await worker.close();
  await hears('Broken.');
});

it('reports a failure to accept a connection, and goes on serving', async () => {
  const listen = vi.spyOn(Server.prototype, 'listen');
  onTestFinished(() => listen.mockRestore());
  const { server, errors } = start();
  const { url } = await server.listen({ port: 0 });
  listen.mock.contexts[0].emit('error', new Error('accept ENOBUFS'));
  expect([errors, (await fetch(`${url}/healthz`)).status]).toEqual([['accept ENOBUFS'], 200]);
});

describeWithPostgres('the PostgreSQL store', () => {
  const postgres = usePostgres({ fsync: 'off' });

  /** A pool whose queries fail if they hold this text. */
  function poolFailing(text) {
    const pool = new pg.Pool({ connectionString: postgres.url, allowExitOnIdle: true });
    closedLater({ close: () => pool.end() });
    pool.on('connect', (client) => {
      const query = client.query.bind(client);
      client.query = (config) => query(config.text.includes(text) ? 'select 1 / 0' : config);
    });
    return pool;
  }

  it.each([
    ['pg_notify', 'could not tell other servers of a commit'],
    ['askuser_trim_changes($1)', 'could not trim its log of changes. PostgreSQL refused: division by zero'],
  ])('reports a failure of %s, and the commit stands', async (text, report) => {
    const store = postgresStore({ pool: poolFailing(text), listenUrl: false, schema: postgres.newSchema() });
    const { agent, hears } = start({ store });
    expect(await agent.questions.post(textQuestion)).toMatchObject({ status: 'pending' });
    await hears(report);
  });

  it('reports that it has lost the connection on which it listens', async () => {
    const { server, hears } = start({ store: postgresStore({ url: postgres.url, schema: postgres.newSchema() }) });
    await server.stats();
    const cut = "select pg_terminate_backend(pid) from pg_stat_activity where query like 'listen %'";
    await expect.poll(() => postgres.query(cut), patiently).not.toEqual([]);
    await hears("cannot hear of other servers' commits");
  });
});
