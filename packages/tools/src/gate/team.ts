// Who must approve a call. That may go by its input, and so change with an edit.
import { comparableTeam, groupsIn, invalidAt, isSameJson, namesIn, type TeamOptions, without } from '@askuser/core';
import { type OfInput, resolved } from './of-input.ts';

/** Each may be a function of the tool's input. After an edit they are worked out again, and other people asked if need be. */
export interface GateTeam<Input> {
  /** If this and `group` come out undefined or empty, the call is `invalid`, and nobody else is asked in their place. */
  users?: OfInput<Input, readonly string[]>;
  /** The group that is asked, or a function of the input that gives it. */
  group?: OfInput<Input, string>;
  /** A function must give a list, which may be empty. */
  except?: readonly string[] | ((input: Input) => readonly string[] | PromiseLike<readonly string[]>);
  /** How many different people must approve, or a function of the input that says. 1 by default. */
  quorum?: number | ((input: Input) => number | PromiseLike<number>);
}

export function goesByInput(team: GateTeam<never>): boolean {
  return Object.values(team).some((given) => typeof given === 'function');
}

/** Throws `invalid` where a function gives nothing, since the default is to ask fewer people, or others. */
export async function teamFor<Input>(given: GateTeam<Input>, input: Input): Promise<TeamOptions> {
  const names = await resolved(given.users, input);
  const users = names?.length === 0 ? undefined : (names ?? undefined);
  const group = (await resolved(given.group, input)) || undefined;
  if (users === undefined && group === undefined && (given.users !== undefined || given.group !== undefined))
    throw invalidAt(given.users === undefined ? 'group' : 'users', 'names nobody who could approve this input.');
  const rest = { except: await resolved(given.except, input), quorum: await resolved(given.quorum, input) };
  for (const field of ['except', 'quorum'] as const)
    if (typeof given[field] === 'function' && rest[field] == null)
      throw invalidAt(field, 'gave nothing for this input.');
  return { users, group, ...rest };
}

/** Whether these approvers, of a question that asked `asked`, are enough for `needed`. */
export function satisfies(by: readonly string[], asked: TeamOptions, needed: TeamOptions): boolean {
  const peopleOf = ({ users, group, escalate }: TeamOptions): unknown => comparableTeam({ users, group, escalate });
  const isSameGroup = asked.group === needed.group;
  // The server has then checked each of them, through any escalation or reassignment.
  const isSameTeam = isSameJson(peopleOf(asked), peopleOf(needed));
  // Only the server knows a group's members. Whoever was asked by name, or by another group, may be none.
  const isOnlyGroup =
    isSameGroup && asked.group !== undefined && groupsIn(asked).every((group) => groupsIn(needed).includes(group));
  const isMember = (name: string): boolean => isOnlyGroup && !namesIn(asked).includes(name);
  const counted = by.filter((name) => isSameTeam || namesIn(needed).includes(name) || isMember(name));
  return without(needed.except, counted).length >= (needed.quorum ?? 1);
}
