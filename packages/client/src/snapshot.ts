import { AskUserError } from '@askuser/core';

/** A command may be sent again long after the call, and must not follow what the caller does to its objects meanwhile. */
export function snapshotOf<T>(input: T): T {
  try {
    return JSON.parse(JSON.stringify(input)) as T;
  } catch (cause) {
    throw notJson(cause);
  }
}

export function notJson(cause?: unknown): AskUserError {
  const message = 'The input holds a value that JSON cannot, such as a BigInt or a cycle.';
  return new AskUserError('invalid', message, { cause });
}
