import { httpLink, loggerLink } from '@trpc/client';
import { AskUserError, linkTransport } from 'askuser/client';
import { localTransport } from 'askuser/server';
import superjson from 'superjson';
import { describe, expect, it } from 'vitest';
import { networkTransports } from './network.ts';
import { clientsOn, onlyQuestion, question, startRig, untilConnection } from './rig.ts';

describe.each([
  ['WebSocket', networkTransports.WebSocket],
  ['HTTP', networkTransports.HTTP],
])('%s', (_name, transportTo) => {
  it.each([undefined, '', 'localhost:7411', '127.0.0.1:7411', 'ftp://localhost'])(
    'refuses the URL %j at once',
    (url) => {
      expect(() => transportTo({ url })).toThrow(/url must start with http/);
    },
  );

  it('keeps secrets in a URL out of its address', () => {
    const { address } = transportTo({ url: 'wss://alice:secret@ask.example/api/?token=secret#secret' });
    expect(address).toBe('https://ask.example/api');
  });

  it.each([(url) => `${url}/`, (url) => url.replace('http', 'ws'), (url) => new URL(url), (url) => ` ${url}\n`])(
    'takes a URL as people write it (%#)',
    async (spell) => {
      const { far } = await startRig(({ url }) => transportTo({ url: spell(url) }));
      expect((await far.agent().questions.post(question)).status).toBe('pending');
    },
  );

  it('refuses a token that no header can hold, without repeating it', async () => {
    const { far } = await startRig(transportTo);
    const error = await far
      .agent({ token: 'secret\nvalue' })
      .askUser(question)
      .catch((error) => error);
    expect(error).toMatchObject({ code: 'unauthorized', message: expect.not.stringContaining('secret') });
  });

  it('refuses an argument that JSON cannot hold, and sends the rest of the batch', async () => {
    const { far } = await startRig(transportTo);
    const user = far.user();
    const event = { type: 'click' };
    event.target = event;
    const outcomes = await Promise.allSettled([user.skip(event), user.history({ limit: 10n }), user.history()]);
    expect(outcomes).toMatchObject([
      { reason: { code: 'invalid' } },
      { reason: { code: 'invalid' } },
      { value: { items: [] } },
    ]);
  });
});

it('says that a link must be a terminating one', async () => {
  const agent = clientsOn(() => linkTransport(loggerLink({ enabled: () => false }))).agent();
  await expect(agent.askUser(question)).rejects.toMatchObject({
    code: 'invalid',
    message: expect.stringContaining('terminating link'),
  });
});

it('survives a link that cannot subscribe', async () => {
  const { far, near } = await startRig(({ url }) => linkTransport(httpLink({ url, transformer: superjson })));
  const [answer, user] = [far.agent().askUser(question), near.user()];
  await untilConnection(far.user(), 'offline');
  await user.respond((await onlyQuestion(user)).id, { text: 'eu' });
  expect((await answer).text).toBe('eu');
});

it('tries again when a transport throws as it connects', async () => {
  const { server } = await startRig();
  let tries = 0;
  const user = clientsOn(() => ({
    address: 'a line that is not up yet',
    connect() {
      if (++tries < 3) throw new Error('Not ready');
      return localTransport(server).connect();
    },
  })).user();
  await untilConnection(user, 'open');
  expect(tries).toBe(3);
});

it("gives a call in flight the reason for which its connection's feed was refused", async () => {
  const user = clientsOn(() => ({
    address: 'a server that refuses the feed before it answers a call',
    connect() {
      const rejects = [];
      return {
        call: () => new Promise((_resolve, reject) => rejects.push(reject)),
        subscribe(_path, _input, { onError }) {
          setImmediate(onError, new AskUserError('unauthorized', 'The token was refused.'));
          return () => {};
        },
        close() {
          for (const reject of rejects) reject(new AskUserError('unavailable', 'The connection was closed.'));
        },
      };
    },
  })).user();
  await expect(user.history()).rejects.toMatchObject({ code: 'unauthorized' });
});
