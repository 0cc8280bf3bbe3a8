import {
  type AskUserError,
  type AttemptChange,
  after,
  checkOptions,
  checkText,
  type Issue,
  invalidAt,
  LIMITS,
  newKey,
  throwIfInvalid,
} from '@askuser/core';
import { atMost } from '../at-most.ts';
import { callSafely } from '../callbacks.ts';
import { Attempt } from './attempt.ts';
import type { TaskHandler } from './handler.ts';
import { Places } from './places.ts';
import type { Requester } from './requests.ts';
import { requireSchema, type ValueSchema } from './value-schema.ts';

/** The options of `serve`. */
export interface ServeOptions<Input = unknown> {
  /** How many tasks run at once. 1 by default. */
  concurrency?: number;
  /** How many more may wait for a person or an agent meanwhile, outside `concurrency`. 0 by default. */
  maxWaiting?: number;
  /** Checks each task's input, and gives the handler its output. A task whose input it refuses fails. */
  input?: ValueSchema<Input>;
  /** What this agent does, for `workers()`. 500 characters at most. */
  description?: string;
  /** Hears why the worker cannot take tasks, such as a refused token. It keeps trying. By default this is logged. */
  onError?(error: Error): void;
}

/** What `serve` returns. It takes tasks until it is stopped. */
export interface Worker {
  /**
   * Takes no more tasks, aborts the running ones, and hands them back at no cost. It tries for 2 s to report what a
   * handler has already returned or thrown. If it cannot, that task runs again when its lease runs out.
   */
  stop(): Promise<void>;
}

type WorkerState =
  /** After a refused take, a timer tries again, unless the feed gives a reason to sooner. */
  | { readonly name: 'idle'; readonly cancelRetry?: () => void }
  /** `overtaking` holds the changes, such as a cancellation, that came before the reply to the take. */
  | { readonly name: 'taking'; readonly take: Promise<void>; readonly overtaking: AttemptChange[] }
  | { readonly name: 'stopped' };

const mostInTake = 100;
const afterRefusalMs = 1_000;
const lastTakeMs = 2_000;

const log = (error: Error): void => console.error(`askuser: a worker cannot take tasks: ${error.message}`);

/** Takes tasks while it has room and the feed says that there may be some. */
export function startWorker(client: Requester, handler: TaskHandler, options: ServeOptions): Worker {
  checkServing(handler, options);
  const { session, dispatcher } = client;
  const { concurrency = 1, maxWaiting = 0, input, description, onError = log } = options;
  // Not at once: the attempts that end in this tick then share one take.
  const places = new Places(concurrency, maxWaiting, () => queueMicrotask(pull));
  const attempts = new Set<Attempt>();
  let state: WorkerState = { name: 'idle' };
  let mayHaveWork = true;
  let lastReported: string | undefined;
  let stopping: Promise<void> | undefined;
  const isStopped = (): boolean => state.name === 'stopped';

  function report(error: AskUserError): void {
    if (error.code !== lastReported && !isStopped()) callSafely(onError, error);
    lastReported = error.code;
  }

  function pull(): void {
    if (state.name !== 'idle' || !mayHaveWork || places.room <= 0) return;
    state.cancelRetry?.();
    mayHaveWork = false;
    const overtaking: AttemptChange[] = [];
    state = { name: 'taking', take: take(overtaking).then(onTaken, onRefused), overtaking };
  }

  async function take(overtaking: readonly AttemptChange[]): Promise<void> {
    const max = Math.min(places.room, mostInTake);
    const persist = { retryMs: Number.POSITIVE_INFINITY, isPatient: true, isWanted: () => !isStopped() };
    places.reserve(max);
    // After a sleep the claim could overtake a renewal, and start one of this worker's own tasks over.
    const renewals = [...attempts].flatMap((attempt) => attempt.regainLease() ?? []);
    if (renewals.length > 0) await Promise.all(renewals);
    const { tasks, leaseMs } = await session.commands.send('tasks.claim', { key: newKey(), max, description }, persist);
    lastReported = undefined;
    mayHaveWork ||= tasks.length === max;
    const taken = tasks.map((task) => new Attempt(client, task, leaseMs, places.take()));
    places.reserve(0);
    for (const attempt of taken) follow(attempt);
    tell(overtaking);
    if (isStopped()) await Promise.all(taken.map((attempt) => attempt.handBack()));
    else for (const attempt of taken) attempt.run(handler, input);
  }

  function onTaken(): void {
    if (isStopped()) return;
    state = { name: 'idle' };
    pull();
  }

  function onRefused(error: AskUserError): void {
    places.reserve(0);
    if (isStopped()) return;
    state = { name: 'idle', cancelRetry: after(afterRefusalMs, pull) };
    mayHaveWork = true;
    report(error);
  }

  async function follow(attempt: Attempt): Promise<void> {
    attempts.add(attempt);
    await attempt.over;
    attempts.delete(attempt);
  }

  function tell(changes: readonly AttemptChange[]): void {
    const byId = new Map(changes.map((change) => [change.id, change]));
    for (const attempt of attempts) {
      const change = byId.get(attempt.task.id);
      if (change) attempt.onChange(change);
    }
  }

  const leaveFeed = dispatcher.addWorker({
    onSnapshot() {
      for (const attempt of attempts) attempt.onSnapshot();
      mayHaveWork = true;
      pull();
    },
    onWork({ claimable, changed }) {
      if (state.name === 'taking') for (const change of changed) state.overtaking.push(change);
      tell(changed);
      mayHaveWork ||= claimable;
      pull();
    },
    onDown(error) {
      if (error.code === 'unauthorized' || error.code === 'forbidden') report(error);
    },
  });
  // Without this first take, a worker whose server is not running would never say so.
  pull();

  async function stop(): Promise<void> {
    const before = state;
    state = { name: 'stopped' };
    if (before.name === 'idle') before.cancelRetry?.();
    leaveFeed();
    const handedBack = [...attempts].map((attempt) => attempt.handBack());
    if (before.name === 'taking') await atMost(lastTakeMs, before.take);
    await Promise.all(handedBack);
  }

  return {
    stop() {
      stopping ??= stop();
      return stopping;
    },
  };
}

function checkServing(handler: TaskHandler, options: ServeOptions): void {
  checkOptions(options, { concurrency: 1, maxWaiting: 1, input: 1, description: 1, onError: 1 });
  const { concurrency = 1, maxWaiting = 0, input, description = '' } = options;
  if (typeof handler !== 'function') throw invalidAt('handler', 'must be a function.');
  for (const [option, count, least] of [
    ['concurrency', concurrency, 1],
    ['maxWaiting', maxWaiting, 0],
  ] as const) {
    if (!(count >= least && Math.floor(count) === count))
      throw invalidAt(option, `must be a whole number, ${least} or more.`);
  }
  requireSchema('input', input);
  if (typeof description !== 'string') throw invalidAt('description', 'must be text.');
  const issues: Issue[] = [];
  checkText(issues, 'description', description, LIMITS.workerDescription);
  throwIfInvalid(issues);
}
