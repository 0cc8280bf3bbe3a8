import type { Clock } from '@askuser/core';
import type { ChannelHealth } from '../observe/monitor.ts';

/** For a channel that never says when it hears. Longer than any attempt to connect should take. */
const soundMs = 120_000;

/** Whether a channel's `listen` works on this server. One that leaves listening to another server is not deaf. */
export class Hearing {
  readonly #clock: Clock;
  #deaf: ChannelHealth['deaf'];
  #listeningSince = Number.POSITIVE_INFINITY;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get deaf(): ChannelHealth['deaf'] {
    return this.#clock.now() - this.#listeningSince > soundMs ? undefined : this.#deaf;
  }

  onListening(): void {
    this.#listeningSince = this.#clock.now();
  }

  onFailure(reason: string): void {
    this.#deaf = { since: this.deaf?.since ?? new Date(this.#clock.now()), reason };
    this.#listeningSince = Number.POSITIVE_INFINITY;
  }

  clear(): void {
    this.#deaf = undefined;
  }
}
