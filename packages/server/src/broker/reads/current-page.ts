import type { Page } from '@askuser/core';
import { MIB } from '../../weight.ts';
import { type Item, scopeOf } from '../rows.ts';
import type { Scopes } from '../scope/scopes.ts';
import { dueAtOf } from '../scope/summary.ts';

const mostWeightInPage: number = 8 * MIB;

/** A list passes through no rule. So the scopes of what is overdue in it meet their deadlines, and it is read again. */
export async function currentPage<I extends Item>(
  scopes: Scopes,
  read: (mostWeight: number) => Promise<Page<I>>,
  lane: string,
  now: number,
): Promise<Page<I>> {
  for (let hasMoved = true; ; ) {
    const page = await read(mostWeightInPage);
    const overdue = page.items.filter((item) => Math.min(dueAtOf(item), pauseEndOf(item)) <= now);
    if (overdue.length === 0 || !hasMoved) return page;
    const names = [...new Set(overdue.map(scopeOf))];
    const revs = names.map((name) => scopes.get(name).state.rev);
    await scopes.refresh(names, lane);
    hasMoved = names.some((name, index) => scopes.get(name).state.rev !== revs[index]);
  }
}

function pauseEndOf(item: Item): number {
  return (item.kind === 'task' ? item.blocked?.until : undefined) ?? Number.POSITIVE_INFINITY;
}
