import { AskUserError, isAskUserError, messageOf } from '@askuser/core';

// The states of failures that may pass: the connection, a standby that is read-only, a rolled back transaction,
// resources, a lock, a shutdown or a cancelled query, and I/O. https://www.postgresql.org/docs/current/errcodes-appendix.html
const passingStates = /^(08|25006|40|53|55P03|57|58)/;

// The states of failures that one call of a batch can cause, and after which nothing of the batch is written: its
// values, a constraint, a rolled back transaction, memory, a size limit, a lock, a trigger's exception, damaged data.
const oneCallsStates = /^(2[123]|40|53200|54|55P03|P0|XX)/;

// Node's codes for a certificate that it does not trust. Trying again cannot mend them.
const certificateCodes =
  /^(DEPTH_ZERO_SELF_SIGNED_CERT|SELF_SIGNED_CERT_IN_CHAIN|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)|CERT_|ERR_TLS_CERT_)/;
const certificateAdvice =
  'The pg driver checks the certificate and its host name even for sslmode=require. Add sslrootcert=FILE to the URL, ' +
  'naming the certificate of the authority that signed it; or, to encrypt without checking as psql does, add ' +
  'uselibpqcompat=true beside sslmode=require.';

/** The SQLSTATE, or Node's code, behind an error from `explain`. */
export function stateIn(error: unknown): string | undefined {
  return (error as { cause?: { code?: string } }).cause?.code;
}

export function mayBeOneCallsFault(error: unknown): boolean {
  return oneCallsStates.test(stateIn(error) ?? '');
}

/** The SQLSTATE of an error that the database itself sent. */
function stateOf(error: unknown): string | undefined {
  const { severity, code } = (error ?? {}) as { severity?: string; code?: string };
  return severity === undefined ? undefined : code;
}

export function explain(error: unknown): AskUserError {
  if (isAskUserError(error)) return error;
  const state = stateOf(error);
  const reason = messageOf(error);
  // The original stays behind: `pg` hangs its client, with the connection's settings, on some errors.
  const cause = Object.assign(new Error(reason), { code: (error as { code?: unknown }).code });
  if (certificateCodes.test(String(cause.code)))
    return new AskUserError('internal', `PostgreSQL's certificate was refused: ${reason}. ${certificateAdvice}`, {
      cause,
    });
  return state === undefined || passingStates.test(state)
    ? new AskUserError('unavailable', `PostgreSQL is unavailable: ${reason}`, { cause })
    : new AskUserError('internal', `PostgreSQL refused: ${reason}`, { cause });
}

/** A failure that no caller hears of. `what` completes "The PostgreSQL store …". */
export function inBackground(what: string, error: unknown): AskUserError {
  const { code, message, cause } = explain(error);
  return new AskUserError(code, `The PostgreSQL store ${what}. ${message}`, { cause });
}
