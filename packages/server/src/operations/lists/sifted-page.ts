// A page of a list whose condition no index serves. One call looks at a bounded number of items, and says where it stopped.
import { setImmediate as yieldToLoop } from 'node:timers/promises';
import type { Page } from '@askuser/core';
import type { Item } from '../../broker/rows/records.ts';
import { KIB, MIB, weightOf } from '../../weight.ts';

/** Gives the newest items whose ids are below `before`. */
export type ReadPage = (before: string | undefined, limit: number) => Promise<Page<Item>>;

export interface Sieve {
  matches(item: Item): boolean;
  /** No id below this one can match. */
  readonly lowestId: string;
  readonly before: string | undefined;
  readonly limit: number;
}

const mostExamined = 2_000;
const mostWeightExamined: number = 8 * MIB;
const mostInStep = 250;
/** A search reads all of an item's text once for each of its words. */
const mostWeightInTurn: number = 128 * KIB;

export async function siftedPage(read: ReadPage, { matches, lowestId, before, limit }: Sieve): Promise<Page<Item>> {
  const items: Item[] = [];
  let [cursor, examined, weight, weightAtYield] = [before, 0, 0, 0];
  // The first step is the size of the page, since often nearly all match.
  for (let step = limit + 1; examined < mostExamined && weight < mostWeightExamined; step = mostInStep) {
    const page = await read(cursor, step);
    for (const item of page.items) {
      if (item.id < lowestId) return { items };
      if (items.length === limit || weight >= mostWeightExamined) return { items, nextCursor: cursor };
      if (matches(item)) items.push(item);
      cursor = item.id;
      weight += weightOf(item);
      if (weight - weightAtYield < mostWeightInTurn) continue;
      weightAtYield = weight;
      await yieldToLoop();
    }
    if (page.nextCursor === undefined) return { items };
    cursor = page.nextCursor;
    examined += step;
    // The memory store answers at once, and would keep the event loop to this one call.
    await yieldToLoop();
  }
  return { items, nextCursor: cursor };
}
