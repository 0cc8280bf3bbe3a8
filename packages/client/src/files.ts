// A user client loads this only when it has a file to send or to fetch.
import { type AnswerInput, checkOptions, type Question } from '@askuser/core';
import { downloadFile, type SendPart, type UploadOptions, uploadFiles } from '@askuser/core/files';
import type { Commands } from './session/commands.ts';

/** Sends the answer's files, and gives it as it goes on the wire. `retryMs` is how long a part is tried for. */
export function sendFiles(
  commands: Commands,
  question: Question,
  answer: AnswerInput,
  options: UploadOptions = {},
  retryMs: () => number,
): Promise<AnswerInput> {
  checkOptions(options, { onProgress: 1, signal: 1 });
  const send: SendPart = (part, isSmallest) =>
    commands.send(
      'questions.upload',
      { ...part, id: question.id },
      { retryMs: retryMs(), isPatient: true, isWanted: () => isSmallest && !options.signal?.aborted },
    );
  return uploadFiles(question, answer, send, options);
}

export function getFile(commands: Commands, id: string, index: number): Promise<File> {
  return downloadFile((part) => commands.send('questions.file', { id, index, part }, { isPatient: true }));
}
