import {
  AskUserError,
  checkOptions,
  checkTask,
  DEFAULT_TASK_TIMEOUT_MS,
  type FallbackOptions,
  invalid,
  invalidAt,
  issueAt,
  type Known,
  newKey,
  notKnown,
  type Page,
  type Task,
  type TaskInput,
  type TaskStatus,
  throwIfInvalid,
  toTask,
  type WireTask,
  withTaskText,
} from '@askuser/core';
import type { Input } from '@askuser/server/protocol';
import { callSafely } from '../callbacks.ts';
import { type ListOptions, mapPage, toListInput } from '../pages.ts';
import { snapshotOf } from '../snapshot.ts';
import { type AbortOptions, type GetOptions, knownPostOptions, type PostOptions, type WaitOptions } from './options.ts';
import { defaultKey, type Requester, Requests, type RequestType } from './requests.ts';
import { checkValue, requireSchema, type ValueSchema } from './value-schema.ts';

/** The options of `tasks.wait`. */
export interface TaskWaitOptions<Result = unknown> extends WaitOptions {
  /** Checks the result, and gives its output. A result that it refuses rejects `invalid`. */
  result?: ValueSchema<Result>;
  /** Hears of each status and line of progress that this client sees, the ending too. One that passes quickly may be missed. */
  onStatus?(task: Task): void;
}

/** The options of `tasks.post`. */
export interface TaskPostOptions extends PostOptions, FallbackOptions {
  /**
   * What the task's user sees. By default `all`; but a handler's task that only inherits its user shows them its
   * `progress`: its status, and no instruction, input, result or error. They cannot cancel such a task.
   */
  show?: 'all' | 'progress';
  /**
   * When it completes, fails or expires, its user gets a notice with its result, if they see all of it. A reply continues
   * the task, if they may delegate to its agent. A task that a person posts always sends one.
   */
  notify?: boolean;
}

/** The options of `askAgent`. */
export interface AskAgentOptions<Result = unknown> extends TaskPostOptions, AbortOptions, TaskWaitOptions<Result> {}

const knownToPost: Known<TaskPostOptions & AbortOptions> = {
  ...knownPostOptions,
  show: 1,
  notify: 1,
  fallback: 1,
  fallbackAfterMs: 1,
  signal: 1,
  onAbort: 1,
};
const knownTaskOptions: Known<AskAgentOptions> = { ...knownToPost, onStatus: 1, result: 1 };

/** The options of `tasks.list`. */
export interface TaskListOptions extends ListOptions {
  /** One status, or all that are `open`, or all that have `ended`. */
  status?: TaskStatus | 'open' | 'ended';
  /** Only what was sent to this agent. */
  to?: string;
  /** Only what is done for this person. */
  user?: string;
  /** Only this workflow's. */
  workflow?: string;
}

/** The tasks that an agent delegates, for posting, waiting and reading in separate steps. */
export interface Tasks {
  /** Delegates without waiting. Aborting before it resolves cancels the task, unless `onAbort` is `detach`. */
  post(task: TaskInput, options?: TaskPostOptions & AbortOptions): Promise<Task>;
  /** As `askAgent`, but aborting leaves the task open. */
  wait<Result = unknown>(id: string, options?: TaskWaitOptions<Result>): Promise<Result>;
  /**
   * With a key, `to` is needed only if that key was used for several agents. A requester has separate keys for each
   * agent that it delegates to.
   */
  get(which: string | { key: string; to?: string }, options?: GetOptions): Promise<Task>;
  /** Also cancels what the task's handler has asked. A task that has ended is returned as it is. */
  cancel(id: string): Promise<Task>;
  /**
   * Gives an open task to another agent, which starts afresh. A running handler is stopped first. The task then waits
   * for that agent, paused or not, and falls back only once that agent has started it. Rejects `already_settled` if it
   * has ended, and `quota_exceeded` if that agent has too many.
   */
  move(id: string, to: string): Promise<Task>;
  /** What this agent has delegated, newest first. */
  list(options?: TaskListOptions): Promise<Page<Task>>;
}

type TaskPost = Input<'tasks.post'> & { key: string };

const taskFields = Object.keys({ to: 1, instruction: 1, input: 1, folder: 1, continues: 1 } satisfies Known<TaskInput>);

const requestType: RequestType = { operations: 'tasks', list: 'targets', defaultTimeoutMs: DEFAULT_TASK_TIMEOUT_MS };

