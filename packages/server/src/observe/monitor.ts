import type { Api } from '../api/api.ts';

export interface Stats {
  /** In the store, whichever server holds them. */
  questions: { pending: number };
  tasks: { queued: number; running: number; parked: number };
  /** Webhooks and cancellations that have yet to be delivered. */
  outbox: number;
  /** On this server: open WebSockets, and open feeds and long polls. */
  connections: number;
  subscriptions: number;
}

export async function statsOf({ broker, streams }: Api, connections: number): Promise<Stats> {
  await broker.open();
  await broker.sweepIfDue();
  const { live, messages } = await broker.store.count();
  const { pending = 0, queued = 0, running = 0, parked = 0 } = live;
  return {
    questions: { pending },
    tasks: { queued, running, parked },
    outbox: messages,
    connections,
    subscriptions: streams.count,
  };
}

/** Rejects while the store is down, and once the server has closed. */
export async function pingStore({ broker }: Api): Promise<true> {
  await broker.open();
  await broker.store.poll({ known: new Map(), prefixes: [], dueBy: 0 });
  return true;
}

const patienceMs = 3_000;

/**
 * Wraps a look at the store for those who watch it, and gives undefined if it fails or hangs. Callers share the look
 * that is under way, so that probes, which need no token, cannot pile up on a store that is struggling.
 */
export function probe<T>(api: Api, look: () => Promise<T>): () => Promise<T | undefined> {
  let looking: Promise<T | undefined> | undefined;
  return () => {
    looking ??= look()
      .catch((error: unknown) => void (api.broker.isClosed || api.onError(error)))
      .finally(() => {
        looking = undefined;
      });
    const shared = looking;
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(undefined), patienceMs);
      shared.then(resolve).then(() => clearTimeout(timer));
    });
  };
}
