import type {
  BreakerRecord,
  ClaimRecord,
  GrantsRecord,
  GrantTerms,
  PauseRecord,
  QuestionRecord,
  StoredGrant,
  TaskRecord,
} from '@askuser/core';
import { DISCARDED_AT, endUploads, type OpenUpload, type UploadRecord } from '@askuser/core/uploads';
import type { Row, RowBlob, RowErasure, RowSubject } from '../../stores/store.ts';
import { MIB, weightOf } from '../../weight.ts';
import { type ErasureRecord, hashOf, sourceOf, subjectsOf } from '../rows/erased.ts';
import { breakerId, claimId, grantsId, newId, topicId } from '../rows/ids.ts';
import { itemIn, pointerIn, ticketIn, toRow, withTopics } from '../rows/layout.ts';
import { encodeName, kindOf } from '../rows/names.ts';
import type { Item, PointerRecord, StoredRecord, TicketRecord, TopicRecord } from '../rows/records.ts';
import { grantNameOf } from './grant-index.ts';
import { type Change, countTeam, type ScopeState } from './state.ts';
import {
  firstWithin,
  isInLine,
  isOlder,
  isOwnTask,
  itemWithPause,
  type Summary,
  sortedBy,
  summarize,
} from './summary.ts';

/** Thrown through a rule that needs rows which are not in memory. They are read, and the rule runs again. */
export class NotLoaded {
  /** Every row that the rule has asked the store for, loaded or not, because the next read replaces the last. */
  readonly ids: readonly string[];
  constructor(ids: Iterable<string>) {
    this.ids = [...ids];
  }
}

/** The rows that were read for one transaction, besides what the state holds. */
export interface Loaded {
  readonly rows: readonly Row[];
  /** The ids and keys that were asked for. One that has no row does not exist. */
  readonly names: ReadonlySet<string>;
}

const noUploads: readonly OpenUpload[] = [];

export const MOST_IN_COMMIT = 1_000;
const MOST_WEIGHT_IN_COMMIT: number = 4 * MIB;

/**
 * A scope as the rules see it while one commit is put together: the committed state with the new writes laid over it.
 * Nothing reaches the state itself before the commit, so a failed one leaves no trace.
 */
export class Transaction<I extends Item = Item> {
  readonly now: number;
  /** The scope's time after the commit. It differs from `now` only while a wrong clock's work is being undone. */
  time: number;
  readonly written: Map<string, Row> = new Map();
  readonly writtenItems: Map<string, Summary> = new Map();
  /** Undefined if there are none, as in nearly every commit. */
  blobs: RowBlob[] | undefined;
  subjects: RowSubject[] | undefined;
  erasures: RowErasure[] | undefined;
  /** Whether it leaves an upload to be purged. */
  hasDiscarded = false;
  /** Every write of an item, in order, also where a later one replaces it. */
  readonly steps: Change[] = [];
  /** With nothing loaded, a key that the state lacks is assumed free. Only a commit that writes it proves that it was. */
  readonly keysTakenToBeFree: string[] = [];
  readonly state: ScopeState;
  openCount: number;
  openNotices: number;
  sharedPeople: number;
  pause: PauseRecord | undefined;
  readonly scope: string;
  /** The scopes that its deadlines have called a review of. */
  readonly dueForReview: string[] = [];
  readonly #names: ReadonlySet<string> | undefined;
  // Most transactions have read nothing, and need neither.
  readonly #loaded: Map<string, Row> | undefined;
  readonly #ahead: Set<string> | undefined;
  readonly #idsByKey = new Map<string, string>();
  /** The loaded rows that the running rule has used. */
  #used: string[] = [];
  /** How the writes have changed the state's `sharedCounts`. */
  #sharedChanges: Map<string, number> | undefined;
  /** The state's `uploads`, once it has written one. */
  #uploads: Map<string, OpenUpload> | undefined;
  #ordinal: number;
  #weight = 0;
  #examinedWeight = 0;

