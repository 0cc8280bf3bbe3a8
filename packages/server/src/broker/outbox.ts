import { setMaxListeners } from 'node:events';
import { type Backoff, backoffMs, type Clock } from '@askuser/core';
import type { Message, Store } from '../stores/store.ts';
import { Alarm } from './alarm.ts';
import type { Change } from './state.ts';

/** Work that a change sets off. Its message is committed with the change, so a crash delays it and never loses it. */
export interface Topic {
  /** Stored with each message: short ASCII that stays the same across restarts. */
  readonly name: string;
  /** The body of the message that this step calls for, if any. */
  bodyFor(step: Change, now: number): string | undefined;
  /** Runs at least once for each message. A rejection means "try again later". `signal` aborts when the server closes. */
  deliver(message: Message, signal: AbortSignal): Promise<void>;
  /** How long other servers leave a taken message alone. It must outlast `deliver`, or be 0 if repeats are free. */
  readonly holdMs: number;
  readonly backoff: Backoff;
  /** Whether a sweep, and so a manual clock, waits for delivery. Never true of anything that leaves the server. */
  readonly isPartOfSweep: boolean;
}

const mostAtOnce = 32;

/** Delivers one topic's messages. Each topic has its own, so a dead receiver holds up no other. */
export class Courier {
  readonly topic: Topic;
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #onError: (error: unknown) => void;
  readonly #alarm: Alarm;
  readonly #stopping = new AbortController();
  #working: Promise<void> | undefined;
  #mayHaveMore = false;

  constructor(topic: Topic, store: Store, clock: Clock, onError: (error: unknown) => void) {
    this.topic = topic;
    this.#store = store;
    this.#clock = clock;
    this.#onError = onError;
    // Each delivery listens to it, and past ten Node would warn of a leak.
    setMaxListeners(0, this.#stopping.signal);
    this.#alarm = new Alarm(clock, async () => {
      const tried = this.wake();
      if (topic.isPartOfSweep) await tried;
    });
  }

  /** Resolves once all that is due has been tried. It never rejects: the next poll wakes it again. */
  wake(): Promise<void> {
    if (this.#stopping.signal.aborted) return Promise.resolve();
    this.#mayHaveMore = true;
    this.#working ??= this.#work();
    return this.#working;
  }

  async stop(): Promise<void> {
    this.#alarm.stop();
    this.#stopping.abort();
    await this.#working;
  }

  async #work(): Promise<void> {
    while (this.#mayHaveMore && !this.#stopping.signal.aborted) {
      this.#mayHaveMore = false;
      await this.#deliverDue().catch(this.#onError);
    }
    this.#working = undefined;
  }

  async #deliverDue(): Promise<void> {
    const now = this.#clock.now();
    const query = { topic: this.topic.name, now, holdUntil: now + this.topic.holdMs, limit: mostAtOnce };
    const { messages, nextDueAt } = await this.#store.takeMessages(query);
    if (messages.length === 0) return this.#alarm.setBy(nextDueAt !== null && nextDueAt > now ? nextDueAt : null);
    const outcomes = messages.map(async (message) => ({ id: message.id, retryAt: await this.#attempt(message) }));
    await this.#store.settleMessages(await Promise.all(outcomes));
    this.#mayHaveMore = true;
  }

  /** Returns when to try again, or null if it was delivered. */
  async #attempt(message: Message): Promise<number | null> {
    try {
      await this.topic.deliver(message, this.#stopping.signal);
      return null;
    } catch {
      return (
        this.#clock.now() + (this.#stopping.signal.aborted ? 0 : backoffMs(this.topic.backoff, message.attempts - 1))
      );
    }
  }
}
