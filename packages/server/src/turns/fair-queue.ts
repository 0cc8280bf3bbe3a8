interface Place<T> {
  readonly item: T;
  next: Place<T> | undefined;
}

/** One caller's items. */
interface CallerLine<T> {
  readonly caller: string | undefined;
  first: Place<T>;
  last: Place<T>;
  next: CallerLine<T> | undefined;
}

/**
 * Callers take turns, an item each, and each caller's items keep their order. All who give no name are one caller.
 * Every method takes constant time.
 */
export class FairQueue<T> {
  readonly #lines = new Map<string | undefined, CallerLine<T>>();
  #front: CallerLine<T> | undefined;
  #back: CallerLine<T> | undefined;
  #size = 0;

  get size(): number {
    return this.#size;
  }

  push(caller: string | undefined, item: T): void {
    const place: Place<T> = { item, next: undefined };
    const line = this.#lines.get(caller);
    this.#size++;
    if (line) {
      line.last.next = place;
      line.last = place;
      return;
    }
    const newLine: CallerLine<T> = { caller, first: place, last: place, next: undefined };
    this.#lines.set(caller, newLine);
    this.#sendToBack(newLine);
  }

  /** What `shift` would give. */
  peek(): T | undefined {
    return this.#front?.first.item;
  }

  shift(): T | undefined {
    const line = this.#front;
    if (!line) return undefined;
    const { item, next } = line.first;
    this.#size--;
    this.#front = line.next;
    if (!this.#front) this.#back = undefined;
    if (next) {
      line.first = next;
      this.#sendToBack(line);
    } else this.#lines.delete(line.caller);
    return item;
  }

  #sendToBack(line: CallerLine<T>): void {
    line.next = undefined;
    if (this.#back) this.#back.next = line;
    else this.#front = line;
    this.#back = line;
  }
}
