// What the operations on questions and on tasks have in common: finding an item that the caller may see.
import {
  type AskUserError,
  type Decision,
  type Issue,
  isAskUserError,
  notYours,
  overLimit,
  type QuestionRecord,
  refuse,
  rosterRules,
  type Steps,
  staleAttempt,
  type TaskRecord,
  taskRules,
  throwIfInvalid,
  toError,
} from '@askuser/core';
import { type Actor, owns, worksOn } from '../access/access.ts';
import { shownTo } from '../access/shown-tasks.ts';
import { audience } from '../broker/changes/audiences.ts';
import { revokedError } from '../broker/revocations.ts';
import { isId, isSharedId } from '../broker/rows/ids.ts';
import { askerLabelOf, nameOf, scopeOf } from '../broker/rows/names.ts';
import type { Item, ItemKind, ItemOf, StoredRecord } from '../broker/rows/records.ts';
import type { ScopeCommand } from '../broker/scope/decide.ts';
import type { Transaction } from '../broker/scope/transaction.ts';
import { type Limits, withRemedy } from '../limits.ts';
import { ERASED_KEY } from './about.ts';
import type { Call, Wanted } from './operation.ts';

type ItemRule<I extends Item> = (item: I, state: Transaction<I>) => Decision<StoredRecord, I>;

export const asItIs = <I extends Item>(item: I): Decision<never, I> => ({ writes: [], result: item });

export function notFound(kind: ItemKind, by: 'id' | 'key' = 'id'): AskUserError {
  return toError(notYours(kind, by).refusal);
}

interface Address {
  scope: string;
  id?: string;
  key?: string;
  topic?: string;
}

export function runOnItem<K extends ItemKind>(
  { broker, actor, bearer, lane, refusal }: Call,
  kind: K,
  { scope, id, key, topic }: Address,
  rule: ItemRule<ItemOf<K>>,
  mayReach: (actor: Actor, item: Item) => boolean = owns,
): Promise<ItemOf<K>> {
  return broker.run<ItemOf<K>, ItemOf<K>>(scope, {
    id,
    key,
    lane,
    decide(state) {
      const error = refusal?.();
      if (error) throw error;
      if (bearer && broker.revocations.isKnownRevoked(bearer)) throw revokedError();
      const item =
        id !== undefined ? state.get(id) : topic !== undefined ? state.getByTopic(topic) : state.getByKey(key ?? '');
      if (!item || !mayReach(actor, item)) return notYours(kind, id === undefined ? 'key' : 'id');
      // A caller that found the stub might take it for the ending of its own call.
      if (key !== undefined && item.erased) return refuse('key_conflict', `This key ${ERASED_KEY}`);
      const decision = rule(item, state);
      if (decision.refusal || actor.role !== 'user') return decision;
      return { ...decision, result: shownTo(actor, decision.result) };
    },
  });
}

/** Runs a rule on an item that the caller asked for, or that is for the caller. */
export async function runById<K extends ItemKind>(
  call: Call,
  kind: K,
  id: string,
  rule: ItemRule<ItemOf<K>>,
): Promise<ItemOf<K>> {
  const isByPerson = kind === 'question' && call.actor.role === 'user';
  const isShared = isByPerson && isSharedId(id);
  const address = { scope: await findScope(call, kind, id, isByPerson && !isShared), id };
  if (!isShared) return runOnItem(call, kind, address, rule);
  return runAsMember(call, address, rule as unknown as ItemRule<QuestionRecord>) as Promise<ItemOf<K>>;
}

/**
 * Runs a person's rule on a shared question. If that has groups, they are looked up first, so that the rule sees neither
 * a caller nor an approval that has left them, whether or not the host has said so.
 */
export async function runAsMember(
  call: Call,
  address: Address,
  rule: ItemRule<QuestionRecord>,
): Promise<QuestionRecord> {
  const { broker, actor, lane } = call;
  for (let checked: QuestionRecord | undefined; ; ) {
    let isChecked = false;
    const mayReach = (_: Actor, item: Item): boolean => {
      const question = item as QuestionRecord;
      const mustLookUp =
        rule === asItIs
          ? rosterRules.dependsOnGroup(question, actor.name)
          : rosterRules.liveGroupsOf(question).length > 0;
      isChecked = !mustLookUp || (checked !== undefined && checked.roster?.version === question.roster?.version);
      // Someone who has joined is not yet on the question.
      return isChecked ? owns(actor, item) : item.tenant === actor.tenant;
    };
    const ifChecked: ItemRule<QuestionRecord> = (question, state) =>
      isChecked ? rule(question, state) : asItIs(question);
    const question = await runOnItem(call, 'question', address, ifChecked, mayReach);
    if (isChecked) return question;
    checked = await broker.groups.refresh(question, lane);
    if (rule === asItIs && checked === question && owns(actor, question)) return question;
  }
}

