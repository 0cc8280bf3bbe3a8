// The rules for workers. Every write names its attempt, and only the current attempt's is taken.
import { type Backoff, backoffMs } from '../clock.ts';
import type { Refusal } from '../errors.ts';
import type { Json } from '../input/json.ts';
import { type Decision, refuse, unchanged, write } from '../rule.ts';
import { longerOf, setPause } from './pause.ts';
import { type Steps, withSteps } from './progress.ts';
import type { TaskDecision } from './request.ts';
import { end, enqueue, transition } from './transitions.ts';
import type { DefaultKeys, Lease, PauseRecord, TaskRecord, TaskState, TaskWrite } from './types.ts';

export const MAX_PARKS = 50;
export const MAX_RETRIES = 50;
const parkBackoff: Backoff = { firstMs: 1_000, maxMs: 900_000 };
/** What a park counts for once the backoff is at its longest. So a daily limit that names no reset is outlasted. */
const longestBackoffShare = 0.25;
/** A limit that names no reset, and is met this soon after a pause, has never lifted. */
const sameLimitWithinMs = 60_000;

export interface Take {
  key: string;
  max: number;
  leaseMs: number;
}

/** Takes the oldest queued tasks. A repeat gets the tasks that the first call took, with fresh leases, and no others. */
export function take(state: TaskState, { key, max, leaseMs }: Take, now: number): Decision<TaskWrite, TaskRecord[]> {
  const lease = { until: now + leaseMs, claimKey: key };
  const mine = state.takenWith(key).map((task) => ({ ...task, lease: renewed(task.lease ?? lease, lease.until) }));
  const taken = mine.length > 0 || state.pause?.blocked ? mine : state.queued(max).map((task) => start(task, lease));
  return { writes: taken, result: taken };
}

export function start({ endedBy: _endedBy, stepCount: _stepCount, ...task }: TaskRecord, lease: Lease): TaskRecord {
  return transition(task, { status: 'running', attempt: task.attempt + 1, lease });
}

interface Saved {
  checkpoint?: Json;
  defaultKeys?: DefaultKeys;
}

/** The default keys describe a checkpoint, so they are stored only with one. Whichever is absent stays as it was. */
function toSave({ checkpoint, defaultKeys }: Saved): Saved {
  return checkpoint === undefined ? {} : { checkpoint, ...(defaultKeys && { defaultKeys }) };
}

/** Extends the lease, and stores a checkpoint if there is one. Observers see neither. */
export function renew(
  task: TaskRecord,
  command: Saved & { attempt: number; leaseMs: number },
  now: number,
): TaskDecision {
  const { attempt, leaseMs } = command;
  if (task.attempt !== attempt || !task.lease) return staleAttempt(task, attempt);
  return write({
    ...task,
    lease: renewed(task.lease, now + leaseMs),
    ...toSave(command),
  });
}

function renewed({ reprieves: _reprieves, ...lease }: Lease, until: number): Lease {
  return { ...lease, until };
}

/**
 * The task as this attempt holds it, or undefined if it does not. An attempt whose lease ran out, as when its machine
 * slept, has that lease back if nothing has happened to the task since: no other attempt can have begun.
 */
export function heldBy(task: TaskRecord, attempt: number, until: number): TaskRecord | undefined {
  if (task.attempt !== attempt) return undefined;
  if (task.status === 'running') return task;
  const { lapsed, lostLeases } = task;
  return lapsed && transition(task, { status: 'running', lease: renewed(lapsed, until), lostLeases: lostLeases - 1 });
}

/** Refuses unless this attempt is running. For a write that only brings lines of progress. */
export function whileHeld(task: TaskRecord, attempt: number): TaskDecision {
  return task.attempt === attempt && task.status === 'running' ? unchanged(task) : staleAttempt(task, attempt);
}

/** Lets a token stand for this attempt, in place of any earlier one. Observers do not see it. */
export function lend(task: TaskRecord, { attempt, token }: { attempt: number; token: Lease['token'] }): TaskDecision {
  if (task.attempt !== attempt || !task.lease) return staleAttempt(task, attempt);
  return write({ ...task, lease: { ...task.lease, token } });
}

export function complete(
  task: TaskRecord,
  { attempt, result }: { attempt: number; result?: Json },
  now: number,
): TaskDecision {
  return (
    fence(task, attempt, 'complete') ??
    write(end(task, now, { status: 'completed', endedBy: 'complete', ...(result !== undefined && { result }) }))
  );
}

