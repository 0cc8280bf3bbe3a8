// The rules for a target's pause. It is one record, so it costs the same however many tasks wait behind it.
import { merged } from '../merged.ts';
import { type Decision, unchanged } from '../rule.ts';
import { isAway, isWaiting } from './transitions.ts';
import type { Blocked, PauseRecord, TaskRecord, TaskState, TaskWrite } from './types.ts';

const keysRemembered = 32;

export type PauseDecision = Decision<TaskWrite, { blocked?: Blocked<number> }>;

export function pause(state: TaskState, command: { key: string; until?: number }, now: number): PauseDecision {
  const { key, until } = command;
  const current = state.pause?.blocked;
  if (state.pause?.recentKeys.includes(key) || (until !== undefined && until <= now))
    return unchanged({ blocked: current });
  const blocked = longerOf(current, { reason: 'paused', ...(until !== undefined && { until }) });
  return { writes: [setPause(state, blocked, now, key)], result: { blocked } };
}

export function resume(state: TaskState, { key }: { key: string }, now: number): PauseDecision {
  if (state.pause?.recentKeys.includes(key)) return unchanged({ blocked: state.pause.blocked });
  return { writes: [setPause(state, undefined, now, key)], result: {} };
}

/** Pauses only lengthen. */
export function longerOf(current: Blocked<number> | undefined, wanted: Blocked<number>): Blocked<number> {
  const endOf = (blocked: Blocked<number>): number => blocked.until ?? Number.POSITIVE_INFINITY;
  return current && endOf(current) >= endOf(wanted) ? current : wanted;
}

/** The record that makes `blocked` the target's pause, or lifts it. */
export function setPause(
  { pause: before }: Pick<TaskState, 'pause'>,
  blocked: Blocked<number> | undefined,
  now: number,
  key?: string,
): PauseRecord {
  const earlierKeys = before?.recentKeys ?? [];
  const recentKeys = key === undefined ? earlierKeys : [...earlierKeys, key].slice(-keysRemembered);
  if (blocked === before?.blocked) return { ...before, kind: 'pause', recentKeys };
  const { blocked: _lifted, ...rest } = before ?? {};
  return {
    ...rest,
    kind: 'pause',
    recentKeys,
    changes: (before?.changes ?? 0) + 1,
    changedAt: now,
    ...(blocked && { blocked }),
    ...(blocked && !before?.blocked && { since: now }),
  };
}

/** A task as readers see it: one that waits says why. */
export function withPause(task: TaskRecord, pause: PauseRecord | undefined): TaskRecord {
  if (!isWaiting(task)) return task;
  // Nearly every task that is posted has no reason to show, and a plain copy is much the faster.
  if (pause?.worker && !pause.blocked && !task.blocked && !task.noWorker && task.retryAt === undefined)
    return merged(task, { version: versionWithPause(task, pause) });
  const { blocked: _stale, noWorker: _derived, ...rest } = task;
  const { retryAt } = task;
  const own = task.move && isAway(task) ? task.move.pause : { blocked: pause?.blocked, noWorker: !pause?.worker };
  const blocked = retryAt === undefined ? own.blocked : longerOf(own.blocked, { reason: 'retry', until: retryAt });
  return Object.assign(
    rest,
    { version: versionWithPause(task, pause) },
    blocked && { blocked },
    own.noWorker && ({ noWorker: true } as const),
  );
}

/**
 * The pause's changes are the fraction. So a later pause makes a later copy of a waiting task, and yet no pause can
 * outrank a change to the task itself, even where the two were read at different moments.
 */
export function versionWithPause(task: { status: string; version: number }, pause: PauseRecord | undefined): number {
  return pause?.changes && isWaiting(task) ? task.version + pause.changes / 2 ** 32 : task.version;
}
