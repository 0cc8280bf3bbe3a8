import { AskUserError, type Clock } from '@askuser/core';
import type { Actor } from '../access/access.ts';
import { raise } from '../limits.ts';

/** A token bucket for each principal, which holds one second's worth of calls. Returns a function that spends one. */
export function rateLimit(callsPerSecond: number, clock: Clock): (actor: Actor) => void {
  if (callsPerSecond === Number.POSITIVE_INFINITY) return () => {};
  const buckets = new Map<string, { calls: number; at: number }>();
  let cleanedAt = 0;

  return ({ tenant, role, name }) => {
    const now = clock.now();
    if (Math.abs(now - cleanedAt) > 10_000) {
      cleanedAt = now;
      // A bucket left alone for a second is full, which is the same as none.
      for (const [key, bucket] of buckets) if (now - bucket.at >= 1000) buckets.delete(key);
    }
    const key = JSON.stringify([tenant, role, name]);
    const bucket = buckets.get(key) ?? { calls: callsPerSecond, at: now };
    const calls = Math.min(callsPerSecond, bucket.calls + (Math.max(0, now - bucket.at) * callsPerSecond) / 1000);
    if (calls < 1) {
      // If the clock was put back, `at` is in the future, and the bucket would not refill until then.
      bucket.at = Math.min(bucket.at, now);
      const retryAt = new Date(now + Math.ceil(((1 - calls) * 1000) / callsPerSecond));
      throw new AskUserError(
        'quota_exceeded',
        `Too many calls; the limit is ${callsPerSecond} a second. ${raise('callsPerSecond')}`,
        { retryAt },
      );
    }
    buckets.set(key, { calls: calls - 1, at: now });
  };
}
