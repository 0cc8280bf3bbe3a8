// The budgets are made small here. What they hold is read from the server's own count, and the benchmark measures the heap.
import { once } from 'node:events';
import { connect } from 'node:net';
import { MessageChannel } from 'node:worker_threads';
import { initTRPC } from '@trpc/server';
import { messagePortTransport, webSocketTransport } from 'askuser/client';
import { askUserProcedures, localTransport, memoryStore } from 'askuser/server';
import { manualClock } from 'askuser/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { payerOf } from '../../packages/server/src/access/payer.ts';
import { apiOf } from '../../packages/server/src/api/api.ts';
import { deferred } from '../support/app.ts';
import { networkTransports, open, openSocket, serve, textQuestion } from '../support/served.ts';

const [KIB, MIB] = [1024, 1024 * 1024];
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const withFile = (length) => ({ ...textQuestion, attachments: [{ type: 'code', text: 'x'.repeat(length) }] });
const busy = { code: 'unavailable', message: expect.stringContaining('limits.budgetBytesPerPrincipal') };

/** A token is "role name". */
function principalOf(token) {
  const [role, name] = token?.split(' ') ?? [];
  return name ? { role, name, ...(role === 'agent' && { users: '*' }) } : null;
}

/** `hold()` keeps the commits for the user "slow" from ending, until the function that it returns is called. */
async function serveWith(limits) {
  const clock = manualClock();
  const inner = memoryStore({ clock });
  let gate = Promise.resolve();
  const commit = async (scope, change) => {
    if (scope.endsWith('/slow')) await gate;
    return inner.commit(scope, change);
  };
  const app = await serve({
    clock,
    store: { ...inner, commit, keepsBlobs: () => true },
    authenticate: ({ token }) => principalOf(token),
    limits: { heartbeatMs: 60_000, ...limits },
  });
  const { pools, arrivals } = apiOf(app.server).budgets;
  const held = () => ({ open: pools.open.held, input: pools.input.held, work: pools.work.held, new: arrivals.held });
  function hold() {
    const { promise, resolve } = deferred();
    gate = promise;
    onTestFinished(() => resolve());
    return resolve;
  }
  async function roundTrip() {
    const user = app.newUser(webSocketTransport, { token: 'user bystander' });
    user.on('asked', ({ id }) => user.respond(id, { text: 'yes' }));
    const agent = app.newAgent(webSocketTransport, { token: 'agent polite', user: 'bystander' });
    expect(await agent.askUser(textQuestion)).toMatchObject({ text: 'yes' });
    await Promise.all([user.close(), agent.close()]);
  }
  return { ...app, held, hold, roundTrip };
}

const nothing = { open: 0, input: 0, work: 0, new: 0 };

async function rawConnection(url) {
  const socket = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => socket.destroy());
  await once(socket, 'connect');
  return socket;
}

function requestOf(path, json, token) {
  const body = JSON.stringify({ json });
  const head = [`POST /trpc/${path} HTTP/1.1`, 'Host: localhost', 'Content-Type: application/json'];
  return [...head, `Authorization: Bearer ${token}`, `Content-Length: ${body.length}`, '', body].join('\r\n');
}

