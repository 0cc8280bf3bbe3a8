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
import { RETRY_WINDOW_MS } from '../session/retry.ts';
import { snapshotOf } from '../snapshot.ts';
import { type Origin, postUnlessAborted, readAfterWait, unlessAborted, waitForEnding } from './asking.ts';
import type { AskAgentOptions, PostOptions, Tasks, TaskWaitOptions } from './types.ts';
import { isOpen } from './wait.ts';

type Post = Input<'tasks.post'> & { key: string };

export async function askAgent<Result>(
  origin: Origin,
  task: TaskInput,
  options: AskAgentOptions = {},
): Promise<Result> {
  const { commands } = origin;
  const input = toPost(origin, task, options);
  const { key, to: name, timeoutMs = DEFAULT_TASK_TIMEOUT_MS } = input;
  const onProgress = statusListener(options);
  const ending = await waitForEnding<WireTask>(
    origin,
    { key, list: 'targets', name, timeoutMs, onProgress, fetch: (send) => commands.send('tasks.post', input, send) },
    options,
    (send) => commands.send('tasks.withdraw', input, send),
  );
  return resultOf(ending);
}

export function tasksOf(origin: Origin): Tasks {
  const { commands } = origin;

  function waitFor(
    task: WireTask,
    signal: AbortSignal | undefined,
    onProgress?: (task: WireTask) => void,
  ): Promise<WireTask> {
    const { id, key, to: name, expiresAt, createdAt } = task;
    return waitForEnding<WireTask>(
      origin,
      {
        key,
        list: 'targets',
        name,
        timeoutMs: expiresAt - createdAt,
        onProgress,
        fetch: (send) => commands.send('tasks.get', { id }, send),
      },
      { signal },
    );
  }

  return {
    async post(task, options = {}) {
      const input = toPost(origin, task, options);
      const retryMs = (input.timeoutMs ?? DEFAULT_TASK_TIMEOUT_MS) + RETRY_WINDOW_MS;
      return postUnlessAborted(
        options.signal,
        retryMs,
        (send) => commands.send('tasks.post', input, send),
        (send) => commands.send('tasks.withdraw', input, send),
      ).then(toTask);
    },
    async wait(id, options = {}) {
      const retryMs = DEFAULT_TASK_TIMEOUT_MS + RETRY_WINDOW_MS;
      const task = await unlessAborted(options.signal, (send) =>
        commands.send('tasks.get', { id }, { ...send, retryMs }),
      );
      const onProgress = statusListener(options);
      if (isOpen(task)) return resultOf(await waitFor(task, options.signal, onProgress));
      onProgress?.(task);
      return resultOf(task);
    },
    async get(which, options = {}) {
      const input = typeof which === 'string' ? { id: which } : { ...which };
      return toTask(await readAfterWait((send) => commands.send('tasks.get', input, send), waitFor, options));
    },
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
