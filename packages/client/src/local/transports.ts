// Node's two transports. For each connection, they look whether the server must first prove itself.
import { setMaxListeners } from 'node:events';
import type { Socket as NetSocket } from 'node:net';
import type { AskUserError, Connection, Transport } from '@askuser/core';
import type { WebSocket } from 'ws';
import { baseUrlOf, type NetworkOptions, resolveToken } from '../transports/endpoint.ts';
import { connectionClosed, unreachable } from '../transports/errors.ts';
import { fetchTransport, type HttpOptions, httpTransport } from '../transports/http.ts';
import { type Socket, socketTransport } from '../transports/web-socket.ts';
import { type Destination, isOnLoopback, type LocalServer, localServerAt } from './destination.ts';
import { fetcherFor } from './fetchers.ts';
import { provenSocket } from './proven-socket.ts';

export function provenSocketTransportOn(Ws: typeof WebSocket, destination: Destination): Transport {
  function overSocket(options: NetworkOptions, socket?: NetSocket): Transport {
    // A snapshot is as large as what is pending, so what the server sends has no limit here.
    const settings = { maxPayload: 0, ...(socket && { createConnection: () => socket }) };
    return socketTransport(options, (url) => new Ws(url, settings) as unknown as Socket);
  }
  return proving(destination, overSocket, async (options, server, closed) => {
    // Bun's WebSocket cannot be given a socket, nor does it tell which one it uses.
    if (process.versions.bun) return fetchTransport(options, fetcherFor(server, closed));
    const socket = await provenSocket(server, closed);
    // For a connection that is closed before its WebSocket has taken the socket over.
    closed.addEventListener('abort', () => socket.destroy());
    return overSocket(options, socket);
  });
}

export function provenHttpTransport(destination: Destination & HttpOptions): Transport {
  return proving(destination, httpTransport, async (options, server, closed) =>
    fetchTransport(options, fetcherFor(server, closed)),
  );
}

function proving(
  destination: Destination,
  plain: (options: NetworkOptions) => Transport,
  proven: (options: NetworkOptions, server: LocalServer, closed: AbortSignal) => Promise<Transport>,
): Transport {
  const address = baseUrlOf(destination.url);
  if (!isOnLoopback(address) && destination.dataDir === undefined) return plain(destination);
  async function choose(closed: AbortSignal): Promise<Transport> {
    const token = await resolveToken(destination.token);
    const server = localServerAt(address, token, destination);
    const options = { ...destination, url: address, token: token ?? server?.localToken };
    return server ? proven(options, server, closed) : plain(options);
  }
  return { address, connect: () => deferredConnection(choose) };
}

/** Holds calls back until it is known what will carry them. */
function deferredConnection(choose: (closed: AbortSignal) => Promise<Transport>): Connection {
  const closing = new AbortController();
  const { signal } = closing;
  setMaxListeners(0, signal);
  let connection: Connection | undefined;
  const ready = new Promise<Connection>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    choose(signal)
      .then((transport) => {
        signal.throwIfAborted();
        connection = transport.connect();
        resolve(connection);
      })
      .catch((error: unknown) => reject(unreachable(error)));
  });
  ready.catch(() => {});

  return {
    call: (path, input) => ready.then((open) => open.call(path, input)),
    subscribe(path, input, observer) {
      let isStopped = false;
      let stop: (() => void) | undefined;
      ready.then(
        (open) => {
          if (!isStopped && !signal.aborted) stop = open.subscribe(path, input, observer);
        },
        (error: AskUserError) => isStopped || signal.aborted || observer.onError(error),
      );
      return () => {
        isStopped = true;
        stop?.();
      };
    },
    close() {
      connection?.close();
      closing.abort(connectionClosed());
    },
  };
}
