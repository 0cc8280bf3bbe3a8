// How records are named and laid out as rows. All of this is stored, so a change here is a change of format.
import { createHash } from 'node:crypto';
import {
  type BreakerRecord,
  type ClaimRecord,
  type Fallback,
  type GrantsRecord,
  isNotice,
  type PauseRecord,
  type QuestionRecord,
  randomText,
  type TaskRecord,
} from '@askuser/core';
import type { UploadRecord } from '@askuser/core/uploads';
import type { Row, RowBlob } from '../stores/store.ts';
import type { ErasureRecord, StubsRecord } from './erased.ts';

/** What agents ask for. */
export type Item = QuestionRecord | TaskRecord;
export type ItemKind = Item['kind'];
export type ItemOf<K extends ItemKind> = Extract<Item, { kind: K }>;

/** Keeps a scope's ids in order after its time has been put back. */
export interface IdTimeRecord {
  readonly kind: 'idTime';
  readonly time: number;
}

/** Whatever a person was issued or asked until `at` no longer lets them in. */
export interface RevocationRecord {
  readonly kind: 'revocation';
  /** The name of the scope of their questions. */
  readonly person: string;
  readonly at: number;
}

/** Holds every tenant's revocations, and nothing else. */
export const REVOCATIONS_SCOPE = 'r/all';

/** In the scope of someone who was asked a shared question. It holds what lists and feeds go by, and none of the text. */
export interface PointerRecord
  extends Pick<QuestionRecord, 'tenant' | 'user' | 'agent' | 'workflow' | 'status' | 'createdAt' | 'settledAt'> {
  readonly kind: 'pointer';
  /** `user` is the name of a group. Such a pointer is how `groupChanged` finds the question. */
  readonly isGroup?: true;
  readonly questionId: string;
  readonly questionScope: string;
  /** Its row has been written anew since its question was erased. */
  readonly isErased?: true;
  readonly version: number;
  /** The question's, so that a page of pointers can be bounded before their questions are read. */
  readonly weight: number;
}

/** In the scope of an agent that a task has moved to. It holds what that agent's queue goes by, and none of the text. */
export interface TicketRecord extends Pick<TaskRecord, 'status' | 'attempt' | 'version' | 'createdAt' | 'settledAt'> {
  readonly kind: 'ticket';
  readonly taskId: string;
  readonly taskScope: string;
  readonly agent: string;
  readonly stint: number;
  /** Whether a worker may have the task, unless the agent is paused. */
  readonly isTakable: boolean;
  readonly claimKey?: string | undefined;
  /** The last of the `changes` of the agent's pause row that the task knows of. */
  readonly pauseChanges: number;
  readonly fallback?: Fallback | undefined;
}

/** Leads to the newest question of a topic. It is written whenever that question is, and so ends and is pruned with it. */
export interface TopicRecord {
  readonly kind: 'topic';
  /** The topic, as `keyOf` spells a key. */
  readonly name: string;
  readonly questionId: string;
  readonly settledAt?: number;
}

export type RowRecord =
  | Item
  | PointerRecord
  | TicketRecord
  | TopicRecord
  | UploadRecord
  | BreakerRecord
  | ClaimRecord
  | GrantsRecord
  | PauseRecord
  | IdTimeRecord
  | StubsRecord
  | RevocationRecord;
export type BlobRecord = RowBlob & { readonly kind: 'blob' };
export type StoredRecord = RowRecord | BlobRecord | ErasureRecord;

const readable = /^[\w.@-]{1,64}$/;

/** Short ASCII for any name: databases refuse NUL in text, and long values in an index. */
export function encode(name: string): string {
  return readable.test(name) ? name : `#${createHash('sha256').update(name).digest('base64url')}`;
}

/** What the scopes and labels of one tenant's questions, or tasks, start with. */
export function prefixOf(kind: ItemKind, tenant: string): string {
  return `${kind[0]}/${encode(tenant)}/`;
}

/** Names a scope, given a question's user or a task's target; and a label, given any user or agent. */
export function nameOf(kind: ItemKind, tenant: string, name: string): string {
  return prefixOf(kind, tenant) + encode(name);
}

/** The prefix of a scope or a label. */
export function prefixIn(name: string): string {
  return name.slice(0, name.lastIndexOf('/') + 1);
}

export function kindOf(scopeOrId: string): ItemKind {
  return scopeOrId[0] === 'q' ? 'question' : 'task';
}

/**
 * Names the scope of an agent's shared questions, and is the `agent` label of the pointers to them, which keeps those
 * out of that agent's own lists and feeds. No encoded name starts with a plus.
 */
export function sharedNameOf(tenant: string, agent: string): string {
  return `${prefixOf('question', tenant)}+${encode(agent)}`;
}

/** Names the scope and the `user` label of the pointers to a group's questions. No encoded name starts with a star. */
export function groupNameOf(tenant: string, group: string): string {
  return `${prefixOf('question', tenant)}*${encode(group)}`;
}

