import { questionRules, taskRules } from '@askuser/core';
import type { Broker } from './broker.ts';
import type { Topic } from './outbox.ts';
import { type Item, itemIn } from './rows.ts';

const pageSize = 200;

/**
 * Cancels what a task's handler asked for, once the task is cancelled, expired or failed. The children are in other
 * scopes, so this cannot be part of the parent's commit. A new child sends the message too: it may have been checked
 * against a running parent, and committed only after that parent's own message was dealt with.
 */
export function abandonedChildren(broker: Broker): Topic {
  return {
    name: 'children',
    holdMs: 0,
    backoff: { firstMs: 250, maxMs: 5_000 },
    isPartOfSweep: true,

    bodyFor({ before, after }) {
      const endsParent = after.kind === 'task' && after.attempt > 0 && taskRules.abandonsChildren(after);
      const parentId = endsParent ? after.id : before ? undefined : after.parentId;
      return parentId && JSON.stringify({ parentId });
    },

    async deliver({ body }) {
      const { parentId } = JSON.parse(body) as { parentId: string };
      const parent = itemIn(await broker.store.get(parentId));
      if (parent?.kind !== 'task' || !taskRules.abandonsChildren(parent)) return;
      for (;;) {
        const children = await broker.store.list({ by: 'parent', value: parentId, live: true, limit: pageSize });
        await Promise.all(children.map(({ scope, id }) => cancel(broker, scope, id)));
        if (children.length < pageSize) return;
      }
    },
  };
}

function cancel(broker: Broker, scope: string, id: string): Promise<unknown> {
  return broker.run<Item, Item | undefined>(scope, {
    id,
    decide(draft) {
      const child = draft.get(id);
      if (!child) return { writes: [], result: undefined };
      return child.kind === 'task' ? taskRules.cancel(child, draft.now) : questionRules.cancel(child, draft.now);
    },
  });
}
