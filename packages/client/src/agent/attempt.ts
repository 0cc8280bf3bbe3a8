import {
  AskUserError,
  type AttemptChange,
  ancestorIdsOf,
  checkTaskValue,
  type DefaultKeys,
  invalid,
  invalidAt,
  isAskUserError,
  messageOf,
  type Question,
  staleAttempt,
  type TakenTask,
  throwIfInvalid,
  toError,
  toQuestion,
} from '@askuser/core';
import type { Input } from '@askuser/server/protocol';
import { atMost } from '../at-most.ts';
import { getFile } from '../files.ts';
import { isRetryError, isUnansweredError } from '../handler-errors.ts';
import type { Commands } from '../session/commands.ts';
import { snapshotOf } from '../snapshot.ts';
import { isUsageLimitError } from '../usage-limit.ts';
import { askerOf } from './asker.ts';
import { AttemptKeys } from './attempt-keys.ts';
import type { RunningTask, TaskHandler } from './handler.ts';
import { type Fence, Lease } from './lease.ts';
import { sendMessage } from './messages.ts';
import type { Place } from './places.ts';
import { Progress } from './progress.ts';
import type { Requester } from './requests.ts';
import { checkValue, type ValueSchema } from './value-schema.ts';
import { WaitGroup } from './wait-group.ts';

type AttemptState =
  /** The handler has not returned or thrown yet. */
  | { readonly name: 'running' }
  /** Its outcome is on its way to the server. */
  | { readonly name: 'reporting'; readonly report: Promise<void> }
  /** The attempt no longer holds its task. Its handler may still be running, if it ignores its signal. */
  | { readonly name: 'over'; readonly reason: unknown };

