import {
  AskUserError,
  type Connection,
  httpTransport,
  type Token,
  type Transport,
  webSocketTransport,
} from '@askuser/client';

/** The server's folder. The page's own address may lack the last slash, and its script's never does. */
export const ownFolder: URL = new URL('.', import.meta.url);

/** Some hosts neither take an upgrade nor refuse it. */
const socketPatienceMs = 5_000;

/**
 * Reaches the server that served this page. A fetch handler and some proxies have no WebSocket, so that and HTTP are
 * tried by turns, until a socket has once worked.
 */
export function ownServer(token: Token | undefined): Transport {
  const socket = webSocketTransport({ url: ownFolder, token });
  const http = httpTransport({ url: ownFolder, token });
  let hasSocketWorked = false;
  let attempts = 0;

  function onTrial(connection: Connection): Connection {
    return {
      call: (path, input) => connection.call(path, input),
      close: () => connection.close(),
      subscribe(path, input, { onData, onError }) {
        const giveUp = (): void => onError(new AskUserError('unavailable', 'No WebSocket opened.'));
        const timer = setTimeout(giveUp, socketPatienceMs);
        const unsubscribe = connection.subscribe(path, input, {
          onError,
          onData(data) {
            clearTimeout(timer);
            hasSocketWorked = true;
            onData(data);
          },
        });
        return () => {
          clearTimeout(timer);
          unsubscribe();
        };
      },
    };
  }

  return {
    address: socket.address,
    connect() {
      if (hasSocketWorked) return socket.connect();
      return attempts++ % 2 === 0 ? onTrial(socket.connect()) : http.connect();
    },
  };
}
