import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';

export interface TenantsSlack {
  readonly url: string;
  /** Resolves once the tenant's own receiver has been told that its next question has ended. */
  whenTold(tenant: string): Promise<void>;
  readonly isConnected: Promise<unknown>;
  close(): void;
}

interface Block {
  elements?: { action_id?: string; text?: { text?: string } }[];
}

/**
 * A stand-in for every tenant's Slack and webhook receiver. A tenant's name is its team's id and the end of its token. Its
 * person presses Approve as soon as a card has been posted.
 */
export async function startTenantsSlack(): Promise<TenantsSlack> {
  const waiting = new Map<string, () => void>();
  let count = 0;

  function press(tenant: string, ts: string, blocks: Block[]): void {
    const button = blocks.flatMap(({ elements = [] }) => elements).find(({ text }) => text?.text === 'Approve');
    const payload = {
      type: 'block_actions',
      user: { id: 'U1' },
      team: { id: tenant },
      container: { channel_id: 'D1', message_ts: ts },
      actions: [button],
    };
    const envelope = JSON.stringify({ envelope_id: ts, type: 'interactive', payload });
    if (button) for (const socket of sockets.clients) socket.send(envelope);
  }

  const server = createServer(async (request, response) => {
    const [body, [, place, name = '']] = [await text(request), request.url?.split('/') ?? []];
    const ts = `${++count}.0`;
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ ok: true, ts, url: url.replace('http', 'ws'), channel: { id: 'D1' } }));
    if (place === 'hooks' && JSON.parse(body).type === 'question.settled') waiting.get(name)?.();
    if (name !== 'chat.postMessage') return;
    const tenant = request.headers.authorization?.split('-').at(-1) ?? '';
    press(tenant, ts, JSON.parse(new URLSearchParams(body).get('blocks') ?? '[]'));
  });
  const sockets = new WebSocketServer({ server });
  sockets.on('connection', (socket) => socket.send(JSON.stringify({ type: 'hello' })));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    isConnected: once(sockets, 'connection'),
    whenTold: (tenant) => new Promise((resolve) => waiting.set(tenant, resolve)),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
