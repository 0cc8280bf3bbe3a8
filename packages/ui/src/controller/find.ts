// Finding one question in the user client's lists.
import type { UserState } from '@askuser/client';
import type { Question } from '@askuser/core';

export function findOpen({ pending, notices }: UserState, id: string): Question | undefined {
  return findIn(pending, id) ?? findIn(notices, id);
}

// Every pending question has a controller, and each looks for its own at each change.
const indexes = new WeakMap<readonly Question[], Map<string, Question>>();

export function findIn(list: readonly Question[], id: string): Question | undefined {
  if (!indexes.has(list)) indexes.set(list, new Map(list.map((question) => [question.id, question])));
  return indexes.get(list)?.get(id);
}
