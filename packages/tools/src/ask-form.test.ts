import { createSdkMcpServer } from '@anthropic-ai/claude-agent-sdk';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { createAskUserTool, createFormTool } from 'askuser/tools';
import * as claude from 'askuser/tools/claude';
import { expect, it, onTestFinished } from 'vitest';
import * as z from 'zod';
import { startApp } from '../../../test/support/app.ts';
import { describeLoops, nextQuestionOf, startRun } from '../test/loops.ts';
import { describeSuspension, go } from '../test/suspension.ts';

const schema = z.object({
  address: z.object({ city: z.string().refine((city) => city !== 'Atlantis', 'We do not ship there.') }),
  items: z.array(z.object({ name: z.string(), count: z.int() })),
});
const form = { question: 'Where to?', context: 'Your return.', schema };
const valuesIn = (city) => ({ address: { city }, items: [{ name: 'Lamp', count: 2 }] });
const call = { name: 'ask_form', args: { context: 'To send it.' } };

describeLoops(({ load, isStreamed }) => {
  it("gives the model the form's values", async () => {
    const app = startApp();
    const framework = await load();
    const run = startRun(
      framework,
      { ask_form: framework.adapter.formTool(app.agent, form) },
      [call],
      undefined,
      isStreamed,
    );
    const { id, context } = await nextQuestionOf(app, run);
    await app.user.respond(id, { values: valuesIn('Oslo') });
    await run.done;
    expect(context).toBe('Your return.\n\nTo send it.');
    expect(run.results).toMatchObject([{ status: 'answered', id, values: valuesIn('Oslo') }]);
  });
});

describeSuspension((setUp) => {
  it('suspends, asks again what the schema refuses, and gives the values to any later resume', async () => {
    const { app, adapter, run, resume, toldAfter, respond } = setUp();
    const tools = { ask_form: adapter.formTool(app.agent, { ...form, suspend: 'run-1' }) };
    const { messages } = await run(tools, go, call);
    await respond({ values: valuesIn('Atlantis') });
    const [second] = (await resume(tools, messages)).pending;
    expect((await resume(tools, messages)).pending).toEqual([second]);
    await app.user.respond(second.id, { values: valuesIn('Oslo') });
    expect(await toldAfter(tools, messages)).toMatchObject([{ id: second.id, values: valuesIn('Oslo') }]);
    expect((await app.agent.questions.list()).items).toHaveLength(2);
  });

  it('loses no values when the form reads differently by the time of a resume', async () => {
    const { app, adapter, run, resume, toldAfter } = setUp();
    const toolsOn = (day) => ({ ask_form: adapter.formTool(app.agent, { ...form, context: day, suspend: 'run-1' }) });
    const { messages } = await run(toolsOn('Monday'), go, call);
    const { id } = await app.nextQuestion();
    expect((await resume(toolsOn('Tuesday'), messages)).pending).toMatchObject([{ id }]);
    await app.user.respond(id, { values: valuesIn('Oslo') });
    expect(await toldAfter(toolsOn('Tuesday'), messages)).toMatchObject([{ id, values: valuesIn('Oslo') }]);
  });
});

it('does not blame the model for values that the schema refused', async () => {
  const { agent, autoAnswer } = startApp();
  autoAnswer('Where to?', { values: valuesIn('Atlantis') });
  const { status, message } = await createFormTool(agent, form).execute({});
  expect([status, message]).toEqual(['invalid', expect.stringContaining('The person tried several times')]);
});

it("refuses a developer's mistake when the tool is made", () => {
  const { agent } = startApp();
  const secret = { type: 'object', properties: { token: { type: 'string', format: 'password' } } };
  expect(() => createFormTool(agent, { question: 'Token?', schema: secret })).toThrow(/^schema holds a secret/);
  expect(() => createFormTool(agent, { schema })).toThrow(/^question is required/);
  expect(() => createFormTool(agent, { question: 'Why?' })).toThrow(/^schema/);
});

it("serves the tools through the Claude Agent SDK's own MCP server", async () => {
  const { agent, user, nextQuestion, autoAnswer } = startApp();
  const tools = [claude.askUserTool(agent), claude.notifyUserTool(agent), claude.formTool(agent, form)];
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createSdkMcpServer({ name: 'askuser', tools }).instance.connect(far);
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(near);
  onTestFinished(() => client.close());
  const use = async (name, args) => JSON.parse((await client.callTool({ name, arguments: args })).content[0].text);

  const [listed] = (await client.listTools()).tools;
  expect(listed.inputSchema.properties).toEqual(createAskUserTool(agent).inputSchema.properties);
  const asked = use('ask_user', { question: 'Deploy?', options: '["Yes","No"]' });
  const { id } = await nextQuestion();
  await user.sendMessage(id, 'Why?');
  expect(await asked).toMatchObject({ status: 'asked_back', id });
  await user.respond(id, { selected: ['No'] });
  expect(await use('ask_user', { replyTo: id, reply: 'Because.' })).toMatchObject({ labels: ['No'] });
  expect(await use('notify_user', { text: 'Done.' })).toMatchObject({ status: 'sent' });
  autoAnswer('Where to?', { values: valuesIn('Oslo') });
  expect(await use('ask_form', {})).toMatchObject({ values: valuesIn('Oslo') });
});
