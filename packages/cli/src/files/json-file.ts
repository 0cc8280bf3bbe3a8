import { hasRoundedInteger, refuseRoundedIntegers, repeatedKeyIn } from '@askuser/core';
import { placeAfter, textOf } from '@askuser/core/text';
import { messageOf, UsageError } from '../failure.ts';
import { nameOf, readBytes } from './text-file.ts';

/** The path `-` is standard input. */
export async function readJsonFile(path: string): Promise<unknown> {
  const name = nameOf(path);
  const text = textOf(await readBytes(path), name);
  if (text.trim() === '') throw new UsageError(`${name} is empty. Give a question as JSON, or as an argument.`);
  const value = await parseJson(text, name);
  refuseRoundedIntegers(text, name);
  return value;
}

export async function parseJson(text: string, name: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The message of JSON.parse gives no line before Node 22, and for some mistakes no place at all.
    const { findMistake } = await import('./json-mistake.ts');
    const mistake = findMistake(text);
    const detail = mistake ? `${placeAfter(text.slice(0, mistake.offset))}: ${mistake.problem}` : messageOf(error);
    throw new UsageError(`${name} is not valid JSON: ${detail}.`);
  }
}

/** What parsing would change in valid JSON, in words that follow its name. */
export function lossInParsing(json: string): string | undefined {
  const key = repeatedKeyIn(json);
  if (key !== undefined) return `has the key ${JSON.stringify(key)} twice.`;
  return hasRoundedInteger(json) ? 'holds an integer that is too large to keep exactly. Put it in quotes.' : undefined;
}
