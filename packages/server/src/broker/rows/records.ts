// The kinds of record that rows hold. All of this is stored, so a change here is a change of format.
import type {
  BreakerRecord,
  ClaimRecord,
  Fallback,
  GrantsRecord,
  PauseRecord,
  QuestionRecord,
  TaskRecord,
} from '@askuser/core';
import type { UploadRecord } from '@askuser/core/uploads';
import type { RowBlob } from '../../stores/store.ts';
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

export function askerOf(item: Item): string {
  return item.kind === 'question' ? item.agent : item.from;
}

/** Whether this person is asked a shared question, or watches it, as far as its record knows. */
export function isOnTeam(name: string, { users, watchers }: QuestionRecord): boolean {
  return users?.includes(name) === true || watchers?.includes(name) === true;
}

/** A shared question as one of its people sees it. Any other item is given back as it is. */
export function asSeenBy<I extends Item>(user: string, item: I): I {
  return item.kind === 'question' && item.users && item.user !== user ? { ...item, user } : item;
}
