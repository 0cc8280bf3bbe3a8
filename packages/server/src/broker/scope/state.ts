import type { BreakerRecord, PauseRecord } from '@askuser/core';
import type { OpenUpload } from '@askuser/core/uploads';
import { SortedList } from '../../sorted-list.ts';
import type { Row } from '../../stores/store.ts';
import { MIB } from '../../weight.ts';
import type { Item, StoredRecord } from '../rows/records.ts';
import { GrantIndex } from './grant-index.ts';
import { MoveIndex } from './move-index.ts';
import { isDueSooner, isInLine, isOlder, isOwnTask, SMALL_ITEM, type Summary, withoutLargeItem } from './summary.ts';

/** An item's step from one state to the next. `before` is absent if it is new. */
export interface Change {
  readonly before: Item | undefined;
  readonly after: Item;
}

/** Rows that were read or written: the items, and the records that have no labels. */
export interface Update {
  readonly items: readonly Summary[];
  readonly others: readonly Row[];
}

/** The weight of large items that all of a server's scopes together may still hold whole. */
export interface CacheRoom {
  left: number;
}

const mostHeldInScope: number = 16 * MIB;
const mostBreakersHeld = 64;

/** What is open in a scope at one committed revision, with the indexes that keep a command's cost apart from its size. */
export class ScopeState {
  /** -1 until the first read. */
  rev = -1;
  time = 0;
  purgedRev = 0;
  pause: PauseRecord | undefined;
  /** No id has an earlier time than this. It is set when a clock that was ahead is put right. */
  idTime = 0;
  /** Whether anything in it has ever been erased. */
  hasStubs = false;
  readonly open: Map<string, Summary> = new Map();
  readonly idsByKey: Map<string, string> = new Map();
  readonly byDeadline: SortedList<Summary> = new SortedList(isDueSooner);
  readonly queued: SortedList<Summary> = new SortedList(isOlder);
  readonly byGrant: GrantIndex<Summary> = new GrantIndex();
  /** The running and parked tasks. There are no more of them than workers have taken. */
  readonly taken: Set<Summary> = new Set();
  readonly moves: MoveIndex = new MoveIndex();
  /** How many of the open shared questions each encoded name is in. */
  readonly sharedCounts: Map<string, number> = new Map();
  /** The sum of those counts. Each comes to a pointer. */
  sharedPeople = 0;
  /** How many of the open items are notices. */
  openNotices = 0;
  /** Those lately used, by row id. Null is one that is known not to exist. */
  readonly breakers: Map<string, BreakerRecord | null> = new Map();
  /** When people were last revoked, by the names of their scopes. */
  readonly revocations: Map<string, number> = new Map();
  /** Those that no answer has used yet, by row id. */
  readonly uploads: Map<string, OpenUpload> = new Map();
  readonly #room: CacheRoom;
  #held = 0;

  constructor(room: CacheRoom) {
    this.#room = room;
  }

  /** Returns the items that feeds would see as changed. A renewed lease or a saved checkpoint is no such change. */
  apply({ items, others }: Update): Summary[] {
    for (const { id, data } of others) {
      const record = data as StoredRecord;
      if (record.kind === 'pause') this.pause = record;
      else if (record.kind === 'breaker') this.rememberBreaker(id, record);
      else if (record.kind === 'upload' && record.endedAt === undefined) this.uploads.set(id, record);
      else if (record.kind === 'upload') this.uploads.delete(id);
      else if (record.kind === 'stubs') this.hasStubs = true;
      else if (record.kind === 'idTime') this.idTime = record.time;
      else if (record.kind === 'revocation') this.revocations.set(record.person, record.at);
    }
    return items.filter((summary) => {
      const before = this.open.get(summary.id);
      if (before) this.#remove(before);
      if (summary.isOpen) this.#add(summary);
      return before?.status !== summary.status || before.version !== summary.version;
    });
  }

  /** Starts over from the live rows. `lost` is what was open, and has ended in a way that is no longer known. */
  replace(live: Update): { changed: Summary[]; lost: Summary[] } {
    const liveIds = new Set(live.items.map(({ id }) => id));
    const lost = [...this.open.values()].filter(({ id }) => !liveIds.has(id));
    for (const summary of lost) this.#remove(summary);
    this.breakers.clear();
    this.uploads.clear();
    this.pause = undefined;
    this.hasStubs = false;
    return { changed: this.apply(live), lost };
  }

  rememberBreaker(id: string, breaker: BreakerRecord | null): void {
    this.breakers.delete(id);
    if (this.breakers.set(id, breaker).size > mostBreakersHeld)
      this.breakers.delete(this.breakers.keys().next().value ?? '');
  }

  /** Gives back to `CacheRoom` what its large items took. It must not be used afterwards. */
  dispose(): void {
    this.#hold(-this.#held);
  }

  #add(given: Summary): void {
    const { weight } = given;
    const hasRoom = weight <= this.#room.left && this.#held + weight <= mostHeldInScope;
    const summary = hasRoom ? given : withoutLargeItem(given);
    if (summary.item && weight > SMALL_ITEM) this.#hold(weight);
    this.open.set(summary.id, summary);
    if (summary.key !== null) this.idsByKey.set(summary.key, summary.id);
    this.byDeadline.add(summary);
    this.byGrant.add(summary);
    countTeam(this.sharedCounts, summary, 1);
    this.sharedPeople += summary.team?.length ?? 0;
    if (summary.isNotice) this.openNotices++;
    this.moves.add(summary);
    if (isInLine(summary)) this.queued.add(summary);
    else if (isOwnTask(summary)) this.taken.add(summary);
  }

  #remove(summary: Summary): void {
    if (summary.item && summary.weight > SMALL_ITEM) this.#hold(-summary.weight);
    this.open.delete(summary.id);
    if (summary.key !== null) this.idsByKey.delete(summary.key);
    this.byDeadline.delete(summary);
    this.byGrant.delete(summary);
    countTeam(this.sharedCounts, summary, -1);
    this.sharedPeople -= summary.team?.length ?? 0;
    if (summary.isNotice) this.openNotices--;
    this.moves.delete(summary);
    if (isInLine(summary)) this.queued.delete(summary);
    else this.taken.delete(summary);
  }

  #hold(weight: number): void {
    this.#held += weight;
    this.#room.left -= weight;
  }
}

export function countTeam(counts: Map<string, number>, { team }: Summary, amount: number): void {
  if (!team) return;
  for (const name of team) {
    const count = (counts.get(name) ?? 0) + amount;
    if (count === 0) counts.delete(name);
    else counts.set(name, count);
  }
}
