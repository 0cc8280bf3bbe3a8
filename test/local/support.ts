import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { dirname } from 'node:path';
import { createAgentClient, webSocketTransport } from 'askuser/client';
import { memoryStore } from 'askuser/server';
import { afterEach, onTestFinished } from 'vitest';
import { newLocalToken, portFilePath } from '../../packages/core/src/local/index.ts';
import { createServerWith } from '../../packages/server/src/local.ts';

afterEach(() => rmSync(dirname(portFilePath(0)), { recursive: true, force: true }));

export function closing(thing) {
  onTestFinished(() => thing.close());
  return thing;
}

/** A server as the command makes it: closed, but to the local token. */
export async function closedServer({ port = 0, host, local, ...options } = {}) {
  const token = local?.token ?? newLocalToken();
  const server = closing(createServerWith({ store: memoryStore(), ...options }, { token, ...local }));
  const { url } = await server.listen({ port, host });
  return { server, token, url, port: Number(new URL(url).port) };
}

export function agentAt(url, transport = webSocketTransport, options = {}) {
  return closing(createAgentClient({ transport: transport({ url }), ...options }));
}

/** Listens where a server is expected, and notes all that it is sent. With `relayTo`, it passes that on to a real one. */
export async function standIn({ port = 0, host = '127.0.0.1', relayTo, reply = 'HTTP/1.1 204 OK\r\n\r\n' } = {}) {
  const sockets = new Set();
  const heard = [];
  const server = createServer((socket) => {
    sockets.add(socket.on('error', () => {}).on('data', (chunk) => heard.push(String(chunk))));
    if (!relayTo) return void socket.on('data', () => socket.write(reply));
    const onward = connect(relayTo, '127.0.0.1').on('error', () => {});
    sockets.add(onward);
    socket.pipe(onward).pipe(socket);
  });
  await once(server.listen(port, host), 'listening');
  const close = async () => {
    for (const socket of sockets) socket.destroy();
    if (server.listening) await once(server.close(), 'close');
  };
  onTestFinished(close);
  return { port: server.address().port, heard, close };
}
