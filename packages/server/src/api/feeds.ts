// What each kind of reader follows, and what it is told. `Api.stream` does the rest.
import {
  type AgentFeedEvent,
  type AgentFeedInput,
  type Beat,
  overLimit,
  type QuestionProgress,
  type TaskRecord,
  taskRules,
  throwIfInvalid,
  toProgress,
  toWireQuestion,
  toWireTask,
  type UserFeedEvent,
  type WireQuestion,
} from '@askuser/core';
import { audience } from '../broker/audiences.ts';
import type { Broker } from '../broker/broker.ts';
import { askerOf, type Item, nameOf, prefixOf } from '../broker/rows.ts';
import type { Actor } from './access.ts';

export interface Interest {
  readonly scopes: readonly string[];
  /** Every scope with one of these prefixes is followed too. */
  readonly prefixes: readonly string[];
  readonly audiences: readonly string[];
}

export interface Feed<Event extends Beat> extends Interest {
  snapshot(): Omit<Event, keyof Beat>;
  /** Undefined when none of the changes is this reader's concern. */
  changes(items: Item[]): Omit<Event, keyof Beat> | undefined;
}

const isTask = (item: Item): item is TaskRecord => item.kind === 'task';

/** A user's tasks may be with any agent, so the feed follows all of the tenant's task scopes that have open tasks. */
export function userFeed({ scopes }: Broker, { tenant, name }: Actor, isBrief = false): Feed<UserFeedEvent> {
  const ownScope = nameOf('question', tenant, name);
  const taskPrefix = prefixOf('task', tenant);
  const sentAsPending = new Set<string>();

  function changes(items: Item[]): Omit<UserFeedEvent, keyof Beat> {
    const questions: WireQuestion[] = [];
    const endings: QuestionProgress[] = [];
    for (const item of items) {
      if (isTask(item)) continue;
      if (item.status !== 'pending' && sentAsPending.delete(item.id)) endings.push(toProgress(item));
      else questions.push(toWireQuestion(item));
      if (isBrief && item.status === 'pending') sentAsPending.add(item.id);
    }
    return { questions, endings: isBrief ? endings : undefined, tasks: items.filter(isTask).map(toWireTask) };
  }

  return {
    scopes: [ownScope],
    prefixes: [taskPrefix],
    audiences: [audience.user('question', tenant, name), audience.user('task', tenant, name)],
    changes,
    snapshot() {
      sentAsPending.clear();
      const open = [scopes.get(ownScope), ...scopes.under(taskPrefix)].flatMap(({ state }) => [...state.open.values()]);
      return { snapshot: true, ...changes(open.filter((item) => item.user === name)) };
    },
  };
}

const mostScopesInFeed = 50_000;

/** It needs no check of `users` and `agents`: whichever scopes it names, an agent hears only of what it asked. */
export function agentFeed(
  { scopes }: Broker,
  { tenant, name }: Actor,
  { users, targets, serving }: AgentFeedInput,
): Feed<AgentFeedEvent> {
  const count = users.length + targets.length;
  if (count > mostScopesInFeed)
    throwIfInvalid([overLimit('users', mostScopesInFeed, count, 'names long, with targets')]);
  const asked = [
    ...new Set([
      ...users.map((user) => nameOf('question', tenant, user)),
      ...targets.map((to) => nameOf('task', tenant, to)),
    ]),
  ];
  const served = serving ? [nameOf('task', tenant, name)] : [];
  return {
    scopes: [...asked, ...served],
    prefixes: [],
    audiences: [...asked.map((scope) => audience.asker(scope, name)), ...served.map(audience.worker)],

    snapshot() {
      const open: Record<string, number> = {};
      for (const scope of asked) {
        for (const item of scopes.get(scope).state.open.values()) {
          if (askerOf(item) === name) open[item.id] = isTask(item) ? item.version : 0;
        }
      }
      return { open };
    },

    changes(items) {
      const questions: QuestionProgress[] = [];
      for (const item of items) {
        if (!isTask(item) && item.status !== 'pending') questions.push(toProgress(item));
      }
      const tasks = items.filter(isTask);
      if (tasks.length === 0) return questions.length > 0 ? { questions } : undefined;
      const own = tasks.filter((task) => task.to === name);
      const changed = own
        .filter((task) => task.attempt > 0)
        .map(({ id, attempt, status }) => ({ id, attempt, status }));
      return {
        questions,
        tasks: tasks.filter((task) => task.from === name).map(toWireTask),
        ...(own.length > 0 && { work: { claimable: own.some(taskRules.isClaimable), changed } }),
      };
    },
  };
}
