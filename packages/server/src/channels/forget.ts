// Deletes what the channels keep about an erased question or task: half-typed answers, and receipts with their addresses.
import type { Broker } from '../broker/broker.ts';
import type { Item } from '../broker/rows/records.ts';
import { handleOf } from './as-person.ts';
import type { Channel } from './channel.ts';
import { ChannelRecords, digestOf } from './records.ts';
import { type Sending, sendingKey } from './sendings.ts';

/** With `only`, the item has lost just that person's words. */
export type Forget = (erased: readonly { item: Item; only: string | undefined }[]) => Promise<void>;

/** It goes by the channels that the store knows, since the server that erases may not run them all. */
export async function forgetterFor({ store, clock }: Broker, running: readonly Channel[]): Promise<Forget> {
  const names = new Set((await store.scopes('c/')).map((scope) => scope.slice(2, scope.lastIndexOf('/'))));
  // The server's own records are under names that start so.
  const channels = [...names].filter((name) => !name.startsWith('@'));
  return async (erased) => {
    if (channels.length === 0) return;
    const handles = erased.flatMap(({ item, only }) => handlesOf(item, only).map((handle) => ({ handle, item })));
    const items = new Map(handles.map(({ handle, item }) => [sendingKey(handle), item]));
    const keys = [...items.keys(), ...handles.map(({ handle }) => draftKey(handle))];
    for (const name of channels) {
      const neverRewrites = running.some((channel) => channel.name === name && channel.rewrites === 'never');
      await new ChannelRecords(name, store, clock).erase<Sending>(keys, (key, { turn, shown }, endsAt) => {
        const item = items.get(key);
        if (!item || item.kind === 'task') return true;
        // Otherwise the chat still has its buttons, and `forgetShown` follows the rewrite that takes them away.
        const hasShownEnding = neverRewrites || (shown !== undefined && endsAt === item.settledAt);
        return item.settledAt !== undefined && !turn && hasShownEnding;
      });
    }
  };
}

/** For a question that has been erased, once its message says so. A draft may have been written since it was erased. */
export async function forgetShown(records: ChannelRecords, { store }: Broker, handle: string): Promise<void> {
  const [sending, draft] = [sendingKey(handle), draftKey(handle)];
  const erased = await records.erase<Sending>([sending, draft], (_key, { turn }) => !turn);
  if (erased.includes(draft)) await store.scrub();
}

function draftKey(handle: string): string {
  return `state/draft:${handle}`;
}

function handlesOf(item: Item, only: string | undefined): string[] {
  const { id, user } = item;
  if (item.kind === 'task') {
    const attempts = Array.from({ length: item.attempt + 1 }, (_, attempt) => String(attempt));
    return attempts.flatMap((attempt) => [digestOf(id, 'parked', attempt), digestOf(id, 'failed', attempt)]);
  }
  const { users = [user], watchers = [], formerUsers = [] } = item;
  return (only === undefined ? [...users, ...watchers, ...formerUsers] : [only]).map((user) => handleOf({ id, user }));
}
