import { after } from '@askuser/core';

/** A wait that is over sooner, such as for a grant or a free lock, keeps its place: it might be long in getting it back. */
const briefWaitMs = 100;

/** One attempt's place among those of its worker. */
export interface Place {
  /** Settles as the promise does, but only once the attempt has its place again. */
  whileWaiting<T>(promise: Promise<T>): Promise<T>;
  /** The attempt is over. What waits for its place rejects with the reason. */
  leave(reason: unknown): void;
}

/** Lets `concurrency` handlers work, and `maxWaiting` more wait. One that has waited goes on ahead of any new task. */
export class Places {
  readonly #concurrency: number;
  readonly #maxWaiting: number;
  readonly #onRoom: () => void;
  readonly #held = new Set<Place>();
  readonly #working = new Set<Place>();
  /** Those whose wait is over, in order, each with what lets it go on. */
  readonly #returning = new Map<Place, () => void>();
  #reserved = 0;

  constructor(concurrency: number, maxWaiting: number, onRoom: () => void) {
    this.#concurrency = concurrency;
    this.#maxWaiting = maxWaiting;
    this.#onRoom = onRoom;
  }

  /** How many more tasks the worker may take. */
  get room(): number {
    const free = this.#concurrency - this.#working.size - this.#returning.size;
    return Math.min(free, this.#concurrency + this.#maxWaiting - this.#held.size);
  }

  /** Keeps so many places for the tasks of a take that is under way. 0 gives up those that it did not need. */
  reserve(count: number): void {
    this.#reserved = count;
    this.#letIn();
  }

  take(): Place {
    let waits = 0;
    let cancelTimer: (() => void) | undefined;
    let back: Promise<void> | undefined;
    let left: { reason: unknown } | undefined;

    const stepOutSoon = (): void => {
      cancelTimer = after(briefWaitMs, () => this.#stepOut(place));
    };
    const comeBack = async (): Promise<void> => {
      cancelTimer?.();
      if (left || this.#working.has(place)) return;
      back ??= new Promise((resolve) => this.#returning.set(place, resolve));
      this.#letIn();
      await back;
      back = undefined;
      if (waits > 0 && !left) stepOutSoon();
    };
    const place: Place = {
      whileWaiting: async (promise) => {
        if (this.#maxWaiting === 0 || left) return promise;
        if (waits++ === 0 && !back) stepOutSoon();
        await Promise.allSettled([promise]);
        // While it has other waits, a handler most likely awaits those next.
        if (--waits === 0) await comeBack();
        if (left) throw (left as { reason: unknown }).reason;
        return promise;
      },
      leave: (reason) => {
        left = { reason };
        cancelTimer?.();
        this.#returning.get(place)?.();
        this.#returning.delete(place);
        this.#held.delete(place);
        this.#stepOut(place);
      },
    };
    this.#held.add(place);
    this.#working.add(place);
    return place;
  }

  #stepOut(place: Place): void {
    this.#working.delete(place);
    this.#letIn();
    this.#onRoom();
  }

  #letIn(): void {
    for (const [place, goOn] of this.#returning) {
      if (this.#working.size + this.#reserved >= this.#concurrency) return;
      this.#returning.delete(place);
      this.#working.add(place);
      goOn();
    }
  }
}
