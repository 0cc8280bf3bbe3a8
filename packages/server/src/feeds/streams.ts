import { setImmediate as yieldToLoop } from 'node:timers/promises';
import type { Beat } from '@askuser/core';
import { type Broker, closedError } from '../broker/broker.ts';
import type { Interest } from '../broker/changes/tracker.ts';
import type { Limits } from '../limits.ts';
import { Backlog } from './backlog.ts';
import type { Feed } from './feed.ts';
import { Heartbeats } from './heartbeats.ts';
import { SessionTimer } from './session-timer.ts';

export interface Recipient<Event> {
  /** Called as the stream starts. It throws if there may be no more streams, and gives a function to call at the end. */
  countAsOpen(): () => void;
  /** Gives an event's form on the wire. The stream calls it, which saves wrapping the stream in a second generator. */
  encode(event: Event): unknown;
  readonly signal: AbortSignal | undefined;
  /** Authenticates again, and throws if the reader may no longer read. */
  reauthenticate(): Promise<void>;
  /** Calls back when the reader must authenticate again at once, until the returned function is called. */
  onDoubt(callback: () => void): () => void;
  /** Gives a promise while the connection has too much unsent. */
  drained?(): Promise<void> | undefined;
}

/** The open streams and long polls of one server. */
export class Streams {
  readonly heartbeats: Heartbeats;
  readonly #broker: Broker;
  readonly #limits: Limits;
  readonly #open = new Set<() => void>();

  constructor(broker: Broker, limits: Limits) {
    this.#broker = broker;
    this.#limits = limits;
    this.heartbeats = new Heartbeats(limits.heartbeatMs);
  }

  get count(): number {
    return this.#open.size;
  }

  /** Fills a backlog with the changes of interest, until `stop()`, the signal, or the server's closing. */
  watch(interest: Interest, signal: AbortSignal | undefined): Watch {
    const broker = this.#broker;
    const backlog = new Backlog();
    const cleanups = [broker.subscribe(interest, backlog)];
    // The cleanups cannot be in a generator's `finally`, which never runs for a reader that has stopped reading.
    const stop = (): void => {
      if (!this.#open.delete(stop)) return;
      watch.isStopped = true;
      signal?.removeEventListener('abort', stop);
      for (const cleanup of cleanups) cleanup();
      backlog.wake();
    };
    const watch: Watch = {
      backlog,
      isStopped: false,
      stop,
      onStop: (cleanup) => (watch.isStopped ? cleanup() : cleanups.push(cleanup)),
    };
    this.#open.add(stop);
    signal?.addEventListener('abort', stop);
    if (signal?.aborted || broker.isClosed) stop();
    return watch;
  }

  /** A snapshot, then changes with no gap, and heartbeats in between. */
  async *stream<Event extends Beat>(
    feed: Feed<Event>,
    reader: Recipient<Event>,
  ): AsyncGenerator<unknown, void, unknown> {
    const { clock } = this.#broker;
    const { heartbeatMs } = this.#limits;
    const watch = this.watch(feed, reader.signal);
    const { backlog } = watch;
    const startOver = (): void => backlog.onGap();
    let owesBeat = false;
    watch.onStop(
      this.heartbeats.add(() => {
        owesBeat = true;
        backlog.wake();
      }),
    );
    const session = new SessionTimer(clock, () => backlog.wake());
    watch.onStop(() => session.stop());
    watch.onStop(reader.onDoubt(() => session.ring()));

    try {
      watch.onStop(reader.countAsOpen());
      while (!watch.isStopped) {
        const drained = reader.drained?.();
        if (drained) await drained;
        else if (session.isOver) {
          // Restarted before the check, so that a revocation during the check brings another check.
          session.restart();
          await reader.reauthenticate();
        } else if (backlog.needsSnapshot) {
          await this.#broker.catchUp(feed, feed.lane);
          if (watch.isStopped || session.isOver) continue;
          backlog.take();
          for await (const piece of feed.snapshot()) {
            if (watch.isStopped) break;
            owesBeat = false;
            yield reader.encode({ now: clock.now(), ...piece, heartbeatMs } as Event);
            await (reader.drained?.() ?? yieldToLoop());
          }
        } else if (backlog.hasNews || owesBeat) {
          const changed = backlog.take() ?? [];
          const isSplit = backlog.hasNews;
          const pending = changed.length > 0 ? feed.changes(changed, startOver) : undefined;
          const news = pending instanceof Promise ? await pending : pending;
          if (news || owesBeat) {
            owesBeat = false;
            yield reader.encode(Object.assign({ now: clock.now() }, news) as Event);
          }
          if (isSplit) await yieldToLoop();
        } else await backlog.sleep();
      }
      if (!reader.signal?.aborted) throw closedError();
    } finally {
      watch.stop();
    }
  }

  close(): void {
    for (const stop of this.#open) stop();
  }
}

export interface Watch {
  readonly backlog: Backlog;
  isStopped: boolean;
  stop(): void;
  onStop(cleanup: () => void): unknown;
}
