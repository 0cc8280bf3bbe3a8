import type { AudienceMember } from '../broker/changes/audiences.ts';
import { firstWithin, type Summary, withoutLargeItem } from '../broker/scope/summary.ts';
import type { Holding } from '../budgets/holding.ts';
import { MOST_WEIGHT_IN_EVENT } from './feed.ts';

const mostHeld = 5_000;
const mostWeightHeldWhole: number = 8 * MOST_WEIGHT_IN_EVENT;
const weightOfEntry = 512;

const weightHeldFor = (summary: Summary | undefined): number =>
  summary ? weightOfEntry + (summary.item ? summary.weight : 0) : 0;

/**
 * What one reader has yet to be told: the latest state of each changed item. If a reader falls far behind, or its
 * budget has no room, this is dropped for a mark that it needs a snapshot, so a reader that stops reading costs a bounded amount.
 */
export class Backlog implements AudienceMember {
  needsSnapshot = true;
  readonly #changed = new Map<string, Summary>();
  readonly #holding: Holding;
  #weight = 0;
  #wake: (() => void) | undefined;

  constructor(holding: Holding) {
    this.#holding = holding;
  }

  get hasNews(): boolean {
    return this.needsSnapshot || this.#changed.size > 0;
  }

  onChange(summary: Summary): void {
    if (this.needsSnapshot) return;
    const held = this.#changed.get(summary.id);
    // Another server's commits can be heard of after this server's later ones.
    if (held && summary.isOpen && (!held.isOpen || held.version > summary.version)) return;
    const others = this.#weight - weightHeldFor(held);
    const whole = others + weightHeldFor(summary);
    const kept = whole > mostWeightHeldWhole || this.#holding.resize(whole) ? withoutLargeItem(summary) : summary;
    this.#weight = others + weightHeldFor(kept);
    this.#changed.set(summary.id, kept);
    if (this.#changed.size > mostHeld || this.#holding.resize(this.#weight)) this.onGap();
    else this.wake();
  }

  onGap(): void {
    this.needsSnapshot = true;
    this.#changed.clear();
    this.#weight = 0;
    this.#holding.resize(0);
    this.wake();
  }

  /** The oldest changes, as many as go in one event. Undefined when it takes a snapshot, which must then begin at once. */
  take(): Summary[] | undefined {
    if (this.needsSnapshot) {
      this.needsSnapshot = false;
      return undefined;
    }
    const taken = firstWithin(this.#changed.values(), mostHeld, MOST_WEIGHT_IN_EVENT);
    for (const summary of taken) {
      this.#changed.delete(summary.id);
      this.#weight -= weightHeldFor(summary);
    }
    this.#holding.resize(this.#weight);
    return taken;
  }

  /** Resolves at the next change, or `wake()`. */
  sleep(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  wake(): void {
    const wake = this.#wake;
    this.#wake = undefined;
    wake?.();
  }
}
