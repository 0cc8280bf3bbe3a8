import { baseUrlOf, resolveToken } from '../transports/endpoint.ts';
import { unreachable } from '../transports/errors.ts';
import { type Destination, type LocalServer, localServerAt } from './destination.ts';
import { fetcherFor } from './fetchers.ts';
import { provenSocket } from './proven-socket.ts';

interface ProvenRequest {
  /** Sent as JSON, in a POST. With none, it is a GET. */
  body?: unknown;
  /** By default, it gives up after 10 s. */
  signal?: AbortSignal;
}

const patienceMs = 10_000;

/**
 * One request, under the same rules as a transport's connection. It gives any reply whole, with no header but its type.
 * Rejects `unavailable` if the server is down or does not prove itself, and does not try again.
 */
export async function provenFetch(
  destination: Destination,
  path: string,
  { body, signal = AbortSignal.timeout(patienceMs) }: ProvenRequest = {},
): Promise<Response> {
  const address = baseUrlOf(destination.url);
  const closing = new AbortController();
  try {
    const given = await resolveToken(destination.token);
    const server = localServerAt(address, given, destination);
    const token = given ?? server?.localToken;
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const method = body === undefined ? 'GET' : 'POST';
    const send = server ? fetcherFor(server, closing.signal) : fetch;
    const reply = await send(`${address}${path}`, { method, headers, body: JSON.stringify(body), signal });
    return new Response(reply.body && (await reply.arrayBuffer()), reply);
  } catch (error) {
    throw unreachable(error);
  } finally {
    closing.abort();
  }
}

/** The local token, once the server that now has the port has proved itself. Rejects `unavailable` otherwise. */
export async function provenToken({ url, dataDir }: Omit<Destination, 'token'>): Promise<string> {
  const address = baseUrlOf(url);
  try {
    const server = localServerAt(address, undefined, { url, dataDir, isImplied: true }) as LocalServer;
    (await provenSocket(server, AbortSignal.timeout(patienceMs))).destroy();
    return server.localToken;
  } catch (error) {
    throw unreachable(error);
  }
}
