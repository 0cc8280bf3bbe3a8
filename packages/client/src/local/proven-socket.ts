import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { isSameSecret, PROOF_HEADER, PROOF_PATH, portFilePath, proofFor } from '@askuser/core/local';
import type { LocalServer } from './destination.ts';

const longestHead = 16_384;
const proofLine = new RegExp(`^${PROOF_HEADER}: (\\w+)`, 'im');

/** A connection on which the server has shown that it made the port's file. Only a nonce has been sent on it. */
export async function provenSocket(
  { address, host, port, localToken }: LocalServer,
  signal: AbortSignal,
): Promise<Socket> {
  signal.throwIfAborted();
  // Whoever uses it hears of its failures. Until then, one with no listener would end the process.
  const socket = connect({ host, port, noDelay: true }).on('error', () => {});
  try {
    await once(socket, 'connect', { signal });
    const nonce = randomUUID();
    const wanted = proofFor(localToken, nonce, socket, 'client');
    const url = new URL(`${address}${PROOF_PATH}?nonce=${nonce}`);
    socket.write(`GET ${url.pathname}${url.search} HTTP/1.1\r\nHost: ${url.host}\r\n\r\n`);
    const { head } = await readHead(socket, signal);
    if (isSameSecret(proofLine.exec(head)?.[1], wanted)) return socket.resume();
    throw new Error(
      `What listens on port ${port} did not prove that it is this account's askuser server, so it was sent nothing. If it is another server that you trust, give the client a token and a URL, or delete ${portFilePath(port)}.`,
    );
  } catch (error) {
    socket.destroy();
    throw error;
  }
}

/** Reads a reply up to its blank line, and pauses the socket. It is done by hand because Bun's HTTP client takes no socket. */
export function readHead(socket: Socket, signal: AbortSignal): Promise<{ head: string; rest: Buffer }> {
  return new Promise((resolve, reject) => {
    let received = Buffer.alloc(0);
    const stop = (): void => {
      socket.pause().off('data', onData).off('close', onEnd);
      signal.removeEventListener('abort', onEnd);
    };
    const onEnd = (): void => {
      stop();
      reject(signal.reason ?? new Error('The connection was closed.'));
    };
    const onData = (chunk: Buffer): void => {
      received = Buffer.concat([received, chunk]);
      const end = received.indexOf('\r\n\r\n');
      if (end < 0 && received.length < longestHead) return;
      stop();
      resolve({ head: received.toString('latin1', 0, end), rest: received.subarray(end + 4) });
    };
    socket.on('data', onData).on('close', onEnd);
    signal.addEventListener('abort', onEnd);
  });
}
