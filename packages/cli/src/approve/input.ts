import { isRecord } from '@askuser/core';
import { textOf } from '@askuser/core/text';
import { visit } from 'jsonc-parser';
import { UsageError } from '../failure.ts';
import { parseJson } from '../files/json-file.ts';
import { nameOf, readBytes } from '../files/text-file.ts';

/** `--input`: a JSON object, or `@` and the path of one. */
export async function readInput(given: string): Promise<Record<string, unknown>> {
  const path = given.startsWith('@') ? given.slice(1) : undefined;
  const name = path === undefined ? '--input' : nameOf(path);
  const text = path === undefined ? given : textOf(await readBytes(path), name);
  if (text.trim() === '') throw new UsageError(`${name} is empty. An action with no input has {}.`);
  const input = await parseJson(text, name);
  if (!isRecord(input)) throw new UsageError(`${name} must be one JSON object, such as {"env": "prod"}.`);
  refuseWhatParsingChanges(text, name);
  return input;
}

/** The script goes on to act on its own text, so the person must not be shown something else. */
function refuseWhatParsingChanges(text: string, name: string): void {
  const keysOfOpenObjects: Set<string>[] = [];
  try {
    visit(text, {
      onObjectBegin: () => void keysOfOpenObjects.push(new Set()),
      onObjectEnd: () => void keysOfOpenObjects.pop(),
      onObjectProperty(key) {
        const keys = keysOfOpenObjects.at(-1);
        if (keys?.has(key)) throw new UsageError(`${name} has the key ${JSON.stringify(key)} twice.`);
        keys?.add(key);
      },
      onLiteralValue(value, offset, length) {
        const written = text.slice(offset, offset + length);
        if (typeof value === 'number' && /^-?\d+$/.test(written) && !Number.isSafeInteger(value))
          throw new UsageError(`${name} holds ${written}, which is too large to keep exactly. Put it in quotes.`);
      },
    });
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(`${name} is nested too deep.`) : error;
  }
}
