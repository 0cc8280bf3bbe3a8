/** Later releases may add codes, so keep a default branch when you switch on one. */
export type ErrorCode =
  | 'invalid'
  | 'denied'
  | 'skipped'
  | 'expired'
  | 'cancelled'
  | 'breaker_open'
  | 'already_settled'
  | 'key_conflict'
  | 'not_found'
  | 'unauthorized'
  | 'forbidden'
  | 'quota_exceeded'
  | 'unavailable'
  | 'task_failed'
  | 'delegation_cycle'
  | 'lease_lost'
  | 'internal';

/** One thing that is wrong with an input. */
export interface Issue {
  /** The path to the value, such as `options[2].label`. */
  field: string;
  message: string;
  /** Set, with `actual`, when the value is past a limit. */
  limit?: number;
  actual?: number;
}

/** The longest timeout that a server allows, which only its refusal of a longer one tells. */
export function longestTimeoutIn(issues: readonly Issue[] | undefined): number | undefined {
  return issues?.find(({ field }) => field === 'timeoutMs')?.limit;
}

export interface ErrorFields {
  /** With `invalid`: everything that is wrong. */
  issues?: Issue[];
  /** With `breaker_open`, and a `quota_exceeded` that lifts by itself: when to try again. */
  retryAt?: Date;
  /** The status of the question or task that the error is about. */
  status?: string;
  /** The key of the question or task. Asking again with it re-attaches. */
  key?: string;
  /** With `denied`: who denied it. With `already_settled` on a shared question: whose word stands. */
  by?: string[];
  /** With `denied`: the person's words, if they gave any. With `task_failed`: the `reason` of the task's `error`. */
  reason?: string;
  /** The id of the task that ended with no usable result, by which it can be read or continued. */
  id?: string;
}

/** An error as plain data: what a rule returns, and what crosses the wire. */
export interface Refusal extends Omit<ErrorFields, 'retryAt'> {
  code: ErrorCode;
  message: string;
  retryAt?: number;
}

const marker: symbol = Symbol.for('askuser.error');

/** Every failure of askuser. Recognize it with `isAskUserError`. */
export class AskUserError extends Error implements ErrorFields {
  override readonly name: string = 'AskUserError';
  readonly code: ErrorCode;
  declare readonly issues?: Issue[];
  declare readonly retryAt?: Date;
  declare readonly status?: string;
  declare readonly key?: string;
  declare readonly by?: string[];
  declare readonly reason?: string;
  declare readonly id?: string;

  /** The entries for browsers have a copy of this class, and one program may use them beside the server. */
  static override [Symbol.hasInstance](error: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: a subclass must still know only its own instances.
    return this === AskUserError ? isAskUserError(error) : super[Symbol.hasInstance](error);
  }

  constructor(code: ErrorCode, message: string, { cause, ...fields }: ErrorFields & { cause?: unknown } = {}) {
    super(message, cause === undefined ? undefined : { cause });
    this.code = code;
    Object.assign(this, fields);
    Object.defineProperty(this, marker, { value: true });
  }
}

/**
 * Narrows by a marker, so it also knows errors from another copy of the library.
 *
 * @example
 * try {
 *   await agent.askUser({ type: 'text', question: 'Which region?' });
 * } catch (error) {
 *   if (!isAskUserError(error, 'skipped')) throw error;
 * }
 */
export function isAskUserError<C extends ErrorCode = ErrorCode>(
  error: unknown,
  code?: C,
): error is AskUserError & { code: C } {
  if (typeof error !== 'object' || error === null || !(marker in error)) return false;
  return code === undefined || (error as AskUserError).code === code;
}

export function toError({ code, message, retryAt, ...fields }: Refusal): AskUserError {
  return new AskUserError(code, message, retryAt === undefined ? fields : { ...fields, retryAt: new Date(retryAt) });
}

export function toRefusal({ code, message, issues, retryAt, status, key, by }: AskUserError): Refusal {
  return {
    code,
    message,
    ...(issues && { issues }),
    ...(retryAt && { retryAt: retryAt.getTime() }),
    ...(status !== undefined && { status }),
    ...(key !== undefined && { key }),
    ...(by && { by }),
  };
}

export const MOST_ISSUES_SHOWN = 20;

export function invalid(issues: Issue[]): Refusal {
  const shown = issues.slice(0, MOST_ISSUES_SHOWN);
  return { code: 'invalid', message: shown.map((issue) => issue.message).join(' '), issues: shown };
}

export function throwIfInvalid(issues: Issue[]): void {
  if (issues.length > 0) throw toError(invalid(issues));
}

/** Undefined if `work` throws. */
export function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The message of anything that was thrown. */
export function messageOf(thrown: unknown): string {
  try {
    const message = (thrown as { message?: unknown } | null | undefined)?.message;
    if (typeof message === 'string' && message !== '') return message;
    // A connection to a name with several addresses fails with one error for each, and no message of its own.
    if (thrown instanceof AggregateError && thrown.errors.length > 0) return messageOf(thrown.errors[0]);
    const text = String(thrown);
    return text === '[object Object]' ? JSON.stringify(thrown) : text;
  } catch {
    return 'an error that cannot be shown as text';
  }
}
