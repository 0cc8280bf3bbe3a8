import type { CanUseTool, Options } from '@anthropic-ai/claude-agent-sdk';
import type { AskUserQuestionInput } from '@anthropic-ai/claude-agent-sdk/sdk-tools';
import { tool as langchainTool } from '@langchain/core/tools';
import { ToolNode } from '@langchain/langgraph/prebuilt';
import { Agent, tool as openaiTool } from '@openai/agents';
import { type InferToolInput, type InferToolOutput, type ToolSet, tool } from 'ai';
import type { AgentClient, RunningTask } from 'askuser/client';
import { type ApprovalNotice, type AskUserResult, createAskUserTool, type PendingResult } from 'askuser/tools';
import * as aiSdk from 'askuser/tools/ai-sdk';
import { canUseTool } from 'askuser/tools/claude';
import * as langchain from 'askuser/tools/langchain';
import * as openaiAgents from 'askuser/tools/openai-agents';
import { assertType, expectTypeOf, it } from 'vitest';
import * as z from 'zod';

declare const agent: AgentClient;
declare const task: RunningTask;

it("fits the Claude Agent SDK's options", () => {
  expectTypeOf(canUseTool(task)).toEqualTypeOf<CanUseTool>();
  assertType<Options>({ canUseTool: canUseTool(agent, { otherTools: async () => ({ behavior: 'allow' }) }) });
  // @ts-expect-error A permission is not a boolean.
  canUseTool(agent, { otherTools: async () => true });
});

it('reads and writes the fields that AskUserQuestion has', () => {
  type Asked = AskUserQuestionInput['questions'][number];
  expectTypeOf<AskUserQuestionInput['questions']['length']>().toEqualTypeOf<1 | 2 | 3 | 4>();
  expectTypeOf<Omit<Asked, 'options'>>().toEqualTypeOf<{ question: string; header: string; multiSelect: boolean }>();
  expectTypeOf<Asked['options'][number]>().toEqualTypeOf<{ label: string; description: string; preview?: string }>();
  expectTypeOf<AskUserQuestionInput['answers']>().toEqualTypeOf<Record<string, string> | undefined>();
});

it('gives each framework its own kind of tool', () => {
  assertType<ToolSet>({ ask_user: aiSdk.askUserTool(agent), ask_agent: aiSdk.askAgentTool(task) });
  expectTypeOf<InferToolOutput<ReturnType<typeof aiSdk.askUserTool>>>().toEqualTypeOf<AskUserResult>();
  new Agent<{ tenant: string }>({
    name: 'a',
    tools: [openaiAgents.askUserTool(agent), openaiAgents.askAgentTool(task)],
  });
  new ToolNode([langchain.askUserTool(agent), langchain.askAgentTool(task)]);
});

const schema = z.object({ order: z.string(), amount: z.number() });
const team = { users: ['fay', 'flo'], quorum: 2, escalate: [{ afterMs: 1, users: ['meg'] }] };

it("types an AI SDK tool's gate by its input, and adds the notices to its output", () => {
  const refund = tool({ inputSchema: schema, execute: (_input, call) => ({ id: aiSdk.approvalIdOf(call) }) });
  const gated = aiSdk.withApproval(agent, refund, { name: 'refund', when: ({ amount }) => amount > 50, ...team });
  type Output = { id: string | undefined };
  expectTypeOf<InferToolInput<typeof gated>>().toEqualTypeOf<z.infer<typeof schema>>();
  expectTypeOf<InferToolOutput<typeof gated>>().toEqualTypeOf<Output | ApprovalNotice<Output>>();
  assertType<ToolSet>({ gated, ask_user: aiSdk.askUserTool(agent, { suspend: 'run', ...team }) });
  // @ts-expect-error It has no such key.
  aiSdk.withApproval(agent, refund, { name: 'refund', editable: ['amuont'] });
  // @ts-expect-error An AI SDK tool has no name of its own.
  aiSdk.withApproval(agent, refund, {});
});

it("types a gate's team and messages by its input, and takes no assumption", () => {
  const refund = tool({ inputSchema: schema, execute: (_input, call) => aiSdk.proofOf(call) });
  aiSdk.withApproval(agent, refund, {
    name: 'refund',
    group: ({ amount }) => (amount > 1000 ? 'board' : 'finance'),
    except: async ({ order }) => [order],
    quorum: ({ amount }) => (amount > 1000 ? 2 : 1),
    about: ({ order }) => [order],
    onMessage: ({ text }, { amount }) => `${text} ${amount.toFixed(2)}`,
  });
  // @ts-expect-error No quorum is not a quorum of one.
  aiSdk.withApproval(agent, refund, { name: 'refund', quorum: () => undefined });
  // @ts-expect-error A model would take it for an answer.
  aiSdk.askUserTool(agent, { assume: { text: 'Yes' } });
  assertType<ToolSet>({
    form: aiSdk.formTool(agent, { question: 'Which order?', schema, suspend: 'run' }),
    notify_user: aiSdk.notifyUserTool(task),
  });
});

it("types the other frameworks' gates by their tools' input", () => {
  const named = { name: 'refund', description: '' };
  const first = openaiTool({
    ...named,
    parameters: schema,
    execute: (_a, _b, call) => openaiAgents.approvalIdOf(call),
  });
  const question = ({ order }: z.infer<typeof schema>) => order;
  new Agent({ name: 'a', tools: [openaiAgents.withApproval(task, first, { question, editable: ['amount'] })] });
  const second = langchainTool((_input, config) => langchain.approvalIdOf(config), { ...named, schema });
  new ToolNode([langchain.withApproval(task, second, { question, editable: ['amount'] })]);
  // @ts-expect-error It has no such key.
  openaiAgents.withApproval(agent, first, { when: ({ amuont }) => amuont });
  // @ts-expect-error It has no such key.
  langchain.withApproval(agent, second, { editable: ['amuont'] });
});

it('gives pending only to a call with waitMs', () => {
  const { execute } = createAskUserTool(agent);
  expectTypeOf(execute({}, { key: 'k' })).resolves.toEqualTypeOf<AskUserResult>();
  expectTypeOf(execute({}, { key: 'k', waitMs: 0 })).resolves.toEqualTypeOf<AskUserResult | PendingResult>();
});

it('takes an object with only askUser and askAgent as the agent of a tool', () => {
  const { askUser, askAgent } = agent;
  for (const adapter of [aiSdk, langchain, openaiAgents]) {
    adapter.askUserTool({ askUser, askAgent });
    adapter.askAgentTool({ askUser, askAgent });
  }
  // @ts-expect-error a gate needs approvals
  aiSdk.withApproval({ askUser, askAgent }, aiSdk.askUserTool(agent), { name: 'ask' });
});
