// Where the files of an answer land.
import { accessSync, constants, mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { AgentClient, Answer, AskOptions, FileInfo, QuestionInput } from '@askuser/client/node';
import { type Watching, watch } from '@askuser/core';
import { filesIn, mapFiles } from '@askuser/core/files';
import { saveFile } from '@askuser/tools/programs';
import { fullPath } from '../data/data-folder.ts';
import { messageOf, UsageError } from '../failure.ts';

/** Makes the folder before anyone is asked, so that their files have somewhere to go. */
export function readyFolder(given: string): string {
  if (given.trim() === '') throw new UsageError('--save-to must not be blank.');
  const folder = fullPath(given);
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new UsageError(`--save-to cannot use ${folder} (${messageOf(error)}).`);
  }
  return folder;
}

/** Asks, saves the answer's files, and gives the answer with the `path` of each. By default they go in a new folder. */
export async function askAndSave(
  agent: AgentClient,
  question: QuestionInput,
  options: AskOptions,
  folder: string | undefined,
): Promise<Answer> {
  let id = '';
  const notingId: Watching = {
    [watch](asked) {
      id = asked.id;
    },
  };
  const answer: Answer = await agent.askUser(question, { ...options, ...notingId });
  const paths: string[] = [];
  for (const { index } of filesIn(question, answer)) {
    folder ??= mkdtempSync(join(tmpdir(), 'askuser-files-'));
    paths[index] = await saveFile(folder, await agent.questions.file(id, index));
  }
  return mapFiles(question, answer, (files) =>
    (files as FileInfo[]).map((file) => ({ ...file, path: paths[file.index] })),
  );
}
