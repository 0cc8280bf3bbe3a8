/** An array kept in order. `isBefore` must tell any two of its items apart. */
export class SortedList<T> {
  readonly items: T[] = [];
  readonly #isBefore: (a: T, b: T) => boolean;

  constructor(isBefore: (a: T, b: T) => boolean) {
    this.#isBefore = isBefore;
  }

  add(item: T): void {
    const index = this.#placeOf(item);
    if (index === this.items.length) this.items.push(item);
    else this.items.splice(index, 0, item);
  }

  delete(item: T): void {
    const index = this.#placeOf(item);
    if (this.items[index] === item) this.items.splice(index, 1);
  }

  #placeOf(item: T): number {
    let low = 0;
    let high = this.items.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#isBefore(this.items[middle] as T, item)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
