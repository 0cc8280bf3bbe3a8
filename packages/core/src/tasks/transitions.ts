import type { TaskRecord } from './types.ts';

/** A change that observers see. The task loses its lease, the right to a lapsed one and its retry, unless they are restated. */
export function transition(task: TaskRecord, change: Partial<TaskRecord>): TaskRecord {
  const { lease: _lease, lapsed: _lapsed, retryAt: _retryAt, blocked: _blocked, ...rest } = task;
  return Object.assign(rest, change, { version: task.version + 1 });
}

export function end(task: TaskRecord, at: number, change: Partial<TaskRecord>): TaskRecord {
  return transition(task, { ...change, settledAt: at });
}

/** Puts a task in line. Its age keeps its place. */
export function enqueue(task: TaskRecord, change?: Partial<TaskRecord>): TaskRecord {
  return transition(task, { status: 'queued', ...change });
}

export function isWaiting({ status }: { status: string }): boolean {
  return status === 'queued' || status === 'parked';
}

export function holderOf({ doneBy, to }: Pick<TaskRecord, 'doneBy' | 'to'>): string {
  return doneBy ?? to;
}

/** Whether another agent has it than the one whose scope it is in. */
export function isAway(task: TaskRecord): boolean {
  return holderOf(task) !== task.to;
}
