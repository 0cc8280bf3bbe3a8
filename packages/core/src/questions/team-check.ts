// As `checkQuestion`, these pass over values of the wrong type, which the server's schema refuses.
import type { Issue } from '../errors.ts';
import { isRecord } from '../input/json.ts';
import { checkDuration, checkFilledText, issueAt, LIMITS, overLimit } from '../limits.ts';
import { groupsIn, type TeamOptions } from './team.ts';

interface TeamPost extends TeamOptions {
  type?: unknown;
  user?: string;
  timeoutMs?: number;
}

export function checkTeam(issues: Issue[], post: TeamPost): void {
  const { users, group, except, quorum, escalate } = post;
  if ((users ?? group ?? except ?? quorum ?? escalate) === undefined) return;
  const before = issues.length;
  for (const field of ['users', 'group'] as const) {
    if (post[field] !== undefined && post.user !== undefined)
      issues.push(issueAt(field, 'takes the place of user. Give one of the two.'));
  }
  checkFilledText(issues, 'group', group, LIMITS.name);
  if (except !== undefined) checkExcept(issues, except);
  const lists: [field: string, names: unknown][] = users === undefined ? [] : [['users', users]];
  if (escalate !== undefined && !Array.isArray(escalate))
    return void issues.push(issueAt('escalate', 'must be a list of { afterMs, users }.'));
  const watching: typeof lists = [];
  for (const [index, step] of escalate?.slice(0, LIMITS.team).entries() ?? []) {
    const path = `escalate[${index}]`;
    if (!isRecord(step)) return void issues.push(issueAt(path, 'must be { afterMs, users }.'));
    checkAfterMs(issues, `${path}.afterMs`, step.afterMs ?? null, post.timeoutMs);
    if ([step.users, step.group, step.watchers].filter((part) => part !== undefined).length > 1)
      issues.push(
        issueAt(path, 'must have only one of users, group and watchers. Two steps may have the same afterMs.'),
      );
    else if (step.group !== undefined) checkFilledText(issues, `${path}.group`, step.group, LIMITS.name);
    else if (step.watchers !== undefined) watching.push([`${path}.watchers`, step.watchers]);
    else lists.push([`${path}.users`, step.users]);
  }
  checkNameLists(issues, 'watchers', watching, []);
  const names = checkNameLists(issues, 'users', lists, (users ?? group) === undefined ? [post.user] : []);
  if (issues.length > before) return;
  const groups = groupsIn(post).length;
  if (groups > LIMITS.groups) issues.push(overLimit('escalate', LIMITS.groups, groups, 'groups long, with the first'));
  const people = groups > 0 ? Infinity : names.filter((name) => !except?.includes(name as string)).length;
  if (people === 0) issues.push(issueAt('except', 'leaves nobody who could answer.'));
  else if (quorum !== undefined && quorum !== 1) checkQuorum(issues, post, quorum, people);
}

export function checkReminders(issues: Issue[], remindAfterMs: unknown, timeoutMs: number | undefined): void {
  if (remindAfterMs === undefined) return;
  if (!Array.isArray(remindAfterMs))
    issues.push(issueAt('remindAfterMs', 'must be a list of milliseconds, such as [3_600_000].'));
  else if (remindAfterMs.length > LIMITS.reminders)
    issues.push(overLimit('remindAfterMs', LIMITS.reminders, remindAfterMs.length, 'items long'));
  else
    for (const [index, afterMs] of remindAfterMs.entries())
      checkAfterMs(issues, `remindAfterMs[${index}]`, afterMs ?? null, timeoutMs, 'Remind');
}

function checkAfterMs(issues: Issue[], field: string, afterMs: unknown, timeoutMs = Infinity, verb = 'Escalate'): void {
  checkDuration(issues, field, afterMs);
  if (typeof afterMs === 'number' && Math.ceil(afterMs) >= Math.ceil(timeoutMs)) {
    const problem = `is ${afterMs}, but the question expires after ${timeoutMs} ms. ${verb} sooner, or raise timeoutMs, and if need be the server's limits.maxTimeoutMs ("askuser serve --timeout").`;
    issues.push(issueAt(field, problem));
  }
}

/** A requester who turns out to be undefined must fail the call, and not be free to approve. */
function checkExcept(issues: Issue[], except: unknown): void {
  if (!Array.isArray(except)) return void issues.push(issueAt('except', 'must be a list of names.'));
  if (except.length > LIMITS.group)
    return void issues.push(overLimit('except', LIMITS.group, except.length, 'names long'));
  for (const [index, name] of except.entries()) {
    if (typeof name === 'string') checkFilledText(issues, `except[${index}]`, name, LIMITS.name);
    else issues.push(issueAt(`except[${index}]`, 'must be a name.'));
  }
}

/** Returns all the names, with those in `first`. */
function checkNameLists(issues: Issue[], whole: string, lists: [string, unknown][], first: unknown[]): unknown[] {
  const count = lists.reduce((sum, [, names]) => sum + (Array.isArray(names) ? names.length : 0), first.length);
  if (count > LIMITS.team) {
    issues.push(overLimit(whole, LIMITS.team, count, 'names long, with those of escalations'));
    return [];
  }
  const seen = new Set(first);
  for (const [field, names] of lists) {
    if (!Array.isArray(names) || names.length === 0) {
      issues.push(issueAt(field, 'must be a list of at least one name.'));
      continue;
    }
    for (const [index, name] of names.entries()) {
      const before = issues.length;
      checkFilledText(issues, `${field}[${index}]`, name, LIMITS.name);
      if (issues.length === before && typeof name === 'string' && seen.has(name))
        issues.push(issueAt(`${field}[${index}]`, `repeats the name ${JSON.stringify(name)}.`));
      seen.add(name);
    }
  }
  return [...seen];
}

function checkQuorum(issues: Issue[], { type, except }: TeamPost, quorum: number, people: number): void {
  if (!Number.isInteger(quorum) || quorum < 1) issues.push(issueAt('quorum', 'must be a whole number, 1 or more.'));
  else if (type !== 'approval') issues.push(issueAt('quorum', 'is only for an approval.'));
  else if (quorum > people) {
    const who = `people in users and escalate${except?.length ? ', less those in except,' : ''}`;
    issues.push(issueAt('quorum', `is ${quorum}, but the number of ${who} is ${people}.`));
  }
}
