import type { PermissionOption, ToolCallUpdate } from '@agentclientprotocol/sdk';
import { isRecord } from '@askuser/core';
import type { PermissionRequest } from '../permissions/index.ts';
import type { Habits } from '../programs/index.ts';

interface Origin {
  habits: Habits;
  taskId: string;
  folder: string;
}

/** An agent's request, in the shape that the hooks' have, so that a person sees the same approval. */
export function permissionOf(
  call: ToolCallUpdate,
  options: PermissionOption[],
  { habits, taskId, folder }: Origin,
): PermissionRequest {
  const content = call.content ?? [];
  const texts = content.flatMap((part) =>
    part.type === 'content' && part.content.type === 'text' ? [part.content.text] : [],
  );
  const changes = content.flatMap((part) =>
    part.type === 'diff' ? [{ path: part.path, before: part.oldText ?? '', after: part.newText }] : [],
  );
  const input = inputOf(call, texts, habits);
  const isCommand = call.kind === 'execute' && typeof input.command === 'string';
  const tool = isCommand && call.name !== 'PowerShell' ? 'Bash' : call.name || (call.kind === 'edit' ? 'Edit' : 'Tool');
  // Codex asks for a host on the network with the input of the command that wants it. Only the title tells them apart.
  const isTitleNews = isCommand && call.title && call.title !== input.command;
  return {
    host: habits.title,
    tool,
    input: isTitleNews ? { ...input, request: call.title } : input,
    folder,
    ...(tool === 'Tool' && call.title && { title: `${habits.title} asks for permission: ${call.title}` }),
    notes: [...texts.filter((text) => !Object.values(input).includes(text)), reachOf(options)],
    changes,
    // Where the agent would not offer to stop asking, neither do we.
    mayRemember: options.some(({ kind }) => kind === 'allow_always'),
    grantScope: `only for task ${taskId}`,
    mayLeaveSandbox: habits.mayLeaveSandbox,
  };
}

/** When Codex asks for wider rights, its "once" lasts for the turn, and a turn is all of a task. */
function reachOf(options: PermissionOption[]): string | undefined {
  const once = options.find(({ kind }) => kind === 'allow_once');
  return once?.name.includes('for this turn') ? 'It keeps these permissions for the rest of the task.' : undefined;
}

function inputOf(call: ToolCallUpdate, texts: string[], habits: Habits): Record<string, unknown> {
  const { rawInput, kind, title, locations } = call;
  if (isRecord(rawInput) && Object.keys(rawInput).length > 0) return rawInput;
  return {
    [kind === 'execute' && habits.hasCommandInTitle ? 'command' : 'request']: title ?? '',
    ...(rawInput !== undefined && !isRecord(rawInput) && { input: rawInput }),
    // Gemini says here which folder a command runs in, so a grant must depend on it.
    ...(texts.length > 0 && { details: texts.join('\n') }),
    ...(locations && locations.length > 0 && { files: locations.map(({ path }) => path) }),
  };
}
