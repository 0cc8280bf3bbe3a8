import type { Asker } from '@askuser/client';
import { DynamicStructuredTool } from '@langchain/core/tools';
import { createAskAgentTool } from '../ask-agent.ts';
import { createFormTool } from '../ask-form.ts';
import { createAskUserTool } from '../ask-user.ts';
import { createNotifyUserTool } from '../notify-user.ts';
import type {
  AskAgentToolOptions,
  AskUserToolOptions,
  FormToolOptions,
  ModelTool,
  NotifyUserToolOptions,
  ToolAgent,
} from '../types.ts';
import { type NodeConfig, stepKey } from './langchain/step-key.ts';

export { approvalIdOf, proofOf } from '../gate/carry-out.ts';
export { withApproval } from './langchain/with-approval.ts';

/**
 * `ask_user` for LangChain and LangGraph. A node that runs again gets the answer that it already had.
 *
 * @example
 * import { createAgent } from 'langchain';
 *
 * createAgent({ model: 'openai:gpt-5', tools: [askUserTool(agent)] });
 */
export function askUserTool(agent: ToolAgent, options?: AskUserToolOptions): DynamicStructuredTool {
  return adapt(agent, createAskUserTool(agent, options));
}

/**
 * `ask_agent` for LangChain and LangGraph. A node that runs again re-attaches to the task that it already sent.
 *
 * @example
 * import { createAgent } from 'langchain';
 *
 * createAgent({ model: 'openai:gpt-5', tools: [askAgentTool(agent, { agents: ['reviewer'] })] });
 */
export function askAgentTool(agent: ToolAgent, options?: AskAgentToolOptions): DynamicStructuredTool {
  return adapt(agent, createAskAgentTool(agent, options));
}

/**
 * A tool for LangChain and LangGraph, with which a model has the person fill in your form.
 *
 * @example
 * import { createAgent } from 'langchain';
 *
 * const address = formTool(agent, { name: 'ask_address', question: 'Where to?', schema: z.object({ city: z.string() }) });
 * createAgent({ model: 'openai:gpt-5', tools: [address] });
 */
export function formTool(agent: Asker, options: FormToolOptions): DynamicStructuredTool {
  return adapt(agent, createFormTool(agent, options));
}

/**
 * `notify_user` for LangChain and LangGraph.
 *
 * @example
 * import { createAgent } from 'langchain';
 *
 * createAgent({ model: 'openai:gpt-5', tools: [notifyUserTool(agent)] });
 */
export function notifyUserTool(agent: Asker, options?: NotifyUserToolOptions): DynamicStructuredTool {
  return adapt(agent, createNotifyUserTool(agent, options));
}

function adapt(
  agent: ToolAgent,
  { name, description, inputSchema, execute }: ModelTool<string, unknown>,
): DynamicStructuredTool {
  const func = (input: unknown, _run: unknown, config: NodeConfig = {}): Promise<unknown> =>
    execute(input, {
      key: stepKey(agent, config, [name, input]),
      signal: config.signal,
      toolCallId: config.toolCall?.id,
      conversation: config.configurable?.thread_id?.toString(),
    });
  const tool = new DynamicStructuredTool({ name, description, func, schema: inputSchema });

  // LangChain has one schema, both to show and to enforce. Calls see an empty one, so that they reach our repair.
  const lenient = Object.create(tool, { schema: { value: {} } });
  tool.call = tool.call.bind(lenient);
  return tool;
}
