import { inspect } from 'node:util';
import { telegram } from 'askuser/channels/telegram';
import { AskUserError, memoryStore } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { manualClock } from 'askuser/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { usePostgres } from '../../stores/support.ts';
import { describeWithPostgres } from '../../support/postgres.ts';
import { approval, MINUTE, start, text } from '../engine-support.ts';
import { labelsOf, startBotApi, TOKEN } from './bot-api.ts';
import { Refused } from './bot-api-rules.ts';
import { ALICE, BOB, options, setUp } from './support.ts';

const sendsTo = (api) => api.calls.filter(({ method }) => method === 'sendMessage');

it('refuses a token or an address that cannot be one, without quoting the token', () => {
  const apiUrl = 'http://127.0.0.1:1';
  expect(() => telegram({ token: 'my secret', people: {}, apiUrl })).toThrow(/^token must be .* letters\.$/);
  expect(() => telegram({ token: TOKEN, people: { ann: '@ann' }, apiUrl })).toThrow('people.ann must be a numeric');
  expect(() => telegram({ token: TOKEN, people: {}, apiUrl: 'nowhere' })).toThrow('apiUrl must be');
});

it.each([
  [{ token: '1:revoked' }, 'Check the token'],
  [{ webhook: 'https://bot.example.com' }, 'has a webhook'],
  [{ isDown: true }, 'out of reach'],
])('reports %j at the start, and never the token', async (trouble, words) => {
  const api = Object.assign(await startBotApi(), trouble);
  const channel = telegram({ token: ` ${TOKEN}\n`, people: {}, apiUrl: `${api.url}/` });
  const { errors } = start([channel]);
  await expect.poll(() => errors.join()).toMatch(new RegExp(`does not work: .*${words}`));
  const thrown = await channel.check(new AbortController().signal).catch((error) => error);
  expect(inspect([errors, thrown], { depth: 9, showHidden: true })).not.toContain(TOKEN);
});

it('waits as long as retry_after says, and then sends only what is still pending', async () => {
  const { api, post, pass, user } = await setUp();
  api.limitFor(30);
  const { id } = await post(text);
  await post(approval);
  await user.skip(id);
  await pass(29_000);
  expect(sendsTo(api)).toHaveLength(1);
  await pass(1_000);
  expect(api.messagesIn(ALICE)).toMatchObject([{ text: expect.stringContaining('Refund?') }]);
});

it('gives up on someone who has blocked the bot, and on a message that was deleted', async () => {
  const { api, post, pass, card, user, errors } = await setUp({ people: { default: ALICE, bob: BOB } });
  api.blockedBy.add(BOB);
  await post(text, { user: 'bob' });
  const { id } = await post(text);
  api.delete(card());
  await user.skip(id);
  await pass(MINUTE);
  expect([sendsTo(api).length, errors]).toEqual([2, [expect.stringContaining('blocked by the user')]]);
});

it('takes a press that was made while Telegram was out of reach', async () => {
  const { api, post, pass, card, get, errors } = await setUp();
  const asked = await post(approval);
  await expect.poll(api.isPolled).toBe(true);
  api.isDown = true;
  api.dropConnections();
  await expect.poll(() => errors.join()).toContain('will connect again');
  const pressed = api.tap(card(), 'Approve');
  api.isDown = false;
  await pass(MINUTE);
  await pressed();
  expect((await get(asked)).status).toBe('answered');
});

it.each([
  [401, 'Unauthorized'],
  [403, 'Forbidden: not now'],
  [404, 'Not Found'],
  [400, 'Bad Request'],
])('polls again after a %i, and is deaf only until then', async (code, words) => {
  const { api, post, clock, press, server } = await setUp();
  await post(approval);
  await expect.poll(api.isPolled).toBe(true);
  const stop = api.intercept(({ method }) => method === 'getUpdates' && Promise.reject(new Refused(code, words)));
  api.endPoll();
  const deaf = { since: new Date(clock.now()), reason: expect.stringContaining(`${code} ${words}`) };
  await expect.poll(() => server.stats()).toMatchObject({ channels: [{ name: 'telegram', deaf }] });
  expect(await server.metrics()).toContain('askuser_channel_deaf{channel="telegram"} 1');
  stop();
  await clock.advance(1_000);
  expect(await press('Approve')).toBe('You approved the action.');
  expect((await server.stats()).channels).toEqual([{ name: 'telegram' }]);
  expect(await server.metrics()).toContain('askuser_channel_deaf{channel="telegram"} 0');
});

