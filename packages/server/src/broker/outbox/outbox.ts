import { setMaxListeners } from 'node:events';
import { AskUserError, type Backoff, backoffMs, type Clock, LIMITS } from '@askuser/core';
import type { Message } from '../../stores/store.ts';
import type { CompleteStore } from '../complete-store.ts';
import type { Change } from '../scope/state.ts';
import { Alarm } from '../time/alarm.ts';
import { OutboxClock } from './clock.ts';
import { createSettler, type Settle } from './settler.ts';

/** Work that a change sets off. Its message is committed with the change, so a crash delays it and never loses it. */
export interface Topic {
  /** Stored with each message: short ASCII that stays the same across restarts. */
  readonly name: string;
  /** The body of each message that this step calls for, if any. */
  bodyFor(step: Change, now: number): string | readonly string[] | undefined;
  /**
   * Runs at least once for each message. A rejection means "try again later", and `againAt` says when; it may still come
   * sooner. `signal` aborts when the server closes.
   */
  deliver(message: Message, signal: AbortSignal): Promise<void> | Promise<{ againAt: number } | undefined>;
  /** How long other servers leave a taken message alone. It must outlast `deliver`, or be 0 if repeats are free. */
  readonly holdMs: number;
  readonly backoff: Backoff;
  /** Whether a sweep, and so a manual clock, waits for delivery. Never true of anything that leaves the server. */
  readonly isPartOfSweep: boolean;
}

/** For a topic whose work stays within the store: a repeat is free, and a sweep waits for it. */
export const withinStore: Pick<Topic, 'holdMs' | 'backoff' | 'isPartOfSweep'> = {
  holdMs: 0,
  backoff: { firstMs: 250, maxMs: 5_000 },
  isPartOfSweep: true,
};

/** A message from when it is taken until its outcome is stored. */
interface Delivery {
  heldUntil: number;
  readonly settled: Promise<void>;
}

interface Take {
  readonly count: number;
  /** When the earliest of the messages that it left is due, or null if it took all that it could. */
  readonly restDueAt: number | null;
}

const mostAtOnce = 32;

/**
 * Delivers one topic's messages. Each topic has its own, so a dead receiver holds up no other. A place among
 * `mostAtOnce` is filled again as soon as it is free, so a delivery that hangs holds up only itself.
 */
export class OutboxSender {
  readonly topic: Topic;
  readonly #store: CompleteStore;
  readonly #clock: OutboxClock;
  readonly #onError: (error: unknown) => void;
  readonly #alarm: Alarm;
  readonly #settle: Settle;
  readonly #stopping = new AbortController();
  readonly #deliveries = new Map<string, Delivery>();
  /** Flushes that wait for the next take to begin. */
  readonly #awaitingTake: ((take: Promise<Take>) => void)[] = [];
  #working: Promise<void> | undefined;
  #mayHaveMore = false;
  /** How many of the deliveries have no outcome yet. */
  #running = 0;
  #lookAgain: (() => void) | undefined;

