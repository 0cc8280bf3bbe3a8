import { MessageChannel } from 'node:worker_threads';
import { createAgentClient, messagePortTransport } from 'askuser/client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { networkTransports, openSocket, serve, textQuestion } from '../support/served.ts';
import { createLocalServer } from '../support/server.ts';

const json = { 'content-type': 'application/json' };
const nested = (levels) => `${'['.repeat(levels)}${']'.repeat(levels)}`;
const listFrame = (id) => ({ id, method: 'query', params: { path: 'questions.list', input: { json: {} } } });

describe('limits', () => {
  it.each([
    [{ maxBodyByte: 1 }, /maxBodyByte is not a known name.*maxBodyBytes/],
    [{ maxBodyBytes: 0 }, /whole number, 1 or more/],
    [{ callsPerSecond: '5' }, /whole number, 1 or more/],
    [{ maxNesting: 501 }, /the limit is 500/],
    [{ defaultTimeoutMs: 2, maxTimeoutMs: 1 }, /defaultTimeoutMs is 2 ms; the limit is 1/],
  ])('refuses %j at creation', (limits, message) => {
    expect(() => createLocalServer({ limits })).toThrow(message);
  });
});

describe('a body', () => {
  it.each([
    ['with a length', json],
    ['in chunks', { ...json, 'transfer-encoding': 'chunked' }],
  ])('%s is taken at the limit, and refused one byte past it', async (_name, headers) => {
    const { post } = await serve({ limits: { maxBodyBytes: 1_000 } });
    for (const [path, value] of Object.entries({
      '/v1/questions': textQuestion,
      '/trpc/questions.post': { json: textQuestion },
    })) {
      const sized = (bytes) => post(path, undefined, { body: JSON.stringify(value).padEnd(bytes), headers });
      expect((await sized(1_000)).status).toBe(200);
      expect(await sized(1_001)).toMatchObject({
        status: 413,
        body: { error: { code: 'invalid', issues: [{ field: 'body', limit: 1_000, actual: 1_001 }] } },
      });
    }
  });

  it('is refused by its declared length alone, past 4 MiB by default', async () => {
    const { post } = await serve();
    const reply = await post('/v1/questions', undefined, {
      headers: { ...json, 'content-length': 4 * 1024 * 1024 + 1 },
    });
    expect([reply.status, reply.body.error.issues[0].limit]).toEqual([413, 4 * 1024 * 1024]);
  });

  it('that has no end is refused by the fetch handler', async () => {
    const { server } = await serve({ trustAllCallers: true });
    const body = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(65_536)) });
    const request = new Request('http://localhost/v1/questions', {
      method: 'POST',
      headers: json,
      body,
      duplex: 'half',
    });
    expect((await server.fetch(request)).status).toBe(413);
  });
});

describe('a frame', () => {
  it('is taken at the limit, and one byte past it closes the socket with 1009', async () => {
    const { url } = await serve({ limits: { maxFrameBytes: 1_000 } });
    const { socket, frames, closed } = await openSocket(url);
    socket.send(JSON.stringify(listFrame(1)).padEnd(1_000));
    await expect.poll(() => frames).toMatchObject([{ id: 1, result: {} }]);
    socket.send(JSON.stringify(listFrame(2)).padEnd(1_001));
    expect(await closed).toBe(1009);
  });

  const call = (params) => JSON.stringify({ id: 1, method: 'mutation', params });
  it.each([
    ['broken JSON', '{"id":'],
    ['nothing', ''],
    ['null', 'null'],
    ['an array of nonsense', '[1,null,[]]'],
    ['deep nesting', nested(200_000)],
    ['an unknown method', '{"id":1,"method":"drop"}'],
    ['an inherited name as its path', call({ path: 'constructor' })],
    ['no input', call({ path: 'batch' })],
    ['input of the wrong shape', call({ path: 'batch', input: { json: { role: 'agent', commands: [7] } } })],
    ['broken superjson', call({ path: 'batch', input: { json: {}, meta: { values: { '__proto__.x': ['Date'] } } } })],
    ['binary', Buffer.from([0, 255, 1])],
    ['text that is not UTF-8', Buffer.from([0xc3, 0x28]), { binary: false }],
    ['no mask', '{}', { mask: false }],
  ])('with %s is refused, and harms only its own connection', async (_name, frame, options) => {
    const { url, post, events } = await serve();
    const bystander = await openSocket(url);
    await bystander.call('subscription', 'userFeed', {});
    // As the first frame, where the token belongs, and as a later one.
    for (const isSilent of [true, false]) {
      const { socket, frames } = await openSocket(url, { isSilent });
      socket.send(frame, options);
      if (isSilent) socket.send(frame, options);
      await expect.poll(() => socket.readyState === socket.CLOSED || frames.some(({ error }) => error)).toBe(true);
      expect(JSON.stringify(frames)).not.toContain('"stack"');
    }
    const { id } = (await post('/v1/questions', textQuestion)).body;
    await expect.poll(() => JSON.stringify(bystander.frames)).toContain(id);
    expect(events.map(({ type }) => type)).toEqual(['question.asked']);
  });
});

