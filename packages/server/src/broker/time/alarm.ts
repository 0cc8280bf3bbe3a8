import type { Clock } from '@askuser/core';

/** One timer, set to the earliest instant that it has been told of. What is due then is for `ring` to find out. */
export class Alarm {
  readonly #clock: Clock;
  readonly #ring: () => Promise<void>;
  #at: number = Number.POSITIVE_INFINITY;
  #cancel: (() => void) | undefined;

  constructor(clock: Clock, ring: () => Promise<void>) {
    this.#clock = clock;
    this.#ring = ring;
  }

  get isDue(): boolean {
    return this.#at <= this.#clock.now();
  }

  setBy(at: number | null): void {
    if (at === null || at >= this.#at) return;
    this.#cancel?.();
    this.#at = at;
    this.#cancel = this.#clock.schedule(at, () => {
      this.#at = Number.POSITIVE_INFINITY;
      return this.#ring();
    });
  }

  /** For good: no instant is earlier than this one, so nothing sets it again. */
  stop(): void {
    this.#cancel?.();
    this.#at = Number.NEGATIVE_INFINITY;
  }
}
