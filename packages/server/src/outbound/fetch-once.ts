import { proxyFor } from './proxy.ts';

/** `fetch` by the outbound proxy, on a connection that ends with the call: one that was kept would outlast the server. */
export async function fetchOnce(url: string | URL, init: RequestInit & { signal: AbortSignal }): Promise<Response> {
  const dispatcher = await proxyFor(new URL(url), init.signal);
  return fetch(url, { ...init, headers: { ...init.headers, connection: 'close' }, dispatcher } as RequestInit);
}
