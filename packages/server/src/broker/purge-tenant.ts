import type { CompleteStore } from './complete-store.ts';
import { prefixOf } from './rows.ts';

/** Each step of a purge passes over what it keeps, so it is given only a few scopes. */
const mostScopesAtOnce = 50;

/** As the store's `purge`, at a cost that does not grow with other tenants. */
export async function purgeTenant(store: CompleteStore, tenant: string, before: number): Promise<number> {
  let deleted = 0;
  for (const kind of ['question', 'task'] as const) {
    const scopes = await store.scopes(prefixOf(kind, tenant));
    while (scopes.length > 0) deleted += await store.purgeIn(scopes.splice(0, mostScopesAtOnce), before);
  }
  await store.scrub();
  return deleted;
}
