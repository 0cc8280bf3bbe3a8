export const teamLabels = {
  you: 'you',
  alsoAsked: 'Also asked: {names}.',
  alsoAskedMany: '{count} other people were asked',
  askedLater: 'Asked later, if need be: {names}.',
  firstAnswerCounts: 'The first answer counts for everyone.',
  denialCounts: 'One denial ends it.',
  noApprovals: '0 of {quorum} approvals.',
  someApprovals: '{count} of {quorum} approvals, from {names}.',
  waitingFor: 'Waiting for {names}.',
  answeredBy: 'Answered by {names}.',
  approvedBy: 'Approved by {names}.',
  deniedBy: 'Denied by {names}.',
  skippedBy: 'Skipped by {names}.',
  changedBy: 'Changed by {names}.',
  changedMind: 'Changed your mind?',
  denyAfterAll: 'Deny it for everyone',
  denialTooLate: 'Your denial came too late.',
};

/** The words about a shared question's people. */
export type TeamLabels = typeof teamLabels;