  constructor(scope: string, state: ScopeState, loaded: Loaded | undefined, now: number) {
    this.scope = scope;
    this.state = state;
    this.#names = loaded?.names;
    this.#ordinal = state.rev;
    this.now = now;
    this.time = Math.max(now, state.time);
    this.openCount = state.open.size - state.openNotices;
    this.openNotices = state.openNotices;
    this.sharedPeople = state.sharedPeople;
    this.pause = state.pause;
    if (!loaded) return;
    this.#loaded = new Map();
    this.#ahead = new Set();
    for (const row of loaded.rows) {
      // A live row that is newer than the state came from a later revision. A rule must not see it beside the state's
      // older pause, so it counts as not loaded.
      const isAhead =
        row.labels && row.endedAt === null && state.open.get(row.id)?.version !== ((row.data as Item).version ?? 0);
      if (isAhead) this.#ahead.add(row.id);
      else this.#loaded.set(row.id, row);
      if (row.key !== null) this.#idsByKey.set(row.key, row.id);
    }
  }

  /** The revision to commit. It passes every ordinal given out, so the next commit's ids sort after these. */
  get nextRev(): number {
    return this.#ordinal + 1;
  }

  /** Whatever else there is to do goes in the next commit. */
  get isFull(): boolean {
    return this.steps.length >= MOST_IN_COMMIT || this.#weight >= MOST_WEIGHT_IN_COMMIT || this.hasExaminedEnough;
  }

  get hasExaminedEnough(): boolean {
    return this.#examinedWeight >= MOST_WEIGHT_IN_COMMIT;
  }

  /** A rule is about to go through all of this item. That holds the event loop even if it then writes nothing. */
  examine(item: I): void {
    this.#examinedWeight += weightOf(item);
  }

  startRule(): void {
    this.#used = [];
  }

