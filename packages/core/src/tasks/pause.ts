// The rules for a target's pause. Waiting tasks carry a copy of it, so each says why it waits wherever it is read.
import { type Decision, unchanged } from '../rule.ts';
import { enqueue, isWaiting, move } from './transitions.ts';
import type { Blocked, PauseRecord, TaskRecord, TaskState, TaskWrite } from './types.ts';

const keysRemembered = 32;

export type PauseDecision = Decision<TaskWrite, { blocked?: Blocked<number> }>;

export function pause(state: TaskState, command: { key: string; until?: number }, now: number): PauseDecision {
  const { key, until } = command;
  const current = state.pause?.blocked;
  if (state.pause?.recentKeys.includes(key) || (until !== undefined && until <= now))
    return unchanged({ blocked: current });
  const blocked = longerOf(current, { reason: 'paused', ...(until !== undefined && { until }) });
  return { writes: setPause(state, blocked, key), result: { blocked } };
}

export function resume(state: TaskState, { key }: { key: string }): PauseDecision {
  if (state.pause?.recentKeys.includes(key)) return unchanged({ blocked: state.pause.blocked });
  return { writes: setPause(state, undefined, key), result: {} };
}

/** Pauses only lengthen. */
export function longerOf(current: Blocked<number> | undefined, wanted: Blocked<number>): Blocked<number> {
  const endOf = (blocked: Blocked<number>): number => blocked.until ?? Number.POSITIVE_INFINITY;
  return current && endOf(current) >= endOf(wanted) ? current : wanted;
}

/** The writes that make `blocked` the target's pause, or lift it. */
export function setPause(state: TaskState, blocked: Blocked<number> | undefined, key?: string): TaskWrite[] {
  const earlierKeys = state.pause?.recentKeys ?? [];
  const recentKeys = key === undefined ? earlierKeys : [...earlierKeys, key].slice(-keysRemembered);
  const record: PauseRecord = { kind: 'pause', recentKeys, ...(blocked && { blocked }) };
  const waiting = blocked === state.pause?.blocked ? [] : [...state.open()].filter(isWaiting);
  return [record, ...waiting.map((task): TaskRecord => (blocked ? move(task, { blocked }) : enqueue(task, undefined)))];
}