describe('calls under way', () => {
  const token = 'agent rude';
  const refusalIn = ({ body }) => body.error?.json?.data.askuser ?? body.error;
  const batch = (input) => ({ role: 'agent', commands: [['questions.post', input]] });
  /** Each posts a question as the rude agent, and gives the refusal if there is one. */
  const doors = {
    socket: async ({ url }, input) =>
      (await (await openSocket(url, { token })).call('mutation', 'batch', batch(input))).error,
    HTTP: async ({ post }, input) => refusalIn(await post('/trpc/batch', { json: batch(input) }, { token })),
    REST: async ({ post }, input) => refusalIn(await post('/v1/questions', input, { token })),
    'stock tRPC': async ({ post }, json) => refusalIn(await post('/trpc/questions.post', { json }, { token })),
    async fetch({ server }, input) {
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
      const request = new Request('http://localhost/v1/questions', {
        method: 'POST',
        headers,
        body: JSON.stringify(input),
      });
      return (await (await server.fetch(request)).json()).error;
    },
    port({ server }, input) {
      const { port1, port2 } = new MessageChannel();
      onTestFinished(() => port1.close());
      server.acceptPort(port1, principalOf(token));
      return callOver(messagePortTransport(port2), input);
    },
    localTransport: ({ server }, input) => callOver(localTransport(server, principalOf(token)), input),
    "a host's router"({ server }, input) {
      const t = initTRPC.create();
      const router = t.router(askUserProcedures(server, t.procedure, { principal: () => principalOf(token) }));
      return router
        .createCaller({})
        .questions.post(input)
        .then(
          () => undefined,
          ({ cause }) => cause,
        );
    },
  };
  function callOver(transport, input) {
    const connection = transport.connect();
    return connection
      .call('batch', batch(input))
      .then(
        () => undefined,
        (error) => error,
      )
      .finally(() => connection.close());
  }

  it.each(Object.entries(doors))('are counted and refused through %s, and others are served', async (_door, post) => {
    const app = await serveWith({ budgetBytes: 8 * MIB, budgetBytesPerPrincipal: 500 * KIB });
    const letGo = app.hold();
    const first = post(app, { ...withFile(600 * KIB), user: 'slow' });
    await expect.poll(() => app.held().work).toBeGreaterThan(600 * KIB);

    expect(await post(app, textQuestion)).toMatchObject(busy);
    await app.roundTrip();
    letGo();
    expect(await first).toBeUndefined();
    await expect.poll(app.held).toMatchObject({ input: 0, work: 0, new: 0 });
    expect(await post(app, textQuestion)).toBeUndefined();
  });

  it('leave room for a light caller when many heavy ones have filled the server', async () => {
    const app = await serveWith({ budgetBytes: 2 * MIB });
    app.hold();
    const post = async (name) =>
      (await openSocket(app.url, { token: `agent ${name}` })).call('mutation', 'questions.post', {
        ...withFile(400 * KIB),
        user: 'slow',
      });
    for (const count of [1, 2, 3]) {
      post(`heavy${count}`);
      await expect.poll(() => app.held().work).toBeGreaterThan(count * 400 * KIB);
    }
    expect((await post('heavy4')).error.message).toContain('limits.budgetBytes allows');
    await app.roundTrip();
  });

  it('tell HTTP callers when to try again', async () => {
    const app = await serveWith({ budgetBytesPerPrincipal: 500 * KIB });
    app.hold();
    doors.socket(app, { ...withFile(600 * KIB), user: 'slow' });
    await expect.poll(() => app.held().work).toBeGreaterThan(600 * KIB);
    expect(await app.get('/v1/questions', { token })).toMatchObject({ status: 503, headers: { 'retry-after': '1' } });
  });

  it.each(networkTransports)(
    'are retried over %s, with no wait lost and none asked twice',
    async (_name, transport) => {
      const app = await serveWith({ budgetBytes: 8 * MIB, budgetBytesPerPrincipal: MIB });
      const letGo = app.hold();
      const { budgets } = apiOf(app.server);
      const refusal = budgets.refusal.bind(budgets);
      budgets.refusal = (lacking) => {
        letGo();
        return refusal(lacking);
      };
      const user = app.newUser(transport, { token: 'user slow' });
      user.on('asked', ({ id, question }) => user.respond(id, { text: question }));
      const agent = app.newAgent(transport, { token, user: 'slow' });
      const answers = await times(6, (index) =>
        agent.askUser({ ...withFile(400 * KIB), question: `Number ${index}?` }),
      );
      expect(answers.map(({ text }) => text)).toEqual(await times(6, (index) => `Number ${index}?`));
      expect((await user.history()).items).toHaveLength(6);
      await Promise.all([user.close(), agent.close()]);
      await expect.poll(app.held).toMatchObject({ input: 0, work: 0, new: 0 });
    },
  );
});

it('has a new client wait out a busy server, past its time for connecting', async () => {
  const app = await serveWith({ budgetBytesPerPrincipal: 500 * KIB });
  const letGo = app.hold();
  const first = app.post('/v1/questions', { ...withFile(600 * KIB), user: 'slow' }, { token: 'agent rude' });
  await expect.poll(() => app.held().work).toBeGreaterThan(600 * KIB);
  let refusals = 0;
  const local = localTransport(app.server, principalOf('agent rude')).connect();
  const call = (path, input) =>
    local.call(path, input).catch((error) => {
      if (++refusals === 4) letGo();
      throw error;
    });
  // Three pauses between retries are 350 ms at the least.
  const transport = () => ({ address: 'here', connect: () => ({ ...local, call }) });
  const agent = app.newAgent(transport, { connectTimeoutMs: 200 });
  expect(await agent.questions.post(textQuestion)).toMatchObject({ status: 'pending' });
  await first;
});

