import { MOST_AT_ONCE } from '../broker/outbox/lanes.ts';
import { SMALLEST_STEP_MS } from '../broker/time/server-clock.ts';
import type { RateLimit } from './channel.ts';

/** A platform counts a call when it arrives, which is known only to be before its reply. So it counts from then. */
export interface CountedCall {
  at: number;
}

/** A call with no reply yet is taken to have arrived by then, and a tenant to have come back for its place. */
const graceMs = 2_000;

/** What is left of one rate limit, for one address or for all. */
export class Allowance {
  readonly #limit: RateLimit;
  /** The room that must be free before those who were refused come back. With less, most would be refused again. */
  readonly #batch: number;
  #calls: CountedCall[] = [];
  /** When this call no longer counts, there is that much room. */
  #awaited: CountedCall | undefined;
  #pausedUntil = 0;
  /** The tenants that were refused and have made no call since, first come first. A place is kept for each. */
  readonly #waiting = new Set<string>();
  #seenAt = 0;

  constructor(limit: RateLimit) {
    this.#limit = limit;
    this.#batch = Math.min(limit.calls, MOST_AT_ONCE);
  }

  /** When those who were refused should try again. It comes sooner as replies arrive. */
  opensAt(now: number): number {
    // All that it knows was dated by a clock that has since been put back.
    if (now < this.#seenAt - SMALLEST_STEP_MS) [this.#calls, this.#awaited, this.#pausedUntil] = [[], undefined, 0];
    this.#seenAt = now;
    return Math.max(this.#pausedUntil, this.#awaited ? this.#awaited.at + this.#limit.perMs : 0);
  }

  isIdle(now: number): boolean {
    return this.opensAt(now) + graceMs < now && this.#room(now) === this.#limit.calls;
  }

  /** If it says no, `opensAt` is in the future. */
  admits(tenant: string, now: number): boolean {
    const opensAt = this.opensAt(now);
    if (now > opensAt + graceMs) this.#waiting.clear();
    const place = [...this.#waiting, tenant].indexOf(tenant);
    const room = this.#room(now);
    if (room > Math.min(place, Math.floor(this.#batch / 2)) && now >= this.#pausedUntil) return true;
    this.#waiting.add(tenant);
    if (opensAt <= now) this.#awaited = this.#calls.toSorted((a, b) => a.at - b.at)[this.#batch - room - 1];
    return false;
  }

  count(call: CountedCall, tenant?: string): void {
    this.#calls.push(call);
    if (tenant !== undefined) this.#waiting.delete(tenant);
  }

  pauseUntil(until: number): void {
    this.#pausedUntil = Math.max(this.#pausedUntil, until);
  }

  #room(now: number): number {
    this.#calls = this.#calls.filter(({ at }) => at + this.#limit.perMs > now);
    return this.#limit.calls - this.#calls.length;
  }
}

export function callUnderWay(now: number): CountedCall {
  return { at: now + graceMs };
}
