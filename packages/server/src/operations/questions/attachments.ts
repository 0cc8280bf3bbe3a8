// A question's record lists its attachments. Their bodies are blobs of its row.
import { createHash } from 'node:crypto';
import {
  type Ask,
  AskUserError,
  type Attachment,
  canonicalJson,
  invalidAt,
  type QuestionDecision,
  type QuestionRecord,
  toAttachmentInfo,
} from '@askuser/core';
import type { BlobRecord } from '../../broker/rows/records.ts';
import type { ScopeCommand } from '../../broker/scope/decide.ts';
import { asItIs, runById } from '../items.ts';
import type { Call } from '../operation.ts';

export interface StorableAttachments {
  /** What the record holds. */
  readonly listed: Ask['attached'];
  readonly bodies: readonly string[];
}

const notKept =
  "cannot be kept by this server's store, which needs keepsBlobs and getBlob. A wrapper that replaces commit must say keepsBlobs itself.";

/** Undefined if there are none. Throws `invalid` if the store would not keep them. */
export function toStorable(
  call: Call,
  attachments: readonly Attachment[] | undefined,
): StorableAttachments | undefined {
  if (!attachments?.length) return undefined;
  if (!call.broker.store.keepsBlobs()) throw invalidAt('attachments', notKept);
  const bodies = attachments.map(canonicalJson);
  const digest = createHash('sha256');
  for (const body of bodies) digest.update(body);
  const listed = { attachments: attachments.map(toAttachmentInfo), attachmentsDigest: digest.digest('base64url') };
  return { listed, bodies };
}

/** Adds the bodies to the decision that creates their question. */
export function withBodies(
  decision: QuestionDecision,
  { bodies }: StorableAttachments,
): ReturnType<ScopeCommand<QuestionRecord, QuestionRecord>['decide']> {
  if (decision.refusal) return decision;
  const { writes, result } = decision;
  const blobs = bodies.map((body, index): BlobRecord => ({ kind: 'blob', rowId: result.id, index, body }));
  return { writes: [...writes, ...blobs], result };
}

export async function readAttachment(call: Call, { id, index }: { id: string; index: number }): Promise<Attachment> {
  const { attachments = [] } = await runById(call, 'question', id, asItIs);
  // The body is also missing if the question was pruned just now.
  const body = index < attachments.length ? await call.broker.reads.getBlob(id, index, call.lane) : undefined;
  if (body === undefined) throw new AskUserError('not_found', `The question has no attachment at index ${index}.`);
  return JSON.parse(body) as Attachment;
}
