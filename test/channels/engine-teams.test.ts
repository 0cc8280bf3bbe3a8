import { decodeJwt } from 'jose';
import { expect, it } from 'vitest';
import { approval, links, MINUTE, recording, start, text } from './engine-support.ts';

function team(people = { fay: 'f', fred: 'r', meg: 'm' }) {
  const channel = recording({ people });
  const app = start([channel], { links });
  const messageOf = (user) => channel.calls.findLast((message) => message.user === user);
  return { ...app, channel, messageOf, open: (user) => channel.host.find(messageOf(user).handle, people[user]) };
}

it('gives each person a message and a link of their own, which follows the responses and the ending', async () => {
  const { channel, post, open, messageOf, server } = team();
  const { id } = await post(approval, { users: ['fay', 'fred', 'nobody'], quorum: 2 });
  expect(channel.shown().sort()).toEqual(['send f pending', 'send r pending']);
  expect(decodeJwt((await messageOf('fred').link()).split('#link=')[1])).toMatchObject({ id, sub: 'fred' });
  expect(await channel.host.find(messageOf('fay').handle, 'r')).toBeUndefined();

  await (await open('fay')).respond({ approved: true });
  await server.flush();
  expect(['fay', 'fred'].map(messageOf)).toMatchObject([
    { isWaiting: false, question: { user: 'fay', status: 'pending' } },
    { isWaiting: true, question: { user: 'fred', responses: [{ by: 'fay', via: 'notes' }] } },
  ]);
  await (await open('fred')).respond({ approved: true });
  await server.flush();
  expect(channel.shown().slice(-2).sort()).toEqual(['edit f answered', 'edit r answered']);
});

it('sends an escalation to the new people only, when it falls due or when the others skip', async () => {
  const { channel, post, pass, open } = team();
  const escalate = ['fred', 'meg'].map((user, index) => ({ afterMs: (index + 1) * 2 * MINUTE, users: [user] }));
  await post(text, { users: ['fay'], escalate });
  const sent = () => channel.shown().filter((line) => line.startsWith('send'));
  await pass(2 * MINUTE);
  expect(sent()).toEqual(['send f pending', 'send r pending']);
  for (const user of ['fay', 'fred']) await (await open(user)).skip();
  await pass(0);
  expect(sent()).toEqual(['send f pending', 'send r pending', 'send m pending']);
});

it('sends nothing to someone who has responded by the end of the delay', async () => {
  const channel = recording({ people: { fay: 'f', fred: 'r' }, delayMs: MINUTE });
  const { post, pass, newUser } = start([channel]);
  await newUser('fay').skip((await post(text, { users: ['fay', 'fred'] })).id);
  await pass(MINUTE);
  expect(channel.shown().filter((line) => line !== 'edit r pending')).toEqual(['send r pending']);
});

it('counts one sender once, though two names have that address and both press at once', async () => {
  const { post, open, agent } = team({ fay: 'same', fred: 'same' });
  const { id } = await post(approval, { users: ['fay', 'fred'], quorum: 2 });
  const messages = await Promise.all(['fay', 'fred'].map(open));
  const outcomes = await Promise.allSettled(messages.map((message) => message.respond({ approved: true })));
  expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual(['forbidden', undefined]);
  expect(await agent.questions.get(id)).toMatchObject({ status: 'pending', responses: [{ via: 'notes' }] });
});

it('counts that sender once also when the first approval came from a page', async () => {
  const { post, open, newUser } = team({ fay: 'same', fred: 'same' });
  const { id } = await post(approval, { users: ['fay', 'fred'], quorum: 2 });
  await newUser('fay').respond(id, { approved: true });
  await expect((await open('fred')).respond({ approved: true })).rejects.toMatchObject({ code: 'forbidden' });
});

it.each([
  ['has a new address', ({ channel }) => Object.assign(channel.people, { fay: 'new' })],
  ['is no longer in people', ({ channel }) => delete channel.people.fay],
  ['was revoked', ({ server }) => server.revoke({ user: 'fay' })],
])('shows a chat nothing more, and takes nothing from it, once its person %s', async (_, change) => {
  const app = team();
  const { channel, post, newUser, server, messageOf } = app;
  const { id } = await post(text, { users: ['fay', 'fred'] });
  await change(app);
  expect([await channel.host.find(messageOf('fay').handle, 'f'), await messageOf('fay').link()]).toEqual([
    undefined,
    undefined,
  ]);
  await newUser('fay').respond(id, { text: 'Private' });
  await server.flush();
  expect(channel.shown().sort()).toEqual(['edit r answered', 'send f pending', 'send r pending']);
});

it('takes presses for what a person is asked after they were revoked', async () => {
  const { post, open, server, clock } = team();
  await server.revoke({ user: 'fay' });
  await clock.advance(1);
  await post(text, { user: 'fay' });
  expect(await (await open('fay')).respond({ text: 'eu' })).toMatchObject({ status: 'answered' });
});
