// The operations of an agent that works on the tasks sent to it.
import {
  checkTaskValue,
  checkText,
  type Decision,
  type DefaultKeys,
  type Issue,
  type Json,
  LIMITS,
  newKey,
  taskRules as rules,
  type TaskRecord,
  type TaskWrite,
  throwIfInvalid,
} from '@askuser/core';
import * as z from 'zod';
import { audience } from '../../broker/changes/audiences.ts';
import { nameOf } from '../../broker/rows/names.ts';
import { agent, attempt, defaultKeys, id, instant, json, key, list, text } from '../fields.ts';
import { runAsAttempt, runAsWorker, runInOwnScope } from '../items.ts';
import { type Call, operation } from '../operation.ts';
import { asPause, asTakenTasks, asTask } from '../results/presenters.ts';
import { claim, noteHolder, park } from './across-scopes.ts';

const workerWrite = z.strictObject({ id, attempt, agent });
const stepFields = {
  steps: list(z.string(), LIMITS.logSteps).meta({
    description: 'Lines of progress, oldest first. The last is the current one.',
  }),
  stepCount: z
    .int()
    .min(1)
    .meta({ description: 'How many lines this attempt has sent, with these. With it, a repeat logs none twice.' })
    .optional(),
};
/** The last lines of progress come with the outcome, and need no commit of their own. */
const outcome = workerWrite.extend({ ...stepFields, steps: stepFields.steps.optional() });
const savedFields = { checkpoint: json('Any JSON value. The next attempt, or a follow-up, gets it.'), defaultKeys };
const onTakenTask = { roles: ['agent'], presenter: asTask, procedure: 'mutation' } as const;

export const workOperations = {
  'tasks.claim': operation({
    roles: ['agent'],
    input: z.strictObject({
      key,
      max: z.int().min(1).max(1000).optional(),
      description: text(LIMITS.workerDescription, 'What this agent does, for the list of workers.').optional(),
      agent,
    }),
    async run(call, { key = newKey(), max = 1, description }) {
      const { leaseMs } = call.limits;
      const issues: Issue[] = [];
      checkText(issues, 'description', description, LIMITS.workerDescription);
      throwIfInvalid(issues);
      const tasks = await claim(call, key, max, (state, most) =>
        alsoWriting(
          rules.noteClaim(state, call.actor.name, description, state.now),
          rules.take(state, { key, max: most, leaseMs }, state.now),
        ),
      );
      return { tasks, leaseMs };
    },
    awaits({ tasks }, { tenant, name }) {
      if (tasks.length > 0) return undefined;
      const scope = nameOf('task', tenant, name);
      const interest = { scopes: [scope], prefixes: [], audiences: [audience.worker(scope)], worker: { name, scope } };
      return { interest, concerns: ({ status }) => status === 'queued' };
    },
    presenter: asTakenTasks,
    isBulky: true,
    procedure: 'mutation',
    routes: [
      { request: 'POST /tasks/claim', name: 'claimTasks', summary: 'Take the oldest tasks that were sent to you' },
    ],
  }),

  'tasks.renew': operation({
    ...onTakenTask,
    input: workerWrite,
    run: renew,
    routes: [{ request: 'POST /tasks/{id}/renew', name: 'renewTask', summary: 'Extend the lease' }],
  }),

  'tasks.checkpoint': operation({
    ...onTakenTask,
    input: workerWrite.extend({
      checkpoint: z.unknown().refine((value): boolean => value !== undefined, 'expected a JSON value'),
      defaultKeys,
    }),
    run: renew,
    routes: [
      { request: 'POST /tasks/{id}/checkpoint', name: 'checkpointTask', summary: 'Save progress and extend the lease' },
    ],
  }),

  'tasks.progress': operation({
    ...onTakenTask,
    input: workerWrite.extend(stepFields),
    run: (call, input) => runAsAttempt(call, input, (task) => rules.whileHeld(task, input.attempt)),
    routes: [{ request: 'POST /tasks/{id}/progress', name: 'reportProgress', summary: 'Say what you are doing now' }],
  }),

  'tasks.lend': operation({
    summary: "Register the token of an attempt's program",
    roles: ['agent'],
    input: workerWrite.extend({ digest: z.string().regex(/^[0-9a-f]{64}$/) }),
    run(call, { id, attempt, digest }) {
      const { users, groups, agents } = call.actor;
      return runAsAttempt(call, { id, attempt }, (task) =>
        rules.lend(task, { attempt, token: { digest, users, agents, ...(groups && { groups }) } }),
      );
    },
    presenter: asTask,
    procedure: 'none',
    routes: [],
  }),

  'tasks.complete': operation({
    ...onTakenTask,
    input: outcome.extend({ result: json('Any JSON value.') }),
    run(call, input) {
      const command = { attempt: input.attempt, result: checked(call, 'result', input.result) };
      return runAsAttempt(call, input, (task, state) => rules.complete(task, command, state.now));
    },
    routes: [{ request: 'POST /tasks/{id}/complete', name: 'completeTask', summary: 'End a task with its result' }],
  }),

  'tasks.fail': operation({
    ...onTakenTask,
    input: outcome.extend({
      message: z.string(),
      reason: z
        .enum(['handler', 'unanswered', 'invalid_input'])
        .meta({ description: 'By default, handler.' })
        .optional(),
      ...savedFields,
    }),
    run: (call, input) => giveBack(call, input, rules.fail),
    routes: [{ request: 'POST /tasks/{id}/fail', name: 'failTask', summary: 'End a task with an error' }],
  }),

  'tasks.retry': operation({
    ...onTakenTask,
    input: outcome.extend({
      afterMs: z.number().min(0).meta({ description: 'By default 1 s, which doubles with each retry.' }).optional(),
      message: z
        .string()
        .meta({ description: 'Why. The task fails with it if this retry is one too many.' })
        .optional(),
      ...savedFields,
    }),
    run: (call, input) => giveBack(call, input, rules.retry),
    routes: [
      {
        request: 'POST /tasks/{id}/retry',
        name: 'retryTask',
        summary: 'Get this task again later, and others meanwhile',
      },
    ],
  }),

  'tasks.park': operation({
    ...onTakenTask,
    input: outcome.extend({ retryAt: instant.optional(), ...savedFields }),
    dates: ['retryAt'],
    run(call, input) {
      const { attempt, retryAt } = input;
      const command = { attempt, retryAt: retryAt && Math.ceil(retryAt), ...checkedSave(call, input) };
      return park(call, input, command);
    },
    routes: [
      {
        request: 'POST /tasks/{id}/park',
        name: 'parkTask',
        summary: 'Report a usage limit, and get the task again later',
      },
    ],
  }),

  'tasks.release': operation({
    ...onTakenTask,
    input: outcome,
    run: (call, command) =>
      runAsWorker(
        call,
        command.id,
        (task, state) => rules.endHoldOf(task, command.attempt) ?? rules.release(task, command, state.now),
      ),
    routes: [{ request: 'POST /tasks/{id}/release', name: 'releaseTask', summary: 'Hand a task back at no cost' }],
  }),

  'tasks.pause': operation({
    roles: ['agent'],
    input: z.strictObject({ key, until: instant.optional(), agent }),
    dates: ['until'],
    run: (call, { key = newKey(), until }) =>
      runInOwnScope(call, 'task', (state) => rules.pause(state, { key, until: until && Math.ceil(until) }, state.now)),
    presenter: asPause,
    procedure: 'mutation',
    routes: [{ request: 'POST /tasks/pause', name: 'pauseTasks', summary: 'Hold back the tasks that are sent to you' }],
  }),

  'tasks.resume': operation({
    roles: ['agent'],
    input: z.strictObject({ key, agent }),
    run: (call, { key = newKey() }) => runInOwnScope(call, 'task', (state) => rules.resume(state, { key }, state.now)),
    presenter: asPause,
    procedure: 'mutation',
    routes: [{ request: 'POST /tasks/resume', name: 'resumeTasks', summary: 'Lift your pause or usage limit' }],
  }),
};

