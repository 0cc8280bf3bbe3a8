// Run by Bun, whose own HTTP and WebSocket clients cannot be given a socket. It prints what happened, and must then end by itself.
import { createAgentClient, createUserClient, httpTransport, webSocketTransport } from 'askuser/client';
import { localTransport, memoryStore } from 'askuser/server';
import { createServerWith } from '../../packages/server/src/local.ts';

const [over, givenUrl] = process.argv.slice(2);
const transport = over === 'HTTP' ? httpTransport : webSocketTransport;
const server = createServerWith({ store: memoryStore() }, { token: 'local_on-bun' });
const { url } = givenUrl ? { url: givenUrl } : await server.listen({ port: 0 });
const user = createUserClient({ transport: localTransport(server) });
user.on('asked', ({ id }) => setTimeout(() => user.respond(id, { text: 'Zürich' }), 100));
const agent = createAgentClient({ transport: transport({ url }), connectTimeoutMs: 2_000 });
console.log(await agent.askUser({ type: 'text', question: 'Where?' }).then(({ text }) => text, String));
await Promise.all([agent.close(), user.close()]);
await server.close();