export interface Fail extends Saved {
  attempt: number;
  message: string;
  reason?: 'handler' | 'unanswered' | 'invalid_input';
}

/** The task keeps its checkpoint, for a follow-up. */
export function fail(
  task: TaskRecord,
  { attempt, message, reason = 'handler', ...saved }: Fail,
  now: number,
): TaskDecision {
  return (
    fence(task, attempt, 'fail') ??
    write(end(task, now, { status: 'failed', endedBy: 'fail', error: { reason, message }, ...toSave(saved) }))
  );
}

/** Sets this task alone aside for a while. Its target is not paused. */
export function retry(
  task: TaskRecord,
  { attempt, afterMs, message, ...saved }: Saved & { attempt: number; afterMs?: number; message?: string },
  now: number,
): TaskDecision {
  const fenced = fence(task, attempt, 'retry');
  if (fenced) return fenced;
  const { retries: before = 0 } = task;
  const change = { retries: before + 1, endedBy: 'retry', ...toSave(saved) } as const;
  if (change.retries < MAX_RETRIES) {
    const retryAt = Math.min(task.expiresAt, now + Math.ceil(afterMs ?? backoffMs(parkBackoff, before)));
    return write(transition(task, { ...change, status: 'parked', retryAt }));
  }
  const summary = `The task asked to be tried again ${MAX_RETRIES} times.`;
  const error = { reason: 'too_many_retries', message: message ? `${summary} ${message}` : summary } as const;
  return write(end(task, now, { ...change, status: 'failed', error }));
}

/** Hands a running task back. It counts neither as a park nor as a lost lease. */
export function release(task: TaskRecord, command: Steps & { attempt: number }, now: number): TaskDecision {
  return (
    fence(task, command.attempt, 'release') ?? write(enqueue(withSteps(task, command, now), { endedBy: 'release' }))
  );
}

export interface Park extends Saved {
  attempt: number;
  retryAt?: number;
}

/** A usage limit: pauses the whole target, and keeps the task for when the pause ends. */
export function park(state: Pick<TaskState, 'pause'>, task: TaskRecord, command: Park, now: number): TaskDecision {
  const { attempt, retryAt, ...saved } = command;
  const fenced = fence(task, attempt, 'park');
  if (fenced) return fenced;
  const isWhole = (retryAt ?? 0) > now || backoffMs(parkBackoff, task.parks) < parkBackoff.maxMs;
  const parks = task.parks + (isWhole ? 1 : longestBackoffShare);
  const change = { parks, endedBy: 'park', ...toSave(saved) } as const;
  const message = `The task was tried ${attempt} times, and its usage limit never lifted for long enough.`;
  const parked =
    parks >= MAX_PARKS
      ? end(task, now, { ...change, status: 'failed', error: { reason: 'too_many_parks', message } })
      : transition(task, { ...change, status: 'parked' });
  return { writes: [pauseForLimit(state, task, command, now), parked], result: parked };
}

export function pauseForLimit(
  state: Pick<TaskState, 'pause'>,
  { parks }: TaskRecord,
  { retryAt = 0 }: Park,
  now: number,
): PauseRecord {
  const { blocked, since, changedAt = 0 } = state.pause ?? {};
  const until = retryAt > now ? retryAt : now + backoffMs(parkBackoff, parks);
  const pause = setPause(state, longerOf(blocked, { reason: 'usage_limit', until }), now);
  const isSameLimit = retryAt <= now && since !== undefined && now - changedAt < sameLimitWithinMs;
  return isSameLimit ? { ...pause, since } : pause;
}

/** Gives the decision for a write that must change nothing: a repeat succeeds, and an old attempt's is refused. */
function fence(task: TaskRecord, attempt: number, action: TaskRecord['endedBy']): TaskDecision | undefined {
  if (task.attempt === attempt && task.status === 'running') return undefined;
  return task.attempt === attempt && task.endedBy === action ? unchanged(task) : staleAttempt(task, attempt);
}

export function staleAttempt({ status }: Pick<TaskRecord, 'status'>, attempt: number): { refusal: Refusal } {
  if (status === 'cancelled') return refuse('cancelled', 'The task was cancelled.', { status });
  if (status === 'expired') return refuse('expired', 'The task has expired.', { status });
  return refuse('lease_lost', `Attempt ${attempt} no longer holds this task, which is now ${status}.`, { status });
}