  constructor(topic: Topic, store: CompleteStore, clock: Clock, onError: (error: unknown) => void) {
    this.topic = topic;
    this.#store = store;
    this.#clock = new OutboxClock(clock, Math.max(topic.holdMs, topic.backoff.maxMs));
    this.#onError = onError;
    this.#settle = createSettler(store, onError);
    // Each delivery listens to it, and past ten Node would warn of a leak.
    setMaxListeners(0, this.#stopping.signal);
    this.#alarm = new Alarm(clock, async () => {
      const tried = this.wake();
      if (topic.isPartOfSweep) await tried;
    });
  }

  /** What the topic makes of a step, in a commit whose time is `now`. */
  bodyFor(step: Change, now: number): ReturnType<Topic['bodyFor']> {
    const body = this.topic.bodyFor(step, now);
    if (body !== undefined) this.#clock.reach(now);
    return body;
  }

  /** Resolves once nothing is due or under way. It never rejects: the next poll wakes it again. */
  wake(): Promise<void> {
    if (this.#stopping.signal.aborted) return Promise.resolve();
    // Read even if there is no room to take anything, so that no step of the clock goes unseen.
    this.#clock.now();
    this.#mayHaveMore = true;
    this.#lookAgain?.();
    this.#working ??= this.#work();
    return this.#working;
  }

  /** Resolves once all that is due or under way now has been tried, whatever comes later. Says if there was any. */
  async flush(): Promise<boolean> {
    const dueBy = this.#clock.now();
    let hadAny = this.#deliveries.size > 0;
    let mostLeft: number | undefined;
    for (;;) {
      const { count, restDueAt } = await this.#nextTake();
      hadAny ||= count > 0;
      if (restDueAt === null || restDueAt > dueBy) break;
      // On a manual clock, messages that are added meanwhile are also due by `dueBy`, so this could go on for ever.
      // The oldest are taken first, so it stops after as many as the outbox held.
      mostLeft = mostLeft === undefined ? (await this.#store.count()).messages : mostLeft - count;
      if (mostLeft <= 0) break;
    }
    await Promise.all([...this.#deliveries.values()].map(({ settled }) => settled));
    this.#stopping.signal.throwIfAborted();
    return hadAny;
  }

  async stop(): Promise<void> {
    this.#alarm.stop();
    this.#stopping.abort(
      new AskUserError('unavailable', 'The askuser server was closed before its outbox was flushed.'),
    );
    for (const give of this.#awaitingTake.splice(0)) give(Promise.reject(this.#stopping.signal.reason));
    await this.#working;
  }

  #nextTake(): Promise<Take> {
    this.#stopping.signal.throwIfAborted();
    return new Promise((resolve) => {
      this.#awaitingTake.push(resolve);
      this.wake();
    });
  }

  async #work(): Promise<void> {
    const wantsMore = (): boolean => this.#mayHaveMore && !this.#stopping.signal.aborted;
    while (wantsMore() || this.#deliveries.size > 0) {
      if (wantsMore() && this.#hasRoom()) {
        this.#mayHaveMore = false;
        const take = this.#takeDue();
        for (const give of this.#awaitingTake.splice(0)) give(take);
        await take.catch(this.#onError);
      } else {
        await new Promise<void>((resolve) => {
          this.#lookAgain = resolve;
        });
      }
    }
    this.#working = undefined;
  }

  /** There is no room while the hold on a message under way has ended, because the store would give that message again. */
  #hasRoom(): boolean {
    const now = this.#clock.now();
    return (
      this.#deliveries.size < mostAtOnce && [...this.#deliveries.values()].every(({ heldUntil }) => heldUntil > now)
    );
  }

  async #takeDue(): Promise<Take> {
    const now = this.#clock.now();
    const [holdUntil, limit] = [now + this.topic.holdMs, mostAtOnce - this.#deliveries.size];
    const { messages, nextDueAt } = await this.#store.takeMessages({ topic: this.topic.name, now, holdUntil, limit });
    for (const message of messages)
      this.#deliveries.set(message.id, { heldUntil: holdUntil, settled: this.#deliver(message) });
    if (nextDueAt !== null) this.#clock.sawDueAt(nextDueAt);

    const hasRecalled = await this.#recallStranded();
    const restDueAt = hasRecalled ? 0 : messages.length < limit ? null : nextDueAt;
    if (restDueAt !== null && restDueAt <= now) this.#mayHaveMore = true;
    else if (nextDueAt !== null && nextDueAt > now) this.#alarm.setBy(nextDueAt);
    return { count: messages.length, restDueAt };
  }

  async #deliver(message: Message): Promise<void> {
    const { signal } = this.#stopping;
    let retryAt: number | null = null;
    this.#running++;
    try {
      const later = await this.topic.deliver(message, signal);
      // `OutboxClock` takes a message that is due beyond the longest backoff for one that a wrong clock has stranded.
      if (later) retryAt = Math.ceil(Math.min(later.againAt, this.#clock.now() + this.topic.backoff.maxMs));
    } catch {
      retryAt = this.#clock.now() + (signal.aborted ? 0 : backoffMs(this.topic.backoff, message.attempts - 1));
    }
    // A store that fails is left alone until the next poll.
    if (await this.#settle({ id: message.id, retryAt }, --this.#running === 0)) this.#mayHaveMore = true;
    this.#deliveries.delete(message.id);
    this.#lookAgain?.();
  }

  /**
   * Brings back the messages that a wrong clock left in the future, and says if it found any. A store does not say
   * when a message was due, so all the topic's messages are made due at once, at the cost of an attempt each.
   */
  async #recallStranded(): Promise<boolean> {
    const latest = this.#clock.strandedUpTo;
    if (latest === undefined) return false;
    const ids: string[] = [];
    // Each message is held until just after the query's `now`, so none is taken twice. `strandedUpTo` moves with them,
    // so that after a failure the next recall still finds them.
    const query = { topic: this.topic.name, now: latest, holdUntil: latest + 1, limit: mostAtOnce };
    this.#clock.strandedUpTo = latest + 1;
    for (let found = mostAtOnce; found === mostAtOnce && !this.#stopping.signal.aborted; ) {
      const { messages } = await this.#store.takeMessages(query);
      found = messages.length;
      for (const { id } of messages) ids.push(id);
    }
    const longAgo = 1;
    const heldUntil = this.#clock.now() + this.topic.holdMs;
    for (const delivery of this.#deliveries.values()) delivery.heldUntil = heldUntil;
    await this.#store.settleMessages(
      ids.map((id) => ({ id, retryAt: this.#deliveries.has(id) ? heldUntil : longAgo })),
    );
    if (this.#clock.strandedUpTo === latest + 1) this.#clock.strandedUpTo = undefined;
    return ids.length > 0;
  }
}

/** The server's own messages go first: cancelling a task's children makes more of them, and webhooks. */
export async function flushAll(senders: readonly OutboxSender[]): Promise<void> {
  for (const sender of senders.filter(({ topic }) => topic.isPartOfSweep)) {
    for (let depth = 0; depth <= LIMITS.delegationDepth; depth++) if (!(await sender.flush())) break;
  }
  await Promise.all(senders.filter(({ topic }) => !topic.isPartOfSweep).map((sender) => sender.flush()));
}
