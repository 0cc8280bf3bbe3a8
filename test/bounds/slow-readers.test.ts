// Memory is not measured. What shows that it is bounded is that the reader, once it reads again, is sent far less
// than all that happened: a queue would hold every step.
import { webSocketTransport } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { describe, expect, it } from 'vitest';
import { apiOf } from '../../packages/server/src/api/api.ts';
import { deferred } from '../support/app.ts';
import { open, openSocket, serve, textQuestion } from '../support/served.ts';

const largeTask = { to: 'reviewer', instruction: 'x'.repeat(250_000) };

/** Each follows alice's feed, stops reading, and gives a function that reads on. */
const stalledReaders = {
  async WebSocket(url, onText) {
    const { call, socket } = await openSocket(url);
    await call('subscription', 'userFeed', { name: 'alice' });
    socket.removeAllListeners('message').on('message', (data) => onText(data.toString()));
    socket.pause();
    return () => socket.resume();
  },
  async SSE(url, onText) {
    const response = await open(`${url}/trpc/userFeed`, { method: 'POST', json: { json: { name: 'alice' } } });
    response.on('error', () => {});
    return () => response.setEncoding('utf8').on('data', onText);
  },
};

describe.each(Object.entries(stalledReaders))('a reader on %s that stops reading', (_name, stall) => {
  it('holds up nobody, is kept no queue, and is brought up to date when it reads again', async () => {
    const app = await serve({ limits: { heartbeatMs: 60_000 } });
    const chunks = [];
    const readOn = await stall(app.url, (text) => chunks.push(text));
    await expect.poll(app.subscriptions).toBe(1);
    const local = () => localTransport(app.server);
    await app.newAgent(local, { user: 'alice' }).tasks.post(largeTask);
    const reviewer = app.newAgent(local, { name: 'reviewer' });
    // Each pause and resume changes the task: 100 MB in all, well past what the kernel buffers.
    const changes = 400;
    for (let change = 0; change < changes; change += 2) {
      await reviewer.pause();
      await reviewer.resume();
    }

    const user = app.newUser(webSocketTransport, { user: 'alice' });
    user.on('asked', ({ id }) => user.respond(id, { text: 'the last word' }));
    const { text } = await app.newAgent(webSocketTransport, { user: 'alice' }).askUser(textQuestion);

    readOn();
    await expect.poll(() => chunks.join('').includes(text), { interval: 100 }).toBe(true);
    expect(chunks.join('').split('"instruction"').length).toBeLessThan(changes / 3);
  });

  it('is sent a snapshot in place of more than 5,000 changes', async () => {
    const app = await serve({ limits: { heartbeatMs: 60_000, maxPendingPerUser: 10_000 } });
    const chunks = [];
    const readOn = await stall(app.url, (text) => chunks.push(text));
    await expect.poll(app.subscriptions).toBe(1);
    const agent = app.newAgent(() => localTransport(app.server), { user: 'alice' });
    for (let count = 0; count < 100; count++) await agent.tasks.cancel((await agent.tasks.post(largeTask)).id);
    await Promise.all(Array.from({ length: 5_001 }, () => agent.questions.post(textQuestion)));
    const last = await agent.questions.post(textQuestion);

    readOn();
    await expect.poll(() => chunks.join('').includes(last.id), { interval: 100 }).toBe(true);
    expect(chunks.join('')).toMatch(/"snapshot":true,"questions":\[\{/);
  });
});

describe('a socket that stops reading', () => {
  it('has no more of its calls run until it reads their replies', async () => {
    let calls = 0;
    const authenticate = () => ++calls && { role: 'agent', name: 'planner', users: '*', agents: '*' };
    const { url, post } = await serve({ authenticate, limits: { heartbeatMs: 60_000 } });
    const { id } = (await post('/v1/tasks', largeTask)).body;
    const { call, socket } = await openSocket(url);
    socket.pause();
    calls = 0;
    const [replies, roundTrips] = [[], 200];
    for (let count = 0; count < roundTrips; count++) {
      replies.push(call('query', 'tasks.get', { id }).then(({ value }) => value.id));
      await post('/v1/tasks/claim');
    }
    expect(calls - roundTrips).toBeLessThan(replies.length * 0.75);
    socket.resume();
    expect(new Set(await Promise.all(replies))).toEqual(new Set([id]));
  });

  it.each([
    ['single calls', 1, (id) => ['query', 'tasks.get', { id }]],
    ['batches', 10, (id) => ['mutation', 'batch', { role: 'agent', commands: Array(10).fill(['tasks.get', { id }]) }]],
  ])('is owed the replies to 1,000 commands at most, though it sent more at once as %s', async (_, size, callFor) => {
    let calls = 0;
    let gate = null;
    const authenticate = async ({ token }) => {
      if (token === 'stalled') {
        calls++;
        await gate?.promise;
      }
      return { role: 'agent', name: 'planner', agents: '*' };
    };
    const { url, server, post, get } = await serve({ authenticate, limits: { heartbeatMs: 60_000 } });
    const { id } = (await post('/v1/tasks', { ...largeTask, instruction: 'x'.repeat(40_000) })).body;
    const { call, socket, frames } = await openSocket(url, { token: 'stalled' });
    await call('query', 'tasks.list', {});
    socket.pause();
    [calls, gate] = [0, deferred()];
    const [method, path, json] = callFor(id);
    const sent = Array.from({ length: 1_500 / size }, (_, index) => ({
      id: `call ${index}`,
      method,
      params: { path, input: { json } },
    }));
    // A frame holds 1,000 calls at most. These are small, so the server reads them before it has replied to any.
    socket.send(JSON.stringify(sent.slice(0, 1_000 / size)));
    socket.send(JSON.stringify(sent.slice(1_000 / size)));
    await expect.poll(() => calls * size).toBeGreaterThanOrEqual(1_000);
    for (let count = 0; count < 5; count++) await get(`/v1/tasks/${id}`);
    expect(calls * size).toBe(1_000);

    // Replies are written over many turns, and each that the kernel takes is no longer owed, so another call starts.
    gate.resolve();
    await expect.poll(() => apiOf(server).budgets.stalls.unsent).toBeGreaterThan(500 * 40_000);
    expect(calls * size).toBeLessThan(1_500);

    socket.resume();
    await expect.poll(() => frames.filter(({ result }) => result).length).toBe(1 + sent.length);
  });

  it('is dropped once it has missed its heartbeats', async () => {
    const { url, server } = await serve({ limits: { heartbeatMs: 200 } });
    const { call, socket } = await openSocket(url);
    await call('subscription', 'userFeed', {});
    socket.pause();
    await expect.poll(() => server.stats()).toMatchObject({ connections: 0, subscriptions: 0 });
  });
});
