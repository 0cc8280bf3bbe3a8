import { createHmac } from 'node:crypto';
import { request as httpRequest, type IncomingHttpHeaders } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { urlToHttpOptions } from 'node:url';
import { after } from '@askuser/core';
import type { Dispatcher } from 'undici';
import { proxyFor, retryAfterMsIn } from '../outbound/index.ts';
import type { NewMessage } from '../stores/store.ts';
import type { Receiver } from './receivers.ts';

export interface Reply {
  readonly status: number;
  readonly retryAfterMs: number | undefined;
}

interface Post {
  readonly url: URL;
  readonly headers: Record<string, string>;
  readonly body: string;
  readonly signal: AbortSignal;
}

interface Head {
  readonly statusCode?: number;
  readonly headers: IncomingHttpHeaders;
}

/**
 * Posts one message, signed as Standard Webhooks, and rejects if there is no reply. It does without `fetch`, which
 * refuses some ports, and keeps its sockets after the server has closed.
 */
export async function send(
  receiver: Receiver,
  message: NewMessage,
  timeoutMs: number,
  closing: AbortSignal,
): Promise<Reply> {
  closing.throwIfAborted();
  const call = new AbortController();
  const end = (): void => call.abort();
  const cancel = after(timeoutMs, () => call.abort(new Error(`It did not answer in ${timeoutMs} ms.`)));
  closing.addEventListener('abort', end);
  const post = { url: receiver.url, headers: headersOf(receiver, message), body: message.body, signal: call.signal };
  try {
    const proxy = await proxyFor(post.url, post.signal);
    const { statusCode = 0, headers } = await (proxy ? postThrough(proxy, post) : postDirectly(post));
    return { status: statusCode, retryAfterMs: retryAfterMsIn(headers['retry-after']) };
  } catch (error) {
    call.signal.throwIfAborted();
    // A connection to a name with several addresses fails with a code and no message.
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(message || code);
  } finally {
    cancel();
    closing.removeEventListener('abort', end);
    // The reply's body means nothing, and may have no end.
    end();
  }
}

function headersOf({ url, keys }: Receiver, { id, body }: NewMessage): Post['headers'] {
  // Real time, whatever the server's clock: the receiver compares it with its own.
  const timestamp = String(Math.floor(Date.now() / 1000));
  const sign = (key: Buffer): string => createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  const { auth } = urlToHttpOptions(url);
  const { traceparent } = JSON.parse(body).data;
  return {
    'content-type': 'application/json',
    'user-agent': 'askuser',
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': keys.map((key) => `v1,${sign(key)}`).join(' '),
    ...(traceparent && { traceparent }),
    ...(auth && { authorization: `Basic ${Buffer.from(auth).toString('base64')}` }),
  };
}

function postDirectly({ url, headers, body, signal }: Post): Promise<Head> {
  return new Promise((resolve, reject) => {
    (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, { method: 'POST', headers, signal, agent: false })
      .on('response', (response) => resolve(response.destroy()))
      .on('error', reject)
      .on('close', () => reject(new Error('It closed the connection.')))
      .end(body);
  });
}

async function postThrough(proxy: Dispatcher, { url, ...request }: Post): Promise<Head> {
  const reply = await proxy.request({
    origin: url.origin,
    path: url.pathname + url.search,
    method: 'POST',
    ...request,
  });
  reply.body.on('error', () => {}).destroy();
  return reply;
}
