import type { HistoryOptions, Page, Question, Task, UserClient } from '@askuser/client';
import type { Place } from './place.ts';

export type Item = Question | Task;

export const isTask = (item: Item): item is Task => 'instruction' in item;

export const historyPageSize = 25;
/** The server looks at about 2,000 items in a call. After this many calls, the person says whether to go on. */
const mostCalls = 10;

/** One page of what the place's filters keep. A short page that has a cursor means that the search was not finished. */
export async function searchHistory(
  client: UserClient,
  place: Place,
  isWanted: () => boolean,
  size: number = historyPageSize,
): Promise<Page<Item>> {
  const filters = {
    status: place.status ?? (place.parent ? undefined : 'ended'),
    search: place.search?.trim() || undefined,
    agent: place.agent?.trim() || undefined,
    workflow: place.workflow?.trim() || undefined,
    parentId: place.parent,
    since: startOfDay(place.from, 0),
    until: startOfDay(place.to, 1),
  } as HistoryOptions<never>;
  const list = place.of === 'tasks' ? client.taskHistory : client.history;
  const items: Item[] = [];
  let { cursor } = place;
  for (let calls = 0; calls < mostCalls && isWanted(); calls++) {
    const page = await list({ ...filters, cursor, limit: size - items.length });
    items.push(...page.items);
    cursor = page.nextCursor;
    if (!cursor || items.length === size) break;
  }
  return { items, nextCursor: cursor };
}

/** In the device's zone, where a day is not always 24 hours. */
function startOfDay(day: string | undefined, daysLater: number): number | undefined {
  const date = new Date(`${day}T00:00`);
  const time = date.setDate(date.getDate() + daysLater);
  return Number.isNaN(time) ? undefined : Math.max(time, 0);
}
