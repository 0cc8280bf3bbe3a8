import { createAskUserTool, createNotifyUserTool } from 'askuser/tools';
import { describe, expect, it } from 'vitest';
import { startApp } from '../../../test/support/app.ts';
import { describeLoops } from '../test/loops.ts';
import { describeSuspension, go } from '../test/suspension.ts';
import { createAsking } from './mcp/asking.ts';

const deploy = { question: 'Deploy?', options: ['Yes', 'No'] };
const newCall = () => ({ signal: new AbortController().signal, meta: {} });
const textsOf = ({ messages = [] }) => messages.map(({ from, text }) => `${from}: ${text}`);

/** Starts the call, and has the person write to it. */
async function askedBack({ nextQuestion, user }, result, text = 'Why now?') {
  await user.sendMessage((await nextQuestion()).id, text);
  return result;
}

async function answerOnceRepliedTo({ agent, user }, id, count = 2) {
  await expect.poll(async () => (await agent.questions.get(id)).messages?.length).toBe(count);
  await user.respond(id, { selected: ['No'] });
}

describeLoops(({ load, isStreamed }) => {
  it('notifies, is asked back, replies, and gets the answer', async () => {
    const app = startApp();
    const { adapter, loop } = await load();
    const tools = { ask_user: adapter.askUserTool(app.agent), notify_user: adapter.notifyUserTool(app.agent) };
    let told: unknown[];
    function model(_schema, results) {
      told = results;
      const reply = { ...deploy, replyTo: results[1]?.id, reply: 'The tests pass.' };
      const calls = [
        ['notify_user', { text: 'Built.' }],
        ['ask_user', { ...deploy, replyTo: '', reply: '' }],
        ['ask_user', reply],
      ];
      return calls.slice(results.length, results.length + 1).map(([name, args]) => ({ name, args }));
    }
    const done = loop(tools, model, undefined, isStreamed);
    const { id } = await app.nextQuestion();
    await app.user.sendMessage(id, 'Yes, approved. Why now?');
    await answerOnceRepliedTo(app, id);
    await done;
    expect(told).toMatchObject([
      { status: 'sent', id: app.user.getState().notices[0].id },
      { status: 'asked_back', id, message: expect.stringMatching(/"Yes, approved. Why now\?".* approves nothing/) },
      { status: 'answered', labels: ['No'] },
    ]);
    expect(textsOf(await app.agent.questions.get(id))).toEqual([
      'user: Yes, approved. Why now?',
      'agent: The tests pass.',
    ]);
  });
});

describeSuspension(
  (setUp) => {
    it('is asked back on resuming, and a reply that is resumed again answers no later message', async () => {
      const { app, toolsWith, run, resume, toldAfter } = setUp();
      const first = await run(toolsWith(), go, { name: 'ask_user', args: deploy });
      const { id } = await app.nextQuestion();
      await app.user.sendMessage(id, 'Why now?');
      const { messages, pending } = await resume(toolsWith(), first.messages);
      expect(pending).toEqual([]);
      const reply = { name: 'ask_user', args: { replyTo: id, reply: 'The tests pass.' } };
      const second = await run(toolsWith(), messages, reply);
      expect(second.told).toMatchObject([{ status: 'asked_back', id }]);
      expect((await resume(toolsWith(), second.messages)).pending).toMatchObject([{ id }]);

      await app.user.sendMessage(id, 'Which tests?');
      expect((await toldAfter(toolsWith(), second.messages))[1].message).toContain('"Which tests?"');
      expect(textsOf(await app.agent.questions.get(id))).toEqual([
        'user: Why now?',
        'agent: The tests pass.',
        'user: Which tests?',
      ]);
      await app.user.respond(id, { selected: ['No'] });
      expect((await toldAfter(toolsWith(), second.messages))[1]).toMatchObject({ status: 'answered', labels: ['No'] });
    });
  },
  ['generateText'],
);

it('lets a model reply only to its own question', async () => {
  const app = startApp();
  const { agent, user, newAgent } = app;
  const tool = createAskUserTool(agent);
  const { id } = await askedBack(app, tool.execute(deploy, { conversation: 'c1' }));
  const action = { name: 'drop', input: {} };
  const others = [
    { type: 'text', question: 'Why?' },
    { type: 'approval', question: 'Drop?', action },
  ];
  const posted = await Promise.all(others.map((question) => agent.questions.post(question, { discuss: true })));
  for (const other of posted) await user.sendMessage(other.id, 'Why?');
  const tries = [
    ...[...posted.map((other) => other.id), 'none', 'q'.repeat(300)].map((replyTo) => [tool, replyTo, 'c1']),
    [tool, id, 'c2'],
    [createAskUserTool(agent, { user: 'bob' }), id, 'c1'],
    [createAskUserTool(newAgent({ user: 'bob' })), id, 'c1'],
    [createAskUserTool(newAgent({ workflow: 'other' })), id, 'c1'],
    [createAskUserTool(newAgent({ name: 'other' })), id, 'c1'],
  ];
  for (const [other, replyTo, conversation] of tries) {
    const result = await other.execute({ replyTo, reply: 'Because.' }, { conversation });
    expect(result).toEqual({ status: 'invalid', message: expect.stringContaining('replyTo must be the id') });
  }
  for (const each of [id, ...posted.map((other) => other.id)])
    expect((await agent.questions.get(each)).messages).toHaveLength(1);

  // Another process, with an answer that came first.
  await user.respond(id, { selected: ['Yes'] });
  const late = createAskUserTool(newAgent()).execute({ reply_to: id, reply: 'Late.' }, { conversation: 'c1' });
  expect(await late).toMatchObject({ status: 'answered', labels: ['Yes'] });
});