describe('connections and feeds', () => {
  it('are refused past the budget, and served on the same socket once another has closed', async () => {
    const app = await serveWith({ budgetBytesPerPrincipal: 64 * KIB });
    const wires = [];
    let reply = {};
    while (!reply.error) {
      wires.push(await openSocket(app.url, { token: 'user rude' }));
      reply = await wires.at(-1).call('subscription', 'userFeed', {});
    }
    expect(reply.error).toMatchObject(busy);
    expect(wires.length).toBeLessThan(10);
    await app.roundTrip();

    wires[0].socket.terminate();
    await expect.poll(async () => (await wires.at(-1).call('subscription', 'userFeed', {})).value?.snapshot).toBe(true);
    for (const { socket } of wires) socket.terminate();
    await expect.poll(app.held).toEqual(nothing);
  });

  it('include event streams, also those that wait behind another on their connection', async () => {
    const app = await serveWith();
    const connection = await rawConnection(app.url);
    connection.write(requestOf('userFeed', {}, 'user rude').repeat(3));
    await expect.poll(app.subscriptions).toBe(3);
    expect(app.held().open).toBeGreaterThan(3 * 16 * KIB);
    connection.destroy();
    await expect.poll(app.subscriptions).toBe(0);
    await expect.poll(app.held).toEqual(nothing);
  });

  it('include an HTTP connection that is kept alive', async () => {
    const app = await serveWith();
    const connection = await rawConnection(app.url);
    connection.write(requestOf('batch', { role: 'agent', commands: [] }, 'agent rude'));
    await expect.poll(app.held).toEqual({ ...nothing, open: 12 * KIB });
    connection.destroy();
    await expect.poll(app.held).toEqual(nothing);
  });
});

describe('a feed', () => {
  const approval = { type: 'approval', question: 'Go?', action: { name: 'go', input: { text: 'x'.repeat(200_000) } } };

  async function followWithNoRoomFor(use) {
    const app = await serveWith({ budgetBytesPerPrincipal: MIB });
    const wire = await openSocket(app.url, { token: 'user alice' });
    await wire.call('subscription', 'userFeed', { pieces: true });
    const fill = (weight) => apiOf(app.server).budgets.pools[use].add(payerOf(principalOf('user alice')), weight);
    fill(MIB);
    const agent = app.newAgent(webSocketTransport, { token: 'agent planner', user: 'alice' });
    return { ...app, ...wire, agent, makeRoom: () => fill(-MIB) };
  }

  it('is refused when a large event has no room, and a client catches up once there is', async () => {
    const { agent, frames, newUser, makeRoom } = await followWithNoRoomFor('work');
    const answer = agent.askUser(approval);
    await expect.poll(() => frames.find(({ error }) => error)?.error.json.data.askuser).toMatchObject(busy);
    const user = newUser(webSocketTransport, { token: 'user alice' });
    user.on('asked', ({ id }) => user.respond(id, { approved: true }));
    await expect.poll(() => user.getState().connection).toBe('offline');
    makeRoom();
    expect(await answer).toMatchObject({ approved: true });
  });

  it('reads a large change again, when it has no room to keep it', async () => {
    const { agent, frames } = await followWithNoRoomFor('open');
    const { id } = await agent.questions.post(approval);
    await expect.poll(() => frames.at(-1).result.data.json.questions?.[0]?.id).toBe(id);
  });
});

describe('input that is half sent', () => {
  it('closes the socket that has no room for it', async () => {
    const app = await serveWith({ budgetBytesPerPrincipal: MIB });
    const [first, second] = await times(2, () => openSocket(app.url, { token: 'agent rude' }));
    for (const { call } of [first, second]) await call('query', 'tasks.list', {});
    first.socket.send('x'.repeat(MIB), { fin: false });
    await expect.poll(() => app.held().input).toBe(MIB);
    second.socket.send('x'.repeat(MIB), { fin: false });
    await second.closed;
    await expect.poll(() => app.held().input).toBe(MIB);
    await app.roundTrip();
    first.socket.terminate();
    await expect.poll(app.held).toEqual(nothing);
  });

  it.each(['agent rude', 'forged'])('refuses a body by its declared length, with the token "%s"', async (token) => {
    const app = await serveWith({ budgetBytesPerPrincipal: MIB });
    const start = requestOf('batch', 'x'.repeat(MIB), token).slice(0, 1_000);
    const [first, second] = await times(2, () => rawConnection(app.url));
    first.write(start);
    await expect.poll(() => app.held().input).toBe(MIB);
    second.write(start);
    expect(String(await once(second, 'data'))).toMatch(/^HTTP\/1.1 503/);
    await app.roundTrip();
    for (const connection of [first, second]) connection.destroy();
    await expect.poll(app.held).toEqual(nothing);
  });
});

