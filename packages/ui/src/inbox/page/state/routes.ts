import type { Token } from '@askuser/client';
import type { AskedOfOther, OpenBreaker } from '@askuser/core';
import { ownFolder } from '../own-server.ts';

export interface Routes {
  breakers(): Promise<OpenBreaker[]>;
  askedOfOthers(taskId: string): Promise<AskedOfOther[]>;
}

/** What the inbox reads by REST, because a method for it would be carried by every page that has the user client. */
export function routesFor(given: Token | undefined, user: string | undefined): Routes {
  async function list<Item>(path: string): Promise<Item[]> {
    const token = typeof given === 'function' ? await given() : given;
    const response = await fetch(new URL(`v1/${path}?${new URLSearchParams(user ? { user } : {})}`, ownFolder), {
      headers: token ? { authorization: `Bearer ${token}` } : {},
      signal: AbortSignal.timeout(30_000),
    });
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    return ((await response.json()) as { items: Item[] }).items;
  }

  return {
    breakers: async () =>
      (await list<OpenBreaker<string>>('breakers')).map((each) => ({ ...each, retryAt: new Date(each.retryAt) })),
    askedOfOthers: (taskId) => list(`tasks/${taskId}/others`),
  };
}
