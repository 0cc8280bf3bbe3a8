// What erasing writes in one scope. A stub, and the deleting of all that goes with its record, are one commit.
import {
  DEFAULT_NAME,
  type Decision,
  type GrantsRecord,
  type QuestionRecord,
  questionRules,
  taskRules,
  unchanged,
} from '@askuser/core';
import { grantKeyOf, grantTermsOf } from '@askuser/core/grant-terms';
import { discarded } from '@askuser/core/uploads';
import { type ErasureRecord, hashOf } from '../broker/rows/erased.ts';
import { breakerId, claimId, grantsId, pointerId, topicId } from '../broker/rows/ids.ts';
import { topicNameOf } from '../broker/rows/names.ts';
import type { Item, PointerRecord, StoredRecord } from '../broker/rows/records.ts';
import type { Transaction } from '../broker/scope/transaction.ts';
import { stubOf, withoutWordsOf } from './stubs.ts';

/** A store deletes before it writes, so words that the same commit holds already would stay. The rule must then run again. */
export const TOO_SOON = 'too soon';

export type Erased = { readonly item: Item | undefined; readonly hasChanged: boolean };
export type Erasing<Result = Erased> = Decision<StoredRecord, Result | typeof TOO_SOON>;

export function eraseItem(state: Transaction, id: string, erasureId: string): Erasing {
  const item = state.get(id);
  if (!item || item.erased === 'all') return unchanged({ item, hasChanged: false });
  state.examine(item);
  const ending = item.kind === 'task' ? taskRules.cancel(item, state.now) : questionRules.cancel(item, state.now);
  if (ending.refusal) return ending;
  const stub = stubOf(ending.result, erasureId);
  const others = item.kind === 'question' ? belongingsOf(state, item, stub) : [];
  const marks: StoredRecord[] = state.state.hasStubs ? [] : [{ kind: 'stubs' }];
  return unlessTooSoon(state, [erasure(id), stub, ...others, ...marks], { item: stub, hasChanged: true });
}

/** Takes one person's words and files out of a shared question. */
export function eraseWords(state: Transaction, id: string, user: string): Erasing {
  const item = state.get(id);
  if (item?.kind !== 'question' || item.erased === 'all') return unchanged({ item, hasChanged: false });
  state.examine(item);
  const left = withoutWordsOf(user, item);
  const unused = state.uploads().filter(({ questionId, by }) => questionId === id && by === user);
  const files = [...unused, ...(left.uploads ? [] : (item.uploads ?? []))].map(discarded);
  const writes: StoredRecord[] = left === item ? files : [{ ...erasure(id), keepsRow: true }, left, ...files];
  return unlessTooSoon(state, writes, { item: left, hasChanged: writes.length > 0 });
}

export function eraseGrants(state: Transaction): Erasing<undefined> {
  if (state.grants().length === 0) return unchanged(undefined);
  return unlessTooSoon(state, [erasure(grantsId(state.scope)), { kind: 'grants', grants: [] }], undefined);
}

/** A pointer's row has its question's workflow in a label, which only an erasure changes. */
export function erasePointer(state: Transaction, pointer: PointerRecord): Erasing<undefined> {
  const id = pointerId(pointer);
  if (state.pointer(id)?.isErased) return unchanged(undefined);
  return { writes: [erasure(id), { ...pointer, isErased: true }], result: undefined };
}

/** The other rows that may hold a question's words: a tool's result, files, a grant's text, and its workflow or topic in an id. */
function belongingsOf(state: Transaction, question: QuestionRecord, { settledAt }: Item): StoredRecord[] {
  const { id, type, workflow, users, uploads = [] } = question;
  const writes: StoredRecord[] = [...uploads.map(discarded), ...withoutItsGrant(state, question)];
  if (type === 'approval') writes.push(erasure(claimId(id)));
  if (workflow !== DEFAULT_NAME && !users) writes.push(erasure(breakerId(state.scope, workflow)));
  const name = topicNameOf(question);
  if (name !== undefined && state.getByTopic(name)?.id === id)
    writes.push(erasure(topicId(state.scope, name)), { kind: 'topic', name: hashOf(name), questionId: id, settledAt });
  return writes;
}

/** The grant that was given on it, or that approved it. */
function withoutItsGrant(state: Transaction, question: QuestionRecord): GrantsRecord[] {
  const text = question.responses?.at(-1)?.remember;
  const terms = grantTermsOf(question, question).find(({ remember }) => remember === text);
  if (!terms) return [];
  const grants = state.grants().filter((grant) => grantKeyOf(grant) !== grantKeyOf(terms));
  return grants.length < state.grants().length ? [{ kind: 'grants', grants }] : [];
}

function erasure(rowId: string): ErasureRecord {
  return { kind: 'erasure', rowId };
}

function unlessTooSoon<Result>(state: Transaction, writes: readonly StoredRecord[], result: Result): Erasing<Result> {
  const isTooSoon = writes.some((write) => write.kind === 'erasure' && state.written.has(write.rowId));
  return isTooSoon ? unchanged(TOO_SOON) : { writes, result };
}
