import type { Clock } from '@askuser/core';
import { Allowance, type Caller, callUnderWay } from './allowance.ts';
import type { Channel, ChannelAddress, Paced } from './channel.ts';
import { askedWaitMs } from './failures.ts';

/** A rate limit has no room. It is no failure: the message waits at the head of its lane. */
export class PutOff extends Error {}

const tidyEveryMs = 60_000;

/**
 * Keeps this server's calls within a channel's rate limits. Nothing waits in here: a lane that meets a limit is shut until
 * that has room, so its messages stay in the store, and hold up no other lane's.
 */
export class Pacer {
  readonly #limits: NonNullable<Channel['rateLimits']>;
  readonly #clock: Clock;
  readonly #allowances = new Map<string, Allowance>();
  /** By lane: the limit that it last met. */
  readonly #awaited = new Map<string, { allowance: Allowance; caller: Caller }>();
  #tidiedAt = 0;

  constructor({ rateLimits = {} }: Channel, clock: Clock) {
    this.#limits = rateLimits;
    this.#clock = clock;
  }

  opensAt(lane: string): number | undefined {
    const met = this.#awaited.get(lane);
    return met?.allowance.opensAt(met.caller, this.#clock.now());
  }

  /** The lane has opened. Its message may need no call, and a busy limit would then keep the lane known, and shut it again. */
  forget(lane: string): void {
    this.#awaited.delete(lane);
  }

  /** When the first of the lanes opens that were still shut at `since`. Infinity if none were. */
  nextOpening(since: number): number {
    const openings = [...this.#awaited.keys()].map((lane) => this.opensAt(lane) ?? 0);
    return openings.reduce((first, at) => (at > since ? Math.min(first, at) : first), Number.POSITIVE_INFINITY);
  }

  pacedFor(caller: Caller, address: ChannelAddress): Paced {
    return async (names, call) => {
      const now = this.#clock.now();
      const allowances = this.#allowancesOf(names, address, caller.tenant);
      const full = allowances.find((allowance) => !allowance.admits(caller, now));
      if (full) {
        this.#awaited.set(caller.lane, { allowance: full, caller });
        throw new PutOff('A rate limit has no room for this call yet.');
      }
      const counted = callUnderWay(caller, now);
      for (const allowance of allowances) allowance.count(counted);
      try {
        return await call();
      } catch (error) {
        const waitMs = askedWaitMs(error);
        if (waitMs) allowances[0]?.pauseUntil(this.#clock.now() + waitMs);
        throw error;
      } finally {
        counted.at = this.#clock.now();
      }
    };
  }

  count(names: readonly string[], address: ChannelAddress, tenant = ''): void {
    for (const allowance of this.#allowancesOf(names, address, tenant)) allowance.count({ at: this.#clock.now() });
  }

  #allowancesOf(names: readonly string[], address: ChannelAddress, tenant: string): Allowance[] {
    this.#tidy();
    return names.flatMap((name) => {
      const limit = this.#limits[name];
      if (!limit) return [];
      const key = JSON.stringify([name, limit.isPerTenant && tenant, limit.isPerAddress && String(address)]);
      const allowance = this.#allowances.get(key) ?? new Allowance(limit);
      this.#allowances.set(key, allowance);
      return allowance;
    });
  }

  #tidy(): void {
    const now = this.#clock.now();
    if (Math.abs(now - this.#tidiedAt) < tidyEveryMs) return;
    this.#tidiedAt = now;
    for (const [key, allowance] of this.#allowances) if (allowance.isIdle(now)) this.#allowances.delete(key);
    for (const [lane, { allowance }] of this.#awaited) if (allowance.isIdle(now)) this.#awaited.delete(lane);
  }
}
