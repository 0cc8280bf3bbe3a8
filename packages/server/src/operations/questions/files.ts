// The files of answers. Each is a row in its question's scope, whose blobs are its parts.
import { Buffer } from 'node:buffer';
import { createHash } from 'node:crypto';
import {
  AskUserError,
  checkFilledText,
  type Issue,
  invalidAt,
  issueAt,
  LIMITS,
  overLimit,
  type QuestionRecord,
  throwIfInvalid,
} from '@askuser/core';
import {
  type FilePart,
  filesIn,
  LEAST_PART_BYTES,
  takesFiles,
  toFileFacts,
  type UploadState,
} from '@askuser/core/files';
import { type Receipt, receive } from '@askuser/core/uploads';
import * as z from 'zod';
import type { Broker } from '../../broker/broker.ts';
import { isId, uploadId } from '../../broker/rows/ids.ts';
import { itemIn } from '../../broker/rows/layout.ts';
import type { BlobRecord } from '../../broker/rows/records.ts';
import { agent, id, text, user } from '../fields.ts';
import { asItIs, notFound, runById } from '../items.ts';
import { type Call, operation } from '../operation.ts';
import type { Presenter } from '../results/presenters.ts';
import type { ShapeName } from '../results/shapes.ts';

const count = (description: string): z.ZodInt => z.int().min(0).meta({ description });
/** The longest path that a sender might give in the place of a name. */
const longestName = 4_096;

const uploadInput = z.strictObject({
  id,
  upload: text(LIMITS.key, 'A key of your own for this file. The answer names it, as { upload }.'),
  name: z.string().max(longestName),
  mediaType: z.string().max(LIMITS.name).optional(),
  bytes: count('The size of the whole file, 10 MiB at most.').optional(),
  offset: count('Where this part begins: 0, or the receivedBytes of the last reply.').optional(),
  base64: z.string().meta({ description: 'The part: 1 MiB at most, and 64 KiB or more unless it is the last.' }),
  user,
});

const place = { id, index: count("The file's index in the answer."), part: count('0 by default.').optional() };

export interface FilePlace {
  id: string;
  index: number;
  part?: number | undefined;
}

function asPlain<Result extends object>(shape: ShapeName): Presenter<Result, Result, Result> {
  return { toWire: (result) => result, toDated: (result) => result, shape };
}

export const fileOperations = {
  'questions.upload': operation({
    roles: ['user'],
    allowsLink: true,
    input: uploadInput,
    run: upload,
    presenter: asPlain<UploadState>('Upload'),
    procedure: 'mutation',
    routes: [
      {
        request: 'POST /questions/{id}/uploads',
        name: 'uploadFile',
        summary: 'Send a file for an answer, or a part of one',
      },
    ],
  }),

  'questions.file': operation({
    roles: ['agent', 'user'],
    allowsLink: true,
    input: z.strictObject({ ...place, agent, user }),
    run: async (call, input) => readPart(call, await runById(call, 'question', input.id, asItIs), input),
    isBulky: true,
    presenter: asPlain<FilePart>('FilePart'),
    procedure: 'query',
    routes: [
      { request: 'GET /questions/{id}/files/{index}', name: 'getFile', summary: "Read a part of an answer's file" },
    ],
  }),

  'audit.file': operation({
    roles: ['auditor'],
    input: z.strictObject(place),
    run: (call, input) => auditPart(call, call.actor.tenant, input),
    isBulky: true,
    presenter: asPlain<FilePart>('FilePart'),
    procedure: 'none',
    routes: [
      {
        request: 'GET /audit/{id}/files/{index}',
        name: 'getAuditFile',
        summary: "Read a part of an answer's file, as an auditor",
      },
    ],
  }),
};

/** Throws `invalid` for a question whose files the store would not keep. */
export function requireRoomForFiles({ broker }: Call, question: Parameters<typeof takesFiles>[0]): void {
  if (!takesFiles(question) || broker.store.keepsBlobs()) return;
  throw invalidAt(
    question.allowFiles ? 'allowFiles' : 'fields',
    "asks for files, which this server's store cannot keep: it needs keepsBlobs and getBlob. A wrapper that replaces commit must say keepsBlobs itself.",
  );
}

async function upload(call: Call, input: z.output<typeof uploadInput>): Promise<UploadState> {
  const { upload: key, name, mediaType = '', offset = 0, base64 } = input;
  const content = Buffer.from(base64, 'base64');
  const { length } = content;
  const { bytes = length } = input;
  const issues: Issue[] = [];
  checkFilledText(issues, 'upload', key, LIMITS.key);
  // Node skips what it cannot read, which would change the file in silence.
  if (content.toString('base64') !== base64)
    issues.push(issueAt('base64', 'must be padded base64, with no line breaks and no "data:" in front.'));
  else if (length > LIMITS.filePartBytes) issues.push(overLimit('base64', LIMITS.filePartBytes, length, 'bytes long'));
  else if (offset + length > bytes)
    issues.push(issueAt('bytes', 'must be the size of the whole file. This part ends past it.'));
  else if (offset + length < bytes && length < LEAST_PART_BYTES)
    issues.push(issueAt('base64', `must hold ${LEAST_PART_BYTES} bytes or more, unless it is the file's last part.`));
  if (bytes > LIMITS.fileBytes) issues.push(overLimit('bytes', LIMITS.fileBytes, bytes, 'bytes'));
  throwIfInvalid(issues);

  const facts = toFileFacts({ name, mediaType, bytes }, content);
  const firstPart =
    offset === 0 ? { length, digest: createHash('sha256').update(content).digest('base64') } : undefined;
  const arrival = { ...facts, id: uploadId(input.id), key, by: call.actor, offset, length, firstPart };
  let receipt: Receipt | undefined;
  await runById(call, 'question', input.id, (question, state) => {
    requireRoomForFiles(call, question);
    const decision = receive(state.uploads(), question, arrival, call.limits, state.now);
    if (decision.refusal) return decision;
    receipt = decision.result;
    const blobs: BlobRecord[] = receipt.place ? [{ kind: 'blob', ...receipt.place, body: `"${base64}"` }] : [];
    return { writes: [...decision.writes, ...blobs], result: question };
  });
  return { receivedBytes: (receipt as Receipt).receivedBytes };
}

interface Reader {
  readonly broker: Broker;
  readonly lane: string;
}

export async function auditPart(reader: Reader, tenant: string, place: FilePlace): Promise<FilePart> {
  await reader.broker.open();
  const question = isId('question', place.id) ? itemIn(await reader.broker.store.get(place.id)) : undefined;
  if (question?.kind !== 'question' || question.tenant !== tenant) throw notFound('question');
  return readPart(reader, question, place);
}

async function readPart(
  { broker, lane }: Reader,
  question: QuestionRecord,
  { index, part = 0 }: FilePlace,
): Promise<FilePart> {
  const [file, upload] = [filesIn(question, question.answer)[index], question.uploads?.[index]];
  if (!file || !upload)
    throw new AskUserError('not_found', `The question has no answer with a file at index ${index}.`);
  if (part >= upload.parts) throw new AskUserError('not_found', `The file's last part is ${upload.parts - 1}.`);
  const body = await broker.reads.getBlob(upload.id, part, lane);
  if (body === undefined) throw new AskUserError('not_found', 'The file is no longer stored.');
  return { ...file, parts: upload.parts, base64: JSON.parse(body) as string };
}
