// The limit: a server that only passes frames on. No checks, no store, no deadlines, no recovery.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocket, WebSocketServer } from 'ws';
import { type Contender, context, options } from '../contender.ts';

export async function wsRelay(): Promise<Contender> {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const sockets = new Map<string | undefined, WebSocket>();
  server.on('connection', (socket, { url }) => {
    sockets.set(url, socket);
    socket.on('message', (frame) => sockets.get(url === '/agent' ? '/user' : '/agent')?.send(frame, { binary: false }));
  });
  const url = `ws://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const [agent, user] = [new WebSocket(`${url}/agent`), new WebSocket(`${url}/user`)];
  await Promise.all([once(agent, 'open'), once(user, 'open')]);

  const resolvers = new Map<string, (text: string) => void>();
  user.on('message', (frame) => {
    const { id, question } = JSON.parse(String(frame));
    user.send(JSON.stringify({ id, selected: ['aws'], text: question }));
  });
  agent.on('message', (frame) => {
    const { id, text } = JSON.parse(String(frame));
    resolvers.get(id)?.(text);
    resolvers.delete(id);
  });

  return {
    ask: (question) =>
      new Promise((resolve) => {
        const id = crypto.randomUUID();
        resolvers.set(id, resolve);
        agent.send(JSON.stringify({ id, type: 'mixed', question, context, options }));
      }),
    async close() {
      agent.close();
      user.close();
      server.close();
    },
  };
}