export async function askAgent<Result>(
  requester: Requester,
  task: TaskInput,
  options: AskAgentOptions<Result> = {},
): Promise<Result> {
  checkOptions(options, knownTaskOptions);
  requireSchema('result', options.result);
  const waiting = { signal: options.signal, onAbort: options.onAbort, onProgress: statusListener(options) };
  return resultOf(
    await new Requests<WireTask>(requester, requestType).ask(toPost(requester, task, options), waiting),
    options.result,
  );
}

export function tasksOf(requester: Requester): Tasks {
  const { commands } = requester.session;
  const requests = new Requests<WireTask>(requester, requestType);
  return {
    async post(task, options = {}) {
      checkOptions(options, knownToPost);
      return toTask(await requests.post(toPost(requester, task, options), options));
    },
    async wait(id, options = {}) {
      checkOptions(options, { signal: 1, onStatus: 1, result: 1 });
      requireSchema('result', options.result);
      const waiting = { signal: options.signal, onProgress: statusListener(options) };
      return resultOf(await requests.waitOn(await requests.readToWait(id, options.signal), waiting), options.result);
    },
    get: async (which, options = {}) =>
      toTask(await requests.get(typeof which === 'string' ? { id: which } : { ...which }, options)),
    cancel: (id) => commands.send('tasks.cancel', { id }).then(toTask),
    move: (id, to) => commands.send('tasks.move', { id, to, key: newKey() }).then(toTask),
    list: (query) => commands.send('tasks.list', toListInput(query)).then((page) => mapPage(page, toTask)),
  };
}

function toPost(requester: Requester, task: TaskInput, options: TaskPostOptions): TaskPost {
  if (typeof task?.to !== 'string') throw invalidAt('to', 'must be the name of an agent.');
  const unknown = Object.keys(task).filter((field) => !taskFields.includes(field));
  throwIfInvalid(
    unknown.map((field) =>
      issueAt(
        field,
        Object.hasOwn(knownTaskOptions, field)
          ? 'is not a field of a task. Options go in the second argument.'
          : notKnown(field, taskFields, 'field'),
      ),
    ),
  );

  const parent = requester.attempt?.fence;
  // A handler leaves it to the server to fill in the user, since a task that names them shows them all of itself.
  const { key, timeoutMs, show, user = parent ? undefined : requester.user, workflow = requester.workflow } = options;
  const { fallback, fallbackAfterMs, notify, traceparent, about } = options;
  const input = {
    ...task,
    key,
    timeoutMs,
    show,
    user,
    workflow,
    parent,
    fallback,
    fallbackAfterMs,
    notify,
    traceparent,
    about,
  };
  throwIfInvalid(checkTask(input));
  const post = snapshotOf(input);
  post.key ??= defaultKey(requester, task);
  return post as TaskPost;
}

function statusListener({ onStatus }: TaskWaitOptions): ((task: WireTask) => void) | undefined {
  // A wait hears first from a reply, which is whole. The feed leaves the text out.
  let first: WireTask | undefined;
  return (
    onStatus &&
    ((task) => {
      first ??= task;
      callSafely(onStatus, toTask(withTaskText(task, first)));
    })
  );
}

async function resultOf<Result>(
  { id, status, result, error, key, erased, to, doneBy = to }: WireTask,
  schema: ValueSchema<Result> | undefined,
): Promise<Result> {
  if (status === 'completed' && erased)
    throw new AskUserError('cancelled', 'The task was completed, but its result has been erased.', { id, status, key });
  if (status === 'completed' && !schema) return result as Result;
  const subject = `The task for ${JSON.stringify(doneBy)}`;
  const about = { id, status, key };
  if (status === 'completed' && schema) {
    const checked = await checkValue('result', schema, result);
    if (!checked.issues) return checked.value as Result;
    const { message, issues } = invalid(checked.issues);
    throw new AskUserError('invalid', `${subject} gave a result that the schema refuses. ${message}`, {
      ...about,
      issues,
    });
  }
  if (status === 'failed')
    throw new AskUserError('task_failed', `${subject} failed: ${error?.message}`, { ...about, reason: error?.reason });
  if (status === 'expired') throw new AskUserError('expired', `${subject} expired before it was done.`, about);
  throw new AskUserError('cancelled', `${subject} was cancelled.`, about);
}
