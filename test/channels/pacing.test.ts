import { slack } from 'askuser/channels/slack';
import { telegram } from 'askuser/channels/telegram';
import { memoryStore } from 'askuser/server';
import { manualClock } from 'askuser/testing';
import { describe, expect, it, vi } from 'vitest';
import { approval, holding, MINUTE, recording, start, text } from './engine-support.ts';
import { labelsOf, startSlack, wordsOf } from './slack/stand-in/index.ts';
import { startBotApi, TOKEN } from './telegram/bot-api.ts';

const range = (count) => Array.from({ length: count }, (_, index) => index + 1);
const long = { timeoutMs: 60 * MINUTE };
const withFile = { ...approval, attachments: [{ type: 'code', text: 'a = 1' }] };

/** A user's name is their number. Each stand-in refuses what is over its platform's stated limits. */
const platforms = {
  async telegram(clock) {
    const api = await startBotApi({ chats: [-5, ...range(200)], now: clock.now, hasRateLimits: true });
    const callsOf = (pattern) => api.calls.filter(({ method }) => pattern.test(method));
    return {
      api,
      channel: telegram({ token: TOKEN, apiUrl: api.url, people: ({ user }) => Number(user) }),
      sentTo: () => callsOf(/^send/).map(({ given }) => given.chat_id),
      edits: () => callsOf(/^edit/).length,
      refused: () => api.refusals().length,
      cardsOf: (user) => api.messagesIn(user).map(({ text, keyboard }) => ({ text, hasButtons: keyboard.length > 0 })),
    };
  },
  async slack(clock) {
    const api = await startSlack({ clock, hasRateLimits: true });
    const idOf = (user) => `U${String(user).padStart(9, '0')}`;
    for (const user of range(200)) api.person(idOf(user));
    const messagesOf = (user) => api.person(idOf(user)).messages();
    return {
      api,
      channel: slack({ ...api.options, people: ({ user }) => idOf(user) }),
      sentTo: () => api.messages.map(({ channel }) => Number(channel.slice(1))),
      edits: () => api.callsOf('chat.update').length,
      refused: () => api.calls.filter(({ status }) => status === 429).length,
      cardsOf: (user) =>
        messagesOf(user).map((card) => ({ text: wordsOf(card), hasButtons: labelsOf(card).length > 0 })),
    };
  },
};

async function setUp(name, options = {}) {
  const clock = manualClock();
  const platform = await platforms[name](clock);
  // Nothing is pressed here, and a gap in listening would add rewrites of its own.
  const app = start([{ ...platform.channel, listen: undefined }], { clock, ...options });
  const agentIn = (tenant) => app.newAgent('bot', { role: 'agent', name: 'bot', tenant, users: '*' });
  return {
    ...{ ...app, ...platform, big: agentIn('big'), small: agentIn('small') },
    async drain(stepMs = 1_000) {
      for (await app.server.flush(); (await app.server.stats()).outbox > 0; ) await app.pass(stepMs);
    },
  };
}

const askEach = (agent, users) =>
  Promise.all(users.map((user) => agent.questions.post(text, { user: `${user}`, ...long })));

