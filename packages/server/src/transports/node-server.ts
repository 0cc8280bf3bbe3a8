// Puts the HTTP handler and the sockets on a Node server: one of our own, or one that an app already has.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { Server as TlsServer } from 'node:tls';
import { PROOF_HEADER, PROOF_PATH, proofFor } from '@askuser/core/local';
import { getRequestListener } from '@hono/node-server';
import type { Network } from '../admission/network.ts';
import type { PortKeeper } from '../local/port-keeper.ts';
import type { Arrival } from './http/env.ts';
import { type HttpHandler, isOwnPath, pathBelow } from './http/handler.ts';
import { RequestTabs } from './request-tabs.ts';
import { refuseUpgrade, type Sockets } from './sockets.ts';

export interface Handlers {
  http: HttpHandler;
  sockets: Sockets;
  network: Network;
  /** Undefined for a server that leaves no file for its port. */
  keeper: PortKeeper | undefined;
}

type Mount = Pick<Arrival, 'basePath' | 'fallback'>;
type RequestListener = (request: IncomingMessage, response: ServerResponse) => unknown;

function requestListener({ http, network }: Handlers, mount: Mount, ownsConnections: boolean): RequestListener {
  const tabs = new RequestTabs(network.api.budgets, ownsConnections);
  return (incoming, response) =>
    tabs.serve(incoming, response, (tab) => {
      const { socket } = incoming;
      const arrival = { ...mount, tab, peer: socket.remoteAddress ?? '', stranger: network.strangers.get(socket) };
      // With the default, it replaces the host app's global Request and Response.
      return getRequestListener((request) => http(request, arrival), { overrideGlobalObjects: false })(
        incoming,
        response,
      );
    });
}

/** Answers a client that asks who is there before it sends anything else. False for any other request. */
function prove(
  { keeper }: Handlers,
  basePath: string,
  { url, socket }: IncomingMessage,
  response: ServerResponse,
): boolean {
  const start = `${basePath}${PROOF_PATH}?nonce=`;
  const key = url?.startsWith(start) && keeper?.keyFor(socket.localPort ?? 0);
  if (!url || !key) return false;
  const proof = proofFor(key, url.slice(start.length), socket, 'server');
  response.writeHead(204, { [PROOF_HEADER]: proof, 'cache-control': 'no-store' }).end();
  return true;
}

function isSocketPath(path: string | undefined): boolean {
  return path === '/' || path === '/trpc';
}

function pathOf(request: IncomingMessage): string {
  return request.url?.split('?', 1)[0] ?? '';
}

export async function listen(
  handlers: Handlers,
  { port, host, basePath, fallback }: { port: number; host: string } & Mount,
): Promise<{ url: string; stop(): Promise<void> }> {
  const { sockets, network } = handlers;
  const { handshakeTimeoutMs } = network.api.limits;
  const timeouts = {
    headersTimeout: handshakeTimeoutMs,
    requestTimeout: handshakeTimeoutMs * 6,
    connectionsCheckingInterval: Math.min(1_000, handshakeTimeoutMs),
  };
  const onRequest = requestListener(handlers, { basePath, fallback }, true);
  const server = createServer(
    timeouts,
    (request, response) => prove(handlers, basePath, request, response) || onRequest(request, response),
  );
  server.on('connection', (socket) => network.strangers.add(socket));
  server.on('upgrade', (request, stream, head) => {
    if (isSocketPath(pathBelow(basePath, pathOf(request)))) sockets.upgrade(request, stream, head);
    else refuseUpgrade(stream, '404 Not Found', 'There is no WebSocket at this path.');
  });
  // The backlog is long because, after a restart, every client comes back at once.
  await once(server.listen({ port, host, backlog: 4096 }), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? withPortRemedy(error) : error;
  });
  // Such as a connection that the system could not accept. With no listener, it would end the process.
  server.on('error', network.api.onError);

  const bound = server.address() as AddressInfo;
  let leavePort: (() => void) | undefined;
  async function stop(): Promise<void> {
    leavePort?.();
    // Bun stops at once, but never says so if the server has ever ended a WebSocket itself.
    const closed = process.versions.bun ? undefined : once(server, 'close');
    // In this order for Bun, which can no longer reach the connections of a server that has been closed.
    server.closeAllConnections();
    server.close();
    await closed;
  }
  try {
    leavePort = handlers.keeper?.keep(bound);
  } catch (error) {
    await stop();
    throw error;
  }
  const reachable = bound.address === '0.0.0.0' || bound.address === '::' ? '127.0.0.1' : bound.address;
  return { url: `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${bound.port}${basePath}`, stop };
}

