import { setImmediate as yieldToLoop } from 'node:timers/promises';
import { AskUserError, type BreakerSettings, type Clock, type TaskRecord } from '@askuser/core';
import type { Notary } from '../proofs/notary.ts';
import type { ListQuery, NewMessage, Store, StoreCounts } from '../stores/store.ts';
import { MIB } from '../weight.ts';
import { type AudienceMember, Audiences } from './changes/audiences.ts';
import { Publisher } from './changes/publisher.ts';
import { type Interest, Tracker } from './changes/tracker.ts';
import { type CompleteStore, completeStore } from './complete-store.ts';
import { Discards } from './discards.ts';
import { Groups } from './groups/groups.ts';
import type { GroupName, MembersOf } from './groups/look-up.ts';
import { movesTopic, reviewMessage } from './moves/topic.ts';
import { abandonedChildren } from './outbox/children.ts';
import { impatient } from './outbox/impatient.ts';
import { flushAll, flushWithinStore, OutboxSender, type Topic } from './outbox/outbox.ts';
import { PointerKeeper } from './outbox/pointers.ts';
import { prune } from './prune.ts';
import { Finder } from './reads/finder.ts';
import { Reads } from './reads/reads.ts';
import { Revocations } from './revocations.ts';
import { isId } from './rows/ids.ts';
import type { Item } from './rows/records.ts';
import type { ScopeCommand } from './scope/decide.ts';
import { readersOf } from './scope/reader.ts';
import { Scopes } from './scope/scopes.ts';
import type { Change } from './scope/state.ts';
import { isOlder, type Summary, sortedBy, summaryWithPause } from './scope/summary.ts';
import { Sweeper } from './scope/sweeper.ts';
import { atMost } from './time/at-most.ts';
import { ServerClock } from './time/server-clock.ts';
import { Workers } from './workers.ts';

export interface BrokerOptions {
  store: Store;
  clock: Clock | undefined;
  breaker: BreakerSettings;
  pollMs: number;
  leaseMs: number;
  topics: readonly Topic[];
  notary?: Notary | undefined;
  membersOf?: MembersOf | undefined;
  requireGroup?: ((name: GroupName) => Promise<void>) | undefined;
  /** Called with the steps that this server has just committed. It must not throw. */
  onCommit(steps: readonly Change[]): void;
  /** This task has been erased, and may have gained a child since. After a rejection it is called again. */
  onErasedParent(task: Item): Promise<void>;
  /** A failure in the background, which is tried again at the next poll. */
  onError(error: unknown): void;
}

const largeItemsInMemory: number = 48 * MIB;

/** Applies the rules to the store, tells feeds what has changed, and acts when time alone calls for it. */
export class Broker {
  readonly clock: ServerClock;
  readonly breaker: BreakerSettings;
  /** Signs approvals, on a server with `proofs`. */
  readonly notary: Notary | undefined;
  readonly store: CompleteStore;
  readonly reads: Reads;
  readonly discards: Discards;
  readonly groups: Groups;
  readonly revocations: Revocations;
  readonly workers: Workers;
  isClosed = false;
  readonly #options: BrokerOptions;
  readonly #audiences = new Audiences();
  readonly #publisher = new Publisher(this.#audiences);
  readonly #scopes: Scopes;
  readonly #tracker: Tracker;
  readonly #sweeper: Sweeper;
  readonly #senders: OutboxSender[];
  readonly #pointers: PointerKeeper;
  readonly #leaveClock: (() => void) | undefined;
  #opening: Promise<void> | undefined;
  #stopBackground: (() => void) | undefined;
  #polling: Promise<unknown> | undefined;

