import { createHmac } from 'node:crypto';
import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { NewMessage } from '../stores/store.ts';
import type { Receiver } from './receivers.ts';

/**
 * Posts one message, signed as Standard Webhooks, and rejects unless the status is 2xx. It uses `node:http` because
 * `fetch` refuses a URL with a password, quotes it in the error, and keeps its sockets after the server has closed.
 */
export function send(
  { url, key }: Receiver,
  { id, body }: NewMessage,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<void> {
  // Real time, whatever the server's clock: the receiver compares it with its own.
  const timestamp = Math.floor(Date.now() / 1000);
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'askuser',
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${signature}`,
  };

  return new Promise((resolve, reject) => {
    const request = (url.protocol === 'https:' ? httpsRequest : httpRequest)(url, {
      method: 'POST',
      headers,
      signal,
      agent: false,
    });
    const timer = setTimeout(() => request.destroy(new Error(`It did not answer in ${timeoutMs} ms.`)), timeoutMs);
    request.on('response', (response) => {
      const { statusCode = 0 } = response;
      if (statusCode >= 200 && statusCode < 300) resolve();
      else reject(new Error(`It answered with the status ${statusCode}.`));
      // The body means nothing, and may have no end.
      response.destroy();
    });
    // A connection to a name with several addresses fails with a code and no message.
    request.on('error', ({ message, code }: NodeJS.ErrnoException) => reject(new Error(message || code)));
    request.on('close', () => {
      clearTimeout(timer);
      reject(new Error('It closed the connection.'));
    });
    request.end(body);
  });
}
