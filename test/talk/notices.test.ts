import { createAgentClient, RetryError } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { describe, expect, it } from 'vitest';
import { links, recording, start as startWithChannels } from '../channels/engine-support.ts';
import { failureOf, startApp } from '../support/app.ts';
import { byToken, openSocket, serve } from '../support/served.ts';
import { closedAtEnd, question } from '../transports/rig.ts';
import { startReceiver } from '../webhooks/receiver.ts';

const DAY = 86_400_000;
const textsOf = (items) => items.map(({ question }) => question);
const untilShown = (user, texts) => expect.poll(() => textsOf(user.getState().notices), { interval: 2 }).toEqual(texts);

it('shows a notice apart from the questions, and gives the agent its reply', async () => {
  const { agent, user, newUser } = startApp();
  const events = [];
  for (const event of ['asked', 'notice', 'settled']) user.on(event, ({ status }) => events.push(`${event} ${status}`));
  const attachments = [{ type: 'diff', text: '+a' }];
  const notice = await agent.notify({
    text: 'Open a PR?',
    context: '*Green*',
    markdown: true,
    attachments,
    reply: true,
  });
  expect(notice).toMatchObject({ type: 'notice', question: 'Open a PR?', context: '*Green*', status: 'pending' });
  await untilShown(user, ['Open a PR?']);
  expect(user.getState()).toMatchObject({ pending: [], notices: [notice] });
  const late = newUser();
  await untilShown(late, ['Open a PR?']);
  expect(await new Promise((resolve) => late.on('notice', resolve))).toEqual(notice);
  expect(await user.attachment(notice.id, 0)).toEqual(attachments[0]);

  const reply = agent.questions.wait(notice);
  for (const wrong of [
    { text: ' ' },
    { approved: true },
    { approved: true, text: 'Yes' },
    { selected: ['a'], text: 'Yes' },
  ])
    expect(await failureOf(user.respond(notice.id, wrong))).toMatchObject({ code: 'invalid' });
  await user.respond(notice.id, { text: 'Yes' });
  expect(await reply).toEqual({ selected: [], text: 'Yes' });
  expect(user.getState().notices).toEqual([]);
  expect(events).toEqual(['notice pending', 'settled answered']);
  expect(await failureOf(agent.claimApproval(notice.id))).toMatchObject({ code: 'invalid' });
});

it('takes no reply unless it asks for one, and is dismissed by a skip', async () => {
  const { agent, user } = startApp();
  const notice = await agent.notify({ text: 'Done' });
  expect((await failureOf(user.respond(notice.id, { text: 'Good' }))).message).toContain('takes no reply');
  await user.skip(notice.id);
  expect(await failureOf(agent.questions.wait(notice))).toMatchObject({ code: 'skipped' });
});

it('lasts a day whatever the cap on questions, and neither trips a breaker nor is refused by one', async () => {
  const { agent, user, clock } = startApp({ breaker: { threshold: 1 }, limits: { maxExtensionMs: DAY } });
  const notice = await agent.notify({ text: 'Done' });
  expect([notice.expiresAt - notice.createdAt, notice.extendableUntil]).toEqual([DAY, undefined]);
  await clock.advance(DAY);
  expect((await user.getQuestion(notice.id)).status).toBe('expired');
  await agent.questions.post(question, { timeoutMs: 1 });
  await clock.advance(1);
  expect(await failureOf(agent.questions.post(question))).toMatchObject({ code: 'breaker_open' });
  expect((await agent.notify({ text: 'Still here' }, { timeoutMs: DAY / 2 })).status).toBe('pending');
});

it('is cancelled by a newer one with the same agent, user, workflow and topic', async () => {
  const { agent, newAgent, user } = startApp();
  const first = await agent.notify({ text: 'Building' }, { topic: 'run' });
  await agent.notify({ text: 'Other workflow' }, { topic: 'run', workflow: 'other' });
  await newAgent({ name: 'other' }).notify({ text: 'Other agent' }, { topic: 'run' });
  await agent.notify({ text: 'Built' }, { topic: 'run' });
  await untilShown(user, ['Other workflow', 'Other agent', 'Built']);
  expect(await failureOf(agent.questions.wait(first))).toMatchObject({ code: 'cancelled' });
});

