import { inspect } from 'node:util';
import { signedTokens } from 'askuser/server';
import { manualClock } from 'askuser/testing';
import { describe, expect, it } from 'vitest';
import { failureOf } from '../support/app.ts';
import { byToken, networkTransports, openSocket, serve, textQuestion } from '../support/served.ts';

const alice = { role: 'user', name: 'alice' };
const deployer = { role: 'agent', name: 'deployer', users: ['alice'] };

async function serveSigned() {
  const clock = manualClock();
  const tokens = signedTokens({ secret: 'x'.repeat(32), clock });
  const app = await serve({ clock, authenticate: tokens.authenticate });
  return { ...app, sign: (principal, expiresInMs = 30_000) => tokens.sign(principal, { expiresInMs }) };
}

describe.each(networkTransports)('a stream over %s', (_name, transport) => {
  it('authenticates again after 60 s, and the clients carry on with fresh tokens, unnoticed', async () => {
    const { newUser, newAgent, sign, clock, subscriptions } = await serveSigned();
    const fetched = { alice: 0, deployer: 0 };
    const fresh = (principal) => () => ++fetched[principal.name] && sign(principal);
    const user = newUser(transport, { token: fresh(alice) });
    const states = new Set();
    user.subscribe(({ connection }) => states.add(connection));
    const answer = newAgent(transport, { token: fresh(deployer), user: 'alice' }).askUser(textQuestion);
    await expect.poll(() => user.getState().pending).toHaveLength(1);
    await expect.poll(subscriptions).toBe(2);

    await clock.advance(59_999);
    expect([await subscriptions(), fetched]).toEqual([2, { alice: 1, deployer: 1 }]);
    await clock.advance(1);
    await expect.poll(() => fetched).toEqual({ alice: 2, deployer: 2 });
    await user.respond(user.getState().pending[0].id, { text: 'eu' });
    expect((await answer).text).toBe('eu');
    expect(states).toEqual(new Set(['connecting', 'open']));
  });

  it('refuses a call as soon as the token has expired, and the client repeats it with a fresh one', async () => {
    const { newAgent, sign, clock } = await serveSigned();
    const token = await sign(deployer);
    const [stale, renewing] = [token, () => sign(deployer)].map((token) =>
      newAgent(transport, { token, user: 'alice' }),
    );
    await Promise.all([stale.questions.post(textQuestion), renewing.questions.post(textQuestion)]);
    await clock.advance(30_000);
    await expect(stale.questions.post(textQuestion)).rejects.toMatchObject({ code: 'unauthorized' });
    expect((await renewing.questions.post(textQuestion)).status).toBe('pending');
  });

  it("is 'unauthorized' when no good token can be had, hears nothing more, and recovers with one", async () => {
    const { newUser, newAgent, sign, clock, post } = await serveSigned();
    let token = await sign(alice);
    const user = newUser(transport, { token: () => token });
    const agent = newAgent(transport, { token: await sign(deployer), user: 'alice' });
    const waiting = failureOf(agent.askUser(textQuestion));
    await expect.poll(() => user.getState().pending).toHaveLength(1);
    await clock.advance(60_000);
    await expect.poll(() => user.getState().connection).toBe('unauthorized');
    expect(await waiting).toMatchObject({ code: 'unauthorized' });

    const { body } = await post('/v1/questions', { ...textQuestion, user: 'alice' }, { token: await sign(deployer) });
    await expect(user.skip(body.id)).rejects.toMatchObject({ code: 'unauthorized' });
    expect(user.getState().pending.map(({ id }) => id)).not.toContain(body.id);
    token = await sign(alice);
    await expect.poll(() => user.getState()).toMatchObject({ connection: 'open', pending: [{}, { id: body.id }] });
  });
});

describe('authenticate', () => {
  it("gets a request's cookies, and those of a socket's upgrade", async () => {
    const sessions = { 'session=abc': alice };
    const { url, get, clock } = await serve({ authenticate: ({ headers }) => sessions[headers.get('cookie')] });
    const headers = { cookie: 'session=abc' };
    expect((await get('/v1/questions', { headers })).status).toBe(200);
    expect((await get('/trpc/questions.list', { headers })).status).toBe(200);
    expect((await get('/v1/questions', { headers: { cookie: 'session=other' } })).status).toBe(401);
    // A browser sends the cookie whichever site's page makes the call.
    await expect(openSocket(url, { headers: { ...headers, origin: 'https://other.example' } })).rejects.toThrow('403');

    const { call, frames } = await openSocket(url, { headers });
    expect((await call('subscription', 'userFeed', {})).value.snapshot).toBe(true);
    sessions['session=abc'] = { role: 'user', name: 'bob' };
    await clock.advance(60_000);
    await expect.poll(() => JSON.stringify(frames)).toMatch(/belong to someone else/);
  });

  it("gets the bearer token of a socket's upgrade, if its first frame has none", async () => {
    const { url } = await serve({ authenticate: byToken({ alice }) });
    const { call } = await openSocket(url, { headers: { authorization: 'Bearer alice' } });
    expect((await call('query', 'questions.list', {})).value).toEqual({ items: [] });
  });

  it('is asked again before a long poll gives its news', async () => {
    const principals = { alice, deployer };
    const { get, post, subscriptions } = await serve({ authenticate: byToken(principals) });
    const { id } = (await post('/v1/questions', { ...textQuestion, user: 'alice' }, { token: 'deployer' })).body;
    const waiting = get(`/v1/questions/${id}?waitMs=60000`, { token: 'deployer' });
    await expect.poll(subscriptions).toBe(1);
    delete principals.deployer;
    await post(`/v1/questions/${id}/respond`, { text: 'eu' }, { token: 'alice' });
    expect((await waiting).status).toBe(401);
  });

  it('gives 503 if it throws, and the credentials reach neither the caller nor the operator', async () => {
    const { get, eventsOf } = await serve({
      authenticate({ token, headers }) {
        throw Object.assign(new Error(`No session for ${token} or ${headers.get('cookie')}`), { request: { token } });
      },
    });
    const reply = await get('/v1/questions', { token: 'secret-token', headers: { cookie: 'a=1; id=secret-cookie' } });
    expect([reply.status, reply.text.includes('secret')]).toEqual([503, false]);
    const logged = inspect(eventsOf('error'), { depth: null });
    expect(logged).toContain('No session for [hidden] or a=1; id=[hidden]');
    expect(logged).not.toContain('secret-');
  });

  it.each([true, { name: 'alice' }, { role: 'user' }, { role: 'agent', name: 'a', users: 'alice' }])(
    'lets nobody in as %j',
    async (principal) => {
      const { get } = await serve({ authenticate: () => principal });
      expect(await get('/v1/questions')).toMatchObject({
        status: 500,
        text: expect.stringMatching(/malformed principal/),
      });
    },
  );
});
