import { setTimeout as sleep, setImmediate as yieldToLoop } from 'node:timers/promises';
import { AskUserError, type BreakerRecord, isAskUserError } from '@askuser/core';
import type { NewMessage } from '../../stores/store.ts';
import type { CompleteStore } from '../complete-store.ts';
import { hashOf } from '../rows/erased.ts';
import { breakerId, isBreakerId } from '../rows/ids.ts';
import type { Item } from '../rows/records.ts';
import { SMALLEST_STEP_MS } from '../time/server-clock.ts';
import { type DeadlineSettings, nextDeadline } from './deadlines.ts';
import { decide, type Round, type ScopeCommand, type Waiting } from './decide.ts';
import type { Need, Reader, Readers } from './reader.ts';
import { type Review, reviewsAfter } from './reviews.ts';
import { type CacheRoom, type Change, ScopeState } from './state.ts';
import type { Summary } from './summary.ts';
import { type Loaded, MOST_IN_COMMIT, Transaction } from './transaction.ts';

/** What has become of a scope's state, by this server's commit or another's. */
export interface Movement {
  readonly changed: readonly Summary[];
  /** What was open, and has ended in a way that is no longer known. */
  readonly lost: readonly Summary[];
  readonly hasPauseChanged: boolean;
  readonly isFirstRead: boolean;
  /** Items may have come and gone unseen. */
  readonly hasGap?: boolean;
}

export interface ScopeHost extends DeadlineSettings {
  readonly store: CompleteStore;
  readonly room: CacheRoom;
  readonly readers: Readers;
  /** What must go to the outbox in the same commit as these steps. */
  messagesFor(steps: readonly Change[], reviews: readonly Review[], now: number): NewMessage[];
  onMove(scope: Scope, movement: Movement): void;
  /** This server has committed. */
  onCommit(steps: readonly Change[], messages: readonly NewMessage[], dueAt: number | null): void;
  /** This server has committed the end of an upload that nothing needs. */
  onDiscard(): void;
  /** The scope has no command to run, and has heard of a revision that it has not read. */
  onBehind(name: string): void;
}

const longestContestMs = 10_000;
const mostRoundsWithNoProgress = 20;
/** How long `#advance` may hold time still. A lease or a timeout that starts meanwhile is shorter by this at most. */
const longestHoldMs = 2_000;
const unknownRev: number = Number.POSITIVE_INFINITY;
const nothing: ScopeCommand<Item, undefined> = { decide: () => ({ writes: [], result: undefined }) };

/** Runs one scope's commands in order, many to a commit: read, apply the rules, commit, and again on a conflict. */
export class Scope {
  readonly name: string;
  readonly state: ScopeState;
  /** How many feeds need the state kept up to date. */
  followers = 0;
  /** Polls since it was last used. */
  idlePolls = 0;
  /** The revision at which all its live rows were last read. Every commit from there to `state.rev` has been published. */
  firstRev: number = Number.POSITIVE_INFINITY;
  /** Set while commands run. */
  working: Promise<void> | undefined;
  readonly #host: ScopeHost;
  readonly #queue: Waiting[] = [];
  #heardRev = -1;
  /** Whether the last read found another server's commits, so that the state is likely to be stale again. */
  #isShared = false;
  #deadlineIds: readonly string[] = [];

  constructor(name: string, host: ScopeHost) {
    this.name = name;
    this.state = new ScopeState(host.room);
    this.#host = host;
  }

  get isBehind(): boolean {
    return this.#heardRev > this.state.rev;
  }

  run<I extends Item, Result>(given: ScopeCommand<I, Result>): Promise<Result> {
    this.idlePolls = 0;
    const command = given as ScopeCommand<Item, unknown>;
    return new Promise((resolve, reject) => {
      this.#queue.push({ command, moreIds: [], isSuspect: false, resolve, reject });
      this.working ??= this.#work();
    });
  }

  /** Reads what is new, and applies the deadlines that are due. */
  refresh(lane?: string): Promise<void> {
    return this.run({ ...nothing, lane });
  }

