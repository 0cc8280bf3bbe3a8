// Peers that keep none of the manners of askuser's clients.
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import WebSocket from 'ws';
import { figure } from '../report.ts';
import { type Outcome, plainQuestion, type Stage } from './stage.ts';

type Server = { url: string; port: number };

export const batchOf = (name: string, commands: unknown[]): object => ({ role: 'agent', name, commands });

export function frameOf(id: number, path: string, json: unknown): string {
  return JSON.stringify({
    id,
    method: path.endsWith('Feed') ? 'subscription' : 'mutation',
    params: { path, input: { json } },
  });
}

export function requestOf(path: string, json: unknown): string {
  const body = JSON.stringify({ json });
  return `POST /trpc/${path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
}

/** The server may close it at any time. */
export async function rawSocket({ url }: Server): Promise<WebSocket> {
  // With a mask of zeros, `ws` sends a buffer as it is, so many sockets can share one.
  const socket = new WebSocket(url.replace('http', 'ws'), { generateMask: (mask) => mask.fill(0) });
  await once(socket, 'open');
  return socket.on('error', () => {});
}

/** It reads nothing. */
export async function rawConnection({ port }: Server): Promise<Socket> {
  const socket = connect(port, '127.0.0.1').pause();
  await once(socket, 'connect');
  return socket.on('error', () => {});
}

/** Another agent asks another user, who reads an attachment and answers. */
export async function bystanders(stage: Stage, server: Server): Promise<Outcome> {
  const start = performance.now();
  const user = stage.user(server, 'bystander');
  user.on('asked', async ({ id }) => {
    await user.attachment(id, 0).catch(() => {});
    await user.respond(id, { text: 'yes' }).catch(() => {});
  });
  const question = { ...plainQuestion, attachments: [{ type: 'code', text: 'x'.repeat(500_000) } as const] };
  const { text } = await stage.agent(server, 'polite').askUser(question, { user: 'bystander' });
  return { holds: text === 'yes', detail: `a bystander's round trip took ${figure(performance.now() - start)} ms` };
}
