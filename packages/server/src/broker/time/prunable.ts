import type { Store } from '../../stores/store.ts';
import { itemIn } from '../rows.ts';
import { SMALLEST_STEP_MS } from './server-clock.ts';

/** The latest instant, up to `before`, by which this store can purge without losing what something open needs. */
export async function prunableBefore(store: Store, before: number, now: number): Promise<number> {
  // A live grant, and the chat receipt of a pending question, are rows whose end is yet to come.
  let bound = Math.min(before, now + SMALLEST_STEP_MS);
  if (store.keepsChildren) return bound;
  // A handler that runs again must find the approvals and claims of its earlier attempts, or it would act twice.
  const { active } = await store.poll({ known: new Map(), prefixes: ['t/'], dueBy: 0 });
  for (const scope of active) {
    for (const row of (await store.read(scope, { ids: [], keys: [] })).rows) {
      const task = itemIn(row);
      if (task?.kind === 'task' && task.attempt > 0) bound = Math.min(bound, task.createdAt);
    }
  }
  return bound;
}
