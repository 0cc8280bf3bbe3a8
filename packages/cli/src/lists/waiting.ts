import type { Task, UserClient } from '@askuser/client/node';
import { hasResponded } from '@askuser/core';
import { waitsForReader } from '@askuser/core/present';
import { readPages } from './pages.ts';

/** The ids of those tasks that wait for this person. Only the person can read the questions that a task waits on. */
export async function waitingForPerson(person: UserClient, tasks: Task[]): Promise<Set<string>> {
  if (!tasks.some(({ status }) => status === 'running')) return new Set();
  const pending = await readPages((page) => person.history({ status: 'pending', ...page }));
  const waiting = pending.items.filter((question) => question.parentId !== undefined && !hasResponded(question));
  if (waiting.length === 0) return new Set();
  const open = await readPages((page) => person.taskHistory({ status: 'open', ...page }));
  const byId = new Map(open.items.map((task) => [task.id, task]));
  return new Set(tasks.filter((task) => waitsForReader(task, waiting, (id) => byId.get(id))).map(({ id }) => id));
}
