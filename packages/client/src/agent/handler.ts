import type { Asker } from './asker.ts';

/**
 * One delivery of a task. What it asks goes to the task's user and workflow. What an earlier attempt asked since its last
 * checkpoint, or was still waiting for, is not asked again.
 */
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
  /** Resolves once the value, any JSON, is stored. If it differs from the last, the answers received so far are used up. */
  saveCheckpoint(value: Checkpoint): Promise<void>;
}

/** Returns the result, any JSON. Throwing a `UsageLimitError` parks the task; any other throw fails it. */
export type TaskHandler<Input = unknown, Checkpoint = unknown> = (task: RunningTask<Input, Checkpoint>) => unknown;