  constructor(options: BrokerOptions) {
    const { breaker, leaseMs, onError } = options;
    const store = completeStore(options.store);
    const clock = new ServerClock(options.clock, options.pollMs);
    const readers = readersOf(store, clock);
    const scopes = new Scopes({
      ...{ store, clock, breaker, leaseMs, readers },
      room: { left: largeItemsInMemory },
      messagesFor: (steps, reviews, now) => [
        ...this.#messagesFor(steps, now),
        ...reviews.map((review) => moves.newMessage(reviewMessage(review), now)),
      ],
      onDiscard: () => void this.discards.purge().catch(onError),
      onBehind: (name) => this.#tracker.onBehind(name),
      onMove: (scope, movement) => {
        this.revocations.learn(scope.state.revocations);
        this.#tracker.onMove(scope, movement);
      },
      onCommit: (steps, messages, dueAt) => {
        this.#sweeper.sweepBy(dueAt);
        this.#tracker.onOwnCommit();
        if (messages.length > 0) {
          this.#pointers.onCommit(messages);
          for (const sender of this.#senders) sender.onCommit(messages);
        }
        options.onCommit(steps);
      },
    });
    const afterSweep = async (): Promise<void> => {
      await Promise.all(this.#senders.filter(({ topic }) => topic.isPartOfSweep).map((sender) => sender.wake()));
      // A move cancels children, cancelling one ends its ticket, and cancelling a shared question changes its pointers.
      await children.idle();
      await moves.idle();
      // A test that moves the clock to an escalation expects its group to have been asked. Otherwise no sweep waits for a host.
      if (options.clock && groups) await atMost(groups.wake().then(() => groups.idle()));
      await pointers.idle();
      await this.discards.idle();
    };

    this.#options = options;
    this.store = store;
    this.clock = clock;
    this.breaker = breaker;
    this.notary = options.notary;
    this.#scopes = scopes;
    this.discards = new Discards(store);
    this.workers = new Workers(store, scopes, clock, onError);
    const finder = new Finder(store, readers);
    this.#tracker = new Tracker({
      store,
      readers,
      scopes,
      audiences: this.#audiences,
      publisher: this.#publisher,
      onError,
    });
    this.#sweeper = new Sweeper({ store, clock, scopes, afterSweep, onError });
    const run = impatient((scope, command) => this.run(scope, command));
    const senderFor = (topic: Topic): OutboxSender => new OutboxSender(topic, store, clock, onError);
    this.#pointers = new PointerKeeper(finder, run);
    const pointers = senderFor(this.#pointers.topic);
    this.groups = new Groups({ ...options, finder, pointers: this.#pointers, run, onError });
    const groups = options.membersOf && senderFor(this.groups.topic);
    const children = senderFor(abandonedChildren(finder, run, options.onErasedParent));
    const moves = senderFor(movesTopic(finder, run));
    // A flush goes through the senders in order. A move cancels children, and cancelling a shared question changes its pointers.
    this.#senders = [moves, children, ...(groups ? [groups] : []), pointers, ...options.topics.map(senderFor)];
    this.reads = new Reads({
      ...{ store, clock, scopes, finder, audiences: this.#audiences },
      open: () => this.open(),
      beforeList: (query, lane) => this.#beforeList(query, lane),
    });
    this.revocations = new Revocations({
      ...{ scopes, clock, hasGivenClock: Boolean(options.clock), pollMs: options.pollMs },
      open: () => this.open(),
    });
    // A store that fails must not fail the manual clock's advance. The calls and the polls report that failure.
    this.#leaveClock = options.clock?.beforeAdvance?.(() => this.#beforeClockMoves().catch(() => {}));
  }

  /** Opens the store on first use. After a failure, the next call tries again. */
  open(): Promise<void> {
    if (this.isClosed) return Promise.reject(closedError());
    this.#opening ??= this.#start().catch((error: unknown) => {
      this.#opening = undefined;
      throw error;
    });
    return this.#opening;
  }

  run<I extends Item, Result>(scope: string, command: ScopeCommand<I, Result>): Promise<Result> {
    return this.isClosed ? Promise.reject(closedError()) : this.#scopes.get(scope).run(command);
  }

  /** The task as it stands now, with no check of who may read it. */
  async taskWithId(id: string, lane: string): Promise<TaskRecord | undefined> {
    const scope = isId('task', id) ? await this.store.scopeOf(id, lane) : undefined;
    if (scope === undefined) return undefined;
    return this.run<TaskRecord, TaskRecord | undefined>(scope, {
      id,
      lane,
      decide: (state) => ({ writes: [], result: state.get(id) }),
    });
  }

  /** Tells the member of every change of interest, until the returned function is called. */
  subscribe(interest: Interest, member: AudienceMember): () => void {
    const stops = [
      ...this.#tracker.follow(interest),
      ...interest.audiences.map((name) => this.#audiences.hold(name, member)),
      ...(interest.worker && !this.isClosed ? [this.workers.connect(interest.worker)] : []),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Does, a little at a time, the slow part of subscribing to very many scopes. */
  prepareFor({ scopes }: Interest): Promise<void> {
    return this.#scopes.prepare(scopes);
  }

  hasMember(audience: string): boolean {
    return this.#audiences.has(audience);
  }

  /** Reads what other servers have committed in the scopes of interest. */
  catchUp(interest: Interest, lane: string): Promise<void> {
    return this.#tracker.catchUp(interest, lane);
  }

  /** What is open in a followed scope, oldest first. */
  openIn(scope: string): Summary[] {
    const { open, pause } = this.#scopes.get(scope).state;
    return sortedBy([...open.values()], isOlder).map((summary) => summaryWithPause(summary, pause));
  }

  /** Whether a worker of a followed scope would get a task now. */
  hasTasksToTake(scope: string): boolean {
    const { queued, moves, pause } = this.#scopes.get(scope).state;
    return queued.items.length + moves.takable.items.length > 0 && !pause?.blocked;
  }

  /** Commits all that has fallen due, in every scope, whichever server created it. */
  async sweep(): Promise<void> {
    await this.open();
    // A host calls this where its timers are frozen between requests. That is no sleep for which leases should be extended.
    this.clock.forgetAbsence();
    await this.#sweeper.sweep();
  }

  async count(): Promise<StoreCounts> {
    await this.open();
    if (this.#sweeper.isBusy) await atMost(this.#sweeper.settle());
    return this.store.count();
  }

  /** Rejects while the store is down or cannot write, and once the server has closed. */
  async ping(): Promise<true> {
    await this.open();
    await this.store.poll({ known: new Map(), prefixes: [], dueBy: 0 });
    await this.store.check();
    return true;
  }

  /** Commits what has fallen due, prunes, and returns how many rows were deleted. */
  async prune(before: number, tenant?: string): Promise<number> {
    await this.open();
    // On a full disk the sweep fails, and pruning is the cure.
    await this.#sweeper.sweep().catch(this.#options.onError);
    const topics = this.#senders.map(({ topic }) => topic.name);
    return prune({ store: this.store, clock: this.clock, scopes: this.#scopes, topics }, before, tenant);
  }

  /** For a topic whose deliveries need the broker. It must come before the store is opened. */
  addTopic(topic: Topic): void {
    this.#senders.push(new OutboxSender(topic, this.store, this.clock, this.#options.onError));
  }

  /** A message of this topic has been committed, and not by a scope. */
  wakeOutbox(topic: string): void {
    this.#senders.find((sender) => sender.topic.name === topic)?.wake();
  }

  /** Tries all that is due in the outbox, and resolves when it has. */
  async flush(): Promise<void> {
    await this.open();
    await flushAll(this.#senders);
  }

  /** As `flush`, of the work that does not leave the store. */
  flushWithinStore(): Promise<void> {
    return flushWithinStore(this.#senders);
  }

  /** Lets the commits under way finish, then closes the store. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.#leaveClock?.();
    this.#publisher.stop();
    this.workers.stop();
    const stopped = [this.#sweeper.stop(), this.#tracker.stop(), ...this.#senders.map((sender) => sender.stop())];
    await this.#opening?.catch(() => {});
    this.#stopBackground?.();
    await Promise.all([...stopped, this.#polling]);
    await this.#scopes.idle();
    await this.discards.idle();
    await this.store.close();
  }

  async #start(): Promise<void> {
    await this.store.open();
    await this.#tracker.start();
    await this.#sweeper.start();
    this.clock.tick();
    const stopWatching = this.store.watch((change) => {
      if (!change) return this.#poll();
      const scope = this.#scopes.find(change.scope);
      if (scope) scope.heard(change.rev);
      else this.#tracker.onBehind(change.scope);
    }, this.#options.onError);
    const timer = setInterval(() => {
      if (this.clock.tick()) this.#sweeper.recheckAll().catch(this.#options.onError);
      this.#scopes.dropUnused();
      this.#pointers.forgetOld();
      this.#poll();
    }, this.#options.pollMs);
    this.#stopBackground = () => {
      stopWatching();
      clearInterval(timer);
    };
    for (const sender of this.#senders) sender.wake();
  }

  /** A manual clock jumps at once. So first the commands under way are committed, and other servers' deadlines are read. */
  async #beforeClockMoves(): Promise<void> {
    if (!this.#opening) return;
    await this.#opening;
    // Lets the calls that waited for the store reach their scopes.
    await yieldToLoop();
    await this.#scopes.idle();
    await this.workers.holdThroughAdvance();
    await this.#sweeper.sweep();
  }

  async #beforeList(query: ListQuery, lane: string): Promise<void> {
    // A sweep moves overdue items into the lists of what has ended or is queued. `Reads` corrects only the items
    // that a list already has, so these lists wait for the sweep.
    if (this.#sweeper.isBusy && (query.live === false || query.status === 'queued'))
      await atMost(this.#sweeper.settle());
    const pointing = query.by === 'user' ? this.#pointers.catchUp(query.value, lane) : undefined;
    if (pointing) await atMost(pointing);
    if (this.isClosed) throw closedError();
  }

  #poll(): void {
    if (this.#polling || this.isClosed) return;
    for (const sender of this.#senders) sender.wake();
    // An outage fails both, and one report of it is enough.
    let hasFailed = false;
    const report = (error: unknown): void => {
      if (!hasFailed) this.#options.onError(error);
      hasFailed = true;
    };
    const startedAt = Date.now();
    const tracked = this.#tracker.poll().then(() => this.revocations.onPolled(startedAt), report);
    // Not a whole sweep, which would ask the store for each topic's messages a second time.
    const swept = atMost(this.#sweeper.commitDue().catch(report));
    const work = [swept, tracked, atMost(this.workers.renew().catch(report))];
    this.#polling = Promise.all(work).then(() => {
      this.#polling = undefined;
    });
  }

  #messagesFor(steps: readonly Change[], now: number): NewMessage[] {
    const messages: NewMessage[] = [];
    for (const sender of this.#senders) for (const step of steps) messages.push(...sender.messagesFor(step, now));
    return messages;
  }
}

export function closedError(): AskUserError {
  return new AskUserError('unavailable', 'The askuser server has been closed.');
}
