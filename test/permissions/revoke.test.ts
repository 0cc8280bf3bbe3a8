import { httpTransport, webSocketTransport } from 'askuser/client';
import { localTransport, memoryStore, signedTokens } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { manualClock } from 'askuser/testing';
import { SignJWT } from 'jose';
import { expect, it, onTestFinished, vi } from 'vitest';
import { approval, links, tokenIn } from '../links/support.ts';
import { temporaryFile, usePostgres } from '../stores/support.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { serve, textQuestion } from '../support/served.ts';

const secret = 's'.repeat(32);
const DAY = 86_400_000;
const alice = { role: 'user', name: 'alice' };
const granting = { ...approval, remember: 'Deploys' };

/** `clock: null` is real time. */
async function setUp({ clock = manualClock(), wrap = (authenticate) => authenticate, ...options } = {}) {
  const tokens = signedTokens({ secret, clock: clock ?? undefined });
  const app = await serve({ links, authenticate: wrap(tokens.authenticate), ...options, clock });
  const agent = app.newAgent(() => localTransport(app.server), { user: 'alice' });
  return {
    ...app,
    ask: (question = textQuestion, given = {}) => agent.questions.post(question, given),
    sign: (principal = alice) => tokens.sign(principal, { expiresInMs: 365 * DAY }),
    statusWith: async (token, path = '/v1/questions') => (await app.get(path, { token })).status,
    respond: async (id, token, answer) => (await app.post(`/v1/questions/${id}/respond`, answer, { token })).status,
  };
}

/** With only what a store must have, and no notifications. */
function plainStore(inner = memoryStore()) {
  return { ...inner, changes: undefined, scopeOf: undefined, guardsKeys: undefined, watch: () => () => {} };
}

it('ends tokens, links and grants until now, and nothing later or of anyone else', async () => {
  const { server, clock, ask, sign, statusWith, respond } = await setUp();
  const others = [
    { role: 'user', name: 'bob' },
    { ...alice, tenant: 'acme' },
    { role: 'agent', name: 'alice' },
  ];
  const [token, auditor, ...kept] = await Promise.all([alice, { role: 'auditor', name: 'alice' }, ...others].map(sign));
  const undated = await new SignJWT({ role: 'user', aud: 'askuser', sub: 'alice', exp: 2 ** 32 })
    .setProtectedHeader({ alg: 'HS256' })
    .sign(Buffer.from(secret));
  expect(await respond((await ask(granting)).id, undated, { approved: true, remember: true })).toBe(200);
  expect((await ask(granting)).status).toBe('answered');
  const open = await ask(approval);
  const link = tokenIn(await server.linkTo(open.id));

  await server.revoke({ user: 'alice' });
  for (const dead of [token, undated, link]) expect(await respond(open.id, dead, { approved: true })).toBe(401);
  expect([await statusWith(token), await statusWith(auditor, '/v1/audit')]).toEqual([401, 401]);
  expect((await ask(granting)).status).toBe('pending');
  for (const live of kept) expect(await statusWith(live)).toBe(200);

  await clock.advance(1);
  const later = await ask(approval);
  expect(await respond(later.id, tokenIn(await server.linkTo(later.id)), { approved: true })).toBe(200);
  expect(await respond(open.id, await sign(), { approved: true })).toBe(200);
});

it('dates a link by the escalation that reached its person', async () => {
  const { server, clock, ask, respond } = await setUp();
  const { id } = await ask(approval, { users: ['bob'], escalate: [{ afterMs: 1_000, users: ['alice'] }] });
  await Promise.all(['alice', 'bob'].map((user) => server.revoke({ user })));
  await clock.advance(1_000);
  const approveAs = async (user) => respond(id, tokenIn(await server.linkTo(id, { user })), { approved: true });
  expect([await approveAs('bob'), await approveAs('alice')]).toEqual([401, 200]);
});

it('tells a token of just before from one of just after, in real time', async () => {
  const { server, sign, statusWith } = await setUp({ clock: null, store: memoryStore() });
  for (let round = 0; round < 20; round++) {
    const before = await sign();
    await server.revoke({ user: 'alice' });
    const after = await sign();
    expect([await statusWith(before), await statusWith(after)]).toEqual([401, 200]);
  }
});

it.each([
  [
    'builds a principal of its own',
    (check) => async (given) => (await check(given)) && { role: 'user', name: 'alice' },
  ],
  [
    'finds the token elsewhere',
    (check) =>
      async ({ token }) => ({ ...(await check({ token: token.slice(1) })) }),
    '!',
  ],
])('holds when the host wraps signedTokens, and %s', async (_, wrap, prefix = '') => {
  const { server, sign, statusWith } = await setUp({ wrap });
  const token = prefix + (await sign());
  expect(await statusWith(token)).toBe(200);
  await server.revoke({ user: 'alice' });
  expect(await statusWith(token)).toBe(401);
});

