import {
  type AgentFeedEvent,
  type AgentFeedInput,
  overLimit,
  type QuestionProgress,
  throwIfInvalid,
  toProgress,
  toTaskRevision,
  toWireTask,
  type WireTask,
} from '@askuser/core';
import { type Actor, laneOf } from '../access/access.ts';
import { beyondTask } from '../access/task-principal.ts';
import type { Broker } from '../broker/broker.ts';
import { audience } from '../broker/changes/audiences.ts';
import { kindOf, nameOf, prefixOf, sharedNameOf } from '../broker/rows/names.ts';
import type { Item } from '../broker/rows/records.ts';
import { itemsIn, type Summary } from '../broker/scope/summary.ts';
import type { Content, Feed } from './feed.ts';

export const MOST_NAMES_IN_FEED = 50_000;

const kinds = ['question', 'task'] as const;

/** It needs no check of `users` and `agents`: whichever scopes it names, an agent hears only of what it asked. */
export function agentFeed(broker: Broker, actor: Actor, input: AgentFeedInput): Feed<AgentFeedEvent> {
  const { tenant, name, task } = actor;
  const { users, targets, serving } = input;
  if (task && serving) throw beyondTask();
  const count = users.length + targets.length;
  if (count > MOST_NAMES_IN_FEED)
    throwIfInvalid([overLimit('users', MOST_NAMES_IN_FEED, count, 'names long, with targets')]);
  const lane = laneOf(actor);
  // Only a log can tell of all that an agent has asked, in scopes that nobody has named.
  const followsByName = broker.store.hasLog;
  const byName = input.byName && followsByName;
  const label = { question: nameOf('question', tenant, name), task: nameOf('task', tenant, name) };
  const named = [
    ...users.map((user) => nameOf('question', tenant, user)),
    ...targets.map((to) => nameOf('task', tenant, to)),
    ...(input.shared ? [sharedNameOf(tenant, name)] : []),
  ];
  const asked = byName ? [] : [...new Set(named)];
  // The scope of the tasks sent to an agent has the same name as the label of those that it sends.
  const ownScope = label.task;
  const isAsked = ({ kind, labels }: Summary): boolean =>
    labels.agent === label[kind] && (!task || labels.parent === task.id);

  function toEvent(items: readonly Item[], work: AgentFeedEvent['work']): Content<AgentFeedEvent> | undefined {
    const questions: QuestionProgress[] = [];
    const tasks: WireTask[] = [];
    for (const item of items) {
      if (item.kind === 'task') tasks.push(input.revisions ? (toTaskRevision(item) as WireTask) : toWireTask(item));
      else questions.push(toProgress(item));
    }
    if (work || tasks.length > 0) return { questions, tasks, work };
    return questions.length > 0 ? { questions } : undefined;
  }

  function workIn(changed: readonly Summary[]): AgentFeedEvent['work'] {
    const own = task ? [] : changed.filter(({ scope }) => scope === ownScope);
    if (own.length === 0) return undefined;
    const handovers = own
      .filter(({ attempt }) => attempt > 0)
      .map(({ id, ticket, attempt, status }) => ({ id: ticket?.taskId ?? id, attempt, status }));
    return {
      claimable: broker.hasTasksToTake(ownScope),
      changed: handovers as NonNullable<AgentFeedEvent['work']>['changed'],
    };
  }

  return {
    lane,
    scopes: serving ? [...asked, ownScope] : asked,
    worker: serving ? { name, scope: ownScope } : undefined,
    prefixes: byName ? kinds.map((kind) => prefixOf(kind, tenant)) : [],
    audiences: [
      ...asked.map((scope) => audience.asker(scope, label[kindOf(scope)])),
      ...(byName ? kinds.map((kind) => audience.agent(label[kind])) : []),
      ...(serving ? [audience.worker(ownScope)] : []),
    ],

    // By name it is empty, and the client reads what it waits for. All that its namesakes have asked may be far more.
    snapshot() {
      const open: Record<string, number> = {};
      for (const scope of asked)
        for (const each of broker.openIn(scope)) if (isAsked(each)) open[each.id] = each.version;
      return [{ open, followsByName }];
    },

    changes(changed) {
      const work = workIn(changed);
      // A question that has only been asked is no news to whoever asked it.
      const news = changed.filter((each) => isAsked(each) && (!each.isOpen || each.version > 0));
      const items = itemsIn(news);
      return items ? toEvent(items, work) : broker.reads.whole(news, lane).then((all) => toEvent(all, work));
    },
  };
}
