// A short script, as a user would write it. It must end by itself.
import { MessageChannel } from 'node:worker_threads';
import { createAgentClient, createUserClient, messagePortTransport } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { createLocalServer } from '../support/server.ts';
import { networkTransports } from './network.ts';

const [name, url, connectTimeoutMs] = process.argv.slice(2);
const cleanups = [];

/** With the transports that cross no network, the server and the person are in this process too. */
async function inProcess() {
  const server = createLocalServer();
  const user = createUserClient({ transport: localTransport(server) });
  user.on('asked', ({ id }) => user.respond(id, { text: 'eu' }));
  cleanups.push(user.close, server.close);
  const { port1, port2 } = new MessageChannel();
  if (name === 'message port') server.acceptPort(port1);
  if (url === 'dead') await Promise.all([user.close(), server.close()]);
  return name === 'local' ? localTransport(server) : messagePortTransport(port2);
}

const transport =
  networkTransports[name]?.({ url, onClose: (cleanup) => cleanups.push(cleanup) }) ?? (await inProcess());
const agent = createAgentClient({ transport, connectTimeoutMs: Number(connectTimeoutMs) });
const asked = agent.askUser({ type: 'text', question: 'Which region?' });
console.log(
  await asked.then(
    ({ text }) => text,
    ({ code, message }) => `${code}: ${message}`,
  ),
);
await agent.close();
for (const cleanup of cleanups) await cleanup();

// This fires only if something else holds the process, such as a timer that would merely delay the exit.
setTimeout(() => console.log('Still running.'), 5_000).unref();
