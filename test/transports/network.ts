import { once } from 'node:events';
import { createWSClient, httpBatchLink, httpSubscriptionLink, splitLink, wsLink } from '@trpc/client';
import { httpTransport, linkTransport, webSocketTransport } from 'askuser/client';
import { EventSource } from 'eventsource';
import superjson from 'superjson';
import { WebSocket } from 'ws';

export function stockWebSocketLink({ url, token, onClose, keepAlive }) {
  const client = createWSClient({
    url: url.replace('http', 'ws'),
    WebSocket,
    connectionParams: token ? { token } : undefined,
    retryDelayMs: () => 20,
    keepAlive,
  });
  onClose(() => client.close());
  return wsLink({ client, transformer: superjson });
}

export function stockHttpLink({ url, token }) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const withToken = (input, init) => fetch(input, { ...init, headers: { ...init.headers, ...headers } });
  return splitLink({
    condition: (op) => op.type === 'subscription',
    true: httpSubscriptionLink({ url, transformer: superjson, EventSource, eventSourceOptions: { fetch: withToken } }),
    false: httpBatchLink({ url, transformer: superjson, headers }),
  });
}

/** Every transport that crosses a network. Each takes `{ url, token, onClose }`. */
export const networkTransports = {
  WebSocket: ({ url, token }) => webSocketTransport({ url, token }),
  HTTP: ({ url, token }) => httpTransport({ url, token }),
  wsLink: (options) => linkTransport(stockWebSocketLink(options)),
  'HTTP links': (options) => linkTransport(stockHttpLink(options)),
};

/** Starts a Node server on a free port, and returns its URL. */
export async function serveOn(httpServer, onClose) {
  await once(httpServer.listen(0, '127.0.0.1'), 'listening');
  onClose(() => httpServer.close().closeAllConnections());
  return `http://127.0.0.1:${httpServer.address().port}`;
}
