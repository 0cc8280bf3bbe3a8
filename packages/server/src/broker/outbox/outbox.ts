import { setMaxListeners } from 'node:events';
import { setImmediate as yieldToLoop } from 'node:timers/promises';
import { AskUserError, type Backoff, backoffMs, type Clock, LIMITS, newKey } from '@askuser/core';
import type { DueLane, LaneShare, Message, NewMessage } from '../../stores/store.ts';
import type { CompleteStore } from '../complete-store.ts';
import { askerOf } from '../rows/records.ts';
import type { Change } from '../scope/state.ts';
import { Alarm } from '../time/alarm.ts';
import { OutboxClock } from './clock.ts';
import { Lanes, MOST_AT_ONCE, NO_LANE, outboxLane } from './lanes.ts';
import { createSettler, type Settle } from './settler.ts';

/** Work that a change sets off. Its message is committed with the change, so a crash delays it and never loses it. */
export interface Topic {
  /** Stored with each message: short ASCII that stays the same across restarts. */
  readonly name: string;
  /** The body of each message that this step calls for, if any. One that names no lane goes in that of whoever asked. */
  bodyFor(step: Change, now: number): string | readonly (string | { body: string; lane: string })[] | undefined;
  /**
   * Runs at least once for each message. A rejection means "try again later", and `againAt` says when; it may still come
   * sooner. `signal` aborts when the server closes. The message's lane is `NO_LANE` if its store knows no lanes.
   */
  deliver(message: Message, signal: AbortSignal): Promise<void> | Promise<{ againAt: number } | undefined>;
  /** How long other servers leave a taken message alone. It must outlast `deliver`, unless repeats are free. */
  readonly holdMs: number;
  readonly backoff: Backoff;
  /**
   * Whether a sweep, and so a manual clock, waits for delivery. Never true of anything that leaves the server. The outbox
   * reports such a topic's failures, and any other reports its own.
   */
  readonly isPartOfSweep: boolean;
  /** Its bodies hold the text of their item. Their stored ids then start with the item's, by which erasing deletes them. */
  readonly holdsText?: true;
  /** How many of one lane's messages this server has under way at once. A hint, since a store may know no lanes. */
  readonly mostInLane?: number;
  /** Until this instant the lane's messages stay in the store, in their order. A hint too, asked before each take. */
  opensAt?(lane: string): number | undefined;
}

/** For a topic whose work stays within the store: a repeat is free, and a sweep waits for it. */
export const withinStore: Pick<Topic, 'holdMs' | 'backoff' | 'isPartOfSweep'> = {
  // Servers that did the same work would only conflict. It is short, because a crash delays the work by this much.
  holdMs: 2_000,
  backoff: { firstMs: 250, maxMs: 5_000 },
  isPartOfSweep: true,
};

/** A message from when it is taken until its outcome is stored. */
interface Delivery {
  readonly lane: string;
  settled: Promise<void>;
  /** It has ended, and the message is to come again. */
  isPutOff?: boolean;
}

interface Take {
  /** The lane of each message that it took. */
  readonly taken: readonly string[];
  readonly left: readonly DueLane[];
  /** More has become due since, so `left` is out of date. */
  readonly hasRecalled?: boolean;
}

/**
 * Delivers one topic's messages. Each topic has its own, so a dead receiver holds up no other. A place is filled again
 * as soon as it is free, by the lane whose turn it is, so a delivery that hangs holds up only itself.
 */
export class OutboxSender {
  readonly topic: Topic;
  readonly #store: CompleteStore;
  readonly #clock: OutboxClock;
  readonly #serverClock: Clock;
  readonly #onError: (error: unknown) => void;
  readonly #alarm: Alarm;
  readonly #settle: Settle;
  readonly #lanes: Lanes;
  readonly #stopping = new AbortController();
  readonly #deliveries = new Map<string, Delivery>();
  /** Flushes that wait for the next take to begin. */
  readonly #awaitingTake: ((take: Promise<Take>) => void)[] = [];
  #working: Promise<void> | undefined;
  #mayHaveMore = false;
  /** Whether the store has shown that it heeds shares. Any other gives its oldest messages. */
  #hasLanes = false;
  /** How many of the deliveries have no outcome yet. */
  #running = 0;
  /** How many there have ever been. */
  #started = 0;
  #lookAgain: (() => void) | undefined;

