import { setImmediate as yieldToLoop } from 'node:timers/promises';
import { AskUserError } from '@askuser/core';
import type { Call, Operation } from '../operations/operation.ts';
import { Semaphore } from '../turns/semaphore.ts';
import { KIB, MIB, weightOf } from '../weight.ts';

/** Results up to this weight are bounded by their number alone. */
const smallResult: number = 16 * KIB;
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
  readonly #delivery: Delivery;
  #owed = 0;
  // Most connections never need these.
  #bulkyTurns: Semaphore | undefined;
  #waiting: (() => void)[] | undefined;

  constructor(delivery: Delivery = {}) {
    this.#delivery = delivery;
  }

  open(form: 'batch' | 'single'): Reply {
    const canWait = form === 'single' && !this.#delivery.isAllAtOnce;
    let held = 0;
    const isFull = (): boolean => this.#owed >= mostOwed || held >= mostInBatch;
    const hold = (weight: number): void => {
      if (weight <= smallResult) return;
      held += weight;
      this.#owed += weight;
    };

    const runWhenThereIsRoom = (work: () => Promise<unknown>): Promise<unknown> => {
      this.#bulkyTurns ??= new Semaphore(mostBulkyAtOnce);
      return this.#bulkyTurns.use(undefined, 1, async () => {
        while (canWait && this.#owed >= mostOwed) await this.#someLeaves();
        if (!canWait && isFull()) throw putOff();
        const result = await work();
        hold(weightOf(result));
        return result;
      });
    };

    const runIfItFits = async (operation: Operation, call: Call, input: Record<string, unknown>): Promise<unknown> => {
      // A post with no key makes a new record each time, and its result is no larger than it was itself.
      const isRepeatable = input.id !== undefined || input.key !== undefined;
      if (isRepeatable && !canWait) call.refusal = () => (isFull() ? putOff() : undefined);
      const result = await operation.run(call, input);
      const weight = weightOf(result);
      if (weight > smallResult && isRepeatable && isFull()) {
        if (canWait) return runWhenThereIsRoom(() => operation.run(call, input));
        throw putOff();
      }
      hold(weight);
      return result;
    };

    return {
      run: (operation, call, input) =>
        operation.isBulky ? runWhenThereIsRoom(() => operation.run(call, input)) : runIfItFits(operation, call, input),
      close: () => {
        if (held === 0) return;
        if (!this.#delivery.isAllAtOnce) this.#releaseOnceSent(held);
        held = 0;
      },
      drop: () => {
        this.#release(held);
        held = 0;
      },
    };
  }

  async #releaseOnceSent(weight: number): Promise<void> {
    // The reply has yet to be written.
    await yieldToLoop();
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
