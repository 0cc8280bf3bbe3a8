import { AskUserError, after } from '@askuser/core';
import type { Commands, SendOptions } from '../session/commands.ts';

/** Names one attempt at a task in each of its writes, so that the server can refuse an old attempt's. */
export interface Fence {
  readonly id: string;
  readonly attempt: number;
}

/** Keeps a taken task from being given to another worker, from its creation until `end()`. */
export class Lease {
  /** How the attempt's writes are sent: each is retried for as long as the lease may hold. */
  readonly whileHeld: SendOptions = {
    retryMs: Number.POSITIVE_INFINITY,
    isPatient: true,
    isWanted: () => this.#state !== 'ended',
  };
  readonly #commands: Commands;
  readonly #fence: Fence;
  readonly #leaseMs: number;
  readonly #onLost: (reason: unknown) => void;
  #state: 'held' | 'renewing' | 'ended' = 'held';
  #cancelTimer: (() => void) | undefined;
  #heldAt = Date.now();
  #hasBeenLate = false;
  #renewal: Promise<void> = Promise.resolve();

  constructor(commands: Commands, fence: Fence, leaseMs: number, onLost: (reason: unknown) => void) {
    this.#commands = commands;
    this.#fence = fence;
    this.#leaseMs = leaseMs;
    this.#onLost = onLost;
    this.#hold();
  }

  /** Whether a renewal is long overdue. It goes by the date, which unlike a timer runs on while a machine sleeps. */
  get isLate(): boolean {
    return Date.now() - this.#heldAt > (2 / 3) * this.#leaseMs;
  }

  get hasBeenLate(): boolean {
    return this.#hasBeenLate || this.isLate;
  }

  /** Resolves once the lease is renewed or lost. */
  renew(): Promise<void> {
    if (this.#state === 'held') {
      this.#state = 'renewing';
      const reply = this.#commands.send('tasks.renew', this.#fence, this.whileHeld);
      this.#renewal = reply.then(() => this.#hold(), this.#onLost);
    }
    return this.#renewal;
  }

  end(): void {
    this.#state = 'ended';
    this.#cancelTimer?.();
  }

  #hold(): void {
    if (this.#state === 'ended') return;
    this.#state = 'held';
    this.#hasBeenLate = this.hasBeenLate;
    this.#heldAt = Date.now();
    this.#cancelTimer?.();
    this.#countDown(3);
  }

  /**
   * In thirds, each timed from the end of the last. So a machine that sleeps uses up only one, and there is time to renew
   * when it wakes: the server, which slept too, has kept the lease.
   */
  #countDown(thirdsLeft: number): void {
    this.#cancelTimer = after(this.#leaseMs / 3, () => {
      if (thirdsLeft === 1)
        return this.#onLost(new AskUserError('lease_lost', 'The lease ran out before it could be renewed.'));
      this.#countDown(thirdsLeft - 1);
      this.renew();
    });
  }
}
