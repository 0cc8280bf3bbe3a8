import { once } from 'node:events';
import { connect } from 'node:net';
import { webSocketTransport } from 'askuser/client';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { failureOf } from '../support/app.ts';
import { byToken, networkTransports, openSocket, serve, textQuestion } from '../support/served.ts';

const principals = {
  alice: { role: 'user', name: 'alice' },
  bob: { role: 'user', name: 'bob' },
  foreignAlice: { role: 'user', name: 'alice', tenant: 'globex' },
  deployer: { role: 'agent', name: 'deployer', users: '*' },
};
const authenticate = byToken(principals);
const forAlice = { ...textQuestion, user: 'alice' };

function rawConnection(url, text) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  onTestFinished(() => socket.destroy());
  socket.on('error', () => {}).write(text);
  return socket.resume();
}

describe('subscriptions on one connection', () => {
  it('are taken up to the limit, and one that stops makes room', async () => {
    const { url, subscriptions } = await serve({ limits: { maxSubscriptionsPerConnection: 2 } });
    const { call, socket } = await openSocket(url);
    const subscribe = () => call('subscription', 'userFeed', {});
    const [first, second, third] = [await subscribe(), await subscribe(), await subscribe()];
    expect([first.value.snapshot, second.value.snapshot]).toEqual([true, true]);
    expect(third.error).toMatchObject({ code: 'quota_exceeded', message: expect.stringContaining('the limit is 2') });
    expect((await (await openSocket(url)).call('subscription', 'userFeed', {})).value.snapshot).toBe(true);

    socket.send(JSON.stringify({ id: first.id, method: 'subscription.stop' }));
    await expect.poll(subscriptions).toBe(2);
    expect((await subscribe()).value.snapshot).toBe(true);
  });

  it('include long polls, which end with their socket and claim nothing for it', async () => {
    const { url, post, get, subscriptions } = await serve({ limits: { maxSubscriptionsPerConnection: 2 } });
    const { call, socket } = await openSocket(url);
    const claim = (waitMs) => call('mutation', 'tasks.claim', { agent: 'reviewer', waitMs });
    claim(100_000);
    claim(100_000);
    await expect.poll(subscriptions).toBe(2);
    expect((await claim(1)).error?.code).toBe('quota_exceeded');
    expect((await claim(0)).value.tasks).toEqual([]);

    socket.terminate();
    await expect.poll(subscriptions).toBe(0);
    const { id } = (await post('/v1/tasks', { to: 'reviewer', instruction: 'Do' })).body;
    expect((await get(`/v1/tasks/${id}`)).body.status).toBe('queued');
  });
});

describe('long polls in one HTTP batch', () => {
  it('end when their client leaves, with no warning of a leak', async () => {
    const warn = vi.spyOn(process, 'emitWarning');
    onTestFinished(() => warn.mockRestore());
    const { post, subscriptions } = await serve();
    const leaving = new AbortController();
    const inputs = Array(20).fill({ json: { waitMs: 100_000 } });
    const path = `/trpc/${inputs.map(() => 'tasks.claim')}?batch=1`;
    const waiting = failureOf(post(path, { ...inputs }, { signal: leaving.signal }));
    await expect.poll(subscriptions).toBe(20);
    leaving.abort();
    await waiting;
    await expect.poll(subscriptions).toBe(0);
    expect(warn).not.toHaveBeenCalled();
  });
});

describe('the handshake', () => {
  it('ends a connection that has not sent its headers or a good token in time, and no other', async () => {
    const { url } = await serve({ authenticate, limits: { handshakeTimeoutMs: 1_000 } });
    const signedIn = await openSocket(url, { token: 'alice' });
    await Promise.all([
      (await openSocket(url, { isSilent: true })).closed,
      (await openSocket(url, { token: 'wrong' })).closed,
      once(rawConnection(url, ''), 'close'),
      once(rawConnection(url, 'GET /healthz HTTP/1.1\r\nHost: localhost\r\n'), 'close'),
    ]);
    expect((await signedIn.call('query', 'questions.list', {})).value).toEqual({ items: [] });
  });

  it('does not cut a long poll short', async () => {
    const { post, get } = await serve({ limits: { handshakeTimeoutMs: 250 } });
    const { id } = (await post('/v1/questions', textQuestion)).body;
    expect((await get(`/v1/questions/${id}?waitMs=2000`)).body.status).toBe('pending');
  });
});

describe('a caller that hangs up in the middle of its body', () => {
  it.each(['Content-Length: 100\r\n\r\n{', 'Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n'])(
    'is not reported as a failure of the server: %j',
    async (rest) => {
      const { url, get, events } = await serve();
      for (const path of ['/v1/questions', '/trpc/batch']) {
        const socket = rawConnection(
          url,
          `POST ${path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n${rest}`,
        );
        await once(socket.end(), 'close');
      }
      expect((await get('/healthz')).status).toBe(200);
      expect(events).toEqual([]);
    },
  );
});

