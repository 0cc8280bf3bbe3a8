// A file's way to the server and back, one part at a time, for clients and channels alike.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { randomText } from '../crypto/random.ts';
import { isAskUserError, throwIfInvalid } from '../errors.ts';
import { invalidAt, LIMITS } from '../limits.ts';
import { checkAnswer } from '../questions/answer.ts';
import type { FileInfo } from '../questions/field-types/file.ts';
import { filesIn, mapFiles } from '../questions/find-files.ts';
import type { AnswerInput, QuestionInput } from '../questions/question-types/index.ts';
import { checkFiles } from './check.ts';
import { type FileFacts, factsOf } from './facts.ts';

/** Of every part but a file's last. It bounds the number of parts, and a poor mobile link sends it in a few seconds. */
export const LEAST_PART_BYTES: number = 64 * 1024;
/** Well within the silence after which a client gives up on its connection. */
const wantedPartMs = 3_000;

/** A part on its way up. `bytes` is the size of the whole file. */
export interface SentPart extends FileFacts {
  readonly upload: string;
  readonly offset: number;
  readonly base64: string;
}

export interface UploadState {
  /** The offset of the next part. The file is whole when this is its size. */
  readonly receivedBytes: number;
}

/** A part on its way down. */
export interface FilePart extends FileInfo {
  /** How many the file has. */
  readonly parts: number;
  readonly base64: string;
}

/** How far an answer's files have gone up. */
export interface UploadProgress {
  /** Of all the answer's files together. */
  readonly sentBytes: number;
  readonly totalBytes: number;
}

/** The options of a user's `respond`, for an answer with files. */
export interface UploadOptions {
  /** Called when the files start to go up, and after each part. */
  onProgress?: ((progress: UploadProgress) => void) | undefined;
  /** Stops the upload, so that no answer is sent. It has no effect once the last part has arrived. */
  signal?: AbortSignal | undefined;
}

/** A part that `isSmallest` should be retried. If a larger one fails, a smaller one is sent in its place. */
export type SendPart = (part: SentPart, isSmallest: boolean) => Promise<UploadState>;

/** A file keeps its key, so that sending an answer again goes on from what the server has. */
const keys = new WeakMap<Blob, string>();

function keyOf(file: Blob): string {
  if (!keys.has(file)) keys.set(file, randomText(16));
  return keys.get(file) as string;
}

/** Checks the whole answer, sends its files, and gives it as it goes on the wire. */
export async function uploadFiles(
  question: QuestionInput,
  answer: AnswerInput,
  send: SendPart,
  { onProgress, signal }: UploadOptions = {},
): Promise<AnswerInput> {
  const replacing = (replace: (file: Blob) => unknown): AnswerInput =>
    mapFiles(question, answer, (files, { path }) => {
      if (files.every((file) => file instanceof Blob)) return files.map(replace);
      throw invalidAt(path, 'must hold only Files.');
    });
  const onWire = replacing((file) => ({ upload: keyOf(file) }));
  throwIfInvalid(checkAnswer(question, onWire));
  const copy = structuredClone(onWire);
  const facts = new Map<Blob, FileFacts>();
  for (const file of filesIn<Blob>(question, answer)) facts.set(file, await read(file, factsOf));
  throwIfInvalid(
    checkFiles(
      question,
      replacing((file) => facts.get(file)),
    ),
  );

  const totalBytes = [...facts.keys()].reduce((sum, { size }) => sum + size, 0);
  const sendNext = partSender(send);
  let doneBytes = 0;
  onProgress?.({ sentBytes: 0, totalBytes });
  for (const [file, known] of facts) {
    let offset = 0;
    do {
      signal?.throwIfAborted();
      offset = await sendNext(file, known, offset).finally(() => signal?.throwIfAborted());
      onProgress?.({ sentBytes: doneBytes + offset, totalBytes });
    } while (offset < file.size);
    doneBytes += file.size;
  }
  return copy;
}

/** Gives a function that sends one part and resolves with the next offset. Parts grow to 1 MiB if the link is fast enough. */
function partSender(send: SendPart): (file: Blob, facts: FileFacts, offset: number) => Promise<number> {
  let size = LEAST_PART_BYTES;
  let largest = LIMITS.filePartBytes;
  return async (file, facts, offset) => {
    const bytes = new Uint8Array(await read(file, () => file.slice(offset, offset + size).arrayBuffer()));
    const isSmallest = bytes.length <= LEAST_PART_BYTES;
    const startedAt = performance.now();
    try {
      const sent = await send({ ...facts, upload: keyOf(file), offset, base64: toBase64(bytes) }, isSmallest);
      const inTime = Math.floor((size * wantedPartMs) / (performance.now() - startedAt));
      size = Math.max(LEAST_PART_BYTES, Math.min(inTime, 4 * size, largest));
      return sent.receivedBytes;
    } catch (error) {
      // A server or a proxy may take less than 1 MiB.
      const isTooLarge = isAskUserError(error, 'invalid');
      if (isSmallest || !(isTooLarge || isAskUserError(error, 'unavailable'))) throw error;
      largest = Math.floor(isTooLarge ? size / 4 : Math.max(size / 2, largest / 2));
      size = LEAST_PART_BYTES;
      return offset;
    }
  };
}

/** A `File` is read from its disk only now, and may have been changed or removed since it was picked. */
function read<Result>(file: Blob & { name?: string }, how: (file: Blob) => Promise<Result>): Promise<Result> {
  return how(file).catch(() => {
    throw invalidAt('files', `holds ${JSON.stringify(file.name ?? '')}, which could not be read. Pick it again.`);
  });
}

export async function downloadFile(getPart: (part: number) => Promise<FilePart>): Promise<File> {
  const pieces: Blob[] = [];
  for (;;) {
    const { name, mediaType, parts, base64 } = await getPart(pieces.length);
    pieces.push(new Blob([fromBase64(base64) as Uint8Array<ArrayBuffer>]));
    if (pieces.length >= parts) return new File(pieces, name, { type: mediaType });
  }
}
