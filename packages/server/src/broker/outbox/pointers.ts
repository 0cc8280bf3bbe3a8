// A shared question lives in its agent's scope. Each person who was asked has a pointer to it in their own scope.
import { groupsIn, type QuestionRecord, unchanged, without, write } from '@askuser/core';
import type { NewMessage } from '../../stores/store.ts';
import { weightOf } from '../../weight.ts';
import type { Finder } from '../reads/finder.ts';
import { pointerId } from '../rows/ids.ts';
import { itemIn } from '../rows/layout.ts';
import { encodeName, groupNameOf, nameOf, prefixIn, scopeOf } from '../rows/names.ts';
import type { PointerRecord } from '../rows/records.ts';
import type { RunInScope } from '../scope/decide.ts';
import { type Topic, withinStore } from './outbox.ts';

/** What all the pointers to one question say. It is a message's body, so it is stored. */
type Pointers = Omit<PointerRecord, 'kind' | 'user'> & Readers;

interface Readers {
  readonly users: readonly string[];
  readonly groups?: readonly string[] | undefined;
}

/** By then another server has delivered a message that this one has not, or the outbox is far behind. */
const longestNotedMs = 10_000;

interface Noted {
  readonly told: Pointers;
  readonly at: number;
  /** The pointers that lists have written for themselves, by their person's scope. */
  written?: Map<string, Promise<void>>;
}

/**
 * Brings the pointers up to date after each change. That is what puts the question in a person's lists, and what wakes
 * their feeds on any server. Feeds then read the question itself, so a late pointer never shows a stale one.
 */
export class PointerKeeper {
  readonly topic: Topic = {
    name: 'pointers',
    ...withinStore,
    // Each can be hundreds of rows, and others' commits wait behind those that are under way.
    mostInLane: 8,
    bodyFor: ({ before, after }) =>
      after.kind === 'question' && after.users
        ? JSON.stringify(pointersTo(after, before as QuestionRecord | undefined))
        : undefined,
    deliver: async ({ id, body }) => {
      const told = JSON.parse(body) as Pointers;
      await this.#write(told, told, `pointers ${told.tenant}`);
      this.#undelivered.delete(id);
    },
  };
  readonly #finder: Finder;
  readonly #run: RunInScope;
  /** The messages that this server has lately committed, the oldest first. */
  readonly #undelivered = new Map<string, Noted>();

  constructor(finder: Finder, run: RunInScope) {
    this.#finder = finder;
    this.#run = run;
  }

  /** This server has committed these messages, of any topics. */
  onCommit(messages: readonly NewMessage[]): void {
    for (const { id, topic, body } of messages)
      if (topic === this.topic.name) this.#undelivered.set(id, { told: JSON.parse(body), at: performance.now() });
  }

  /** Called at each poll. */
  forgetOld(): void {
    for (const [id, { at }] of this.#undelivered) {
      if (performance.now() - at < longestNotedMs) return;
      this.#undelivered.delete(id);
    }
  }

  /**
   * Writes one person's pointers ahead of the outbox, so that whoever has just asked or answered a shared question finds it
   * so in that person's list. Undefined if none is owed. A failure is left for the outbox to meet, and to report.
   */
  catchUp(scope: string, lane: string): Promise<unknown> | undefined {
    const writes: Promise<void>[] = [];
    const prefix = prefixIn(scope);
    // Some names are hashed to be encoded, and a backlog repeats them.
    const verdicts = new Map<string, boolean>();
    const isPerson = (name: string): boolean => {
      if (!verdicts.has(name)) verdicts.set(name, prefix + encodeName(name) === scope);
      return verdicts.get(name) === true;
    };
    for (const noted of this.#undelivered.values()) {
      const { told } = noted;
      if (!told.questionScope.startsWith(prefix)) continue;
      const user = told.users.find(isPerson);
      const group = told.groups?.find((name) => groupNameOf(told.tenant, name) === scope);
      if (user === undefined && group === undefined) continue;
      const only = user === undefined ? { users: [], groups: [group as string] } : { users: [user] };
      noted.written ??= new Map();
      const write = noted.written.get(scope) ?? this.#write(told, only, lane);
      noted.written.set(scope, write);
      writes.push(write);
    }
    return writes.length > 0 ? Promise.allSettled(writes) : undefined;
  }

  /** Writes the pointers of a question's groups ahead of the outbox. */
  pointGroups(question: QuestionRecord, lane: string): Promise<void> {
    const told = pointersTo(question);
    return this.#write(told, { users: [], groups: told.groups }, lane);
  }

  async #write(told: Pointers, { users, groups = [] }: Readers, lane: string): Promise<void> {
    // A message of an ending is final. Any other may be so late that its question and pointers have been pruned,
    // and would bring the pointers back, so the question is read again.
    const latest = told.settledAt === undefined ? await currentPointers(this.#finder, told.questionId, lane) : told;
    if (!latest) return;
    const { users: _users, groups: _groups, ...facts } = latest;
    const results = await Promise.allSettled([
      ...users.map((user) => point(this.#run, { kind: 'pointer', user, ...facts }, lane)),
      ...groups.map((user) => point(this.#run, { kind: 'pointer', user, isGroup: true, ...facts }, lane)),
    ]);
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }
}

async function currentPointers(finder: Finder, id: string, lane: string): Promise<Pointers | undefined> {
  const question = itemIn(await finder.get(id, lane));
  return question && pointersTo(question as QuestionRecord);
}

/** Someone who has lost the question is woken then, and once more when their pointer ends. */
function pointersTo(question: QuestionRecord, before?: QuestionRecord): Pointers {
  const { id, tenant, agent, workflow, status, version = 0, createdAt, settledAt, watchers = [] } = question;
  const place = { questionId: id, questionScope: scopeOf(question), weight: weightOf(question) };
  const former = (settledAt === undefined ? before?.users : question.formerUsers) ?? [];
  const users = without([], [...(question.users ?? []), ...watchers, ...former]);
  const groups = question.roster && groupsIn(question);
  return { ...place, tenant, agent, workflow, status, version, createdAt, settledAt, users, groups };
}

function point(run: RunInScope, pointer: PointerRecord, lane: string): Promise<unknown> {
  const id = pointerId(pointer);
  const { tenant, user, isGroup } = pointer;
  return run(isGroup ? groupNameOf(tenant, user) : nameOf('question', tenant, user), {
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
