// What the operations on questions and on tasks have in common: finding an item that the caller may see.
import {
  AskUserError,
  checkDuration,
  type Decision,
  type Input,
  type Issue,
  invalid,
  issueAt,
  type Operation,
  type Output,
  type Page,
  type Role,
  staleAttempt,
  type TaskRecord,
  throwIfInvalid,
  toError,
} from '@askuser/core';
import type { Broker } from '../broker/broker.ts';
import type { Draft } from '../broker/draft.ts';
import { encode, type Gate, type Item, type ItemOf, isId, itemIn, type Kind, nameOf } from '../broker/rows.ts';
import type { Limits } from '../limits.ts';
import type { ListQuery } from '../stores/store.ts';
import { type Actor, owns, worksOn } from './access.ts';

export interface Call {
  readonly broker: Broker;
  readonly limits: Limits;
  readonly actor: Actor;
}

export type Handlers<Op extends Operation> = {
  [O in Op]: { roles: readonly Role[]; run(call: Call, input: Input<O>): Promise<Output<O>> };
};

export type ItemRule<I extends Item> = (item: I, draft: Draft<I>) => Decision<Item | Gate, I>;

export const asItIs = <I extends Item>(item: I): Decision<never, I> => ({ writes: [], result: item });

/** Another's item is as unknown as one that does not exist. */
export function notFound(kind: Kind, by: 'id' | 'key' = 'id'): AskUserError {
  return new AskUserError('not_found', `There is no ${kind} of yours with this ${by}.`);
}

export function needsIdOrKey(): AskUserError {
  return toError(invalid([issueAt('id', 'or key is required.')]));
}

export interface Address {
  scope: string;
  id?: string;
  key?: string;
}

export function runOnItem<K extends Kind>(
  { broker, actor }: Call,
  kind: K,
  { scope, id, key }: Address,
  rule: ItemRule<ItemOf<K>>,
  mayReach: typeof owns = owns,
): Promise<ItemOf<K>> {
  return broker.run<ItemOf<K>, ItemOf<K>>(scope, {
    id,
    key,
    decide(draft) {
      const item = id === undefined ? draft.getByKey(key ?? '') : draft.get(id);
      if (item && mayReach(actor, item)) return rule(item, draft);
      const { code, message } = notFound(kind, id === undefined ? 'key' : 'id');
      return { refusal: { code, message } };
    },
  });
}

/** Runs a rule on the item with this id. A user's questions and a worker's tasks are in a scope that needs no look-up. */
export async function runById<K extends Kind>(
  call: Call,
  kind: K,
  id: string,
  rule: ItemRule<ItemOf<K>>,
  mayReach: typeof owns = owns,
): Promise<ItemOf<K>> {
  const { broker, actor } = call;
  if (!isId(kind, id)) throw notFound(kind);
  const isInOwnScope = !actor.isAnyone && (kind === 'question' ? actor.role === 'user' : mayReach === worksOn);
  const scope = isInOwnScope ? nameOf(kind, actor.tenant, actor.name) : (await broker.store.get(id))?.scope;
  if (scope === undefined) throw notFound(kind);
  return runOnItem(call, kind, { scope, id }, rule, mayReach);
}

/** The running task on whose behalf a handler asks. Asking is a worker's write, so an old attempt's is refused. */
export async function parentOf(call: Call, parent: { id: string; attempt: number }): Promise<TaskRecord> {
  const task = await runById(call, 'task', parent.id, asItIs, worksOn);
  if (task.status === 'running' && task.attempt === parent.attempt) return task;
  throw toError(staleAttempt(task, parent.attempt).refusal);
}

/** Throws `invalid` for the issues found so far, or for a timeout past the longest. */
export function requireValid(issues: Issue[], timeoutMs: number | undefined, longestMs: number): void {
  if (!issues.some((issue) => issue.field === 'timeoutMs')) checkDuration(issues, 'timeoutMs', timeoutMs, longestMs);
  throwIfInvalid(issues);
}

export function queryForOwn({ role, tenant, name }: Actor, kind: Kind): Pick<ListQuery, 'by' | 'value'> {
  return { by: role, value: nameOf(kind, tenant, name) };
}

export interface ListInput {
  status?: string;
  agent?: string;
  user?: string;
  workflow?: string;
  to?: string;
  cursor?: string;
  limit?: number;
}

const liveStatuses = new Set(['open', 'pending', 'queued', 'running', 'parked']);
// A page of large tasks could pass what a string can hold.
const mostCharactersInPage: number = 8 * 1024 * 1024;

/** A page of the caller's own items, newest first. */
export async function listOwn<K extends Kind, View>(
  { broker, actor }: Call,
  kind: K,
  { status, agent, user, workflow, to, cursor, limit = 50 }: ListInput,
  view: (item: ItemOf<K>) => View,
): Promise<Page<View>> {
  if (cursor !== undefined && !isId(kind, cursor))
    throwIfInvalid([issueAt('cursor', 'is not the nextCursor of a page.')]);
  if (agent !== undefined && actor.role === 'user')
    throwIfInvalid([issueAt('agent', "is no filter of a user's list.")]);
  await broker.sweepIfDue();
  const rows = await broker.store.list({
    ...queryForOwn(actor, kind),
    user: user && nameOf(kind, actor.tenant, user),
    scope: to && nameOf(kind, actor.tenant, to),
    workflow: workflow && encode(workflow),
    status: status === 'open' || status === 'ended' ? undefined : status,
    live: status === undefined ? undefined : liveStatuses.has(status),
    before: cursor,
    limit: limit + 1,
  });
  const items: View[] = [];
  let characters = 0;
  for (const row of rows) {
    if (items.length === limit || characters > mostCharactersInPage)
      return { items, nextCursor: rows[items.length - 1]?.id };
    const item = view(itemIn(row) as ItemOf<K>);
    characters += JSON.stringify(item).length;
    items.push(item);
  }
  return { items };
}
