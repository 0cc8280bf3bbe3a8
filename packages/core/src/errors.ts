/** Later releases may add codes, so keep a default branch when you switch on one. */
export type ErrorCode =
  /** The input is wrong. Mend what `issues` names. */
  | 'invalid'
  /** The person denied an approval. Do not act. `by` says who, and `reason` why. */
  | 'denied'
  /** The person chose not to answer. Go on without the answer, or stop. */
  | 'skipped'
  /** The timeout passed with no answer or result. To ask again, use a new key. */
  | 'expired'
  /** The question or task was taken back, or its parent task ended. */
  | 'cancelled'
  /** Nothing was asked, since too many questions expired in a row and the person seems to be away. Ask again at `retryAt`. */
  | 'breaker_open'
  /** It has already ended in another way, which `status` gives. Repeating will not help. */
  | 'already_settled'
  /** The key names a question or task with other content, or one that was erased. Use a new key for a new request. */
  | 'key_conflict'
  /** There is no such route, question or task, or it is someone else's. Check the id, the name and the tenant. */
  | 'not_found'
  /** The token is missing, wrong, expired or revoked. Get a new one. */
  | 'unauthorized'
  /**
   * The caller may not do this: its role, its name or its lists do not allow it, or the request's `Origin` or `Host` is
   * refused.
   */
  | 'forbidden'
  /** Too much is open, or the caller makes too many calls. Wait until `retryAt` if there is one. The message names the limit. */
  | 'quota_exceeded'
  /**
   * The server or its store is out of reach, busy or closing, or the client was closed. The question may still be
   * pending: ask again with its `key` to re-attach.
   */
  | 'unavailable'
  /** The task failed. Read it by `id`, or continue it. `reason` says what kind of failure it was. */
  | 'task_failed'
  /** The task would go to an agent that is already waiting for it. Send it to another, or do the work. */
  | 'delegation_cycle'
  /** This attempt no longer holds its task. Stop working on it. */
  | 'lease_lost'
  /** The server failed, and has logged why. */
  | 'internal';

/** One thing that is wrong with an input. */
export interface Issue {
  /** The path to the value, such as `options[2].label`. */
  field: string;
  /** What is wrong, as a sentence that names the field. */
  message: string;
  /** The limit that the value is past, if it is past one. */
  limit?: number;
  /** With `limit`: the size that the value has. */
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
