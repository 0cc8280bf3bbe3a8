import { FairQueue } from '../../turns/fair-queue.ts';
import { causeOf, fromFailure } from './errors.ts';
import type { Outcome, Write } from './requests.ts';
import type { Thread } from './thread.ts';

interface Waiting {
  readonly write: Write;
  readonly effort: number;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Changing a row and its indexes takes about as long as writing this many bytes. */
export const effortOfRow = 4096;

// Some tens of milliseconds: a thousand small rows, or a few large ones.
const mostEffort: number = 4 * 2 ** 20;
const mostWrites = 500;

/**
 * Sends the thread one batch of writes at a time, for one transaction. What comes meanwhile makes the next batch, so a
 * busy store syncs the disk less often. Reads wait for a transaction, so a batch is bounded, and lanes take turns to fill it.
 */
export class Writer {
  readonly #thread: Thread;
  readonly #queue = new FairQueue<Waiting>();
  #draining: Promise<void> | undefined;

  constructor(thread: Thread) {
    this.#thread = thread;
  }

  /** `effort` is roughly the bytes to write, with `effortOfRow` for each row. */
  write(lane: string | undefined, write: Write, effort: number): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#queue.push(lane, { write, effort, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  /** Resolves once all the writes that wait have been made. */
  async finish(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    while (this.#queue.size > 0) {
      await new Promise(setImmediate);
      await this.#send(this.#nextBatch());
    }
    this.#draining = undefined;
  }

  #nextBatch(): Waiting[] {
    const batch: Waiting[] = [];
    for (let effort = 0; effort < mostEffort && batch.length < mostWrites; ) {
      const next = this.#queue.shift();
      if (!next) break;
      batch.push(next);
      effort += next.effort;
    }
    return batch;
  }

  async #send(batch: readonly Waiting[]): Promise<void> {
    try {
      const outcomes = (await this.#thread.request(['write', batch.map(({ write }) => write)])) as Outcome[];
      for (const [index, outcome] of outcomes.entries()) {
        if (outcome.failure) this.#fail(batch[index], fromFailure(outcome.failure));
        else batch[index]?.resolve(outcome.value);
      }
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  #fail(waiting: Waiting | undefined, error: Error): void {
    waiting?.reject(error);
    // Under another program's lock, each later batch would wait in turn.
    if (causeOf(error.cause ?? error) === 'EBUSY') while (this.#queue.size > 0) this.#queue.shift()?.reject(error);
  }
}