export function scopeOf(item: Item): string {
  if (item.kind === 'question' && item.users) return sharedNameOf(item.tenant, item.agent);
  return nameOf(item.kind, item.tenant, item.kind === 'question' ? item.user : item.to);
}

export function askerOf(item: Item): string {
  return item.kind === 'question' ? item.agent : item.from;
}

/** The `agent` label. A task that a person posted has one that no agent has, though an agent may have their name. */
export function askerLabelOf(item: Item): string {
  const plus = item.kind === 'task' && item.byUser ? '+' : '';
  return prefixOf(item.kind, item.tenant) + plus + encode(askerOf(item));
}

const idShape = /^(q_[0-9a-z]{29}s?|t_[0-9a-z]{29})$/;
const idLength = 31;

/** Ids sort by age: by the scope's time, then by its count of records, so that lists and queues need no other order. */
export function newId(kind: ItemKind, time: number, ordinal: number): string {
  return [firstIdAt(kind, time), digits(ordinal, 8), randomText(12)].join('');
}

/** What the ids of an instant start with. It sorts before them all, and after every earlier one. */
function firstIdAt(kind: ItemKind, time: number): string {
  return `${kind[0]}_${digits(time, 9)}`;
}

/** The last instant that an id has digits for, in the year 5188. */
export const LATEST_ID_TIME: number = 36 ** 9 - 1;

/** As `firstIdAt`, for a bound that a caller gave, which may be any number. */
export function idBoundAt(kind: ItemKind, instant: number): string {
  return firstIdAt(kind, Math.max(0, Math.min(LATEST_ID_TIME, Math.ceil(instant))));
}

function digits(value: number, width: number): string {
  return value.toString(36).padStart(width, '0');
}

/** An id never goes back with a clock that is put right, and `createdAt` does. Audit goes by `createdAt`. */
function sortIdOf({ id, createdAt }: QuestionRecord): string | undefined {
  const start = firstIdAt('question', createdAt);
  return id.startsWith(start) ? undefined : start + id.slice(start.length);
}

export function isId(kind: ItemKind, id: string): boolean {
  return idShape.test(id) && kindOf(id) === kind;
}

/** A shared question's id is one letter longer, so that only a response to one of those must look its scope up. */
export function toSharedId(id: string): string {
  return `${id}s`;
}

export function isSharedId(id: string): boolean {
  return id.length > idLength;
}

/** It sorts next to its question's id, so that id serves as a cursor in a list of pointers too. */
export function pointerId({ questionId, user, isGroup }: PointerRecord): string {
  return `${questionId}/${isGroup ? '*' : ''}${encode(user)}`;
}

/** It sorts next to its task's id, so the task has the place in line that its age gives it. */
export function ticketId({ taskId, stint }: Pick<TicketRecord, 'taskId' | 'stint'>): string {
  return `${taskId}/${stint}`;
}

export interface KeyParts {
  agent: string;
  key: string;
  /** For a question. A task's key holds across workflows. */
  workflow?: string;
  parentId?: string;
  parentStint?: number | undefined;
  /** `agent` is the name of the person who posted the task. */
  byUser?: true;
}

/** The scope supplies the user or the target. What a handler asks is keyed by its task, and not by the agent. */
export function keyOf({ agent, key, workflow, parentId, parentStint, byUser }: KeyParts): string {
  const asker = parentId
    ? `~${parentId}${parentStint ? `.${parentStint}` : ''}`
    : `${byUser ? '+' : ''}${encode(agent)}`;
  return [asker, workflow === undefined ? '' : encode(workflow), encode(key)].join('/');
}

export function breakerId(scope: string, workflow: string): string {
  return `${scope}/breaker/${encode(workflow)}`;
}

export function isBreakerId(scope: string, id: string): boolean {
  return id.startsWith(`${scope}/breaker/`);
}

export function grantsId(scope: string): string {
  return `${scope}/grants`;
}

/** A grant is named after the question that it was given on. */
export function grantIdFor(questionId: string): string {
  return `g${questionId.slice(1)}`;
}

export function grantingQuestionOf(grantId: string): string | undefined {
  const id = grantId.replace(/^g/, 'q');
  return isId('question', id) ? id : undefined;
}

export function claimId(questionId: string): string {
  return `claim/${questionId}`;
}

/** Stores read the question's id out of it, to keep a file for as long as its question. */
export function uploadId(questionId: string): string {
  return `file/${questionId}/${randomText(12)}`;
}

export function topicId(scope: string, name: string): string {
  return `${scope}/topic/${name}`;
}

/** The records, and those that must be written with them. */
export function withTopics(records: readonly StoredRecord[]): StoredRecord[] {
  const all: StoredRecord[] = [];
  for (const record of records) {
    all.push(record);
    if (record.kind !== 'question') continue;
    const name = topicNameOf(record);
    // One that loses a person's words may have ended long ago, and no longer be the newest.
    if (name === undefined || records.some(({ kind }) => kind === 'erasure')) continue;
    all.push({ kind: 'topic', name, questionId: record.id, settledAt: record.settledAt });
  }
  return all;
}

