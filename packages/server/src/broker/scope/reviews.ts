// When the tasks that wait for an agent must be looked at for a fallback. A review is a message in the commit that calls
// for it, so none is lost in a crash, and nothing polls while every agent is paused.
import { type PauseRecord, taskRules } from '@askuser/core';
import { isReviewed } from './move-index.ts';
import type { Transaction } from './transaction.ts';

/** It is a message's body, so it is stored. */
export interface Review {
  readonly scope: string;
  /** The rows to look at. All that wait, if absent. */
  readonly ids?: readonly string[];
}

/** A step of the deadlines. Returns whether it wrote anything. */
export function callForDueReviews(transaction: Transaction): boolean {
  const { pause, now, dueForReview, scope } = transaction;
  if (!pause || nextReviewAt(pause) > now) return false;
  const { reviewAt, wantedBy = [] } = pause;
  if (reviewAt !== undefined && reviewAt <= now) {
    dueForReview.push(scope);
    transaction.write([{ ...pause, reviewAt: undefined }]);
  } else {
    dueForReview.push(...wantedBy);
    transaction.write([{ ...pause, wantedBy: undefined }]);
  }
  return true;
}

export function nextReviewAt(pause: PauseRecord | undefined): number {
  return pause?.wantedBy && taskRules.canTakeOver(pause) ? 0 : (pause?.reviewAt ?? Number.POSITIVE_INFINITY);
}

/** All that a transaction calls for, once its rules have run. */
export function reviewsAfter({ scope, state, pause, dueForReview, writtenItems }: Transaction): readonly Review[] {
  const reviews = dueForReview.map((due) => ({ scope: due }));
  const hasPauseChanged = pause?.changes !== state.pause?.changes;
  if (hasPauseChanged && state.moves.reviewed.size > 0) return [...reviews, { scope }];
  const ids: string[] = [];
  for (const summary of writtenItems.values()) {
    if (!isReviewed(summary)) continue;
    const { id, fallback, ticket } = summary;
    const mayFallBack = fallback && Number.isFinite(taskRules.fallsBackAt(fallback, pause));
    if (mayFallBack || (ticket && ticket.pauseChanges < (pause?.changes ?? 0))) ids.push(id);
  }
  return ids.length > 0 ? [...reviews, { scope, ids }] : reviews;
}
