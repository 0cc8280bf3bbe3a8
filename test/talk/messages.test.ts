import { RetryError, UsageLimitError, unansweredOf, webSocketTransport } from 'askuser/client';
import { sqliteStore } from 'askuser/server/sqlite';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { approval, recording, start as startWithChannels } from '../channels/engine-support.ts';
import { serveLinks } from '../links/support.ts';
import { temporaryFile } from '../stores/support.ts';
import { deferred, failureOf, startApp } from '../support/app.ts';
import { serve } from '../support/served.ts';
import { question, startRig } from '../transports/rig.ts';
import { startReceiver } from '../webhooks/receiver.ts';

const MINUTE = 60_000;
const refund = { question: 'Refund?', action: { name: 'refund', input: { amount: 120 } } };
const linesOf = ({ messages = [] } = {}) => messages.map(({ by, text }) => `${by}: ${text}`);
const untilSeen = (user, lines) =>
  expect.poll(() => linesOf(user.getState().pending[0]), { interval: 2 }).toEqual(lines);

it('sends what onMessage gives as the reply, and the question goes on waiting', async () => {
  const { newAgent, user, nextQuestion, clock, server } = startApp();
  const onMessage = vi.fn(async ({ text }) => `You wrote ${text}`);
  const asked = newAgent({ name: 'shop' }).askApproval(refund, { onMessage });
  const { id, discuss } = await nextQuestion();
  const at = new Date(clock.now());
  const first = { from: 'user', by: 'default', at, text: 'yes, approved' };
  expect(discuss).toBe(true);
  expect(await user.sendMessage(id, first.text)).toMatchObject({ status: 'pending', responses: [], messages: [first] });
  await untilSeen(user, ['default: yes, approved', 'shop: You wrote yes, approved']);
  expect(onMessage.mock.calls).toEqual([[{ questionId: id, index: 0, by: 'default', at, text: first.text }]]);

  const denied = await Promise.all([user.respond(id, { approved: false }), failureOf(asked)]);
  const messages = [first, { from: 'agent', by: 'shop', at, text: 'You wrote yes, approved' }];
  expect(denied).toMatchObject([{ status: 'denied', action: refund.action }, { code: 'denied' }]);
  expect(denied[0].messages).toEqual(messages);
  expect((await server.audit()).items).toEqual([denied[0]]);
  expect((await user.history({ search: 'wrote' })).items).toHaveLength(1);
});

it('answers messages one at a time, and loses none that comes during a reply or an aside', async () => {
  const { agent, user, nextQuestion } = startApp();
  const [heard, held] = [deferred(), deferred()];
  async function onMessage({ questionId, text }) {
    if (text === 'b') return undefined;
    if (text === 'a') {
      heard.resolve();
      await held.promise;
      await agent.questions.sendMessage(questionId, 'One moment');
    }
    return text.toUpperCase();
  }
  failureOf(agent.askUser(question, { onMessage }));
  const { id } = await nextQuestion();
  await user.sendMessage(id, 'a');
  await heard.promise;
  for (const text of ['b', 'c']) await user.sendMessage(id, text);
  held.resolve();
  await untilSeen(
    user,
    ['a', 'b', 'c', 'One moment', 'A', 'C'].map((text) => `default: ${text}`),
  );
  expect(unansweredOf(user.getState().pending[0])).toEqual([]);
});

it('gives one reply when two processes wait for one question', async () => {
  const { agent, newAgent, user } = startApp();
  const { id } = await agent.questions.post(question, { discuss: true });
  await user.sendMessage(id, 'Why?');
  const [both, clients] = [deferred(), [newAgent(), newAgent()]];
  let count = 0;
  const onMessage = () => {
    if (++count === 2) both.resolve();
    return both.promise.then(() => 'Because.');
  };
  for (const client of clients) failureOf(client.questions.wait(id, { onMessage }));
  await untilSeen(user, ['default: Why?', 'default: Because.']);
  for (const client of clients) expect((await client.questions.get(id)).messages).toHaveLength(2);
});

