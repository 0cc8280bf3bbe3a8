import { isRecord } from '@askuser/core';
import type { Path } from './syntax.ts';

/** A table, or an array of tables, under headers. A path that ends in an index is one more table of its array. */
export function tablesText(path: Path, value: unknown): string {
  if (Array.isArray(value)) return value.map((item, index) => tablesText([...path, index], item)).join('\n');
  const header = typeof path.at(-1) === 'number' ? `[[${keyText(path)}]]` : `[${keyText(path)}]`;
  const pairs = Object.entries(value as object);
  const hasHeaders = ([, item]: [string, unknown]): boolean =>
    Array.isArray(item) && item.length > 0 && item.every(isRecord);
  return [
    header,
    ...pairs.filter((pair) => !hasHeaders(pair)).map(pairText),
    ...pairs.filter(hasHeaders).map(([key, tables]) => tablesText([...path, key], tables)),
  ].join('\n');
}

export function inlineText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inlineText).join(', ')}]`;
  if (isRecord(value)) return `{ ${Object.entries(value).map(pairText).join(', ')} }`;
  // JSON's strings are also TOML's, but for one control character.
  return JSON.stringify(value).replaceAll('\x7f', '\\u007f');
}

/** A header has no indexes: it means the last table of each array. */
export function keyText(path: Path): string {
  const keys = path.filter((key) => typeof key === 'string');
  return keys.map((key) => (/^[\w-]+$/.test(key) ? key : inlineText(key))).join('.');
}

function pairText([key, value]: [string, unknown]): string {
  return `${keyText([key])} = ${inlineText(value)}`;
}
