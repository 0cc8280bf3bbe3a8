import { AskUserError, LIMITS } from '@askuser/core';

// Room for a command's own fields around the deepest value.
export const DEEPEST: number = LIMITS.nesting + 8;

/** A command may be sent again long after the call, and must not follow what the caller does to its objects meanwhile. */
export function snapshotOf<T>(value: T, depth = 0): T {
  if (typeof value !== 'object' || value === null) return value;
  if (depth > DEEPEST) throw notJson();
  if (Array.isArray(value)) return value.map((item) => snapshotOf(item, depth + 1)) as T;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = snapshotOf(copy[key], depth + 1);
  return copy;
}

export function notJson(): AskUserError {
  return new AskUserError('invalid', 'The input holds a value that JSON cannot, such as a BigInt or a cycle.');
}
