import type { Clock } from '@askuser/core';

const reauthenticateMs = 60_000;

/** Says when a stream must authenticate again: by the server's clock, or by real time if that clock stands still. */
export class SessionTimer {
  readonly #clock: Clock;
  readonly #wake: () => void;
  #cancel: (() => void) | undefined;
  #hasRung = false;
  #startedAt = 0;

  constructor(clock: Clock, wake: () => void) {
    this.#clock = clock;
    this.#wake = wake;
    this.restart();
  }

  get isOver(): boolean {
    return this.#hasRung || performance.now() - this.#startedAt >= reauthenticateMs;
  }

  restart(): void {
    const clock = this.#clock;
    this.stop();
    this.#hasRung = false;
    this.#startedAt = performance.now();
    this.#cancel = clock.schedule(clock.now() + reauthenticateMs, () => this.ring());
  }

  /** Ends the session now. */
  ring(): void {
    this.#hasRung = true;
    this.#wake();
  }

  stop(): void {
    this.#cancel?.();
  }
}