it.each([401, 403, 404])('sends again after a bare %i, which may be a proxy speaking', async (code) => {
  const { api, post, pass, card } = await setUp();
  const stop = api.intercept(({ method }) => method === 'sendMessage' && Promise.reject(new Refused(code, 'No')));
  await post(approval);
  stop();
  await pass(1_000);
  expect(card().text).toContain('Refund?');
});

it.each([
  [150_000, false],
  [151_000, true],
])('after %i ms with no server, asks for a press again: %s', async (downMs, isAsked) => {
  const store = memoryStore();
  const { api, post, clock, card, close, startServer } = await setUp({ store });
  await post({ type: 'choice', question: 'Where?', options }, { timeoutMs: 60 * MINUTE });
  await expect.poll(api.isPolled).toBe(true);
  await close();
  await expect.poll(api.isPolled).toBe(false);
  api.tap(card(), /Europe/);
  await clock.advance(downMs);
  const { server } = startServer();
  await expect.poll(api.isPolled).toBe(true);
  await expect.poll(async () => (await server.stats()).outbox).toBe(0);
  expect([card().text.includes('press it again'), labelsOf(card())[0]]).toEqual([
    isAsked,
    `${isAsked ? '☐' : '☑'} 1. Europe`,
  ]);
  await api.press(card(), /America/);
  await server.flush();
  expect(card().text).not.toContain('press it again');
});

it('asks for a press again after the machine has slept through a poll that did not fail', async () => {
  const { api, post, clock, card } = await setUp();
  await post(approval, { timeoutMs: 60 * MINUTE });
  await expect.poll(api.isPolled).toBe(true);
  await clock.advance(10 * MINUTE);
  vi.setSystemTime(Date.now() + 10 * MINUTE);
  onTestFinished(() => void vi.useRealTimers());
  api.endPoll();
  await expect.poll(() => card().text).toContain('press it again');
});

it('tells of a question that has gone between the press and the answer, and reports no failure', async () => {
  const clock = manualClock();
  const api = await startBotApi({ chats: [ALICE], now: clock.now });
  const channel = telegram({ token: TOKEN, apiUrl: api.url, people: { default: ALICE } });
  const listen = (host, signal) =>
    channel.listen({ ...host, find: (...given) => host.find(...given).then(remove) }, signal);
  const { post, agent, server, errors } = start([{ ...channel, listen }], { clock });
  async function remove(message) {
    await agent.questions.cancel(message.question.id);
    await server.flush();
    await server.prune({ before: clock.now() + 1 });
    return message;
  }
  await post(approval);
  expect(await api.press(api.messagesIn(ALICE)[0], 'Approve')).toMatch(/no question/i);
  expect(errors).toEqual([]);
});

it('sends a WebP as a document, with its caption', async () => {
  const { api, post } = await setUp();
  const base64 = Buffer.from('RIFF\0\0\0\0WEBPVP8 ').toString('base64');
  await post({ ...text, attachments: [{ type: 'image', title: 'Chart', mediaType: 'image/webp', base64 }] });
  expect(api.messagesIn(ALICE)[0]).toMatchObject({
    file: { name: 'image.webp' },
    text: expect.stringContaining('Part 1'),
  });
});

it('keeps a press while the store is down', async () => {
  const [inner, state] = [memoryStore(), { isDown: false }];
  const store = new Proxy(inner, {
    get: (target, name) =>
      state.isDown && name === 'read'
        ? () => Promise.reject(new AskUserError('unavailable', 'The disk is gone.'))
        : typeof target[name] === 'function'
          ? target[name].bind(target)
          : target[name],
  });
  const { api, post, clock, card, get, errors } = await setUp({ store });
  const asked = await post(approval);
  await expect.poll(api.isPolled).toBe(true);
  state.isDown = true;
  const pressed = api.tap(card(), 'Approve');
  await expect.poll(() => errors.join()).toContain('will connect again');
  state.isDown = false;
  await clock.advance(2_000);
  expect(await pressed()).toBe('You approved the action.');
  expect((await get(asked)).status).toBe('answered');
});

