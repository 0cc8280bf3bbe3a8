// Not the globals, which a host's tests replace when they fake their timers.
import { clearImmediate, setImmediate } from 'node:timers';
import { KIB } from '../weight.ts';

/** No budget counts what waits here. */
const mostBytes: number = 128 * KIB;
const bytesOfEntry = 256;

/**
 * Holds frames until the event loop has read every socket that is ready, and then hands them on in order. The calls of a
 * busy server so pass through each step together, while its code is in the processor's caches, which saves a tenth of their cost.
 */
export class Gatherer {
  #waiting: (() => void)[] = [];
  #bytes = 0;
  #scheduled: NodeJS.Immediate | undefined;

  add(bytes: number, handOn: () => void): void {
    this.#waiting.push(handOn);
    this.#bytes += bytesOfEntry + bytes;
    if (this.#bytes > mostBytes) this.flush();
    else this.#scheduled ??= setImmediate(() => this.flush());
  }

  flush(): void {
    const waiting = this.#waiting;
    clearImmediate(this.#scheduled);
    [this.#waiting, this.#bytes, this.#scheduled] = [[], 0, undefined];
    for (const handOn of waiting) handOn();
  }
}
