// How much of a task its user sees.
import { DEFAULT_NAME, type TaskRecord, type TaskShow, toRedactedTask } from '@askuser/core';
import { asSeenBy, type Item } from '../broker/rows/records.ts';
import { type Actor, isListed } from './access.ts';

type Shown = NonNullable<TaskRecord['show']>;

/** For a new task. `requester` has been checked for the right to name any user but the one that it would inherit. */
export function showFor(
  requester: Actor,
  { user, show }: { user?: string; show?: TaskShow },
  parent: TaskRecord | undefined,
): Shown {
  const isUserInvolved = parent !== undefined && parent.show !== 'nothing';
  if (parent && user === undefined) return isUserInvolved ? (show ?? 'progress') : 'nothing';
  // A task that names nobody has the user `default`, which on a server with sign-in may be anybody's name.
  return isUserInvolved || isListed(requester, 'users', user ?? DEFAULT_NAME) ? (show ?? 'all') : 'nothing';
}

/**
 * A follow-up hands a task's result and checkpoint to a worker that the requester instructs. So the requester must be
 * the one that asked for that task, or act for a user who sees all of it.
 */
export function mayContinue(
  requester: Actor,
  { from, user, byUser }: Pick<TaskRecord, 'from' | 'user' | 'byUser'>,
  task: TaskRecord,
): boolean {
  if (task.tenant !== requester.tenant) return false;
  const isSameUser = task.user === user;
  const isSameRequester = task.from === from && task.byUser === byUser;
  // A task's token has its worker's name, and that worker also asks for other people.
  if (isSameRequester && (isSameUser || !requester.task)) return true;
  const actsForUser = byUser || isListed(requester, 'users', user);
  return isSameUser && actsForUser && (task.show ?? showOfOlder(requester, task)) === 'all';
}

/** An item that the reader owns, as they may see it. */
export function shownTo<I extends Item>(reader: Actor, item: I): I {
  if (reader.role !== 'user' || reader.isAnyone) return item;
  if (item.kind !== 'task') return asSeenBy(reader.name, item);
  return (item.show ?? showOfOlder(reader, item)) === 'all' ? item : (toRedactedTask(item) as I);
}

/**
 * Formats 1 and 2 noted neither whether a child named its user, nor whether a requester could ask `default`. Where a
 * reader may itself ask everyone, as a trusted caller may, `default` is the machine's own person.
 */
function showOfOlder(reader: Actor, { user, parentId }: TaskRecord): TaskShow {
  const isWhole = user === DEFAULT_NAME ? reader.users === '*' : parentId === undefined;
  return isWhole ? 'all' : 'progress';
}
