import { DISCARDED_AT } from '@askuser/core/uploads';
import type { Store } from '../stores/store.ts';

/** Deletes the uploads that nothing needs. What a crash or a failure leaves goes with the next purge, or the next prune. */
export class Discards {
  readonly #store: Pick<Store, 'purge'>;
  #last: Promise<unknown> = Promise.resolve();
  #waiting: Promise<unknown> | undefined;

  constructor(store: Pick<Store, 'purge'>) {
    this.#store = store;
  }

  /** Resolves once all that was discarded before the call is gone. Callers share a purge that has yet to start. */
  async purge(): Promise<void> {
    this.#waiting ??= this.#last.then(() => {
      this.#waiting = undefined;
      return this.#store.purge(DISCARDED_AT + 1);
    });
    this.#last = this.#waiting.catch(() => {});
    await this.#waiting;
  }

  async idle(): Promise<void> {
    await this.#last;
  }
}