interface Save {
  checkpoint?: unknown;
  defaultKeys?: DefaultKeys;
}

async function renew(call: Call, { id, attempt, ...saved }: z.output<typeof workerWrite> & Save): Promise<TaskRecord> {
  const command = { attempt, leaseMs: call.limits.leaseMs, ...checkedSave(call, saved) };
  const task = await runAsAttempt(call, { id, attempt }, (task, state) =>
    alsoWriting(
      rules.isAway(task) ? [] : rules.noteWorker(state, task.to, state.now),
      rules.renew(task, command, state.now),
    ),
  );
  if (rules.isAway(task)) await noteHolder(call, task);
  return task;
}

/** Ends an attempt that has no result, and keeps what it saved. */
function giveBack<Given extends z.output<typeof outcome> & Save & { message?: string | undefined }>(
  call: Call,
  input: Given,
  rule: (
    task: TaskRecord,
    command: Given & ReturnType<typeof checkedSave>,
    now: number,
  ) => Decision<TaskWrite, TaskRecord>,
): Promise<TaskRecord> {
  checked(call, 'message', input.message);
  const command = { ...input, ...checkedSave(call, input) };
  return runAsAttempt(call, input, (task, state) => rule(task, command, state.now));
}

function alsoWriting<Result>(first: TaskWrite[], decision: Decision<TaskWrite, Result>): Decision<TaskWrite, Result> {
  return decision.refusal || first.length === 0 ? decision : { ...decision, writes: [...first, ...decision.writes] };
}

function checkedSave(call: Call, { checkpoint, defaultKeys }: Save): Save & { checkpoint: Json | undefined } {
  throwIfInvalid(checkTaskValue('defaultKeys', defaultKeys));
  return { checkpoint: checked(call, 'checkpoint', checkpoint), defaultKeys };
}

function checked({ limits }: Call, field: 'result' | 'checkpoint' | 'message', value: unknown): Json | undefined {
  throwIfInvalid(checkTaskValue(field, value, limits.maxNesting));
  return value as Json | undefined;
}
