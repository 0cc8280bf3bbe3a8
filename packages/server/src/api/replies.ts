import { setImmediate as yieldToLoop } from 'node:timers/promises';
import { AskUserError } from '@askuser/core';
import { type Tab, WEIGHTS } from '../budgets/tab.ts';
import type { Call, Operation } from '../operations/operation.ts';
import { Semaphore } from '../turns/semaphore.ts';
import { KIB, MIB, weightOf } from '../weight.ts';

/** A result up to this weight is covered by what its command was charged. */
const smallResult: number = WEIGHTS.call;
/** Stands for a result that has yet to be read. */
const likelyResult: number = 16 * KIB;
const mostInBatch: number = 16 * MIB;
const mostOwed: number = 48 * MIB;
const mostBulkyAtOnce = 2;

export interface Delivery {
  /** An HTTP request's calls are answered together, so none can wait for another's reply to leave. */
  readonly isAllAtOnce?: boolean;
  /** Gives a promise while the connection has too much unsent. */
  drained?(): Promise<void> | undefined;
}

/** The reply to one call. */
export interface Reply {
  /** Runs a command. Throws `unavailable`, which clients retry, if its result has no room here and cannot wait for any. */
  run(operation: Operation, call: Call, input: Record<string, unknown>): Promise<unknown>;
  /** The call has returned. */
  close(): void;
  /** What it held will not be sent after all. */
  drop(): void;
}

/** Bounds the weight of the results that one connection is owed: a few bytes of command can earn megabytes. */
export class Replies {
  readonly #tab: Tab;
  readonly #delivery: Delivery;
  #owed = 0;
  // Most connections never need these.
  #bulkyTurns: Semaphore | undefined;
  #waiting: (() => void)[] | undefined;

  constructor(tab: Tab, delivery: Delivery = {}) {
    this.#tab = tab;
    this.#delivery = delivery;
  }

  /** Results up to the call's own weight, `paid`, need no room in the budgets. Otherwise a call that fills them could get none. */
  open(form: 'batch' | 'single', paid: number): Reply {
    const tab = this.#tab;
    const canWait = form === 'single' && !this.#delivery.isAllAtOnce;
    let held = 0;
    const overBudget = (weight: number): AskUserError | undefined =>
      held + weight <= paid ? undefined : tab.refusal('work', weight);
    const refusal = (weight = likelyResult): AskUserError | undefined =>
      this.#owed >= mostOwed || held >= mostInBatch ? putOff() : overBudget(weight);
    /** Gives the result once it is its turn to be written. */
    const hold = (result: unknown, weight: number): unknown => {
      if (weight <= smallResult) return result;
      held += weight;
      this.#owed += weight;
      tab.add('work', weight);
      return tab.turn(weight)?.then(() => result) ?? result;
    };

    /** `canRepeat` work is done again, or refused, if its result turns out to have no room. */
    const runWhenThereIsRoom = (work: () => Promise<unknown>, canRepeat: boolean): Promise<unknown> => {
      this.#bulkyTurns ??= new Semaphore(mostBulkyAtOnce);
      return this.#bulkyTurns.use(undefined, 1, async () => {
        for (let weight = likelyResult; ; ) {
          const noRoom = refusal(weight);
          if (noRoom && (!canWait || this.#owed === 0)) throw noRoom;
          if (noRoom) await this.#someLeaves();
          else {
            const result = await work();
            weight = weightOf(result);
            if (!canRepeat || weight <= smallResult || !overBudget(weight)) return hold(result, weight);
          }
        }
      });
    };

    const runIfItFits = async (operation: Operation, call: Call, input: Record<string, unknown>): Promise<unknown> => {
      // A post with no key makes a new record each time, and its result is no larger than it was itself.
      const isRepeatable = input.id !== undefined || input.key !== undefined;
      if (isRepeatable && !canWait) call.refusal = refusal;
      const result = await operation.run(call, input);
      const weight = weightOf(result);
      const noRoom = weight > smallResult && isRepeatable && refusal(weight);
      if (!noRoom) return hold(result, weight);
      if (canWait) return runWhenThereIsRoom(() => operation.run(call, input), true);
      throw noRoom;
    };

    return {
      run: (operation, call, input) =>
        operation.isBulky
          ? runWhenThereIsRoom(() => operation.run(call, input), operation.procedure === 'query')
          : runIfItFits(operation, call, input),
      close: () => {
        if (held === 0) return;
        // What an HTTP request holds is given back with its tab.
        if (!this.#delivery.isAllAtOnce) this.#releaseOnceSent(held);
        held = 0;
      },
      drop: () => {
        tab.add('work', -held);
        this.#release(held);
        held = 0;
      },
    };
  }

  async #releaseOnceSent(weight: number): Promise<void> {
    // The reply has yet to be written. From then on, the transport counts what it has not sent.
    await yieldToLoop();
    this.#tab.add('work', -weight);
    await this.#delivery.drained?.();
    this.#release(weight);
  }

  #release(weight: number): void {
    this.#owed -= weight;
    for (const wake of this.#waiting?.splice(0) ?? []) wake();
  }

  #someLeaves(): Promise<void> {
    this.#waiting ??= [];
    return new Promise((resolve) => this.#waiting?.push(resolve));
  }
}

function putOff(): AskUserError {
  return new AskUserError(
    'unavailable',
    'The replies to the calls before this one are too large to add to. Send it again.',
  );
}
