import { setPause } from './pause.ts';
import { end, enqueue } from './transitions.ts';
import type { Blocked, TaskRecord, TaskState, TaskWrite } from './types.ts';

export const MAX_LOST_LEASES = 5;

/** Ends overdue leases, tasks and the pause, each dated when it fell due. */
export function applyDeadlines(state: TaskState, now: number): TaskWrite[] {
  const blocked = state.pause?.blocked;
  const before = [...state.open()];
  const after = before.map((task) => overdue(task, blocked, now));
  const writes: TaskWrite[] = after.filter((task, index) => task !== before[index]);
  if (blocked?.until === undefined || blocked.until > now) return writes;
  // A later write of the same task replaces an earlier one.
  return [...writes, ...setPause({ open: () => after, openCount: after.length, pause: state.pause }, undefined)];
}

function overdue(task: TaskRecord, blocked: Blocked<number> | undefined, now: number): TaskRecord {
  const { lease, expiresAt } = task;
  const next = lease && lease.until <= now && lease.until < expiresAt ? loseLease(task, blocked, lease.until) : task;
  return next.settledAt === undefined && expiresAt <= now ? end(next, expiresAt, { status: 'expired' }) : next;
}

function loseLease(task: TaskRecord, blocked: Blocked<number> | undefined, at: number): TaskRecord {
  const lostLeases = task.lostLeases + 1;
  if (lostLeases < MAX_LOST_LEASES) return enqueue(task, blocked, { lostLeases });
  const message = `The task's worker was lost ${lostLeases} times while it ran. The task may be what stops it.`;
  return end(task, at, { status: 'failed', lostLeases, error: { reason: 'lost_leases', message } });
}

export function nextDeadline(state: TaskState): number {
  let next = state.pause?.blocked?.until ?? Number.POSITIVE_INFINITY;
  for (const task of state.open()) next = Math.min(next, task.expiresAt, task.lease?.until ?? next);
  return next;
}