describe.each([
  ['telegram', 1_000],
  ['slack', MINUTE],
])('%s', (name, windowMs) => {
  it('sends to a busy chat once a second, in order, and to another at once', async () => {
    const { big, small, server, pass, sentTo, cardsOf, refused, errors } = await setUp(name);
    for (const number of range(40))
      await big.questions.post({ ...withFile, question: `Number ${number}?` }, { user: '1' });
    await askEach(small, [2]);
    await server.flush();
    expect(sentTo().sort()).toEqual([1, 2]);
    for (const _ of range(5)) await pass(1_000);
    const asked = cardsOf(1).map(({ text, hasButtons }) => hasButtons && /Number \d+/.exec(text)[0]);
    expect([asked, refused(), errors]).toEqual([[false, 'Number 1', false, 'Number 2', false, 'Number 3'], 0, []]);
  });

  it("sends another tenant's message next, behind a backlog for many chats", async () => {
    const { big, small, server, drain, sentTo, refused, errors } = await setUp(name);
    await askEach(big, range(70));
    await server.flush();
    const before = sentTo().length;
    await askEach(small, [200]);
    await server.flush();
    expect([before < 50, sentTo().slice(before)]).toEqual([true, [200]]);
    await drain(windowMs);
    expect([sentTo().length, refused(), errors]).toEqual([71, 0, []]);
  });

  it("sends another tenant's message next, behind a backlog for the same chat", async () => {
    const { big, small, server, pass, cardsOf, refused } = await setUp(name);
    const withFiles = { ...withFile, attachments: Array(3).fill(withFile.attachments[0]) };
    for (const _ of range(5)) await big.questions.post(withFiles, { user: '1' });
    await server.flush();
    await askEach(small, [1]);
    for (const _ of range(2)) await pass(1_000);
    expect([cardsOf(1).at(-1).text, refused()]).toEqual([expect.stringContaining(text.question), 0]);
  });

  it('sends a new question ahead of the rewrites that wait', async () => {
    const { big, server, drain, pass, sentTo, edits, refused } = await setUp(name);
    const asked = await askEach(big, range(70));
    await drain(windowMs);
    await pass(windowMs);
    await Promise.all(asked.map(({ id }) => big.questions.cancel(id)));
    await server.flush();
    await askEach(big, [70]);
    await server.flush();
    expect([sentTo().length, edits() < 70]).toEqual([71, true]);
    await drain(windowMs);
    expect([edits(), refused()]).toEqual([70, 0]);
  });

  it('rewrites at most 150 times for an approval by 25 of 50, and leaves nothing untrue', async () => {
    const { post, newUser, drain, edits, cardsOf, refused, errors } = await setUp(name);
    const { id } = await post(approval, { users: range(50).map(String), quorum: 25, ...long });
    await drain(windowMs);
    for (const user of range(25)) {
      await newUser(`${user}`).respond(id, { approved: true, ...(user > 2 && { text: `After backup ${user}` }) });
      await drain(windowMs);
      if (user !== 24) continue;
      expect(cardsOf(50)[0].text).toMatch(/at least 3 of 25[\s\S]*inbox has the latest[\s\S]*After backup 3/);
      expect(cardsOf(24)[0].text).toContain('at least 24 of 25: you and');
    }
    const ended = { text: expect.stringContaining('✅ Approved by'), hasButtons: false };
    expect([range(50).flatMap(cardsOf), refused(), errors]).toEqual([Array(50).fill(ended), 0, []]);
    expect(edits()).toBe(23 + 50 + 50);
  });
});

it("holds only Slack's rewrites for a wait that it asks of one, and then all of them", async () => {
  const { api, big, server, pass, sentTo, edits } = await setUp('slack');
  const asked = await askEach(big, [1, 2]);
  await pass(1_000);
  api.rateLimit('chat.update', 90);
  for (const { id } of asked) await big.questions.cancel(id).then(server.flush);
  await askEach(big, [1]);
  await pass(89_000);
  expect([sentTo().length, edits()]).toEqual([3, 1]);
  await pass(1_000);
  expect(edits()).toBe(3);
});

it('sends twenty messages a minute to a Telegram group', async () => {
  const { big, pass, sentTo, refused } = await setUp('telegram');
  await askEach(big, Array(21).fill(-5));
  for (const _ of range(21)) await pass(1_000);
  expect([sentTo().length, refused()]).toEqual([20, 0]);
  await pass(MINUTE);
  expect([sentTo().length, refused()]).toEqual([21, 0]);
});

it('rewrites once for changes that waited together', async () => {
  const { post, newUser, drain, server, edits, cardsOf } = await setUp('telegram');
  const { id } = await post(approval, { users: range(5).map(String), quorum: 5 });
  for (const user of range(5)) await newUser(`${user}`).respond(id, { approved: true }).then(server.flush);
  await drain();
  expect([edits(), cardsOf(1)[0].hasButtons]).toEqual([10, false]);
});

it('keeps to the limits on a store that knows no lanes', async () => {
  const memory = memoryStore();
  const takeMessages = async ({ shares, ...query }) => {
    const { messages, nextDueAt } = await memory.takeMessages(query);
    return { messages: messages.map(({ lane, ...message }) => message), nextDueAt };
  };
  const { big, drain, sentTo, refused } = await setUp('telegram', { store: { ...memory, takeMessages } });
  await askEach(big, [1, 1, 1, 2]);
  await drain();
  expect([sentTo().sort(), refused()]).toEqual([[1, 1, 1, 2], 0]);
});

