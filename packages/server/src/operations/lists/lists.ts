import { DEFAULT_NAME, invalidAt, isNotice, LIMITS, type Page } from '@askuser/core';
import type * as z from 'zod';
import { type Actor, owns } from '../../access/access.ts';
import { shownTo } from '../../access/shown-tasks.ts';
import { idBoundAt, isId, LATEST_ID_TIME } from '../../broker/rows/ids.ts';
import { encodeName, nameOf } from '../../broker/rows/names.ts';
import { askerOf, type Item, type ItemKind, type ItemOf } from '../../broker/rows/records.ts';
import { SMALLEST_STEP_MS } from '../../broker/time/server-clock.ts';
import type { ListQuery } from '../../stores/store.ts';
import { id, instant, name, pageFields, text, user, workflow } from '../fields.ts';
import { asItIs, runAsWorker, runById } from '../items.ts';
import type { Call } from '../operation.ts';
import { isOverFor, listQuestions } from './question-pages.ts';
import { searchFor } from './search.ts';
import { type ReadPage, siftedPage } from './sifted-page.ts';

export function queryForOwn({ role, tenant, name }: Actor, kind: ItemKind): Pick<ListQuery, 'by' | 'value'> {
  return { by: role === 'user' ? 'user' : 'agent', value: nameOf(kind, tenant, name) };
}

export const listFields = {
  agent: name("The agent that asked. An agent's own name, by default."),
  user,
  workflow,
  search: text(LIMITS.label, 'Words that must all be in it, whatever their case or accents.')
    .max(2 * LIMITS.label)
    .optional(),
  since: instant.optional(),
  until: instant.optional(),
  parentId: id.meta({ description: 'Only what the handler of this task has asked.' }).optional(),
  ...pageFields,
};

type ListInput = z.output<z.ZodObject<typeof listFields>> & {
  status?: string;
  to?: string;
  toolCallId?: string;
  notices?: boolean;
};

const liveStatuses = new Set(['open', 'pending', 'queued', 'running', 'parked']);

/** A page of the caller's own items, newest first. */
export async function listOwn<K extends ItemKind>(call: Call, kind: K, input: ListInput): Promise<Page<ItemOf<K>>> {
  const { cursor, since, until, limit = 50 } = input;
  if (cursor !== undefined && !isId(kind, cursor)) throw invalidAt('cursor', 'is not the nextCursor of a page.');
  const read = await readerOf(call, kind, input);
  const conditions = conditionsOf(call.actor, kind, input);
  // Whoever lists what is pending wants what waits for an answer.
  const { notices = input.status === 'pending' ? false : undefined } = input;
  const isWanted = (item: Item): boolean =>
    notices === undefined || notices === (item.kind === 'question' && isNotice(item));
  if (conditions.length === 0 && !notices) {
    const page = await read(cursor, limit);
    if (page.items.every(isWanted)) return page as Page<ItemOf<K>>;
  }

  // Ids sort by age, so dates bound them. The bounds also keep a task's children of the other kind out.
  const isBounded = until !== undefined && !(await hasIdsAhead(call, kind, read));
  const highestId = idBoundAt(kind, isBounded ? until : LATEST_ID_TIME);
  const page = await siftedPage(read, {
    matches: (item) => isWanted(item) && conditions.every((holdsFor) => holdsFor(item)),
    lowestId: idBoundAt(kind, since ?? 0),
    before: cursor !== undefined && cursor < highestId ? cursor : highestId,
    limit,
  });
  return page as Page<ItemOf<K>>;
}

/** Ids never go back with a clock that is put right. Until it reaches them, they tell a later time than `createdAt`. */
async function hasIdsAhead({ broker }: Call, kind: ItemKind, read: ReadPage): Promise<boolean> {
  const [newest] = (await read(idBoundAt(kind, LATEST_ID_TIME), 1)).items;
  return newest !== undefined && newest.id >= idBoundAt(kind, broker.clock.now() + SMALLEST_STEP_MS);
}

/** Gives a function that reads the items which the store's indexes can pick out. */
async function readerOf(
  call: Call,
  kind: ItemKind,
  { status, user, workflow, to, parentId }: ListInput,
): Promise<ReadPage> {
  const { broker, actor, lane } = call;
  // Items are redacted before any condition is checked, so that a search cannot match on what the reader is not shown.
  const asShown = (page: Page<Item>): Page<Item> => ({
    ...page,
    items: page.items.map((item) => shownTo({ ...actor, isAnyone: false }, item)),
  });
  const narrowed = {
    scope: to && nameOf(kind, actor.tenant, to),
    workflow: workflow && encodeName(workflow),
    // Every live question is pending, and a live pointer has a status of its own.
    status: status === 'open' || status === 'ended' || status === 'pending' ? undefined : status,
    live: status === undefined ? undefined : liveStatuses.has(status),
  };
  if (actor.task && parentId === undefined) {
    const children = { by: 'parent', value: actor.task.id, ...narrowed } as const;
    return (before, limit) => broker.reads.list({ ...children, before, limit }, lane);
  }
  if (parentId === undefined) {
    const query = { ...queryForOwn(actor, kind), user: user && nameOf(kind, actor.tenant, user), ...narrowed };
    return (before, limit) =>
      kind === 'task'
        ? broker.reads.list({ ...query, before, limit }, lane).then(asShown)
        : listQuestions(call, { ...query, before, limit });
  }
  const isUser = actor.role === 'user';
  const parent = await (isUser ? runById(call, 'task', parentId, asItIs) : runAsWorker(call, parentId, asItIs));
  // An agent that gets a task back starts afresh, like any other.
  const isListed = (item: Item): boolean =>
    (isUser || item.parentStint === parent.move?.stint) &&
    !(narrowed.live && isOverFor(queryForOwn(actor, kind).by, item));
  return async (before, limit) => {
    const page = await broker.reads.list({ by: 'parent', value: parentId, ...narrowed, before, limit }, lane);
    const items = isUser ? await broker.groups.readableBy(actor.name, page.items, lane) : page.items;
    return { ...page, items: asShown({ items }).items.filter(isListed) };
  };
}

/** What the server must check of each item itself. */
function conditionsOf(
  actor: Actor,
  kind: ItemKind,
  { search, agent, user, since, until, parentId, toolCallId }: ListInput,
): ((item: Item) => boolean)[] {
  // A task's children may be other people's, or an earlier agent's. Only `default` is the user of tasks that they are not shown.
  const mayNotOwn =
    parentId !== undefined ||
    actor.task !== undefined ||
    (kind === 'task' && actor.role === 'user' && actor.name === DEFAULT_NAME);
  return [
    mayNotOwn && ((item: Item) => owns({ ...actor, isAnyone: false }, item)),
    // A task's children are read by their parent, whatever their kind or person.
    actor.task && ((item: Item) => item.kind === kind && (user === undefined || item.user === user)),
    agent !== undefined && actor.role === 'user' && ((item: Item) => askerOf(item) === agent),
    since !== undefined && ((item: Item) => item.createdAt >= since),
    until !== undefined && ((item: Item) => item.createdAt < until),
    toolCallId !== undefined && ((item: Item) => item.kind === 'question' && item.toolCallId === toolCallId),
    search !== undefined && searchFor(search),
  ].filter((condition) => typeof condition === 'function');
}