it('has a quota of its own, and is in no count or list of what waits', async () => {
  const { agent, user, server } = startApp({ limits: { maxPendingPerUser: 2 } });
  await agent.questions.post({ ...question, question: 'First?' });
  const notices = await Promise.all(['a', 'b', 'c'].map((text) => failureOf(agent.notify({ text }))));
  expect(notices[2]).toMatchObject({ code: 'quota_exceeded', message: expect.stringContaining('2 pending notices') });
  await agent.questions.post({ ...question, question: 'Second?' });
  expect((await server.stats()).questions).toEqual({ pending: 2 });
  expect(await server.metrics()).toContain('askuser_questions_asked_total 2\n');

  for (const list of [user.history, agent.questions.list]) {
    const listed = async (query) => textsOf((await list(query)).items);
    expect(await listed()).toEqual(['Second?', 'b', 'a', 'First?']);
    expect(await listed({ status: 'pending', limit: 2 })).toEqual(['Second?', 'First?']);
    expect(await listed({ notices: false })).toEqual(['Second?', 'First?']);
    expect(await listed({ status: 'pending', notices: true })).toEqual(['b', 'a']);
  }
  await user.skip(notices[0].unexpectedlyResolved.id);
  expect((await agent.notify({ text: 'c' })).status).toBe('pending');
});

it('is kept from the feeds that take everything for a question, and has webhooks of its own', async () => {
  const receiver = await startReceiver();
  const { post, url, server } = await serve({ webhooks: [receiver.webhook] });
  const { id } = (await post('/v1/questions', { type: 'notice', question: 'Done' })).body;
  const socket = await openSocket(url);
  for (const path of ['questions.pending', 'userFeed'])
    expect((await socket.call('subscription', path, {})).value).toMatchObject({ snapshot: true, questions: [] });
  await post(`/v1/questions/${id}/skip`, {});
  await server.flush();
  expect(
    receiver
      .verified()
      .map(({ type }) => type)
      .sort(),
  ).toEqual(['notice.ended', 'notice.posted']);
});

it.each([
  ['The notice', (agent) => agent.notify('Done')],
  ['text', (agent) => agent.notify({ text: 'a'.repeat(2_001) })],
  ['users', (agent) => agent.questions.post({ type: 'notice', question: 'Done' }, { users: ['ann', 'bob'] })],
  ['discuss', (agent) => agent.questions.post({ type: 'notice', question: 'Done' }, { discuss: true })],
  ['reply', (agent) => agent.questions.post({ ...question, reply: true })],
])('refuses a wrong %s', async (field, call) => {
  expect(await failureOf(call(startApp().agent))).toMatchObject({ code: 'invalid', issues: [{ field }] });
});

it('goes to no channel with channels: false, until it is posted again with its key', async () => {
  const channel = recording();
  const { agent, server } = startWithChannels([channel]);
  const post = (more) => agent.notify({ text: 'Done', reply: true }, { topic: 'turn', key: 'turn 1', ...more });
  const notice = await post({ channels: false });
  await post({ channels: false });
  await server.flush();
  expect(channel.calls).toEqual([]);
  expect(await post()).toMatchObject({ id: notice.id, status: 'pending' });
  await post();
  await server.flush();
  expect(channel.shown()).toEqual(['send home pending']);
  await (await channel.host.find(channel.calls[0].handle, 'home')).respond({ text: 'Go on' });
  expect((await agent.questions.wait(notice)).text).toBe('Go on');
});

it("sends a handler's notice once over its attempts, and keeps it when the task fails unless it awaits a reply", async () => {
  const { agent, newAgent, user, server } = startApp();
  newAgent({ name: 'worker' }).serve(async (task) => {
    await task.notify({ text: 'The disk is full' });
    await task.notify({ text: 'What next?', reply: true });
    throw task.attempt === 1 ? new RetryError({ afterMs: 0 }) : new Error(`Asked ${(await task.questions()).length}`);
  });
  expect((await failureOf(agent.askAgent({ to: 'worker', instruction: 'Work' }))).message).toContain('Asked 0');
  await server.flush();
  const { items } = await user.history();
  expect(items).toMatchObject([{ status: 'cancelled' }, { status: 'pending', question: 'The disk is full' }]);
});

