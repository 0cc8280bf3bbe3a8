import type { PauseRecord } from '@askuser/core';
import { SetsByKey } from '../../sets-by-key.ts';
import type { CommitNote } from '../../stores/store.ts';
import type { CompleteStore } from '../complete-store.ts';
import { pauseId } from '../rows/ids.ts';
import { kindOf, prefixIn } from '../rows/names.ts';
import type { Readers } from '../scope/reader.ts';
import type { Movement, Scope } from '../scope/scope.ts';
import type { Scopes } from '../scope/scopes.ts';
import { summaryWithPause } from '../scope/summary.ts';
import { type Audiences, audience } from './audiences.ts';
import type { Publisher } from './publisher.ts';

/** What a feed wants to hear of. */
export interface Interest {
  /** It follows these scopes, which are therefore kept up to date in memory. */
  readonly scopes: readonly string[];
  /** Its audiences may also be concerned by any scope with one of these prefixes. */
  readonly prefixes: readonly string[];
  readonly audiences: readonly string[];
  /** It is a worker of this agent, whose tasks are in this scope. */
  readonly worker?: { readonly name: string; readonly scope: string } | undefined;
}

export interface TrackerHost {
  readonly store: CompleteStore;
  readonly readers: Readers;
  readonly scopes: Scopes;
  readonly audiences: Audiences;
  readonly publisher: Publisher;
  onError(error: unknown): void;
}

/** The commits to a scope, after revision `since`, that feeds which do not follow that scope have yet to hear of. */
interface Untold {
  readonly since: number;
  readonly mayBePause: boolean;
  readonly audiences: readonly string[];
}

// A store's log is bounded, and this server's own commits must not push the unread ones out of it.
const mostOwnCommitsUnread = 5_000;

/**
 * Finds out what other servers have committed, and has the feeds told. Notifications only wake it: polls find everything.
 * The store's log says whom each commit concerns, so an idle server's cost does not grow with its feeds. Where there is
 * no log, every scope that may concern a feed is kept in memory, and each poll asks the store for its revision.
 */
export class Tracker {
  readonly #host: TrackerHost;
  /** The prefixes that feeds are interested in, with a token for each of those feeds. */
  readonly #byPrefix = new SetsByKey<symbol>();
  #cursor: string | undefined;
  #reading: Promise<void> | undefined;
  #mayHaveMore = false;
  #ownCommits = 0;
  #isStopped = false;
  #hasReportedSincePoll = false;
  readonly #untold = new Map<string, Untold>();
  /** The scopes whose untold commits are being read. Each goes at its own pace, so that a large one holds up no other. */
  readonly #telling = new Map<string, Promise<void>>();

  constructor(host: TrackerHost) {
    this.#host = host;
  }

  /** Called once the store is open, before any scope is read. */
  async start(): Promise<void> {
    this.#cursor = (await this.#host.store.changes(undefined)).cursor;
  }

