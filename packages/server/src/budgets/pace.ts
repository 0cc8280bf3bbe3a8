import { setImmediate as yieldToLoop } from 'node:timers/promises';
import { FairQueue } from '../turns/fair-queue.ts';
import { MIB } from '../weight.ts';

/** Some tens of milliseconds of parsing, checking or writing. */
export const MOST_WEIGHT_IN_TURN: number = 2 * MIB;

/**
 * Spreads work over turns of the event loop, with payers taking turns. Node reads every ready connection before it
 * runs a timer, so work that is short on each connection would add up to one long block.
 */
export class Pace {
  readonly #waiting = new FairQueue<{ weight: number; start(): void }>();
  /** Since the loop was last seen to turn. Watching every turn would cost more than a needless wait now and then. */
  #spent = 0;

  /** Gives a promise if the work must wait. One payer's work starts in the order in which it asked. */
  turn(payer: string, weight: number): Promise<void> | undefined {
    if (this.#waiting.size === 0 && this.#spend(weight)) return undefined;
    if (this.#waiting.size === 0) this.#startInTurns();
    return new Promise((start) => this.#waiting.push(payer, { weight, start }));
  }

  #spend(weight: number): boolean {
    if (this.#spent > 0 && this.#spent + weight > MOST_WEIGHT_IN_TURN) return false;
    this.#spent += weight;
    return true;
  }

  async #startInTurns(): Promise<void> {
    const waiting = this.#waiting;
    do {
      await yieldToLoop();
      this.#spent = 0;
      for (let next = waiting.peek(); next && this.#spend(next.weight); next = waiting.peek()) waiting.shift()?.start();
    } while (waiting.size > 0);
  }
}
