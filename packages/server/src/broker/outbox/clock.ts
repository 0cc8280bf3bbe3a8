import type { Clock } from '@askuser/core';

/** The server's reading of a database's time wavers by as long as a reply takes. More than this is a step of the clock. */
const waverMs = 60_000;

/**
 * The time that one topic's messages go by. It ignores small steps back, so that a message is due as soon as it is
 * committed, and it notices large ones, which leave messages stranded in the future.
 */
export class OutboxClock {
  /** Set once messages may be stranded, to the latest that they can be due. Whoever brings them back clears it. */
  strandedUpTo: number | undefined;
  readonly #clock: Clock;
  readonly #longestWaitMs: number;
  #latest = 0;

  /** `longestWaitMs` is the furthest that a hold or a backoff puts a message off. */
  constructor(clock: Clock, longestWaitMs: number) {
    this.#clock = clock;
    this.#longestWaitMs = longestWaitMs;
  }

  now(): number {
    const now = this.#clock.now();
    const hasSteppedBack = now < this.#latest - waverMs;
    if (hasSteppedBack) this.#suspect(this.#latest);
    if (hasSteppedBack || now > this.#latest) this.#latest = now;
    return this.#latest;
  }

  /** A commit has this time, which another server's clock may have put a little ahead of ours. */
  reach(time: number): void {
    if (time > this.now() && time <= this.#clock.now() + waverMs) this.#latest = time;
  }

  /** This is how a step is noticed that came before this server started. */
  sawDueAt(dueAt: number): void {
    if (dueAt > this.now() + this.#longestWaitMs + waverMs) this.#suspect(dueAt);
  }

  #suspect(wrongTime: number): void {
    this.strandedUpTo = Math.max(this.strandedUpTo ?? 0, wrongTime + this.#longestWaitMs);
  }
}
