import { questionRules, taskRules } from '@askuser/core';
import { MIB } from '../../weight.ts';
import type { Finder } from '../reads/finder.ts';
import { itemIn } from '../rows/layout.ts';
import { scopeOf } from '../rows/names.ts';
import type { Item } from '../rows/records.ts';
import type { RunInScope } from '../scope/decide.ts';
import { type Topic, withinStore } from './outbox.ts';

const pageSize = 200;

/**
 * Cancels what a task's handler asked for, once the task is cancelled, expired or failed, or has changed agent. The
 * children are in other scopes, so this cannot be part of the parent's commit. A new child sends the message too: it may have been checked
 * against a running parent, and committed only after that parent's own message was dealt with.
 */
export function abandonedChildren(finder: Finder, run: RunInScope, onErased: (parent: Item) => Promise<void>): Topic {
  return {
    name: 'children',
    ...withinStore,

    bodyFor({ before, after }) {
      const endsParent =
        after.kind === 'task' &&
        after.attempt > 0 &&
        taskRules.abandons(after, { parentStint: stintOf(before ?? after) });
      const parentId = endsParent ? after.id : before ? undefined : after.parentId;
      return parentId && JSON.stringify({ parentId });
    },

    async deliver(message) {
      const lane = `cancellations ${message.lane}`;
      const { parentId } = JSON.parse(message.body) as { parentId: string };
      const parent = itemIn(await finder.get(parentId, lane));
      if (parent?.erased) await onErased(parent);
      if (parent?.kind !== 'task' || !taskRules.abandons(parent, { parentStint: 0 })) return;
      for (let before: string | undefined; ; ) {
        const query = { by: 'parent', value: parentId, live: true, before, limit: pageSize } as const;
        const { items, nextCursor } = await finder.list(query, MIB, lane);
        const abandoned = items.filter((child) => taskRules.abandons(parent, child) && !standsAlone(child));
        await Promise.all(abandoned.map((child) => cancel(run, scopeOf(child), child.id, lane)));
        if (nextCursor === undefined) return;
        before = nextCursor;
      }
    },
  };
}

/** Nobody waits for a notice that takes no reply, and it may say why its task has failed. */
function standsAlone(child: Item): boolean {
  return child.kind === 'question' && child.type === 'notice' && !child.reply;
}

function stintOf(item: Item): number {
  return (item.kind === 'task' && item.move?.stint) || 0;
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
