import { setImmediate as yieldToLoop } from 'node:timers/promises';
import type { Beat } from '@askuser/core';
import { type Broker, closedError } from '../broker/broker.ts';
import type { Interest } from '../broker/changes/tracker.ts';
import { Holding } from '../budgets/holding.ts';
import { type Tab, WEIGHTS } from '../budgets/tab.ts';
import type { Limits } from '../limits.ts';
import { weightOf } from '../weight.ts';
import { Backlog } from './backlog.ts';
import type { Feed } from './feed.ts';
import { Heartbeats } from './heartbeats.ts';
import { SessionTimer } from './session-timer.ts';

/** For each scope or audience that a feed follows. */
const weightOfName = 1_024;
const weightOfNote = 64;

export interface Recipient<Event> {
  readonly tab: Tab;
  /** Called as the stream starts. It throws if there may be no more streams, and gives a function to call at the end. */
  countAsOpen(weight: number): () => void;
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
  watch(interest: Interest & Pick<Feed<Beat>, 'filter'>, tab: Tab, signal: AbortSignal | undefined): Watch {
    const broker = this.#broker;
    const backlog = new Backlog(new Holding(tab, 'open'));
    const filter = interest.filter?.(backlog);
    const cleanups = filter ? [broker.subscribe(interest, filter), filter.stop] : [broker.subscribe(interest, backlog)];
    // The cleanups cannot be in a generator's `finally`, which never runs for a reader that has stopped reading.
    const stop = (): void => {
      if (!this.#open.delete(stop)) return;
      watch.isStopped = true;
      signal?.removeEventListener('abort', stop);
      for (const cleanup of cleanups) cleanup();
      backlog.onGap();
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
    const { tab } = reader;
    const weightOfNames = weightOfName * (feed.scopes.length + feed.audiences.length);
    const uncount = reader.countAsOpen(weightOfNames);
    const firstTurn = tab.turn(weightOfNames);
    if (firstTurn) await firstTurn.then(() => this.#broker.prepareFor(feed));
    const watch = this.watch(feed, tab, reader.signal);
    watch.onStop(uncount);
    const { backlog } = watch;
    const startOver = (): void => backlog.onGap();
    let owesBeat = false;
    watch.onStop(
      this.heartbeats.add(() => {
        feed.onBeat?.(startOver);
        owesBeat = true;
        backlog.wake();
      }),
    );
    const session = new SessionTimer(clock, () => backlog.wake());
    watch.onStop(() => session.stop());
    watch.onStop(reader.onDoubt(() => session.ring()));

    const [notes, nextEvent] = [new Holding(tab, 'open'), new Holding(tab, 'work')];
    const resize = (holding: Holding, weight: number): void => {
      const refusal = watch.isStopped ? undefined : holding.resize(weight);
      if (refusal) throw refusal;
    };
    watch.onStop(() => [notes, nextEvent].map((holding) => holding.resize(0)));
    /** With no room for an event the feed is refused, and the client subscribes again. Gives a promise if it must wait. */
    const makeRoom = (weight: number): Promise<void> | undefined => {
      resize(notes, weightOfNote * (feed.countNotes?.() ?? 0));
      resize(nextEvent, weight);
      return tab.turn(WEIGHTS.call / 4 + weight);
    };
    /** The transport counts an event from here on. */
    const encode = (event: object): unknown => {
      nextEvent.resize(0);
      owesBeat = false;
      return reader.encode(event as Event);
    };

    try {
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
            await makeRoom(weightOf(piece));
            if (watch.isStopped) break;
            yield encode({ now: clock.now(), ...piece, heartbeatMs });
            await (reader.drained?.() ?? yieldToLoop());
          }
        } else if (backlog.hasNews || owesBeat) {
          const changed = backlog.take() ?? [];
          const isSplit = backlog.hasNews;
          const turn = makeRoom(changed.reduce((sum, { weight }) => sum + weight, 0));
          if (turn) await turn;
          const pending = changed.length > 0 ? feed.changes(changed, startOver) : undefined;
          const news = pending instanceof Promise ? await pending : pending;
          if (news || owesBeat) yield encode(Object.assign({ now: clock.now() }, news));
          else nextEvent.resize(0);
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
