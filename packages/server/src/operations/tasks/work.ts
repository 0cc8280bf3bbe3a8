// The operations of an agent that works on the tasks sent to it.
import {
  checkTaskValue,
  type DefaultKeys,
  type Json,
  newKey,
  taskRules as rules,
  type TaskRecord,
  throwIfInvalid,
} from '@askuser/core';
import * as z from 'zod';
import { audience } from '../../broker/changes/audiences.ts';
import { nameOf } from '../../broker/rows.ts';
import { agent, attempt, defaultKeys, id, instant, json, key } from '../fields.ts';
import { runAsWorker, runInOwnScope } from '../items.ts';
import { type Call, operation } from '../operation.ts';
import { asPause, asTakenTasks, asTask } from '../results/presenters.ts';

const workerWrite = z.strictObject({ id, attempt, agent });
const onTakenTask = { roles: ['agent'], presenter: asTask, procedure: 'mutation' } as const;

export const workOperations = {
  'tasks.claim': operation({
    roles: ['agent'],
    input: z.strictObject({ key, max: z.int().min(1).max(1000).optional(), agent }),
    async run(call, { key = newKey(), max = 1 }) {
      const { leaseMs } = call.limits;
      const tasks = await runInOwnScope(call, 'task', (state) => rules.take(state, { key, max, leaseMs }, state.now));
      return { tasks, leaseMs };
    },
    awaits({ tasks }, { tenant, name }) {
      if (tasks.length > 0) return undefined;
      const scope = nameOf('task', tenant, name);
      const interest = { scopes: [scope], prefixes: [], audiences: [audience.worker(scope)] };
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

  'tasks.lend': operation({
    roles: ['agent'],
    input: workerWrite.extend({ digest: z.string().regex(/^[0-9a-f]{64}$/) }),
    run(call, { id, attempt, digest }) {
      const { users, agents } = call.actor;
      return runAsWorker(call, id, (task) => rules.lend(task, { attempt, token: { digest, users, agents } }));
    },
    presenter: asTask,
    procedure: 'none',
    routes: [],
  }),

  'tasks.complete': operation({
    ...onTakenTask,
    input: workerWrite.extend({ result: json('Any JSON value.') }),
    run(call, { id, attempt, result }) {
      const command = { attempt, result: checked(call, 'result', result) };
      return runAsWorker(call, id, (task, state) => rules.complete(task, command, state.now));
    },
    routes: [{ request: 'POST /tasks/{id}/complete', name: 'completeTask', summary: 'End a task with its result' }],
  }),

  'tasks.fail': operation({
    ...onTakenTask,
    input: workerWrite.extend({ message: z.string() }),
    run(call, command) {
      checked(call, 'message', command.message);
      return runAsWorker(call, command.id, (task, state) => rules.fail(task, command, state.now));
    },
    routes: [{ request: 'POST /tasks/{id}/fail', name: 'failTask', summary: 'End a task with an error' }],
  }),

  'tasks.park': operation({
    ...onTakenTask,
    input: workerWrite.extend({
      retryAt: instant.optional(),
      checkpoint: json('Any JSON value. The next attempt gets it.'),
      defaultKeys,
    }),
    dates: ['retryAt'],
    run(call, { id, attempt, retryAt, ...saved }) {
      const command = { attempt, retryAt: retryAt && Math.ceil(retryAt), ...checkedSave(call, saved) };
      return runAsWorker(call, id, (task, state) => rules.park(state, task, command, state.now));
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
    input: workerWrite,
    run: (call, command) => runAsWorker(call, command.id, (task) => rules.release(task, command)),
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

interface Save<Checkpoint = unknown> {
  checkpoint?: Checkpoint;
  defaultKeys?: DefaultKeys;
}

function renew(call: Call, { id, attempt, ...saved }: z.output<typeof workerWrite> & Save): Promise<TaskRecord> {
  const command = { attempt, leaseMs: call.limits.leaseMs, ...checkedSave(call, saved) };
  return runAsWorker(call, id, (task, state) => rules.renew(task, command, state.now));
}

function checkedSave(call: Call, { checkpoint, defaultKeys }: Save): Save<Json> {
  throwIfInvalid(checkTaskValue('defaultKeys', defaultKeys));
  return { checkpoint: checked(call, 'checkpoint', checkpoint), defaultKeys };
}

function checked({ limits }: Call, field: 'result' | 'checkpoint' | 'message', value: unknown): Json | undefined {
  throwIfInvalid(checkTaskValue(field, value, limits.maxNesting));
  return value as Json | undefined;
}
