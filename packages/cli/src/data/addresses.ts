import { BlockList, isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { DEFAULT_USER } from '../flags.ts';

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8, 'ipv4');
loopback.addAddress('::1', 'ipv6');

/** Any name but `localhost` may lead anywhere, so it does not count. */
export function isLoopback(host: string): boolean {
  return isIP(host) ? loopback.check(host, isIP(host) === 6 ? 'ipv6' : 'ipv4') : host.toLowerCase() === 'localhost';
}

export const OUT_OF_REACH =
  'links open only on this machine; for a phone, give "askuser serve" --host 0.0.0.0 or --public-url';

export function isForThisMachineOnly(url: string): boolean {
  return isLoopback(new URL(url).hostname.replace(/^\[|\]$/g, ''));
}

/** A server on every address gives its URL as 127.0.0.1, which is of no use to a phone. */
export function urlOnNetwork(listeningUrl: string): string {
  const url = new URL(listeningUrl);
  const outside = Object.values(networkInterfaces())
    .flat()
    .find((entry) => entry?.family === 'IPv4' && !entry.internal);
  if (url.hostname === '127.0.0.1' && outside) url.hostname = outside.address;
  return url.origin;
}

/** Give no `user` where there are tokens: the person's own says who they are. */
export function inboxUrl(serverUrl: string, user: string = DEFAULT_USER): string {
  return user === DEFAULT_USER ? `${serverUrl}/` : `${serverUrl}/?user=${encodeURIComponent(user)}`;
}
