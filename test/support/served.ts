// A listening server, and ways to reach it that skip our clients and their checks.
import { once } from 'node:events';
import { request } from 'node:http';
import { createAgentClient, createUserClient, httpTransport, webSocketTransport } from 'askuser/client';
import { memoryStore } from 'askuser/server';
import { manualClock } from 'askuser/testing';
import { expect, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { createServerWith } from '../../packages/server/src/local.ts';
import { createLocalServer } from './server.ts';

export const textQuestion = { type: 'text', question: 'Which region?' };

export const networkTransports = [
  ['WebSocket', webSocketTransport],
  ['HTTP', httpTransport],
];

/** `authenticate` for tests: the token is the key of its principal. */
export function byToken(principals) {
  return ({ token }) => principals[token] ?? null;
}

/** Closes with the test, and checks then that no timer is left. With `local`, it is closed as the command's server is. */
export async function serve({ clock = manualClock(), local, ...options } = {}) {
  const events = [];
  const all = { clock, onEvent: (event) => events.push(event), ...options };
  const server = local ? createServerWith({ store: memoryStore({ clock }), ...all }, local) : createLocalServer(all);
  const clients = [];
  const kept = (client) => clients[clients.push(client) - 1];
  onTestFinished(async () => {
    await Promise.all(clients.map((client) => client.close()));
    await server.close();
    if (!options.store) expect(clock.pendingTimers()).toBe(0);
  });
  const { url } = await server.listen({ port: 0 });
  return {
    server,
    clock,
    url,
    events,
    eventsOf: (type) => events.filter((event) => event.type === type),
    subscriptions: async () => (await server.stats()).subscriptions,
    get: (path, given) => send(url + path, given),
    post: (path, json, given) => send(url + path, { method: 'POST', json, ...given }),
    newAgent: (transport, { token, ...given } = {}) =>
      kept(createAgentClient({ transport: transport({ url, token }), ...given })),
    newUser: (transport, { token, ...given } = {}) =>
      kept(createUserClient({ transport: transport({ url, token }), ...given })),
  };
}

/** Resolves with the response as soon as its head has come. Unlike fetch, it can set Host and Origin. */
export async function open(url, { method = 'GET', json, body, token, headers, signal } = {}) {
  const all = {
    ...(json !== undefined && { 'content-type': 'application/json' }),
    ...(token && { authorization: `Bearer ${token}` }),
    ...headers,
  };
  const outgoing = request(url, { method, headers: all, signal, agent: false });
  const [response] = await once(outgoing.end(json === undefined ? body : JSON.stringify(json)), 'response');
  outgoing.on('error', () => {});
  return response;
}

export async function send(url, options) {
  const response = await open(url, options);
  const text = Buffer.concat(await response.toArray()).toString();
  const isJson = text !== '' && response.headers['content-type']?.startsWith('application/json');
  return { status: response.statusCode, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
}

/** A WebSocket that speaks tRPC by hand. It rejects if the upgrade is refused. */
export async function openSocket(url, { token, headers, isSilent = false } = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}?connectionParams=1`, { headers });
  onTestFinished(() => socket.terminate());
  const closed = new Promise((resolve) => socket.on('close', resolve));
  const frames = [];
  const waiting = new Map();
  socket.on('error', () => {});
  socket.on('message', (data) => {
    const frame = JSON.parse(data);
    frames.push(frame);
    if (frame.result?.type !== 'started') waiting.get(frame.id)?.(frame);
  });
  await once(socket, 'open');
  if (!isSilent) socket.send(JSON.stringify({ method: 'connectionParams', data: { token } }));
  let count = 0;

  /** Gives the reply to a call, or a subscription's first event: `{ id, value }` or `{ id, error }`. */
  async function call(method, path, input) {
    const id = ++count;
    socket.send(JSON.stringify({ id, method, params: { path, input: { json: input } } }));
    const { result, error } = await new Promise((resolve) => waiting.set(id, resolve));
    return error ? { id, error: error.json.data.askuser ?? error.json } : { id, value: result.data.json };
  }
  return { socket, frames, closed, call };
}
