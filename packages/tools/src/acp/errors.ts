// What an agent's errors mean for its task.
import { UsageLimitError, usageLimitFrom } from '@askuser/client';
import { isRecord } from '@askuser/core';
import { CannotStart, describeReset, endOf, type Habits, printedLimit } from '../programs/index.ts';
import { Setback } from './setback.ts';

export interface AgentError extends Error {
  code: number;
  data?: unknown;
}

const authenticationRequired = -32000;
const passing =
  /overloaded|high demand|server_error|(?:status|error):? 5\d\d\b|connection (?:error|failed|refused)|unable to connect|fetch failed|timed out|stream disconnected/i;

/** A JSON-RPC error. */
export function isAgentError(error: unknown): error is AgentError {
  return error instanceof Error && !(error instanceof DOMException) && typeof (error as AgentError).code === 'number';
}

export function isSignedOut(error: unknown): boolean {
  return isAgentError(error) && (error.code === authenticationRequired || error.code === 401);
}

export function signedOut({ title, signIn }: Habits): CannotStart {
  return new CannotStart(
    `${title} is not signed in. ${signIn ? `Run "${signIn}", and sign` : 'Sign'} in as this user.`,
  );
}

/** Gives a `UsageLimitError`, a `Setback`, or what fails the task. `resetAt` is from the agent's own report of a limit. */
export function meaningOf(error: unknown, habits: Habits, resetAt?: Date): unknown {
  const limit = limitIn(error, habits);
  if (limit) {
    const retryAt = resetAt ?? limit.retryAt;
    return new UsageLimitError({ retryAt, message: describeReset(retryAt), cause: error });
  }
  if (!isAgentError(error)) return error;
  if (isSignedOut(error)) return signedOut(habits);
  const { details = '', errorKind } = isRecord(error.data) ? error.data : {};
  const message = endOf(`${error.message} ${typeof details === 'string' ? details : ''}`).trim();
  const isPassing = (error.code >= 500 && error.code < 600) || passing.test(`${message} ${errorKind}`);
  return isPassing
    ? new Setback('provider', message)
    : new Error(`${habits.title} failed: ${message}`, { cause: error });
}

function limitIn(error: unknown, habits: Habits): { retryAt?: Date } | undefined {
  if (isAgentError(error)) return usageLimitFrom(error);
  if (!(error instanceof Setback)) return undefined;
  if (error.kind === 'exit') return printedLimit(error.message);
  return error.kind === 'silence' && habits.limit === 'silence' ? {} : undefined;
}
