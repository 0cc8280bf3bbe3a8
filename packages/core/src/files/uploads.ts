// The rules of uploads. Each is a record in its question's scope, so one commit both answers and keeps the answer's files.
import { invalid } from '../errors.ts';
import { issueAt, LIMITS } from '../limits.ts';
import { tooLate } from '../questions/endings.ts';
import { filesIn, mapFiles, takesFiles } from '../questions/find-files.ts';
import type { AnswerInput, Uploaded } from '../questions/question-types/index.ts';
import { type QuestionDecision, wasAsked } from '../questions/rules.ts';
import type { QuestionRecord } from '../questions/types.ts';
import type { UsedUpload } from '../questions/used-upload.ts';
import { type Actor, type Decision, notYours, refuse, unchanged } from '../rule.ts';
import { checkFiles } from './check.ts';
import type { FileFacts } from './facts.ts';
import type { UploadState } from './transfer.ts';

/** Tells a repeat of a part from a part of another file. */
export interface PartMark {
  readonly length: number;
  readonly digest: string;
}

/** One that no answer has used yet. */
export interface OpenUpload extends UsedUpload, FileFacts, UploadState {
  readonly kind: 'upload';
  readonly questionId: string;
  readonly firstPart?: PartMark | undefined;
  readonly expiresAt: number;
  readonly endedAt?: undefined;
}

/** It only holds the parts until they are pruned. What there is to say of the file is in its question's answer. */
export interface EndedUpload {
  readonly kind: 'upload';
  readonly id: string;
  readonly endedAt: number;
}

export type UploadRecord = OpenUpload | EndedUpload;

/** The `endedAt` of an upload that nothing needs. It is before every other, so a purge can take these and nothing else. */
export const DISCARDED_AT = 1;

export interface UploadLimits {
  readonly maxUnusedUploadBytes: number;
  readonly unusedUploadMs: number;
}

/** A part that has arrived. The facts count only with a file's first. */
export interface Arrival extends FileFacts {
  /** The id that the upload gets, if it is new. */
  readonly id: string;
  readonly key: string;
  readonly by: Actor;
  readonly offset: number;
  readonly length: number;
  /** If that is what it is. */
  readonly firstPart: PartMark | undefined;
}

export interface Receipt extends UploadState {
  /** Where the part is to be stored, unless it is a repeat or out of turn. */
  readonly place?: { readonly rowId: string; readonly index: number };
}

/** A part is taken only at the end of what has arrived. Any other changes nothing, and is told where to go on. */
export function receive(
  open: readonly OpenUpload[],
  question: QuestionRecord,
  part: Arrival,
  limits: UploadLimits,
  now: number,
): Decision<OpenUpload, Receipt> {
  if (!wasAsked(part.by, question)) return notYours('question');
  const { id, key, name, mediaType, bytes, offset, length, firstPart } = part;
  const by = senderOf(part.by, question);
  if (question.status !== 'pending')
    return usedBy(question, by).some((used) => used.key === key)
      ? unchanged({ receivedBytes: bytes })
      : tooLate(question);
  if (!takesFiles(question)) return { refusal: invalid([issueAt('id', 'names a question that takes no files.')]) };
  const own = open.filter((upload) => upload.by === by);
  const known = own.find((upload) => upload.key === key && upload.questionId === question.id);
  if (known && !isSameFile(known, part))
    return refuse('key_conflict', `The upload ${JSON.stringify(key)} is of another file. Use a new key.`);
  if (!known && offset > 0) return unchanged({ receivedBytes: 0 });
  if (!known && [...own, part].reduce((sum, upload) => sum + quotaFor(upload), 0) > limits.maxUnusedUploadBytes) {
    const message = `Too many files have been uploaded and not used in an answer. They are removed when their questions end, or after ${Math.ceil(limits.unusedUploadMs / 60_000)} min. The server's limits.maxUnusedUploadBytes allows more.`;
    return refuse('quota_exceeded', message);
  }
  const fresh = { kind: 'upload', id, key, by, questionId: question.id, name, mediaType, bytes, firstPart } as const;
  const upload = { ...fresh, parts: 0, receivedBytes: 0, ...known, expiresAt: now + limits.unusedUploadMs };
  const isNext = !known || (offset === known.receivedBytes && length > 0);
  if (!isNext) return { writes: [upload], result: { receivedBytes: upload.receivedBytes } };
  const receivedBytes = offset + length;
  return {
    writes: [{ ...upload, parts: upload.parts + 1, receivedBytes }],
    result: { receivedBytes, place: { rowId: upload.id, index: upload.parts } },
  };
}

