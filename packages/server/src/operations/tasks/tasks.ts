// The operations of the agent that delegates, and of the person for whom it does.
import {
  checkTask,
  DEFAULT_NAME,
  type Delegate,
  invalidAt,
  type Json,
  LIMITS,
  newKey,
  taskRules as rules,
  type TaskDecision,
  type TaskRecord,
} from '@askuser/core';
import { taskStatus } from '@askuser/core/schemas';
import * as z from 'zod';
import { owns, requireListed } from '../../access/access.ts';
import { mayContinue, showFor, shownTo } from '../../access/shown-tasks.ts';
import { keyOf, nameOf, scopeOf } from '../../broker/rows/names.ts';
import type { Transaction } from '../../broker/scope/transaction.ts';
import { aboutOf, refuseReuse } from '../about.ts';
import { agent, id, json, key, list, name, postFields, text, user, workflow } from '../fields.ts';
import { asItIs, endingOf, notFound, parentOf, requireValid, runById, runOnItem } from '../items.ts';
import { listFields, listOwn, queryForOwn } from '../lists/lists.ts';
import { type Call, operation } from '../operation.ts';
import { asPage, asTask, asWorker } from '../results/presenters.ts';

const taskFields = {
  to: text(LIMITS.name, 'The agent that is to do it.'),
  instruction: z.string(),
  input: json('Any JSON value.'),
  folder: text(LIMITS.folder, "Where the work is to be done, on the worker's machine.").optional(),
  continues: id
    .meta({ description: 'An ended task that the same agent did, for the same requester or user.' })
    .optional(),
  fallback: list(text(LIMITS.name, "An agent's name."), LIMITS.fallback)
    .meta({ description: 'While its agent is paused, it goes to the first of these that is not, and has a worker.' })
    .optional(),
  fallbackAfterMs: z.number().meta({ description: 'How long a pause it sits out instead. 0 by default.' }).optional(),
};
const postInput = z.strictObject({
  ...taskFields,
  ...postFields,
  show: z
    .enum(['all', 'progress'])
    .meta({ description: 'What its user sees. By default all, but only the progress if the user is inherited.' })
    .optional(),
  notify: z.boolean().meta({ description: 'Its user, if they see all of it, gets a notice when it ends.' }).optional(),
});
const getInput = z.strictObject({ id: id.optional(), key, to: name('The target, with a key.'), agent, user });

export const taskOperations = {
  'tasks.post': operation({
    roles: ['agent'],
    input: postInput,
    run: delegate,
    presenter: asTask,
    procedure: 'mutation',
    routes: [
      { request: 'POST /tasks', name: 'postTask', summary: 'Ask another agent, without waiting for the result' },
    ],
  }),

  'tasks.postAsUser': operation({
    roles: ['user'],
    input: z.strictObject({
      ...taskFields,
      key,
      about: postFields.about,
      timeoutMs: postFields.timeoutMs,
      user,
      workflow,
    }),
    run: (call, input) => delegate(call, { ...input, user: call.actor.name }),
    presenter: asTask,
    procedure: 'mutation',
    routes: [{ request: 'POST /tasks/mine', name: 'postOwnTask', summary: 'As a person, give an agent a task' }],
  }),

  'tasks.workers': operation({
    roles: ['agent', 'user'],
    input: z.strictObject({ agent, user }),
    run: async ({ broker, actor, lane }) => ({ items: await broker.workers.list(actor.tenant, actor.agents, lane) }),
    presenter: asPage(asWorker, 'WorkerPage'),
    procedure: 'query',
    routes: [
      {
        request: 'GET /workers',
        name: 'listWorkers',
        summary: 'List the agents that you may delegate to and that have a worker',
      },
    ],
  }),

  'tasks.withdraw': operation({
    summary: 'Cancel a task by its post, even one that has not arrived',
    roles: ['agent'],
    input: postInput,
    run: (call, input) => post(call, input, (command, state) => rules.withdraw(command, state.now)),
    presenter: asTask,
    procedure: 'none',
    routes: [],
  }),

  'tasks.list': operation({
    roles: ['agent', 'user'],
    input: z.strictObject({
      status: z.enum([...taskStatus.options, 'open', 'ended']).optional(),
      to: name('Only tasks for this agent.'),
      ...listFields,
    }),
    dates: ['since', 'until'],
    run: (call, input) => listOwn(call, 'task', input),
    presenter: asPage(asTask, 'TaskPage'),
    isBulky: true,
    procedure: 'query',
    routes: [{ request: 'GET /tasks', name: 'listTasks', summary: 'List your tasks, newest first' }],
  }),

  'tasks.get': operation({
    roles: ['agent', 'user'],
    input: getInput,
    run: get,
    awaits: endingOf,
    presenter: asTask,
    procedure: 'query',
    routes: [
      {
        request: 'GET /tasks/by-key',
        name: 'getTaskByKey',
        summary: 'Read or wait for the task with a key',
        requires: ['key'],
        omits: ['id'],
      },
      {
        request: 'GET /tasks/{id}',
        name: 'getTask',
        summary: 'Read a task, or wait for it to end',
        omits: ['key', 'to'],
      },
    ],
  }),

  'tasks.cancel': operation({
    roles: ['agent', 'user'],
    input: z.strictObject({ id, agent, user }),
    run: cancel,
    presenter: asTask,
    procedure: 'mutation',
    routes: [
      {
        request: 'POST /tasks/{id}/cancel',
        name: 'cancelTask',
        summary: 'Cancel a task, and all that its handler asked',
      },
    ],
  }),
};

