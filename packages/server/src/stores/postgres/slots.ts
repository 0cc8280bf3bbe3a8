/** A queue of calls that are sent in batches. */
export interface SlotUser {
  /** Whether it has calls waiting, and may send another batch. */
  readonly isReady: boolean;
  /** Rejects only once it has failed the batch's calls. */
  sendBatch(): Promise<void>;
  failWaiting(error: unknown): void;
}

/**
 * The share of the pool that batches may take, so that lists, polls and the outbox get through. Waiting for a slot has
 * no time limit while the database answers. Once it has stopped answering, all who wait fail together.
 */
export class Slots {
  /** The one whose turn it is comes first. */
  readonly #users: SlotUser[] = [];
  readonly #inFlight = new Set<Promise<void>>();
  readonly #count: number;
  readonly #timeoutMs: number;
  #scheduled: NodeJS.Immediate | undefined;
  /** Since when batches have been under way, and none has been answered. */
  #silentSince: number | undefined;

  constructor(poolSize: number, timeoutMs: number) {
    this.#count = Math.max(1, Math.floor(poolSize * 0.6));
    this.#timeoutMs = timeoutMs;
  }

  add(user: SlotUser): void {
    this.#users.push(user);
  }

  /** Sends at the end of this turn of the event loop, so that the turn's calls go together. */
  wake(): void {
    this.#scheduled ??= setImmediate(() => {
      this.#scheduled = undefined;
      this.#fill();
    });
  }

  /** Resolves once no call waits or is under way. */
  async idle(): Promise<void> {
    while (this.#scheduled || this.#inFlight.size > 0)
      await Promise.all([...this.#inFlight, new Promise(setImmediate)]);
  }

  #fill(): void {
    while (this.#inFlight.size < this.#count) {
      const user = this.#users.find(({ isReady }) => isReady);
      if (!user) return;
      this.#users.push(...this.#users.splice(this.#users.indexOf(user), 1));
      const sending: Promise<void> = this.#send(user).then(() => {
        this.#inFlight.delete(sending);
        if (this.#users.some(({ isReady }) => isReady)) this.wake();
        else if (this.#inFlight.size === 0) this.#silentSince = undefined;
      });
      this.#inFlight.add(sending);
    }
  }

  async #send(user: SlotUser): Promise<void> {
    this.#silentSince ??= performance.now();
    try {
      await user.sendBatch();
      this.#silentSince = performance.now();
    } catch (error) {
      // One broken connection fails only its own batch.
      const isSilent = performance.now() - (this.#silentSince ?? Number.POSITIVE_INFINITY) >= this.#timeoutMs / 2;
      if (isSilent) for (const each of this.#users) each.failWaiting(error);
    }
  }
}
