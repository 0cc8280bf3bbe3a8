import type { ContentLabels } from './content-labels.ts';
import type { FieldLabels } from './field-labels.ts';
import type { FileLabels } from './file-labels.ts';
import type { GrantLabels } from './grant-labels.ts';
import type { InlineLabels } from './inline-labels.ts';
import type { TalkLabels } from './talk-labels.ts';
import type { TeamLabels } from './team-labels.ts';

export const en = {
  asks: '{agent} asks',
  inWorkflow: 'in {workflow}',
  context: 'Context',
  chooseOneHint: 'Choose one',
  chooseSomeHint: 'Choose one or more',
  recommended: 'Recommended',
  other: 'Other',
  otherField: 'Your own answer',
  sentWithChoice: 'This text is sent with your choice.',
  answerField: 'Your answer',
  commentField: 'Your comment',
  required: 'required',
  optional: 'optional',
  counter: '{length} / {limit}',
  chooseOne: 'Choose an option.',
  chooseSome: 'Choose at least one option.',
  textMissing: 'Type an answer.',
  textTooLong: 'This is too long. The limit is {limit} characters.',
  textBroken: 'This text holds a broken character, such as half of an emoji.',
  submit: 'Submit',
  skip: 'Skip',
  later: 'Later',
  close: 'Close',
  copy: 'Copy my text',
  copied: 'Copied',
  dismiss: 'Dismiss',
  position: '{position} of {count}',
  previous: 'Previous question',
  next: 'Next question',
  timeLeft: '{time} left',
  lastMinute: 'Less than a minute left. Nothing is sent unless you submit.',
  timeUp: 'Time is up.',
  sending: 'Sending…',
  sendingOffline: 'You are offline. This will be sent when the connection is back: keep the page open.',
  answerSent: 'Your answer was sent.',
  skipSent: 'You skipped the question.',
  sendFailed: 'This was not sent. Try again.',
  offline: 'Offline. Reconnecting…',
  unauthorized: 'You are signed out. Sign in again to answer questions.',
  expired: 'This question expired. The agent did not get an answer.',
  cancelled: 'The agent cancelled this question.',
  unknown: 'This question is no longer known.',
  answered: 'This question was answered elsewhere.',
  skipped: 'This question was skipped elsewhere.',
  notSent: 'The agent did not get what you entered here.',
  willAssume: 'If you do not answer in time, the agent goes on with an assumption.',
  assumed: 'Nobody answered in time. The agent went on with its assumption.',
  says: '{agent} says',
  replyField: 'Your reply',
  reply: 'Reply',
  replySent: 'Your reply was sent.',
  replyRefused: 'This was not sent, because you may not give this agent a task.',
  noticeDismissed: 'You dismissed the notice.',
  noticeGone: 'This notice is no longer open.',
  unsentText: 'Your unsent text',
  waitingOne: '1 question waiting',
  waitingMany: '{count} questions waiting',
  notifyOne: 'Question in {workflow}',
  notifyMany: '{count} questions in {workflow}',
  questions: 'Questions from agents',
  unknownType: 'This question cannot be shown here.',
  sendingTooLate: 'The time ran out while you were offline. The agent may never get this.',
  notSentYet: 'Not sent yet. Keep the page open.',
  anotherExpiring: 'Another question is about to expire.',
  showIt: 'Show it',
  moreTime: 'More time',
  moreBelow: 'More below',
  asksApproval: '{agent} asks for approval',
  action: 'Action',
  noInput: 'It has no input.',
  longValue: '{length} characters',
  crlf: 'Lines end in CRLF',
  edited: 'Edited',
  reasonField: 'Comment, or reason for denying',
  denialField: 'Reason, if you deny',
  approve: 'Approve',
  deny: 'Deny',
  lastMinuteToApprove: 'Less than a minute left. Nothing runs unless you approve.',
  pressIgnored: 'This is another action, and is not approved yet. Read it first. If you use a mouse, move it.',
  approvalSent: 'You approved the action.',
  denialSent: 'You denied the action.',
  denied: 'This action was denied elsewhere.',
  loading: 'Loading…',
  loadFailed: 'This could not be loaded.',
  fieldsFailed: 'The fields could not be loaded. Reload the page to fill them in.',
  retry: 'Try again',
  approveWaits: 'You can approve once everything has loaded.',
  approveBlocked: 'An attachment cannot be shown, so this cannot be approved here.',
  inputChanged: 'The input was changed. Look at it again.',
  onlyWatching: 'You can read this, and others answer it.',
  respondedElsewhere: 'You have responded elsewhere.',
};

/** The English words that are fetched with the code that draws them. */
type LaterLabels = ContentLabels & FieldLabels & FileLabels & GrantLabels & InlineLabels & TalkLabels & TeamLabels;

/** Every word that the element shows. A name in braces is filled in. */
export type Labels = Readonly<typeof en & LaterLabels>;

/** What the element holds: the host's own words, and those of its language. */
export type FormLabels = Readonly<typeof en> & Partial<LaterLabels>;

export const languages = ['en', 'de', 'es', 'fr'] as const;
export type Language = (typeof languages)[number];

/** The built-in language for a tag such as `fr-CA`. English stands in for the rest. */
export function builtInLanguage(tag: string): Language {
  return languages.find((language) => language === primaryLanguage(tag)) ?? 'en';
}

export function primaryLanguage(tag: string): string {
  return tag.replace(/[-_].*/, '').toLowerCase();
}

export function replaced<BuiltIn extends FormLabels>(builtIn: BuiltIn, replacements?: Partial<Labels>): BuiltIn {
  const given = Object.entries(replacements ?? {}).filter(([, label]) => typeof label === 'string');
  return { ...builtIn, ...Object.fromEntries(given) };
}

/** A label's own words and the values that fill it, in order. Kept apart so that each can take its own direction. */
export function partsOf<Value>(label: string, values: Record<string, Value>): (string | Value)[] {
  return label.split(/(\{\w+\})/).map((part, index) => {
    const name = part.slice(1, -1);
    return index % 2 === 1 && Object.hasOwn(values, name) ? (values[name] as Value) : part;
  });
}

/** Fills the names in braces: `fillLabel(labels.position, { position: 2, count: 5 })` is "2 of 5". */
export function fillLabel(label: string, values: Record<string, string | number>): string {
  return partsOf(label, values).join('');
}
