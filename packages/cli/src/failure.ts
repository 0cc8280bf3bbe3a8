import { constants } from 'node:os';
import { messageOf } from '@askuser/core';
import { tell } from './output.ts';

/** Scripts depend on these numbers. */
const exitCodes = {
  /** Any other failure, such as a port in use, a failed task, or a key that was used for another question. */
  failed: 1,
  /** Bad flags or bad input. */
  invalid: 2,
  /** The person skipped the question. */
  skipped: 3,
  /** The question expired. */
  expired: 4,
  /** Someone else cancelled the question. */
  cancelled: 5,
  /** Nothing was asked, because too many questions expired in a row. */
  breaker_open: 6,
  /** The server is out of reach. */
  unavailable: 7,
  /** The token is missing or refused. */
  unauthorized: 8,
  /** Or it does not allow this. */
  forbidden: 8,
  /** The person denied the action. */
  denied: 9,
} as const;

/** Something is wrong with what was typed, or with a file that it names. */
export class UsageError extends Error {
  readonly code = 'invalid';
}

export class Interrupted extends Error {
  readonly exitCode: number;

  constructor(signal: NodeJS.Signals) {
    super(`Stopped by ${signal}.`);
    this.exitCode = 128 + constants.signals[signal];
  }
}

/** No failure: Claude Code wakes its model with what a hook in the background writes to standard error, if that exits with 2. */
export class WakeUp extends Error {}

export { messageOf };

/** The code of an `AskUserError` or of a system error. */
export function codeOf(error: unknown): string | undefined {
  return (error as { code?: string } | undefined)?.code;
}

/** The flag or variable that mends an error, as a sentence with a space before it, or else nothing. */
export function adviceOn(error: unknown): string {
  // No other token mends a task that is over.
  if (codeOf(error) !== 'unauthorized' || process.env.ASKUSER_TASK_ID) return '';
  return /"askuser (token|sign-in)|signed out/.test(messageOf(error))
    ? ''
    : ' Give one from "askuser token" as --token or ASKUSER_TOKEN.';
}

/** Says what went wrong in one line, and gives the exit code. */
export function reportFailure(error: unknown): number {
  if (error instanceof WakeUp) {
    process.stderr.write(error.message);
    return 2;
  }
  const code = codeOf(error) ?? 'failed';
  tell(messageOf(error) + adviceOn(error));
  if (error instanceof Interrupted) return error.exitCode;
  return Object.hasOwn(exitCodes, code) ? exitCodes[code as keyof typeof exitCodes] : exitCodes.failed;
}
