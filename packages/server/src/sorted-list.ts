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
    return firstNotBefore(this.items, (other) => this.#isBefore(other, item));
  }
}

/** A binary search: the index of the first item that fails the test, or the length. All that pass must come first. */
export function firstNotBefore<T>(items: readonly T[], isBefore: (item: T) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (isBefore(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}
