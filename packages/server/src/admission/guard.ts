// What is refused before any credentials are looked at: other sites' pages, and strangers on a server with no sign-in.
import { AskUserError, invalidAt } from '@askuser/core';

export interface Visit {
  header(name: string): string | undefined;
  /** The peer's address. A fetch handler sees none. */
  peer: string | undefined;
  trustAllCallers?: boolean;
  /** The visit gets only a link's page or question, and nothing on trust, so it may come from any machine. */
  isForLink?: boolean;
}

/** Gives the refusal, if the visit earns one. */
export type Guard = (visit: Visit) => AskUserError | undefined;

export function createGuard(allowedOrigins: readonly string[], servesStrangers: boolean): Guard {
  const allowed = new Set(allowedOrigins.map(toOrigin));
  return ({ header, peer, trustAllCallers, isForLink }) => {
    const [host, origin] = [header('host'), header('origin')];
    if (origin !== undefined && !allowed.has(origin) && !isOwnOrigin(origin, host)) {
      return new AskUserError('forbidden', "This page's origin is not the server's own. Add it to allowedOrigins.");
    }
    if (servesStrangers || trustAllCallers === true || isForLink) return undefined;
    // The Host check stops a page whose own name has been pointed at 127.0.0.1. A proxy makes every peer look local.
    const peers = [peer ?? '', ...forwardedPeers(header)];
    if (peers.every((address) => isLoopback(address.trim())) && isLoopback(hostnameOf(host))) return undefined;
    const remedy =
      peer === undefined
        ? 'A fetch handler cannot tell who calls: set authenticate, or trustAllCallers.'
        : 'Set authenticate to serve others, or give "askuser serve" --host or --public-url.';
    return new AskUserError(
      'forbidden',
      `This server takes names on trust, so it serves only its own machine. ${remedy}`,
    );
  };
}

export function isLoopback(name: string): boolean {
  return /^(localhost|.+\.localhost|(::ffff:)?127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(name);
}

function forwardedPeers(header: Visit['header']): string[] {
  const listed = ['x-forwarded-for', 'x-real-ip'].flatMap((name) => header(name)?.split(',') ?? []);
  const standard = [...(header('forwarded') ?? '').matchAll(/\bfor="?([^";,]*)/gi)];
  return [...listed, ...standard.map(([, address]) => hostnameOf(address))];
}

function hostnameOf(host = ''): string {
  return host.replace(/:\d+$/, '');
}

// The scheme is not compared: behind a TLS proxy, the server does not know its own.
function isOwnOrigin(origin: string, host: string | undefined): boolean {
  return /^https?:\/\/(.+)$/.exec(origin)?.[1] === (host ?? '').toLowerCase();
}

function toOrigin(given: string, index: number): string {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url?.host || given.includes('*')) {
    throw invalidAt(`allowedOrigins[${index}]`, 'must be one origin, such as "https://app.example.com".');
  }
  // Not `url.origin`, which is "null" for the custom schemes of desktop and mobile apps.
  return `${url.protocol}//${url.host}`;
}
