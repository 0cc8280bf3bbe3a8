import type { Task } from '@askuser/client';
import { type AskUserError, LIMITS } from '@askuser/core';
import type { ToolAnnotations } from '@modelcontextprotocol/server';
import { advance, isPending } from '../advance.ts';
import { askAgentDescription } from '../ask-agent.ts';
import { describeAskUser } from '../ask-user.ts';
import { argumentsOf, refuse } from '../repair/fields.ts';
import { repairTask } from '../repair/task.ts';
import { completed, denied, unanswered, unfinished } from '../results.ts';
import { objectOf, questionSchema, taskSchema } from '../schemas.ts';
import type { InputSchema } from '../types.ts';
import { type AskingSettings, createAsking } from './asking.ts';
import { pending, type Result, type ToolCall } from './call.ts';

interface McpTool {
  name: string;
  description: string;
  inputSchema: InputSchema;
  annotations: ToolAnnotations;
  run(input: unknown, call: ToolCall): Promise<Result>;
  explain(error: AskUserError): Result;
}

// Both hints are true unless they are given, and Codex then wants an approval for each call.
const harmless = { destructiveHint: false, openWorldHint: false };

/**
 * A cancelled `ask_` call cancels what it asked: the model never got the id, so nobody could collect the outcome. A
 * cancelled `wait_` call leaves it open, to be waited for again.
 */
export function mcpTools(settings: AskingSettings): McpTool[] {
  const { rich } = settings;
  const { tasks } = settings.agent;
  const asking = createAsking(settings);

  async function waitForTask(id: string, call: ToolCall): Promise<Result> {
    const { signal } = call;
    let state = 'No result has come yet.';
    function onStatus(task: Task): void {
      state = describeTask(task);
      call.progress = state;
    }
    const result = await advance({ id }, () => tasks.wait(id, { signal, onStatus }).then(completed), {
      timeUp: signal,
    });
    return isPending(result) ? pending(id, state, 'wait_for_task') : result;
  }

  return [
    {
      name: 'ask_user',
      description: `${describeAskUser({ rich })} If the status is "pending", call wait_for_answer with the id.`,
      inputSchema: leastRequired(questionSchema({ rich })),
      annotations: { readOnlyHint: false, ...harmless },
      run: asking.ask,
      explain: unanswered,
    },
    {
      ...waitTool('wait_for_answer', 'the answer to a question', 'ask_user'),
      run: (input, call) => asking.wait(idOf(input), call),
      explain: (error) => (error.code === 'denied' ? denied(error) : unanswered(error)),
    },
    {
      name: 'ask_agent',
      description: `${askAgentDescription} If the status is "pending", call wait_for_task with the id.`,
      inputSchema: leastRequired(taskSchema()),
      // Not harmless: the other agent may do what this one may not.
      annotations: { readOnlyHint: false },
      async run(input, call) {
        const workflow = settings.labelsOf?.(call.meta)?.workflow;
        const { id } = await tasks.post(repairTask(input), { workflow, show: 'all', signal: call.signal });
        call.onCancel = () => tasks.cancel(id);
        return waitForTask(id, call);
      },
      explain: unfinished,
    },
    {
      ...waitTool('wait_for_task', 'the result of a task', 'ask_agent'),
      run: (input, call) => waitForTask(idOf(input), call),
      explain: unfinished,
    },
  ];
}

function waitTool(name: string, outcome: string, asker: string): Omit<McpTool, 'run' | 'explain'> {
  return {
    name,
    description: `Keep waiting for ${outcome} that ${asker} left "pending". Call it again for as long as the status is "pending".`,
    inputSchema: objectOf({ id: { type: 'string', description: `The id that ${asker} gave.` } }),
    annotations: { readOnlyHint: true, ...harmless },
  };
}

const withNoDefault = ['questions', 'question', 'label', 'to', 'instruction'];

/** Some hosts check arguments against the schema themselves, and must not refuse a call for leaving out a default. */
function leastRequired(schema: InputSchema): InputSchema {
  for (const property of Object.values(schema.properties)) {
    if (property.items) property.items = leastRequired(property.items as InputSchema);
  }
  return { ...schema, required: schema.required.filter((name) => withNoDefault.includes(name)) };
}

function idOf(input: unknown): string {
  const id = argumentsOf(input, '{"id":"…"}').text('id', 'questionId', 'taskId')?.trim();
  if (id === undefined || id.length > LIMITS.key) refuse('id', 'must be the id of a "pending" result.');
  return id;
}

function describeTask({ to, status, blocked }: Task): string {
  const state = `The task for ${JSON.stringify(to)} is ${status}`;
  if (!blocked) return `${state}.`;
  const reason = blocked.reason === 'usage_limit' ? 'has hit a usage limit' : 'is paused';
  return `${state}: that agent ${reason}, until ${blocked.until?.toISOString() ?? 'it is resumed'}.`;
}