  /** The store says that someone committed `rev`. It may be this server, whose commit has not returned yet. */
  heard(rev: number): void {
    if (rev <= this.#heardRev) return;
    this.#heardRev = rev;
    if (!this.working && this.isBehind) this.#host.onBehind(this.name);
  }

  /** Makes the next read take all the live rows again. After a restore or a failover, the same revision can stand for other records. */
  distrust(): void {
    this.heard(unknownRev);
  }

  async #work(): Promise<void> {
    // Lets the rest of this tick's commands join the first.
    await new Promise(process.nextTick);
    let hasFailed = false;
    while (this.#queue.length > 0) {
      const batch = this.#queue.slice(0, this.#queue[0]?.isSuspect ? 1 : MOST_IN_COMMIT);
      try {
        if (!(await this.#tryWithoutReading(batch)))
          await this.#host.readers.use(this.name, batch[0]?.command.lane, (reader) => this.#advance(reader, batch));
        hasFailed = false;
      } catch (error) {
        hasFailed = true;
        const mayBeOneCommandsFault = batch.length > 1 && !isAskUserError(error, 'unavailable');
        if (mayBeOneCommandsFault) for (const waiting of batch) waiting.isSuspect = true;
        else for (const waiting of this.#queue.splice(0, batch.length)) waiting.reject(error);
      }
    }
    this.working = undefined;
    // After a failure the next poll tries again, and reports it.
    if (this.isBehind && !hasFailed) this.#host.onBehind(this.name);
  }

  /** Reads, decides and commits until a command is answered or a commit is full. Answered commands leave the queue. */
  async #advance(reader: Reader, batch: readonly Waiting[]): Promise<void> {
    const startedAt = performance.now();
    let contestedAt: number | undefined;
    let heldAt: number | undefined;
    for (let conflicts = 0, idleRounds = 0; idleRounds < mostRoundsWithNoProgress; ) {
      const transaction = this.#begin(await this.#read(reader, batch), heldAt);
      const round = decide(transaction, batch, this.#host);
      this.#deadlineIds = round.deadlineIds;
      const waitedMs = contestedAt === undefined ? undefined : Math.ceil(performance.now() - contestedAt);
      const hasWrites = transaction.written.size > 0;
      if (!hasWrites || (await this.#commit(transaction, batch, waitedMs))) {
        if (round.outcomes.length > 0 || transaction.isFull) return await this.#answer(round, transaction);
        // The rules need rows that were not read. The next round keeps this round's time, or more deadlines could fall
        // due during each read, each needing more rows, and no round would ever have them all.
        heldAt = transaction.now;
        if (hasWrites) contestedAt = undefined;
        else if (++idleRounds > 1 && this.#isShared) await this.#askForTurn(batch, performance.now() - startedAt);
      } else if ((waitedMs ?? 0) > longestContestMs) break;
      else {
        contestedAt ??= performance.now();
        reader.release();
        // Servers that keep colliding must fall out of step.
        if (++conflicts > 2) await sleep(Math.random() * Math.min(conflicts, 20));
      }
    }
    throw new AskUserError('unavailable', 'Too many servers are changing the same records at once. Try again.');
  }

  /**
   * Under contention, another server can take each oldest task before this one has read it, so that this one never
   * reaches a commit. A store reserves a scope only for a server whose commit has lost, so this sends an empty commit
   * at an old revision, which is sure to lose.
   */
  async #askForTurn(batch: readonly Waiting[], waitedMs: number): Promise<void> {
    const { rev, time } = this.state;
    const commit = {
      expectedRev: rev - 1,
      rev,
      time,
      dueAt: time,
      rows: [],
      messages: [],
      waitedMs: Math.ceil(waitedMs),
    };
    await this.#host.store.commit(this.name, { ...commit, caller: batch[0]?.command.lane });
  }

  /**
   * A commit succeeds only if the state was current, so what is written can be decided from the state alone. A refusal
   * or a command that only reads makes no commit, so nothing would show that the state was stale: those need a read.
   */
  async #tryWithoutReading(batch: readonly Waiting[]): Promise<boolean> {
    if (this.state.rev < 0 || this.#isShared || this.isBehind || this.#host.clock.needsSetting) return false;
    const transaction = this.#begin(undefined);
    const round = decide(transaction, batch, this.#host);
    const { written, keysTakenToBeFree: keys } = transaction;
    if (written.size === 0 || round.outcomes.length < batch.length) return false;
    let freeKeys: string[] | undefined;
    if (keys.length > 0) {
      const { store } = this.#host;
      const writtenKeys = new Set([...written.values()].map(({ key }) => key));
      if (!store.guardsKeys) return false;
      // The hash of a key, under which its stub would be, is never written by the ask that looks for it.
      if (!keys.every((key) => writtenKeys.has(key))) freeKeys = keys.filter((key) => !writtenKeys.has(key));
      if (freeKeys && !(this.state.hasStubs && store.erases())) return false;
    }
    if (!(await this.#commit(transaction, batch, undefined, freeKeys))) return false;
    await this.#answer(round, transaction);
    return true;
  }

  /** A scope's time stands still for a clock that is a little behind it, and goes back only for one that is far behind. */
  #begin(loaded: Loaded | undefined, heldAt?: number): Transaction {
    const { state } = this;
    const now = this.#host.clock.now();
    const hasSteppedBack = state.time > now + SMALLEST_STEP_MS;
    const wanted = heldAt !== undefined && now - heldAt < longestHoldMs ? Math.min(now, heldAt) : now;
    return new Transaction(this.name, state, loaded, hasSteppedBack ? now : Math.max(wanted, state.time));
  }

  #answer({ outcomes }: Round, { isFull }: Transaction): Promise<void> | undefined {
    this.#queue.splice(0, outcomes.length).forEach((waiting, index) => {
      const outcome = outcomes[index];
      if (outcome && 'error' in outcome) waiting.reject(outcome.error);
      else waiting.resolve(outcome?.result);
    });
    // The memory store answers without yielding, so a run of full commits would otherwise block the event loop.
    return isFull ? yieldToLoop() : undefined;
  }

  /** Brings the state up to date, and returns the rows that the commands need besides. */
  async #read(reader: Reader, batch: readonly Waiting[]): Promise<Loaded> {
    const { state } = this;
    const isFirstRead = state.rev < 0;
    const heardBefore = this.#heardRev;
    const needs = [{ ids: this.#deadlineIds, keys: [] }, ...batch.map((waiting) => this.#needOf(waiting))];
    const since = isFirstRead || heardBefore === unknownRev ? undefined : state.rev;
    // Any revision heard of so far will be in this read, unless a restored backup has undone it. Either way it is settled.
    this.#heardRev = -1;
    const { news, loaded } = await reader.read(since, needs).catch((error: unknown) => {
      this.#heardRev = Math.max(this.#heardRev, heardBefore);
      throw error;
    });

    this.#isShared = !isFirstRead && news.rev !== state.rev;
    if (news.isFromStart) this.firstRev = news.rev;
    if (news.purgedRev !== state.purgedRev) state.breakers.clear();
    const pauseChanges = state.pause?.changes;
    const { changed, lost } = news.isFromStart ? state.replace(news) : { changed: state.apply(news), lost: [] };
    Object.assign(state, { rev: news.rev, time: news.time, purgedRev: news.purgedRev });
    const breakers = new Map(
      loaded.rows.filter(({ labels }) => !labels).map(({ id, data }) => [id, data as BreakerRecord]),
    );
    for (const id of loaded.names) if (isBreakerId(this.name, id)) state.rememberBreaker(id, breakers.get(id) ?? null);
    const hasPauseChanged = state.pause?.changes !== pauseChanges;
    const hasGap = news.isFromStart && since !== undefined;
    this.#host.onMove(this, { changed, lost, isFirstRead, hasPauseChanged, hasGap });
    return loaded;
  }

  #needOf({ command: { id, key, workflow }, moreIds }: Waiting): Need {
    const { open, idsByKey, breakers } = this.state;
    const isHeld = (itemId = ''): boolean => {
      const { item, pointer, ticket } = open.get(itemId) ?? {};
      return (item ?? pointer ?? ticket) !== undefined;
    };
    const ids = id === undefined || isHeld(id) ? [...moreIds] : [id, ...moreIds];
    const breaker = workflow === undefined ? undefined : breakerId(this.name, workflow);
    if (breaker !== undefined && !breakers.has(breaker)) ids.push(breaker);
    if (key === undefined || isHeld(idsByKey.get(key))) return { ids, keys: [] };
    return { ids, keys: this.state.hasStubs ? [key, hashOf(key)] : [key] };
  }

  async #commit(
    transaction: Transaction,
    batch: readonly Waiting[],
    waitedMs: number | undefined,
    freeKeys?: string[],
  ): Promise<boolean> {
    const { state } = this;
    const { time, nextRev: rev, steps, blobs, subjects, erasures } = transaction;
    const dueAt = nextDeadline(transaction);
    const rows = [...transaction.written.values()];
    const messages = this.#host.messagesFor(steps, reviewsAfter(transaction), transaction.now);
    const lane = batch[0]?.command.lane;
    const commit = {
      expectedRev: state.rev,
      rev,
      time,
      dueAt,
      rows,
      messages,
      blobs,
      subjects,
      erasures,
      freeKeys,
      caller: lane,
      waitedMs,
    };
    if ((await this.#host.store.commit(this.name, commit)) === 'conflict') return false;

    const hasPauseChanged = transaction.pause?.changes !== state.pause?.changes;
    state.rev = rev;
    state.time = time;
    const changed = state.apply({
      items: [...transaction.writtenItems.values()],
      others: rows.filter(({ labels }) => !labels),
    });
    this.#host.onMove(this, { changed, lost: [], hasPauseChanged, isFirstRead: false });
    this.#host.onCommit(steps, messages, dueAt);
    if (transaction.hasDiscarded) this.#host.onDiscard();
    return true;
  }
}
