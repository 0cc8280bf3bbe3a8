import { taskRules } from '@askuser/core';
import { SortedList } from '../../sorted-list.ts';
import { isOlder, type Summary } from './summary.ts';

/** Whether it waits for this scope's agent, and a change in that agent's pause may call for a write to it. */
export function isReviewed(summary: Summary): boolean {
  return summary.ticket ? summary.isOpen && taskRules.isWaiting(summary) : summary.fallback !== undefined;
}

/** A scope's tickets, and its tasks that have moved or may fall back. */
export class MoveIndex {
  /** The tickets whose tasks a worker may take, oldest first. */
  readonly takable: SortedList<Summary> = new SortedList(isOlder);
  /** The other tickets. There are no more of them than workers have taken. */
  readonly taken: Set<Summary> = new Set();
  readonly reviewed: Set<Summary> = new Set();
  /** The tasks that other agents have. */
  readonly away: Set<Summary> = new Set();

  add(summary: Summary): void {
    if (summary.ticket) (summary.ticket.isTakable ? this.takable : this.taken).add(summary);
    if (isReviewed(summary)) this.reviewed.add(summary);
    if (summary.isAway) this.away.add(summary);
  }

  delete(summary: Summary): void {
    if (summary.ticket) (summary.ticket.isTakable ? this.takable : this.taken).delete(summary);
    if (isReviewed(summary)) this.reviewed.delete(summary);
    if (summary.isAway) this.away.delete(summary);
  }
}
