import { endHold } from './moves.ts';
import { end, enqueue } from './transitions.ts';
import type { TaskRecord } from './types.ts';

const MAX_LOST_LEASES = 5;
// A host that freezes the server between requests must still get a dead worker's task back in the end.
const mostReprieves = 10;

/** A stretch in which the server did not run, and so could renew no lease. */
export interface Absence {
  readonly from: number;
  /** A whole lease after the server came back. */
  readonly leasesHoldUntil: number;
}

/** Ends the lease, the hold or the wait for a retry, and the task, each dated when it fell due. One of them is overdue. */
export function meetDeadline(task: TaskRecord, now: number, absence: Absence | undefined): TaskRecord {
  const { lease, retryAt, expiresAt } = task;
  let next = retryAt !== undefined && retryAt <= now && retryAt < expiresAt ? enqueue(task) : task;
  if (task.move?.heldUntil !== undefined && task.move.heldUntil <= now) next = endHold(task);
  if (lease && lease.until <= now && lease.until < expiresAt) {
    const { reprieves = 0 } = lease;
    const isSpared =
      absence && absence.from < lease.until && absence.leasesHoldUntil > now && reprieves < mostReprieves;
    next = isSpared
      ? { ...task, lease: { ...lease, until: absence.leasesHoldUntil, reprieves: reprieves + 1 } }
      : loseLease(task, lease.until);
  }
  return next.settledAt === undefined && expiresAt <= now ? end(next, expiresAt, { status: 'expired' }) : next;
}

function loseLease(task: TaskRecord, at: number): TaskRecord {
  const lostLeases = task.lostLeases + 1;
  if (lostLeases < MAX_LOST_LEASES) return enqueue(task, { lostLeases, lapsed: task.lease });
  const message = `The task's worker was lost ${lostLeases} times while it ran. The task may be what stops it.`;
  return end(task, at, { status: 'failed', lostLeases, error: { reason: 'lost_leases', message } });
}
