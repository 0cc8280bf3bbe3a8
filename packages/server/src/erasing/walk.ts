// One server's work on an erasure. All of it can be repeated, so whoever goes on after a crash redoes the last step.
import { DEFAULT_NAME, groupsIn, type QuestionRecord, type TaskRecord } from '@askuser/core';
import type { Broker } from '../broker/broker.ts';
import { copiesOf } from '../broker/rows/erased.ts';
import { pointerId } from '../broker/rows/ids.ts';
import { pointerIn } from '../broker/rows/layout.ts';
import { groupNameOf, nameOf, scopeOf } from '../broker/rows/names.ts';
import type { Item, PointerRecord } from '../broker/rows/records.ts';
import type { Transaction } from '../broker/scope/transaction.ts';
import type { Channel } from '../channels/channel.ts';
import { type Forget, forgetterFor } from '../channels/forget.ts';
import type { ListQuery, RowPlace } from '../stores/store.ts';
import { MIB, weightOf } from '../weight.ts';
import { type Erasing, eraseGrants, eraseItem, erasePointer, eraseWords, TOO_SOON } from './rules.ts';

/** What `server.erase` changed. What had been erased before is not counted again. */
export interface ErasedCounts {
  /** Notices too. */
  questions: number;
  tasks: number;
  /** The shared questions that lost only one person's words and files. */
  shared: number;
}

/** `subject` is as the store has it. */
export type Target = { readonly tenant: string } & ({ readonly subject: string } | { readonly user: string });

export interface Found extends RowPlace {
  /** The id below which the next step looks. */
  readonly cursor: string;
  /** Only this person's words go. */
  readonly only?: string;
}

const mostInStep = 50;

export class Walk {
  readonly counts: ErasedCounts = { questions: 0, tasks: 0, shared: 0 };
  readonly #broker: Broker;
  readonly #channels: readonly Channel[];
  readonly #erasureId: string;
  readonly #lane: string;
  /** The ids of tasks whose offspring have been seen to. Otherwise each task in a chain of follow-ups would walk the rest. */
  readonly #followed = new Set<string>();
  #forget: Forget | undefined;

  constructor(broker: Broker, channels: readonly Channel[], erasureId: string, tenant: string) {
    this.#broker = broker;
    this.#channels = channels;
    this.#erasureId = erasureId;
    this.#lane = `erasing ${tenant}`;
  }

  /** The next step's worth, newest first. None means that there is no more. */
  async find(target: Target, before: string | undefined): Promise<Found[]> {
    if ('subject' in target) return this.#findAbout(target.subject, before);
    // Every task's id sorts after every question's, so one cursor serves both.
    const { tenant, user } = target;
    const tasks = await this.#list({ by: 'user', value: nameOf('task', tenant, user), before });
    return tasks.length > 0 ? tasks : this.#list({ by: 'user', value: nameOf('question', tenant, user), before });
  }

  async erase(found: readonly Found[]): Promise<void> {
    const erased = await Promise.all(found.map((place) => this.#eraseOne(place)));
    for (const { item } of erased) if (item?.kind === 'question') await this.#erasePointers(item);
    this.#forget ??= await forgetterFor(this.#broker, this.#channels);
    await this.#forget(erased.flatMap(({ item, only }) => (item ? { item, only } : [])));
    for (const { item } of erased) if (item?.kind === 'task') await this.#eraseOffspring(item);
  }

  eraseChildren(parentId: string): Promise<void> {
    return this.#eraseAll((before) => this.#list({ by: 'parent', value: parentId, before }));
  }

  /** A person's grants outlast the questions that they were given on. */
  async eraseGrantsOf(tenant: string, user: string): Promise<void> {
    await this.#run(nameOf('question', tenant, user), undefined, eraseGrants);
  }

  /** After the task itself, so that what comes later still sees that it has been erased. */
  async #eraseOffspring({ id, tenant, attempt }: TaskRecord): Promise<void> {
    if (this.#followed.has(id)) return;
    this.#followed.add(id);
    if (attempt > 0) await this.eraseChildren(id);
    await this.#eraseAll((before) => this.#findAbout(copiesOf(tenant, id), before));
  }

  async #eraseAll(find: (before: string | undefined) => Promise<Found[]>): Promise<void> {
    for (let found = await find(undefined); found.length > 0; found = await find(found.at(-1)?.cursor))
      await this.erase(found);
  }

  async #findAbout(subject: string, before: string | undefined): Promise<Found[]> {
    const places = await this.#broker.store.findAbout({ subject, before, limit: mostInStep });
    return places.map((place) => ({ ...place, cursor: place.id }));
  }

  async #list(query: Pick<ListQuery, 'by' | 'value' | 'before'>): Promise<Found[]> {
    const rows = await this.#broker.store.list({ ...query, limit: mostInStep, maxBytes: MIB });
    return rows.map((row) => {
      const { id, scope } = row;
      const pointer = pointerIn(row);
      if (!pointer) return { id, scope, cursor: id };
      return { id: pointer.questionId, scope: pointer.questionScope, cursor: id, only: pointer.user };
    });
  }

  async #eraseOne({ id, scope, only }: Found): Promise<{ item: Item | undefined; only: string | undefined }> {
    const { item, hasChanged } = await this.#run(scope, id, (state) =>
      only === undefined ? eraseItem(state, id, this.#erasureId) : eraseWords(state, id, only),
    );
    if (hasChanged) this.counts[only !== undefined ? 'shared' : item?.kind === 'task' ? 'tasks' : 'questions']++;
    return { item, only };
  }

  async #erasePointers(stub: QuestionRecord): Promise<void> {
    const { id, tenant, agent, workflow, status, version = 0, createdAt, settledAt, users } = stub;
    if (!users || stub.erased !== 'all' || workflow === DEFAULT_NAME) return;
    const place = { kind: 'pointer', questionId: id, questionScope: scopeOf(stub), weight: weightOf(stub) } as const;
    const facts = { ...place, tenant, agent, workflow, status, version, createdAt, settledAt };
    const rewrite = (scope: string, pointer: PointerRecord): Promise<undefined> =>
      this.#run(scope, pointerId(pointer), (state) => erasePointer(state, pointer));
    const people = new Set([...users, ...(stub.watchers ?? []), ...(stub.formerUsers ?? [])]);
    await Promise.all([
      ...[...people].map((user) => rewrite(nameOf('question', tenant, user), { ...facts, user })),
      ...groupsIn(stub).map((user) => rewrite(groupNameOf(tenant, user), { ...facts, user, isGroup: true })),
    ]);
  }

  async #run<Result>(
    scope: string,
    id: string | undefined,
    decide: (state: Transaction) => Erasing<Result>,
  ): Promise<Result> {
    for (;;) {
      const result = await this.#broker.run(scope, { id, lane: this.#lane, decide });
      if (result !== TOO_SOON) return result;
    }
  }
}
