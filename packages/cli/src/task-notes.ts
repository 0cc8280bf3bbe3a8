// The folder that a worker shares with its program for one attempt.
import { constants, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ifPossible } from '@askuser/core';

const promptEnding = '.prompt';
const mostSubjectCharacters = 200;

/** A sandboxed agent may write there too, and must not have the worker read a secret for it by a link, or hang on a pipe. */
export function readNote(path: string): string | undefined {
  const flag = (constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK) as unknown as string;
  return ifPossible(() => readFileSync(path, { encoding: 'utf8', flag }));
}

/**
 * Leaves a file for a hook's prompt, and returns what removes it once the prompt is decided. The server could not tell the
 * worker this: a hook that it refuses, or that cannot reach it, leaves no record there. Outside a task this does nothing.
 */
export function notePrompt(event: { tool_name?: unknown; tool_input?: unknown }): () => void {
  const notes = process.env.ASKUSER_TASK_NOTES;
  if (!notes) return () => {};
  const { command, file_path: file } = (event.tool_input ?? {}) as Record<string, unknown>;
  const subject = [event.tool_name, command ?? file].filter((part) => typeof part === 'string').join(': ');
  const path = join(notes, `${Date.now()}-${process.pid}${promptEnding}`);
  // The folder goes when the attempt ends.
  ifPossible(() => writeFileSync(path, subject.slice(0, mostSubjectCharacters), { flag: 'wx' }));
  return () => rmSync(path, { force: true });
}

/** What each was about, oldest first. */
export function undecidedPrompts(notes: string): string[] {
  const files = readdirSync(notes).filter((file) => file.endsWith(promptEnding));
  return files.sort().map((file) => readNote(join(notes, file)) ?? '');
}
