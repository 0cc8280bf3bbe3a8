import { setImmediate as yieldToLoop } from 'node:timers/promises';
import { FairQueue } from '../turns/fair-queue.ts';
import { MIB } from '../weight.ts';

/** Some tens of milliseconds of parsing, checking or writing. */
export const MOST_WEIGHT_IN_TURN: number = 2 * MIB;
const longTurnMs = 25;
/** A turn can also be long because the machine slept. */
const longestRestMs = 2_000;
/** Others ask for nothing while they connect, or while the store works for them. */
const staysSharedMs = 10_000;

/** Work that yields wherever the event loop may turn. */
export type Steps<Result> = Generator<void, Result, void>;

interface Waiter {
  readonly lane: string;
  readonly weight: number;
  start(): void;
}

/**
 * Spreads work over turns of the event loop, with lanes taking turns. Node reads every ready connection before it
 * runs a timer, so work that is short on each connection would add up to one long block.
 *
 * Taking turns is not enough, since a round trip needs dozens of turns of the loop. So a lane that has made a turn long
 * then rests for as long, if any other lane is in use.
 */
export class Pace {
  readonly #waiting = new FairQueue<Waiter>();
  readonly #resting = new Map<string, { timer: NodeJS.Timeout; held: Waiter[] }>();
  /** Since the loop was last seen to turn. Watching every turn would cost more than a needless wait now and then. */
  #spent = 0;
  #turnedAt = 0;
  #isRunning = false;
  /** Settles when the last work that `inSteps` was given has ended. */
  #stepping: Promise<unknown> | undefined;
  #lastLane: string | undefined;
  /** Whether more than one lane has asked since the last long turn. */
  #isShared = false;
  /** When a long turn last found it so. The clock is not read for each call. */
  #sharedAt = Number.NEGATIVE_INFINITY;
  #isClosed = false;

  /** Gives a promise if the work must wait. One lane's work starts in the order in which it asked. */
  turn(lane: string, weight: number): Promise<void> | undefined {
    this.#isShared ||= lane !== (this.#lastLane ?? lane);
    this.#lastLane = lane;
    const isFree = this.#waiting.size === 0 && !this.#stepping && !this.#resting.has(lane);
    // What is more than a turn's work always waits, so that it is timed.
    if (isFree && weight <= MOST_WEIGHT_IN_TURN && this.#spend(weight)) return undefined;
    return new Promise((start) => this.#queue({ lane, weight, start }));
  }

  /**
   * Carries on, over as many turns as it needs, with work that has had its turn. Nothing else starts meanwhile, so no call
   * overtakes it, and no more input is parsed before this has been weighed.
   */
  inSteps<Result>(steps: Steps<Result>): Promise<Result> {
    const result = Promise.resolve(this.#stepping).then(async () => {
      for (;;) {
        if (performance.now() - this.#turnedAt > longTurnMs) await this.#yieldToLoop();
        const step = steps.next();
        if (step.done) return step.value;
      }
    });
    const end = (): void => {
      if (this.#stepping === stepping) this.#stepping = undefined;
    };
    const stepping: Promise<void> = result.then(end, end);
    this.#stepping = stepping;
    return result;
  }

  /** Leaves no timer. What waits still gets its turn, and so its answer. */
  close(): void {
    this.#isClosed = true;
    for (const lane of this.#resting.keys()) this.#endRest(lane);
  }

  #spend(weight: number): boolean {
    if (this.#spent > 0 && this.#spent + weight > MOST_WEIGHT_IN_TURN) return false;
    this.#spent += weight;
    return true;
  }

  #queue(waiter: Waiter): void {
    const resting = this.#resting.get(waiter.lane);
    if (resting) resting.held.push(waiter);
    else this.#waiting.push(waiter.lane, waiter);
    if (!resting && !this.#isRunning) this.#startInTurns();
  }

  async #yieldToLoop(): Promise<void> {
    await yieldToLoop();
    this.#turnedAt = performance.now();
  }

  async #startInTurns(): Promise<void> {
    this.#isRunning = true;
    let last: { heavyLane: string | undefined; startedAt: number } | undefined;
    do {
      do {
        if (this.#stepping) await this.#stepping;
        await this.#yieldToLoop();
      } while (this.#stepping);
      if (last?.heavyLane !== undefined) this.#restAfter(last.heavyLane, this.#turnedAt - last.startedAt);
      last = { startedAt: this.#turnedAt, heavyLane: this.#startSome() };
    } while (this.#waiting.size > 0 || last.heavyLane !== undefined);
    this.#isRunning = false;
  }

  /** Starts one turn's work. Gives the lane, if any, that had more than half a turn's weight. */
  #startSome(): string | undefined {
    const waiting = this.#waiting;
    const spentBy = new Map<string, number>();
    this.#spent = 0;
    for (let next = waiting.peek(); next && this.#spend(next.weight); next = waiting.peek()) {
      spentBy.set(next.lane, (spentBy.get(next.lane) ?? 0) + next.weight);
      waiting.shift()?.start();
    }
    return [...spentBy].find(([, spent]) => spent > MOST_WEIGHT_IN_TURN / 2)?.[0];
  }

  #restAfter(lane: string, tookMs: number): void {
    if (tookMs <= longTurnMs || this.#isClosed) return;
    if (this.#isShared) this.#sharedAt = this.#turnedAt;
    this.#isShared = false;
    if (this.#turnedAt - this.#sharedAt > staysSharedMs) return;
    // Longer for each that rests already, so that many heavy lanes together also leave half of the time.
    const restMs = Math.min(tookMs, longestRestMs) * (1 + 2 * this.#resting.size);
    const timer = setTimeout(() => this.#endRest(lane), restMs);
    this.#resting.set(lane, { timer, held: this.#waiting.remove(lane) });
  }

  #endRest(lane: string): void {
    const { timer, held = [] } = this.#resting.get(lane) ?? {};
    clearTimeout(timer);
    this.#resting.delete(lane);
    for (const waiter of held) this.#queue(waiter);
  }
}