it('logs a reply that throws, cuts one that is too long, and still takes the answer', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const { agent, user, nextQuestion } = startApp();
  const limit = new UsageLimitError();
  const onMessage = ({ index }) => (index === 0 ? Promise.reject(limit) : '😀'.repeat(2_001));
  const answer = agent.askUser(question, { onMessage });
  const { id } = await nextQuestion();
  for (const text of ['a', 'b']) await user.sendMessage(id, text);
  await untilSeen(user, ['default: a', 'default: b', `default: ${'😀'.repeat(1_999)}…`]);
  expect(logged.mock.calls).toEqual([['askuser: a message got no reply:', limit]]);
  await user.respond(id, { text: 'eu' });
  expect(await answer).toEqual({ selected: [], text: 'eu' });
});

it('listens in every round of a form with a secret', async () => {
  const { agent, user, nextQuestion } = startApp();
  const form = { type: 'form', question: 'Key?', fields: [{ id: 'key', type: 'secret', label: 'Key' }] };
  failureOf(agent.askUser(form, { onMessage: () => 'For the registry.' }));
  await user.sendMessage((await nextQuestion()).id, 'What for?');
  await untilSeen(user, ['default: What for?', 'default: For the registry.']);
});

it('takes a message from a person only if the asker listens, and from the agent always', async () => {
  const { agent, user } = startApp();
  const { id } = await agent.questions.post(question);
  expect(await failureOf(user.sendMessage(id, 'Why?'))).toMatchObject({ code: 'forbidden' });
  expect((await failureOf(agent.questions.wait(id, { onMessage() {} }))).message).toContain('discuss: true');
  await agent.questions.sendMessage(id, 'No hurry.');
  await untilSeen(user, ['default: No hurry.']);
  expect((await user.respond(id, { text: 'eu' })).messages).toHaveLength(1);
  expect(await failureOf(agent.questions.sendMessage(id, 'Late'))).toMatchObject({ code: 'already_settled' });
  const misplaced = agent.questions.post(question, { onMessage: () => 'Hi' });
  expect(await failureOf(misplaced)).toMatchObject({ code: 'invalid', issues: [{ field: 'onMessage' }] });
});

it('keeps 50 messages of 2,000 characters, and a key once', async () => {
  const { agent, user, clock } = startApp();
  const { id } = await agent.questions.post(question, { discuss: true });
  const codeOf = async (call) => (await failureOf(call)).code;
  for (const text of [' \n', 'a'.repeat(2_001), 5, undefined]) {
    expect(await codeOf(user.sendMessage(id, text))).toBe('invalid');
    expect(await codeOf(agent.questions.sendMessage(id, text))).toBe('invalid');
  }
  const once = () => agent.questions.sendMessage(id, 'Once', { key: 'k' });
  expect(await once()).toEqual(await once());
  expect(await codeOf(agent.questions.sendMessage(id, 'Other', { key: 'k' }))).toBe('key_conflict');
  for (const replyTo of [0, 1])
    expect(await codeOf(agent.questions.sendMessage(id, 'Hi', { replyTo }))).toBe('invalid');
  await Promise.all(Array.from({ length: 24 }, () => user.sendMessage(id, '😀'.repeat(2_000))));
  // Each of them can still get a reply of its own.
  expect(await codeOf(user.sendMessage(id, 'More'))).toBe('quota_exceeded');
  for (let replyTo = 1; replyTo <= 24; replyTo++) await agent.questions.sendMessage(id, 'Because', { replyTo });
  expect(await codeOf(user.sendMessage(id, 'More'))).toBe('quota_exceeded');
  await agent.questions.sendMessage(id, 'Last');
  expect(await codeOf(agent.questions.sendMessage(id, 'More'))).toBe('quota_exceeded');
  await clock.advance(5 * MINUTE);
  expect((await once()).messages).toHaveLength(50);
  expect(await codeOf(user.sendMessage(id, 'Late'))).toBe('expired');
});

