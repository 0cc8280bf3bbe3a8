export interface Ending {
  readonly id: string;
  readonly endedAt: number;
}

type Queued = Ending & { readonly order: number };

/** A binary heap: rows can end in the past and in the future. Those that end together leave in the order that they came. */
export class EndedQueue {
  readonly #heap: Queued[] = [];
  #added = 0;

  get size(): number {
    return this.#heap.length;
  }

  /** When the first ends. Infinity if there is none. */
  get firstAt(): number {
    return this.#heap[0]?.endedAt ?? Number.POSITIVE_INFINITY;
  }

  add(id: string, endedAt: number): void {
    const heap = this.#heap;
    const added = { id, endedAt, order: this.#added++ };
    let place = heap.length;
    for (let above = (place - 1) >> 1; isBefore(added, heap[above]); above = (place - 1) >> 1) {
      heap[place] = heap[above] as Queued;
      place = above;
    }
    heap[place] = added;
  }

  /** The queue must not be empty. */
  takeFirst(): Ending {
    const heap = this.#heap;
    const first = heap[0] as Queued;
    const last = heap.pop() as Queued;
    if (heap.length === 0) return first;
    let place = 0;
    for (let below = 1; below < heap.length; below = 2 * place + 1) {
      if (isBefore(heap[below + 1], heap[below])) below++;
      if (!isBefore(heap[below], last)) break;
      heap[place] = heap[below] as Queued;
      place = below;
    }
    heap[place] = last;
    return first;
  }
}

function isBefore(a: Queued | undefined, b: Queued | undefined): boolean {
  return a !== undefined && b !== undefined && (a.endedAt - b.endedAt || a.order - b.order) < 0;
}