it('shows messages one at a time, sends a repeated call once, and names what is wrong with a reply', async () => {
  const app = startApp();
  const tool = createAskUserTool(app.agent);
  const { id } = await askedBack(app, tool.execute(deploy, { key: 'a', waitMs: 60_000 }), 'One?');
  await app.user.sendMessage(id, 'Two?');
  expect((await tool.execute({ replyTo: id })).message).toContain('"One?"');
  for (const _ of [1, 2])
    expect((await tool.execute({ replyTo: id, reply: '1' }, { key: 'b', waitMs: 0 })).message).toContain('"Two?"');
  expect((await tool.execute({ replyTo: id, reply: 'x'.repeat(2_001) })).message).toMatch(/reply is 2001/);
  expect((await tool.execute({ reply: '2', questions: [] })).message).toMatch(/replyTo is required/);
  expect(await tool.execute({ replyTo: id, reply: '2' }, { key: 'c', waitMs: 0 })).toMatchObject({
    status: 'pending',
    id,
  });
  expect(textsOf(await app.agent.questions.get(id))).toEqual(['user: One?', 'user: Two?', 'agent: 1', 'agent: 2']);
});

it('keeps the answers so far, when a later question is asked back', async () => {
  const app = startApp();
  const result = createAskUserTool(app.agent).execute({ questions: ['Where?', 'When?', 'Who?'] });
  await app.user.respond((await app.nextQuestion()).id, { text: 'Here' });
  expect(await askedBack(app, result)).toMatchObject({
    status: 'asked_back',
    answers: [{ text: 'Here' }],
    message: expect.stringContaining('no later question was asked'),
  });
});

it('invites no message about a secret or with discuss: false, and takes no assumption from a model', async () => {
  const { agent, nextQuestion, clock } = startApp();
  const closed = createAskUserTool(agent, { discuss: false });
  expect(closed.inputSchema.properties).not.toHaveProperty('replyTo');
  for (const [tool, input] of [
    [createAskUserTool(agent, { onSecret: () => 'kept' }), { question: 'Token?', secret: true }],
    [closed, { ...deploy, discuss: true, assume: { selected: ['Yes'] } }],
  ]) {
    const result = tool.execute(input);
    const { discuss, assume, context } = await nextQuestion();
    expect([discuss, assume, context]).toEqual([undefined, undefined, undefined]);
    await clock.advance(300_000);
    expect((await result).status).toBe('expired');
  }
});

it("is asked back in a task's handler", async () => {
  const app = startApp();
  app.newAgent({ name: 'coder' }).serve(async (task) => {
    const tool = createAskUserTool(task);
    const { id } = await tool.execute(deploy);
    return tool.execute({ replyTo: id, reply: 'The tests pass.' });
  });
  const result = app.agent.askAgent({ to: 'coder', instruction: 'Deploy' });
  const { id } = await app.nextQuestion();
  await app.user.sendMessage(id, 'Why now?');
  await answerOnceRepliedTo({ ...app, agent: app.newAgent({ name: 'coder' }) }, id);
  expect(await result).toMatchObject({ status: 'answered', labels: ['No'] });
});

describe('over MCP', () => {
  it.each(['the same process', 'a later one'])('takes the reply in %s, and none from another place', async (which) => {
    const app = startApp();
    const askingIn = (place) => createAsking({ agent: app.agent, place });
    const first = askingIn('here');
    const { status, id } = await askedBack(app, first.ask(deploy, newCall()));
    const next = which === 'a later one' ? askingIn('here') : first;
    expect([status, (await next.wait(id, newCall())).status]).toEqual(['asked_back', 'asked_back']);
    const reply = { replyTo: id, reply: 'The tests pass.' };
    await expect(askingIn('there').ask(reply, newCall())).rejects.toThrow(/^replyTo must be/);
    const result = next.ask(reply, newCall());
    await answerOnceRepliedTo(app, id);
    expect(await result).toMatchObject({ status: 'answered', labels: ['No'] });
  });
});

it('notifies with all that the model wrote, and with none of its settings', async () => {
  const { agent } = startApp();
  const tool = createNotifyUserTool(agent, { topic: 'run-7' });
  const first = await tool.execute({ text: 'Built.', context: '' });
  const { id } = await tool.execute('{"title":"Done","message":"All **42** pass.","risk":"low","user":"bob"}');
  const notice = { type: 'notice', user: 'default', question: 'Done', context: 'All **42** pass.\n\nRisk: low' };
  expect(await agent.questions.get(id)).toMatchObject({ ...notice, markdown: true });
  expect((await agent.questions.get(first.id)).status).toBe('cancelled');
  expect(await tool.execute({})).toEqual({
    status: 'invalid',
    message: expect.stringMatching(/not sent. text is required/),
  });
});