  /** Tracks the scopes and prefixes of an interest, until the returned functions are called. */
  follow(interest: Interest): (() => void)[] {
    return [
      ...interest.scopes.map((name) => this.#host.scopes.follow(name)),
      ...interest.prefixes.map((prefix) => this.#byPrefix.hold(prefix, Symbol())),
    ];
  }

  /** Comes before a feed's snapshot. The client may have been with a server that knew more, and must never go back. */
  catchUp({ scopes: names, prefixes }: Interest, lane: string): Promise<void> {
    const { store, scopes } = this.#host;
    if (store.hasLog) return scopes.refresh(names, lane);
    const inMemory = scopes.all().filter(({ name }) => prefixes.includes(prefixIn(name)));
    return this.#refreshChanged([...names.map((name) => scopes.get(name)), ...inMemory], prefixes, lane);
  }

  async poll(): Promise<void> {
    this.#hasReportedSincePoll = false;
    const { store, scopes } = this.#host;
    if (store.hasLog) await this.#readLog();
    else {
      const kept = scopes
        .all()
        .filter((scope) => scope.followers > 0 || (scope.state.open.size > 0 && this.#isKept(scope.name)));
      for (const scope of kept) scope.idlePolls = 0;
      await this.#refreshChanged(kept, [...this.#byPrefix.keys()]);
    }
    // A followed scope is still behind if its last read failed.
    for (const scope of scopes.all()) if (scope.isBehind && scope.followers > 0) this.#refresh(scope);
  }

  /** There is a commit to this scope that this server has not read. The scope need not be in memory. */
  onBehind(name: string): void {
    if (this.#isKept(name)) this.#refresh(this.#host.scopes.get(name));
    else if (this.#byPrefix.has(prefixIn(name))) this.#readLogSoon();
  }

  /** What a scope's first read finds is no news if there is a log, which has told of each commit already. */
  onMove(scope: Scope, movement: Movement): void {
    if (!movement.isFirstRead || !this.#host.store.hasLog) this.#host.publisher.publish(scope, movement);
  }

  onOwnCommit(): void {
    if (++this.#ownCommits === mostOwnCommitsUnread) this.#readLogSoon();
  }

  /** Resolves when it no longer uses the store. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#reading?.catch(() => {});
    await Promise.all(this.#telling.values());
  }

  /** Whether this scope must be read whenever it changes. */
  #isKept(name: string): boolean {
    const { store, scopes } = this.#host;
    return (scopes.find(name)?.followers ?? 0) > 0 || (!store.hasLog && this.#byPrefix.has(prefixIn(name)));
  }

  /** Reads those of these scopes whose revision has changed, and any others under the prefixes that have open items. */
  async #refreshChanged(inMemory: readonly Scope[], prefixes: readonly string[], lane?: string): Promise<void> {
    if (inMemory.length + prefixes.length === 0) return;
    const known = new Map(inMemory.map(({ name, state }) => [name, state.rev]));
    const { changed, active } = await this.#host.store.poll({ known, prefixes, dueBy: 0 });
    await this.#host.scopes.refresh([...changed, ...active.filter((name) => !known.has(name))], lane);
  }

  // If this read or a read of the log fails, the next poll tries again.
  #refresh(scope: Scope): void {
    if (!scope.working && !this.#isStopped) scope.refresh().catch((error: unknown) => this.#report(error));
  }

  #readLogSoon(): void {
    this.#readLog().catch((error: unknown) => this.#report(error));
  }

  /** An outage fails the read of every followed scope, and one report for each poll is enough. */
  #report(error: unknown): void {
    if (!this.#hasReportedSincePoll && !this.#isStopped) this.#host.onError(error);
    this.#hasReportedSincePoll = true;
  }

  #readLog(): Promise<void> {
    this.#mayHaveMore = true;
    this.#reading ??= this.#readWhileThereIsMore().finally(() => {
      this.#reading = undefined;
    });
    return this.#reading;
  }

  async #readWhileThereIsMore(): Promise<void> {
    const { scopes, audiences } = this.#host;
    while (this.#mayHaveMore && !this.#isStopped) {
      this.#mayHaveMore = false;
      this.#ownCommits = 0;
      const { cursor, commits, hasGap } = await this.#host.store.changes(this.#cursor);
      this.#cursor = cursor;
      if (hasGap) {
        for (const scope of scopes.all()) scope.distrust();
        audiences.tellOfGap();
      }
      // `#isTold` goes by each scope's revision in memory, so it comes before `heard`, which sets the scope reading.
      for (const note of commits)
        if (this.#byPrefix.has(prefixIn(note.scope)) && !this.#isTold(note)) this.#addUntold(note);
      for (const { scope, rev } of commits) scopes.find(scope)?.heard(rev);
      for (const name of this.#untold.keys()) this.#tellSoon(name);
    }
  }

  /** Whether the scope was in memory before this commit and has read it, and so has published it already. */
  #isTold({ scope: name, fromRev, rev }: CommitNote): boolean {
    const scope = this.#host.scopes.find(name);
    return scope !== undefined && scope.firstRev <= fromRev && scope.state.rev >= rev;
  }

  #addUntold({ scope, fromRev, hasUnlabelled, users, agents }: CommitNote): void {
    const named = [...agents.map(audience.agent), ...(kindOf(scope) === 'task' ? users.map(audience.user) : [])];
    const audiences = named.filter((name) => this.#host.audiences.has(name));
    // A pause is a row with no labels, and concerns everyone who has a task waiting in that scope.
    const mayBePause = hasUnlabelled && kindOf(scope) === 'task';
    if (mayBePause || audiences.length > 0) this.#merge(scope, { since: fromRev, mayBePause, audiences });
  }

  #merge(scope: string, more: Untold): void {
    const { since, mayBePause, audiences } = this.#untold.get(scope) ?? more;
    this.#untold.set(scope, {
      since: Math.min(since, more.since),
      mayBePause: mayBePause || more.mayBePause,
      audiences: [...new Set([...audiences, ...more.audiences])],
    });
  }

  #tellSoon(name: string): void {
    const untold = this.#untold.get(name);
    if (!untold || this.#telling.has(name) || this.#isStopped) return;
    this.#untold.delete(name);
    const telling = this.#tell(name, untold).then(
      () => {
        this.#telling.delete(name);
        this.#tellSoon(name);
      },
      (error: unknown) => {
        this.#telling.delete(name);
        this.#merge(name, untold);
        this.#report(error);
      },
    );
    this.#telling.set(name, telling);
  }

  async #tell(name: string, untold: Untold): Promise<void> {
    const { scopes, publisher } = this.#host;
    // A scope that was in memory before these commits publishes them as it reads them. It may instead find a gap and
    // read from the start, which moves `firstRev`, so the test is made again after the read.
    const tellsByItself = (): boolean => (scopes.find(name)?.firstRev ?? Number.POSITIVE_INFINITY) <= untold.since;
    if (tellsByItself()) await scopes.get(name).refresh();
    if (tellsByItself()) return;
    await this.#tellFromStore(name, untold);
    if (!untold.mayBePause) return;
    const scope = scopes.get(name);
    await scope.refresh();
    publisher.publishWaiting(scope);
  }

  async #tellFromStore(name: string, { since, audiences: concerned }: Untold): Promise<void> {
    const { audiences, readers } = this.#host;
    const needs = [{ ids: kindOf(name) === 'task' ? [pauseId(name)] : [], keys: [] }];
    await readers.use(name, undefined, async (reader) => {
      const { news, loaded } = await reader.read(since, needs);
      if (news.isFromStart) return audiences.tellOfGap(concerned);
      const pause = loaded.rows.find(({ id }) => id === pauseId(name))?.data as PauseRecord | undefined;
      for (const summary of news.items) {
        for (const member of audiences.outsidersOf(summary)) member.onChange(summaryWithPause(summary, pause));
      }
    });
  }
}
