import { AskUserError, checkOptions, type Transport } from '@askuser/core';
import { baseUrlOf, knownNetworkOptions, type NetworkOptions, resolveToken } from './endpoint.ts';
import { connectionClosed, fromStatus, unreachable } from './errors.ts';
import { framedConnection, type Line, type LineEvents } from './framed.ts';

/** The standard WebSocket, or the one from `ws`, which can also be ended at once. */
export type Socket = WebSocket & { terminate?(): void };

const MESSAGE_TOO_BIG = 1009;

export function socketTransport({ url, token }: NetworkOptions, createSocket: (url: string) => Socket): Transport {
  const address = baseUrlOf(url);

  function open({ onFrame, onEnd }: LineEvents): Line {
    let unsent: string[] | undefined = [];
    let socket: Socket | undefined;
    let isClosed = false;

    // The token goes in the first frame: a browser can set no header here, and URLs end up in logs.
    function connect(token: string | undefined): void {
      if (isClosed) return;
      const opened = createSocket(`${address.replace('http', 'ws')}?connectionParams=1`);
      let failure: AskUserError | undefined;
      socket = opened;
      opened.onopen = () => {
        opened.send(JSON.stringify({ method: 'connectionParams', data: { token } }));
        for (const frame of unsent ?? []) opened.send(frame);
        unsent = undefined;
      };
      opened.onmessage = ({ data }) => onFrame(data);
      opened.onerror = (event) => {
        // Only `ws` says why. A browser hides it from the page.
        const message = (event as Partial<ErrorEvent>).message || 'The WebSocket failed.';
        const status = /^Unexpected server response: (40[13])/.exec(message)?.[1];
        failure = status
          ? fromStatus(
              Number(status),
              `${address} refused the WebSocket with ${status}. A server with no authenticate serves only its own machine.`,
            )
          : unreachable(message);
      };
      opened.onclose = ({ code }) => {
        const tooBig = code === MESSAGE_TOO_BIG;
        onEnd(
          failure ?? connectionClosed(),
          tooBig
            ? new AskUserError('invalid', "The message is larger than the server's limits.maxFrameBytes.")
            : undefined,
        );
      };
    }
    resolveToken(token)
      .then(connect)
      .catch((error: unknown) => onEnd(unreachable(error)));

    return {
      send: (frame) => (unsent ? unsent.push(frame) : socket?.send(frame)),
      close() {
        isClosed = true;
        socket?.close();
        // A dead peer never answers the closing handshake, and `ws` would hold the process for 30 s waiting for it.
        socket?.terminate?.();
      },
    };
  }

  return { address, connect: () => framedConnection(open) };
}

/**
 * One WebSocket for each client. Throws `invalid` for a malformed URL.
 *
 * @example
 * createAgentClient({ transport: webSocketTransport({ url: 'https://ask.example.com', token }) });
 */
export function webSocketTransport(options: NetworkOptions): Transport {
  checkOptions(options, knownNetworkOptions);
  return socketTransport(options, (url) => new WebSocket(url));
}