function pacedNotes(limit) {
  const channel = recording({ rateLimits: { chat: limit } });
  const { reconcile } = channel;
  return Object.assign(channel, {
    reconcile: (message, host) => message.paced(['chat'], () => reconcile(message, host)),
  });
}

it('redraws a message that was being sent, though a limit puts the redrawing off', async () => {
  const channel = pacedNotes({ calls: 1, perMs: 1_000 });
  const held = holding(channel);
  const { agent, server, pass } = start([channel]);
  await agent.questions.post(text);
  const { handle } = await held.started;
  await (await channel.host.find(handle, 'home')).redraw();
  await expect.poll(async () => (await server.stats()).outbox).toBe(1);
  held.release();
  await pass(1_000);
  expect(channel.shown()).toEqual(['send home pending', 'edit home pending']);
});

it('makes no rewrite among the new questions, for one that a change has already sent', async () => {
  const channel = Object.assign(pacedNotes({ calls: 9, perMs: 1_000 }), { rewrites: 'sparingly' });
  const held = holding(channel);
  const { agent, newUser, server } = start([channel]);
  await agent.questions.post(text);
  await held.started;
  const { id } = await agent.questions.post(approval, { users: ['default', ...range(10).map(String)], quorum: 5 });
  await newUser('1').respond(id, { approved: true, text: 'After the backup.' });
  await expect.poll(async () => [channel.calls.length, (await server.stats()).outbox]).toEqual([1, 2]);
  await newUser('2').respond(id, { approved: true });
  held.release();
  await server.flush();
  expect(channel.shown()).toEqual(['send home pending', 'send home pending']);
});

it("keeps a chat's order when its limit shuts while a message is being taken", async () => {
  const [channel, memory] = [pacedNotes({ calls: 1, perMs: 1_000 }), memoryStore()];
  const takeMessages = vi.fn(memory.takeMessages);
  const { post, pass } = start([channel], { store: { ...memory, takeMessages } });
  for (const question of ['1', '2', '3']) await post({ ...text, question });
  let hasShut = false;
  takeMessages.mockImplementation(async (query) => {
    const taken = await memory.takeMessages(query);
    if (hasShut || query.topic !== 'channel/notes' || taken.messages.length === 0) return taken;
    hasShut = true;
    channel.host.noteCall(['chat'], 'home');
    await channel.calls[0].paced(['chat'], async () => {}).catch(() => {});
    return taken;
  });
  for (const _ of range(3)) await pass(1_000);
  expect(channel.calls.map(({ question }) => question.question)).toEqual(['1', '2', '3']);
});

it('delivers what release 0.1 left in the outbox, within the limits', async () => {
  const memory = memoryStore();
  const asOld = ({ id, topic, body }) => {
    const { isRewrite, ...job } = JSON.parse(body);
    return { id, topic, body: JSON.stringify(job) };
  };
  const asOldRow = (row) =>
    row.data.json ? { ...row, data: { ...row.data, json: row.data.json.replace(/,"shown":"[^"]*"/, '') } } : row;
  const commit = (scope, given) =>
    memory.commit(scope, { ...given, rows: given.rows.map(asOldRow), messages: given.messages.map(asOld) });
  const { big, drain, cardsOf, refused, errors } = await setUp('telegram', { store: { ...memory, commit } });
  const asked = await askEach(big, [1, 1, 1, 2]);
  await drain();
  await Promise.all(asked.map(({ id }) => big.questions.cancel(id)));
  await drain();
  const ended = { text: expect.stringContaining('Cancelled'), hasButtons: false };
  expect([[1, 2].flatMap(cardsOf), refused(), errors]).toEqual([Array(4).fill(ended), 0, []]);
});

it('waits in a flush for what a limit puts off for a moment, in real time', async () => {
  const channel = pacedNotes({ calls: 1, perMs: 30 });
  const { agent, server } = start([channel], { isRealTime: true, store: memoryStore() });
  await askEach(agent, Array(3).fill('default'));
  await server.flush();
  expect(channel.calls).toHaveLength(3);
});

it('does not go by the calls that a wrong clock dated', async () => {
  const channel = pacedNotes({ calls: 1, perMs: MINUTE });
  const clock = { ...manualClock(), time: 1_900_000_000_000, now: () => clock.time };
  const { post, server } = start([channel], { clock });
  await post();
  clock.time -= 365 * 24 * 60 * MINUTE;
  await post();
  await expect.poll(() => server.flush().then(() => channel.calls)).toHaveLength(2);
});
