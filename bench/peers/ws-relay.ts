// The limit: a server that only passes frames on. No checks, no store, no deadlines, no recovery.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocket, WebSocketServer } from 'ws';
import { type Contender, context, options, type Relay, userNames } from '../contender.ts';

export async function serve(): Promise<Relay> {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const sockets = new Map<string, WebSocket>();
  server.on('connection', (socket, { url = '' }) => {
    const [, pair, role] = url.split('/');
    const partner = `/${pair}/${role === 'agent' ? 'user' : 'agent'}`;
    sockets.set(url, socket);
    socket.on('message', (frame) => sockets.get(partner)?.send(frame, { binary: false }));
  });
  return { url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`, close: async () => server.close() };
}

export async function connect(url: string, pairs: number): Promise<Contender> {
  const resolvers = new Map<string, (text: string) => void>();

  async function connectPair(pair: string): Promise<{ agent: WebSocket; user: WebSocket }> {
    const [agent, user] = [new WebSocket(`${url}/${pair}/agent`), new WebSocket(`${url}/${pair}/user`)];
    await Promise.all([once(agent, 'open'), once(user, 'open')]);
    user.on('message', (frame) => {
      const { id, question } = JSON.parse(String(frame));
      user.send(JSON.stringify({ id, selected: ['aws'], text: question }));
    });
    agent.on('message', (frame) => {
      const { id, text } = JSON.parse(String(frame));
      resolvers.get(id)?.(text);
      resolvers.delete(id);
    });
    return { agent, user };
  }
  const clients = await Promise.all(userNames(pairs).map(connectPair));

  return {
    ask: (question, lane) =>
      new Promise((resolve) => {
        const id = crypto.randomUUID();
        resolvers.set(id, resolve);
        clients[lane % pairs]?.agent.send(JSON.stringify({ id, type: 'mixed', question, context, options }));
      }),
    async close() {
      for (const { agent, user } of clients) {
        agent.close();
        user.close();
      }
    },
  };
}
