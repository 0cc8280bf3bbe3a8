import { urlToHttpOptions } from 'node:url';
import type { Dispatcher } from 'undici';

const loopbackHost = /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/i;

export function isLoopback({ hostname }: URL): boolean {
  return loopbackHost.test(hostname);
}

/**
 * The way to `url` that `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` call for. Its sockets end when `signal` aborts.
 * Undefined where none of that applies, so that undici is loaded only behind a proxy.
 */
export async function proxyFor(url: URL, signal: AbortSignal): Promise<Dispatcher | undefined> {
  // Bun reads the variables itself.
  if (isLoopback(url) || process.versions.bun) return undefined;
  const proxy = (url.protocol === 'https:' && proxyIn('HTTPS_PROXY')) || proxyIn('HTTP_PROXY');
  if (!proxy) return undefined;
  const { EnvHttpProxyAgent } = await import('undici');
  // undici gives these options to each socket that it opens, to the proxy or past it, with TLS or without.
  const sockets = { signal } as never;
  // Most proxies open a tunnel only for TLS.
  return new EnvHttpProxyAgent({
    httpProxy: proxy,
    httpsProxy: proxy,
    proxyTunnel: false,
    connect: sockets,
    proxyTls: sockets,
  });
}

/** Empty if the variable is not set. The error does not quote it, since it may hold a password. */
function proxyIn(variable: string): string {
  const given = (process.env[variable.toLowerCase()] || process.env[variable] || '').trim();
  const url = given && !given.includes('://') ? `http://${given}` : given;
  if (!url || isProxyUrl(url)) return url;
  throw new Error(
    `${variable} must be a URL such as http://user:password@proxy.example.com:3128. In a password, write / as %2F, # as %23, ? as %3F and % as %25.`,
  );
}

function isProxyUrl(given: string): boolean {
  try {
    const url = new URL(given);
    // Throws for a password with a stray percent sign.
    urlToHttpOptions(url);
    return /^(https?|socks5?):$/.test(url.protocol) && /^\/?$/.test(url.pathname + url.search + url.hash);
  } catch {
    return false;
  }
}