describe('callsPerSecond', () => {
  it("allows so many for each principal, through whichever door, and more as the server's time passes", async () => {
    const { url, get, clock } = await serve({ authenticate, limits: { callsPerSecond: 4 } });
    const { call } = await openSocket(url, { token: 'alice' });
    const list = (token) => get('/v1/questions', { token });
    expect((await list('alice')).status).toBe(200);
    expect((await call('query', 'questions.list', {})).value).toEqual({ items: [] });
    const { value } = await call('mutation', 'batch', {
      role: 'user',
      commands: Array(3).fill(['questions.list', {}]),
    });
    expect(value.results.map(({ error }) => error?.code)).toEqual([undefined, undefined, 'quota_exceeded']);
    expect(await list('alice')).toMatchObject({
      status: 429,
      headers: { 'retry-after': '1' },
      body: { error: { code: 'quota_exceeded', retryAt: new Date(clock.now() + 250).toISOString() } },
    });
    expect([(await list('bob')).status, (await list('foreignAlice')).status]).toEqual([200, 200]);

    await clock.advance(249);
    expect((await list('alice')).status).toBe(429);
    await clock.advance(1);
    expect([(await list('alice')).status, (await list('alice')).status]).toEqual([200, 429]);
    await clock.advance(50_000);
    const burst = await Promise.all(Array.from({ length: 6 }, () => list('alice')));
    expect(burst.filter(({ status }) => status === 200)).toHaveLength(4);
  });

  it('counts feeds apart, so that they neither use up the calls nor are starved by them', async () => {
    const { url } = await serve({ limits: { callsPerSecond: 1 } });
    const { call } = await openSocket(url);
    const [follow, list] = [() => call('subscription', 'userFeed', {}), () => call('query', 'questions.list', {})];
    const replies = [await follow(), await list(), await follow(), await list()];
    expect(replies.map(({ error }) => error?.code)).toEqual([undefined, undefined, 'quota_exceeded', 'quota_exceeded']);
  });

  it("makes a handler's question wait, because a refusal would fail its task for good", async () => {
    const { newAgent, post, clock, eventsOf } = await serve({ limits: { callsPerSecond: 1 } });
    await post('/v1/tasks', { to: 'reviewer', instruction: 'Do' });
    // The claim spends the worker's one call.
    newAgent(webSocketTransport, { name: 'reviewer' }).serve((task) => task.askUser(textQuestion));
    await expect.poll(() => eventsOf('task.started')).toHaveLength(1);
    await expect
      .poll(() => clock.advance(100).then(() => eventsOf('question.asked')), { interval: 50 })
      .toHaveLength(1);
    expect(eventsOf('task.ended')).toEqual([]);
  });

  it('is off unless it is set', async () => {
    const { call } = await openSocket((await serve()).url);
    const batch = { role: 'user', commands: Array(1_000).fill(['questions.list', {}]) };
    expect((await call('mutation', 'batch', batch)).value.results.filter(({ value }) => value)).toHaveLength(1_000);
  });

  it('counts a long poll once', async () => {
    const { get, post, subscriptions } = await serve({ authenticate, limits: { callsPerSecond: 2 } });
    const { id } = (await post('/v1/questions', forAlice, { token: 'deployer' })).body;
    const waiting = get(`/v1/questions/${id}?waitMs=60000`, { token: 'deployer' });
    await Promise.race([waiting, expect.poll(subscriptions).toBe(1)]);
    await post(`/v1/questions/${id}/respond`, { text: 'eu' }, { token: 'alice' });
    expect((await waiting).body).toMatchObject({ status: 'answered' });
  });

  it.each(networkTransports)(
    'refuses an ask over %s, and loses no answer that is waited for',
    async (_name, transport) => {
      const { newAgent, post, clock, eventsOf, subscriptions } = await serve({
        authenticate,
        limits: { callsPerSecond: 1 },
      });
      const agent = newAgent(transport, { token: 'deployer', user: 'alice' });
      const answer = agent.askUser(textQuestion);
      await expect.poll(() => eventsOf('question.asked')).toHaveLength(1);
      await expect.poll(subscriptions).toBe(1);
      await expect(agent.askUser(textQuestion)).rejects.toMatchObject({
        code: 'quota_exceeded',
        retryAt: expect.any(Date),
      });
      await post(`/v1/questions/${eventsOf('question.asked')[0].id}/respond`, { text: 'eu' }, { token: 'alice' });
      await expect
        .poll(() => Promise.race([answer, clock.advance(1_000)]), { interval: 100 })
        .toMatchObject({ text: 'eu' });
    },
  );
});