describe('nesting', () => {
  it.each([
    [{}, 100],
    [{ maxNesting: 3 }, 3],
  ])('with %j is taken at %i levels, and refused past it, however far', async (limits, limit) => {
    const { post } = await serve({ limits });
    const task = (levels) => `{"to":"reviewer","instruction":"Do","input":${nested(levels)}}`;
    const send = (path, body) => post(path, undefined, { body, headers: json });
    expect((await send('/v1/tasks', task(limit))).status).toBe(200);
    for (const levels of [limit + 1, 200_000]) {
      expect((await send('/v1/tasks', task(levels))).body.error.issues).toMatchObject([{ field: 'input', limit }]);
      const { body } = await send('/trpc/tasks.post', `{"json":${task(levels)}}`);
      expect(body.error.json.data.askuser.issues).toMatchObject([{ field: 'input', limit }]);
    }
  });
});

describe('a batch', () => {
  it('is taken at the limit and refused past it, as commands, as HTTP calls and as frames', async () => {
    const { url, get } = await serve({ limits: { maxBatchSize: 3 } });
    const { call, socket, frames } = await openSocket(url);
    const commands = (count) =>
      call('mutation', 'batch', { role: 'user', commands: Array(count).fill(['questions.list', {}]) });
    expect((await commands(3)).value.results).toHaveLength(3);
    expect((await commands(4)).error.issues).toMatchObject([{ field: 'commands', limit: 3, actual: 4 }]);

    const calls = (count) => get(`/trpc/${Array(count).fill('questions.list')}?batch=1&input={}`);
    expect([(await calls(3)).status, (await calls(4)).status]).toEqual([200, 400]);

    frames.length = 0;
    socket.send(JSON.stringify([11, 12, 13].map(listFrame)));
    socket.send(JSON.stringify([21, 22, 23, 24].map(listFrame)));
    await expect.poll(() => frames).toHaveLength(7);
    expect(frames.filter(({ error }) => error).map(({ id }) => id)).toEqual([21, 22, 23, 24]);
  });
});

describe('our own clients, against a server whose limits are lower than theirs', () => {
  const limits = {
    maxBodyBytes: 4_000,
    maxFrameBytes: 4_000,
    maxBatchSize: 3,
    maxNesting: 3,
    maxSubscriptionsPerConnection: 1,
  };
  function overPort({ server }) {
    const { port1, port2 } = new MessageChannel();
    server.acceptPort(port1);
    const agent = createAgentClient({ transport: messagePortTransport(port2) });
    onTestFinished(() => agent.close().then(() => port2.close()));
    return agent;
  }
  const agents = [
    ...networkTransports.map(([name, transport]) => [name, (app) => app.newAgent(transport)]),
    ['a port', overPort],
  ];

  it.each(agents)('split what can be split over %s, and fail only the call that cannot fit', async (_name, agentOf) => {
    const app = await serve({ limits });
    const agent = agentOf(app);
    const ask = () => agent.questions.post({ ...textQuestion, context: 'c'.repeat(1_500) });
    const delegate = (input) => agent.tasks.post({ to: 'reviewer', instruction: 'Do', input });
    const calls = [
      ask(),
      ask(),
      delegate('x'.repeat(200_000)),
      ask(),
      delegate([[[[]]]]),
      ...Array.from({ length: 7 }, ask),
    ];
    const outcomes = (await Promise.allSettled(calls)).map(({ value, reason }) => value?.status ?? reason.code);
    expect(outcomes).toEqual(['pending', 'pending', 'invalid', 'pending', 'invalid', ...Array(7).fill('pending')]);
    expect((await app.server.stats()).questions.pending).toBe(10);
  });

  it.each(agents)('wait for several people on one subscription over %s', async (_name, agentOf) => {
    const app = await serve({ limits });
    const agent = agentOf(app);
    const answers = [];
    for (const user of ['alice', 'bob', 'carol']) {
      answers.push(agent.askUser(textQuestion, { user }));
      await expect.poll(() => app.eventsOf('question.asked')).toHaveLength(answers.length);
    }
    for (const { id, user } of app.eventsOf('question.asked'))
      await app.post(`/v1/questions/${id}/respond`, { text: user });
    expect((await Promise.all(answers)).map(({ text }) => text)).toEqual(['alice', 'bob', 'carol']);
  });
});