type Outcome = 'tasks.complete' | 'tasks.fail' | 'tasks.park' | 'tasks.retry';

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
  readonly #place: Place;
  readonly #keys: AttemptKeys;
  readonly #waits = new WaitGroup();
  readonly #requester: Requester;
  readonly #handlerAbort = new AbortController();
  #resolveOver!: () => void;
  #progress: Progress | undefined;
  #state: AttemptState = { name: 'running' };
  #lastSave: Promise<unknown> = Promise.resolve();

  constructor(client: Requester, task: TakenTask, leaseMs: number, place: Place) {
    const { id, attempt, user, workflow } = task;
    this.task = task;
    this.#place = place;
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

  async run(handler: TaskHandler, inputSchema?: ValueSchema): Promise<void> {
    await this.#runHandler(handler, inputSchema);
    await this.over;
    // The task was queued again under the handler, which has now stopped. If it was moved, its next agent waits to hear
    // that. If its lease had lapsed, a write that was on its way may have got the lease back, for an attempt that is over.
    const reason = this.#state.name === 'over' && this.#state.reason;
    if (isAskUserError(reason, 'lease_lost') && reason.status === 'queued')
      this.#commands.send('tasks.release', this.#fence).catch(() => {});
  }

  async #runHandler(handler: TaskHandler, inputSchema: ValueSchema | undefined): Promise<void> {
    let sendOutcome: () => Promise<unknown>;
    try {
      const checked = inputSchema
        ? await checkValue('input', inputSchema, this.task.input)
        : { value: this.task.input };
      if (this.#state.name === 'over') return;
      if (checked.issues) {
        const message = `Its input was refused. ${invalid(checked.issues).message}`;
        sendOutcome = () => this.#fail(message, { reason: 'invalid_input' });
      } else {
        const task = this.#runningTask(checked.value);
        attemptOf.set(task, this);
        const result = await handler(task);
        sendOutcome = () => this.#complete(result);
      }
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
  onChange({ attempt, status }: AttemptChange): void {
    const mine = this.task.attempt;
    if (attempt < mine || (attempt === mine && status === 'running')) return;
    const hasLapsed = attempt === mine && status === 'queued';
    // After a sleep, a renewal gets the lease back, unless another worker has been quicker.
    if (hasLapsed && this.#lease.hasBeenLate) {
      this.#lease.renew();
      return;
    }
    this.#end(toError(staleAttempt({ status }, mine).refusal));
  }

  /** The feed may have missed a change. A renewal shows whether the task is still this attempt's. */
  onSnapshot(): void {
    this.#lease.renew();
  }

  /** Undefined unless the lease may have run out. Resolves once the attempt has it back, or is over. */
  regainLease(): Promise<void> | undefined {
    return this.#lease.isLate ? Promise.race([this.#lease.renew(), this.over]) : undefined;
  }

  /** Lets an outcome that is on its way arrive, or else gives the task back. */
  async handBack(): Promise<void> {
    if (this.#state.name === 'reporting') {
      await atMost(handBackMs, this.#state.report);
      this.#end(attemptEnded);
    } else if (this.#state.name === 'running') {
      this.#end(new AskUserError('lease_lost', 'The worker was stopped, and has handed the task back.'));
      // If the server cannot be told, the lease runs out by itself.
      await atMost(
        handBackMs,
        this.#commands.send('tasks.release', { ...this.#fence, ...this.#progress?.stop() }, { isPatient: true }),
      );
    }
  }

  #runningTask(input: unknown): RunningTask {
    const { id, from, instruction, folder, previous, handover, attempt, checkpoint, user, workflow } = this.task;
    const whileWaiting = <T>(promise: Promise<T>): Promise<T> => handled(this.#place.whileWaiting(promise));
    const { askUser, askForm, askApproval, askAgent, claimApproval, notify } = askerOf(
      this.#requester,
      whileWaiting,
      handled,
    );
    // One literal with no spread, which would cost a twentieth of a task's round trip.
    return {
      id,
      from,
      instruction,
      input,
      folder,
      traceparent: this.task.traceparent,
      previous,
      handover,
      attempt,
      checkpoint,
      user,
      workflow,
      byUser: this.task.byUser === true,
      ancestorIds: ancestorIdsOf(this.task),
      signal: this.#handlerAbort.signal,
      askUser,
      askForm,
      askApproval,
      askAgent,
      claimApproval,
      notify,
      whileWaiting,
      saveCheckpoint: (value) => handled(this.#saveCheckpoint(value)),
      progress: (line) => this.#reportProgress(line),
      questions: () => handled(this.#questions()),
      hasOpenTasks: () => handled(this.#hasOpenTasks()),
      sendMessage: (id, text, options) => handled(sendMessage(this.#requester.session, id, text, options)),
      file: (id, index) => handled(getFile(this.#commands, id, index)),
      cancelQuestion: (id) =>
        handled(this.#commands.send('questions.cancel', { id }, this.#lease.whileHeld).then(toQuestion)),
    };
  }

  #reportProgress(line: string): void {
    if (typeof line !== 'string') throw invalidAt('progress', 'must be text.');
    if (this.#state.name !== 'running') return;
    this.#progress ??= new Progress((steps) =>
      this.#commands.send('tasks.progress', { ...this.#fence, ...steps }, this.#lease.whileHeld),
    );
    this.#progress.report(line);
  }

  async #questions(): Promise<Question[]> {
    const questions: Question[] = [];
    let cursor: string | undefined;
    do {
      const query = { parentId: this.task.id, notices: false, cursor, limit: 500 };
      const page = await this.#commands.send('questions.list', query, this.#lease.whileHeld);
      questions.push(...page.items.map(toQuestion));
      cursor = page.nextCursor;
    } while (cursor);
    return questions;
  }

  async #hasOpenTasks(): Promise<boolean> {
    const query = { parentId: this.task.id, status: 'open', limit: 1 } as const;
    return (await this.#commands.send('tasks.list', query, this.#lease.whileHeld)).items.length > 0;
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
          if (isAskUserError(error, 'lease_lost')) throw error;
          // Reading the outcome runs its getters, which can throw anything.
          const isOutcomeAtFault = !isAskUserError(error) || error.code === 'invalid';
          return isOutcomeAtFault && this.#fail(`Its outcome could not be stored. ${messageOf(error)}`);
        })
        // Otherwise the attempt was refused or the server is gone, and the lease decides what becomes of the task.
        .then(
          () => this.#end(attemptEnded),
          (error: unknown) => this.#end(error),
        )
    );
  }

  async #complete(result: unknown): Promise<unknown> {
    throwIfInvalid(checkTaskValue('result', result));
    return this.#sendOutcome('tasks.complete', snapshotOf({ ...this.#fence, result }));
  }

  async #parkOrFail(thrown: unknown): Promise<unknown> {
    if (isUsageLimitError(thrown)) {
      const input = { ...this.#checkpointInput(thrown.checkpoint), retryAt: thrown.retryAt?.getTime() };
      return this.#sendOutcome('tasks.park', input);
    }
    const message = messageOf(thrown);
    if (isUnansweredError(thrown))
      return this.#fail(message, { reason: 'unanswered', ...this.#checkpointInput(thrown.checkpoint) });
    if (!isRetryError(thrown)) return this.#fail(message);
    throwIfInvalid(checkTaskValue('message', message));
    return this.#sendOutcome('tasks.retry', {
      ...this.#checkpointInput(thrown.checkpoint),
      afterMs: thrown.afterMs,
      message,
    });
  }

  async #fail(message: string, more?: Partial<Input<'tasks.fail'>>): Promise<unknown> {
    throwIfInvalid(checkTaskValue('message', message));
    return this.#sendOutcome('tasks.fail', { ...this.#fence, ...more, message });
  }

  /** After any save that the handler did not await, since the next attempt or a follow-up needs that checkpoint. */
  async #sendOutcome<Name extends Outcome>(operation: Name, input: Input<Name>): Promise<unknown> {
    const steps = this.#progress?.stop();
    await this.#lastSave;
    return this.#commands.send(operation, steps ? { ...input, ...steps } : input, this.#lease.whileHeld);
  }

  #end(reason: unknown): void {
    const before = this.#state.name;
    if (before === 'over') return;
    this.#state = { name: 'over', reason };
    this.#lease.end();
    this.#progress?.stop();
    this.#place.leave(reason);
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
