// Whom a shared question asks: several people at once, and more of them as time passes.
import type { Issue } from '../errors.ts';
import { isRecord } from '../input/json.ts';
import { checkDuration, checkFilledText, issueAt, LIMITS, overLimit } from '../limits.ts';

export interface Escalation {
  /** Counted from the asking. It must come before the question's deadline. */
  readonly afterMs: number;
  /** They are asked too. The earlier people can still answer. */
  readonly users: readonly string[];
}

export interface TeamOptions {
  /** In place of `user`: these people are all asked, and the first answer wins. 50 names at most, with `escalate`'s. */
  users?: readonly string[];
  /** How many different people must approve. Only for an approval with nothing editable. 1 by default. */
  quorum?: number;
  escalate?: readonly Escalation[];
}

/** A team as it was asked for, in one spelling: its escalations are in the order of their times. */
export interface Team {
  readonly users: readonly string[];
  readonly quorum?: number;
  readonly escalate?: readonly Escalation[];
}

export function isShared({ users, escalate }: TeamOptions): boolean {
  return users !== undefined || Boolean(escalate?.length);
}

/** Undefined unless the question is shared. With no `users`, `user` is asked first. */
export function teamOf(options: TeamOptions, user: string): Team | undefined {
  if (!isShared(options)) return undefined;
  const { users = [user], quorum = 1, escalate = [] } = options;
  const steps = escalate.map(({ afterMs, users }) => ({ afterMs: Math.ceil(afterMs), users }));
  return {
    users,
    ...(quorum > 1 && { quorum }),
    ...(steps.length > 0 && { escalate: steps.sort((a, b) => a.afterMs - b.afterMs) }),
  };
}

/** Everyone who is asked, or may come to be. */
export function namesIn({ users = [], escalate = [] }: TeamOptions): string[] {
  return [...new Set([...users, ...escalate.flatMap((step) => step.users)])];
}

/** Equal for two teams that ask the same people at the same times, in whatever order they are named. */
export function comparableTeam({ users = [], quorum = 1, escalate = [] }: TeamOptions): unknown {
  const later = new Map(escalate.flatMap((step) => step.users.map((name) => [name, step.afterMs] as const)));
  const names = namesIn({ users, escalate }).sort();
  return { quorum, asked: names.map((name) => [name, later.get(name) ?? 0]) };
}

interface TeamPost extends TeamOptions {
  type?: unknown;
  fields?: unknown;
  user?: string;
  timeoutMs?: number;
}

/** As `checkQuestion`, it passes over values of the wrong type, which the server's schema refuses. */
export function checkTeam(issues: Issue[], post: TeamPost): void {
  const { users, quorum, escalate } = post;
  if (users === undefined && quorum === undefined && escalate === undefined) return;
  if (users !== undefined && post.user !== undefined)
    issues.push(issueAt('users', 'takes the place of user. Give one of the two.'));
  const lists: [field: string, names: unknown][] = users === undefined ? [] : [['users', users]];
  if (escalate !== undefined && !Array.isArray(escalate))
    return void issues.push(issueAt('escalate', 'must be a list of { afterMs, users }.'));
  for (const [index, step] of escalate?.slice(0, LIMITS.team).entries() ?? []) {
    if (!isRecord(step)) return void issues.push(issueAt(`escalate[${index}]`, 'must be { afterMs, users }.'));
    checkAfterMs(issues, `escalate[${index}].afterMs`, step.afterMs ?? null, post.timeoutMs);
    lists.push([`escalate[${index}].users`, step.users]);
  }
  const count = checkNameLists(issues, lists, users === undefined ? [post.user] : []);
  if (quorum !== undefined && quorum !== 1) checkQuorum(issues, post, quorum, count);
}

function checkAfterMs(issues: Issue[], field: string, afterMs: unknown, timeoutMs = Number.POSITIVE_INFINITY): void {
  checkDuration(issues, field, afterMs);
  if (typeof afterMs === 'number' && Math.ceil(afterMs) >= Math.ceil(timeoutMs)) {
    const problem = `is ${afterMs}, but the question expires after ${timeoutMs} ms. Escalate sooner, or raise timeoutMs, and if need be the server's limits.maxTimeoutMs ("askuser serve --timeout").`;
    issues.push(issueAt(field, problem));
  }
}

/** Returns how many people there are, with those in `first`. */
function checkNameLists(issues: Issue[], lists: [string, unknown][], first: unknown[]): number {
  const count = lists.reduce((sum, [, names]) => sum + (Array.isArray(names) ? names.length : 0), first.length);
  if (count > LIMITS.team) {
    issues.push(overLimit('users', LIMITS.team, count, 'names long, with those of escalations'));
    return count;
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
  return count;
}

function checkQuorum(issues: Issue[], { type, fields }: TeamPost, quorum: number, people: number): void {
  if (!Number.isInteger(quorum) || quorum < 1) issues.push(issueAt('quorum', 'must be a whole number, 1 or more.'));
  else if (type !== 'approval') issues.push(issueAt('quorum', 'is only for an approval.'));
  else if (Array.isArray(fields) && fields.length > 0)
    issues.push(issueAt('quorum', 'cannot go with editable values: all must approve the same input.'));
  else if (quorum > people)
    issues.push(issueAt('quorum', `is ${quorum}, but the number of people in users and escalate is ${people}.`));
}
