import { invalid, overLimit, toError } from '@askuser/core';
import { withRemedy } from '../../limits.ts';
import { KIB } from '../../weight.ts';
import { errorResponse } from './responses.ts';

const smallBody: number = 16 * KIB;

/**
 * Gives a request whose body is within the limit, or else the refusal. Hono's `bodyLimit` would not do: it copies a
 * chunked request in a way that throws unless @hono/node-server has replaced the global `Request`. `hold` is
 * told of the bytes that will be kept. A large body has been read by then, so that its parsing can be given a turn.
 */
export async function withinLimit(
  request: Request,
  limit: number,
  hold?: (bytes: number) => void,
): Promise<Request | Response> {
  const { url, method, headers } = request;
  if (method === 'GET' || method === 'HEAD') return request;
  if (headers.has('content-length') && !headers.has('transfer-encoding')) {
    const declared = Number(headers.get('content-length'));
    if (declared > limit) return tooLarge(limit, declared, 'bytes long');
    hold?.(declared);
    if (declared <= smallBody) return request;
    return new Request(url, { method, headers, body: await request.arrayBuffer(), signal: request.signal });
  }
  if (!request.body) return request;

  const chunks: Uint8Array[] = [];
  let size = 0;
  // Leaving the loop would otherwise end the connection before the refusal is sent.
  for await (const chunk of request.body.values({ preventCancel: true })) {
    size += chunk.length;
    if (size > limit) return tooLarge(limit, size, 'bytes long or more');
    hold?.(chunk.length);
    chunks.push(chunk);
  }
  return new Request(url, { method, headers, body: Buffer.concat(chunks), signal: request.signal });
}

function tooLarge(limit: number, size: number, unit: string): Response {
  return errorResponse(toError(invalid([withRemedy(overLimit('body', limit, size, unit), 'maxBodyBytes')])), 413);
}
