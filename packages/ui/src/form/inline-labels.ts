export const inlineLabels = {
  inlineWaiting: 'A question from {agent} is waiting.',
  outcomeAnswered: 'Answered',
  outcomeApproved: 'Approved',
  outcomeGranted: 'Allowed by a grant',
  outcomeDenied: 'Denied',
  outcomeSkipped: 'Skipped',
  outcomeExpired: 'Expired',
  outcomeAssumed: 'Assumed',
  outcomeReplied: 'Replied',
  outcomeDismissed: 'Dismissed',
  outcomeCancelled: 'Cancelled',
  outcomePending: 'Waiting for others',
  details: 'Details',
};

/** The words of a question in the flow of a page. */
export type InlineLabels = typeof inlineLabels;
