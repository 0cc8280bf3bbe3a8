import type { PauseRecord } from '@askuser/core';
import type { Changes, CommitNote } from '../../stores/store.ts';
import { kindOf, pauseId } from '../rows.ts';
import type { Reader } from '../scope/reader.ts';
import type { Scope } from '../scope/scope.ts';
import type { Scopes } from '../scope/scopes.ts';
import { summaryWithPause } from '../scope/summary.ts';
import { type Audiences, audience } from './audiences.ts';
import type { Publisher } from './publisher.ts';
import type { Interest, Tracker } from './tracker.ts';

export interface LogHost {
  changes(cursor: string | undefined): Promise<Changes>;
  readerFor(scope: string, caller: undefined): Reader;
  readonly scopes: Scopes;
  readonly audiences: Audiences;
  readonly publisher: Publisher;
}

/** What the readers who do not follow a scope have yet to hear of it. */
interface Untold {
  readonly since: number;
  readonly mayBePause: boolean;
  readonly audiences: readonly string[];
}

// A store's log is bounded, and this server's own commits must not push the unread ones out of it.
const mostOwnCommitsUnread = 5_000;

/** Reads the store's log of commits. Idle, that costs the same however many readers there are. */
export class LogTracker implements Tracker {
  readonly needsFirstReads = false;
  readonly #host: LogHost;
  #cursor: string | undefined;
  #reading: Promise<void> | undefined;
  #mayHaveMore = false;
  #ownCommits = 0;
  #isStopped = false;
  readonly #untold = new Map<string, Untold>();
  /** By scope. Each goes at its own pace, so that a large one holds up no other. */
  readonly #telling = new Map<string, Promise<void>>();

  constructor(host: LogHost) {
    this.#host = host;
  }

  async start(): Promise<void> {
    this.#cursor = (await this.#host.changes(undefined)).cursor;
  }

  followPrefix(prefix: string): () => void {
    return this.#host.audiences.listen(audience.anywhereIn(prefix), { onChange() {}, onGap() {} });
  }

  catchUp({ scopes }: Interest, caller: string): Promise<void> {
    return this.#host.scopes.refresh(scopes, caller);
  }

  async poll(): Promise<void> {
    await this.#readLog();
    // What failed before is tried again.
    for (const scope of this.#host.scopes.all()) if (scope.isBehind && scope.followers > 0) this.#refresh(scope);
  }

  onUnknownScope(name: string): void {
    if (this.#host.audiences.mayWant(name)) this.#readLogSoon();
  }

  onBehind(scope: Scope): void {
    if (scope.followers > 0) this.#refresh(scope);
    else this.onUnknownScope(scope.name);
  }

  onOwnCommit(): void {
    if (++this.#ownCommits === mostOwnCommitsUnread) this.#readLogSoon();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#reading?.catch(() => {});
    await Promise.all(this.#telling.values());
  }

  // If one of these two fails, the next poll tries again.
  #refresh(scope: Scope): void {
    if (!scope.working && !this.#isStopped) scope.refresh().catch(() => {});
  }

  #readLogSoon(): void {
    this.#readLog().catch(() => {});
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
      const { cursor, commits, hasGap } = await this.#host.changes(this.#cursor);
      this.#cursor = cursor;
      if (hasGap) {
        for (const scope of scopes.all()) scope.distrust();
        audiences.tellOfGap();
      }
      // Before the scopes hear of them, so that each is judged by what readers had been told when it was read.
      for (const note of commits) if (audiences.wants(note) && !this.#isTold(note)) this.#addUntold(note);
      for (const { scope, rev } of commits) scopes.find(scope)?.heard(rev);
      for (const name of this.#untold.keys()) this.#tellSoon(name);
    }
  }

  #isTold({ scope: name, fromRev, rev }: CommitNote): boolean {
    const scope = this.#host.scopes.find(name);
    return scope !== undefined && scope.firstRev <= fromRev && scope.state.rev >= rev;
  }

  #addUntold({ scope, fromRev, hasUnlabelled, users, agents }: CommitNote): void {
    const named = [...agents.map(audience.agent), ...(kindOf(scope) === 'task' ? users.map(audience.user) : [])];
    const audiences = named.filter((name) => this.#host.audiences.has(name));
    this.#merge(scope, { since: fromRev, mayBePause: hasUnlabelled && kindOf(scope) === 'task', audiences });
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
      () => {
        this.#telling.delete(name);
        this.#merge(name, untold);
      },
    );
    this.#telling.set(name, telling);
  }

  async #tell(name: string, untold: Untold): Promise<void> {
    const { scopes, publisher } = this.#host;
    // A scope that has been in memory since then tells its readers by itself, as it reads, unless it must start over.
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
    const { audiences } = this.#host;
    const reader = this.#host.readerFor(name, undefined);
    try {
      const { news, loaded } = await reader.read(since, [
        { ids: kindOf(name) === 'task' ? [pauseId(name)] : [], keys: [] },
      ]);
      if (news.isFromStart) return audiences.tellOfGap(concerned);
      const pause = loaded.rows.find(({ id }) => id === pauseId(name))?.data as PauseRecord | undefined;
      for (const summary of news.items) {
        for (const member of audiences.outsidersOf(summary)) member.onChange(summaryWithPause(summary, pause));
      }
    } finally {
      reader.release();
    }
  }
}