  constructor(topic: Topic, store: CompleteStore, clock: Clock, onError: (error: unknown) => void) {
    this.topic = topic;
    this.#store = store;
    this.#clock = new OutboxClock(clock, Math.max(topic.holdMs, topic.backoff.maxMs));
    this.#serverClock = clock;
    this.#onError = onError;
    this.#lanes = new Lanes(topic.mostInLane);
    this.#settle = createSettler(store, onError);
    // Each delivery listens to it, and past ten Node would warn of a leak.
    setMaxListeners(0, this.#stopping.signal);
    this.#alarm = new Alarm(clock, async () => {
      const tried = this.wake();
      if (topic.isPartOfSweep) await tried;
    });
  }

  /** What the topic makes of a step, in a commit whose time is `now`. */
  messagesFor(step: Change, now: number): NewMessage[] {
    const bodies = this.topic.bodyFor(step, now);
    if (bodies === undefined) return [];
    const lane = outboxLane(step.after.tenant, askerOf(step.after));
    const prefix = this.topic.holdsText ? `${step.after.id}/` : '';
    return (typeof bodies === 'string' ? [bodies] : bodies).map((each) =>
      this.newMessage(typeof each === 'string' ? { body: each, lane } : each, now, prefix),
    );
  }

  /** For a commit whose time is `now`. */
  newMessage(content: { body: string; lane: string }, now: number, idPrefix = ''): NewMessage {
    this.#clock.reach(now);
    return { id: `${idPrefix}msg_${newKey()}`, topic: this.topic.name, ...content };
  }

  /** This server has committed these messages, of any topics. Knowing their lanes saves asking the store for them. */
  onCommit(messages: readonly NewMessage[]): void {
    const own = messages.filter(({ topic }) => topic === this.topic.name);
    for (const { lane = NO_LANE } of own) this.#lanes.add(lane);
    if (own.length > 0) this.wake();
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

  /** As `wake`, without looking for more. */
  async idle(): Promise<void> {
    await this.#working;
  }

  /** Resolves once all that is due or under way now has been tried, whatever comes later. Says if there was any. */
  async flush(): Promise<boolean> {
    const dueBy = this.#clock.now();
    const startedBefore = this.#started;
    let hadAny = this.#deliveries.size > 0;
    /** The lanes that it still waits for, with the most messages that each can have left. */
    let awaited: Map<string, number> | undefined;
    for (;;) {
      const { taken, left, hasRecalled } = await this.#nextTake();
      if (hasRecalled) continue;
      const due = left.filter(({ lane, dueAt }) => dueAt <= dueBy && this.#isOpen(lane)).map(({ lane }) => lane);
      if (due.length === 0) break;
      hadAny = true;
      // On a manual clock, messages that are added meanwhile are also due by `dueBy`, so this could go on for ever.
      // A lane's oldest are taken first, so it stops after as many of each as the outbox held.
      if (awaited) for (const lane of taken) awaited.set(lane, (awaited.get(lane) ?? 0) - 1);
      else {
        const { messages } = await this.#store.count();
        awaited = new Map(due.map((lane) => [lane, messages]));
      }
      if (!due.some((lane) => (awaited?.get(lane) ?? 0) > 0)) break;
      if (taken.length === 0 && this.#deliveries.size > 0) await Promise.race(this.#settlings());
    }
    await Promise.all(this.#settlings());
    this.#stopping.signal.throwIfAborted();
    // A take that was already on its way when the flush began may be the one that got them.
    return hadAny || this.#started > startedBefore;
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

  #settlings(): Promise<void>[] {
    return [...this.#deliveries.values()].map(({ settled }) => settled);
  }

  async #work(): Promise<void> {
    const wantsMore = (): boolean => this.#mayHaveMore && !this.#stopping.signal.aborted;
    while (wantsMore() || this.#deliveries.size > 0) {
      const shares = wantsMore() ? this.#shares() : undefined;
      if (shares) {
        this.#mayHaveMore = false;
        const take = this.#takeDue(shares);
        for (const give of this.#awaitingTake.splice(0)) give(take);
        // The memory store answers without yielding, so a backlog would otherwise keep the event loop to itself.
        await take.then(({ left }) => (left.length > 0 ? yieldToLoop() : undefined), this.#onError);
      } else {
        await new Promise<void>((resolve) => {
          this.#lookAgain = resolve;
        });
      }
    }
    this.#working = undefined;
  }

  /** Undefined while there is no room. With no shares, a take only learns which lanes have messages due. */
  #shares(): LaneShare[] | undefined {
    const busy = [...this.#deliveries.values()].map(({ lane }) => lane);
    const isFull = busy.length >= MOST_AT_ONCE;
    if (isFull && !this.#hasLanes) return undefined;
    const shares = this.#lanes.share(busy, (lane) => this.#isOpen(lane));
    return isFull && shares.length === 0 ? undefined : shares;
  }

  #isOpen(lane: string): boolean {
    const opensAt = this.topic.opensAt?.(lane);
    // By the topic's own clock. The outbox's stays ahead after a small step back, and would take what is only put off again.
    if (opensAt === undefined || opensAt <= this.#serverClock.now()) return true;
    this.#alarm.setBy(opensAt);
    return false;
  }

  async #takeDue(shares: readonly LaneShare[]): Promise<Take> {
    const { name: topic, holdMs } = this.topic;
    const now = this.#clock.now();
    const shared = shares.reduce((total, { count }) => total + count, 0);
    const limit = Math.max(shared, MOST_AT_ONCE - this.#deliveries.size);
    const underWay = new Map(this.#deliveries);
    this.#lanes.startTake();
    const query = { topic, now, holdUntil: now + holdMs, limit, shares };
    const { messages, nextDueAt, dueLanes } = await this.#store.takeMessages(query);
    this.#hasLanes = dueLanes !== undefined;
    const taken = messages.map((message) => {
      const lane = (dueLanes && message.lane) ?? NO_LANE;
      this.#lanes.served(lane);
      const earlier = underWay.get(message.id);
      // A delivery that outlasts its hold is given its message again. That only renews the hold.
      if (!earlier || earlier.isPutOff) this.#start({ ...message, lane }, earlier);
      return lane;
    });
    const isCutShort = messages.length === limit && nextDueAt !== null && nextDueAt <= now;
    const left = dueLanes ?? (isCutShort ? [{ lane: NO_LANE, dueAt: nextDueAt }] : []);
    this.#lanes.update(left.map(({ lane }) => lane));
    if (nextDueAt !== null) this.#clock.sawDueAt(nextDueAt);
    if (nextDueAt !== null && nextDueAt > now) this.#alarm.setBy(nextDueAt);

    if (await this.#recallStranded()) {
      this.#mayHaveMore = true;
      return { taken, left, hasRecalled: true };
    }
    // A lane that was asked, and gave nothing though it has messages due, is being taken from by another server.
    const isWorthAsking = ({ lane }: LaneShare): boolean =>
      taken.length > 0 || !shares.some((asked) => asked.lane === lane);
    if (left.length > 0 && (this.#shares()?.some(isWorthAsking) ?? true)) this.#mayHaveMore = true;
    return { taken, left };
  }

  #start(message: Required<Message>, earlier: Delivery | undefined): void {
    const delivery: Delivery = { lane: message.lane, settled: Promise.resolve() };
    const deliver = (): Promise<void> => this.#deliver(message, delivery);
    // At once if it can, so that the topic's `opensAt` knows of it before the next take.
    delivery.settled = earlier ? earlier.settled.then(deliver) : deliver();
    this.#deliveries.set(message.id, delivery);
    this.#started++;
  }

  async #deliver(message: Message, delivery: Delivery): Promise<void> {
    const { signal } = this.#stopping;
    let retryAt: number | null = null;
    this.#running++;
    try {
      const later = await this.topic.deliver(this.topic.holdsText ? withoutIdPrefix(message) : message, signal);
      // `OutboxClock` takes a message that is due beyond the longest backoff for one that a wrong clock has stranded.
      if (later) retryAt = Math.ceil(Math.min(later.againAt, this.#clock.now() + this.topic.backoff.maxMs));
    } catch (error) {
      if (this.topic.isPartOfSweep && !signal.aborted) this.#onError(error);
      retryAt = this.#clock.now() + (signal.aborted ? 0 : backoffMs(this.topic.backoff, message.attempts - 1));
    }
    delivery.isPutOff = retryAt !== null;
    // A store that fails is left alone until the next poll.
    if (await this.#settle({ id: message.id, retryAt }, --this.#running === 0)) this.#mayHaveMore = true;
    if (this.#deliveries.get(message.id) === delivery) this.#deliveries.delete(message.id);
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
    const query = { topic: this.topic.name, now: latest, holdUntil: latest + 1, limit: MOST_AT_ONCE };
    this.#clock.strandedUpTo = latest + 1;
    for (let found = MOST_AT_ONCE; found === MOST_AT_ONCE && !this.#stopping.signal.aborted; ) {
      const { messages } = await this.#store.takeMessages(query);
      found = messages.length;
      for (const { id } of messages) ids.push(id);
    }
    const longAgo = 1;
    const heldUntil = this.#clock.now() + this.topic.holdMs;
    await this.#store.settleMessages(
      ids.map((id) => ({ id, retryAt: this.#deliveries.has(id) ? heldUntil : longAgo })),
    );
    if (this.#clock.strandedUpTo === latest + 1) this.#clock.strandedUpTo = undefined;
    return ids.length > 0;
  }
}

function withoutIdPrefix(message: Message): Message {
  return { ...message, id: message.id.slice(message.id.indexOf('/') + 1) };
}

/** The server's own messages go first: cancelling a task's children makes more of them, and webhooks. */
export async function flushAll(senders: readonly OutboxSender[]): Promise<void> {
  await flushWithinStore(senders);
  await Promise.all(senders.filter(({ topic }) => !topic.isPartOfSweep).map((sender) => sender.flush()));
}

export async function flushWithinStore(senders: readonly OutboxSender[]): Promise<void> {
  for (const sender of senders.filter(({ topic }) => topic.isPartOfSweep)) {
    for (let depth = 0; depth <= LIMITS.delegationDepth; depth++) if (!(await sender.flush())) break;
  }
}
