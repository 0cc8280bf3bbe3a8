// How a task reads in a terminal.
import type { Task } from '@askuser/client/node';
import { formatTime } from './table.ts';

/** An id ends in 12 random characters. A table shows this many of them, which is enough for `askuser task`. */
export const SHORT_ID_LENGTH = 8;

/** Who has it, or had it last. */
export function describeHolder({ to, doneBy = to }: Task): string {
  return doneBy === to ? to : `${doneBy} (for ${to})`;
}

/** Why an open task is not running, if there is more to it than the queue. */
export function hindranceOf({ blocked, noWorker }: Task): string | undefined {
  if (!blocked) return noWorker ? 'no worker is running' : undefined;
  const reason = { paused: 'paused', usage_limit: 'usage limit', retry: 'waits to try again' }[blocked.reason];
  return blocked.until ? `${reason} until ${formatTime(blocked.until)}` : reason;
}

export function resultOf({ result }: Task): string {
  return typeof result === 'string' ? result : (JSON.stringify(result) ?? '');
}

export function standingOf(task: Task, waitsForPerson: boolean): string {
  if (waitsForPerson) return 'waiting for you, in the inbox or "askuser answer"';
  const detail = task.error?.reason === 'unanswered' ? 'unanswered' : hindranceOf(task);
  return detail ? `${task.status} (${detail})` : task.status;
}
