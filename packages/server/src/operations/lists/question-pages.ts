// What shared questions add to a list of questions.
import { isLeftToOthers, type Page } from '@askuser/core';
import { sharedNameOf } from '../../broker/rows/names.ts';
import { asSeenBy, type Item } from '../../broker/rows/records.ts';
import type { ListQuery } from '../../stores/store.ts';
import type { Call } from '../operation.ts';

/** A pointer can be behind its question. And what someone has responded to, or only watches, is not pending for them. */
export function isOverFor(reader: ListQuery['by'], item: Item): boolean {
  if (item.kind === 'task' || !item.users) return false;
  return item.status !== 'pending' || (reader === 'user' && isLeftToOthers(item));
}

export async function listQuestions(call: Call, query: ListQuery): Promise<Page<Item>> {
  for (let { before } = query; ; ) {
    const { items, nextCursor } = await pageOfQuestions(call, { ...query, before });
    const listed = query.live ? items.filter((item) => !isOverFor(query.by, item)) : items;
    if (nextCursor === undefined) return { items: listed };
    if (listed.length > 0) return { items: listed, nextCursor };
    before = nextCursor;
  }
}

/** What an agent has asked one person includes shared questions, which only that person's pointers lead to. */
async function pageOfQuestions({ broker, actor, lane }: Call, query: ListQuery): Promise<Page<Item>> {
  const own = await broker.reads.list(query, lane);
  if (query.by === 'user') return { ...own, items: await broker.groups.readableBy(actor.name, own.items, lane) };
  if (query.user === undefined) return own;
  const value = sharedNameOf(actor.tenant, actor.name);
  // Looking for pointers that are not there would go through all of the person's history.
  const hasAny = (await broker.reads.list({ by: 'agent', value, limit: 1 }, lane)).items.length > 0;
  if (!hasAny) return own;
  const shared = await broker.reads.list({ ...query, value }, lane);
  const items = shared.items.map((item) =>
    item.kind === 'question' ? asSeenBy(item.users?.[0] ?? item.user, item) : item,
  );
  return joinPages([own, { ...shared, items }], query.limit);
}

/** Newest first, and only as far down as every one of the pages reaches. */
function joinPages(pages: readonly Page<Item>[], limit: number): Page<Item> {
  const floor = pages
    .flatMap(({ nextCursor }) => nextCursor ?? [])
    .sort()
    .at(-1);
  const all = pages
    .flatMap(({ items }) => items.filter(({ id }) => id >= (floor ?? '')))
    .sort((a, b) => (a.id < b.id ? 1 : -1));
  const items = all.slice(0, limit);
  const nextCursor = all.length > limit ? items.at(-1)?.id : floor;
  return nextCursor === undefined ? { items } : { items, nextCursor };
}
