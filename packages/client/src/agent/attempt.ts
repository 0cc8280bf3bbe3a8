import {
  AskUserError,
  after,
  type ClaimedTask,
  checkTaskValue,
  contentKeys,
  isAskUserError,
  messageOf,
  staleAttempt,
  type TaskHandover,
  throwIfInvalid,
  toError,
} from '@askuser/core';
import { atMost } from '../at-most.ts';
import type { Commands, SendOptions } from '../session/commands.ts';
import { snapshotOf } from '../snapshot.ts';
import { isUsageLimitError } from '../usage-limit.ts';
import type { Origin } from './asking.ts';
import { askUser } from './questions.ts';
import { askAgent } from './tasks.ts';
import type { RunningTask, TaskHandler } from './types.ts';
import type { Waits } from './waits.ts';

export interface AttemptHost {
  readonly commands: Commands;
  readonly waits: Waits;
  /** The attempt no longer holds its task. Its handler may still be running, if it ignores its signal. */
  onOver(attempt: Attempt): void;
}

const handBackMs = 2_000;

/** One delivery of a task: runs the handler, keeps the lease, and reports the outcome. */
export class Attempt {
  readonly #task: ClaimedTask;
  readonly #leaseMs: number;
  readonly #host: AttemptHost;
  /** Names this attempt in each of its writes. */
  readonly #fence: { id: string; attempt: number };
  readonly #interrupted = new AbortController();
  readonly #over = new AbortController();
  // A write is retried for as long as the lease may hold.
  readonly #persist: SendOptions = {
    retryMs: Number.POSITIVE_INFINITY,
    isPatient: true,
    isWanted: () => !this.#over.signal.aborted,
  };
  #cancelTimers: (() => void)[] = [];
  #isRenewing = false;
  #lastSave: Promise<unknown> = Promise.resolve();
  /** Set once the handler has returned or thrown. */
  #reporting: Promise<void> | undefined;

  constructor(task: ClaimedTask, leaseMs: number, host: AttemptHost) {
    this.#task = task;
    this.#leaseMs = leaseMs;
    this.#host = host;
    this.#fence = { id: task.id, attempt: task.attempt };
  }

  async run(handler: TaskHandler): Promise<void> {
    if (this.#over.signal.aborted) return;
    this.#holdLease();
    let report: () => Promise<unknown>;
    try {
      const result = await handler(this.#runningTask());
      report = () => this.#complete(result);
    } catch (thrown) {
      report = () => this.#parkOrFail(thrown);
    }
    if (this.#over.signal.aborted) return;
    this.#reporting = report()
      .catch((error: unknown) => {
        // Reading the outcome runs its getters, which can throw anything.
        const isOutcomeAtFault = !isAskUserError(error) || error.code === 'invalid';
        return isOutcomeAtFault && this.#fail(`Its outcome could not be stored. ${messageOf(error)}`);
      })
      // Otherwise the attempt was refused or the server is gone, and the lease decides what becomes of the task.
      .catch(() => {})
      .then(() => this.#finish());
  }

  /** The feed has seen this task change. */
  onChange({ attempt, status }: TaskHandover): void {
    const mine = this.#task.attempt;
    if (attempt > mine || (attempt === mine && status !== 'running'))
      this.#interrupt(toError(staleAttempt({ status }, mine).refusal));
  }

  /** Also the way to learn whether the task is still this attempt's. */
  renew(): void {
    if (this.#isRenewing || this.#over.signal.aborted) return;
    this.#isRenewing = true;
    this.#host.commands.send('tasks.renew', this.#fence, this.#persist).then(
      () => {
        this.#isRenewing = false;
        this.#holdLease();
      },
      (error: unknown) => this.#interrupt(error),
    );
  }

  /** Lets an outcome that is on its way arrive, or else gives the task back. */
  async handBack(): Promise<void> {
    if (this.#reporting) {
      await atMost(handBackMs, this.#reporting);
      return this.#finish();
    }
    this.#interrupt(new AskUserError('lease_lost', 'The worker was stopped, and has handed the task back.'));
    // If the server cannot be told, the lease runs out by itself.
    await atMost(handBackMs, this.#host.commands.send('tasks.release', this.#fence, { isPatient: true }));
  }

  #runningTask(): RunningTask {
    const { id, from, instruction, input, attempt, checkpoint, user, workflow } = this.#task;
    const { commands, waits } = this.#host;
    const origin: Origin = {
      commands,
      waits,
      user,
      workflow,
      parent: this.#fence,
      over: this.#over.signal,
      keyFor: contentKeys(),
    };
    return {
      ...{ id, from, instruction, input, attempt, checkpoint, user, workflow },
      signal: this.#interrupted.signal,
      askUser: (question, options) => handled(askUser(origin, question, options)) as never,
      askAgent: (task, options) => handled(askAgent(origin, task, options)),
      saveCheckpoint: (value) => handled(this.#saveCheckpoint(value)),
    };
  }

  async #saveCheckpoint(value: unknown): Promise<void> {
    throwIfInvalid(checkTaskValue('checkpoint', value));
    const input = snapshotOf({ ...this.#fence, checkpoint: value });
    // One at a time, or the retry of an earlier save could land on top of a later one.
    const save = this.#lastSave.then(() => {
      this.#over.signal.throwIfAborted();
      return this.#host.commands.send('tasks.checkpoint', input, this.#persist);
    });
    this.#lastSave = save.catch(() => {});
    await save;
  }

  async #complete(result: unknown): Promise<unknown> {
    throwIfInvalid(checkTaskValue('result', result));
    return this.#host.commands.send('tasks.complete', snapshotOf({ ...this.#fence, result }), this.#persist);
  }

  async #parkOrFail(thrown: unknown): Promise<unknown> {
    if (!isUsageLimitError(thrown)) return this.#fail(messageOf(thrown));
    const { checkpoint, retryAt } = thrown;
    throwIfInvalid(checkTaskValue('checkpoint', checkpoint));
    const input = snapshotOf({ ...this.#fence, checkpoint, retryAt: retryAt?.getTime() });
    await this.#lastSave;
    return this.#host.commands.send('tasks.park', input, this.#persist);
  }

  async #fail(message: string): Promise<unknown> {
    throwIfInvalid(checkTaskValue('message', message));
    return this.#host.commands.send('tasks.fail', { ...this.#fence, message }, this.#persist);
  }

  #holdLease(): void {
    for (const cancel of this.#cancelTimers) cancel();
    if (this.#over.signal.aborted) return;
    const lose = (): void =>
      this.#interrupt(new AskUserError('lease_lost', 'The lease ran out before it could be renewed.'));
    this.#cancelTimers = [after(this.#leaseMs / 3, () => this.renew()), after(this.#leaseMs, lose)];
  }

  #interrupt(reason: unknown): void {
    if (this.#over.signal.aborted) return;
    // The waits detach first, or a handler that passed them its own signal would cancel what the next attempt needs.
    this.#finish(reason);
    if (!this.#reporting) this.#interrupted.abort(reason);
  }

  #finish(reason: unknown = attemptEnded): void {
    if (this.#over.signal.aborted) return;
    for (const cancel of this.#cancelTimers) cancel();
    this.#over.abort(reason);
    this.#host.onOver(this);
  }
}

const attemptEnded = new AskUserError('lease_lost', 'This attempt at the task is over.');

/** The end of an attempt rejects its calls. One that the handler no longer awaits must not crash the process. */
function handled<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}
