// Reads values as models write them. What has one meaning is accepted, and the rest is refused by name.
import { hasRoundedInteger, invalidAt, isBlank, isRecord, refuseRoundedIntegers } from '@askuser/core';

export function refuse(field: string, problem: string): never {
  throw invalidAt(field, problem);
}

/** Makes `text_required`, `textRequired` and `Text required` one word. */
export function fold(word: string): string {
  return word.toLowerCase().replace(/[\s_/-]/g, '');
}

/** Decodes JSON text, also when it is fenced or encoded twice. Anything else, or what that would round, comes back as it is. */
export function decode(value: unknown): unknown {
  if (typeof value !== 'string' || hasRoundedInteger(value)) return value;
  try {
    return decode(JSON.parse(value.trim().replace(/^```(?:json)?|```$/g, '')));
  } catch {
    return value;
  }
}

function isAbsent(value: unknown): boolean {
  if (typeof value === 'string') return isBlank(value);
  return value === undefined || value === null;
}

interface Entry {
  readonly name: string;
  readonly word: string;
  readonly value: unknown;
  isRead: boolean;
}

/**
 * An object's fields, under any spelling. Null and blank mean absent, since strict modes make a model fill in all. It
 * remembers which were read, so that the rest need not be lost.
 */
export class Fields {
  /** What stands before a field's name in a message, such as `options[1].`. */
  readonly path: string;
  readonly #entries: Entry[];

  constructor(record: Record<string, unknown>, path = '') {
    this.path = path;
    this.#entries = Object.entries(record)
      .filter(([, value]) => !isAbsent(value))
      .map(([name, value]) => ({ name, word: fold(name), value, isRead: false }));
  }

  /** The value under the first of these names that is present and has not been read. */
  any(...names: string[]): unknown {
    const [entry] = this.#unreadAmong(names);
    if (entry) entry.isRead = true;
    return entry?.value;
  }

  /** The values under all of these names, each with its name as the model spelled it. */
  all(...names: string[]): [name: string, value: unknown][] {
    return this.#unreadAmong(names).map((entry) => {
      entry.isRead = true;
      return [entry.name, entry.value];
    });
  }

  text(name: string, ...aliases: string[]): string | undefined {
    const value = this.any(name, ...aliases);
    if (typeof value === 'object') refuse(this.path + name, 'must be a string.');
    return value === undefined ? undefined : String(value);
  }

  /** The first of these names decides. The others are read too, since they only repeat it. */
  flag(name: string, ...aliases: string[]): boolean | undefined {
    const value = this.all(name, ...aliases)[0]?.[1];
    if (value === undefined || (typeof value === 'string' && fold(value) === 'null')) return undefined;
    return truthOf(value) ?? refuse(this.path + name, 'must be true or false.');
  }

  unread(): [name: string, value: unknown][] {
    return this.#entries.filter(({ isRead }) => !isRead).map(({ name, value }) => [name, value]);
  }

  #unreadAmong(names: string[]): Entry[] {
    return names.map(fold).flatMap((word) => this.#entries.filter((entry) => !entry.isRead && entry.word === word));
  }
}

/** Undefined for what is neither a yes nor a no. */
export function truthOf(value: unknown): boolean | undefined {
  const word = typeof value === 'object' ? '' : fold(String(value));
  if (['true', 'yes', '1'].includes(word)) return true;
  return ['false', 'no', '0'].includes(word) ? false : undefined;
}

const wrappers = ['arguments', 'args', 'input', 'parameters', 'params', 'properties'];

/** A call's arguments, which may be JSON text, or sit alone in a wrapper such as `{ arguments }`. */
export function argumentsOf(input: unknown, example: string): Fields {
  if (typeof input === 'string') refuseRoundedIntegers(input, 'arguments');
  const record = decode(input);
  if (!isRecord(record)) refuse('arguments', `must be one valid JSON object, such as ${example}.`);
  const [name = '', ...others] = Object.keys(record);
  const inner = others.length === 0 && wrappers.includes(name) ? decode(record[name]) : undefined;
  return new Fields(isRecord(inner) ? inner : record);
}
