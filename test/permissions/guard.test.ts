// What is refused before credentials are looked at, and what a failure gives away.
import { memoryStore } from 'askuser/server';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createGuard } from '../../packages/server/src/admission/guard.ts';
import { byToken, openSocket, serve, textQuestion } from '../support/served.ts';
import { createLocalServer } from '../support/server.ts';

const authenticate = byToken({ alice: { role: 'user', name: 'alice' } });
const allowedOrigins = ['https://App.Example.com/', 'tauri://localhost'];

/** The statuses of a REST call, a tRPC call and an upgrade with these headers. */
async function statusesFor({ url, get }, headers) {
  const upgrade = await openSocket(url, { headers }).then(
    () => 200,
    (error) => Number(/\d{3}/.exec(error.message)),
  );
  const given = { headers, token: 'alice' };
  return [(await get('/v1/questions', given)).status, (await get('/trpc/questions.list', given)).status, upgrade];
}

describe('a server with no authenticate', () => {
  it('listens on loopback', async () => {
    expect((await serve()).url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  });

  it.each([
    [{ host: 'localhost:7411' }, 200],
    [{ host: '[::1]:7411' }, 200],
    [{ host: 'app.localhost' }, 200],
    [{ host: 'rebound.example', origin: 'http://rebound.example' }, 403],
    [{ host: '127.0.0.1.example' }, 403],
    [{ host: 'localhost.example' }, 403],
    [{ 'x-forwarded-for': '127.0.0.1' }, 200],
    [{ 'x-forwarded-for': '127.0.0.1, 203.0.113.9' }, 403],
    [{ 'x-real-ip': '203.0.113.9' }, 403],
    [{ forwarded: 'proto=https;For=203.0.113.9' }, 403],
    [{ forwarded: 'for="[::1]:5000";proto=http, for=127.0.0.1' }, 200],
  ])('answers %j with %i', async (headers, status) => {
    expect(await statusesFor(await serve(), headers)).toEqual([status, status, status]);
  });

  it('refuses a peer on another machine, whatever Host it names', () => {
    const visit = (peer) => createGuard([], false)({ peer, header: (name) => ({ host: 'localhost' })[name] })?.code;
    expect(['192.0.2.1', '::ffff:192.0.2.1', '2001:db8::1', ''].map(visit)).toEqual(Array(4).fill('forbidden'));
    expect(['127.0.0.1', '::ffff:127.0.0.1', '::1'].map(visit)).toEqual(Array(3).fill(undefined));
  });

  it('refuses as a fetch handler, unless told to trust all callers', async () => {
    const [wary, trusting] = [createLocalServer(), createLocalServer({ trustAllCallers: true })];
    onTestFinished(() => Promise.all([wary.close(), trusting.close()]));
    const list = (headers) => new Request('http://localhost/v1/questions', { headers });
    const refused = await wary.fetch(list());
    expect([refused.status, (await refused.json()).error.message]).toEqual([
      403,
      expect.stringMatching(/trustAllCallers/),
    ]);
    expect((await wary.fetch(list(), { trustAllCallers: true })).status).toBe(200);
    expect((await trusting.fetch(list())).status).toBe(200);
    expect((await trusting.fetch(list({ origin: 'https://other.example' }))).status).toBe(403);
  });
});

describe('a server with authenticate', () => {
  it('serves any Host', async () => {
    const headers = { host: 'ask.example.com', origin: 'https://ask.example.com', 'x-forwarded-for': '203.0.113.9' };
    expect(await statusesFor(await serve({ authenticate }), headers)).toEqual([200, 200, 200]);
  });

  it('still asks who calls when trustAllCallers is set, and takes no token from a URL', async () => {
    const { get } = await serve({ authenticate, trustAllCallers: true });
    const inUrl = `connectionParams=${encodeURIComponent('{"token":"alice"}')}`;
    for (const path of ['/v1/questions?token=alice', '/v1/questions?user=a&user=b', `/trpc/questions.list?${inUrl}`])
      expect((await get(path)).status, path).toBe(401);
    expect((await get('/v1/questions')).headers['www-authenticate']).toBe('Bearer');
  });
});

describe.each([
  ['without', undefined],
  ['with', authenticate],
])("a page's Origin, %s authenticate", (_name, authenticate) => {
  it("must be the server's own or an allowed one", async () => {
    const app = await serve({ authenticate, allowedOrigins });
    for (const origin of [app.url, 'https://app.example.com', 'tauri://localhost'])
      expect(await statusesFor(app, { origin }), origin).toEqual([200, 200, 200]);
    for (const origin of ['null', 'http://127.0.0.1:1', 'http://app.example.com', 'https://app.example.com.example'])
      expect(await statusesFor(app, { origin }), origin).toEqual([403, 403, 403]);
  });
});

describe('CORS', () => {
  it('lets an allowed origin send credentials and read refusals, and tells others nothing', async () => {
    const { get } = await serve({ authenticate, allowedOrigins });
    const origin = 'https://app.example.com';
    const granted = { 'access-control-allow-origin': origin, 'access-control-allow-credentials': 'true' };
    const preflight = (origin) =>
      get('/trpc/batch', { method: 'OPTIONS', headers: { origin, 'access-control-request-headers': 'authorization' } });
    expect(await preflight(origin)).toMatchObject({
      status: 204,
      headers: { ...granted, 'access-control-allow-headers': 'authorization', vary: 'origin' },
    });
    expect(await get('/v1/questions', { headers: { origin } })).toMatchObject({
      status: 401,
      headers: { ...granted, 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' },
    });
    const refused = await preflight('https://other.example');
    expect([refused.status, refused.headers['access-control-allow-origin']]).toEqual([403, undefined]);
  });

  it.each(['*', 'https://*.example.com', 'app.example.com'])('refuses %s as an allowed origin', (origin) => {
    expect(() => createLocalServer({ allowedOrigins: [origin] })).toThrow(/allowedOrigins\[0\] must be one origin/);
  });
});

describe('JSON only', () => {
  it('changes nothing for what a form or a link can send', async () => {
    const { get, post, events } = await serve();
    const input = JSON.stringify({ json: textQuestion });
    for (const type of ['text/plain', 'text/plain; application/json', 'multipart/form-data; boundary=x']) {
      const headers = { 'content-type': type };
      expect((await post('/trpc/questions.post', undefined, { body: input, headers })).status).toBe(415);
      expect((await post('/v1/questions', textQuestion, { headers })).status).toBe(415);
    }
    expect((await get(`/trpc/questions.post?input=${encodeURIComponent(input)}`)).status).toBe(405);
    expect(events).toEqual([]);
  });
});

describe('an unforeseen failure', () => {
  it('reaches the operator, and no caller hears its message or stack', async () => {
    const failure = new Error('relation "private_table" is missing');
    const store = { ...memoryStore(), read: () => Promise.reject(failure) };
    const { url, post, eventsOf } = await serve({ store });
    const { call, frames } = await openSocket(url);
    const replies = [
      (await post('/v1/questions', textQuestion)).text,
      (await post('/trpc/questions.post', { json: textQuestion })).text,
      (await post('/trpc/batch', { json: { role: 'agent', commands: [['questions.post', textQuestion]] } })).text,
      (await post('/trpc/userFeed', { json: {} })).text,
      await call('mutation', 'questions.post', textQuestion).then(() => JSON.stringify(frames)),
    ];
    for (const reply of replies) {
      expect(reply).toContain('"code":"internal"');
      expect(reply).not.toMatch(/private_table|stack|\.ts:\d/);
    }
    expect(eventsOf('error').map(({ error }) => error)).toContain(failure);
  });

  it("leaves the stack out of tRPC's own refusals too", async () => {
    const { post } = await serve();
    const headers = { 'content-type': 'application/json' };
    for (const reply of [
      await post('/trpc/nothing.here', {}),
      await post('/trpc/batch', undefined, { body: '{', headers }),
    ]) {
      expect([400, 404]).toContain(reply.status);
      expect(reply.text).not.toMatch(/stack|node_modules/);
    }
  });
});