export function topicNameOf({ agent, topic, workflow, parentId, parentStint }: QuestionRecord): string | undefined {
  return topic === undefined ? undefined : keyOf({ agent, key: topic, workflow, parentId, parentStint });
}

export function rowKeyOf(item: Item): string {
  if (item.erasure) return item.erasure.rowKey;
  const { key, workflow, parentId, parentStint } = item;
  return item.kind === 'question'
    ? keyOf({ agent: item.agent, key, parentId, parentStint, workflow })
    : keyOf({ agent: item.from, key, parentId, parentStint, byUser: item.byUser });
}

export function pauseId(scope: string): string {
  return `${scope}/pause`;
}

export function toRow(scope: string, data: RowRecord, now: number): Row {
  const unlabelled = (id: string, endedAt: number | null): Row => ({
    id,
    scope,
    key: null,
    endedAt,
    labels: null,
    data,
  });
  if (data.kind === 'pause') return unlabelled(pauseId(scope), null);
  if (data.kind === 'idTime') return unlabelled(`${scope}/ids`, null);
  if (data.kind === 'stubs') return unlabelled(`${scope}/stubs`, null);
  if (data.kind === 'topic') return unlabelled(topicId(scope, data.name), data.settledAt ?? null);
  if (data.kind === 'upload') return unlabelled(data.id, data.endedAt ?? null);
  if (data.kind === 'revocation') return unlabelled(`${scope}/revoked/${data.person}`, null);
  // Breakers and grants are never live rows. They are read by their ids, and once they have run out they are pruned.
  if (data.kind === 'breaker') return unlabelled(breakerId(scope, data.workflow), Math.max(now, data.retryAt));
  if (data.kind === 'grants')
    return unlabelled(grantsId(scope), Math.max(now, ...data.grants.map(({ expiresAt }) => expiresAt)));
  // Rows are pruned oldest first. A claim that went before its approval would let the action run again.
  if (data.kind === 'claim') return unlabelled(claimId(data.questionId), Math.max(now, data.claimedAt) + 1);
  if (data.kind === 'pointer') return toPointerRow(scope, data);
  if (data.kind === 'ticket') return toTicketRow(scope, data);
  const { kind, id, tenant, user, workflow, parentId, status, settledAt } = data;
  const isQuestion = kind === 'question';
  const row: Row = {
    id,
    scope,
    key: rowKeyOf(data),
    endedAt: settledAt ?? null,
    labels: {
      user: isQuestion ? scope : nameOf(kind, tenant, user),
      agent: askerLabelOf(data),
      parent: parentId ?? null,
      workflow: encode(workflow),
      // The store counts live rows by status, and a notice is not among the questions that wait.
      status: status === 'pending' && isQuestion && isNotice(data) ? 'notice' : status,
    },
    data,
  };
  const sortId = data.kind === 'question' ? sortIdOf(data) : undefined;
  return sortId === undefined ? row : { ...row, sortId };
}

function toPointerRow(scope: string, data: PointerRecord): Row {
  const { tenant, agent, workflow, status, settledAt } = data;
  const labels = {
    user: scope,
    agent: sharedNameOf(tenant, agent),
    parent: null,
    workflow: encode(workflow),
    // The store counts live rows by status, and a question must count once however many people it asks.
    status: status === 'pending' ? 'shared' : status,
  };
  return { id: pointerId(data), scope, key: null, endedAt: settledAt ?? null, labels, data };
}

/** Its labels are nobody's, so it is in no list, and its task is counted once. It needs them to be one of the scope's items. */
function toTicketRow(scope: string, data: TicketRecord): Row {
  const nobody = `${prefixIn(scope)}+`;
  const labels = { user: nobody, agent: nobody, parent: null, workflow: 'ticket', status: 'ticket' };
  return { id: ticketId(data), scope, key: null, endedAt: data.settledAt ?? null, labels, data };
}

export function ticketIn(row: Row | undefined): TicketRecord | undefined {
  return (row?.data as RowRecord | undefined)?.kind === 'ticket' ? (row?.data as TicketRecord) : undefined;
}

export function pointerIn(row: Row | undefined): PointerRecord | undefined {
  return (row?.data as RowRecord | undefined)?.kind === 'pointer' ? (row?.data as PointerRecord) : undefined;
}

/** Whether this person is asked a shared question, or watches it, as far as its record knows. */
export function isOnTeam(name: string, { users, watchers }: QuestionRecord): boolean {
  return users?.includes(name) === true || watchers?.includes(name) === true;
}

/** A shared question as one of its people sees it. Any other item is given back as it is. */
export function asSeenBy<I extends Item>(user: string, item: I): I {
  return item.kind === 'question' && item.users && item.user !== user ? { ...item, user } : item;
}

export function itemIn(row: Row | undefined): Item | undefined {
  return row?.labels && !pointerIn(row) && !ticketIn(row) ? (row.data as Item) : undefined;
}
