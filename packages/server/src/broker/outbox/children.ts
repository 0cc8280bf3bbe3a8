import { questionRules, taskRules } from '@askuser/core';
import { MIB } from '../../weight.ts';
import type { Finder } from '../reads/finder.ts';
import { itemIn, scopeOf } from '../rows.ts';
import type { RunInScope } from '../scope/decide.ts';
import { type Topic, withinStore } from './outbox.ts';

const pageSize = 200;

/**
 * Cancels what a task's handler asked for, once the task is cancelled, expired or failed. The children are in other
 * scopes, so this cannot be part of the parent's commit. A new child sends the message too: it may have been checked
 * against a running parent, and committed only after that parent's own message was dealt with.
 */
export function abandonedChildren(finder: Finder, run: RunInScope): Topic {
  return {
    name: 'children',
    ...withinStore,

    bodyFor({ before, after }) {
      const endsParent = after.kind === 'task' && after.attempt > 0 && taskRules.abandonsChildren(after);
      const parentId = endsParent ? after.id : before ? undefined : after.parentId;
      return parentId && JSON.stringify({ parentId });
    },

    async deliver(message) {
      const lane = `cancellations ${message.lane}`;
      const { parentId } = JSON.parse(message.body) as { parentId: string };
      const parent = itemIn(await finder.get(parentId, lane));
      if (parent?.kind !== 'task' || !taskRules.abandonsChildren(parent)) return;
      for (;;) {
        const query = { by: 'parent', value: parentId, live: true, limit: pageSize } as const;
        const { items, nextCursor } = await finder.list(query, MIB, lane);
        await Promise.all(items.map((child) => cancel(run, scopeOf(child), child.id, lane)));
        if (nextCursor === undefined) return;
      }
    },
  };
}

function cancel(run: RunInScope, scope: string, id: string, lane: string): Promise<unknown> {
  return run(scope, {
    id,
    lane,
    decide(transaction) {
      const child = transaction.get(id);
      if (!child) return { writes: [], result: undefined };
      return child.kind === 'task'
        ? taskRules.cancel(child, transaction.now)
        : questionRules.cancel(child, transaction.now);
    },
  });
}
