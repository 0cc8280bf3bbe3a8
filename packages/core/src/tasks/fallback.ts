// When a waiting task is due to fall back, and to whom it may go.
import { holderOf, isWaiting } from './transitions.ts';
import type { PauseRecord, TaskRecord } from './types.ts';

/** All that is needed to decide that, without the task itself. */
export interface Fallback {
  /** The other agents, in the order of preference. */
  readonly names: readonly string[];
  readonly afterMs: number;
  /** When the task came to the agent that has it. */
  readonly since: number;
  /** It fell back to that agent, which has not started it. */
  readonly isUntried: boolean;
}

/** Undefined if the task stays where it is, whatever happens to its agent. */
export function fallbackOf(task: TaskRecord): Fallback | undefined {
  const { to, fallback, fallbackAfterMs = 0, move, attempt, createdAt } = task;
  if (!fallback?.length || !isWaiting(task)) return undefined;
  const isUntried = move?.attempt === attempt;
  // Whoever moved it chose that agent as it was, paused or not.
  if (isUntried && move.isByHand) return undefined;
  const names = [...new Set([to, ...fallback])].filter((name) => name !== holderOf(task));
  return { names, afterMs: fallbackAfterMs, since: move?.at ?? createdAt, isUntried };
}

/** When the task should leave an agent with this pause row. Infinite if, as things stand, never. */
export function fallsBackAt({ afterMs, since, isUntried }: Fallback, pause: PauseRecord | undefined): number {
  const [atOnce, never] = [0, Number.POSITIVE_INFINITY];
  if (isUntried && !pause?.worker) return atOnce;
  if (!pause?.blocked) return never;
  const patientUntil = Math.max(since, pause.since ?? 0) + afterMs;
  const { until } = pause.blocked;
  if (until === undefined) return patientUntil;
  // Nothing is gained by sitting out the first part of a pause that is known to be too long.
  return until > patientUntil ? atOnce : never;
}

export function canTakeOver(pause: PauseRecord | undefined): boolean {
  return pause?.worker !== undefined && !pause.blocked;
}
