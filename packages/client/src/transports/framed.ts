// tRPC's WebSocket protocol, on anything that carries text frames. It stands in for `wsLink`, which waits a timer tick
// before each send and has a retry policy of its own.
import {
  type AskUserError,
  byteLength,
  type Connection,
  ifPossible,
  randomText,
  type StreamObserver,
} from '@askuser/core';
import { connectionClosed, type ErrorShape, fromShape } from './errors.ts';

export interface Line {
  send(frame: string): void;
  close(): void;
}

export interface LineEvents {
  onFrame(frame: string): void;
  /** `forLargest` is for the call that sent the largest frame, when the server closed the line over a frame's size. */
  onEnd(error: AskUserError, forLargest?: AskUserError): void;
}

interface Reply {
  id?: string;
  result?: { type: string; data?: { json: unknown } };
  error?: { json?: ErrorShape };
}

interface Request extends StreamObserver {
  readonly isStream: boolean;
  /** Kept to be measured, should the server close the line over a frame's size. */
  readonly frame: string;
}

export function framedConnection(open: (events: LineEvents) => Line): Connection {
  const requests = new Map<string, Request>();
  // Clients may share one port, and each must know its own replies.
  const idPrefix = randomText(6);
  let count = 0;
  let ending: AskUserError | undefined;

  function onFrame(frame: string): void {
    const { id = '', result, error }: Reply = ifPossible(() => JSON.parse(frame)) ?? {};
    const request = requests.get(id);
    if (!request || result?.type === 'started') return;
    if (!request.isStream || result?.type !== 'data') requests.delete(id);
    if (result?.type === 'data') request.onData(result.data?.json);
    else request.onError(error ? fromShape(error.json ?? {}) : connectionClosed());
  }

  function onEnd(error: AskUserError, forLargest?: AskUserError): void {
    ending ??= error;
    const cutOff = [...requests.values()];
    requests.clear();
    if (forLargest)
      cutOff
        .sort((a, b) => byteLength(b.frame) - byteLength(a.frame))
        .shift()
        ?.onError(forLargest);
    for (const request of cutOff) request.onError(error);
  }

  const line = open({ onFrame, onEnd });

  function start(method: 'mutation' | 'subscription', path: string, input: unknown, observer: StreamObserver): string {
    const id = idPrefix + ++count;
    // Plain JSON under `json` is what superjson would have made of it, without the cost of its walk.
    const frame = JSON.stringify({ id, method, params: { path, input: { json: input } } });
    const { onData, onError } = observer;
    requests.set(id, { onData, onError, isStream: method === 'subscription', frame });
    if (ending) queueMicrotask(() => onEnd(ending ?? connectionClosed()));
    else line.send(frame);
    return id;
  }

  function stop(id: string): void {
    if (requests.delete(id) && !ending) line.send(JSON.stringify({ id, method: 'subscription.stop' }));
  }

  return {
    call: (path, input) => new Promise((onData, onError) => start('mutation', path, input, { onData, onError })),
    subscribe(path, input, observer) {
      const id = start('subscription', path, input, observer);
      return () => stop(id);
    },
    close() {
      for (const [id, request] of requests) if (request.isStream) stop(id);
      onEnd(connectionClosed());
      line.close();
    },
  };
}
