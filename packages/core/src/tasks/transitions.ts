import type { Blocked, TaskRecord } from './types.ts';

/** A change that observers see. Whatever held the task before, a lease or a pause, holds it no longer unless restated. */
export function move(task: TaskRecord, change: Partial<TaskRecord>): TaskRecord {
  const { lease: _lease, blocked: _blocked, ...rest } = task;
  return Object.assign(rest, change, { version: task.version + 1 });
}

export function end(task: TaskRecord, at: number, change: Partial<TaskRecord>): TaskRecord {
  return move(task, { ...change, settledAt: at });
}

/** Puts a task in line, behind the target's pause if it has one. Its age keeps its place. */
export function enqueue(
  task: TaskRecord,
  blocked: Blocked<number> | undefined,
  change?: Partial<TaskRecord>,
): TaskRecord {
  return move(task, { status: 'queued', ...(blocked && { blocked }), ...change });
}

export function isWaiting(task: TaskRecord): boolean {
  return task.status === 'queued' || task.status === 'parked';
}
