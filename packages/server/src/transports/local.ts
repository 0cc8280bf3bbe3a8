import { setImmediate as yieldToLoop } from 'node:timers/promises';
import { AskUserError, type Connection, type StreamObserver, type Transport } from '@askuser/core';
import { checkPrincipal, type Principal } from '../access/access.ts';
import { apiOf } from '../api/api.ts';
import { connect, type Peer } from '../api/connect.ts';
import { procedures } from '../api/procedures.ts';
import type { AskUserServer } from '../host/askuser-server.ts';

/** Both ways, values pass through JSON as on a wire, so that a client and the server never share an object. */
const copy = (value: unknown): unknown => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

/**
 * Reaches a server in the same process, with no socket. It does not call `authenticate`: it acts as `principal`, or
 * with none takes the client's names on trust.
 *
 * @example
 * const agent = createAgentClient({ transport: localTransport(server), name: 'assistant' });
 */
export function localTransport(server: AskUserServer, principal?: Principal): Transport {
  const caller = principal ? checkPrincipal(principal) : 'trusted';
  return {
    address: 'the server in this process',
    connect: () => open({ api: apiOf(server), identify: () => caller }),
  };
}

function open(peer: Peer): Connection {
  const entry = connect(peer);
  const stops = new Set<() => void>();
  let isClosed = false;
  const closed = (): AskUserError => new AskUserError('unavailable', 'The connection was closed.');

  async function run(
    type: 'mutation' | 'subscription',
    path: string,
    input: unknown,
    signal?: AbortSignal,
  ): Promise<unknown> {
    const raw = copy(input);
    // Without yielding to the event loop, a tight loop of asks and answers would starve every timer and socket.
    await yieldToLoop();
    if (isClosed) throw closed();
    const procedure = procedures.get(path);
    if (procedure?.type !== type) throw new AskUserError('not_found', `No "${type}"-procedure on path "${path}"`);
    return entry.call(procedure, { input: raw, isTree: true }, signal);
  }

  async function read(path: string, input: unknown, observer: StreamObserver, signal: AbortSignal): Promise<void> {
    try {
      for await (const event of (await run('subscription', path, input, signal)) as AsyncIterable<unknown>) {
        if (!signal.aborted) observer.onData(copy(event));
      }
    } catch (error) {
      if (!signal.aborted) observer.onError(peer.api.toPublicError(error));
    }
  }

  return {
    call: (path, input) =>
      new Promise((resolve, reject) => {
        const stop = (): void => reject(closed());
        stops.add(stop);
        run('mutation', path, input)
          .then((result) => resolve(copy(result)))
          .catch((error: unknown) => reject(peer.api.toPublicError(error)))
          .finally(() => stops.delete(stop));
      }),
    subscribe(path, input, observer) {
      const reading = new AbortController();
      const stop = (): void => reading.abort();
      stops.add(stop);
      read(path, input, observer, reading.signal).finally(() => stops.delete(stop));
      return stop;
    },
    close() {
      isClosed = true;
      for (const stop of stops) stop();
    },
  };
}
