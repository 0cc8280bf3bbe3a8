import type { AnswerTo, Page, Question, QuestionInput, Task, TaskInput, TaskStatus } from '@askuser/core';
import type { PageOptions } from '../pages.ts';
import type { ClientOptions } from '../session/session.ts';

export interface AgentClientOptions extends ClientOptions {
  /** By default the principal's name, or else `default`. */
  name?: string;
  /** Whom it asks, unless a call says otherwise. `default` by default. */
  user?: string;
  workflow?: string;
}

export interface PostOptions {
  /** Asking again with the same key re-attaches, or gets the stored ending. One is made up if none is given. */
  key?: string;
  /** By default the server's: 5 minutes for a question, and 8 days for a task. */
  timeoutMs?: number;
  user?: string;
  workflow?: string;
}

export interface PostQuestionOptions extends PostOptions {
  /** A JSON object, 16 KiB at most, that is kept with the question. */
  metadata?: Record<string, unknown>;
}

export interface WaitOptions {
  /** Aborting rejects with the signal's reason. */
  signal?: AbortSignal;
}

interface AbortOptions extends WaitOptions {
  /** `cancel`, the default, also ends the question or task. `detach` leaves it open. */
  onAbort?: 'cancel' | 'detach';
}

export interface TaskWaitOptions extends WaitOptions {
  /** Hears of each status that this client sees, the ending too. A status that passes quickly may be missed. */
  onStatus?(task: Task): void;
}

export interface AskOptions extends PostQuestionOptions, AbortOptions {}
export interface AskAgentOptions extends PostOptions, AbortOptions, TaskWaitOptions {}

export interface GetOptions extends WaitOptions {
  /** Waits up to this long for the ending. */
  waitMs?: number;
}

export interface QuestionListOptions extends PageOptions {
  status?: Question['status'] | 'ended';
  user?: string;
  workflow?: string;
}

export interface TaskListOptions extends PageOptions {
  status?: TaskStatus | 'open' | 'ended';
  to?: string;
  user?: string;
  workflow?: string;
}

export interface Questions {
  /** Asks without waiting. Aborting before it resolves cancels the question. */
  post(question: QuestionInput, options?: PostQuestionOptions & WaitOptions): Promise<Question>;
  /** As `askUser`, but aborting leaves the question pending. */
  wait(id: string, options?: WaitOptions): Promise<AnswerTo<QuestionInput>>;
  get(which: string | { key: string; user?: string; workflow?: string }, options?: GetOptions): Promise<Question>;
  /** A question that has ended is returned as it is. */
  cancel(id: string): Promise<Question>;
  /** What this agent has asked, newest first. */
  list(options?: QuestionListOptions): Promise<Page<Question>>;
}

export interface Tasks {
  /** Delegates without waiting. Aborting before it resolves cancels the task. */
  post(task: TaskInput, options?: PostOptions & WaitOptions): Promise<Task>;
  /** As `askAgent`, but aborting leaves the task open. */
  wait<Result = unknown>(id: string, options?: TaskWaitOptions): Promise<Result>;
  /** With a key, `to` is needed only if that key was used for several agents. */
  get(which: string | { key: string; to?: string }, options?: GetOptions): Promise<Task>;
  /** Also cancels what the task's handler has asked. A task that has ended is returned as it is. */
  cancel(id: string): Promise<Task>;
  /** What this agent has delegated, newest first. */
  list(options?: TaskListOptions): Promise<Page<Task>>;
}

/** What can ask: an agent client, or a task in its handler. */
export interface Asker {
  /**
   * Asks a person, and resolves with the answer. Rejects with an `AskUserError`: `skipped`, `expired` or `cancelled`
   * once asked; or `breaker_open`, `invalid`, `key_conflict`, `quota_exceeded`, `forbidden` or `unavailable`.
   */
  askUser<const Q extends QuestionInput>(question: Q, options?: AskOptions): Promise<AnswerTo<Q>>;
  /**
   * Delegates to another agent, and resolves with its result, however many usage limits come between. Rejects
   * `task_failed`, `expired`, `cancelled` or `delegation_cycle`, or as `askUser` does. `Result` is not checked.
   */
  askAgent<Result = unknown>(task: TaskInput, options?: AskAgentOptions): Promise<Result>;
}

/** One delivery of a task. What it asks goes to the task's user and workflow, and is not asked again on redelivery. */
export interface RunningTask<Input = unknown, Checkpoint = unknown> extends Asker {
  readonly id: string;
  readonly from: string;
  readonly instruction: string;
  readonly input: Input;
  /** From 1. */
  readonly attempt: number;
  /** The last that an earlier attempt saved. */
  readonly checkpoint: Checkpoint | undefined;
  readonly user: string;
  readonly workflow: string;
  /** Aborts when the task is cancelled or expires, when its lease is lost, and when the worker stops. */
  readonly signal: AbortSignal;
  /** Resolves once the value, any JSON, is stored. */
  saveCheckpoint(value: Checkpoint): Promise<void>;
}

/** Returns the result, any JSON. Throwing a `UsageLimitError` parks the task; any other throw fails it. */
export type TaskHandler<Input = unknown, Checkpoint = unknown> = (task: RunningTask<Input, Checkpoint>) => unknown;

export interface ServeOptions {
  /** How many tasks run at once. 1 by default. */
  concurrency?: number;
  /** Hears why the worker cannot take tasks, such as a refused token. It keeps trying. By default this is logged. */
  onError?(error: Error): void;
}

export interface Worker {
  /** Takes no more tasks, aborts the running ones, and hands them back at no cost. */
  stop(): Promise<void>;
}

export interface AgentClient extends Asker {
  readonly questions: Questions;
  readonly tasks: Tasks;
  /** Runs the tasks sent to this agent's name. A task may be delivered more than once. */
  serve<Input = unknown, Checkpoint = unknown>(handler: TaskHandler<Input, Checkpoint>, options?: ServeOptions): Worker;
  /** Holds back the tasks sent to this agent's name, until then or until `resume()`. Running ones carry on. */
  pause(options?: { until?: Date | number }): Promise<void>;
  /** Lifts a pause or a usage limit at once. */
  resume(): Promise<void>;
  /** Stops the workers, and rejects the waits with `unavailable`. What they waited for stays open. */
  close(): Promise<void>;
}