it("puts the deadline off for a person's message as typing does, and not for the agent's", async () => {
  const { agent, user, clock } = startApp({ limits: { maxExtensionMs: 6 * MINUTE } });
  const { id, createdAt } = await agent.questions.post(question, { discuss: true });
  const minutes = [];
  for (const client of [agent.questions, user, user]) {
    await clock.advance(client === user ? 3 * MINUTE : MINUTE);
    minutes.push(((await client.sendMessage(id, 'Hi')).expiresAt - createdAt) / MINUTE);
  }
  expect(minutes).toEqual([5, 9, 11]);
});

it('ends a get with untilMessage at an unanswered message, in any process and over REST', async () => {
  const { newAgent, newUser, post, get, subscriptions } = await serve();
  const { id } = (await post('/v1/questions', { ...question, discuss: true })).body;
  const polled = get(`/v1/questions/${id}?waitMs=60000&untilMessage=true`);
  await expect.poll(subscriptions).toBe(1);
  const read = () => newAgent(webSocketTransport).questions.get(id, { waitMs: MINUTE, untilMessage: true });
  const early = read();
  await expect.poll(subscriptions).toBe(2);
  const user = newUser(webSocketTransport);
  await user.sendMessage(id, 'Why?');
  for (const seen of [(await polled).body, await early, await read()])
    expect(unansweredOf(seen)).toMatchObject([{ index: 0, text: 'Why?' }]);

  await post(`/v1/questions/${id}/messages`, { text: 'Because.' });
  const later = read();
  await user.skip(id);
  expect(await later).toMatchObject({
    status: 'skipped',
    repliedTo: 1,
    messages: [{ from: 'user' }, { from: 'agent' }],
  });
});

it('shows a team every message once, and counts none towards the quorum', async () => {
  const { agent, newUser } = startApp();
  const [ann, bob, eve] = ['ann', 'bob', 'eve'].map((user) => newUser({ user }));
  const onMessage = ({ by }) => `Hello ${by}`;
  failureOf(agent.askApproval(refund, { users: ['ann', 'bob'], quorum: 2, onMessage }));
  await expect.poll(() => ann.getState().pending).toHaveLength(1);
  const [{ id }] = ann.getState().pending;
  await ann.sendMessage(id, 'Approved');
  await untilSeen(bob, ['ann: Approved', 'default: Hello ann']);
  expect(await bob.respond(id, { approved: true })).toMatchObject({ status: 'pending', messages: [{}, {}] });
  await bob.sendMessage(id, 'And you?');
  await untilSeen(ann, ['ann: Approved', 'default: Hello ann', 'bob: And you?', 'default: Hello bob']);
  expect(await failureOf(eve.sendMessage(id, 'Me too'))).toMatchObject({ code: 'not_found' });
  expect((await ann.respond(id, { approved: true })).messages).toHaveLength(4);
});

it('tells the operator who wrote, and a webhook what', async () => {
  const [receiver, events] = [await startReceiver(), []];
  const { agent, user, server } = startApp({ webhooks: [receiver.webhook], onEvent: (event) => events.push(event) });
  const { id } = await agent.questions.post(question, { discuss: true });
  await user.sendMessage(id, 'Why on earth?');
  await server.flush();
  const [{ data }] = receiver.verified().filter(({ type }) => type === 'question.message');
  expect(data.messages).toEqual([{ from: 'user', by: 'default', at: data.createdAt, text: 'Why on earth?' }]);
  expect(events.filter(({ type }) => type === 'question.message')).toMatchObject([{ id, message: { from: 'user' } }]);
  expect(JSON.stringify(events)).not.toContain('earth');
});

it('takes a message through a link, and its page hears the reply', async () => {
  const { ask, agent, newUser } = await serveLinks();
  const { id, token } = await ask(question, { discuss: true });
  const holder = newUser(webSocketTransport, { token });
  await holder.sendMessage(id, 'Why?');
  await agent.questions.sendMessage(id, 'Because.');
  await untilSeen(holder, ['alice: Why?', 'planner: Because.']);
});

