import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Socket } from 'node:net';

/** A GET with `?nonce=`, below the server's base path. The reply is a 204 with the proof in `PROOF_HEADER`. */
export const PROOF_PATH = '/local/proof';
export const PROOF_HEADER = 'askuser-proof';

export function newLocalToken(): string {
  return `local_${randomBytes(32).toString('base64url')}`;
}

/**
 * Shows that the server knows the token, and gives none of it away. It covers both ends of the connection, so a program
 * that passes the nonce on to the real server, over a connection of its own, gets a proof that is of no use.
 */
export function proofFor(token: string, nonce: string, socket: Socket, side: 'client' | 'server'): string {
  const near = endOf(socket.localAddress, socket.localPort);
  const far = endOf(socket.remoteAddress, socket.remotePort);
  const [client, server] = side === 'client' ? [near, far] : [far, near];
  return createHmac('sha256', token).update(`askuser proof\n${client}\n${server}\n${nonce}`).digest('hex');
}

/** A server that listens on `::` sees an IPv4 address with a prefix, which its client does not. */
function endOf(address: string | undefined, port: number | undefined): string {
  return `${address?.replace(/^::ffff:/, '')} ${port}`;
}

export function isSameSecret(given: string | undefined, wanted: string): boolean {
  const [a, b] = [Buffer.from(given ?? ''), Buffer.from(wanted)];
  return a.length === b.length && timingSafeEqual(a, b);
}
