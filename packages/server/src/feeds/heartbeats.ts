const groups = 10;

/**
 * Calls each member once in every period, from one timer. Waking the process costs more than a heartbeat does, so
 * thousands of timers would be most of an idle server's work. Members are in ten groups, so that no tick is long.
 */
export class Heartbeats {
  readonly #tickMs: number;
  readonly #groups = Array.from({ length: groups }, () => new Set<() => void>());
  #current = 0;
  #size = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(periodMs: number) {
    this.#tickMs = periodMs / groups;
  }

  /** The first call comes between nine tenths of a period and a whole one from now. Returns a function that stops. */
  add(beat: () => void): () => void {
    const group = this.#groups[this.#current] as Set<() => void>;
    group.add(beat);
    if (this.#size++ === 0) this.#timer = setInterval(() => this.#tick(), this.#tickMs);
    return () => {
      if (group.delete(beat) && --this.#size === 0) clearInterval(this.#timer);
    };
  }

  #tick(): void {
    this.#current = (this.#current + 1) % groups;
    for (const beat of this.#groups[this.#current] ?? []) beat();
  }
}
