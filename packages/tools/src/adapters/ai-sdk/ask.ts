import type { Asker } from '@askuser/client';
import { checkOptions } from '@askuser/core';
import { jsonSchema, type Tool } from 'ai';
import { createAskAgentTool } from '../../ask-agent.ts';
import { createFormTool, knownFormOptions } from '../../ask-form.ts';
import { createAskUserTool, knownAskUserOptions } from '../../ask-user.ts';
import { createNotifyUserTool } from '../../notify-user.ts';
import type {
  AskAgentResult,
  AskAgentToolOptions,
  AskUserResult,
  AskUserToolOptions,
  FormResult,
  FormToolOptions,
  ModelTool,
  NotifyUserResult,
  NotifyUserToolOptions,
  ToolAgent,
} from '../../types.ts';
import { askingForm, askingUser } from './asking-tools.ts';
import { type CallOptions, resumer, type SuspendOptions } from './suspend.ts';
import { type AskingTool, askingResumer, suspendedAsking } from './suspended-asking.ts';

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
  return adaptAsking(agent, createAskUserTool(agent, options), askingUser(options), suspend);
}

/**
 * A tool for the Vercel AI SDK, with which a model has the person fill in your form.
 *
 * @example
 * import { generateText } from 'ai';
 *
 * const address = formTool(agent, { question: 'Where to?', schema: z.object({ city: z.string() }) });
 * await generateText({ model, prompt, tools: { address } });
 */
export function formTool(agent: Asker, given: FormToolOptions & SuspendOptions): Tool<unknown, FormResult> {
  checkOptions(given, { ...knownFormOptions, suspend: 1 });
  const { suspend, ...options } = given ?? {};
  return adaptAsking(agent, createFormTool(agent, options), askingForm(options), suspend);
}

/**
 * `notify_user` for the Vercel AI SDK.
 *
 * @example
 * import { generateText } from 'ai';
 *
 * await generateText({ model, prompt, tools: { notify_user: notifyUserTool(agent) } });
 */
export function notifyUserTool(agent: Asker, options?: NotifyUserToolOptions): Tool<unknown, NotifyUserResult> {
  return adapt(createNotifyUserTool(agent, options));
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

function adaptAsking<Result extends AskUserResult | FormResult>(
  agent: ToolAgent,
  tool: ModelTool<string, Result>,
  asking: AskingTool,
  suspend: string | undefined,
) {
  const adapted = { ...adapt(tool), [resumer]: askingResumer(asking) };
  return suspend === undefined ? adapted : { ...adapted, ...suspendedAsking<Result>(agent, suspend, asking) };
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
