// A command's side of the routes in running/control-routes.ts.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { AskUserError } from '@askuser/core';
import { callServer } from '../call-server.ts';
import { UsageError } from '../failure.ts';
import { isListening } from './probe.ts';
import type { ReloadOutcome, ServerStatus } from './replies.ts';

const patienceMs = 30_000;
const checkEveryMs = 25;

/** Undefined if nothing listens. Rejects if something else does. */
export async function statusOf(port: number): Promise<ServerStatus | undefined> {
  if (!(await isListening(port))) return undefined;
  return callServer<ServerStatus>({ port }, 'status').catch(async (cause: unknown) => {
    // It was stopping.
    if (!(await isListening(port))) return undefined;
    const message = `What has port ${port} does not answer as the server of this account's askuser command. Stop it, or give another --port.`;
    throw new AskUserError('unavailable', message, { cause });
  });
}

/** Resolves once the database and the port are free. Hold the start lock. */
export async function stopServer(port: number, { pid }: ServerStatus): Promise<void> {
  // The reply may be cut off.
  await callServer({ port }, 'stop', {}).catch(() => {});
  for (const until = Date.now() + patienceMs; await isListening(port); await sleep(checkEveryMs)) {
    if (Date.now() > until) throw new Error(`The server, process ${pid}, has not stopped after 30 s.`);
  }
}

/** Resolves once the server has taken in what its files now say. Do not hold the start lock. */
export async function reloadServer(port: number): Promise<void> {
  const id = randomUUID();
  const until = Date.now() + patienceMs;
  let outcome: ReloadOutcome | undefined;
  while (!outcome) {
    outcome = await callServer<ReloadOutcome>({ port }, 'reload', { id }).catch((error: unknown) => {
      if (Date.now() > until) throw error;
      return sleep(checkEveryMs, undefined);
    });
  }
  const { failure } = outcome;
  if (failure) throw failure.code === 'invalid' ? new UsageError(failure.message) : new Error(failure.message);
}
