import { memoryStore } from 'askuser/server';
import { expect, it, vi } from 'vitest';
import { approval, MINUTE, recording, start } from '../channels/engine-support.ts';
import { createLocalServer } from '../support/server.ts';

const team = { users: ['fay', '__proto__'] };
const named = ({ tenant, user }) => ({ displayName: `${user} of ${tenant}`, locale: 'de_ch.UTF-8', email: 'private' });

function setUp(profiles, channels = []) {
  const app = start(channels, { profiles });
  const userOf = (tenant, name) => app.newUser(name, { role: 'user', name, tenant });
  const ask = (tenant) =>
    app.newAgent('billing', { role: 'agent', name: 'billing', tenant, users: '*' }).questions.post(approval, team);
  return { ...app, userOf, ask };
}

it("gives a person their own profile, and the names of those who are asked with them, and nobody else's", async () => {
  const { userOf, ask } = setUp(named);
  await Promise.all([ask('acme'), ask('globex')]);
  const [fay, gus] = [userOf('acme', 'fay'), userOf('acme', 'gus')];
  await expect
    .poll(() => Object.entries(fay.getState().displayNames ?? {}))
    .toEqual([
      ['fay', 'fay of acme'],
      ['__proto__', '__proto__ of acme'],
    ]);
  await expect.poll(() => gus.getState().profile).toEqual({ displayName: 'gus of acme', locale: 'de-CH' });
  expect(gus.getState().displayNames).toBeUndefined();
});

it.each(['history', 'getQuestion'])('learns the names of a question that has ended, from %s', async (method) => {
  const { userOf, ask } = setUp(named);
  const { id } = await ask('acme');
  await userOf('acme', '__proto__').respond(id, { approved: true });
  const fay = userOf('acme', 'fay');
  await fay[method](method === 'history' ? {} : id);
  await expect.poll(() => fay.getState().displayNames?.fay).toBe('fay of acme');
});

it('is not asked in a round trip, and is remembered for a minute', async () => {
  const profiles = vi.fn(named);
  const { agent, user, newUser, clock } = setUp(profiles);
  const connected = (client) => expect.poll(() => client.getState().connection).toBe('open');
  await Promise.all([user, newUser()].map(connected));
  await clock.advance(MINUTE);
  await user.respond((await agent.questions.post(approval)).id, { approved: true });
  expect(profiles).toHaveBeenCalledTimes(1);
  await connected(newUser());
  expect(profiles).toHaveBeenCalledTimes(2);
});

it.each([
  ['throws', () => Promise.reject(new Error('The directory is down')), 'The directory is down'],
  ['gives a name that is no text', () => ({ displayName: { first: 'Fay' } }), 'displayName must be a string'],
  ['gives no language', () => ({ locale: 'in German, please' }), 'must be a language tag'],
  ['hangs', () => new Promise(() => {}), undefined],
])('shows the question all the same when it %s', async (_, broken, reason) => {
  const { userOf, ask, errors } = setUp((person) => (person.tenant === 'acme' ? broken() : named(person)));
  await ask('acme');
  const fay = userOf('acme', 'fay');
  await expect.poll(fay.getState, { timeout: 20_000 }).toMatchObject({ pending: [approval], profile: {} });
  if (reason) expect(errors).toContainEqual(expect.stringMatching(`profiles failed for the tenant "acme".*${reason}`));
});

it('keeps a name to one short line that runs one way', async () => {
  const { user } = setUp(() => ({ displayName: ` Fay\u202e\n✅ ${'x'.repeat(200)}`, locale: null }));
  await expect.poll(() => user.getState().profile).toEqual({ displayName: `Fay ✅ ${'x'.repeat(93)}…` });
});

it("tells a channel the names, and keeps a message's locale as it was when it was sent", async () => {
  let locale = 'fr';
  const channel = recording({ people: ({ user }) => (user === 'fay' ? 'home' : undefined) });
  const { ask, pass } = setUp((person) => ({ ...named(person), locale }), [channel]);
  await ask('acme');
  await pass(0);
  locale = 'es';
  await pass(5 * MINUTE);
  expect(channel.calls.map((call) => [call.locale, call.displayNames.get('fay')])).toEqual(
    Array(2).fill(['fr', 'fay of acme']),
  );
});

it('refuses profiles that are no function', () => {
  expect(() => createLocalServer({ store: memoryStore(), profiles: {} })).toThrow('profiles must be a function');
});
