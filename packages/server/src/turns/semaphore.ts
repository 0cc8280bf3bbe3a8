import { FairQueue } from './fair-queue.ts';

interface Waiter {
  readonly amount: number;
  admit(): void;
}

/** Shares out so much of something, with lanes taking turns. Work that wants more than there is runs alone. */
export class Semaphore {
  readonly #total: number;
  readonly #waiting = new FairQueue<Waiter>();
  #used = 0;
  #isAdmitting = false;

  constructor(total: number) {
    this.#total = total;
  }

  /** Resolves with a function that gives it back, and that may be called more than once. */
  async take(lane: string | undefined, amount = 1): Promise<() => void> {
    if (this.#waiting.size === 0 && this.#fits(amount)) this.#used += amount;
    else await new Promise<void>((admit) => this.#waiting.push(lane, { amount, admit }));
    let held = amount;
    return () => {
      this.#used -= held;
      held = 0;
      this.#admitSoon();
    };
  }

  async use<Result>(lane: string | undefined, amount: number, work: () => Promise<Result>): Promise<Result> {
    const release = await this.take(lane, amount);
    try {
      return await work();
    } finally {
      release();
    }
  }

  #fits(amount: number): boolean {
    return this.#used === 0 || this.#used + amount <= this.#total;
  }

  /** Not at once: a store may answer synchronously, so a long queue would otherwise keep the event loop to itself. */
  #admitSoon(): void {
    if (this.#isAdmitting || this.#waiting.size === 0) return;
    this.#isAdmitting = true;
    setImmediate(() => {
      this.#isAdmitting = false;
      for (let next = this.#waiting.peek(); next && this.#fits(next.amount); next = this.#waiting.peek()) {
        this.#waiting.shift();
        this.#used += next.amount;
        next.admit();
      }
    });
  }
}
