import type { RunningTask, Task } from '@askuser/client';
import { checkOptions, type Known } from '@askuser/core';
import { isPending, type Pending } from './advance.ts';
import { isAgentClient } from './asker.ts';
import { howToList, listOfWorkers, withTask } from './delegation.ts';
import { resumable, type ToolAsker } from './pending.ts';
import { refuse } from './repair/fields.ts';
import { asksForWorkers, repairTask } from './repair/task.ts';
import { resultOf, unfinished } from './results.ts';
import { taskSchema, withoutLimitKeywords } from './schemas.ts';
import { checkSettings, knownSettings } from './settings.ts';
import type { AskAgentResult, AskAgentToolOptions, ExecuteOptions, ResumableTool, ToolAgent } from './types.ts';

export const askAgentDescription: string = [
  'Hand a task to another agent, and wait for its result.',
  'Use it for work that the other agent is better placed to do, and only with a name that you were given.',
  'That agent cannot see this conversation, so give it all it needs, and say what it should send back.',
  'If it hits a usage limit, the task resumes by itself: do not send it again.',
  'Only the status "completed" carries a result.',
].join(' ');

const knownOptions: Known<AskAgentToolOptions> = {
  ...knownSettings,
  ...{ show: 1, onStatus: 1, fallback: 1, fallbackAfterMs: 1 },
  ...{ description: 1, limitKeywords: 1, agents: 1, folder: 1 },
};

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
  checkOptions(options, knownOptions);
  const { description, limitKeywords = true, agents, folder = folderOfTask(agent), ...settings } = options;
  checkSettings(agent, settings);
  if (folder !== false && folder !== undefined && (typeof folder !== 'string' || folder === ''))
    refuse('folder', 'must be a path, or false.');
  const names = agents && namesOf(agents);
  const roles = Array.isArray(agents) ? [] : Object.entries(agents ?? {}).map(([name, role]) => `- ${name}: ${role}`);
  const schema = taskSchema({ names });
  const canList = isAgentClient(agent);
  const usual = canList && !names ? `${askAgentDescription} ${howToList}` : askAgentDescription;

  async function delegate(
    asker: ToolAsker,
    input: unknown,
    { key, signal }: ExecuteOptions,
  ): Promise<AskAgentResult | Pending> {
    let seen: Task | undefined;
    function onStatus(task: Task): void {
      seen = task;
      settings.onStatus?.(task);
    }
    async function ask(): Promise<AskAgentResult | Pending> {
      if (canList && asksForWorkers(input))
        return listOfWorkers((await agent.workers()).filter(({ name }) => names?.includes(name) ?? true));
      const { task, fallback = settings.fallback?.filter((name) => name !== task.to) } = repairTask(input, { names });
      // A follow-up has the folder of the task that it continues.
      const where = task.continues === undefined ? folder || undefined : undefined;
      return asker.askAgent({ ...task, folder: where }, { ...settings, fallback, key, signal, onStatus });
    }
    const outcome = await resultOf(ask, unfinished, signal);
    return isPending(outcome) ? outcome : withTask(outcome, seen);
  }

  return {
    name: 'ask_agent',
    description: [description ?? usual, ...roles].join('\n'),
    inputSchema: limitKeywords ? schema : withoutLimitKeywords(schema),
    execute: resumable(agent, delegate),
  };
}

/** Not the process's folder: that of an app's server means nothing to a worker, which would refuse it. */
function folderOfTask(agent: ToolAgent): string | undefined {
  return (agent as Partial<RunningTask>)?.folder;
}

function namesOf(agents: object): string[] {
  const names = Array.isArray(agents) ? agents : Object.keys(agents);
  if (typeof agents !== 'object' || names.length === 0) refuse('agents', 'must list at least one name.');
  return names;
}
