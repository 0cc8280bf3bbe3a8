import type { Page } from '@askuser/client/node';

export type ReadPage<Item> = (page: { cursor?: string; limit: number }) => Promise<Page<Item>>;

const mostInPage = 500;

export async function readPages<Item>(readPage: ReadPage<Item>, limit = Infinity): Promise<Page<Item>> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await readPage({ cursor, limit: Math.min(limit - items.length, mostInPage) });
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined && items.length < limit);
  return { items, nextCursor: cursor };
}
