// Which of the open questions and tasks are drawn, and in what order.
import type { Question } from '@askuser/client';
import type { Place } from './place.ts';
import { type Item, isTask } from './search.ts';

export const rowsToAPage = 50;
const urgentMs = 5 * 60_000;

export function byUrgency(questions: readonly Question[]): Question[] {
  return [...questions].sort((a, b) => +a.expiresAt - +b.expiresAt);
}

export function isUrgent({ expiresAt }: Question, now: number): boolean {
  return +expiresAt - now <= urgentMs;
}

/** A task is found by any of its agents. */
export function agentsOf(item: Item): string[] {
  return isTask(item) ? [...new Set([item.from, item.to, item.doneBy])] : [item.agent];
}

export function narrowed<Each extends Item>(items: readonly Each[], { agent, workflow }: Place): Each[] {
  return items.filter(
    (item) => (!agent || agentsOf(item).includes(agent)) && (!workflow || item.workflow === workflow),
  );
}

/** From 1. A list can shrink under the page that the address names. */
export function pageNumber(place: Place, count: number): number {
  return Math.max(1, Math.min(Math.floor(Number(place.page)) || 1, Math.ceil(count / rowsToAPage)));
}

export function pageOf<Each>(items: readonly Each[], place: Place): Each[] {
  const end = pageNumber(place, items.length) * rowsToAPage;
  return items.slice(end - rowsToAPage, end);
}
