// For every command that starts the server if need be. With the server up, it costs one TCP connection.

import type { Transport } from '@askuser/client/node';
import type { Batch } from '@askuser/core';
import { codeOf, messageOf, UsageError } from '../failure.ts';
import { tell } from '../output.ts';
import type { ServerFlags } from '../settings/server-flags.ts';
import type { Cause } from './on-demand.ts';
import { isListening } from './probe.ts';

const pauseAfterFailureMs = 3_000;

export function requireKnownPort({ port }: ServerFlags): void {
  if (port === 0) throw new UsageError('--port cannot be 0: others must find this server.');
}

/** Resolves once the server of this port listens. Rejects with the reason why it cannot start. */
export async function ensureServer(flags: ServerFlags): Promise<void> {
  if (!(await isListening(flags.port))) await (await import('./on-demand.ts')).startOnDemand(flags, 'new work');
  if ((flags.db ?? flags.webhook) !== undefined) await (await import('./on-demand.ts')).tellOfDifferences(flags);
}

/**
 * Starts the server again when this transport cannot reach it, and the client's own retries do the rest. A client that
 * has nothing to do makes no connection, and so starts nothing. After `askuser down`, only an operation in `newWork` starts
 * it. With no `newWork`, it only brings back a background server that it had reached.
 */
export function reviving(transport: Transport, flags: ServerFlags, newWork?: readonly string[]): Transport {
  /** The causes for which a start is under way, or has just failed. */
  const busy = new Set<Cause>();
  let wasReached = false;
  let lastFailure: string | undefined;

  function onReply(): void {
    wasReached = true;
  }

  function onFailure(error: unknown, isNewWork: boolean): void {
    const cause = !newWork ? 'lost, if it ran in the background' : isNewWork ? 'new work' : 'lost';
    if (busy.has(cause) || codeOf(error) !== 'unavailable' || !(newWork || wasReached)) return;
    busy.add(cause);
    start(cause).then(() => busy.delete(cause));
  }

  async function start(cause: Cause): Promise<void> {
    try {
      await (await import('./on-demand.ts')).startOnDemand(flags, cause);
      lastFailure = undefined;
    } catch (error) {
      if (messageOf(error) !== lastFailure) tell(`${messageOf(error)} Still trying.`);
      lastFailure = messageOf(error);
      await new Promise((resolve) => setTimeout(resolve, pauseAfterFailureMs).unref());
    }
  }

  return {
    address: transport.address,
    connect() {
      const connection = transport.connect();
      return {
        close: () => connection.close(),
        call(path, input) {
          const reply = connection.call(path, input);
          reply.then(onReply, (error: unknown) => onFailure(error, hasAny(input, newWork)));
          return reply;
        },
        subscribe: (path, input, observer) =>
          connection.subscribe(path, input, {
            onData: (data) => observer.onData(data),
            onError(error) {
              onFailure(error, false);
              observer.onError(error);
            },
          }),
      };
    },
  };
}

function hasAny(input: unknown, operations: readonly string[] = []): boolean {
  return (input as Partial<Batch>).commands?.some(([name]) => operations.includes(name)) ?? false;
}
