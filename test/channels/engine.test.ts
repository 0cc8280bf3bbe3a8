import { UsageLimitError } from 'askuser/client';
import { ChannelError, memoryStore } from 'askuser/server';
import { manualClock } from 'askuser/testing';
import { describe, expect, it, vi } from 'vitest';
import { createLocalServer } from '../support/server.ts';
import { approval, failing, holding, MINUTE, recording, start, text } from './engine-support.ts';

describe('who is sent what', () => {
  it('sends a question, and hands the receipt back when it ends elsewhere', async () => {
    const channel = recording();
    const { post, user, server } = start([channel]);
    const { id } = await post({ ...text, attachments: [{ type: 'code', text: 'a = 1' }] });
    await user.respond(id, { text: 'eu' });
    await server.flush();
    expect(channel.calls).toMatchObject([
      { user: 'default', tenant: 'default', address: 'home', isWaiting: true, receipt: undefined },
      { isWaiting: false, receipt: { number: 1 }, question: { id, answer: { text: 'eu' } } },
    ]);
    expect(channel.calls[1].handle).toBe(channel.calls[0].handle);
    expect(await channel.calls[0].attachment(0)).toEqual({ type: 'code', text: 'a = 1' });
    expect(await channel.calls[0].link()).toBeUndefined();
    expect(await server.stats()).toMatchObject({ outbox: 0, questions: { pending: 0 } });
  });

  it('sends what is pending, once, to someone who has gained an address', async () => {
    const people = {};
    const channel = recording({ people });
    const { post, user, server } = start([channel]);
    const [ended, waiting] = [await post(), await post()];
    await user.skip(ended.id);
    await server.flush();
    people.default = 'home';
    for (let times = 0; times < 2; times++) {
      await server.sendPending('default');
      await server.flush();
    }
    expect(channel.calls).toMatchObject([{ address: 'home', isWaiting: true, question: { id: waiting.id } }]);
  });

  it('sends them the notices that wait too, but for those that are for the inbox alone', async () => {
    const people = {};
    const channel = recording({ people });
    const { agent, server } = start([channel]);
    const { id } = await agent.notify({ text: 'Done' });
    await agent.notify({ text: 'Quiet' }, { channels: false });
    await server.flush();
    people.default = 'home';
    await server.sendPending('default');
    await server.flush();
    expect(channel.calls).toMatchObject([{ question: { id } }]);
  });

  it('rewrites after an extension and after an expiry', async () => {
    const channel = recording();
    const { post, pass, user } = start([channel], { limits: { maxExtensionMs: 10 * MINUTE } });
    const { id } = await post();
    await pass(MINUTE);
    await user.extend(id);
    await pass(5 * MINUTE);
    expect(channel.shown()).toEqual(['send home pending', 'edit home pending', 'edit home expired']);
  });

  it('with delayMs, sends only what is still pending by then', async () => {
    const channel = recording({ delayMs: 20 * MINUTE });
    const { post, pass, user, server, errors } = start([channel]);
    const [quick, slow] = [await post(text, { timeoutMs: 60 * MINUTE }), await post(text, { timeoutMs: 60 * MINUTE })];
    await user.skip(quick.id);
    await pass(20 * MINUTE - 1);
    expect(channel.calls).toEqual([]);
    await pass(1);
    expect(channel.calls.map(({ question }) => question.id)).toEqual([slow.id]);
    expect([(await server.stats()).outbox, errors]).toEqual([0, []]);
  });

  it('sends nothing for what a grant approves', async () => {
    const channel = recording();
    const { post, user, server } = start([channel]);
    const offer = { ...approval, remember: 'Small refunds' };
    await user.respond((await post(offer)).id, { approved: true, remember: true });
    await server.flush();
    expect(await post(offer)).toMatchObject({ status: 'answered' });
    expect(channel.shown()).toEqual(['send home pending', 'edit home answered']);
  });

  it('reads an object of people in the default tenant only, and asks a function about any', async () => {
    const listed = recording({ people: { alice: 1 } });
    const asked = recording({ name: 'asked', people: async ({ user, tenant }) => `${user}@${tenant}` });
    const { post, newAgent, server, errors } = start([listed, asked]);
    await post(text, { user: 'alice' });
    await post(text, { user: 'constructor' });
    const other = newAgent('bot', { role: 'agent', name: 'bot', tenant: 'acme', users: '*' });
    await other.questions.post(text, { user: 'alice' });
    await server.flush();
    expect(listed.calls.map(({ address }) => address)).toEqual([1]);
    expect(asked.calls.map(({ address }) => address)).toEqual(['alice@default', 'constructor@default', 'alice@acme']);
    expect(errors).toEqual([]);
  });

  it('tries again when people throws', async () => {
    const people = vi.fn().mockRejectedValueOnce(new Error('The directory is down.')).mockResolvedValue('home');
    const channel = recording({ people });
    const { post, pass, errors } = start([channel]);
    await post();
    await pass(1_000);
    expect(errors).toEqual(['The notes channel will try a message again: The directory is down.']);
    expect(channel.shown()).toEqual(['send home pending']);
  });

  it.each([
    ['objects', (own) => own, 5],
    [
      'functions',
      (own) =>
        async ({ user }) =>
          own[user],
      6,
    ],
  ])('queues only what can reach someone, with 200 channels whose people are %s', async (_, peopleOf, count) => {
    const users = ['a', 'b', 'c', 'd', 'e'];
    const channels = Array.from({ length: 200 }, (_, index) =>
      recording({ name: `c${index}`, people: peopleOf({ [users[index] ?? 'other']: 'home' }), listen: undefined }),
    );
    const store = memoryStore();
    const commit = vi.spyOn(store, 'commit');
    await start(channels, { store, limits: { pollMs: 1_000 } }).post(text, { users });
    const queued = commit.mock.calls.flatMap(([, { messages }]) => messages);
    expect(queued.filter(({ topic }) => topic.startsWith('channel'))).toHaveLength(count);
    expect(channels.flatMap(({ calls }) => calls.map(({ user }) => user))).toEqual(users);
  });

  it('leaves a people that throws to its own channel, among many', async () => {
    const people = vi.fn().mockRejectedValue(new Error('The directory is down.'));
    const channels = [...'abcde'].map((name) => recording({ name, people: name === 'a' ? people : () => 'home' }));
    const { post, pass, errors } = start(channels);
    await post();
    people.mockResolvedValue('home');
    await pass(1_000);
    expect(errors).toEqual(['The a channel will try a message again: The directory is down.']);
    expect(channels.map(({ calls }) => calls.length)).toEqual([1, 1, 1, 1, 1]);
  });

  it('queues no rewrite for a channel that never makes one', async () => {
    const channel = recording({ rewrites: 'never' });
    const { post, user, server } = start([channel]);
    await user.skip((await post()).id);
    await server.flush();
    expect(channel.shown()).toEqual(['send home pending']);
  });

  it('costs a server with no channels no commit and no message', async () => {
    const store = memoryStore();
    const commit = vi.spyOn(store, 'commit');
    const { post, user } = start([], { store });
    await user.skip((await post()).id);
    expect(commit.mock.calls.map(([, { messages }]) => messages)).toEqual([[], []]);
  });
});

