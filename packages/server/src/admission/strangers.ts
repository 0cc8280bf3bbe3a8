import type { Duplex } from 'node:stream';
import type { Caller, Identify } from '../access/access.ts';
import type { Tab } from '../budgets/tab.ts';
import type { Limits } from '../limits.ts';

/** A connection on which nobody has authenticated yet. Once it is admitted or closed, these do nothing. */
export interface Stranger {
  /** Counts bytes that it has made the server take in. A negative number gives them back. */
  hold(bytes: number): void;
  admit(): void;
}

/**
 * Bounds the connections that have not authenticated, in number and in bytes. It makes room by closing one that is
 * already here, and never refuses a new one: otherwise idle strangers could keep everyone else out.
 */
export class Strangers {
  readonly #limits: Limits;
  /** Oldest first. */
  readonly #waiting = new Map<Duplex, Stranger & { bytes: number }>();
  #bytes = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get(connection: Duplex): Stranger | undefined {
    return this.#waiting.get(connection);
  }

  add(connection: Duplex): Stranger {
    const known = this.#waiting.get(connection);
    if (known) return known;
    const admit = (): void => {
      connection.off('close', admit);
      this.#remove(connection);
    };
    const stranger = { bytes: 0, hold: (bytes: number) => this.#hold(connection, bytes), admit };
    this.#waiting.set(connection.on('close', admit), stranger);
    const [oldest] = this.#waiting.keys();
    if (oldest && this.#waiting.size > this.#limits.maxUnauthenticatedConnections) this.#drop(oldest);
    return stranger;
  }

  #hold(connection: Duplex, bytes: number): void {
    const stranger = this.#waiting.get(connection);
    if (!stranger) return;
    stranger.bytes += bytes;
    this.#bytes += bytes;
    // The largest goes, so that a crowd that has sent only its tokens is safe from a few that send much.
    while (this.#bytes > this.#limits.maxUnauthenticatedBytes) {
      const [largest] = [...this.#waiting].reduce((most, next) => (next[1].bytes > most[1].bytes ? next : most));
      this.#drop(largest);
    }
  }

  #drop(connection: Duplex): void {
    this.#remove(connection);
    connection.destroy();
  }

  #remove(connection: Duplex): void {
    this.#bytes -= this.#waiting.get(connection)?.bytes ?? 0;
    this.#waiting.delete(connection);
  }
}

/** The same check, which also calls `admit` once it has passed. If that throws, the caller is refused, and may try again. */
export function admittingBy(identify: Identify, tab: Tab, admit: (caller: Caller) => void): Identify {
  let isAdmitted = false;
  async function identifyAndAdmit(): Promise<Caller> {
    try {
      const caller = await identify();
      if (!isAdmitted) admit(caller);
      isAdmitted = true;
      return caller;
    } finally {
      tab.turnAway();
    }
  }
  return () => (isAdmitted ? identify() : identifyAndAdmit());
}
