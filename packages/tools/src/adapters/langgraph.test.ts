import { AIMessage, ToolMessage } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import {
  Annotation,
  Command,
  interrupt,
  MemorySaver,
  MessagesAnnotation,
  Send,
  START,
  StateGraph,
} from '@langchain/langgraph';
import { ToolNode } from '@langchain/langgraph/prebuilt';
import { createAgentClient, UsageLimitError } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { createTestKit, type TestKit } from 'askuser/testing';
import { approvalIdOf, askUserTool, withApproval } from 'askuser/tools/langchain';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import * as z from 'zod';

for (const name of ['LANGSMITH_TRACING', 'LANGSMITH_TRACING_V2', 'LANGCHAIN_TRACING', 'LANGCHAIN_TRACING_V2']) {
  vi.stubEnv(name, undefined);
}

let kit: TestKit;
let asked: number;
beforeEach(() => {
  kit = createTestKit();
  asked = 0;
  kit.user.on('asked', ({ id, type }) => {
    const text = `answer ${++asked}`;
    kit.user.respond(id, type === 'approval' ? { approved: true } : { text });
  });
});
afterEach(() => kit.close());

const thread = { configurable: { thread_id: 'thread' } };

async function ask(config, agent = kit.agent) {
  const call = { type: 'tool_call', id: 'ask_user:0', name: 'ask_user', args: { question: 'Which region?' } };
  return JSON.parse((await askUserTool(agent).invoke(call, config)).content).text;
}

function graphOf(node, { checkpointer = new MemorySaver(), retryPolicy } = {}) {
  return new StateGraph(Annotation.Root({ answers: Annotation() }))
    .addNode('ask', async (_state, config) => ({ answers: await node(config) }), { retryPolicy })
    .addEdge(START, 'ask')
    .compile({ checkpointer });
}

it.each([
  ['passed on', (config) => config],
  ['left implicit', () => undefined],
])('asks nobody twice when a node resumes, but asks in a new turn, with the config %s', async (_how, pass) => {
  let runs = 0;
  const graph = graphOf(async (config) => {
    runs++;
    const answers = [await ask(pass(config)), await ask(pass(config))];
    interrupt('Carry on?');
    return answers;
  });
  async function turn() {
    await graph.invoke({ answers: [] }, thread);
    return (await graph.invoke(new Command({ resume: true }), thread)).answers;
  }
  expect(await turn()).toEqual(['answer 1', 'answer 2']);
  expect(await turn()).toEqual(['answer 3', 'answer 4']);
  expect({ runs, asked }).toEqual({ runs: 4, asked: 4 });
});

it('asks nobody twice when a new graph resumes after a crash', async () => {
  const checkpointer = new MemorySaver();
  const crashing = graphOf((config) => ask(config).then(() => Promise.reject(new Error('Crash'))), { checkpointer });
  await expect(crashing.invoke({ answers: [] }, thread)).rejects.toThrow('Crash');
  expect(await graphOf(ask, { checkpointer }).invoke(null, thread)).toEqual({ answers: 'answer 1' });
});

it('asks nobody twice when a retry policy runs the node again', async () => {
  let runs = 0;
  async function flaky(config) {
    const answer = await ask(config);
    if (++runs < 3) throw new Error('Flaky');
    return answer;
  }
  const graph = graphOf(flaky, { retryPolicy: { initialInterval: 1, jitter: false, logWarning: false } });
  expect(await graph.invoke({ answers: [] }, thread)).toEqual({ answers: 'answer 1' });
});

it('asks anew in another thread, and each time outside a graph', async () => {
  const graph = graphOf(ask);
  await graph.invoke({ answers: [] }, thread);
  expect(await graph.invoke({ answers: [] }, { configurable: { thread_id: 'other' } })).toEqual({
    answers: 'answer 2',
  });
  expect([await ask(thread), await ask(thread)]).toEqual(['answer 3', 'answer 4']);
});

it("asks nobody twice when a task's handler starts its graph again", async () => {
  const reviewer = createAgentClient({ transport: localTransport(kit.server), name: 'reviewer' });
  reviewer.serve(async (task) => {
    const state = await graphOf((config) => ask(config, task), { checkpointer: false }).invoke({ answers: [] });
    if (task.attempt === 1) throw new UsageLimitError();
    return state.answers;
  });
  const onStatus = ({ status }) => status === 'parked' && reviewer.resume();
  expect(await kit.agent.askAgent({ to: 'reviewer', instruction: 'Go' }, { onStatus })).toBe('answer 1');
  await reviewer.close();
});

it("re-attaches when a thread resumes after an abort, with onAbort: 'detach'", async () => {
  await using quiet = createTestKit();
  const tool = askUserTool(quiet.agent, { onAbort: 'detach' });
  const graph = graphOf(async (config) => (await tool.invoke({ question: 'Which region?' }, config)).text);
  const controller = new AbortController();
  const aborted = graph.invoke({ answers: [] }, { ...thread, signal: controller.signal });
  const { id } = await quiet.nextQuestion();
  controller.abort();
  await expect(aborted).rejects.toThrow(/abort/i);
  const resumed = graph.invoke(null, thread);
  await quiet.user.respond(id, { text: 'North' });
  expect(await resumed).toEqual({ answers: 'North' });
});