describe('a platform that fails', () => {
  it('is tried again after waits that double, and is sent nothing once the question has ended', async () => {
    const channel = recording();
    const failures = failing(channel, new Error('Down.'), 100);
    const { post, pass, user, server } = start([channel]);
    const { id } = await post();
    const made = [];
    for (const ms of [999, 1, 1_999, 1]) made.push(await pass(ms).then(() => failures.made));
    expect(made).toEqual([1, 2, 2, 3]);
    failures.left = 0;
    await user.skip(id);
    await pass(MINUTE);
    expect([channel.calls, (await server.stats()).outbox]).toEqual([[], 0]);
  });

  it('is left alone for as long as it asks, at that address only', async () => {
    const channel = recording({ people: { default: 'home', bob: 'office' } });
    failing(channel, new ChannelError('Slow down.', { retryAfterMs: 10 * MINUTE }));
    const { post, pass } = start([channel]);
    for (const user of ['default', 'default', 'bob']) await post(text, { user, timeoutMs: 60 * MINUTE });
    await pass(10 * MINUTE - 1);
    expect(channel.shown()).toEqual(['send office pending']);
    await pass(1);
    expect(channel.shown()).toEqual(['send office pending', 'send home pending', 'send home pending']);
  });

  it('is not left alone until a time that a wrong clock gave', async () => {
    const channel = recording();
    failing(channel, new ChannelError('Slow down.', { retryAfterMs: MINUTE }));
    const clock = { ...manualClock(), time: 1_900_000_000_000, now: () => clock.time };
    const { post, server } = start([channel], { clock });
    await post();
    clock.time -= 365 * 24 * 60 * MINUTE;
    const { id } = await post();
    await expect.poll(() => server.flush().then(() => channel.calls.map(({ question }) => question.id))).toContain(id);
  });

  it('is given up on when it says so, and its token is in no report', async () => {
    const secrets = ['12:a/b'];
    const check = () => Promise.reject(new Error('401 from /bot12:a/b/getMe'));
    const channel = recording({ secrets, check });
    failing(channel, new ChannelError('Blocked, says /bot12%3Aa%2Fb', { isPermanent: true }));
    const { post, pass, errors, server } = start([channel]);
    await expect.poll(() => errors).toEqual(['The notes channel does not work: 401 from /bot[hidden]/getMe']);
    await post();
    await pass(MINUTE);
    expect(errors.slice(1)).toEqual(['The notes channel has given a message up: Blocked, says /bot[hidden]']);
    expect([channel.calls, (await server.stats()).outbox]).toEqual([[], 0]);
  });

  it('keeps a receipt that was saved before the failure', async () => {
    const channel = recording();
    channel.onSend = async ({ receipt, save }) => {
      if (receipt) return;
      await save({ parts: 1 });
      throw new Error('The second part failed.');
    };
    const { post, pass } = start([channel]);
    await post();
    await pass(1_000);
    expect(channel.calls).toMatchObject([{ receipt: { parts: 1 } }]);
  });

  it('holds up no answer and no other channel while it hangs, and hears of the ending afterwards', async () => {
    const [slow, quick] = [recording(), recording({ name: 'quick' })];
    const held = holding(slow);
    const { agent, user, server } = start([slow, quick]);
    const answer = agent.askUser(text);
    const { question } = await held.started;
    await expect.poll(quick.shown).toEqual(['send home pending']);
    await user.respond(question.id, { text: 'eu' });
    expect(await answer).toMatchObject({ text: 'eu' });
    await expect.poll(quick.shown).toEqual(['send home pending', 'edit home answered']);
    expect(slow.calls).toEqual([]);
    held.release();
    await server.flush();
    expect(slow.shown()).toEqual(['send home pending', 'edit home answered']);
  });

  it('is cut off at the time limit', async () => {
    const channel = recording();
    holding(channel);
    const { post, errors } = start([channel], { limits: { channelTimeoutMs: 50 } });
    await post();
    expect(errors).toEqual(['The notes channel will try a message again: There was no reply within 0.05 s.']);
  });

  it('is listened to again after a wait, until it refuses for good', async () => {
    const listen = vi.fn().mockRejectedValueOnce(new Error('Cut.'));
    listen.mockRejectedValue(new ChannelError('Bad token.', { isPermanent: true }));
    const { clock, errors } = start([recording({ listen })]);
    await expect.poll(() => errors).toEqual(['The notes channel will connect again: Cut.']);
    await clock.advance(1_000);
    await expect.poll(() => errors[1]).toBe('The notes channel has stopped taking answers: Bad token.');
    await clock.advance(MINUTE);
    expect(listen).toHaveBeenCalledTimes(2);
  });

  it('lets other work in while it marks the messages of a gap, and stops at a close', async () => {
    const [channel, store] = [recording(), memoryStore()];
    const { agent, server, close } = start([channel], { store });
    for (let count = 0; count < 100; count++) await agent.questions.post(text);
    await server.flush();
    const { commit } = store;
    let marked = 0;
    const closed = new Promise((resolve) => {
      vi.spyOn(store, 'commit').mockImplementation((scope, given) => {
        if (given.messages.some(({ body }) => body.includes('isRedraw')) && ++marked === 1)
          setImmediate(() => resolve(server.close()));
        return commit(scope, given);
      });
    });
    await channel.host.noteGap(Number.MAX_SAFE_INTEGER);
    await closed.then(close);
    expect(marked).toBeLessThan(100);
  });

  it('counts as deaf after its listening fails, until that has lasted, though it never says that it hears', async () => {
    const channel = recording();
    vi.spyOn(channel, 'listen').mockRejectedValueOnce(new Error('Cut off from s3cret.'));
    const { clock, server } = start([Object.assign(channel, { secrets: ['s3cret'] })]);
    const deaf = async () => (await server.stats()).channels[0].deaf?.reason;
    await expect.poll(deaf).toBe('Cut off from [hidden].');
    await clock.advance(1_000);
    await expect.poll(() => channel.listeners.size).toBe(1);
    await clock.advance(2 * MINUTE);
    expect(await deaf()).toBeDefined();
    await clock.advance(1);
    expect(await deaf()).toBeUndefined();
  });
});

