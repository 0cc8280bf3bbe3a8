import type { AskUserError } from '@askuser/core';
import { KIB } from '../weight.ts';
import type { Use } from './budgets.ts';
import type { Tab } from './tab.ts';

/** Less than this is left to the fixed weight of the socket, request or feed, so an ordinary one never reaches the budgets. */
const step: number = 4 * KIB;

/** A part of a tab that grows and shrinks. */
export class Holding {
  readonly #tab: Tab;
  readonly #use: Use;
  #weight = 0;

  constructor(tab: Tab, use: Use) {
    this.#tab = tab;
    this.#use = use;
  }

  /** Gives the refusal, and stays as it was, if there is no room to grow. */
  resize(weight: number): AskUserError | undefined {
    const wanted = weight - (weight % step);
    if (wanted === this.#weight) return undefined;
    // Asked for as a whole, so that what has grown bit by bit may overdraw as one large call may.
    this.#tab.add(this.#use, -this.#weight);
    const refusal = wanted > this.#weight ? this.#tab.refusal(this.#use, wanted) : undefined;
    if (!refusal) this.#weight = wanted;
    this.#tab.add(this.#use, this.#weight);
    return refusal;
  }
}
