import type { Handover, PreviousTask, Question } from '@askuser/core';
import type { Asker } from './asker.ts';
import type { SendMessageOptions } from './messages.ts';

/**
 * One delivery of a task. What it asks goes to the task's user and workflow. What an earlier attempt asked since its last
 * checkpoint, or was still waiting for, is not asked again.
 */
export interface RunningTask<Input = unknown, Checkpoint = unknown> extends Asker {
  readonly id: string;
  readonly from: string;
  /** Whether `from` is the name of a person, and not of an agent. */
  readonly byUser: boolean;
  readonly instruction: string;
  readonly input: Input;
  /** As the requester gave it. Check it before you use it. */
  readonly folder: string | undefined;
  /** The task that this one `continues`. */
  readonly previous: PreviousTask<Checkpoint> | undefined;
  /** Set if another agent had this task before. */
  readonly handover: Handover | undefined;
  /** The ids of the tasks above this one, the topmost first. */
  readonly ancestorIds: readonly string[];
  /** From 1. */
  readonly attempt: number;
  /** The last that an earlier attempt saved. */
  readonly checkpoint: Checkpoint | undefined;
  readonly user: string;
  readonly workflow: string;
  /** The W3C trace context that the requester gave. */
  readonly traceparent: string | undefined;
  /** Aborts when the task is cancelled or expires, when its lease is lost, and when the worker stops. */
  readonly signal: AbortSignal;
  /**
   * Resolves once the value, any JSON, is stored. If it differs from the last, the answers received so far are used up.
   * The order of its fields does not matter. An answer that arrives while the save is on its way is not used up.
   *
   * After about 1,000 used answers the calls are counted afresh, so one that an earlier attempt made, and this one has
   * not yet repeated, is asked anew. With over 10,000 unfinished calls, the save may be `invalid`.
   */
  saveCheckpoint(value: Checkpoint): Promise<void>;
  /** Says what the handler is doing now, in one line. It is sent within a second, and a long one is cut. */
  progress(line: string): void;
  /**
   * Counts the handler as waiting, under `maxWaiting`, as its asks do. It settles as the promise does, once the handler
   * has its place back; but it rejects if the attempt has ended by then.
   */
  whileWaiting<T>(promise: Promise<T>): Promise<T>;
  /** All that has been asked of people for this task, in any attempt and by any process. Newest first, and with no notices. */
  questions(): Promise<Question[]>;
  /** As `agent.questions.sendMessage`. */
  sendMessage(id: string, text: string, options?: SendMessageOptions): Promise<Question>;
  /** As `agent.questions.file`. */
  file(id: string, index: number): Promise<File>;
  /** Withdraws a question, such as one that an earlier attempt left open. */
  cancelQuestion(id: string): Promise<Question>;
  /** Whether a task that was delegated for this one, in any attempt and by any process, has yet to end. */
  hasOpenTasks(): Promise<boolean>;
}

/** Returns the result, any JSON. Throwing a `UsageLimitError` or a `RetryError` parks the task; any other throw fails it. */
export type TaskHandler<Input = unknown, Checkpoint = unknown> = (task: RunningTask<Input, Checkpoint>) => unknown;
