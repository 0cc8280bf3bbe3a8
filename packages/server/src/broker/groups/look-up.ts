// The host's `groups`, as the server calls it.
import { setImmediate as yieldToLoop } from 'node:timers/promises';
import { type AskUserError, checkFilledText, type Issue, LIMITS } from '@askuser/core';
import { LookUpFailed } from '../../look-ups/look-ups.ts';

export interface GroupName {
  tenant: string;
  group: string;
}

/** Gives the names of a group's people as they are now. */
export type GroupsOption = (group: GroupName) => readonly string[] | Promise<readonly string[]>;

export type MembersOf = (group: GroupName) => Promise<readonly string[]>;

/** Throws for anything but a list of names. A function that forgot to return must not pass for an empty group. */
export function readMembers(given: unknown): readonly string[] {
  if (!Array.isArray(given)) throw new Error('It must give a list of names.');
  const issues: Issue[] = [];
  for (const [index, name] of given.entries()) {
    if (typeof name !== 'string') throw new Error(`It must give a list of names, and item ${index} is no string.`);
    checkFilledText(issues, `The name at ${index}`, name, LIMITS.name);
    if (issues[0]) throw new Error(issues[0].message);
  }
  return [...new Set<string>(given)];
}

/** All of a group's feeds wake together, and share one look-up. It begins after each has asked, so none gets a stale list. */
export function gathered(membersOf: MembersOf): MembersOf {
  const gathering = new Map<string, Promise<readonly string[]>>();
  return (name) => {
    const key = JSON.stringify([name.tenant, name.group]);
    const members =
      gathering.get(key) ??
      yieldToLoop().then(() => {
        gathering.delete(key);
        return membersOf(name);
      });
    gathering.set(key, members);
    return members;
  };
}

export function tooLarge(group: string, size: number): string {
  return `${JSON.stringify(group)} has ${size} people; the limit is ${LIMITS.group}.`;
}

export function lookUpFailed(reason: string): AskUserError {
  return new LookUpFailed('unavailable', `The server cannot tell who is in a group: ${reason}`);
}
