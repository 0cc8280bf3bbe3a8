import { issueAt, throwIfInvalid } from '@askuser/core';

/** Throws `invalid` for each of a host's arguments that is no name. */
export function requireNamed(names: Record<string, unknown>): void {
  const unnamed = Object.keys(names).filter((field) => typeof names[field] !== 'string' || names[field] === '');
  throwIfInvalid(unnamed.map((field) => issueAt(field, 'must be a name.')));
}
