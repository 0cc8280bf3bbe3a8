// What a handler throws to end its attempt in a way other than plain failure. A usage limit has a file of its own.
import { checkOptions, invalidAt } from '@askuser/core';

const retryMarker: symbol = Symbol.for('askuser.retry');
const unansweredMarker: symbol = Symbol.for('askuser.unanswered');

/** The options of `UnansweredError`. */
export interface UnansweredOptions {
  /** Any JSON value. Without it, the last saved checkpoint stays. */
  checkpoint?: unknown;
  message?: string;
  cause?: unknown;
}

/** The options of `RetryError`. */
export interface RetryOptions extends UnansweredOptions {
  /** By default 1 s, which doubles with each retry up to 15 minutes. */
  afterMs?: number;
}

/**
 * Thrown by a handler, it has this task delivered again later. The agent is not paused, and takes other tasks meanwhile.
 *
 * @example
 * throw new RetryError({ afterMs: 30_000, message: 'The registry is down.' });
 */
export class RetryError extends Error {
  override readonly name: string = 'RetryError';
  readonly afterMs: number | undefined;
  readonly checkpoint: unknown;

  constructor(options: RetryOptions = {}) {
    checkOptions(options, { afterMs: 1, checkpoint: 1, message: 1, cause: 1 });
    const { afterMs, checkpoint, message = 'The task is to be tried again.', cause } = options;
    if (afterMs !== undefined && !(Number.isFinite(afterMs) && afterMs >= 0))
      throw invalidAt('afterMs', 'must be a number of milliseconds, 0 or more.');
    super(message, cause === undefined ? undefined : { cause });
    this.afterMs = afterMs;
    this.checkpoint = checkpoint;
    Object.defineProperty(this, retryMarker, { value: true });
  }
}

/**
 * Thrown by a handler, it fails the task with the reason `unanswered`. A task that `continues` it gets its checkpoint.
 *
 * @example
 * throw new UnansweredError({ message: 'Nobody approved the deployment.', checkpoint: { step: 2 } });
 */
export class UnansweredError extends Error {
  override readonly name: string = 'UnansweredError';
  readonly checkpoint: unknown;

  constructor(options: UnansweredOptions = {}) {
    checkOptions(options, { checkpoint: 1, message: 1, cause: 1 });
    const { checkpoint, message = 'Nobody answered what the task had to ask.', cause } = options;
    super(message, cause === undefined ? undefined : { cause });
    this.checkpoint = checkpoint;
    Object.defineProperty(this, unansweredMarker, { value: true });
  }
}

export function isRetryError(error: unknown): error is RetryError {
  return typeof error === 'object' && error !== null && retryMarker in error;
}

export function isUnansweredError(error: unknown): error is UnansweredError {
  return typeof error === 'object' && error !== null && unansweredMarker in error;
}