/** Runs a rule on a task that was sent to the caller, or has moved to it. */
export async function runAsWorker(call: Call, id: string, rule: ItemRule<TaskRecord>): Promise<TaskRecord> {
  const ifHeld: ItemRule<TaskRecord> = (task, state) =>
    task.move && !call.actor.isAnyone && taskRules.agentOfAttempt(task) !== call.actor.name
      ? refuse('lease_lost', "The task has moved, and this agent's workers do not hold it.")
      : rule(task, state);
  const scope = await findScope(call, 'task', id, true);
  try {
    return await runOnItem(call, 'task', { scope, id }, ifHeld, worksOn);
  } catch (error) {
    // Only a task that has moved pays for a look-up.
    const other = isAskUserError(error, 'not_found') && (await call.broker.store.scopeOf(id, call.lane));
    if (!other || other === scope) throw error;
    return runOnItem(call, 'task', { scope: other, id }, ifHeld, worksOn);
  }
}

export interface AttemptWrite extends Steps {
  id: string;
  attempt: number;
}

/** Runs the rule of an attempt's write, once the attempt has a lapsed lease back and its lines of progress are noted. */
export function runAsAttempt(call: Call, write: AttemptWrite, rule: ItemRule<TaskRecord>): Promise<TaskRecord> {
  return runAsWorker(call, write.id, (stored, state) => {
    const held = taskRules.heldBy(stored, write.attempt, state.now + call.limits.leaseMs);
    const task = held ? taskRules.withSteps(held, write, state.now) : stored;
    const decision = rule(task, state);
    return decision.refusal || decision.writes.length > 0 || task === stored
      ? decision
      : { writes: [task], result: task };
  });
}

/** Runs a rule in the scope of the questions that are for the caller, or of the tasks that are sent to it. */
export function runInOwnScope<K extends ItemKind, Result>(
  { broker, actor, lane }: Call,
  kind: K,
  decide: ScopeCommand<ItemOf<K>, Result>['decide'],
): Promise<Result> {
  return broker.run(nameOf(kind, actor.tenant, actor.name), { lane, decide });
}

/** A user's unshared questions and a worker's tasks are in the scope of that name, which needs no look-up. */
export async function findScope(
  { broker, actor, lane }: Call,
  kind: ItemKind,
  id: string,
  isInOwnScope: boolean,
): Promise<string> {
  if (!isId(kind, id)) throw notFound(kind);
  const scope =
    isInOwnScope && !actor.isAnyone ? nameOf(kind, actor.tenant, actor.name) : await broker.store.scopeOf(id, lane);
  if (scope === undefined) throw notFound(kind);
  return scope;
}

/** The running task on whose behalf a handler asks. Asking is a worker's write, so an old attempt's is refused. */
export async function parentOf(call: Call, parent: { id: string; attempt: number }): Promise<TaskRecord> {
  const task = await runAsWorker(call, parent.id, asItIs);
  // A handler that has slept may ask before it has its lease back.
  if (task.attempt === parent.attempt && (task.status === 'running' || task.lapsed)) return task;
  throw toError(staleAttempt(task, parent.attempt).refusal);
}

/** Throws `invalid` for the issues found so far, or for a timeout past the longest. */
export function requireValid(
  issues: Issue[],
  timeoutMs: number | undefined,
  limits: Limits,
  longest: 'maxTimeoutMs' | 'maxTaskTimeoutMs',
): void {
  if (timeoutMs !== undefined && timeoutMs > limits[longest] && !issues.some(({ field }) => field === 'timeoutMs'))
    issues.push(withRemedy(overLimit('timeoutMs', limits[longest], timeoutMs, 'ms'), longest));
  throwIfInvalid(issues);
}

/** What a long poll on one item waits for. */
export function endingOf(item: Item): Wanted | undefined {
  if (item.settledAt !== undefined) return undefined;
  const scope = scopeOf(item);
  const { id } = item;
  return {
    interest: {
      scopes: [scope],
      prefixes: [],
      audiences: [audience.asker(scope, askerLabelOf(item))],
    },
    concerns: (changed) => changed.id === id,
  };
}