/** The new error keeps Node's `code` and other fields, which programs check. */
function withPortRemedy(error: Error): Error {
  const remedy = 'Stop the program that has it, or give listen() another port. Port 0 takes a free one.';
  return Object.assign(new Error(`${error.message}. ${remedy}`), error);
}

/**
 * Takes the requests and upgrades for our routes under `basePath`, and returns a function that gives them back.
 * It wraps `emit`, because a listener could not keep the app's own listeners from answering the same request too.
 */
export function attach(handlers: Handlers, server: Server, basePath: string): () => void {
  const { sockets } = handlers;
  const onRequest = requestListener(handlers, { basePath }, false);
  const responses = new Set<ServerResponse>();
  const appEmit = server.emit as (event: string, ...args: unknown[]) => boolean;
  let isAttached = true;

  function take(event: string, args: unknown[]): boolean {
    if (!isAttached || (event !== 'request' && event !== 'upgrade')) return false;
    const request = args[0] as IncomingMessage;
    const path = pathBelow(basePath, pathOf(request));
    if (event === 'upgrade') {
      if (isSocketPath(path)) sockets.upgrade(request, args[1] as Duplex, args[2] as Buffer);
      return isSocketPath(path);
    }
    const response = args[1] as ServerResponse;
    if (prove(handlers, basePath, request, response)) return true;
    if (path === undefined || !isOwnPath(path)) return false;
    responses.add(response.on('close', () => responses.delete(response)));
    onRequest(request, response);
    return true;
  }

  // Node emits upgrades only if they have a listener. If the app has none, nobody else would end this one.
  const onOtherUpgrade = (_request: IncomingMessage, stream: Duplex): void => {
    if (server.listeners('upgrade').every((listener) => ownListeners.has(listener))) {
      if (stream.writable) refuseUpgrade(stream, '404 Not Found', 'There is no WebSocket at this path.');
    }
  };
  const emit = (event: string, ...args: unknown[]): boolean =>
    take(event, args) || appEmit.call(server, event, ...args);
  ownListeners.add(onOtherUpgrade);
  server.on('upgrade', onOtherUpgrade);
  server.emit = emit;
  const leavePort = keepWhileListening(server, handlers.keeper);

  return () => {
    leavePort();
    isAttached = false;
    server.off('upgrade', onOtherUpgrade);
    if (server.emit === emit) server.emit = appEmit;
    for (const response of responses) response.destroy();
    // An app that is closing has done this once, when our feeds still had their connections. It would wait for those.
    if (!server.listening) server.closeIdleConnections();
  };
}

/** An app may listen before it attaches, or after, or on no port at all. Over TLS, its certificate is the proof. */
function keepWhileListening(server: Server, keeper: PortKeeper | undefined): () => void {
  let leavePort: (() => void) | undefined;
  const keep = (): void => {
    const address = server.address();
    if (address && typeof address === 'object' && !(server instanceof TlsServer)) leavePort = keeper?.keep(address);
  };
  const leave = (): void => leavePort?.();
  if (server.listening) keep();
  server.on('listening', keep).on('close', leave);
  return () => {
    server.off('listening', keep).off('close', leave);
    leave();
  };
}

const ownListeners = new WeakSet<object>();
