// A client hears of its own answer once, by the reply. Everyone else hears by their feed.
import { createUserClient, httpTransport, webSocketTransport } from 'askuser/client';
import { expect, it, onTestFinished, vi } from 'vitest';
import { failureOf, startApp } from '../support/app.ts';
import { openSocket, serve, textQuestion } from '../support/served.ts';
import { closedAtEnd, eventsOf, onlyQuestion } from '../transports/rig.ts';

async function withPending() {
  const { url, newAgent } = await serve();
  const agent = newAgent(webSocketTransport);
  const { id } = await agent.questions.post(textQuestion);

  async function follow(socket, feedId) {
    const subscription = await socket.call('subscription', 'userFeed', { brief: true, pieces: true, id: feedId });
    const sent = (field) =>
      socket.frames.flatMap((frame) => (frame.id === subscription.id && frame.result?.data?.json[field]) || []);
    /** A feed keeps its order, so whatever it has to say of the first question comes before a later one. */
    return async function endings() {
      const later = await agent.questions.post(textQuestion);
      await expect.poll(() => sent('questions')).toContainEqual(expect.objectContaining({ id: later.id }));
      return sent('endings').map(({ status }) => status);
    };
  }
  const batch = async (socket, ...commands) =>
    (await socket.call('mutation', 'batch', { role: 'user', commands })).value.results;
  return { id, follow, batch, socket: await openSocket(url), otherSocket: await openSocket(url) };
}

it.each([
  ['questions.respond', { text: 'eu' }, 'answered'],
  ['questions.skip', {}, 'skipped'],
])('%s spares only the feed that it names, on its own connection', async (operation, input, status) => {
  const { id, follow, batch, socket, otherSocket } = await withPending();
  const feeds = [await follow(socket, 'own'), await follow(socket, 'beside'), await follow(otherSocket, 'own')];
  expect(await batch(socket, [operation, { id, ...input }, 'own'])).toMatchObject([{ value: { id, status } }]);
  expect(await Promise.all(feeds.map((endings) => endings()))).toEqual([[], [status], [status]]);
});

it('gives the feed the ending after all, if another answer wins meanwhile', async () => {
  const { id, follow, batch, socket } = await withPending();
  const endings = await follow(socket, 'own');
  const results = await batch(socket, ['questions.skip', { id }], ['questions.respond', { id, text: 'eu' }, 'own']);
  expect(results[1]).toMatchObject({ error: { code: 'already_settled' } });
  expect(await endings()).toEqual(['skipped']);
});

it('gives the feed an ending that comes after a refused answer', async () => {
  const { id, follow, batch, socket } = await withPending();
  const endings = await follow(socket, 'own');
  const [refused] = await batch(socket, ['questions.respond', { id, selected: ['none'] }, 'own']);
  expect(refused).toMatchObject({ error: { code: 'invalid' } });
  await batch(socket, ['questions.skip', { id }]);
  expect(await endings()).toEqual(['skipped']);
});

it.each([
  ['WebSocket', webSocketTransport],
  ['HTTP', httpTransport],
])('over %s, the tab that answers and another each tell of it once', async (_, transport) => {
  const { newAgent, newUser } = await serve();
  const tabs = [newUser(transport), newUser(transport)];
  const events = tabs.map(eventsOf);
  const agent = newAgent(transport);
  await agent.questions.post(textQuestion);
  const [{ id }] = await Promise.all(tabs.map(onlyQuestion));
  await tabs[0].respond(id, { text: 'eu' });
  await expect.poll(() => tabs[1].getState().pending).toEqual([]);
  await agent.questions.post(textQuestion);
  const all = ['asked pending', 'settled answered', 'asked pending'];
  await expect.poll(() => events).toEqual([all, all]);
});

it('lets a client learn the ending when it gives up on a reply that never comes', async () => {
  const { agent, transport } = startApp();
  const endings = [];
  const withoutReplies = {
    address: transport.address,
    connect() {
      const connection = transport.connect();
      const noting = ({ onData, onError }) => ({
        onError,
        onData(event) {
          endings.push(...(event.endings ?? []));
          onData(event);
        },
      });
      return {
        ...connection,
        subscribe: (path, input, observer) => connection.subscribe(path, input, noting(observer)),
        call: (path, input) =>
          connection
            .call(path, input)
            .then((reply) => (input.commands[0][0] === 'questions.respond' ? new Promise(() => {}) : reply)),
      };
    },
  };
  const user = closedAtEnd(createUserClient({ transport: withoutReplies }));
  const events = eventsOf(user);
  const asking = agent.askUser(textQuestion);
  const failure = failureOf(user.respond((await onlyQuestion(user)).id, { text: 'eu' }));
  await asking;
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 24 * 3_600_000);
  onTestFinished(() => now.mockRestore());
  expect(await failure).toMatchObject({ code: 'unavailable' });
  now.mockRestore();
  await expect.poll(() => events).toEqual(['asked pending', 'settled answered']);
  expect(endings).toEqual([]);
});
