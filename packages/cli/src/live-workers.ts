import { provenFetch } from '@askuser/client/local';
import type { WorkerInfo } from '@askuser/core';
import { destinationOf } from './connect.ts';
import type { ConnectionFlags } from './flags.ts';

const patienceMs = 2_000;

/** By one request, which leaves no connection open. Empty if the server does not say in time. */
export async function liveWorkers(flags: ConnectionFlags): Promise<WorkerInfo[]> {
  const reply = provenFetch(destinationOf(flags), '/v1/workers', { signal: AbortSignal.timeout(patienceMs) });
  const said = await reply.then((response) => response.json()).catch(() => undefined);
  return (said?.items ?? []).map(({ pausedUntil, ...rest }: WorkerInfo) => ({
    ...rest,
    ...(pausedUntil && { pausedUntil: new Date(pausedUntil) }),
  }));
}
