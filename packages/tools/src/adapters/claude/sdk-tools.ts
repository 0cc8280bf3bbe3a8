// Tools for the Claude Agent SDK's `createSdkMcpServer`. Claude's built-in AskUserQuestion has no way to reply to a person.
import type { SdkMcpToolDefinition } from '@anthropic-ai/claude-agent-sdk';
import type { Asker } from '@askuser/client';
import * as z from 'zod';
import { createFormTool } from '../../ask-form.ts';
import { createAskUserTool } from '../../ask-user.ts';
import { createNotifyUserTool } from '../../notify-user.ts';
import type { AskUserToolOptions, FormToolOptions, ModelTool, NotifyUserToolOptions, ToolAgent } from '../../types.ts';

/**
 * `ask_user` for the Claude Agent SDK. Unlike the built-in AskUserQuestion, it lets the person ask back.
 *
 * @example
 * import { createSdkMcpServer, query } from '@anthropic-ai/claude-agent-sdk';
 * import { notifyUserTool } from 'askuser/tools/claude';
 *
 * const askuser = createSdkMcpServer({ name: 'askuser', tools: [askUserTool(agent), notifyUserTool(agent)] });
 * const allowedTools = ['mcp__askuser__ask_user', 'mcp__askuser__notify_user'];
 * query({ prompt, options: { mcpServers: { askuser }, allowedTools } });
 */
export function askUserTool(agent: ToolAgent, options?: AskUserToolOptions): SdkMcpToolDefinition {
  return adapt(createAskUserTool(agent, options));
}

/** `notify_user`, for `createSdkMcpServer`. */
export function notifyUserTool(agent: Asker, options?: NotifyUserToolOptions): SdkMcpToolDefinition {
  return adapt(createNotifyUserTool(agent, options));
}

/** A tool for `createSdkMcpServer`, with which Claude has the person fill in your form. */
export function formTool(agent: Asker, options: FormToolOptions): SdkMcpToolDefinition {
  return adapt(createFormTool(agent, options));
}

function adapt({ name, description, inputSchema, execute }: ModelTool<string, object>): SdkMcpToolDefinition {
  // The SDK takes only zod. These show our schema and accept anything, so that the arguments reach our repair.
  const shape = Object.entries(inputSchema.properties).map(([key, shown]) => [key, z.unknown().meta(shown).optional()]);
  return {
    name,
    description,
    inputSchema: Object.fromEntries(shape),
    async handler(input, extra) {
      const result = await execute(input, { signal: (extra as { signal?: AbortSignal } | undefined)?.signal });
      return { content: [{ type: 'text', text: JSON.stringify(result) }] };
    },
  };
}