it("leaves a host's own credentials to the host, and has their feeds checked at once", async () => {
  const staff = new Set(['alice']);
  const authenticate = ({ token }) => (staff.has(token) ? alice : null);
  const { server, clock, newUser, statusWith } = await setUp({ authenticate });
  const user = newUser(webSocketTransport, { token: 'alice' });
  user.subscribe(() => {});
  await server.revoke({ user: 'alice' });
  expect(await statusWith('alice')).toBe(200);
  await expect.poll(() => user.getState().connection).toBe('open');
  staff.clear();
  await clock.advance(1);
  await server.revoke({ user: 'alice' });
  await expect.poll(() => user.getState().connection).toBe('unauthorized');
});

it('reads nothing to check a token, until the polls have stalled', async () => {
  const store = plainStore();
  const [one, two] = [await setUp({ store }), await setUp({ store, limits: { pollMs: 600_000 } })];
  const token = await one.sign();
  expect(await two.statusWith(token)).toBe(200);
  const read = vi.spyOn(store, 'read');
  for (let call = 0; call < 5; call++) expect(await two.statusWith(token)).toBe(200);
  expect(read.mock.calls.filter(([scope]) => scope.startsWith('r/'))).toEqual([]);

  await two.clock.advance(DAY);
  await one.server.revoke({ user: 'alice' });
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + DAY });
  onTestFinished(() => void vi.useRealTimers());
  expect(await two.statusWith(token)).toBe(401);
});

it('takes no answer and no grant on a server that has yet to hear', async () => {
  const shared = { store: plainStore(), clock: manualClock(), limits: { pollMs: 600_000 } };
  const [one, two] = [await setUp(shared), await setUp(shared)];
  const [token, { id }] = [await one.sign(), await two.ask(granting)];
  expect(await two.statusWith(token)).toBe(200);
  await one.server.revoke({ user: 'alice' });
  expect(await two.respond(id, token, { approved: true, remember: true })).toBe(401);
});

it.each([
  [undefined, 'user must be a name'],
  [{ user: 7 }, 'user must be a name'],
  [{ user: 'alice', tenant: '' }, 'tenant must be a name'],
  [{ user: 'alice', tennant: 'acme' }, 'the nearest is tenant'],
])('refuses %j', async (person, message) => {
  await expect((await setUp()).server.revoke(person)).rejects.toThrow(message);
});

function itOutlastsPruning(name, storesOf) {
  it(`outlasts pruning, time and a restart, in ${name}`, async () => {
    const [clock, storeOf] = [manualClock(), await storesOf()];
    const first = await setUp({ clock, store: storeOf() });
    const token = await first.sign();
    await first.server.revoke({ user: 'alice' });
    await clock.advance(100 * DAY);
    await first.server.prune({ before: Number.MAX_SAFE_INTEGER });
    await first.server.close();
    const second = await setUp({ clock, store: storeOf() });
    expect([await second.statusWith(token), await second.statusWith(await second.sign())]).toEqual([401, 200]);
  });
}

function itReachesOtherServers(name, storesOf) {
  it(`ends the feeds and calls of another server, on ${name}`, async () => {
    const storeOf = await storesOf();
    const [one, two] = await Promise.all(
      [1, 2].map(() => setUp({ clock: null, store: storeOf(), limits: { pollMs: 50 } })),
    );
    const [token, { id }] = [await one.sign(), await one.ask(approval, { users: ['alice', 'bob'] })];
    const link = tokenIn(await one.server.linkTo(id, { user: 'alice' }));
    const users = [
      two.newUser(webSocketTransport, { token }),
      two.newUser(httpTransport, { token }),
      two.newUser(webSocketTransport, { token: link }),
    ];
    for (const user of users) user.subscribe(() => {});
    const connections = () => users.map((user) => user.getState().connection);
    await expect.poll(connections).toEqual(users.map(() => 'open'));
    await one.server.revoke({ user: 'alice' });
    await expect.poll(connections).toEqual(users.map(() => 'unauthorized'));
    expect([await two.statusWith(token), await two.statusWith(await two.sign())]).toEqual([401, 200]);
  });
}

const always = (store) => () => store;
itOutlastsPruning('memory', () => always(memoryStore({ maxEnded: 1 })));
itOutlastsPruning(
  'SQLite',
  (path = temporaryFile()) =>
    () =>
      sqliteStore({ path }),
);
itReachesOtherServers('a store with no log', () => always(plainStore()));

describeWithPostgres('on PostgreSQL', () => {
  const postgres = usePostgres();
  const inSchema = (schema) => () => () => postgresStore({ url: postgres.url, schema });
  itOutlastsPruning('PostgreSQL', inSchema('pruned'));
  itReachesOtherServers('PostgreSQL', inSchema('nodes'));
});
