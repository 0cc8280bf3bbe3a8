import { newKey } from '@askuser/core';
import type { ChannelContext } from './context.ts';

interface Held {
  readonly holder: string;
  readonly until: number;
}

/** The right to listen to a channel's platform, which one of a store's servers has at a time. */
export class Lease {
  readonly #context: ChannelContext;
  readonly #holder = newKey();
  #until = 0;

  constructor(context: ChannelContext) {
    this.#context = context;
  }

  get isHeld(): boolean {
    return this.#until > this.#context.broker.clock.now();
  }

  /** Takes it if it is free, and renews it once a third of it has passed. */
  async takeOrRenew(): Promise<void> {
    const { broker, limits, records } = this.#context;
    const { leaseMs } = limits;
    const held = await records.update<Held>('lease', (before) => {
      const now = broker.clock.now();
      const leftMs = (before?.until ?? 0) - now;
      const enoughMs = before?.holder === this.#holder ? (leaseMs * 2) / 3 : 0;
      // One that has far too long left was given by a clock that has since been put back.
      if (leftMs > enoughMs && leftMs <= 10 * leaseMs) return undefined;
      return { value: { holder: this.#holder, until: now + leaseMs }, endsAt: null };
    });
    this.#until = held?.holder === this.#holder ? held.until : 0;
  }

  /** Lets another server take over at once. */
  async release(): Promise<void> {
    if (this.#until === 0) return;
    this.#until = 0;
    await this.#context.records.update<Held>('lease', (held) =>
      held?.holder === this.#holder ? { value: undefined, endsAt: null } : undefined,
    );
  }
}
