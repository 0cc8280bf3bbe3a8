/** A connection with something unsent. */
export interface Stalled {
  readonly payer: string;
  readonly unsent: number;
  /** Ends the connection, and gives back what it has unsent. */
  drop(): void;
}

const longestStallMs = 5_000;

/** The connections that have not taken all that they were sent. No refusal can free that memory, so they are closed for it. */
export class Stalls {
  readonly #mostUnsent: number;
  readonly #now: () => number;
  /** When each last took something, earliest first. */
  readonly #since = new Map<Stalled, number>();
  #unsent = 0;

  constructor(mostUnsent: number, now: () => number) {
    this.#mostUnsent = mostUnsent;
    this.#now = now;
  }

  get unsent(): number {
    return this.#unsent;
  }

  /** Call it when a connection's `unsent` has changed by `bytes`. */
  onChange(connection: Stalled, bytes: number): void {
    this.#unsent += bytes;
    if (bytes < 0) this.#since.delete(connection);
    if (connection.unsent > 0 && !this.#since.has(connection)) this.#since.set(connection, this.#now());
    // Small replies, such as refusals, are sent with no room asked for. So they need this last bound.
    while (bytes > 0 && this.#unsent > this.#mostUnsent && this.#since.size > 1)
      [...this.#since.keys()].reduce((most, next) => (next.unsent > most.unsent ? next : most)).drop();
  }

  /** Drops those that have taken nothing for a while, and that `isInTheWay` picks. */
  dropLong(isInTheWay: (connection: Stalled) => boolean): void {
    const longAgo = this.#now() - longestStallMs;
    for (const [connection, since] of this.#since) {
      if (since > longAgo) return;
      if (isInTheWay(connection)) connection.drop();
    }
  }
}