describe("a task's ending", () => {
  const work = { to: 'codex', instruction: 'Fix the\nlogin', folder: '/shop' };
  const ann = { role: 'user', name: 'ann', agents: ['codex'] };

  /** `codex` gives its instruction back, or throws it. */
  function start(options) {
    const channel = recording({ people: { ann: 'phone' } });
    const app = startWithChannels([channel], options);
    const seen = [];
    app.newAgent('codex').serve(({ instruction, previous, folder, byUser }) => {
      seen.push({ instruction, previous: previous?.result, folder, byUser });
      if (instruction === 'Fail') throw new Error('token=hunter2');
      return `Did **${instruction}**`;
    });
    async function noticeOf(posting) {
      const { id } = await posting;
      const find = async () => (await app.server.audit()).items.find(({ taskId }) => taskId === id);
      await expect.poll(find, { interval: 2 }).toBeDefined();
      await app.server.flush();
      return find();
    }
    const onPhone = ({ id }) =>
      channel.host.find(channel.calls.find(({ question }) => question.id === id).handle, 'phone');
    return { ...app, channel, seen, noticeOf, onPhone };
  }

  it('tells the person who posted it, and their reply continues it once', async () => {
    const { newUser, noticeOf, seen } = start();
    const user = newUser('ann', ann);
    const notice = await noticeOf(user.postTask(work));
    const words = { question: 'codex has finished: Fix the login', context: 'Did **Fix the\nlogin**', markdown: true };
    expect(notice).toMatchObject({ type: 'notice', agent: 'codex', user: 'ann', reply: true, ...words });
    for (const _ of [1, 2]) await user.respond(notice.id, { text: 'Add a test' });
    await untilShown(user, ['codex has finished: Add a test']);
    expect(seen.slice(1)).toEqual([
      { instruction: 'Add a test', previous: words.context, folder: '/shop', byUser: true },
    ]);
  });

  it("gives a reply's follow-up the fallback that its person could have named", async () => {
    const { agent, newUser, noticeOf } = start({ authenticate: byToken({}) });
    const user = newUser('ann', { ...ann, agents: ['codex', 'claude'] });
    const options = { fallback: ['claude'], fallbackAfterMs: 5 };
    async function followUpOf(posting) {
      const { id, taskId } = await noticeOf(posting);
      await user.respond(id, { text: 'More' });
      const find = async () => (await user.taskHistory()).items.find(({ continues }) => continues === taskId);
      await expect.poll(find, { interval: 2 }).toBeDefined();
      return find();
    }
    expect(await followUpOf(user.postTask(work, options))).toMatchObject(options);
    const ofAgent = await followUpOf(agent.tasks.post(work, { ...options, user: 'ann', notify: true }));
    expect(ofAgent.fallback).toBeUndefined();
  });

  it('gives way to a follow-up that was posted by hand', async () => {
    const { user, noticeOf } = start();
    const { taskId } = await noticeOf(user.postTask(work));
    await noticeOf(user.postTask({ to: 'codex', instruction: 'Go on', continues: taskId }));
    await untilShown(user, ['codex has finished: Go on']);
  });

  it("keeps a failure's instruction and message out, and is the only word that a channel sends of it", async () => {
    const { newUser, noticeOf, channel } = start();
    const notice = await noticeOf(newUser('ann', ann).postTask({ ...work, instruction: 'Fail' }));
    expect(notice).toMatchObject({ question: 'A task for codex has failed', context: `Task ${notice.taskId}` });
    expect(JSON.stringify(channel.calls.map(({ question }) => question))).not.toMatch(/hunter2|Fail/);
    expect([channel.shown(), channel.notices]).toEqual([['send phone pending'], []]);
  });

  it("tells of an expiry, and not of a cancellation or of an agent's own task", async () => {
    const { agent, user, pass } = start();
    await user.cancelTask((await user.postTask({ to: 'nobody', instruction: 'Cancelled' })).id);
    await agent.askAgent(work);
    await agent.askAgent(work, { notify: true, show: 'progress' });
    await agent.tasks.post({ to: 'nobody', instruction: 'Wait' }, { notify: true, timeoutMs: 1 });
    await pass(1);
    expect(textsOf((await user.history()).items)).toEqual(['A task for nobody did not finish in time']);
  });

  it('refuses the reply of someone who may not delegate, from the inbox and from a chat', async () => {
    const { agent, newUser, noticeOf, onPhone, server, seen } = start({ authenticate: byToken({}), links });
    const notice = await noticeOf(agent.tasks.post(work, { user: 'ann', notify: true }));
    const user = newUser('ann', { ...ann, agents: ['claude'] });
    expect(await failureOf(user.respond(notice.id, { text: 'More' }))).toMatchObject({ code: 'forbidden' });
    expect(await failureOf((await onPhone(notice)).respond({ text: 'More' }))).toMatchObject({ code: 'forbidden' });
    expect((await user.skip(notice.id)).status).toBe('skipped');
    await server.flush();
    expect(seen).toHaveLength(1);
  });

  it('takes a reply from a chat where everyone may delegate', async () => {
    const { agent, noticeOf, onPhone, seen } = start();
    const notice = await noticeOf(agent.tasks.post(work, { user: 'ann', notify: true }));
    await (await onPhone(notice)).respond({ text: 'More' });
    await expect.poll(() => seen[1]).toMatchObject({ instruction: 'More', byUser: true });
  });

  it('takes a reply from the chat of whoever posted the task, unless they were revoked since', async () => {
    const { newUser, newAgent, noticeOf, onPhone, server, seen, pass } = start({ authenticate: byToken({}) });
    const user = newUser('ann', { ...ann, agents: '*' });
    await (await onPhone(await noticeOf(user.postTask(work)))).respond({ text: 'More' });
    await expect.poll(() => seen[1]).toMatchObject({ instruction: 'More' });

    const slow = await user.postTask({ to: 'slow', instruction: 'Wait' });
    await server.revoke({ user: 'ann' });
    await pass(10_000);
    newAgent('slow').serve(() => 'Done');
    const incoming = await onPhone(await noticeOf(slow));
    expect(await failureOf(incoming.respond({ text: 'More' }))).toMatchObject({ code: 'forbidden' });
  });

  it.each([false, true])(
    "at the command's server, goes by whether people have principals: %s",
    async (hasPrincipals) => {
      const channel = recording();
      const { server } = await serve({
        channels: [channel],
        local: { token: 't', hasPrincipals: async () => hasPrincipals },
      });
      const agent = closedAtEnd(createAgentClient({ transport: localTransport(server), name: 'codex' }));
      agent.serve(() => 'Done');
      await agent.askAgent(work, { notify: true });
      await expect.poll(() => channel.calls).toHaveLength(1);
      const reply = (await channel.host.find(channel.calls[0].handle, 'home')).respond({ text: 'More' });
      expect((await failureOf(reply)).code).toBe(hasPrincipals ? 'forbidden' : undefined);
    },
  );

  it('tells the operator when its person has no room for the notice', async () => {
    const { agent, user, errors } = start({ limits: { maxPendingPerUser: 1 } });
    await agent.notify({ text: 'Unread' });
    await user.postTask(work);
    await expect
      .poll(() => errors)
      .toEqual([expect.stringMatching(/^A task's notice was not sent.*1 pending notices/)]);
  });

  it('says so when the follow-up is refused', async () => {
    const { user, noticeOf, pass, server, clock } = start();
    const notice = await noticeOf(user.postTask(work));
    await pass(1_000);
    await server.prune({ before: clock.now() });
    await user.respond(notice.id, { text: 'More' });
    await untilShown(user, [expect.stringMatching(/^Your reply did not reach codex: /)]);
  });
});
