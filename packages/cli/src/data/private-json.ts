import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { ifPossible } from '@askuser/core';
import { codeOf, messageOf, UsageError } from '../failure.ts';

/** Undefined if there is no such file. `remedy` says what to do about one that is damaged. */
export function readPrivateJson<T>(path: string, isWhole: (value: T) => unknown, remedy: string): T | undefined {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch (error) {
    // A server with its database and secrets elsewhere needs no data folder, and may be unable to enter it.
    if (['ENOENT', 'ENOTDIR', 'EACCES'].includes(codeOf(error) ?? '')) return undefined;
    throw new Error(`Cannot read ${path} (${messageOf(error)}).`);
  }
  // The parser's own message is not shown: it would quote the file, tokens and all.
  const value = ifPossible(() => JSON.parse(text.trim()) as T);
  if (value !== undefined && ifPossible(() => isWhole(value))) return value;
  throw new UsageError(`${path} is damaged. ${remedy}`);
}

/** Replaces the file whole, so that no reader sees half of it. */
export function writePrivateJson(path: string, value: unknown): void {
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600, flush: true });
  renameSync(draft, path);
}
