import type { CanUseTool, Options } from '@anthropic-ai/claude-agent-sdk';
import type { AskUserQuestionInput } from '@anthropic-ai/claude-agent-sdk/sdk-tools';
import { ToolNode } from '@langchain/langgraph/prebuilt';
import { Agent } from '@openai/agents';
import type { InferToolOutput, ToolSet } from 'ai';
import type { AgentClient, RunningTask } from 'askuser/client';
import type { AskUserResult } from 'askuser/tools';
import * as aiSdk from 'askuser/tools/ai-sdk';
import { canUseTool } from 'askuser/tools/claude';
import * as langchain from 'askuser/tools/langchain';
import * as openaiAgents from 'askuser/tools/openai-agents';
import { assertType, expectTypeOf, it } from 'vitest';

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