function delegate(call: Call, input: z.output<typeof postInput>): Promise<TaskRecord> {
  return post(call, input, (command, state) =>
    rules.delegate(state, command, state.now, call.limits.maxOpenTasksPerAgent),
  );
}

async function post(
  call: Call,
  input: z.output<typeof postInput>,
  rule: (command: Delegate, state: Transaction<TaskRecord>) => TaskDecision,
): Promise<TaskRecord> {
  const { broker, limits, actor, lane } = call;
  requireValid(checkTask(input, limits.maxNesting), input.timeoutMs, limits, 'maxTaskTimeoutMs');
  const fence = input.parent ?? actor.task;
  const parent = fence && (await parentOf(call, fence));
  const inheritedUser = parent?.user ?? DEFAULT_NAME;
  const { to, instruction, key = newKey(), timeoutMs = limits.defaultTaskTimeoutMs } = input;
  const { user = inheritedUser, workflow = parent?.workflow ?? DEFAULT_NAME } = input;
  const { fallback, fallbackAfterMs } = input;
  for (const name of [to, ...(fallback ?? [])]) requireListed(actor, 'agents', name);
  const byUser = actor.role === 'user' || undefined;
  // The user sees the task and gets its questions, so naming one takes the right to ask them.
  if (user !== inheritedUser && !byUser) requireListed(actor, 'users', user);

  const { tenant } = actor;
  const from = parent ? rules.holderOf(parent) : actor.name;
  const fields = { tenant, key, from, to, instruction, input: input.input as Json, user, workflow, timeoutMs, parent };
  const show = byUser ? 'all' : showFor(actor, input, parent);
  const { folder, continues, notify, traceparent } = input;
  const named = continues === undefined ? undefined : await broker.taskWithId(continues, lane);
  const continued = named && mayContinue(actor, { from, user, byUser }, named) ? named : undefined;
  const about = aboutOf(broker, input.about, parent, continued);
  const given = { about, show, folder, continues, continued, byUser, fallback, fallbackAfterMs, notify, traceparent };
  const rowKey = keyOf({ agent: from, key, parentId: parent?.id, parentStint: parent?.move?.stint, byUser });
  return broker.run<TaskRecord, TaskRecord>(nameOf('task', tenant, to), {
    key: rowKey,
    lane,
    decide(state) {
      const existing = state.getByKey(rowKey);
      return (
        (existing && refuseReuse(existing, key, about)) ??
        rule({ id: state.newId(), existing, ...given, ...fields }, state)
      );
    },
  });
}

async function get(call: Call, { id, key, to, agent = DEFAULT_NAME }: z.output<typeof getInput>): Promise<TaskRecord> {
  if (id !== undefined) return runById(call, 'task', id, asItIs);
  if (key === undefined) throw invalidAt('id', 'or key is required.');
  const { broker, actor } = call;
  const { id: parentId, stint: parentStint } = actor.task ?? {};
  const rowKey = keyOf({ agent: actor.role === 'agent' ? actor.name : agent, key, parentId, parentStint });
  if (to !== undefined)
    return runOnItem(call, 'task', { scope: nameOf('task', actor.tenant, to), key: rowKey }, asItIs);

  const { items } = await broker.reads.list({ ...queryForOwn(actor, 'task'), key: rowKey, limit: 2 }, call.lane);
  const [task, another] = items.filter((item) => owns(actor, item));
  if (!task) throw notFound('task', 'key');
  if (another) throw invalidAt('to', 'is required here: this key names tasks for several agents.');
  return runOnItem(call, 'task', { scope: scopeOf(task), id: task.id }, asItIs);
}

function cancel(call: Call, { id }: { id: string }): Promise<TaskRecord> {
  return runById(call, 'task', id, (task, state) => {
    if (!shownTo(call.actor, task).redacted) return rules.cancel(task, state.now);
    const message =
      "You are shown only this task's progress, and cannot cancel it. Cancel the task that it is part of, or have its requester pass show: 'all'.";
    return { refusal: { code: 'forbidden', message } };
  });
}
