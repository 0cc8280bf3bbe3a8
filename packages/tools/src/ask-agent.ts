import { checkOptions } from '@askuser/core';
import { resumable } from './pending.ts';
import { refuse } from './repair/fields.ts';
import { repairTask } from './repair/task.ts';
import { resultOf, unfinished } from './results.ts';
import { taskSchema, withoutLimitKeywords } from './schemas.ts';
import { checkSettings, knownSettings } from './settings.ts';
import type { AskAgentResult, AskAgentToolOptions, ResumableTool, ToolAgent } from './types.ts';

export const askAgentDescription: string = [
  'Hand a task to another agent, and wait for its result.',
  'Use it for work that the other agent is better placed to do, and only with a name that you were given.',
  'That agent cannot see this conversation, so give it all it needs, and say what it should send back.',
  'If it hits a usage limit, the task resumes by itself: do not send it again.',
  'Only the status "completed" carries a result.',
].join(' ');

/**
 * The `ask_agent` tool. `agent` is an agent client, or the task in a handler.
 *
 * @example
 * const tool = createAskAgentTool(agent, { agents: { reviewer: 'Reviews a diff' } });
 * const outcome = await tool.execute({ to: 'reviewer', instruction: 'Review pull request 42' });
 */
export function createAskAgentTool(
  agent: ToolAgent,
  options: AskAgentToolOptions = {},
): ResumableTool<'ask_agent', AskAgentResult> {
  checkOptions(options, { ...knownSettings, show: 1, onStatus: 1, description: 1, limitKeywords: 1, agents: 1 });
  const { description = askAgentDescription, limitKeywords = true, agents, ...settings } = options;
  checkSettings(agent, settings);
  const names = agents && namesOf(agents);
  const roles = Array.isArray(agents) ? [] : Object.entries(agents ?? {}).map(([name, role]) => `- ${name}: ${role}`);
  return {
    name: 'ask_agent',
    description: [description, ...roles].join('\n'),
    inputSchema: limitKeywords ? taskSchema(names) : withoutLimitKeywords(taskSchema(names)),
    execute: resumable(agent, (asker, input, { key, signal }) => {
      const ask = () => asker.askAgent(repairTask(input, names), { ...settings, key, signal });
      return resultOf(ask, unfinished, signal);
    }),
  };
}

function namesOf(agents: object): string[] {
  const names = Array.isArray(agents) ? agents : Object.keys(agents);
  if (typeof agents !== 'object' || names.length === 0) refuse('agents', 'must list at least one name.');
  return names;
}
