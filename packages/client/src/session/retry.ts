import { backoffMs } from '@askuser/core';

/** How long a call is retried once the client has connected, and how far past its deadline a wait is. */
export const RETRY_WINDOW_MS = 30_000;

/** Doubles from 100 ms to 3 s. The jitter keeps clients from all coming back to a restarted server at once. */
export function retryDelayMs(failures: number): number {
  return backoffMs({ firstMs: 100, maxMs: 3_000 }, failures) * (0.5 + Math.random() / 2);
}

/** Runs after this tick's promise callbacks, so that their commands share a call. */
export function atEndOfTick(callback: () => void): void {
  const { process } = globalThis as { process?: { versions?: { node?: string }; nextTick(next: () => void): void } };
  // The edge runtime of Next.js has a `nextTick` too, which throws.
  queueMicrotask(process?.versions?.node ? () => process.nextTick(callback) : callback);
}
