import { type Absence, after, type Clock } from '@askuser/core';

/** Clocks differ a little from server to server, and are corrected a little. More than this is a step. */
export const SMALLEST_STEP_MS = 5_000;
/** A tick that is this late means that the server did not run: its machine slept, or its host froze it. */
const latestTickMs = 2_000;
const slowestUsefulReplyMs = 1_000;
const mostDriftMs = 250;

/** The time that the rules go by: the given clock's, else the database's if the store has one, else this machine's. */
export class ServerClock implements Clock {
  readonly #given: Clock | undefined;
  readonly #tickMs: number;
  #offsetMs = 0;
  /** `wallLead()` when the database last gave its time. */
  #observedLead: number | undefined;
  #lastTickAt: number | undefined;
  #absence: { from: number; to: number } | undefined;

  /** `tick` must be called every `tickMs`. */
  constructor(given: Clock | undefined, tickMs: number) {
    this.#given = given;
    this.#tickMs = tickMs;
  }

  /**
   * Sets the clock by the time in a reply to a query that left at `sentAt`, by `performance.now()`. It errs towards
   * being behind the database's, so that nothing expires early, but a slow reply does not drag it back.
   */
  observe(databaseNow: number | undefined, sentAt: number): void {
    if (databaseNow === undefined) return;
    const least = databaseNow - Date.now();
    const most = least + Math.ceil(performance.now() - sentAt);
    this.#observedLead = wallLead();
    if (this.#offsetMs < least) this.#offsetMs = least;
    else if (this.#offsetMs > most) this.#offsetMs = most - least > slowestUsefulReplyMs ? most : least;
  }

  /** This machine's clock has jumped, or the machine has slept, since the database last gave its time. */
  get needsSetting(): boolean {
    return this.#observedLead !== undefined && Math.abs(wallLead() - this.#observedLead) > mostDriftMs;
  }

  now(): number {
    return Math.floor(this.#given ? this.#given.now() : Date.now() + this.#offsetMs);
  }

  schedule(at: number, callback: () => unknown): () => void {
    return this.#given ? this.#given.schedule(at, callback) : after(at - this.now(), callback);
  }

  /** Says whether the clock has been put back since the last tick. */
  tick(): boolean {
    const now = this.now();
    const hasSteppedBack = now < (this.#lastTickAt ?? now) - SMALLEST_STEP_MS;
    this.#noticeAbsence(now);
    this.#lastTickAt = now;
    return hasSteppedBack;
  }

  /** The latest stretch in which this server did not run. A given clock may jump as it likes, and so has none. */
  lastAbsence(leaseMs: number): Absence | undefined {
    // After a sleep, a deadline's timer or a call may well come before the next tick.
    this.#noticeAbsence(this.now());
    const absence = this.#absence;
    const isValid = absence && absence.to <= this.now() + SMALLEST_STEP_MS;
    return isValid ? { from: absence.from, leasesHoldUntil: absence.to + leaseMs } : undefined;
  }

  /** For a host that freezes the server as a matter of course. */
  forgetAbsence(): void {
    this.#noticeAbsence(this.now());
    this.#absence = undefined;
  }

  #noticeAbsence(now: number): void {
    const from = this.#lastTickAt;
    if (this.#given || from === undefined || now - from <= this.#tickMs + latestTickMs) return;
    this.#absence = { from, to: now };
    this.#lastTickAt = now;
  }
}

/** How far the wall clock is ahead of the one that never jumps. */
function wallLead(): number {
  return Date.now() - performance.now();
}
