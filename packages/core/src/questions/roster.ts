// How the people of a shared question change while it waits: by escalation, by reassignment, and with their groups.
import { invalid } from '../errors.ts';
import { isSameJson } from '../input/json.ts';
import { issueAt, LIMITS } from '../limits.ts';
import { type Decision, refuse, unchanged } from '../rule.ts';
import { revise, tooLate } from './endings.ts';
import { lapse } from './lapses.ts';
import { type Assignees, groupsIn, namesIn, type Roster, without } from './team.ts';
import type { QuestionRecord } from './types.ts';

/** Each step is a write of its own, and so has its own event. */
export type Steps = { writes: QuestionRecord[]; result: QuestionRecord };

/** Who is in each of a question's groups. */
export type Members = ReadonlyMap<string, readonly string[]>;

/** The groups whose members can answer now. Those of a question that has ended no longer matter. */
export function liveGroupsOf({ status, roster }: QuestionRecord): readonly string[] {
  return (status === 'pending' && roster?.groups) || [];
}

/** Whether this person has the question only as a member of one of its live groups. */
export function dependsOnGroup(question: QuestionRecord, name: string): boolean {
  const { roster, watchers } = question;
  return liveGroupsOf(question).length > 0 && !roster?.named.includes(name) && !watchers?.includes(name);
}

/** Infinity if none is left. */
export function nextEscalationAt({ escalate, createdAt }: QuestionRecord): number {
  return createdAt + (escalate?.find(({ at }) => at === undefined)?.afterMs ?? Number.POSITIVE_INFINITY);
}

/** Takes the next escalation, and leaves the times of the others alone. Undefined if none is left. */
export function escalate(question: QuestionRecord, at: number): QuestionRecord | undefined {
  const { users = [], escalate: steps = [], except, roster } = question;
  const next = steps.find((step) => step.at === undefined);
  if (!next) return undefined;
  const taken = { ...question, escalate: steps.map((step) => (step === next ? { ...step, at } : step)) };
  const { group } = next;
  // A rule cannot wait for a look-up, so a group's members follow in a step of their own.
  const grouped = roster && group !== undefined && { groups: without([], [...roster.groups, group]), unread: group };
  const grown = roster && { ...roster, named: without([], [...roster.named, ...next.users]), ...grouped };
  return withPeople(taken, without(except, [...users, ...next.users]), grown);
}

/** Takes escalations ahead of their time, while too few people are left to decide. */
export function escalateEarly(question: QuestionRecord, at: number, isShort = hasTooFewLeft): Steps {
  const writes = [question];
  let result = question;
  while (isShort(result) && result.roster?.unread === undefined) {
    const next = escalate(result, at);
    if (!next) break;
    writes.push(next);
    result = next;
  }
  return { writes, result };
}

export function hasTooFewLeft({ users = [], responses = [], quorum = 1 }: QuestionRecord): boolean {
  return users.length - responses.filter(({ skipped }) => skipped).length < quorum;
}

/** A new question that has nobody to ask escalates at once. With nowhere to escalate to, it waits for a member. */
export function open(question: QuestionRecord): Steps {
  return escalateEarly(question, question.createdAt, ({ users }) => !users?.length);
}

/** Brings a pending question into line with `members`, which must have all of its live groups. */
export function regroup(question: QuestionRecord, members: Members, now: number): Steps {
  const { users = [], except, roster } = question;
  if (!roster) return unchanged(question);
  const { unread, ...read } = roster;
  const current = without(except, [...roster.named, ...roster.groups.flatMap((group) => members.get(group) ?? [])]);
  if (unread === undefined && current.length === users.length && without(users, current).length === 0)
    return unchanged(question);
  const regrouped = withPeople(question, current, read);
  const isEmpty = unread !== undefined && without(except, members.get(unread) ?? []).length === 0;
  return escalateEarly(regrouped, now, (latest) => (isEmpty && latest === regrouped) || hasTooFewLeft(latest));
}

/** `to` takes the place of everyone who has been asked so far. `members` are those of its group. */
export function reassign(
  question: QuestionRecord,
  to: Assignees,
  members: readonly string[],
  now: number,
): Decision<QuestionRecord, QuestionRecord> {
  const { users, except, escalate = [], reassigned = [], quorum = 1 } = question;
  if (!users) {
    const problem = 'is of a question for one user, which cannot change hands. Ask with users: [name], and it can.';
    return { refusal: invalid([issueAt('id', problem)]) };
  }
  const { users: named = [], group } = to;
  const roster = { version: question.roster?.version ?? 0, named, groups: group === undefined ? [] : [group] };
  if (isRepeat(question, to, roster)) return unchanged(question);
  if (question.status !== 'pending') return tooLate(question);
  if (reassigned.length >= LIMITS.reassignments)
    return refuse('quota_exceeded', `A question can be reassigned ${LIMITS.reassignments} times. Ask a new one.`);
  const future = { ...to, escalate: escalate.filter(({ at }) => at === undefined) };
  const people = groupsIn(future).length > 0 ? Infinity : without(except, namesIn(future)).length;
  if (people < quorum) {
    const problem = `leaves ${people} who could answer, not counting those in except, and the question needs ${quorum}.`;
    return { refusal: invalid([issueAt('users', problem)]) };
  }
  const firstNamed = question.named ?? without(namesIn({ escalate }), users);
  const noted = { ...question, named: firstNamed, reassigned: [...reassigned, { at: now, ...to }] };
  const changed = withPeople(noted, without(except, [...named, ...members]), roster);
  return escalateEarly(changed, now, isStuck);
}

/** Too few are left, and all of them have responded. */
function isStuck(question: QuestionRecord): boolean {
  return hasTooFewLeft(question) && (question.responses?.length ?? 0) === question.users?.length;
}

/** A retry after a lost reply succeeds, and is not noted again. */
function isRepeat({ reassigned, roster, status }: QuestionRecord, to: Assignees, wanted: Roster): boolean {
  const { at, ...last } = reassigned?.at(-1) ?? {};
  if (at === undefined || !isSameJson(last, to)) return false;
  return status !== 'pending' || isSameJson([roster?.named, roster?.groups], [wanted.named, wanted.groups]);
}

/** Whoever is not in `users` loses the question, and their response no longer counts. */
function withPeople(question: QuestionRecord, users: string[], roster: Roster | undefined): QuestionRecord {
  const { watchers: _watchers, formerUsers = [], ...rest } = question;
  const watching = (question.escalate ?? []).flatMap(({ at, watchers }) => (at === undefined ? [] : (watchers ?? [])));
  const watchers = without(users, watching);
  const former = without(users, [...formerUsers, ...(question.users ?? [])]);
  const staying = new Set(users);
  return revise(rest as QuestionRecord, {
    user: users[0] ?? '',
    users,
    ...(watchers.length > 0 && { watchers }),
    ...(former.length > 0 && { formerUsers: former }),
    ...(roster && { roster: { ...roster, version: roster.version + 1 } }),
    ...lapse(question, 'left', ({ by }) => !staying.has(by)),
  });
}
