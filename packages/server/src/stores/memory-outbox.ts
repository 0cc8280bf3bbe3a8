import { SetsByKey } from '../sets-by-key.ts';
import { firstNotBefore, SortedList } from '../sorted-list.ts';
import type { DueLane, NewMessage, OrphanMessages, TakenMessages, TakeQuery } from './store.ts';

interface Entry extends Required<NewMessage> {
  readonly position: number;
  attempts: number;
  dueAt: number;
}

/** One topic's messages, the earliest first. */
interface Queues {
  readonly all: SortedList<Entry>;
  readonly byLane: Map<string, SortedList<Entry>>;
}

const isEarlier = (a: Entry, b: Entry): boolean => (a.dueAt === b.dueAt ? a.position < b.position : a.dueAt < b.dueAt);

/** The memory store's messages. */
export class MemoryOutbox {
  readonly #entries = new Map<string, Entry>();
  readonly #topics = new Map<string, Queues>();
  /** The messages whose ids start with `ROW_ID/`. */
  readonly #byRow = new SetsByKey<Entry>();
  #position = 0;

  get size(): number {
    return this.#entries.size;
  }

  add({ id, topic, body, lane = '' }: NewMessage, dueAt: number): void {
    this.#insert({ id, topic, body, lane, dueAt, attempts: 0, position: this.#position++ });
  }

  take({ topic, now, holdUntil, limit, shares }: TakeQuery): TakenMessages {
    const { all, byLane } = this.#queuesOf(topic);
    const dueIn = (list: SortedList<Entry> | undefined, most: number): Entry[] =>
      list?.items.slice(0, most).filter(({ dueAt }) => dueAt <= now) ?? [];
    const taken = shares?.flatMap(({ lane, count }) => dueIn(byLane.get(lane), count)) ?? dueIn(all, limit);
    const messages = taken.map((entry) => {
      const { id, body, lane } = entry;
      return { id, topic, body, attempts: ++entry.attempts, ...(shares && { lane }) };
    });
    const firstLeft = all.items[taken.length];
    for (const { id } of taken) this.settle(id, holdUntil);
    if (!shares) return { messages, nextDueAt: firstLeft?.dueAt ?? null };
    const next = all.items[firstNotBefore(all.items, ({ dueAt }) => dueAt <= now)];
    return { messages, nextDueAt: next?.dueAt ?? null, dueLanes: dueLanesIn(byLane, now) };
  }

  settle(id: string, retryAt: number | null): void {
    const entry = this.#entries.get(id);
    if (!entry) return;
    this.#remove(entry);
    if (retryAt !== null) this.#insert(Object.assign(entry, { dueAt: retryAt }));
  }

  purge({ dueBefore, exceptTopics }: OrphanMessages): void {
    for (const entry of this.#entries.values())
      if (entry.dueAt < dueBefore && !exceptTopics.includes(entry.topic)) this.#remove(entry);
  }

  erase(rowId: string): void {
    for (const entry of [...(this.#byRow.get(rowId) ?? [])]) this.#remove(entry);
  }

  #queuesOf(topic: string): Queues {
    const queues = this.#topics.get(topic) ?? { all: new SortedList(isEarlier), byLane: new Map() };
    this.#topics.set(topic, queues);
    return queues;
  }

  #insert(entry: Entry): void {
    const { all, byLane } = this.#queuesOf(entry.topic);
    const lane = byLane.get(entry.lane) ?? new SortedList(isEarlier);
    byLane.set(entry.lane, lane);
    lane.add(entry);
    all.add(entry);
    this.#entries.set(entry.id, entry);
    if (entry.id.includes('/')) this.#byRow.add(rowIdOf(entry), entry);
  }

  #remove(entry: Entry): void {
    const { all, byLane } = this.#queuesOf(entry.topic);
    const lane = byLane.get(entry.lane) as SortedList<Entry>;
    lane.delete(entry);
    if (lane.items.length === 0) byLane.delete(entry.lane);
    all.delete(entry);
    this.#entries.delete(entry.id);
    if (entry.id.includes('/')) this.#byRow.remove(rowIdOf(entry), entry);
  }
}

function rowIdOf({ id }: Entry): string {
  return id.slice(0, id.lastIndexOf('/'));
}

function dueLanesIn(byLane: Queues['byLane'], now: number): DueLane[] {
  const due: DueLane[] = [];
  for (const [lane, { items }] of byLane) {
    const { dueAt } = items[0] as Entry;
    if (dueAt <= now) due.push({ lane, dueAt });
  }
  return due;
}
