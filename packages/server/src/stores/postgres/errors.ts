import { AskUserError, isAskUserError, messageOf } from '@askuser/core';

// The states of failures that may pass: the connection, a standby that is read-only, a rolled back transaction,
// resources, a lock, a shutdown or a cancelled query, and I/O. https://www.postgresql.org/docs/current/errcodes-appendix.html
const passingStates = /^(08|25006|40|53|55P03|57|58)/;

/** The SQLSTATE of an error that the database itself sent. */
function stateOf(error: unknown): string | undefined {
  const { severity, code } = (error ?? {}) as { severity?: string; code?: string };
  return severity === undefined ? undefined : code;
}

export function explain(error: unknown): AskUserError {
  if (isAskUserError(error)) return error;
  const state = stateOf(error);
  // With several addresses to try, Node's error has only a code.
  const reason = messageOf(error) || String((error as { code?: unknown }).code);
  // The original stays behind: `pg` hangs its client, with the connection's settings, on some errors.
  const cause = Object.assign(new Error(reason), { code: (error as { code?: unknown }).code });
  return state === undefined || passingStates.test(state)
    ? new AskUserError('unavailable', `PostgreSQL is unavailable: ${reason}`, { cause })
    : new AskUserError('internal', `PostgreSQL refused: ${reason}`, { cause });
}
