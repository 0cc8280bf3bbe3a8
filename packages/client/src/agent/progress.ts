import { after, LIMITS, type Steps, toProgressLine } from '@askuser/core';

const restMs = 1_000;

/** Sends an attempt's lines of progress: the first at once, and then what has gathered, a second after each reply. */
export class Progress {
  readonly #send: (steps: Required<Steps>) => Promise<unknown>;
  /** The last of the lines that the server is not known to have. */
  #unsent: string[] = [];
  #count = 0;
  #latest: string | undefined;
  #state: 'idle' | 'busy' | 'stopped' = 'idle';
  #cancelTimer: (() => void) | undefined;

  constructor(send: (steps: Required<Steps>) => Promise<unknown>) {
    this.#send = send;
  }

  report(text: string): void {
    const line = toProgressLine(text);
    if (this.#state === 'stopped' || line === '' || line === this.#latest) return;
    this.#latest = line;
    this.#count++;
    this.#unsent = [...this.#unsent, line].slice(-LIMITS.logSteps);
    if (this.#state === 'idle') this.#flushAfter(0);
  }

  /** Gives what the attempt's last write must bring along. */
  stop(): Steps | undefined {
    this.#state = 'stopped';
    this.#cancelTimer?.();
    return this.#unsent.length > 0 ? { steps: this.#unsent, stepCount: this.#count } : undefined;
  }

  /** Even the first waits for a timer, so that a handler which ends in this tick makes no commit for its progress. */
  #flushAfter(ms: number): void {
    this.#state = 'busy';
    this.#cancelTimer = after(ms, () => this.#flush());
  }

  async #flush(): Promise<void> {
    if (this.#unsent.length === 0) {
      this.#state = 'idle';
      return;
    }
    const stepCount = this.#count;
    try {
      await this.#send({ steps: this.#unsent, stepCount });
      this.#unsent = this.#unsent.slice(Math.max(0, this.#unsent.length - (this.#count - stepCount)));
    } catch {
      // The lines go with the next write. If the task is no longer this attempt's, its lease finds that out.
    }
    if (this.#state !== 'stopped') this.#flushAfter(restMs);
  }
}
