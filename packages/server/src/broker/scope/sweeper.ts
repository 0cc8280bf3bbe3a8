import type { PollResult } from '../../stores/store.ts';
import type { CompleteStore } from '../complete-store.ts';
import { Alarm } from '../time/alarm.ts';
import type { ServerClock } from '../time/server-clock.ts';
import type { Scopes } from './scopes.ts';

export interface SweeperHost {
  readonly store: CompleteStore;
  readonly clock: ServerClock;
  readonly scopes: Scopes;
  /** Delivers the outbox's messages that are part of a sweep. */
  afterSweep(): Promise<unknown>;
  onError(error: unknown): void;
}

const lane = 'deadlines';

/** Commits what falls due, in every scope. The store's index of deadlines is the queue, and only its head needs a timer. */
export class Sweeper {
  readonly #host: SweeperHost;
  readonly #alarm: Alarm;
  // They run side by side, so that a scope that is slow or failing delays no other scope's deadline.
  readonly #sweeps = new Set<Promise<void>>();
  #isStopped = false;

  constructor(host: SweeperHost) {
    this.#host = host;
    this.#alarm = new Alarm(host.clock, () => this.sweep().catch(host.onError));
  }

  get isBusy(): boolean {
    return this.#alarm.isDue || this.#sweeps.size > 0;
  }

  async start(): Promise<void> {
    this.#alarm.setBy((await this.#readDeadlines(0)).nextDueAt);
  }

  sweepBy(at: number | null): void {
    this.#alarm.setBy(at);
  }

  /** Resolves once all that is due now has been committed, and what that sets off in the store has been done. */
  async sweep(): Promise<void> {
    await this.commitDue();
    await this.#host.afterSweep();
  }

  /**
   * Waits for the sweeps under way, and starts one only if a deadline has passed. Only that one's failure rejects.
   * It does not wait for the outbox, which may hold anyone's backlog.
   */
  async settle(): Promise<void> {
    await (this.#alarm.isDue ? this.commitDue() : Promise.allSettled(this.#sweeps));
  }

  /** After the clock has been put back, refreshes every scope with a deadline, so that each corrects its times. */
  async recheckAll(): Promise<void> {
    const { store, scopes } = this.#host;
    const { active } = await store.poll({ known: new Map(), prefixes: ['q/', 't/'], dueBy: 0 });
    await scopes.refresh(active, lane);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#alarm.stop();
    await Promise.allSettled(this.#sweeps);
  }

  /** The first half of a sweep. What it commits wakes the outbox, as any commit does, and it does not wait for that. */
  commitDue(): Promise<void> {
    const sweep = this.#sweepNow().finally(() => this.#sweeps.delete(sweep));
    this.#sweeps.add(sweep);
    return sweep;
  }

  async #sweepNow(): Promise<void> {
    const { clock, scopes } = this.#host;
    const dueBy = clock.now();
    // A store gives only the earliest of the due scopes. The same ones twice means that they have nothing more to commit.
    for (let before = ''; !this.#isStopped; ) {
      const { due, nextDueAt } = await this.#readDeadlines(dueBy);
      if (nextDueAt !== null && nextDueAt > dueBy) this.#alarm.setBy(nextDueAt);
      if (due.length === 0 || due.join() === before) break;
      before = due.join();
      await scopes.refresh(due, lane);
    }
  }

  /** Also sets the clock by the database's, which the deadlines go by. */
  async #readDeadlines(dueBy: number): Promise<PollResult> {
    const sentAt = performance.now();
    const deadlines = await this.#host.store.poll({ known: new Map(), prefixes: [], dueBy });
    this.#host.clock.observe(deadlines.now, sentAt);
    return deadlines;
  }
}
