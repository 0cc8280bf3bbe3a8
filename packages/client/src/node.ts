// `askuser/client` under Node, which has no WebSocket of its own before version 22, and can read the local token.
import { checkOptions, type Transport } from '@askuser/core';
import { afterWsHasLoaded } from '@askuser/core/before-ws';
import { WebSocket } from 'ws';
import { provenHttpTransport, provenSocketTransportOn } from './local/transports.ts';
import { knownNetworkOptions, type NetworkOptions } from './transports/endpoint.ts';
import { type HttpOptions, knownHttpOptions } from './transports/http.ts';

export * from './index.ts';

afterWsHasLoaded();

/**
 * One WebSocket for each client. With no `token` and a loopback URL, it uses the local token of the server on that port,
 * once that server has proved itself. Throws `invalid` for a malformed URL.
 *
 * @example
 * createAgentClient({ transport: webSocketTransport({ url: 'https://ask.example.com', token }) });
 */
export function webSocketTransport(options: NetworkOptions): Transport {
  checkOptions(options, knownNetworkOptions);
  return provenSocketTransportOn(WebSocket, options);
}

/**
 * Calls are POSTs, and the feed is a stream of server-sent events. The token goes in the Authorization header. With none
 * and a loopback URL, it uses the local token, as `webSocketTransport` does.
 *
 * @example
 * createAgentClient({ transport: httpTransport({ url: 'https://ask.example.com', token }) });
 */
export function httpTransport(options: HttpOptions): Transport {
  checkOptions(options, knownHttpOptions);
  return provenHttpTransport(options);
}
