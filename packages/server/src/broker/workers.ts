import { DAY_MS, type PauseRecord, taskRules, type WorkerInfo } from '@askuser/core';
import type { CompleteStore } from './complete-store.ts';
import { nameOf, prefixOf } from './rows/names.ts';
import type { Scopes } from './scope/scopes.ts';
import type { Transaction } from './scope/transaction.ts';
import type { ServerClock } from './time/server-clock.ts';

const ownLane = 'workers';
/** A manual clock stops at every deadline, and would stop at each minute of a week for a worker that stays connected. */
const throughAnyAdvanceMs: number = 3650 * DAY_MS;

/** Which agents have workers. A worker's own commits note that it is there, and this does so for one that only listens. */
export class Workers {
  readonly #store: CompleteStore;
  readonly #scopes: Scopes;
  readonly #clock: ServerClock;
  readonly #onError: (error: unknown) => void;
  /** Those that listen on this server, by their scope. */
  readonly #connected = new Map<string, { readonly name: string; count: number }>();

  constructor(store: CompleteStore, scopes: Scopes, clock: ServerClock, onError: (error: unknown) => void) {
    this.#store = store;
    this.#scopes = scopes;
    this.#clock = clock;
    this.#onError = onError;
  }

  /** Counts a worker as there, until the returned function is called. */
  connect({ name, scope }: { name: string; scope: string }): () => void {
    const workers = this.#connected.get(scope) ?? { name, count: 0 };
    this.#connected.set(scope, workers);
    workers.count++;
    return () => {
      if (--workers.count === 0 && this.#connected.delete(scope)) this.#endLongHold(scope);
    };
  }

  /** Called at each poll. It commits for each agent every 20 s at most. */
  renew(): Promise<void> {
    return this.#writeForEach((state, name, now) => taskRules.noteWorker(state, name, now));
  }

  /** Keeps the connected workers present through a manual clock's jump. */
  holdThroughAdvance(): Promise<void> {
    return this.#writeForEach((state, name, now) =>
      lastsBeyond(state.pause, now + DAY_MS) ? [] : [taskRules.withWorkerUntil(state, name, now + throughAnyAdvanceMs)],
    );
  }

  /** The commits that this starts are among those that the scopes finish before the store is closed. */
  stop(): void {
    for (const scope of this.#connected.keys()) this.#endLongHold(scope);
    this.#connected.clear();
  }

  /** By name. A scope that has a worker has a deadline, the end of that presence, so the store's index of those finds it. */
  async list(tenant: string, names: readonly string[] | '*', lane: string): Promise<WorkerInfo<number>[]> {
    // Every open inbox asks every few seconds, and most people may delegate to nobody.
    if (names.length === 0) return [];
    const { active } = await this.#store.poll({ known: new Map(), prefixes: [prefixOf('task', tenant)], dueBy: 0 });
    const allowed = names === '*' ? undefined : new Set(names.map((name) => nameOf('task', tenant, name)));
    const found = await Promise.all(
      active
        .filter((scope) => allowed?.has(scope) ?? true)
        .map((scope) =>
          this.#scopes.get(scope).run({ lane, decide: (state) => ({ writes: [], result: infoIn(state) }) }),
        ),
    );
    return found.flatMap((info) => info ?? []).sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  async #writeForEach(
    writesFor: (state: Pick<Transaction, 'pause'>, name: string, now: number) => PauseRecord[],
  ): Promise<void> {
    const now = this.#clock.now();
    const commits: Promise<void>[] = [];
    for (const [scope, { name }] of this.#connected) {
      // Asking memory first spares a read for each worker at each poll.
      if (writesFor(this.#scopes.get(scope).state, name, now).length > 0)
        commits.push(
          this.#write(scope, (state) => (this.#connected.has(scope) ? writesFor(state, name, state.now) : [])),
        );
    }
    await Promise.all(commits);
  }

  #endLongHold(scope: string): void {
    // A clock that was ahead leaves a long hold too.
    if (!lastsBeyond(this.#scopes.find(scope)?.state.pause, this.#clock.now() + 2 * taskRules.PRESENCE_MS)) return;
    const shortened = (state: Transaction): PauseRecord[] =>
      state.pause?.worker
        ? [taskRules.withWorkerUntil(state, state.pause.worker.name, state.now + taskRules.PRESENCE_MS)]
        : [];
    this.#write(scope, shortened).catch(this.#onError);
  }

  #write(scope: string, writesFor: (state: Transaction) => PauseRecord[]): Promise<void> {
    return this.#scopes
      .get(scope)
      .run({ lane: ownLane, decide: (state) => ({ writes: writesFor(state), result: undefined }) });
  }
}

function lastsBeyond(pause: PauseRecord | undefined, instant: number): boolean {
  return (pause?.worker?.until ?? 0) > instant;
}

function infoIn(state: Transaction): WorkerInfo<number> | undefined {
  const { worker, description, blocked } = state.pause ?? {};
  if (!worker) return undefined;
  const { moves } = state.state;
  const running =
    state.takenWhere(({ status }) => status === 'running').length +
    state.where(moves.taken, ({ ticket }) => ticket?.status === 'running').length;
  const away = state.where(moves.away, ({ isAway }) => isAway === true).length;
  return {
    name: worker.name,
    ...(description && { description }),
    running,
    queued: state.openCount - running - away,
    ...(blocked && { paused: blocked.reason }),
    ...(blocked?.until !== undefined && { pausedUntil: blocked.until }),
  };
}
