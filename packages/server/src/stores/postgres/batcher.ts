import { AskUserError, messageOf } from '@askuser/core';
import { FairQueue } from '../../turns/fair-queue.ts';
import { mayBeOneCallsFault } from './errors.ts';
import type { Slots, SlotUser } from './slots.ts';

export interface BatchedQuery<Input, Result> {
  readonly mostInFlight: number;
  /** Roughly what the input adds to a query. */
  bytesOf(input: Input): number;
  /** One statement. Gives the results in order: at least one, and the calls that it leaves out are sent again. */
  send(inputs: readonly Input[]): Promise<Result[]>;
}

interface QueuedCall<Input, Result> {
  readonly lane: string | undefined;
  makeInput(): Input;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

interface Prepared<Input, Result> {
  readonly call: QueuedCall<Input, Result>;
  readonly input: Input;
}

const mostCalls = 256;
const mostBytes: number = 2 * 2 ** 20;

/** Sends the calls of one kind together, in bounded batches that lanes take turns to fill. */
export class Batcher<Input, Result> implements SlotUser {
  readonly #slots: Slots;
  readonly #query: BatchedQuery<Input, Result>;
  readonly #queue = new FairQueue<QueuedCall<Input, Result>>();
  /** Batches of calls that have had their turn and no result. They go before the queue. */
  readonly #retries: Prepared<Input, Result>[][] = [];
  #inFlight = 0;

  constructor(slots: Slots, query: BatchedQuery<Input, Result>) {
    this.#slots = slots;
    this.#query = query;
    slots.add(this);
  }

  /** `makeInput` runs when the call's turn comes, so that a call that waits holds no copy of its data. */
  call(lane: string | undefined, makeInput: () => Input): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#queue.push(lane, { lane, makeInput, resolve, reject });
      this.#slots.wake();
    });
  }

  get isReady(): boolean {
    return this.#queue.size + this.#retries.length > 0 && this.#inFlight < this.#query.mostInFlight;
  }

  async sendBatch(): Promise<void> {
    const batch = this.#retries.shift() ?? this.#takeBatch();
    if (batch.length === 0) return;
    this.#inFlight++;
    try {
      const results = await this.#query.send(batch.map(({ input }) => input));
      for (const [index, result] of results.entries()) batch[index]?.call.resolve(result);
      if (results.length < batch.length) this.#sendAgain(batch, results.length);
    } catch (error) {
      if (batch.length > 1 && mayBeOneCallsFault(error)) {
        this.#retries.push(batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1));
        return;
      }
      for (const { call } of batch) call.reject(error);
      if (!mayBeOneCallsFault(error)) throw error;
    } finally {
      this.#inFlight--;
    }
  }

  failWaiting(error: unknown): void {
    for (const { call } of this.#retries.splice(0).flat()) call.reject(error);
    while (this.#queue.size > 0) this.#queue.shift()?.reject(error);
  }

  #takeBatch(): Prepared<Input, Result>[] {
    const batch: Prepared<Input, Result>[] = [];
    for (let bytes = 0; batch.length < mostCalls && bytes < mostBytes; ) {
      const call = this.#queue.shift();
      if (!call) break;
      try {
        const input = call.makeInput();
        bytes += this.#query.bytesOf(input);
        batch.push({ call, input });
      } catch (error) {
        call.reject(new AskUserError('internal', `The call cannot be sent to PostgreSQL: ${messageOf(error)}`));
      }
    }
    return batch;
  }

  /** Each lane that got nothing keeps its turn. Otherwise one lane's large replies could fill every batch. */
  #sendAgain(batch: readonly Prepared<Input, Result>[], answered: number): void {
    const served = new Set(batch.slice(0, answered).map(({ call }) => call.lane));
    const next: Prepared<Input, Result>[] = [];
    for (const prepared of batch.slice(answered)) {
      const { call } = prepared;
      if (served.has(call.lane)) this.#queue.push(call.lane, call);
      else next.push(prepared);
      served.add(call.lane);
    }
    if (next.length > 0) this.#retries.push(next);
  }
}