describe('a gated tool', () => {
  let ran: string[];
  beforeEach(() => {
    ran = [];
  });

  async function refund(config, { amount = 120, work = () => {}, options = {} } = {}) {
    function execute(input, given) {
      work();
      return `refund ${ran.push(approvalIdOf(given))} of ${input.amount}`;
    }
    const gated = withApproval(
      kit.agent,
      tool(execute, { name: 'refund', schema: z.object({ amount: z.number() }) }),
      options,
    );
    return (await gated.invoke({ type: 'tool_call', id: 'refund:0', name: 'refund', args: { amount } }, config))
      .content;
  }

  async function interruptedTurn(graph) {
    await graph.invoke({ answers: [] }, thread);
    return (await graph.invoke(new Command({ resume: true }), thread)).answers;
  }

  it('neither asks nor runs twice when a node resumes, but does both in a new turn', async () => {
    const graph = graphOf(async (config) => [await refund(config), await refund(config), interrupt('Carry on?')]);
    expect(await interruptedTurn(graph)).toEqual(['refund 1 of 120', 'refund 2 of 120', true]);
    expect(await interruptedTurn(graph)).toEqual(['refund 3 of 120', 'refund 4 of 120', true]);
    expect([asked, new Set(ran).size]).toEqual([4, 4]);
  });

  it('asks anew when the node comes back with another input', async () => {
    let amount = 0;
    const graph = graphOf(async (config) => [await refund(config, { amount: ++amount }), interrupt('Carry on?')]);
    expect(await interruptedTurn(graph)).toEqual(['refund 2 of 2', true]);
    expect(asked).toBe(2);
  });

  it('keeps to the first approval when the words and a default come out differently', async () => {
    let count = 0;
    const schema = z.object({ id: z.number().default(() => ++count) });
    // It pauses before its work, so the work is done on a try whose own id differs.
    const pay = tool(({ id }) => `${interrupt('Which account?')} ${ran.push(id)}`, { name: 'pay', schema });
    const gated = withApproval(kit.agent, pay, { context: () => `Asked at ${count}` });
    const graph = graphOf(async (config) => {
      const { content } = await gated.invoke({ type: 'tool_call', id: 'pay:0', name: 'pay', args: {} }, config);
      return content;
    });
    expect(await interruptedTurn(graph)).toBe('true 1');
    const [{ action }] = (await kit.agent.questions.list()).items;
    expect([asked, ran]).toEqual([1, [action.input.id]]);
  });

  it('gives the stored result when a new graph resumes after a crash', async () => {
    const checkpointer = new MemorySaver();
    const crashing = graphOf((config) => refund(config).then(() => Promise.reject(new Error('Crash'))), {
      checkpointer,
    });
    await expect(crashing.invoke({ answers: [] }, thread)).rejects.toThrow('Crash');
    expect(await graphOf(refund, { checkpointer }).invoke(null, thread)).toEqual({ answers: 'refund 1 of 120' });
    expect([asked, ran.length]).toEqual([1, 1]);
  });

  it("gives a Command's update and its route again when the node resumes", async () => {
    const receipt = { paidAt: new Date(0), lines: [{ message: 'not one' }] };
    function pay() {
      ran.push('pay');
      const messages = [new ToolMessage({ content: 'Paid', tool_call_id: 'pay:0' })];
      return new Command({ update: { receipt, messages }, goto: new Send('thank', { name: 'Ada' }) });
    }
    const tools = new ToolNode([withApproval(kit.agent, tool(pay, { name: 'pay', schema: z.object({}) }))]);
    async function payAndPause(state, config) {
      const outputs = await tools.invoke(state, config);
      interrupt('Carry on?');
      return outputs;
    }
    const graph = new StateGraph(
      Annotation.Root({ ...MessagesAnnotation.spec, receipt: Annotation(), thanked: Annotation() }),
    )
      .addNode('pay', payAndPause, { ends: ['thank'] })
      .addNode('thank', ({ name }) => ({ thanked: name }))
      .addEdge(START, 'pay')
      .compile({ checkpointer: new MemorySaver() });
    const call = new AIMessage({ content: '', tool_calls: [{ id: 'pay:0', name: 'pay', args: {} }] });
    await graph.invoke({ messages: [call] }, thread);
    const state = await graph.invoke(new Command({ resume: true }), thread);
    expect(state).toMatchObject({ receipt, thanked: 'Ada' });
    expect(state.messages.at(-1)).toBeInstanceOf(ToolMessage);
    expect([state.messages.at(-1).content, asked, ran]).toEqual(['Paid', 1, ['pay']]);
  });

  it('is not run again by a retry policy after it has thrown', async () => {
    let tries = 0;
    const work = () => {
      throw new Error(`Failure ${++tries}`);
    };
    const retryPolicy = { initialInterval: 1, jitter: false, logWarning: false };
    const graph = graphOf((config) => refund(config, { work }), { retryPolicy });
    await expect(graph.invoke({ answers: [] }, thread)).rejects.toThrow('Failure 1');
  });

  it('is started again under the same approval after an interrupt of its own', async () => {
    const graph = graphOf((config) => refund(config, { work: () => interrupt('Which account?') }));
    expect(await interruptedTurn(graph)).toBe('refund 1 of 120');
    expect(asked).toBe(1);
  });
});
