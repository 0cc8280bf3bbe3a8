import { AskUserError } from '@askuser/core';
import { type Limits, raise } from '../limits.ts';
import { Pace } from './pace.ts';
import { Pool } from './pool.ts';
import { Stalls } from './stalls.ts';

/**
 * What memory is held for. Each has a pool of its own, so that none can starve another.
 * - `open`: connections, feeds and long polls.
 * - `input`: frames and bodies that are being read.
 * - `work`: calls under way, and replies and events that have not left.
 */
export type Use = 'open' | 'input' | 'work';

export const uses: readonly Use[] = ['open', 'input', 'work'];

const retryMs = 1_000;

/** What all of a server's connections share. Each spends from it through its `Tab`. */
export class Budgets {
  readonly pools: Record<Use, Pool>;
  /** For callers who are still being identified. It is apart, so that a full server can still find out who is light. */
  readonly arrivals: Pool;
  readonly pace: Pace = new Pace();
  readonly stalls: Stalls;
  readonly #now: () => number;

  constructor({ budgetBytes, budgetBytesPerPrincipal }: Limits, now: () => number) {
    const newPool = (): Pool => new Pool(budgetBytes, budgetBytesPerPrincipal);
    this.pools = { open: newPool(), input: newPool(), work: newPool() };
    this.arrivals = new Pool(budgetBytes, Math.ceil(budgetBytes / 3));
    this.stalls = new Stalls(budgetBytes, now);
    this.#now = now;
  }

  /** Its `retryAt` tells askuser's clients that the connection is sound, and that only the call need be sent again. */
  refusal(lacking: 'principal' | 'server'): AskUserError {
    const message =
      lacking === 'principal'
        ? `This caller has too much open, under way or unread. Try again shortly. ${raise('budgetBytesPerPrincipal')}`
        : `The server is too busy. Try again shortly. ${raise('budgetBytes')}`;
    return new AskUserError('unavailable', message, { retryAt: new Date(this.#now() + retryMs) });
  }
}
