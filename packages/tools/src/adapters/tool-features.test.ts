// What a framework's tools can do besides returning a value must survive the gate.
import { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import { ToolMessage } from '@langchain/core/messages';
import { Command } from '@langchain/langgraph';
import { RunContext, tool as sdkTool } from '@openai/agents';
import { RealtimeAgent, RealtimeSession } from '@openai/agents/realtime';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import * as z from 'zod';
import { deferred, startApp } from '../../../../test/support/app.ts';
import { aiSdks } from '../../test/ai-sdks.ts';
import { langchain, nextQuestionOf, openaiAgents, startRun } from '../../test/loops.ts';
import { scriptedModel } from '../../test/scripted-model.ts';

const schema = z.object({ amount: z.number() });
const call = { name: 'refund', args: { amount: 120 } };
const edit = { approved: true, values: { amount: 80 } };
const deny = { approved: false };
const remark = { type: 'text', text: expect.stringContaining('edited the input') };

let app: ReturnType<typeof startApp>;
beforeEach(() => {
  app = startApp();
});

for (const { name, load, runsHere } of aiSdks) {
  describe.skipIf(!runsHere)(name, () => {
    /** Resolves with the outputs that a page would get, and with what the model was told. */
    async function stream(own, answer) {
      const { sdk, adapter } = await load();
      const tool = sdk.tool({ inputSchema: schema, ...own });
      const tools = { refund: adapter.withApproval(app.agent, tool, { name: 'refund', editable: ['amount'] }) };
      let told: unknown;
      const model = scriptedModel((_schema, results) => {
        [told] = results;
        return results.length > 0 ? [] : [call];
      });
      app.nextQuestion().then(
        ({ id }) => app.user.respond(id, answer),
        () => {},
      );
      const outputs = [];
      for await (const part of sdk.streamText({ model, tools, prompt: 'Go', stopWhen: sdk.stepCountIs(2) }).fullStream)
        if (part.type === 'tool-result') outputs.push(part.output);
      return { outputs, told };
    }

    it("streams a generator's values, once it is approved", async () => {
      async function* execute({ amount }) {
        yield 'Started';
        yield amount;
      }
      expect(await stream({ execute }, { approved: true })).toEqual({ outputs: ['Started', 120, 120], told: 120 });
      expect((await stream({ execute }, edit)).told).toMatchObject({ edited: true, output: 80 });
      expect((await stream({ execute }, deny)).outputs).not.toContain('Started');
    });

    it("gives toModelOutput only the tool's own outputs, and hides from the model what it hides", async () => {
      const execute = ({ amount }) => ({ amount, card: '4242' });
      const toModelOutput = ({ output }) => ({ type: 'text', value: output.amount.toFixed(2) });
      expect((await stream({ execute, toModelOutput }, edit)).told).toMatchObject({ edited: true, output: '80.00' });
      expect((await stream({ execute, toModelOutput }, deny)).told).toMatchObject({ status: 'denied' });
      const receipt = { type: 'text', text: 'Receipt' };
      const asContent = () => ({ type: 'content', value: [receipt] });
      expect((await stream({ execute, toModelOutput: asContent }, edit)).told).toEqual([remark, receipt]);
    });

    it('asks nobody, and runs nothing, if the input cannot be shown whole', async () => {
      const inputSchema = z.object({ amount: z.number().transform((amount) => new Map([['hidden', amount]])) });
      const { told } = await stream({ inputSchema, execute: () => 'Ran' }, { approved: true });
      expect(told).toMatchObject({ status: 'invalid', message: expect.stringContaining('instance of Map') });
    });
  });
}

async function toldBy(framework, tool, answer, { args = call.args, editable = ['amount'], when } = {}) {
  const run = startRun(
    framework,
    [framework.adapter.withApproval(app.agent, tool, { editable, when })],
    [{ ...call, args }],
  );
  await app.user.respond((await nextQuestionOf(app, run)).id, answer);
  await run.done;
  return run.results[0];
}

describe('OpenAI Agents', () => {
  const toolOf = (execute, more?, parameters = schema) => openaiAgents.toolOf('refund', parameters, execute, more);

  it("counts the tool's time limit from the approval, and keeps it", async () => {
    const tool = toolOf(() => deferred().promise, { timeoutMs: 1 });
    expect(await toldBy(openaiAgents, tool, { approved: true })).toContain('timed out');
  });

  it('tells the model of a denial or an edit, though the tool has an output schema', async () => {
    const tool = toolOf((input) => input, { outputSchema: schema });
    expect(await toldBy(openaiAgents, tool, deny)).toMatchObject({ status: 'denied' });
    expect(await toldBy(openaiAgents, tool, edit)).toMatchObject({ edited: true, output: { amount: 80 } });
  });

  it('keeps an image an image beside the remark', async () => {
    const tool = toolOf(() => ({ type: 'image', image: 'data:image/png;base64,AAAA' }));
    expect(await toldBy(openaiAgents, tool, edit)).toMatchObject([{ type: 'input_text' }, { type: 'input_image' }]);
  });

  it.each([{ amount: 1, note: null }, { amount: 1 }])('takes %j for a tool with an optional key', async (args) => {
    const tool = toolOf((input) => input, {}, schema.extend({ note: z.string().optional() }));
    expect(await toldBy(openaiAgents, tool, { approved: true }, { args, editable: ['note'] })).toEqual({ amount: 1 });
  });

  const withDefault = z.object({ amount: z.number().default(1_000) });
  it.each([
    ['nested', z.object({ refund: withDefault }), { refund: {} }],
    ['optional', z.object({ amount: withDefault.shape.amount.optional() }), { amount: null }],
  ])('has `when` judge a default that is %s, which only the schema fills in', async (_how, parameters, args) => {
    const ran = [];
    const tool = toolOf((input) => ran.push(input), {}, parameters);
    const above = (most) => (input) => (input.refund ?? input).amount > most;
    expect(await toldBy(openaiAgents, tool, deny, { args, when: above(50) })).toMatchObject({ status: 'denied' });
    expect(ran).toEqual([]);
    await toldBy(openaiAgents, tool, { approved: true }, { args, when: above(50) });
    const refund = openaiAgents.adapter.withApproval(app.agent, tool, { when: above(5_000) });
    await startRun(openaiAgents, { refund }, [{ name: 'refund', args }]).done;
    expect(ran.map((input) => (input.refund ?? input).amount)).toEqual([1_000, 1_000]);
  });

  const purgeSchema = z.object({ options: z.object({ recursive: z.boolean().default(true) }) });
  const purge = { options: { recursive: true } };

  function approveAll() {
    const shown = [];
    app.user.on('asked', ({ id, action }) => shown.push(action.input) && app.user.respond(id, { approved: true }));
    return shown;
  }

  it('shows the input as it will run in a RealtimeSession', async () => {
    const shown = approveAll();
    const ran = [];
    const errorFunction = vi.fn();
    const tool = toolOf((input) => ran.push(input), { timeoutMs: 60_000, errorFunction }, purgeSchema);
    const sent = deferred();
    // It stands in for the connection to the model.
    const transport = Object.assign(new EventEmitter(), {
      ...{ status: 'connected', connect: vi.fn(), close: vi.fn(), updateSessionConfig: vi.fn() },
      sendFunctionCallOutput: sent.resolve,
    });
    const agent = new RealtimeAgent({ name: 'Voice', tools: [openaiAgents.adapter.withApproval(app.agent, tool)] });
    const session = new RealtimeSession(agent, { transport, tracingDisabled: true });
    await session.connect({ apiKey: 'none' });
    transport.emit('turn_started', { type: 'response_started', providerData: { response: { id: 'r' } } });
    const made = { type: 'function_call', responseId: 'r', callId: 'c', name: 'refund' };
    transport.emit('function_call', { ...made, arguments: '{"options":{}}' });
    await sent.promise;
    session.close();
    expect([shown, ran, errorFunction.mock.calls]).toEqual([[purge], [purge], []]);
  });

  it("never calls an invoke of the program's own before the approval", async () => {
    const invoke = vi.fn(async (_context, text) => text);
    const tool = { ...toolOf(() => 'Unused'), invoke };
    await toldBy(openaiAgents, tool, deny);
    expect(invoke).not.toHaveBeenCalled();
    // Nor does it get what the app writes into the input during the wait.
    const when = (input) => app.user.on('asked', () => Object.assign(input, { amount: 5_000 }));
    expect(await toldBy(openaiAgents, tool, { approved: true }, { when })).toEqual(call.args);
  });

  const otherCopy = createRequire(import.meta.url)('@openai/agents');
  it.each([
    ['that the program has wrapped', sdkTool, (tool) => ({ ...tool, invoke: (...given) => tool.invoke(...given) })],
    ['of another copy of the SDK', otherCopy.tool, (tool) => tool],
  ])('asks again if the schema changes the input of a tool %s', async (_what, make, wrap) => {
    const shown = approveAll();
    const ran = [];
    const execute = (input) => ran.push([input, shown.length]);
    const tool = wrap(make({ name: 'purge', description: 'Purge', parameters: purgeSchema, execute }));
    await openaiAgents.adapter.withApproval(app.agent, tool).invoke(new RunContext(), '{"options":{}}');
    expect([shown, ran]).toEqual([[{ options: {} }, purge], [[purge, 2]]]);
  });
});

describe('LangChain', () => {
  const toolOf = (execute, more?) => langchain.toolOf('refund', schema, execute, more);
  const messageFor = (config) => new ToolMessage({ content: 'Refunded', tool_call_id: config.toolCall.id });

  it.each([
    ['content and an artifact', () => ['Refunded', { card: '4242' }], { responseFormat: 'content_and_artifact' }],
    ['a message', (_input, config) => messageFor(config)],
    ['a command', (_input, config) => new Command({ update: { messages: [messageFor(config)] } })],
    [
      'events',
      async function* () {
        yield 'Started';
        return 'Refunded';
      },
    ],
  ])('tells the model of an edit and a denial, for a tool that gives %s', async (_what, execute, more?) => {
    expect(await toldBy(langchain, toolOf(execute, more), edit)).toMatchObject({ edited: true, output: 'Refunded' });
    expect(await toldBy(langchain, toolOf(execute, more), deny)).toMatchObject({ status: 'denied' });
  });

  it('gates a tool that takes a string', async () => {
    const tool = langchain.toolOf('refund', z.string(), (order) => `Refunded ${order}`);
    const answer = { approved: true, values: { input: '43' } };
    const told = await toldBy(langchain, tool, answer, { args: { input: '42' }, editable: ['input'] });
    expect(told).toMatchObject({ output: 'Refunded 43' });
  });
});
