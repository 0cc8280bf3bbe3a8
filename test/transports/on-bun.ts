// Run by Bun. It prints what happened, and must then end by itself.
import { setTimeout as sleep } from 'node:timers/promises';
import { createAgentClient, createUserClient, httpTransport, webSocketTransport } from 'askuser/client';
import { memoryStore } from 'askuser/server';
import { sqliteStore } from 'askuser/server/sqlite';
import { createLocalServer } from '../support/server.ts';

const { over, path } = JSON.parse(process.argv[2]);
const heartbeatMs = 400;
const socketKeys = new Set();
const server = createLocalServer({
  store: path ? sqliteStore({ path }) : memoryStore(),
  limits: { heartbeatMs },
  authenticate({ token, headers }) {
    if (headers.has('sec-websocket-key')) socketKeys.add(headers.get('sec-websocket-key'));
    return token === 'agent' ? { role: 'agent', name: 'deployer', users: '*' } : { role: 'user', name: 'alice' };
  },
});
const { url } = await server.listen({ port: 0 });
const transport = over === 'HTTP' ? httpTransport : webSocketTransport;
const agent = createAgentClient({ transport: transport({ url, token: 'agent' }), user: 'alice' });
const user = createUserClient({ transport: transport({ url, token: 'user' }) });

const shown = new Promise((resolve) => user.on('asked', resolve));
const asked = agent.askUser({ type: 'text', question: 'Which region?' });
const { id } = await shown;
// Longer than a socket lasts if the server does not hear its answers to heartbeats.
if (over === 'WebSocket') await sleep(5 * heartbeatMs);
await user.respond(id, { text: 'Zürich' });
const answer = await asked;

// With both clients still connected, and a long poll open.
const longPoll = fetch(`${url}/v1/tasks/claim`, {
  method: 'POST',
  headers: { authorization: 'Bearer agent', 'content-type': 'application/json' },
  body: '{"waitMs":100000}',
}).catch(() => {});
await fetch(`${url}/healthz`);
await server.close();
await longPoll;
const isStillServing = await fetch(`${url}/healthz`).then(
  () => true,
  () => false,
);
await Promise.all([agent.close(), user.close()]);
console.log(
  JSON.stringify({ isBun: 'bun' in process.versions, answer, socketsOpened: socketKeys.size, isStillServing }),
);
