import { DEFAULT_NAME } from '@askuser/core';
import { MOST_AT_ONCE } from '../broker/outbox/lanes.ts';
import { SMALLEST_STEP_MS } from '../broker/time/server-clock.ts';
import type { RateLimit } from './channel.ts';

/** A platform counts a call when it arrives, which is known only to be before its reply. So it counts from then. */
export interface CountedCall {
  at: number;
  readonly tenant?: string;
}

export interface Caller {
  readonly tenant: string;
  readonly lane: string;
}

/** A call with no reply yet is taken to have arrived by then, and a tenant to have come back for its place. */
const graceMs = 2_000;
/** Places that only a tenant with no recent call may take, who so need not wait for another's backlog to leave room. */
const sparePlaces = 2;

/** What is left of one rate limit, for one address or for all. */
export class Allowance {
  readonly #limit: RateLimit;
  /** The room that must be free before those who were refused come back. With less, most would be refused again. */
  readonly #batch: number;
  #calls: CountedCall[] = [];
  /** When this call no longer counts, there is that much room. */
  #awaited: CountedCall | undefined;
  #pausedUntil = 0;
  /** By tenant, first come first: the lane for which a place is kept, so that no other tenant's backlog can take them all. */
  readonly #kept = new Map<string, { lane: string; awaited: CountedCall | undefined }>();
  #seenAt = 0;
  #hasTenants = false;

  constructor(limit: RateLimit) {
    this.#limit = limit;
    this.#batch = Math.min(limit.calls, MOST_AT_ONCE);
  }

  /** When a caller that was refused should try again. It comes sooner as replies arrive. */
  opensAt({ tenant, lane }: Caller, now: number): number {
    this.#noteTime(now);
    const kept = this.#kept.get(tenant);
    return this.#endOf(kept?.lane === lane ? kept.awaited : this.#awaited);
  }

  isIdle(now: number): boolean {
    return this.#endOf(this.#awaited) + graceMs < now && this.#room(now) === this.#limit.calls;
  }

  /** If it says no, `opensAt` is in the future. */
  admits({ tenant, lane }: Caller, now: number): boolean {
    this.#noteTime(now);
    for (const [other, { awaited }] of this.#kept) if (this.#endOf(awaited) + graceMs < now) this.#kept.delete(other);
    const room = this.#room(now);
    const keptAhead = this.#placesKeptFrom(tenant);
    if (room > keptAhead && now >= this.#pausedUntil) return true;

    // With no call to wait for, the only place is kept for another tenant, whose call is about to be made.
    const expected = now >= this.#pausedUntil ? { at: now } : undefined;
    const lastToGoFor = (wanted: number): CountedCall | undefined =>
      this.#calls.toSorted((a, b) => a.at - b.at)[Math.min(wanted, this.#limit.calls) - room - 1] ?? expected;
    const { lane: keptFor = lane } = this.#kept.get(tenant) ?? {};
    if (keptFor === lane) this.#kept.set(tenant, { lane, awaited: lastToGoFor(keptAhead + 1) });
    if (this.#endOf(this.#awaited) <= now) this.#awaited = lastToGoFor(this.#batch);
    return false;
  }

  count(call: CountedCall): void {
    this.#calls.push(call);
    if (call.tenant !== undefined) this.#kept.delete(call.tenant);
  }

  pauseUntil(until: number): void {
    this.#pausedUntil = Math.max(this.#pausedUntil, until);
  }

  #placesKeptFrom(tenant: string): number {
    this.#hasTenants ||= tenant !== DEFAULT_NAME;
    const recent = new Set(this.#calls.map((call) => call.tenant));
    const hasSpare = this.#hasTenants && !this.#limit.isPerAddress && this.#limit.calls >= 10 * sparePlaces;
    const spare = hasSpare && recent.has(tenant) ? sparePlaces : 0;
    const rivals = [...this.#kept.keys()].filter((other) => recent.has(tenant) || !recent.has(other));
    const ahead = [...rivals, tenant].indexOf(tenant);
    return Math.min(spare + ahead, Math.max(1, Math.floor(this.#batch / 2)));
  }

  #endOf(call: CountedCall | undefined): number {
    return Math.max(this.#pausedUntil, call ? call.at + this.#limit.perMs : 0);
  }

  #noteTime(now: number): void {
    // All that it knows was dated by a clock that has since been put back.
    if (now < this.#seenAt - SMALLEST_STEP_MS) {
      [this.#calls, this.#awaited, this.#pausedUntil] = [[], undefined, 0];
      this.#kept.clear();
    }
    this.#seenAt = now;
  }

  #room(now: number): number {
    this.#calls = this.#calls.filter(({ at }) => at + this.#limit.perMs > now);
    return this.#limit.calls - this.#calls.length;
  }
}

export function callUnderWay({ tenant }: Caller, now: number): CountedCall {
  return { at: now + graceMs, tenant };
}
