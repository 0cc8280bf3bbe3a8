import { checkOptions } from '@askuser/core';

const marker: symbol = Symbol.for('askuser.usageLimit');

/** The options of `UsageLimitError`. */
export interface UsageLimitOptions {
  /** When the limit resets, as a Date or epoch milliseconds. If it is absent, invalid or past, the server backs off. */
  retryAt?: Date | number;
  /** Any JSON value, for the next attempt. Without it, the last saved checkpoint stays. */
  checkpoint?: unknown;
  message?: string;
  cause?: unknown;
}

/**
 * Thrown by a handler, it parks the task and pauses this agent until `retryAt`. The requester keeps waiting.
 *
 * @example
 * throw new UsageLimitError({ retryAt: Date.now() + 3_600_000, checkpoint: { filesDone: 3 } });
 */
export class UsageLimitError extends Error {
  override readonly name: string = 'UsageLimitError';
  readonly retryAt: Date | undefined;
  checkpoint: unknown;

  constructor(options: UsageLimitOptions = {}) {
    checkOptions(options, { retryAt: 1, checkpoint: 1, message: 1, cause: 1 });
    const { retryAt, checkpoint, message = 'A usage limit was reached.', cause } = options;
    super(message, cause === undefined ? undefined : { cause });
    const date = new Date(retryAt ?? Number.NaN);
    this.retryAt = Number.isNaN(date.getTime()) ? undefined : date;
    this.checkpoint = checkpoint;
    Object.defineProperty(this, marker, { value: true });
  }
}

export function isUsageLimitError(error: unknown): error is UsageLimitError {
  return typeof error === 'object' && error !== null && marker in error;
}
