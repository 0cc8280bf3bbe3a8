// Whom a shared question asks: several people at once, and more of them as time passes.

/** What happens when nobody has decided for a while. It has one of `users`, `group` and `watchers`. */
export interface Escalation {
  /** Counted from the asking. It must come before the question's deadline. */
  readonly afterMs: number;
  /** They are asked too. The earlier people can still answer. */
  readonly users?: readonly string[];
  /** Its members are asked too, whoever they are from then on. */
  readonly group?: string;
  /** They can read the question, and cannot answer it. */
  readonly watchers?: readonly string[];
}

/** An escalation as a question holds it. Its `users` are empty if it has a group or watchers. */
export type EscalationStep = Escalation & { readonly users: readonly string[] };

/** Whom to ask. With both, the named people are asked as well as the group's. */
export interface Assignees {
  /** In place of `user`: these people are all asked, and the first answer wins. 50 names at most, with `escalate`'s. */
  users?: readonly string[];
  /**
   * In place of `user`: the people whom the server's `groups` gives for this name, 200 at most. A member is checked when
   * they read or respond. The agent's principal must list it in `groups`.
   */
  group?: string;
}

/** The options that put one question to several people. */
export interface TeamOptions extends Assignees {
  /** People who can never answer, such as the requester, whatever group, escalation or reassignment has them. */
  except?: readonly string[];
  /** How many different people must approve, all of them the same input. Only for an approval. 1 by default. */
  quorum?: number;
  /** More people to ask, or to let watch, each at a time counted from the asking and before the deadline. */
  escalate?: readonly Escalation[];
}

/** What a question's `users` are worked out from, once they can change by more than named escalations. */
export interface Roster {
  /** Rises with each change, so that members which were looked up before one are not taken for the latest. */
  readonly version: number;
  readonly named: readonly string[];
  readonly groups: readonly string[];
  /** A group that has been escalated to, and not yet looked up. */
  readonly unread?: string;
}

/** A team as it was asked for, in one spelling: its escalations are in the order of their times. */
export interface Team {
  readonly users: readonly string[];
  readonly named?: readonly string[];
  readonly group?: string;
  readonly except?: readonly string[];
  readonly quorum?: number;
  readonly escalate?: readonly EscalationStep[];
  readonly roster?: Roster;
}

export function isShared({ users, group, except, escalate }: TeamOptions): boolean {
  return users !== undefined || group !== undefined || except !== undefined || Boolean(escalate?.length);
}

/** Undefined unless the question is shared. With no `users` or `group`, `user` is asked first. `members` are its group's. */
export function teamOf(options: TeamOptions, user: string, members: readonly string[] = []): Team | undefined {
  if (!isShared(options)) return undefined;
  const { group, users: named = group === undefined ? [user] : [], except = [], quorum = 1, escalate = [] } = options;
  const steps = escalate.map(({ afterMs, users = [], group, watchers }) => ({
    afterMs: Math.ceil(afterMs),
    users,
    ...(group !== undefined && { group }),
    ...(watchers && { watchers }),
  }));
  const hasRoster = group !== undefined || steps.some(({ users }) => users.length === 0);
  return {
    users: without(except, [...named, ...members]),
    ...((hasRoster || except.length > 0) && { named }),
    ...(group !== undefined && { group }),
    ...(except.length > 0 && { except: [...new Set(except)] }),
    ...(quorum > 1 && { quorum }),
    ...(steps.length > 0 && { escalate: steps.sort((a, b) => a.afterMs - b.afterMs) }),
    ...(hasRoster && { roster: { version: 0, named, groups: group === undefined ? [] : [group] } }),
  };
}

/** The names that are not among `others`, each once. */
export function without(others: readonly string[] | undefined, names: readonly string[]): string[] {
  const left = new Set(names);
  for (const name of others ?? []) left.delete(name);
  return [...left];
}

/** Everyone who is asked, or is named to be later. */
export function namesIn({ users = [], escalate = [] }: TeamOptions): string[] {
  return [...new Set([...users, ...escalate.flatMap((step) => step.users ?? [])])];
}

/** Every group that is asked, has been, or may come to be. */
export function groupsIn({
  group,
  escalate = [],
  reassigned = [],
}: TeamOptions & { reassigned?: readonly Assignees[] }): string[] {
  return [...new Set([{ group }, ...escalate, ...reassigned].flatMap((each) => each.group ?? []))];
}

/**
 * Equal for two teams that ask the same people at the same times, in whatever order they are named. A question gives
 * the same as the options that it was asked with, whatever has become of it since.
 */
export function comparableTeam(team: TeamOptions & Pick<Team, 'named'>): unknown {
  const { named: users = team.users, group, except = [], quorum = 1, escalate = [] } = team;
  const later = new Map(escalate.flatMap(({ users = [], afterMs }) => users.map((name) => [name, afterMs] as const)));
  const names = namesIn({ users, escalate }).sort();
  const others = escalate.flatMap(({ afterMs, group, watchers = [] }) => [
    ...(group === undefined ? [] : [`${Math.ceil(afterMs)} group ${group}`]),
    ...watchers.map((name) => `${Math.ceil(afterMs)} watcher ${name}`),
  ]);
  // A handler's default key is a hash of this, so what a team lacks must add nothing to it.
  return {
    quorum,
    asked: names.map((name) => [name, later.get(name) ?? 0]),
    ...(group !== undefined && { group }),
    ...(except.length > 0 && { except: [...new Set(except)].sort() }),
    ...(others.length > 0 && { others: others.sort() }),
  };
}