describe('replies that are not read', () => {
  const token = 'agent rude';
  /** Each sends a batch, and reads nothing. */
  const stalled = {
    async socket({ url }, batch) {
      const { socket, call } = await openSocket(url, { token });
      socket.pause();
      call('mutation', 'batch', batch);
    },
    async HTTP({ url }, json) {
      (await open(`${url}/trpc/batch`, { method: 'POST', json: { json }, token })).on('error', () => {});
    },
    async fetch({ server }, json) {
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
      await server.fetch(
        new Request('http://localhost/trpc/batch', { method: 'POST', headers, body: JSON.stringify({ json }) }),
      );
    },
  };

  it.each(Object.entries(stalled))('on %s hold their own caller up, until they are dropped', async (_name, stall) => {
    const app = await serveWith({ budgetBytes: 100 * MIB, budgetBytesPerPrincipal: 14 * MIB });
    const { id } = (await app.post('/v1/questions', withFile(MIB), { token })).body;
    const read = async () => (await app.get(`/v1/questions/${id}/attachments/0`, { token })).status;
    await stall(app, { role: 'agent', commands: Array(16).fill(['questions.attachment', { id, index: 0 }]) });
    await expect.poll(() => app.held().work).toBeGreaterThan(14 * MIB);
    expect(await read()).toBe(503);
    await app.roundTrip();

    await expect.poll(() => app.clock.advance(5_000).then(read), { interval: 100 }).toBe(200);
    await expect.poll(app.held).toMatchObject({ work: 0 });
  });
});

it('answers only the latest of many pings', async () => {
  const { socket } = await openSocket((await serve()).url);
  const pongs = [];
  socket.on('pong', (data) => pongs.push(String(data)));
  socket._socket.cork();
  for (let count = 1; count <= 1_000; count++) socket.ping(String(count));
  socket._socket.uncork();
  await expect.poll(() => pongs.at(-1)).toBe('1000');
  expect(pongs.length).toBeLessThan(100);
});

it('gives back what a request held, if its fetch fails', async () => {
  const app = await serveWith();
  // Hono passes on what is not an Error.
  const body = new ReadableStream({ pull: (stream) => stream.error('The client has gone.') });
  const headers = { authorization: 'Bearer agent rude', 'content-type': 'application/json' };
  const request = new Request('http://localhost/v1/questions', { method: 'POST', headers, body, duplex: 'half' });
  await expect(app.server.fetch(request)).rejects.toBe('The client has gone.');
  expect(app.held()).toEqual(nothing);
});

describe('long frames', () => {
  const frameOf = (id, name, commands) =>
    JSON.stringify({
      id,
      method: 'mutation',
      params: { path: 'batch', input: { json: { role: 'agent', name, commands } } },
    });
  const approval = (key, rows) => [
    'questions.post',
    { type: 'approval', question: 'Go?', key, action: { name: 'go', input: { rows: Array(rows).fill({}) } } },
    true,
  ];

  it('are not overtaken by the short ones behind them', async () => {
    const app = await serve();
    const { socket, frames } = await openSocket(app.url);
    socket.send(frameOf(1, 'planner', [approval('a', 50_000), approval('b', 50_000), approval('c', 1)]));
    socket.send(frameOf(2, 'planner', [approval('c', 2)]));
    await expect.poll(() => frames.length).toBe(2);
    const [second] = frames.find(({ id }) => id === 2).result.data.json.results;
    expect(second.error?.code).toBe('key_conflict');
  });

  it("wait at the cost of the name that they give, and not in a newcomer's room", async () => {
    const app = await serve({ limits: { budgetBytesPerPrincipal: MIB } });
    const { pools } = apiOf(app.server).budgets;
    pools.input.add(payerOf('trusted', { name: 'rude' }), MIB);
    const replies = await Promise.all(
      ['rude', 'polite'].map(async (name) => {
        const { socket, frames } = await openSocket(app.url);
        socket.send(frameOf(1, name, [['questions.post', withFile(300_000)]]));
        await expect.poll(() => frames.length).toBe(1);
        return frames[0].error?.json.data.askuser;
      }),
    );
    expect(replies).toMatchObject([busy, undefined]);
  });
});