describe('answers', () => {
  it('count only from the address that people gives now, and name the channel', async () => {
    const channel = recording({ people: { default: 12345, bob: 777 } });
    const { post, agent } = start([channel]);
    const { id } = await post(approval);
    const [{ handle }] = channel.calls;
    const { find } = channel.host;
    expect([await find(handle, 777), await find('unknown', 12345)]).toEqual([undefined, undefined]);
    channel.people.default = 54321;
    expect(await find(handle, 12345)).toBeUndefined();
    channel.people.default = 12345;

    const message = await find(handle, '12345');
    await expect(message.respond({ text: 'yes' })).rejects.toMatchObject({ code: 'invalid' });
    await expect(message.respond({ approved: 'yes' })).rejects.toMatchObject({ code: 'invalid' });
    await message.respond({ approved: true });
    await expect(message.respond({ approved: false })).rejects.toMatchObject({ code: 'already_settled' });
    expect(await agent.questions.get(id)).toMatchObject({ responses: [{ by: 'default', via: 'notes' }] });
  });

  it('are not held up for ever by a people that hangs', async () => {
    const channel = recording({ people: () => (channel.calls.length === 0 ? 'home' : new Promise(() => {})) });
    await start([channel], { limits: { channelTimeoutMs: 50 } }).post();
    await expect.poll(() => channel.calls).toHaveLength(1);
    await expect(channel.host.find(channel.calls[0].handle, 'home')).rejects.toThrow('no reply within');
  });

  it('come too late after the deadline', async () => {
    const channel = recording();
    const { post, pass } = start([channel]);
    await post();
    const message = await channel.host.find(channel.calls[0].handle, 'home');
    await pass(5 * MINUTE);
    await expect(message.skip()).rejects.toMatchObject({ code: 'expired' });
  });

  it('can be half made: redraw reconciles again, and state is kept until its time', async () => {
    const channel = recording();
    const { post, pass, server, clock } = start([channel]);
    await post();
    const { find, state } = channel.host;
    const until = new Date(clock.now() + MINUTE);
    await Promise.all([1, 2, 3].map((box) => state.update('ticked\0', (boxes = []) => [...boxes, box], { until })));
    await (await find(channel.calls[0].handle, 'home')).redraw();
    await server.flush();
    expect(channel.shown()).toEqual(['send home pending', 'edit home pending']);
    expect(await state.get('ticked\0')).toEqual([1, 2, 3]);
    await pass(MINUTE);
    expect(await state.get('ticked\0')).toBeUndefined();
  });
});

