/** The time that governs deadlines, pauses and leases. Tests pass `manualClock()`. */
export interface Clock {
  /** Epoch milliseconds. */
  now(): number;
  /**
   * Calls back once, at `at` or later and never from within this call. Returns a function that cancels.
   * A manual clock awaits what the callback returns before it moves on.
   */
  schedule(at: number, callback: () => unknown): () => void;
  /** For a clock that moves in steps: it awaits `catchUp` before each. Returns a function that stops. */
  beforeAdvance?(catchUp: () => Promise<void>): () => void;
}

const longestTimerMs: number = 2 ** 31 - 1;

/** `setTimeout` for any delay: past 2^31 - 1 ms, a plain one fires at once. Returns a function that cancels. */
export function after(ms: number, callback: () => unknown): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const wait = (left: number): void => {
    timer = setTimeout(
      left > longestTimerMs ? () => wait(left - longestTimerMs) : callback,
      Math.min(left, longestTimerMs),
    );
  };
  wait(Math.max(0, ms));
  return () => clearTimeout(timer);
}

export const systemClock: Clock = {
  now: () => Date.now(),
  schedule: (at, callback) => after(at - Date.now(), callback),
};

export interface Backoff {
  firstMs: number;
  maxMs: number;
}

/** The wait after `failures` earlier ones: it doubles up to a cap. */
export function backoffMs({ firstMs, maxMs }: Backoff, failures: number): number {
  return Math.min(maxMs, firstMs * 2 ** failures);
}
