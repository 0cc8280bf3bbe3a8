import type { ContentLabels } from './content-labels.ts';
import type { GrantLabels } from './grant-labels.ts';
import type { InlineLabels } from './inline-labels.ts';
import type { TeamLabels } from './team-labels.ts';

/** A form's state holds these, so it has them in each language. The element fetches the rest of its French on demand. */
export const yesAndNo = { en: { yes: 'Yes', no: 'No' }, fr: { yes: 'Oui', no: 'Non' } };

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
  ...yesAndNo.en,
  clear: 'Clear',
  readAs: 'Read as {value}',
  timeZone: 'Time zone: {zone}',
  secretHint: 'Only the agent gets this. It is not saved in this browser.',
  secretNotKept: 'What you typed here was not kept. Type it again.',
  valueMissing: 'Fill this in.',
  tooShort: 'This is too short. It needs at least {limit} characters.',
  notNumber: 'Type a number.',
  notInteger: 'Type a whole number.',
  tooSmall: 'This must be at least {limit}.',
  tooLarge: 'This must be at most {limit}.',
  tooFew: 'Choose at least {limit}.',
  tooMany: 'Choose at most {limit}.',
  notDate: 'Enter a whole date, with a four-digit year.',
  notDatetime: 'Enter a whole date, with a four-digit year, and a time that exists on that day.',
  notEmail: 'Type an email address, such as name@example.com.',
  notUri: 'Type a whole address, such as https://example.com.',
  notJson: 'Type valid JSON, with no key twice. Put a number of over 15 digits in quotes.',
  typeChanged: 'This must be the same kind of value as the original.',
  asksApproval: '{agent} asks for approval',
  action: 'Action',
  noInput: 'It has no input.',
  longValue: '{length} characters',
  crlf: 'Lines end in CRLF',
  edited: 'Edited',
  original: 'Original',
  exactly: 'Exactly',
  undo: 'Undo',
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
  respondedElsewhere: 'You have responded elsewhere.',
};

/** Every word that the element shows. A name in braces is filled in. */
export type Labels = Readonly<typeof en & ContentLabels & GrantLabels & InlineLabels & TeamLabels>;

/** What the element holds. The words for attachments, grants, teams and the inline element are fetched with their code. */
export type FormLabels = Readonly<typeof en> & Partial<ContentLabels & GrantLabels & InlineLabels & TeamLabels>;

/** The built-in language for a tag such as `fr-CA`. English stands in for the rest. */
export function builtInLanguage(lang: string): 'en' | 'fr' {
  return /^fr([-_]|$)/i.test(lang) ? 'fr' : 'en';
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
