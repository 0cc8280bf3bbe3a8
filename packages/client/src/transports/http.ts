import {
  type AskUserError,
  type Connection,
  checkOptions,
  type Known,
  type Refusal,
  type Transport,
  toError,
} from '@askuser/core';
import { baseUrlOf, type NetworkOptions, resolveToken } from './endpoint.ts';
import { connectionClosed, type ErrorShape, fromShape, fromStatus, unreachable } from './errors.ts';
import { eventsOf } from './events.ts';
import { withStreamSlot } from './stream-slots.ts';

/** The options of `httpTransport`. */
export interface HttpOptions extends NetworkOptions {
  /** `include` sends cookies to a server on another origin. */
  credentials?: RequestCredentials;
}

export const knownHttpOptions: Known<HttpOptions> = { url: 1, token: 1, credentials: 1 };

const pollMs = 1_000;

/**
 * Calls are POSTs, and the feed is a stream of server-sent events. The token goes in the Authorization header.
 *
 * @example
 * createUserClient({ transport: httpTransport({ url: '/askuser' }) });
 */
export function httpTransport(options: HttpOptions): Transport {
  checkOptions(options, knownHttpOptions);
  return fetchTransport(options, (url, init) => fetch(url, init));
}

export function fetchTransport(
  { url, token, credentials }: HttpOptions,
  send: (url: string, init: RequestInit) => Promise<Response>,
): Transport {
  const address = baseUrlOf(url);

  function connect(): Connection {
    const requests = new Set<AbortController>();
    let bearer: Promise<string | undefined> | undefined;
    let isClosed = false;

    /** Gives `work` a signal that `close()` aborts. */
    async function abortable<T>(controller: AbortController, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
      if (isClosed) throw connectionClosed();
      requests.add(controller);
      try {
        return await work(controller.signal);
      } catch (error) {
        throw unreachable(error);
      } finally {
        requests.delete(controller);
      }
    }

    async function post(path: string, input: unknown, accept: string, signal: AbortSignal): Promise<Response> {
      const body = JSON.stringify({ json: input });
      bearer ??= resolveToken(token);
      const text = await bearer;
      const headers = { accept, 'content-type': 'application/json', ...(text && { authorization: `Bearer ${text}` }) };
      const response = await send(`${address}/trpc/${path}`, { method: 'POST', headers, body, signal, credentials });
      if (!response.ok) throw await refusalIn(response);
      return response;
    }

    async function follow(
      path: string,
      input: unknown,
      onData: (data: unknown) => void,
      signal: AbortSignal,
    ): Promise<never> {
      for (;;) {
        await withStreamSlot(address, async (mayStay) => {
          // With no slot, the snapshot is all that is read, and the connection is given back.
          for await (const data of eventsOf(await post(path, input, 'text/event-stream', signal))) {
            if (!signal.aborted) onData(data);
            if (!mayStay) return;
          }
          throw connectionClosed();
        });
        await pause(pollMs, signal);
      }
    }

    return {
      call: (path, input) =>
        abortable(new AbortController(), async (signal) => {
          const response = await post(path, input, 'application/json', signal);
          return ((await response.json()) as { result: { data: { json: unknown } } }).result.data.json;
        }),
      subscribe(path, input, observer) {
        const controller = new AbortController();
        abortable(controller, (signal) => follow(path, input, observer.onData, signal)).catch((error: AskUserError) => {
          if (!controller.signal.aborted) observer.onError(error);
        });
        return () => controller.abort();
      },
      close() {
        isClosed = true;
        for (const request of requests) request.abort(connectionClosed());
      },
    };
  }

  return { address, connect };
}

async function refusalIn(response: Response): Promise<AskUserError> {
  const body = (await response.json().catch(() => undefined)) as
    | { error?: Partial<Refusal> & { json?: ErrorShape } }
    | undefined;
  const error = body?.error;
  if (error?.json) return fromShape(error.json);
  if (error?.code === 'invalid' || error?.code === 'forbidden' || error?.retryAt) return toError(error as Refusal);
  return fromStatus(response.status, `It answered with the status ${response.status}.`);
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal.addEventListener('abort', end);
  });
}
