import type { AskUserError } from '@askuser/core';
import { SHORT_JSON } from '../json-depth.ts';
import { KIB } from '../weight.ts';
import { type Budgets, type Use, uses } from './budgets.ts';
import type { Steps } from './pace.ts';
import type { Pool } from './pool.ts';
import type { Stalled } from './stalls.ts';

/** About the heap that each of these takes, however small its input. */
export const WEIGHTS: Record<'call' | 'socket' | 'request' | 'feed', number> = {
  call: 4 * KIB,
  socket: 12 * KIB,
  request: 24 * KIB,
  feed: 8 * KIB,
};

const arriving = '';
/** All who were refused, or who never said who they are, pay as one caller. */
const nobody = 'nobody';
/** Callers whose name is taken on trust pay as one until they give it. */
export const UNNAMED = 'unnamed';

/** What one connection or HTTP request holds of the server's budgets, and who pays for it. */
export class Tab implements Stalled {
  payer: string = arriving;
  unsent = 0;
  /** Whether the latest frame or body is so long that parsing it can take a whole turn. */
  hasLongInput = false;
  readonly #budgets: Budgets;
  readonly #disconnect: (() => void) | undefined;
  readonly #held: Record<Use, number> = { open: 0, input: 0, work: 0 };
  #isDropped = false;
  #isClosed = false;

  /** A tab that is told of unsent bytes needs `disconnect`. */
  constructor(budgets: Budgets, disconnect?: () => void) {
    this.#budgets = budgets;
    this.#disconnect = disconnect;
  }

  get isIdentified(): boolean {
    return this.payer !== arriving && this.payer !== nobody;
  }

  get held(): number {
    return this.#held.open + this.#held.input + this.#held.work;
  }

  /** Moves all that it holds to this payer, or throws if that has no room for it. */
  payAs(payer: string): void {
    if (payer === this.payer) return;
    // Given back first, or what it has overdrawn would stand in its own way.
    this.#addAll(-1);
    let refusal: AskUserError | undefined;
    for (const use of uses)
      if (this.#held[use] > 0) refusal ??= this.#refusalOf(this.#budgets.pools[use], payer, this.#held[use]);
    if (!refusal) this.payer = payer;
    this.#addAll(1);
    if (!refusal) return;
    this.turnAway();
    throw refusal;
  }

  /** Nobody has been identified. What it holds no longer takes up the room of those who are arriving. */
  turnAway(): void {
    if (this.payer === arriving) this.moveTo(nobody);
  }

  /** Moves all that it holds to this payer, room or no room. */
  moveTo(payer: string): void {
    this.#addAll(-1);
    this.payer = payer;
    this.#addAll(1);
  }

  /** The error to give if there is no room for this. */
  refusal(use: Use, weight: number): AskUserError | undefined {
    return this.#refusalOf(this.#poolFor(use), this.payer, weight);
  }

  /** Throws if there is no room. */
  take(use: Use, weight: number): void {
    const refusal = this.refusal(use, weight);
    if (refusal) throw refusal;
    this.add(use, weight);
  }

  /** For memory that is already in use, room or no room. A negative weight gives it back. */
  add(use: Use, weight: number): void {
    if (this.#isClosed) return;
    this.#held[use] += weight;
    this.#poolFor(use).add(this.payer, weight);
  }

  /** Counts bytes that wait for the peer to read. A negative number says that they have left. */
  addUnsent(bytes: number): void {
    if (this.#isDropped || bytes === 0) return;
    this.unsent += bytes;
    this.add('work', bytes);
    this.#budgets.stalls.onChange(this, bytes);
  }

  /** Gives a promise if work of this weight must wait for a later turn of the event loop. */
  turn(weight: number): Promise<void> | undefined {
    // A newcomer's first call does not wait behind the long input of others who have yet to give their names.
    const lane = this.payer === UNNAMED && !this.hasLongInput ? arriving : this.payer;
    return this.#budgets.pace.turn(lane, weight);
  }

  /** The same for parsing so much JSON, whose weight is not known yet. */
  turnToParse(length: number): Promise<void> | undefined {
    this.hasLongInput = length > SHORT_JSON;
    return this.turn(KIB + 8 * length);
  }

  /** Does more work on the input that has had its turn: at once, unless that is long. */
  inSteps<Result>(steps: Steps<Result>): Result | Promise<Result> {
    if (this.hasLongInput) return this.#budgets.pace.inSteps(steps);
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  }

  drop(): void {
    this.forgetUnsent();
    this.#disconnect?.();
  }

  /** The connection has ended, though its calls may still be under way. */
  forgetUnsent(): void {
    this.addUnsent(-this.unsent);
    this.#isDropped = true;
  }

  /** Gives back all that it holds. */
  close(): void {
    this.forgetUnsent();
    for (const use of uses) this.add(use, -this.#held[use]);
    this.#isClosed = true;
  }

  #poolFor(use: Use): Pool {
    return this.payer === arriving ? this.#budgets.arrivals : this.#budgets.pools[use];
  }

  #addAll(sign: 1 | -1): void {
    for (const use of uses) this.#poolFor(use).add(this.payer, sign * this.#held[use]);
  }

  /** Makes room, if it can, at the cost of connections that have stopped reading. */
  #refusalOf(pool: Pool, payer: string, weight: number): AskUserError | undefined {
    const lacking = pool.lacking(payer, weight);
    if (!lacking) return undefined;
    this.#budgets.stalls.dropLong((other) => other !== this && (lacking === 'server' || other.payer === payer));
    const stillLacking = pool.lacking(payer, weight);
    return stillLacking && this.#budgets.refusal(stillLacking);
  }
}
