// A shared question lives in its agent's scope. Each person who was asked has a pointer to it in their own scope.
import { type QuestionRecord, unchanged, write } from '@askuser/core';
import { weightOf } from '../../weight.ts';
import type { Finder } from '../reads/finder.ts';
import { itemIn, nameOf, type PointerRecord, pointerId, scopeOf } from '../rows.ts';
import type { RunInScope } from '../scope/decide.ts';
import { type Topic, withinStore } from './outbox.ts';

/** What all the pointers to one question say. It is a message's body, so it is stored. */
type Pointers = Omit<PointerRecord, 'kind' | 'user'> & { readonly users: readonly string[] };

const lane = 'pointers';

/**
 * Brings the pointers up to date after each change. That is what puts the question in a person's lists, and what wakes
 * their feeds on any server. Feeds then read the question itself, so a late pointer never shows a stale one.
 */
export function pointerTopic(finder: Finder, run: RunInScope): Topic {
  return {
    name: 'pointers',
    ...withinStore,

    bodyFor: ({ after }) => (after.kind === 'question' && after.users ? JSON.stringify(pointersTo(after)) : undefined),

    async deliver({ body }) {
      const told = JSON.parse(body) as Pointers;
      // A message of an ending is final. Any other may be so late that its question and pointers have been pruned,
      // and would bring the pointers back, so the question is read again.
      const latest = told.settledAt === undefined ? await currentPointers(finder, told.questionId) : told;
      if (!latest) return;
      const { users, ...facts } = latest;
      const results = await Promise.allSettled(users.map((user) => point(run, { kind: 'pointer', user, ...facts })));
      for (const result of results) if (result.status === 'rejected') throw result.reason;
    },
  };
}

async function currentPointers(finder: Finder, id: string): Promise<Pointers | undefined> {
  const question = itemIn(await finder.get(id, lane));
  return question && pointersTo(question as QuestionRecord);
}

function pointersTo(question: QuestionRecord): Pointers {
  const { id, tenant, agent, workflow, status, version = 0, createdAt, settledAt, users = [] } = question;
  const place = { questionId: id, questionScope: scopeOf(question), weight: weightOf(question) };
  return { ...place, tenant, agent, workflow, status, version, createdAt, settledAt, users };
}

function point(run: RunInScope, pointer: PointerRecord): Promise<unknown> {
  const id = pointerId(pointer);
  return run(nameOf('question', pointer.tenant, pointer.user), {
    lane,
    id,
    decide(transaction) {
      const stored = transaction.pointer(id);
      return stored && rankOf(stored) >= rankOf(pointer) ? unchanged(stored) : write(pointer);
    },
  });
}

function rankOf({ settledAt, version }: PointerRecord): number {
  return settledAt === undefined ? version : Number.POSITIVE_INFINITY;
}
