// In tsconfig.ai-7.json, with which .ci/run checks this, `ai` is AI SDK 7.
import {
  generateText,
  type InferToolInput,
  type InferToolOutput,
  type LanguageModel,
  type ModelMessage,
  streamText,
  tool,
} from 'ai';
import type { AgentClient } from 'askuser/client';
import type { ApprovalNotice } from 'askuser/tools';
import { advanceRun, askAgentTool, askUserTool, type Runs, resume, withApproval } from 'askuser/tools/ai-sdk';
import { expectTypeOf } from 'vitest';
import * as z from 'zod';

declare const agent: AgentClient;
declare const model: LanguageModel;
declare const messages: ModelMessage[];

const refund = tool({
  inputSchema: z.object({ amount: z.number() }),
  contextSchema: z.object({ account: z.string() }),
  execute: ({ amount }, { context }) => `${amount} to ${context.account}`,
});
const tools = {
  refund: withApproval(agent, refund, { name: 'refund', suspend: 'run', when: ({ amount }) => amount > 50 }),
  ask_user: askUserTool(agent, { suspend: 'run' }),
  ask_agent: askAgentTool(agent),
};

expectTypeOf<InferToolInput<typeof tools.refund>>().toEqualTypeOf<{ amount: number }>();
expectTypeOf<InferToolOutput<typeof tools.refund>>().toEqualTypeOf<string | ApprovalNotice<string>>();

const toolsContext = { refund: { account: 'a' } };
const resumed = await resume(agent, messages, { runId: 'run', tools, toolsContext });
await generateText({ model, tools, messages: resumed.messages, toolsContext });
// @ts-expect-error The gated tool keeps the type of its context.
await generateText({ model, tools, messages, toolsContext: { refund: { account: 1 } } });

declare const runs: Runs;
const asking = { ask_user: askUserTool(agent, { suspend: 'run-1' }) };
const advancing = { runId: 'run-1', runs, tools: asking };
await advanceRun(agent, { ...advancing, step: (messages) => generateText({ model, tools: asking, messages }) });
await advanceRun(agent, { ...advancing, step: (messages) => streamText({ model, tools: asking, messages }) });