describe('tasks', () => {
  const review = { to: 'reviewer', instruction: 'Review the plan' };

  async function parked(forMs) {
    const channel = recording();
    const app = start([channel]);
    const reviewer = app.newAgent('reviewer');
    const retryAt = new Date(app.clock.now() + forMs);
    reviewer.serve(({ attempt }) => {
      if (attempt === 1) throw new UsageLimitError({ retryAt });
    });
    const { id } = await app.agent.tasks.post(review);
    await expect.poll(() => app.agent.tasks.get(id)).toMatchObject({ status: 'parked' });
    return { ...app, channel, reviewer, id };
  }

  it('tell their person once after 15 minutes parked, though those queued behind do not', async () => {
    const { channel, pass, agent, id } = await parked(60 * MINUTE);
    await agent.tasks.post(review);
    await pass(15 * MINUTE - 1);
    expect(channel.notices).toEqual([]);
    await pass(1);
    await pass(30 * MINUTE);
    expect(channel.notices).toMatchObject([
      { kind: 'parked', address: 'home', title: 'A task for reviewer is parked', task: { id } },
    ]);
    expect(channel.notices[0].text).toMatch(/^default asked for it\. .*goes on at \d{4}-.* UTC/);
  });

  it('tell of a short park that a later pause has lengthened', async () => {
    const { channel, pass, reviewer } = await parked(MINUTE);
    await reviewer.pause();
    await pass(15 * MINUTE);
    expect(channel.notices).toMatchObject([{ text: expect.stringContaining('when reviewer is resumed') }]);
  });

  it('say nothing of a long park that was lifted', async () => {
    const { channel, pass, reviewer, agent, id } = await parked(60 * MINUTE);
    await reviewer.resume();
    await agent.tasks.wait(id);
    await pass(20 * MINUTE);
    expect(channel.notices).toEqual([]);
  });

  it('tell of a failure, with neither its instruction nor its error', async () => {
    const channel = recording();
    const { agent, newAgent, server } = start([channel]);
    newAgent('reviewer').serve(() => Promise.reject(new Error('password=hunter2')));
    await agent.askAgent({ ...review, instruction: 'Review the merger' }).catch(() => {});
    await server.flush();
    const [{ kind, title, text, task }] = channel.notices;
    expect([kind, title, text]).toEqual([
      'failed',
      'A task for reviewer has failed',
      `default asked for it. It failed. Your inbox says why.\n\nTask ${task.id}`,
    ]);
  });
});

it.each([
  [recording(), 'channels must be an array'],
  [[recording], 'channels[0] must be a channel'],
  [[recording({ name: 'grant' })], 'channels[0].name must be'],
  [[recording(), recording()], 'channels[1].name is "notes", as an earlier'],
  [[recording({ people: new Map() })], 'channels[0].people must be'],
  [[recording({ people: { alice: {} } })], 'channels[0].people must be'],
  [[recording({ delayMs: '60' })], 'channels[0].delayMs must be'],
  [[recording({ rewrites: false })], 'channels[0].rewrites must be'],
  [[recording({ rateLimits: { chat: { calls: 0, perMs: 1 } } })], 'channels[0].rateLimits must each be'],
  [[recording({ needsLinks: true })], 'the server needs links'],
])('refuses bad channels: %#', (channels, message) => {
  expect(() => createLocalServer({ channels })).toThrow(message);
});
