import {
  AskUserError,
  checkTaskValue,
  type DefaultKeys,
  isAskUserError,
  messageOf,
  staleAttempt,
  type TakenTask,
  type TaskHandover,
  throwIfInvalid,
  toError,
} from '@askuser/core';
import { atMost } from '../at-most.ts';
import type { Commands } from '../session/commands.ts';
import { snapshotOf } from '../snapshot.ts';
import { isUsageLimitError } from '../usage-limit.ts';
import { askerOf } from './asker.ts';
import { AttemptKeys } from './attempt-keys.ts';
import type { RunningTask, TaskHandler } from './handler.ts';
import { type Fence, Lease } from './lease.ts';
import type { Requester } from './requests.ts';
import { WaitGroup } from './wait-group.ts';

type AttemptState =
  /** The handler has not returned or thrown yet. */
  | { readonly name: 'running' }
  /** Its outcome is on its way to the server. */
  | { readonly name: 'reporting'; readonly report: Promise<void> }
  /** The attempt no longer holds its task. Its handler may still be running, if it ignores its signal. */
  | { readonly name: 'over'; readonly reason: unknown };

const handBackMs = 2_000;
const attemptEnded = new AskUserError('lease_lost', 'This attempt at the task is over.');

/** For `askuser work`, which needs more of an attempt than a handler is given. */
export const attemptOf: WeakMap<RunningTask, Attempt> = new WeakMap();

/** One delivery of a task: runs the handler, saves its checkpoints, and reports the outcome. */
export class Attempt {
  readonly task: TakenTask;
  /** Resolves when the attempt no longer holds its task. */
  readonly over: Promise<void>;
  readonly #commands: Commands;
  readonly #fence: Fence;
  readonly #lease: Lease;
  readonly #keys: AttemptKeys;
  readonly #waits = new WaitGroup();
  readonly #requester: Requester;
  readonly #handlerAbort = new AbortController();
  #resolveOver!: () => void;
  #state: AttemptState = { name: 'running' };
  #lastSave: Promise<unknown> = Promise.resolve();

  constructor(client: Requester, task: TakenTask, leaseMs: number) {
    const { id, attempt, user, workflow } = task;
    this.task = task;
    this.over = new Promise((resolve) => {
      this.#resolveOver = resolve;
    });
    this.#commands = client.session.commands;
    this.#fence = { id, attempt };
    this.#lease = new Lease(this.#commands, this.#fence, leaseMs, (reason) => this.#end(reason));
    this.#keys = new AttemptKeys(task);
    this.#requester = {
      ...client,
      user,
      workflow,
      attempt: { fence: this.#fence, keys: this.#keys, waits: this.#waits },
    };
  }

  async run(handler: TaskHandler): Promise<void> {
    if (this.#state.name === 'over') return;
    let sendOutcome: () => Promise<unknown>;
    try {
      const task = this.#runningTask();
      attemptOf.set(task, this);
      const result = await handler(task);
      sendOutcome = () => this.#complete(result);
    } catch (thrown) {
      sendOutcome = () => this.#parkOrFail(thrown);
    }
    if (this.#state.name === 'running') this.#state = { name: 'reporting', report: this.#report(sendOutcome) };
  }

  /** Has the server take the token with this digest for the attempt's own. */
  async lend(digest: string): Promise<void> {
    await this.#commands.send('tasks.lend', { ...this.#fence, digest }, this.#lease.whileHeld);
  }

  /** The feed has seen this task change. */
  onChange({ attempt, status }: TaskHandover): void {
    const mine = this.task.attempt;
    if (attempt > mine || (attempt === mine && status !== 'running'))
      this.#end(toError(staleAttempt({ status }, mine).refusal));
  }

  /** The feed may have missed a change. A renewal shows whether the task is still this attempt's. */
  onSnapshot(): void {
    this.#lease.renew();
  }

  /** Lets an outcome that is on its way arrive, or else gives the task back. */
  async handBack(): Promise<void> {
    if (this.#state.name === 'reporting') {
      await atMost(handBackMs, this.#state.report);
      this.#end(attemptEnded);
    } else if (this.#state.name === 'running') {
      this.#end(new AskUserError('lease_lost', 'The worker was stopped, and has handed the task back.'));
      // If the server cannot be told, the lease runs out by itself.
      await atMost(handBackMs, this.#commands.send('tasks.release', this.#fence, { isPatient: true }));
    }
  }

  #runningTask(): RunningTask {
    const { id, from, instruction, input, attempt, checkpoint, user, workflow } = this.task;
    return {
      ...{ id, from, instruction, input, attempt, checkpoint, user, workflow },
      signal: this.#handlerAbort.signal,
      ...askerOf(this.#requester, handled),
      saveCheckpoint: (value) => handled(this.#saveCheckpoint(value)),
    };
  }

  async #saveCheckpoint(value: unknown): Promise<void> {
    const input = this.#checkpointInput(value);
    // One at a time, or the retry of an earlier save could land on top of a later one.
    const save = this.#lastSave.then(() => {
      if (this.#state.name === 'over') throw this.#state.reason;
      return this.#commands.send('tasks.checkpoint', input, this.#lease.whileHeld);
    });
    this.#lastSave = save.catch(() => {});
    await save;
  }

  /** The checkpoint and the keys that it uses up, both as they are at this moment. */
  #checkpointInput(checkpoint: unknown): Fence & { checkpoint: unknown; defaultKeys?: DefaultKeys } {
    throwIfInvalid(checkTaskValue('checkpoint', checkpoint));
    const defaultKeys = this.#keys.commitWith(checkpoint);
    return { ...this.#fence, checkpoint: snapshotOf(checkpoint), ...(defaultKeys && { defaultKeys }) };
  }

  #report(sendOutcome: () => Promise<unknown>): Promise<void> {
    return (
      sendOutcome()
        .catch((error: unknown) => {
          // Reading the outcome runs its getters, which can throw anything.
          const isOutcomeAtFault = !isAskUserError(error) || error.code === 'invalid';
          return isOutcomeAtFault && this.#fail(`Its outcome could not be stored. ${messageOf(error)}`);
        })
        // Otherwise the attempt was refused or the server is gone, and the lease decides what becomes of the task.
        .catch(() => {})
        .then(() => this.#end(attemptEnded))
    );
  }

  async #complete(result: unknown): Promise<unknown> {
    throwIfInvalid(checkTaskValue('result', result));
    return this.#commands.send('tasks.complete', snapshotOf({ ...this.#fence, result }), this.#lease.whileHeld);
  }

  async #parkOrFail(thrown: unknown): Promise<unknown> {
    if (!isUsageLimitError(thrown)) return this.#fail(messageOf(thrown));
    const { checkpoint, retryAt } = thrown;
    const input = { ...this.#checkpointInput(checkpoint), retryAt: retryAt?.getTime() };
    await this.#lastSave;
    return this.#commands.send('tasks.park', input, this.#lease.whileHeld);
  }

  async #fail(message: string): Promise<unknown> {
    throwIfInvalid(checkTaskValue('message', message));
    return this.#commands.send('tasks.fail', { ...this.#fence, message }, this.#lease.whileHeld);
  }

  #end(reason: unknown): void {
    const before = this.#state.name;
    if (before === 'over') return;
    this.#state = { name: 'over', reason };
    this.#lease.end();
    // The waits end first, or a handler that passed them its own signal would cancel what the next attempt needs.
    this.#waits.close(reason);
    if (before === 'running') this.#handlerAbort.abort(reason);
    this.#resolveOver();
  }
}

/** The end of an attempt rejects its calls. One that the handler no longer awaits must not crash the process. */
function handled<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}