  newId(): string {
    return newId(kindOf(this.scope), Math.max(this.now, this.idTime), ++this.#ordinal);
  }

  /** The time that ids must not fall behind. */
  get idTime(): number {
    return Math.max(this.state.time, this.state.idTime);
  }

  get(id: string): I | undefined {
    return (this.writtenItems.get(id)?.item ?? this.state.open.get(id)?.item ?? itemIn(this.#loadedRow(id))) as
      | I
      | undefined;
  }

  getByKey(key: string): I | undefined {
    return this.#getByKey(key) ?? (this.state.hasStubs ? this.#getByKey(hashOf(key)) : undefined);
  }

  #getByKey(key: string): I | undefined {
    const id = this.#idsByKey.get(key) ?? this.state.idsByKey.get(key);
    if (id !== undefined) return this.get(id);
    if (!this.#names) this.keysTakenToBeFree.push(key);
    else if (!this.#names.has(key)) throw new NotLoaded(this.#used);
    return undefined;
  }

  /** The newest item of a topic, given the name of its `TopicRecord`. */
  getByTopic(name: string): I | undefined {
    const named = (each: string): TopicRecord | undefined => this.#record(topicId(this.scope, each));
    // Both are asked for at once, so that one read brings them.
    if (this.state.hasStubs) this.#need([name, hashOf(name)].map((each) => topicId(this.scope, each)));
    const topic = named(name) ?? (this.state.hasStubs ? named(hashOf(name)) : undefined);
    return topic && this.get(topic.questionId);
  }

  pointer(id: string): PointerRecord | undefined {
    return (this.writtenItems.get(id) ?? this.state.open.get(id))?.pointer ?? pointerIn(this.#loadedRow(id));
  }

  ticket(id: string): TicketRecord | undefined {
    return this.summary(id)?.ticket ?? ticketIn(this.#loadedRow(id));
  }

  /** Of a row that is open, or that this transaction has written. */
  summary(id: string): Summary | undefined {
    return this.writtenItems.get(id) ?? this.state.open.get(id);
  }

  /** The oldest ticket whose task a worker may take. */
  firstTicket(): TicketRecord | undefined {
    const first = this.state.moves.takable.items.find(({ id }) => this.ticket(id)?.isTakable);
    return first && this.ticket(first.id);
  }

  /** The members of an index of the state that pass the test, with the writes laid over them. */
  where(index: Iterable<Summary>, test: (summary: Summary) => boolean): Summary[] {
    const found: Summary[] = [];
    for (const summary of index) if (test(summary) && !this.writtenItems.has(summary.id)) found.push(summary);
    for (const summary of this.writtenItems.values()) if (summary.isOpen && test(summary)) found.push(summary);
    return found;
  }

  sharedWith(user: string): number {
    const name = encodeName(user);
    return (this.state.sharedCounts.get(name) ?? 0) + (this.#sharedChanges?.get(name) ?? 0);
  }

  breaker(workflow: string): BreakerRecord | undefined {
    const id = breakerId(this.scope, workflow);
    const known = this.written.get(id)?.data ?? this.state.breakers.get(id);
    return (known === undefined ? this.#loadedRow(id)?.data : (known ?? undefined)) as BreakerRecord | undefined;
  }

  /** Loads these workflows' breakers together, which `breaker` would ask for one at a time. */
  needBreakers(workflows: readonly string[]): void {
    const ids = workflows.map((workflow) => breakerId(this.scope, workflow));
    // The state keeps only a few breakers, and reading the missing ones may push out the rest. So all are asked for.
    this.#used.push(...ids);
    this.#need(ids.filter((id) => !this.written.has(id) && !this.state.breakers.has(id)));
  }

  /** The user's grants. The state never holds them, so only an approval that offers a grant costs a read. */
  grants(): readonly StoredGrant[] {
    return this.#record<GrantsRecord>(grantsId(this.scope))?.grants ?? [];
  }

  coveredBy(terms: GrantTerms, exceptId: string): QuestionRecord[] {
    const name = grantNameOf(terms);
    const offersIt = ({ grantNames }: Summary): boolean => grantNames?.includes(name) === true;
    const oldest = this.inOrder(this.state.byGrant.offering(name), offersIt, isOlder, MOST_IN_COMMIT + 1);
    return this.whole(oldest.filter(({ id }) => id !== exceptId)) as QuestionRecord[];
  }

  /** The uploads that no answer has used yet. */
  uploads(): readonly OpenUpload[] {
    const uploads = this.#uploads ?? this.state.uploads;
    return uploads.size === 0 ? noUploads : [...uploads.values()];
  }

  claimOf(questionId: string): ClaimRecord | undefined {
    return this.#record(claimId(questionId));
  }

  /** The agent's own queued tasks, oldest first, up to the first ticket, whose task is next. */
  queued(max: number): TaskRecord[] {
    const oldest = this.inOrder(this.state.queued.items, isInLine, isOlder, max);
    const ticket = this.firstTicket();
    return this.whole(ticket ? oldest.filter(({ id }) => id < ticket.taskId) : oldest) as TaskRecord[];
  }

  takenWith(key: string): TaskRecord[] {
    // Tasks that were taken together must all be found again, though each has since grown by a lease.
    const tasks = this.takenWhere(({ lease }) => lease?.claimKey === key);
    return this.whole(tasks, 2 * MOST_WEIGHT_IN_COMMIT) as TaskRecord[];
  }

  /** The running and parked tasks that pass the test, oldest first. */
  takenWhere(test: (summary: Summary) => boolean): Summary[] {
    const found = this.where(this.state.taken, (summary) => test(summary) && isOwnTask(summary));
    return sortedBy(found, isOlder);
  }

  /** The first `max` of an index of the state, with the writes laid over it. The index ends where `test` first fails. */
  inOrder(
    index: readonly Summary[],
    test: (summary: Summary) => boolean,
    isBefore: (a: Summary, b: Summary) => boolean,
    max: number,
  ): Summary[] {
    const found: Summary[] = [];
    for (const summary of index) {
      if (found.length >= max || !test(summary)) break;
      if (!this.writtenItems.has(summary.id)) found.push(summary);
    }
    for (const summary of this.writtenItems.values()) if (test(summary)) found.push(summary);
    return sortedBy(found, isBefore).slice(0, max);
  }

  /** The items that the first of these summaries stand for, as many as one commit has room for. */
  whole(summaries: readonly Summary[], mostWeight: number = MOST_WEIGHT_IN_COMMIT): Item[] {
    const taken = firstWithin(summaries, MOST_IN_COMMIT, mostWeight);
    this.#need(taken.filter(({ item }) => !item).map(({ id }) => id));
    return taken.map(({ id }) => this.get(id) as Item);
  }

  write(records: readonly StoredRecord[]): void {
    // All that can throw comes first, so that a failure leaves the transaction as it was.
    const writes = withTopics(records).map((record) => {
      if (record.kind === 'blob' || record.kind === 'erasure') return { record };
      const row = toRow(this.scope, record, this.now);
      return { row, record, summary: row.labels ? summarize(row) : undefined };
    });
    for (const { row, record, summary } of writes) {
      if (!row) {
        if (record.kind === 'blob') this.#writeBlob(record);
        else this.#writeErasure(record);
        continue;
      }
      if (record.kind === 'grants' || record.kind === 'claim') this.#weight += weightOf(record);
      if (record.kind === 'pause') this.pause = record;
      if (summary) this.#writeItem(summary);
      this.written.set(row.id, row);
      if (record.kind === 'upload') this.#writeUpload(record);
      else if (record.kind === 'question' && this.uploads().length > 0) this.write(endUploads(this.uploads(), record));
    }
  }

  #writeUpload(upload: UploadRecord): void {
    this.#uploads ??= new Map(this.state.uploads);
    if (upload.endedAt === undefined) this.#uploads.set(upload.id, upload);
    else this.#uploads.delete(upload.id);
    this.hasDiscarded ||= upload.endedAt === DISCARDED_AT;
  }

  #writeErasure({ kind: _kind, ...erasure }: ErasureRecord): void {
    this.erasures ??= [];
    this.erasures.push(erasure);
  }

  #writeBlob({ rowId, index, body }: RowBlob): void {
    this.blobs ??= [];
    this.blobs.push({ rowId, index, body });
    this.#weight += weightOf(body);
  }

  #writeItem(summary: Summary): void {
    const { id, key, isOpen, weight, item, team } = summary;
    const earlier = this.writtenItems.get(id) ?? this.state.open.get(id);
    const opened = Number(isOpen) - Number(earlier?.isOpen ?? false);
    if (summary.isNotice) this.openNotices += opened;
    else this.openCount += opened;
    this.writtenItems.set(id, summary);
    // It is a pointer or a ticket. The change to its item was a step in the item's own scope, and must not be told twice.
    if (!item) return;
    if (team) {
      this.#sharedChanges ??= new Map();
      countTeam(this.#sharedChanges, summary, opened);
      this.sharedPeople += opened * team.length;
    }
    this.#weight += weight;
    const before = earlier && (earlier.item ?? itemIn(this.#loaded?.get(id)));
    const isErased = this.erasures?.some(({ rowId }) => rowId === id);
    if ((item.about || sourceOf(item)) && (!earlier || isErased))
      this.subjects = [...(this.subjects ?? []), ...subjectsOf(item)];
    // Erasing what had ended is no step, or its ending would be told again.
    if (earlier?.isOpen || !isErased) this.steps.push({ before, after: itemWithPause(item, this.pause) });
    if (key !== null) this.#idsByKey.set(key, id);
  }

  #record<Data>(id: string): Data | undefined {
    return (this.written.get(id) ?? this.#loadedRow(id))?.data as Data | undefined;
  }

  #loadedRow(id: string): Row | undefined {
    this.#need([id]);
    return this.#loaded?.get(id);
  }

  #need(ids: readonly string[]): void {
    this.#used.push(...ids);
    // An open item that was asked for and not found has been ended and pruned since the state was read.
    const isAnswered = (id: string): boolean =>
      this.#loaded?.has(id) || (!!this.#names?.has(id) && !this.state.open.has(id) && !this.#ahead?.has(id));
    if (!ids.every(isAnswered)) throw new NotLoaded(new Set(this.#used));
  }
}
