import { webSocketTransport } from 'askuser/client';
import { localTransport, memoryStore } from 'askuser/server';
import { describe, expect, it } from 'vitest';
import { takeTurns } from '../../packages/server/src/api/turns.ts';
import { deferred } from '../support/app.ts';
import { networkTransports, openSocket, serve } from '../support/served.ts';
import { bytesOf, largeTask, MIB, question, times } from './support.ts';

const codesOf = (results) => new Set(results.map(({ error }) => error?.code ?? 'ok'));

async function serveLargeTasks(count, options) {
  const app = await serve({ limits: { heartbeatMs: 60_000 }, ...options });
  const agent = app.newAgent(() => localTransport(app.server));
  return { ...app, tasks: await times(count, () => agent.tasks.post(largeTask)) };
}

it.each([
  ['gets', ({ id }) => ['tasks.get', { id }]],
  ['lists', () => ['tasks.list', {}]],
  ['repeated cancels', ({ id }) => ['tasks.cancel', { id }]],
])('puts off the %s of a batch once its reply is large', async (_title, commandFor) => {
  const { post, tasks } = await serveLargeTasks(20);
  const { text, body } = await post('/trpc/batch', {
    json: { role: 'agent', commands: Array(1_000).fill(commandFor(tasks[0])) },
  });
  expect(codesOf(body.result.data.json.results)).toEqual(new Set(['ok', 'unavailable']));
  expect(text.length).toBeLessThan(30 * MIB);
});

it('puts off claims before they take a task, so that each task taken is in the reply', async () => {
  const { post, server } = await serveLargeTasks(150);
  const { body } = await post('/trpc/batch', {
    json: { role: 'agent', name: 'worker', commands: Array(150).fill(['tasks.claim', {}]) },
  });
  const taken = body.result.data.json.results.flatMap(({ value }) => value?.tasks ?? []);
  expect(taken.length).toBeLessThan(100);
  expect((await server.stats()).tasks).toMatchObject({ running: taken.length, queued: 150 - taken.length });
});

it("bounds the replies to one HTTP request's stock calls", async () => {
  const input = JSON.stringify(Object.fromEntries(Array.from({ length: 90 }, (_, index) => [index, { json: {} }])));
  const many = await serveLargeTasks(10);
  const { text, body } = await many.get(
    `/trpc/${Array(90).fill('tasks.list')}?batch=1&input=${encodeURIComponent(input)}`,
  );
  expect(new Set(body.map(({ error }) => error?.json.data.askuser.code ?? 'ok'))).toEqual(
    new Set(['ok', 'unavailable']),
  );
  expect(text.length).toBeLessThan(60 * MIB);
});

describe.each(networkTransports)('over %s', (_name, transport) => {
  it('gives a client all of many large results, by putting some off', async () => {
    const app = await serveLargeTasks(1);
    const agent = app.newAgent(transport);
    const got = await times(200, () => agent.tasks.get(app.tasks[0].id));
    expect(new Set(got.map(({ input }) => input.length))).toEqual(new Set([250_000]));
  });
});

it("holds a stalled socket's single calls back once it is owed many megabytes, and fails none", async () => {
  const inner = memoryStore();
  let lists = 0;
  const { url, get } = await serveLargeTasks(4, { store: { ...inner, list: (query) => ++lists && inner.list(query) } });
  const { call, socket } = await openSocket(url);
  await call('query', 'questions.list', {});
  socket.pause();
  lists = 0;
  const replies = times(150, () => call('query', 'tasks.list', { limit: 4, agent: 'default' }));
  await expect.poll(() => lists).toBeGreaterThan(0);
  for (let turn = 0; turn < 200; turn++) await get('/healthz');
  const whileStalled = lists;
  socket.resume();
  expect(codesOf(await replies)).toEqual(new Set(['ok']));
  expect(whileStalled).toBeLessThan(lists / 2);
});

it('stops reading a socket that sends faster than the store can take, and loses nothing', async () => {
  const inner = memoryStore();
  const storeIsBack = deferred();
  let calls = 0;
  const app = await serve({
    store: { ...inner, commit: (...args) => storeIsBack.promise.then(() => inner.commit(...args)) },
    authenticate: () => ++calls && { role: 'agent', name: 'planner', agents: '*' },
  });
  const agent = app.newAgent(webSocketTransport);
  await agent.tasks.list();
  const posts = times(200, () => agent.tasks.post(largeTask));
  await expect.poll(() => calls).toBeGreaterThan(50);
  for (let turn = 0; turn < 200; turn++) await app.get('/healthz');
  expect(calls).toBeLessThan(100);
  storeIsBack.resolve();
  expect(await posts).toHaveLength(200);
});

describe('a huge array or object', () => {
  const numbers = Array(500_000).fill(0);
  const keys = Object.fromEntries(Array.from({ length: 100_000 }, (_, index) => [`k${index}`, 0]));
  const inBatch = (role, operation, input) => ['/trpc/batch', { json: { role, commands: [[operation, input]] } }];
  const worker = { id: 'x', attempt: 1, checkpoint: 1 };

  it.each([
    ['options', ...inBatch('agent', 'questions.post', { ...question, options: numbers })],
    ['options', '/v1/questions', { ...question, options: numbers }],
    ['options', '/trpc/questions.post', { json: { ...question, options: numbers } }],
    [
      'options[0].k0',
      ...inBatch('agent', 'questions.post', { ...question, options: [{ id: 'a', label: 'A', ...keys }] }),
    ],
    ['k0', ...inBatch('agent', 'tasks.cancel', { id: 'x', ...keys })],
    ['selected', ...inBatch('user', 'questions.respond', { id: 'x', selected: numbers })],
    ['metadata', ...inBatch('agent', 'questions.post', { ...question, metadata: { numbers } })],
    [
      'defaultKeys.used[0]',
      ...inBatch('agent', 'tasks.checkpoint', {
        ...worker,
        defaultKeys: { round: 0, kept: [], used: numbers.slice(0, 30_000) },
      }),
    ],
    ['commands', '/trpc/batch', { json: { role: 'agent', commands: numbers } }],
    ['users', '/trpc/agentFeed', { json: { users: numbers, targets: [], serving: false } }],
  ])('is refused in a few words, which name %s (%s)', async (field, path, json) => {
    const { text } = await (await serve()).post(path, json);
    expect(text).toContain('"code":"invalid"');
    expect(text).toContain(`"field":"${field}"`);
    expect(bytesOf(text)).toBeLessThan(10_000);
  });
});

it('stops reading a socket whose waiting calls are many, though each is tiny', async () => {
  const storeIsBack = deferred();
  let isReading = true;
  const stopReading = () => {
    isReading = false;
    return () => {
      isReading = true;
    };
  };
  const turns = takeTurns({ drained: () => undefined, stopReading });
  const calls = times(10_000, async () => {
    await turns.enter(1, 64);
    await storeIsBack.promise;
    turns.leave(1, 64);
  });
  expect(isReading).toBe(false);
  storeIsBack.resolve();
  await calls;
  expect(isReading).toBe(true);
});
