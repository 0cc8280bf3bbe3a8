interface Place<T> {
  readonly item: T;
  next: Place<T> | undefined;
}

/** One lane's items. */
interface Line<T> {
  readonly lane: string | undefined;
  first: Place<T>;
  last: Place<T>;
  next: Line<T> | undefined;
}

/**
 * Lanes take turns, an item each, and each lane's items keep their order. All with no name are one lane.
 * Every method but `remove` takes constant time.
 */
export class FairQueue<T> {
  readonly #lines = new Map<string | undefined, Line<T>>();
  #front: Line<T> | undefined;
  #back: Line<T> | undefined;
  #size = 0;

  get size(): number {
    return this.#size;
  }

  push(lane: string | undefined, item: T): void {
    const place: Place<T> = { item, next: undefined };
    const line = this.#lines.get(lane);
    this.#size++;
    if (line) {
      line.last.next = place;
      line.last = place;
      return;
    }
    const newLine: Line<T> = { lane, first: place, last: place, next: undefined };
    this.#lines.set(lane, newLine);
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
    } else this.#lines.delete(line.lane);
    return item;
  }

  /** Takes out all of a lane's items, in order. */
  remove(lane: string | undefined): T[] {
    const items: T[] = [];
    for (let place = this.#lines.get(lane)?.first; place; place = place.next) items.push(place.item);
    this.#lines.delete(lane);
    this.#size -= items.length;
    let line = this.#front;
    [this.#front, this.#back] = [undefined, undefined];
    while (line) {
      const { next } = line;
      if (line.lane !== lane) this.#sendToBack(line);
      line = next;
    }
    return items;
  }

  #sendToBack(line: Line<T>): void {
    line.next = undefined;
    if (this.#back) this.#back.next = line;
    else this.#front = line;
    this.#back = line;
  }
}
