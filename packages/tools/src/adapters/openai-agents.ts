import type { Asker } from '@askuser/client';
import { type FunctionTool, tool } from '@openai/agents';
import { createAskAgentTool } from '../ask-agent.ts';
import { createFormTool } from '../ask-form.ts';
import { createAskUserTool } from '../ask-user.ts';
import { createNotifyUserTool } from '../notify-user.ts';
import type {
  AskAgentToolOptions,
  AskUserToolOptions,
  FormToolOptions,
  InputSchema,
  ModelTool,
  NotifyUserToolOptions,
  ToolAgent,
} from '../types.ts';

export { approvalIdOf, proofOf } from '../gate/carry-out.ts';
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

/**
 * A tool for the OpenAI Agents SDK, with which a model has the person fill in your form.
 *
 * @example
 * import { Agent } from '@openai/agents';
 *
 * const address = formTool(agent, { name: 'ask_address', question: 'Where to?', schema: z.object({ city: z.string() }) });
 * new Agent({ name: 'Planner', tools: [address] });
 */
export function formTool(agent: Asker, options: FormToolOptions): FunctionTool<unknown, InputSchema> {
  return adapt(createFormTool(agent, options));
}

/**
 * `notify_user` for the OpenAI Agents SDK.
 *
 * @example
 * import { Agent } from '@openai/agents';
 *
 * new Agent({ name: 'Planner', tools: [notifyUserTool(agent)] });
 */
export function notifyUserTool(agent: Asker, options?: NotifyUserToolOptions): FunctionTool<unknown, InputSchema> {
  return adapt(createNotifyUserTool(agent, options));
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
