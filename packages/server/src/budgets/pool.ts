import { KIB } from '../weight.ts';

/** What an ordinary caller holds at most. */
const ordinaryWeight: number = 128 * KIB;

/**
 * Shares out so much memory between payers. Its last quarter is kept for payers that hold little, so that a few heavy
 * ones cannot keep the rest out. One payer at a time may overdraw its share, since one call can weigh more than a share.
 */
export class Pool {
  readonly #total: number;
  readonly #totalForHeavy: number;
  readonly #share: number;
  readonly #held = new Map<string, number>();
  /** Leaves out what is overdrawn, or else one very large call would use up the pool for everyone. */
  #used = 0;
  #overdrawn = 0;

  constructor(total: number, share: number) {
    this.#total = total;
    this.#totalForHeavy = total * 0.75;
    this.#share = Math.min(share, Math.floor(this.#totalForHeavy));
  }

  get held(): number {
    return this.#used + this.#overdrawn;
  }

  /** Whose budget has no room for this, if either's. */
  lacking(payer: string, weight: number): 'principal' | 'server' | undefined {
    const held = this.#held.get(payer) ?? 0;
    const wanted = held + weight;
    if (held >= this.#share) return 'principal';
    if (wanted > this.#share && this.#overdrawn > 0) return 'server';
    const total = wanted <= ordinaryWeight ? this.#total : this.#totalForHeavy;
    return this.#used + Math.min(wanted, this.#share) - held > total ? 'server' : undefined;
  }

  /** Whether or not there is room. A negative weight gives it back. */
  add(payer: string, weight: number): void {
    const before = this.#held.get(payer) ?? 0;
    const after = before + weight;
    const withinShare = Math.min(after, this.#share) - Math.min(before, this.#share);
    this.#used += withinShare;
    this.#overdrawn += weight - withinShare;
    if (after === 0) this.#held.delete(payer);
    else this.#held.set(payer, after);
  }
}