it('is not held up by one press that fails', async () => {
  const state = { isBroken: false };
  const people = () => (state.isBroken ? Promise.reject(new Error('No directory.')) : ALICE);
  const { post, press, errors } = await setUp({ people });
  await post(approval);
  state.isBroken = true;
  expect(await press('Approve')).toBe('That did not go through. Try again.');
  state.isBroken = false;
  expect([await press('Deny'), errors]).toEqual(['You denied the action.', [expect.stringContaining('No directory.')]]);
});

it('passes over someone whose address is null, as the other channels do', async () => {
  const { api, post, errors } = await setUp({ people: { default: null } });
  await post(text);
  expect([sendsTo(api), errors]).toEqual([[], []]);
});

it('rewrites a card whose sending it never heard of, once that is pressed', async () => {
  const { api, post, pass, server } = await setUp();
  api.loseNextReplyTo('sendMessage');
  await post(approval);
  await pass(1_000);
  await api.press(api.messagesIn(ALICE)[0], 'Approve');
  await server.flush();
  const ended = { keyboard: [], text: expect.stringContaining('Approved by') };
  expect(api.messagesIn(ALICE)).toMatchObject([ended, ended]);
});

it('counts a message once that Telegram delivers twice', async () => {
  const { api, post, say, press, get } = await setUp();
  const asked = await post(text);
  await say('eu', { message_id: 2 });
  await say('eu', { message_id: 2 });
  await press('Send');
  expect([(await get(asked)).answer.text, api.conflicts]).toEqual(['eu', 0]);
});

describeWithPostgres('two servers', () => {
  const postgres = usePostgres({ fsync: 'off' });

  it('polls from one, and the other goes on with the same draft', async () => {
    const place = { url: postgres.url, schema: postgres.newSchema() };
    const { api, post, press, card, close, startServer } = await setUp({ store: postgresStore(place) });
    const { id } = await post({ type: 'choice', question: 'Where?', options });
    await expect.poll(api.isPolled).toBe(true);
    const second = startServer({ store: postgresStore(place) });
    await second.server.flush();
    await press(/Europe/);
    expect(api.conflicts).toBe(0);
    await close();
    await api.press(card(), 'Send');
    expect((await second.agent.questions.get(id)).answer).toEqual({ selected: ['eu'] });
    await expect.poll(() => card().text).toContain('Answered by');
  });
});

it('says so when another program polls for the same bot', async () => {
  const { api, startServer, errors } = await setUp();
  await expect.poll(api.isPolled).toBe(true);
  startServer({ store: memoryStore() });
  await expect.poll(() => errors.join()).toContain('Another program receives for this bot');
});

it('leaves no connection open, even to a Telegram that hangs', async () => {
  const { api, agent, post, close } = await setUp();
  await post(text);
  api.intercept(() => new Promise(() => {}));
  await agent.questions.post(approval);
  await expect.poll(() => sendsTo(api)).toHaveLength(2);
  await close();
  await expect.poll(api.connections).toBe(0);
});

it('passes the code of a start link on, from private chats only', async () => {
  const starts = [];
  const onStart = (given) => (starts.push(given) === 1 ? 'Paired.' : undefined);
  const { api, say } = await setUp({ onStart });
  const channel = telegram({ token: TOKEN, people: {}, apiUrl: api.url });
  expect(await channel.startLink('a-1')).toBe('https://t.me/ask_test_bot?start=a-1');
  await expect(channel.startLink('a&b')).rejects.toThrow('code must be');
  expect(await say('/start a-1', { chat: -5 })).toEqual([]);
  expect(await say('/start a-1')).toEqual(['Paired.']);
  expect(await say('/start b')).toEqual([expect.stringContaining('no longer good')]);
  expect(await say('/start')).toEqual([expect.stringContaining(`id: ${ALICE}`)]);
  expect(starts).toEqual([
    { code: 'a-1', address: ALICE },
    { code: 'b', address: ALICE },
  ]);
});
