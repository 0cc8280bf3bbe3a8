import { checkOptions } from '@askuser/core';
import { jsonSchema, type Tool } from 'ai';
import { createAskAgentTool } from '../../ask-agent.ts';
import { createAskUserTool, knownAskUserOptions } from '../../ask-user.ts';
import type {
  AskAgentResult,
  AskAgentToolOptions,
  AskUserResult,
  AskUserToolOptions,
  ModelTool,
  ToolAgent,
} from '../../types.ts';
import { type CallOptions, resumer, type SuspendOptions } from './suspend.ts';
import { askingResumer, suspendedAsking } from './suspended-asking.ts';

/**
 * `ask_user` for the Vercel AI SDK.
 *
 * @example
 * import { generateText, stepCountIs } from 'ai';
 *
 * await generateText({ model, prompt, tools: { ask_user: askUserTool(agent) }, stopWhen: stepCountIs(10) });
 */
export function askUserTool(
  agent: ToolAgent,
  given: AskUserToolOptions & SuspendOptions = {},
): Tool<unknown, AskUserResult> {
  checkOptions(given, { ...knownAskUserOptions, suspend: 1 });
  const { suspend, ...options } = given;
  const tool = createAskUserTool(agent, options);
  const adapted = { ...adapt(tool), [resumer]: askingResumer(options) };
  return suspend === undefined ? adapted : { ...adapted, ...suspendedAsking(agent, suspend, tool, options) };
}

/**
 * `ask_agent` for the Vercel AI SDK.
 *
 * @example
 * import { generateText } from 'ai';
 *
 * await generateText({ model, prompt, tools: { ask_agent: askAgentTool(agent, { agents: ['reviewer'] }) } });
 */
export function askAgentTool(agent: ToolAgent, options?: AskAgentToolOptions): Tool<unknown, AskAgentResult> {
  return adapt(createAskAgentTool(agent, options));
}

function adapt<Result>({ description, inputSchema, execute }: ModelTool<string, Result>) {
  return {
    description,
    // With no `validate`, the SDK shows the model this schema and leaves the arguments to our repair.
    inputSchema: jsonSchema<unknown>(inputSchema),
    execute: (input: unknown, call: CallOptions) =>
      execute(input, { signal: call?.abortSignal, toolCallId: call?.toolCallId }),
  };
}
