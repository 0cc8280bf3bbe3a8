import { isRecord } from '@askuser/core';
import { textOf } from '@askuser/core/text';
import { UsageError } from '../failure.ts';
import { lossInParsing, parseJson } from '../files/json-file.ts';
import { nameOf, readBytes } from '../files/text-file.ts';

/** `--input`: a JSON object, or `@` and the path of one. */
export async function readInput(given: string): Promise<Record<string, unknown>> {
  const path = given.startsWith('@') ? given.slice(1) : undefined;
  const name = path === undefined ? '--input' : nameOf(path);
  const text = path === undefined ? given : textOf(await readBytes(path), name);
  if (text.trim() === '') throw new UsageError(`${name} is empty. An action with no input has {}.`);
  const input = await parseJson(text, name);
  if (!isRecord(input)) throw new UsageError(`${name} must be one JSON object, such as {"env": "prod"}.`);
  // The script goes on to act on its own text, so the person must not be shown something else.
  const loss = lossInParsing(text);
  if (loss) throw new UsageError(`${name} ${loss}`);
  return input;
}
