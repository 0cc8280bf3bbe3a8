// How an answer's files reach a model: images as images, short texts as text, and each by a path that its host can read.
import { mkdtemp, readFile, rm } from 'node:fs/promises';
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

export class FileFolder {
  readonly #questions: Pick<Questions, 'file'>;
  #folder: Promise<string> | undefined;
  #isRemoved = false;
  /** The paths of the copies that no result has used yet. A fetch that outlasts its call goes on, for the next wait. */
  readonly #fetching = new Map<string, Promise<string>>();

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
      const reading = this.#copyOf(file).then(async (path) => ({ path, bytes: await readFile(path) }));
      const copy = await withinCall(call, reading.catch(messageOf));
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
    this.#isRemoved = true;
    await this.#folder?.then((folder) => rm(folder, { recursive: true, force: true, maxRetries: 3 })).catch(() => {});
  }

  #copyOf(listed: AnswerFile): Promise<string> {
    const fetchIt = async (): Promise<string> => {
      const file = await this.#questions.file(listed.id, listed.index);
      if (this.#isRemoved) throw new Error('The session has ended.');
      this.#folder ??= mkdtemp(join(tmpdir(), 'askuser-files-'));
      return saveFile(await this.#folder, file);
    };
    const copy = this.#fetching.get(keyOf(listed)) ?? fetchIt();
    this.#fetching.set(keyOf(listed), copy);
    return copy;
  }
}

function keyOf({ id, index }: AnswerFile): string {
  return `${id} ${index}`;
}
