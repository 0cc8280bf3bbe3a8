import {
  AskUserError,
  type Connection,
  checkOptions,
  messageOf,
  type StreamObserver,
  type Transport,
} from '@askuser/core';
import { connectionClosed, type ErrorShape, fromShape, fromStatus, unreachable } from './errors.ts';

/** A link from `@trpc/client`, described loosely so that askuser need not depend on that package. */
export type TrpcLink = (runtime: never) => (options: never) => unknown;

interface TrpcObserver {
  next(envelope: { result: { type?: string; state?: string; data?: unknown; error?: unknown } }): void;
  error(error: unknown): void;
  complete(): void;
}

type TrpcOperationLink = (options: { op: object; next(): never }) => {
  subscribe(observer: TrpcObserver): { unsubscribe(): void };
};

interface LinkTransportOptions {
  /** Where `askUserProcedures` is mounted in the app's router, such as `askuser`, or `''` for its root. */
  path?: string;
}

/**
 * Uses a terminating tRPC link that has the router's transformer and can run subscriptions, such as `wsLink` or a
 * `splitLink`. What the link holds open, such as its WebSocket client, stays yours to close.
 *
 * @example
 * createUserClient({ transport: linkTransport(link, { path: 'askuser' }) });
 */
export function linkTransport(trpcLink: TrpcLink, options: LinkTransportOptions = {}): Transport {
  checkOptions(options, { path: 1 });
  const { path: mountedAt } = options;
  const run = trpcLink({} as never) as TrpcOperationLink;
  // A link may serve other clients too, and tRPC's own count their ids up from 1.
  let lastId = Math.floor(1e9 + Math.random() * 1e15);

  function connect(): Connection {
    const cutOffs = new Set<() => void>();
    let isClosed = false;

    function start(
      type: 'mutation' | 'subscription',
      path: string,
      input: unknown,
      observer: StreamObserver,
    ): () => void {
      if (isClosed) throw connectionClosed();
      let subscription: { unsubscribe(): void } | undefined;
      const stop = (): boolean => {
        queueMicrotask(() => subscription?.unsubscribe());
        return cutOffs.delete(cutOff);
      };
      const fail = (error: AskUserError): unknown => stop() && observer.onError(error);
      const cutOff = (): unknown => (type === 'mutation' ? fail(connectionClosed()) : stop());
      cutOffs.add(cutOff);
      // As text, because superjson would drop the key `__proto__` from metadata, inputs and results.
      const op = {
        id: ++lastId,
        type,
        path: mountedAt ? `${mountedAt}.${path}` : path,
        input: JSON.stringify({ ...(input as object), asText: true }),
        context: {},
      };
      const listener: TrpcObserver = {
        next({ result }) {
          // The link would reconnect by itself, but the client must know that it is offline.
          if (result.type === 'state' && result.error) fail(toError(result.error));
          if ((result.type ?? 'data') !== 'data' || !cutOffs.has(cutOff)) return;
          if (type === 'mutation') stop();
          observer.onData(typeof result.data === 'string' ? JSON.parse(result.data) : result.data);
        },
        error: (error) => fail(toError(error)),
        complete: () => fail(connectionClosed()),
      };
      try {
        subscription = run({ op, next: refuseNext }).subscribe(listener);
      } catch (cause) {
        // Links report the network's failures to the listener. A throw means that this link cannot do the job.
        fail(new AskUserError('invalid', messageOf(cause), { cause }));
      }
      return stop;
    }

    return {
      call: (path, input) => new Promise((onData, onError) => start('mutation', path, input, { onData, onError })),
      subscribe: (path, input, observer) => start('subscription', path, input, observer),
      close() {
        isClosed = true;
        for (const cutOff of cutOffs) cutOff();
      },
    };
  }

  return { address: 'the server behind the tRPC link', connect };
}

function refuseNext(): never {
  throw new Error('linkTransport needs a terminating link, such as wsLink or a splitLink that ends in one.');
}

function toError(error: unknown): AskUserError {
  const { shape, meta, message } = error as {
    shape?: ErrorShape;
    meta?: { response?: { status: number } };
    message: string;
  };
  if (shape?.data || shape?.code) return fromShape(shape);
  return meta?.response ? fromStatus(meta.response.status, message) : unreachable(error);
}