it('takes a message through a channel, and rewrites a large team for each', async () => {
  const users = Array.from({ length: 11 }, (_, index) => `user${index}`);
  const channel = recording({ people: { user0: 'a', user1: 'b' }, rewrites: 'sparingly' });
  const { post, server } = startWithChannels([channel]);
  await post(approval, { users, discuss: true });
  const incoming = await channel.host.find(channel.calls.find(({ address }) => address === 'a').handle, 'a');
  for (const _ of [1, 2]) await incoming.sendMessage('Why?', { key: 'update 7' });
  await server.flush();
  expect(linesOf(channel.calls.findLast(({ address }) => address === 'b').question)).toEqual(['user0: Why?']);
});

it('hears of a message that was sent while the agent was cut off', async () => {
  const { proxy, far, near } = await startRig(({ url }) => webSocketTransport({ url }));
  const user = near.user();
  const onMessage = vi.fn(({ text }) => `Re: ${text}`);
  failureOf(far.agent().askUser(question, { onMessage }));
  await expect.poll(() => user.getState().pending).toHaveLength(1);
  const [{ id }] = user.getState().pending;
  proxy.cut();
  await user.sendMessage(id, 'Why?');
  await untilSeen(user, ['default: Why?', 'default: Re: Why?']);
  expect(onMessage).toHaveBeenCalledOnce();
});

describe("in a task's handler", () => {
  const work = { to: 'worker', instruction: 'Work' };

  it.each([
    ['a usage limit', (now) => new UsageLimitError({ retryAt: new Date(now + MINUTE), checkpoint: 1 })],
    ['a retry', () => new RetryError({ afterMs: MINUTE, checkpoint: 1 })],
  ])('parks at %s in onMessage, and the next attempt replies on the same question', async (_name, errorAt) => {
    const { agent, newAgent, user, clock, nextQuestion } = startApp();
    const heard = [];
    newAgent({ name: 'worker' }).serve((task) =>
      task.askUser(question, {
        async onMessage({ questionId, text }) {
          heard.push(`${task.attempt} ${text}`);
          if (task.attempt > 1 || text === 'a') return text.toUpperCase();
          await task.sendMessage(questionId, 'Back soon');
          throw errorAt(clock.now());
        },
      }),
    );
    const task = await agent.tasks.post(work);
    const { id } = await nextQuestion();
    await user.sendMessage(id, 'a');
    await untilSeen(user, ['default: a', 'worker: A']);
    await user.sendMessage(id, 'b');
    await expect.poll(async () => (await agent.tasks.get(task.id)).status).toBe('parked');
    await user.sendMessage(id, 'c');
    await clock.advance(MINUTE);
    const lines = [
      'default: a',
      'worker: A',
      'default: b',
      'worker: Back soon',
      'default: c',
      'worker: B',
      'worker: C',
    ];
    await untilSeen(user, lines);
    await user.respond(id, { text: 'eu' });
    expect(await agent.tasks.wait(task.id)).toEqual({ selected: [], text: 'eu' });
    expect(heard).toEqual(['1 a', '1 b', '2 b', '2 c']);
  });

  it('replies once after the worker and the server have both gone', async () => {
    const path = temporaryFile();
    const first = startWithChannels([], { store: sqliteStore({ path }) });
    const [heard, late] = [deferred(), deferred()];
    const stalling = () => {
      heard.resolve();
      return late.promise;
    };
    first.newAgent('worker').serve((task) => task.askUser(question, { onMessage: stalling }));
    await first.agent.tasks.post(work);
    await expect.poll(() => first.user.getState().pending).toHaveLength(1);
    await first.user.sendMessage(first.user.getState().pending[0].id, 'Why?');
    await heard.promise;
    await first.close();
    late.resolve('Stale');

    const second = startWithChannels([], { store: sqliteStore({ path }), clock: first.clock });
    second.newAgent('worker').serve((task) => task.askUser(question, { onMessage: () => 'Because.' }));
    await untilSeen(second.user, ['default: Why?', 'worker: Because.']);
  });
});
