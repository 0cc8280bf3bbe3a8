import { type FunctionTool, tool } from '@openai/agents';
import { createAskAgentTool } from '../ask-agent.ts';
import { createAskUserTool } from '../ask-user.ts';
import type { AskAgentToolOptions, AskUserToolOptions, InputSchema, ModelTool, ToolAgent } from '../types.ts';

export { approvalIdOf } from '../gate/gate.ts';
export { withApproval } from './openai-agents/with-approval.ts';

/**
 * `ask_user` for the OpenAI Agents SDK, in strict mode.
 *
 * @example
 * import { Agent } from '@openai/agents';
 *
 * new Agent({ name: 'Planner', tools: [askUserTool(agent)] });
 */
export function askUserTool(agent: ToolAgent, options?: AskUserToolOptions): FunctionTool<unknown, InputSchema> {
  return adapt(createAskUserTool(agent, options));
}

/**
 * `ask_agent` for the OpenAI Agents SDK, in strict mode.
 *
 * @example
 * import { Agent } from '@openai/agents';
 *
 * new Agent({ name: 'Planner', tools: [askAgentTool(agent, { agents: ['reviewer'] })] });
 */
export function askAgentTool(agent: ToolAgent, options?: AskAgentToolOptions): FunctionTool<unknown, InputSchema> {
  return adapt(createAskAgentTool(agent, options));
}

function adapt({
  name,
  description,
  inputSchema,
  execute,
}: ModelTool<string, unknown>): FunctionTool<unknown, InputSchema> {
  return tool({
    name,
    description,
    // The SDK checks nothing against a plain JSON Schema, so the arguments reach our repair.
    parameters: inputSchema,
    strict: true,
    execute: (input, _context, details) =>
      execute(input, { signal: details?.signal, toolCallId: details?.toolCall?.callId }),
  });
}
