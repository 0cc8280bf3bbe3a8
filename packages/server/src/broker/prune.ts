import { DAY_MS } from '@askuser/core';
import type { CompleteStore } from './complete-store.ts';
import { prefixOf } from './rows/names.ts';
import type { Scopes } from './scope/scopes.ts';
import { type ServerClock, SMALLEST_STEP_MS } from './time/server-clock.ts';

export interface PruneHost {
  readonly store: CompleteStore;
  readonly clock: ServerClock;
  readonly scopes: Scopes;
  /** The topics of the outbox that this server delivers. */
  readonly topics: readonly string[];
}

/** Each step of a purge passes over what it keeps, so it is given only a few scopes. */
const mostScopesAtOnce = 50;

/** Deletes what ended before this instant and nothing open needs, and returns how many rows that was. */
export async function prune(host: PruneHost, before: number, tenant: string | undefined): Promise<number> {
  const { store, clock, scopes, topics } = host;
  // Another server may still send a topic that this one lacks, but would not have left a message due for a day.
  const orphans = { dueBefore: Math.min(before, clock.now() - DAY_MS), exceptTopics: topics };
  // A live grant, and the chat receipt of a pending question, are rows whose `endedAt` is yet to come.
  const endedBy = Math.min(before, clock.now() + SMALLEST_STEP_MS);
  const deleted = await (tenant === undefined ? store.purge(endedBy, orphans) : purgeTenant(store, tenant, endedBy));
  for (const { state } of scopes.all()) state.breakers.clear();
  return deleted;
}

/** As the store's `purge`, at a cost that does not grow with other tenants. */
async function purgeTenant(store: CompleteStore, tenant: string, before: number): Promise<number> {
  let deleted = 0;
  for (const kind of ['question', 'task'] as const) {
    const scopes = await store.scopes(prefixOf(kind, tenant));
    while (scopes.length > 0) deleted += await store.purgeIn(scopes.splice(0, mostScopesAtOnce), before);
  }
  await store.scrub();
  return deleted;
}
