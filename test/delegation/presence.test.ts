// Which agents have workers, on each store, across servers and restarts.
import { createAgentClient, createUserClient } from 'askuser/client';
import { localTransport, memoryStore } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { manualClock } from 'askuser/testing';
import { describe, expect, it } from 'vitest';
import { closedLater, temporaryFile, usePostgres } from '../stores/support.ts';
import { startApp } from '../support/app.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { serve } from '../support/served.ts';
import { createLocalServer } from '../support/server.ts';

const taskFor = (to) => ({ to, instruction: 'Review' });
const never = () => new Promise(() => {});
const namesOf = async (client) => (await client.workers()).map(({ name }) => name);
const DAY = 86_400_000;

async function startNode(store, clock) {
  const server = closedLater(createLocalServer({ store, clock, limits: { pollMs: 20, leaseMs: 2 * DAY } }));
  await server.sweep();
  const agent = (name, principal?) =>
    closedLater(createAgentClient({ transport: localTransport(server, principal), name }));
  const user = (principal?) => closedLater(createUserClient({ transport: localTransport(server, principal) }));
  return { server, agent, user };
}

/** Resolves once the worker is listening, and not only known from its first take. */
async function serving(node, name, options?) {
  const { subscriptions } = await node.server.stats();
  const client = node.agent(name);
  const worker = client.serve(never, options);
  await expect.poll(async () => (await node.server.stats()).subscriptions).toBe(subscriptions + 1);
  await expect.poll(() => namesOf(client)).toContain(name);
  return { client, worker };
}

async function expectSeenFromAnotherServer(newStore) {
  const clock = manualClock();
  const [one, other] = [await startNode(newStore(), clock), await startNode(newStore(), clock)];
  const planner = other.agent('planner');
  const name = 'relecteur ✓';
  const { client } = await serving(one, name, { description: 'Reviews code' });
  for (let count = 0; count < 3; count++) await planner.tasks.post(taskFor(name));
  const listed = { name, description: 'Reviews code', running: 1, queued: 2 };
  await expect.poll(() => planner.workers()).toEqual([listed]);

  const pausedUntil = new Date(clock.now() + 7 * DAY);
  await client.pause({ until: pausedUntil });
  await clock.advance(DAY);
  expect(await other.user().workers()).toEqual([{ ...listed, paused: 'paused', pausedUntil }]);
  await client.close();
  await one.server.close();
  await clock.advance(59_999);
  expect(await namesOf(planner)).toEqual([name]);
  await clock.advance(1);
  expect(await namesOf(planner)).toEqual([]);
}

it('lists a worker of another server with its load and pause, until a minute after it has gone', () => {
  const store = memoryStore();
  return expectSeenFromAnotherServer(() => store);
});

describeWithPostgres('on PostgreSQL', () => {
  const postgres = usePostgres({ fsync: 'off' });
  it('does the same', () => {
    const schema = postgres.newSchema();
    return expectSeenFromAnotherServer(() => postgresStore({ url: postgres.url, schema }));
  });
});

it('knows a worker across a restart on SQLite', async () => {
  const [path, clock] = [temporaryFile(), manualClock()];
  const before = await startNode(sqliteStore({ path }), clock);
  await (await serving(before, 'reviewer', { description: 'Reviews code' })).client.close();
  await before.server.close();
  const planner = (await startNode(sqliteStore({ path }), clock)).agent('planner');
  expect(await planner.workers()).toEqual([{ name: 'reviewer', description: 'Reviews code', running: 0, queued: 0 }]);
  await clock.advance(60_000);
  expect(await planner.workers()).toEqual([]);
});

it('keeps an idle worker listed as real time passes', async () => {
  let now = Date.now();
  const store = memoryStore();
  const clock = { now: () => now, schedule: () => () => {} };
  const [one, other] = [await startNode(store, clock), await startNode(store, clock)];
  await serving(one, 'reviewer');
  const nextDueAt = async () => (await store.poll({ known: new Map(), prefixes: [], dueBy: 0 })).nextDueAt;
  for (let step = 0; step < 3; step++) {
    now += 30_000;
    await expect.poll(nextDueAt).toBe(now + 60_000);
  }
  expect(await namesOf(other.agent('planner'))).toEqual(['reviewer']);
});

it('lists only the agents that the caller may delegate to, of its own tenant', async () => {
  const node = await startNode(memoryStore(), manualClock());
  for (const name of ['tester', 'reviewer']) await serving(node, name);
  const asAgent = (fields) => namesOf(node.agent(undefined, { role: 'agent', name: 'planner', ...fields }));
  const asUser = (fields) => namesOf(node.user({ role: 'user', name: 'alice', ...fields }));
  for (const as of [asAgent, asUser]) {
    expect(await as({ agents: '*' })).toEqual(['reviewer', 'tester']);
    expect(await as({ agents: ['tester', 'absent'] })).toEqual(['tester']);
    expect(await as({})).toEqual([]);
    expect(await as({ agents: '*', tenant: 'globex' })).toEqual([]);
  }
});

it('counts a worker that only claims and renews over REST', async () => {
  const { post, get, clock } = await serve();
  const { id } = (await post('/v1/tasks', taskFor('reviewer'))).body;
  await post('/v1/tasks/claim', { agent: 'reviewer', description: 'Reviews code' });
  for (let renewals = 0; renewals < 4; renewals++) {
    await clock.advance(25_000);
    await post(`/v1/tasks/${id}/renew`, { agent: 'reviewer', attempt: 1 });
  }
  const { items } = (await get('/v1/workers')).body;
  expect(items).toEqual([{ name: 'reviewer', description: 'Reviews code', running: 1, queued: 0 }]);
});

describe('a task for a name with no worker', () => {
  it('says so to its requester and its user, until one comes, and again once it has stopped', async () => {
    const { agent, user, newAgent, clock, server } = startApp();
    const reviewer = newAgent({ name: 'reviewer' });
    await reviewer.pause();
    let latest: unknown;
    agent.askAgent(taskFor('reviewer'), { onStatus: (task) => (latest = task) }).catch(() => {});
    const everywhere = async () =>
      [latest, user.getState().tasks[0], (await agent.tasks.list()).items[0]].map(
        (task) => task && (task.noWorker ?? false),
      );
    await expect.poll(everywhere).toEqual([true, true, true]);
    const worker = reviewer.serve(never);
    await expect.poll(everywhere).toEqual([false, false, false]);
    await worker.stop();
    // The client stays open, and its feed stops serving a moment later.
    await expect.poll(() => clock.advance(60_000).then(everywhere)).toEqual([true, true, true]);
    expect((await server.stats()).tasks.queued).toBe(1);
  });
});
