import { proxyFor } from './proxy.ts';

/** `fetch` by the outbound proxy, on a connection that ends with the call: one that was kept would outlast the server. */
export async function fetchOnce(url: string | URL, init: RequestInit & { signal: AbortSignal }): Promise<Response> {
  const dispatcher = await proxyFor(new URL(url), init.signal);
  const request = { ...init, headers: { ...init.headers, connection: 'close' }, dispatcher } as RequestInit;
  return fetch(url, request).catch((error: Error) => {
    // `fetch` calls a proxy's refusal of a tunnel "cancelled", and has the reason one cause further down.
    const refusal = dispatcher && ((error.cause as Error | undefined)?.cause as Error | undefined);
    throw refusal ? new TypeError(error.message, { cause: new Error(refusal.message) }) : error;
  });
}
