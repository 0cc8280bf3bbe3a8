// How an answer's files reach a model: images as images, short texts as text, and each by a path that its host can read.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Questions } from '@askuser/client';
import { ifPossible, messageOf } from '@askuser/core';
import { isCommonImage, toBase64 } from '@askuser/core/files';
import { textOf } from '@askuser/core/text';
import { saveFile } from '../programs/save-file.ts';
import type { AnswerFile, QuestionAnswer } from '../types.ts';
import { type Content, type Result, type ToolCall, withinCall } from './call.ts';

/** In base64 this is under the 5 MB that Anthropic's API takes for one image. */
const mostImageBytes = 3.5 * 1024 * 1024;
/** For all of a result's images, since MCP's clients hold a message whole, and bound its size. */
const mostBytesOfImages = 2 * mostImageBytes;
/** For all of a result's texts. Hosts cut a result at some tens of thousands of tokens. */
const mostTextBytes = 32 * 1024;

interface Copy {
  readonly path: string;
  readonly bytes: Uint8Array;
}

export class FileFolder {
  readonly #questions: Pick<Questions, 'file'>;
  #folder: Promise<string> | undefined;
  /** The fetches that no result has used yet. One that outlasts its call goes on, for the next wait. */
  readonly #fetching = new Map<string, Promise<Copy>>();

  constructor(questions: Pick<Questions, 'file'>) {
    this.#questions = questions;
  }

  /** The result, with what the model needs to see the files that it names. */
  async withFiles(result: Result, call: ToolCall): Promise<Result> {
    const answers = (result.answers ?? [result]) as Pick<QuestionAnswer, 'files'>[];
    const files = answers.flatMap((answer) => answer.files ?? []);
    if (files.length === 0) return result;
    const content: Content[] = [];
    const room = { images: mostBytesOfImages, texts: mostTextBytes };
    for (const file of files) {
      const copy = await withinCall(call, this.#copyOf(file).catch(messageOf));
      const name = JSON.stringify(file.name);
      if (typeof copy === 'string') {
        content.push({ type: 'text', text: `The file ${name} could not be fetched: ${copy}` });
        continue;
      }
      const saved = `The person's file ${name} is saved as ${JSON.stringify(copy.path)} until this session ends`;
      const isImage = isCommonImage(file) && file.bytes <= Math.min(mostImageBytes, room.images);
      const text = isImage || file.bytes > room.texts ? undefined : ifPossible(() => textOf(copy.bytes, file.name));
      content.push({ type: 'text', text: text === undefined ? `${saved}.` : `${saved}. It holds:\n${text}` });
      if (text !== undefined) room.texts -= file.bytes;
      if (!isImage) continue;
      room.images -= file.bytes;
      content.push({ type: 'image', mimeType: file.mediaType, data: toBase64(copy.bytes) });
    }
    for (const file of files) this.#fetching.delete(keyOf(file));
    return { ...result, content };
  }

  async remove(): Promise<void> {
    await this.#folder?.then((folder) => rm(folder, { recursive: true, force: true })).catch(() => {});
  }

  #copyOf(listed: AnswerFile): Promise<Copy> {
    const fetchIt = async (): Promise<Copy> => {
      const file = await this.#questions.file(listed.id, listed.index);
      this.#folder ??= mkdtemp(join(tmpdir(), 'askuser-files-'));
      return { path: await saveFile(await this.#folder, file), bytes: new Uint8Array(await file.arrayBuffer()) };
    };
    const copy = this.#fetching.get(keyOf(listed)) ?? fetchIt();
    this.#fetching.set(keyOf(listed), copy);
    return copy;
  }
}

function keyOf({ id, index }: AnswerFile): string {
  return `${id} ${index}`;
}
