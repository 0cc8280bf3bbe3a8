// A draft's files. Each is checked as it comes, so that nobody learns only at Send that one will not do.
import { type Field, LIMITS } from '@askuser/core';
import { problemOfFile, writeBytes } from '@askuser/core/files';
import { fill, toOneLine, type Words } from '../../chat/index.ts';
import type { Button } from '../buttons.ts';
import type { Draft } from '../draft.ts';
import type { ChatFile } from '../files.ts';
import type { RichText } from '../rich-text.ts';
import { drawEcho, type Outcome } from './dialogue.ts';

type Place = Pick<Field & { type: 'file' }, 'accept' | 'multiple'>;

const ROOM_FOR_NAMES = 300;

/** `elsewhere` are the files of the answer's other fields. */
export function withFile(
  draft: Draft,
  file: ChatFile,
  place: Place,
  words: Words,
  elsewhere: readonly ChatFile[] = [],
): Outcome {
  const problem = problemOfFile(place, file);
  if (problem) return { problem: fill(words.wrongFile, { reason: problem.text }) };
  const files = [...(draft.files ?? []), file];
  if (files.length > 1 && !place.multiple) return { problem: words.takesOneFile };
  const all = [...elsewhere, ...files];
  if (all.length > LIMITS.files || all.reduce((sum, { bytes }) => sum + bytes, 0) > LIMITS.answerFileBytes)
    return {
      problem: fill(words.tooManyFiles, {
        count: LIMITS.files,
        size: writeBytes(LIMITS.answerFileBytes, words.locale),
      }),
    };
  return { draft: { ...draft, turn: draft.turn + 1, files } };
}

export function drawFiles({ files = [] }: Draft, words: Words): RichText | undefined {
  return drawEcho(words.yourFiles, files.map(({ name }) => toOneLine(name)).join('\n'), words, ROOM_FOR_NAMES);
}

export function fileButtons({ files }: Draft, words: Words): Button[][] {
  return files ? [[{ label: words.removeFiles, verb: 'unfile' }]] : [];
}