/** A sender may cut its first part anew when it tries again, and only parts of one length can be compared. */
function isSameFile({ name, bytes, firstPart }: OpenUpload, part: Arrival): boolean {
  const isOtherStart = firstPart?.length === part.firstPart?.length && firstPart?.digest !== part.firstPart?.digest;
  return name === part.name && bytes === part.bytes && !isOtherStart;
}

/** Even an empty file is a row, and a place in the server's memory. */
function quotaFor({ bytes }: FileFacts): number {
  return Math.max(bytes, LIMITS.filePartBytes / 4);
}

/** Runs `respond` on the answer with what is known of each file in the place of its key, and has the ending keep the files. */
export function respondWithFiles(
  open: readonly OpenUpload[],
  question: QuestionRecord,
  { by: actor, answer: given }: { by: Actor; answer: AnswerInput },
  respond: (answer: AnswerInput) => QuestionDecision,
): QuestionDecision {
  if (!wasAsked(actor, question)) return notYours('question');
  const by = senderOf(actor, question);
  const isPending = question.status === 'pending';
  const isWhole = (upload: OpenUpload): boolean => upload.receivedBytes === upload.bytes;
  const whole = isPending
    ? open.filter((upload) => upload.by === by && upload.questionId === question.id && isWhole(upload))
    : usedBy(question, by);
  const uploads: UsedUpload[] = [];
  let unknownAt: string | undefined;
  const answer = mapFiles(question, given, (files, { path }) =>
    files.flatMap((file) => {
      const found = whole.find(({ key }) => key === (file as Uploaded | null)?.upload);
      if (!found) unknownAt ??= path;
      if (!found) return [];
      const { id, key, parts, name, mediaType, bytes } = found;
      return { name, mediaType, bytes, index: uploads.push({ id, key, by, parts }) - 1 };
    }),
  );
  const problem = 'must hold only { upload: KEY }, each for a file that you have uploaded whole to this question.';
  const issues = unknownAt === undefined ? checkFiles(question, answer) : [issueAt(unknownAt, problem)];
  if (issues.length > 0) return isPending ? { refusal: invalid(issues.slice(0, LIMITS.files)) } : tooLate(question);
  const decision = respond(answer);
  if (decision.refusal || !isPending || !decision.result.answer || uploads.length === 0) return decision;
  const result = { ...decision.result, uploads };
  return { writes: decision.writes.map((record) => (record === decision.result ? result : record)), result };
}

/** What becomes of a question's uploads when it ends: those of its answer are pruned with it, and the rest go at once. */
export function endUploads(open: readonly OpenUpload[], { id, uploads, settledAt }: QuestionRecord): EndedUpload[] {
  if (settledAt === undefined) return [];
  return open
    .filter(({ questionId }) => questionId === id)
    .map((upload) =>
      uploads?.some((used) => used.id === upload.id)
        ? { kind: 'upload', id: upload.id, endedAt: Math.max(settledAt, DISCARDED_AT + 1) }
        : discarded(upload),
    );
}

export function discarded({ id }: { id: string }): EndedUpload {
  return { kind: 'upload', id, endedAt: DISCARDED_AT };
}

function usedBy(question: QuestionRecord, by: string): (UsedUpload & FileFacts)[] {
  return filesIn(question, question.answer).flatMap((file) => {
    const upload = question.uploads?.[file.index];
    return upload?.by === by ? { ...file, ...upload } : [];
  });
}

/** A trusted caller that gave no name acts for the person who was asked. */
function senderOf({ isAnyone, name }: Actor, question: QuestionRecord): string {
  return isAnyone ? question.user : name;
}
