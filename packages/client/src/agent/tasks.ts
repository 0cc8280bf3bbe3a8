import {
  AskUserError,
  checkTask,
  DEFAULT_TASK_TIMEOUT_MS,
  type Input,
  issueAt,
  type TaskInput,
  throwIfInvalid,
  toTask,
  type WireTask,
} from '@askuser/core';
import { callSafely } from '../callbacks.ts';
import { mapPage } from '../pages.ts';
import { snapshotOf } from '../snapshot.ts';
import { Asking, type Kind, type Origin } from './asking.ts';
import type { AskAgentOptions, PostOptions, Tasks, TaskWaitOptions } from './types.ts';

type Post = Input<'tasks.post'> & { key: string; user: string };

const kind: Kind = { operations: 'tasks', list: 'targets', defaultTimeoutMs: DEFAULT_TASK_TIMEOUT_MS };

export async function askAgent<Result>(
  origin: Origin,
  task: TaskInput,
  options: AskAgentOptions = {},
): Promise<Result> {
  const waiting = { signal: options.signal, onAbort: options.onAbort, onProgress: statusListener(options) };
  return resultOf(await new Asking<WireTask>(origin, kind).ask(toPost(origin, task, options), waiting));
}

export function tasksOf(origin: Origin): Tasks {
  const { commands } = origin;
  const asking = new Asking<WireTask>(origin, kind);
  return {
    post: async (task, options = {}) => toTask(await asking.post(toPost(origin, task, options), options.signal)),
    wait: async (id, options = {}) =>
      resultOf(await asking.wait(id, { signal: options.signal, onProgress: statusListener(options) })),
    get: async (which, options = {}) =>
      toTask(await asking.get(typeof which === 'string' ? { id: which } : { ...which }, options)),
    cancel: (id) => commands.send('tasks.cancel', { id }).then(toTask),
    list: (query) => commands.send('tasks.list', { ...query }).then((page) => mapPage(page, toTask)),
  };
}

function toPost(origin: Origin, task: TaskInput, options: PostOptions): Post {
  if (typeof task?.to !== 'string') throwIfInvalid([issueAt('to', 'must be the name of an agent.')]);
  const unknown = Object.keys(task).filter((field) => !['to', 'instruction', 'input'].includes(field));
  throwIfInvalid(
    unknown.map((field) => issueAt(field, 'is not a field of a task. Options go in the second argument.')),
  );

  const { key, timeoutMs, user = origin.user, workflow = origin.workflow } = options;
  const input = { ...task, key, timeoutMs, user, workflow, parent: origin.parent };
  throwIfInvalid(checkTask(input));
  const post = snapshotOf(input);
  post.key ??= origin.keyFor(task);
  return post as Post;
}

function statusListener({ onStatus }: TaskWaitOptions): ((task: WireTask) => void) | undefined {
  return onStatus && ((task) => callSafely(onStatus, toTask(task)));
}

function resultOf<Result>({ status, result, error, key, to }: WireTask): Result {
  if (status === 'completed') return result as Result;
  const subject = `The task for ${JSON.stringify(to)}`;
  if (status === 'failed')
    throw new AskUserError('task_failed', `${subject} failed: ${error?.message}`, { status, key });
  if (status === 'expired')
    throw new AskUserError('expired', `${subject} expired before it was done.`, { status, key });
  throw new AskUserError('cancelled', `${subject} was cancelled.`, { status, key });
}
