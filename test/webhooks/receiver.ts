import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Webhook } from 'standardwebhooks';
import { onTestFinished } from 'vitest';

export const newSecret = () => `whsec_${randomBytes(32).toString('base64')}`;

/** Records each request, and answers with `receiver.reply`: a status, or a function of the response. */
export async function startReceiver(reply = 204) {
  const requests = [];
  const sockets = new Set();
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    requests.push({ id: request.headers['webhook-id'], path: request.url, headers: request.headers, body });
    if (typeof receiver.reply === 'function') receiver.reply(response);
    else response.writeHead(receiver.reply).end();
  });
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const webhook = { url: `${origin}/hook`, secret: newSecret() };
  /** The payloads. It throws unless the Standard Webhooks library accepts every signature. */
  const verified = (secret = webhook.secret) =>
    requests.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
  const receiver = { reply, origin, webhook, requests, sockets, verified };
  return receiver;
}

export const hang = () => {};
