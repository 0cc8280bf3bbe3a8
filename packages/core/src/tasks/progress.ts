import { LIMITS } from '../limits.ts';
import { cutToFit } from '../text/cut.ts';
import type { TaskRecord } from './types.ts';

/** Lines of progress that a worker's write brings along. */
export interface Steps {
  /** Oldest first. */
  steps?: readonly string[];
  /** How many the attempt has reported, with these. Those of them that are stored already are left out. */
  stepCount?: number;
}

/** Any text as one short line. Progress is only a report, so nothing about it is a reason to fail a task. */
export function toProgressLine(text: string): string {
  return cutToFit(text.replace(/[\s\p{Cc}]+/gu, ' ').trim(), LIMITS.progress);
}

/** Gives the very same task if none of the steps is new. */
export function withSteps(task: TaskRecord, { steps = [], stepCount }: Steps, now: number): TaskRecord {
  const stored = task.stepCount ?? 0;
  const count = stepCount ?? stored + steps.length;
  const unseen = steps.slice(Math.max(0, steps.length - (count - stored)));
  const lines = unseen.map(toProgressLine).filter((line) => line !== '');
  if (lines.length === 0) return task;
  const log = [...(task.log ?? []), ...lines.map((text) => ({ at: now, text }))].slice(-LIMITS.logSteps);
  return { ...task, progress: lines.at(-1), log, stepCount: count, version: task.version + 1 };
}
