import { type AskUserError, LIMITS } from '@askuser/core';
import type { ToolAnnotations } from '@modelcontextprotocol/server';
import { askAgentDescription } from '../ask-agent.ts';
import { describeAskUser } from '../ask-user.ts';
import { describeWorkers, howToList } from '../delegation.ts';
import { notifyUserDescription, notSent } from '../notify-user.ts';
import { argumentsOf, refuse } from '../repair/fields.ts';
import { denied, unanswered, unfinished } from '../results.ts';
import { noticeSchema, objectOf, questionSchema, taskSchema } from '../schemas.ts';
import type { InputSchema } from '../types.ts';
import { type AskingSettings, createAsking } from './asking.ts';
import type { Result, ToolCall } from './call.ts';
import { type DelegatingSettings, delegate, waitForTask } from './delegating.ts';
import type { FileFolder } from './files.ts';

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
export function mcpTools(settings: AskingSettings & DelegatingSettings, files: FileFolder): McpTool[] {
  const { rich, workers = [] } = settings;
  const asking = createAsking(settings);

  return [
    {
      name: 'ask_user',
      description: `${describeAskUser({ rich })} With a "text" or "mixed" question that you ask by itself, they can add files, such as a screenshot. If the status is "pending", call wait_for_answer with the id.`,
      // A reply has no question.
      inputSchema: { ...leastRequired(questionSchema({ rich })), required: [] },
      annotations: { readOnlyHint: false, ...harmless },
      run: async (input, call) => files.withFiles(await asking.ask(input, call), call),
      explain: unanswered,
    },
    {
      ...waitTool('wait_for_answer', 'the answer to a question', 'ask_user'),
      run: async (input, call) => files.withFiles(await asking.wait(idOf(input), call), call),
      explain: (error) => (error.code === 'denied' ? denied(error) : unanswered(error)),
    },
    {
      name: 'ask_agent',
      description: [
        `${askAgentDescription} If the status is "pending", call wait_for_task with the id. ${howToList}`,
        ...(workers.length > 0 ? [describeWorkers(workers, { withLoad: false })] : []),
      ].join('\n'),
      inputSchema: leastRequired(taskSchema({ hasFolder: true })),
      // Not harmless: the other agent may do what this one may not.
      annotations: { readOnlyHint: false },
      run: (input, call) => delegate(settings, input, call),
      explain: unfinished,
    },
    {
      ...waitTool('wait_for_task', 'the result of a task', 'ask_agent'),
      run: (input, call) => waitForTask(settings, idOf(input), call),
      explain: unfinished,
    },
    {
      name: 'notify_user',
      description: notifyUserDescription,
      inputSchema: leastRequired(noticeSchema()),
      annotations: { readOnlyHint: false, ...harmless },
      run: asking.notify,
      explain: notSent,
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

const withNoDefault = ['question', 'label', 'text'];

/** Some hosts check arguments against the schema themselves, and must not refuse a call for leaving out a default. */
function leastRequired(schema: InputSchema): InputSchema {
  for (const property of Object.values(schema.properties)) {
    if ((property.items as InputSchema | undefined)?.properties)
      property.items = leastRequired(property.items as InputSchema);
  }
  return { ...schema, required: schema.required.filter((name) => withNoDefault.includes(name)) };
}

function idOf(input: unknown): string {
  const id = argumentsOf(input, '{"id":"…"}').text('id', 'questionId', 'taskId')?.trim();
  if (id === undefined || id.length > LIMITS.key) refuse('id', 'must be the id of a "pending" result.');
  return id;
}
