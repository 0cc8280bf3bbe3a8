import type { Broker } from '../broker/broker.ts';
import { atMost } from '../broker/time/at-most.ts';

/** How a channel stands on this server. */
export interface ChannelHealth {
  name: string;
  /** Set while it cannot take answers: since when, and the last failure. */
  deaf?: { since: Date; reason: string };
}

/** What `server.stats` resolves with. */
export interface Stats {
  /** In the store, whichever server holds them. */
  questions: { pending: number };
  tasks: { queued: number; running: number; parked: number };
  /** Webhooks and cancellations that have yet to be delivered. */
  outbox: number;
  /** On this server: open WebSockets, and open feeds and long polls. */
  connections: number;
  subscriptions: number;
  /** On this server: each channel, and whether it can take answers. Absent with no channels. */
  channels?: ChannelHealth[];
}

export async function statsOf(broker: Broker, local: Pick<Stats, 'connections' | 'subscriptions'>): Promise<Stats> {
  const { live, messages } = await broker.count();
  const { pending = 0, queued = 0, running = 0, parked = 0 } = live;
  return { questions: { pending }, tasks: { queued, running, parked }, outbox: messages, ...local };
}

const patienceMs = 3_000;

/**
 * Wraps a look at the store for those who watch it, and gives undefined if it fails or hangs. Callers share the look
 * that is under way, so that probes, which need no token, cannot pile up on a store that is struggling.
 */
export function probe<T>(look: () => Promise<T>, onError: (error: unknown) => void): () => Promise<T | undefined> {
  let looking: Promise<T | undefined> | undefined;
  return () => {
    looking ??= look()
      .catch((error: unknown) => void onError(error))
      .finally(() => {
        looking = undefined;
      });
    return atMost(looking, patienceMs);
  };
}
