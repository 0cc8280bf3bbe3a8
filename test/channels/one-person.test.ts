// Who holds an address: a link works only for its person's, and one holder counts once towards a quorum.
import { email } from 'askuser/channels/email';
import { ntfy } from 'askuser/channels/ntfy';
import { slack } from 'askuser/channels/slack';
import { telegram } from 'askuser/channels/telegram';
import { expect, it } from 'vitest';
import { approval, links, recording, start } from './engine-support.ts';

const url = 'http://127.0.0.1:1';
/** Each is only asked who owns an address, and so calls no platform. */
const platforms = {
  email: email({ smtp: 'smtp://127.0.0.1:1', from: 'ask@example.com', people: {} }),
  ntfy: ntfy({ url, people: {} }),
  slack: slack({ botToken: 'xoxb-1', appToken: 'xapp-1', apiUrl: url, people: {} }),
  telegram: telegram({ token: '1:a', apiUrl: url, people: {} }),
};

/** `books` gives each channel's people. A channel is like the platform that its name starts with. */
async function asked(books, users = ['fay', 'fred', 'meg']) {
  const channelOf = ([name, people]) => recording({ name, people, ownerOf: platforms[name.split('-')[0]]?.ownerOf });
  const channels = Object.entries(books).map(channelOf);
  const app = start(channels, { links, authenticate: () => null });
  const { id } = await app.post(approval, { users, quorum: 2 });
  const channelNamed = (name) => channels.find((channel) => channel.name === name);
  const messageOf = (name, user) => channelNamed(name).calls.find((message) => message.user === user);
  const codeOf = (responding) =>
    responding.then(
      () => 'ok',
      ({ code }) => code,
    );
  async function linkOf(name, user) {
    const authorization = `Bearer ${(await messageOf(name, user).link()).split('#link=')[1]}`;
    const headers = { authorization, 'content-type': 'application/json' };
    return async () => {
      const request = { method: 'POST', headers, body: '{"approved":true}' };
      const reply = await app.server.fetch(new Request(`${links.url}v1/questions/${id}/respond`, request));
      return reply.ok ? 'ok' : (await reply.json()).error.code;
    };
  }
  async function press(name, user, answer = { approved: true }) {
    const { handle, address } = messageOf(name, user);
    return codeOf((await channelNamed(name).host.find(handle, address)).respond(answer));
  }
  return {
    ...{ ...app, linkOf, press },
    link: async (name, user) => (await linkOf(name, user))(),
    signIn: (user) => codeOf(app.newUser(user).respond(id, { approved: true })),
    status: async () => (await app.agent.questions.get(id)).status,
  };
}

it.each([
  ['drops its person', (people) => delete people.fay],
  ['gives its person another address', (people) => Object.assign(people, { fay: 'new' })],
])("ends a channel's link once people %s", async (_, change) => {
  const notes = { fay: 'f', fred: 'r' };
  const { linkOf } = await asked({ notes, other: { fay: 'f' } });
  const [fays, freds] = [await linkOf('notes', 'fay'), await linkOf('notes', 'fred')];
  change(notes);
  expect([await fays(), await freds()]).toEqual(['unauthorized', 'ok']);
});

it('takes no link while people fails, and tells only the operator why', async () => {
  let isDown = false;
  const { linkOf, errors } = await asked({
    notes: ({ user }) => (isDown ? Promise.reject(new Error('No database')) : user),
  });
  const approve = await linkOf('notes', 'fay');
  isDown = true;
  expect([await approve(), errors]).toEqual([
    'unavailable',
    ['The notes channel could not look a person up: No database'],
  ]);
  isDown = false;
  expect(await approve()).toBe('ok');
});

it.each([
  ['one chat and one topic', { telegram: { fay: 7, fred: 7 }, ntfy: { fay: 't', fred: 't' } }],
  ['one chat, and a topic each', { telegram: { fay: 7, fred: '7' }, ntfy: { fay: 't', fred: 'u' } }],
  ['one id, at two bots', { telegram: { fay: 7 }, 'telegram-2': { fred: '7' } }],
  ['one member, at two apps', { slack: { fay: 'U1' }, 'slack-2': { fred: 'U1' } }],
  ['a topic as a number and as text', { ntfy: { fay: 123, fred: '123' } }],
  ['a mailbox in two cases', { email: { fay: 'Fay@Bücher.example', fred: 'fay@xn--bcher-kva.EXAMPLE' } }],
  ['a mailbox with a tag', { email: { fay: 'f.ay@gmail.com', fred: 'fay+oncall@googlemail.com' } }],
  ['a third name between them', { slack: { fay: 'U1', meg: 'U1' }, ntfy: { meg: 't', fred: 't' } }],
])('counts two names once if they have %s', async (_, books) => {
  const namesOf = (user) => Object.keys(books).filter((name) => books[name][user] !== undefined);
  for (const [first, second] of ['press link', 'link press', 'link link'].map((ways) => ways.split(' '))) {
    const app = await asked(books);
    const outcomes = await Promise.all([
      app[first](namesOf('fay')[0], 'fay'),
      app[second](namesOf('fred').at(-1), 'fred'),
    ]);
    expect([outcomes.sort(), await app.status()]).toEqual([['forbidden', 'ok'], 'pending']);
  }
});

it('counts them once when the second signs in, and when people has changed since the first', async () => {
  const books = { telegram: { fay: 7, fred: 7 }, ntfy: { fred: 't' } };
  const { press, link, signIn, status } = await asked(books);
  expect([await press('telegram', 'fay'), await signIn('fred')]).toEqual(['ok', 'forbidden']);
  delete books.telegram.fay;
  expect([await link('ntfy', 'fred'), await signIn('meg'), await status()]).toEqual(['forbidden', 'ok', 'answered']);
});

it('lets that person repeat their approval, and deny under either name', async () => {
  const { press, status } = await asked({ notes: { fay: 'same', fred: 'same' } });
  expect([await press('notes', 'fay'), await press('notes', 'fay')]).toEqual(['ok', 'ok']);
  expect([await press('notes', 'fred', { approved: false }), await status()]).toEqual(['ok', 'denied']);
});

it("counts two who both sign in, who share only a group, or whose addresses are different platforms'", async () => {
  const signedIn = await asked({ notes: { fay: 'same', fred: 'same' } });
  expect([await signedIn.signIn('fay'), await signedIn.signIn('fred')]).toEqual(['ok', 'ok']);
  const { press, status } = await asked({ telegram: { fay: -5, fred: -5 }, notes: { fay: 1 }, pager: { fred: 1 } });
  expect([await press('notes', 'fay'), await press('pager', 'fred'), await status()]).toEqual(['ok', 'ok', 'answered']);
});
