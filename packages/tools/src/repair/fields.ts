// Reads values as models write them. What has one meaning is accepted, and the rest is refused by name.
import { invalid, isBlank, issueAt, toError } from '@askuser/core';

export function refuse(field: string, problem: string): never {
  throw toError(invalid([issueAt(field, problem)]));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Makes `text_required`, `textRequired` and `Text required` one word. */
export function fold(word: string): string {
  return word.toLowerCase().replace(/[\s_/-]/g, '');
}

/** Decodes JSON text, also when it is fenced or encoded twice. Anything else comes back as it is. */
export function decode(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  try {
    return decode(JSON.parse(value.trim().replace(/^```(?:json)?|```$/g, '')));
  } catch {
    return value;
  }
}

/** An object's fields, under any spelling. Null and blank mean absent, since strict modes make a model fill in all. */
export class Fields {
  readonly #values = new Map<string, unknown>();
  readonly #path: string;

  constructor(record: Record<string, unknown>, path = '') {
    this.#path = path;
    for (const [name, value] of Object.entries(record)) {
      const isAbsent = value === undefined || value === null || (typeof value === 'string' && isBlank(value));
      if (!isAbsent && !this.#values.has(fold(name))) this.#values.set(fold(name), value);
    }
  }

  /** The value under the first of these names that is present. */
  any(...names: string[]): unknown {
    return names.map((name) => this.#values.get(fold(name))).find((value) => value !== undefined);
  }

  text(name: string, ...aliases: string[]): string | undefined {
    const value = this.any(name, ...aliases);
    if (typeof value === 'object') refuse(this.#path + name, 'must be a string.');
    return value === undefined ? undefined : String(value);
  }

  flag(name: string, ...aliases: string[]): boolean | undefined {
    const value = this.any(name, ...aliases);
    const word = typeof value === 'object' ? '' : fold(String(value ?? null));
    if (word === 'null') return undefined;
    if (['true', 'yes', '1'].includes(word)) return true;
    if (['false', 'no', '0'].includes(word)) return false;
    return refuse(this.#path + name, 'must be true or false.');
  }
}

const wrappers = ['arguments', 'args', 'input', 'parameters', 'params', 'properties'];

/** A call's arguments, which may be JSON text, or sit alone in a wrapper such as `{ arguments }`. */
export function argumentsOf(input: unknown, example: string): Fields {
  const record = decode(input);
  if (!isRecord(record)) refuse('arguments', `must be one valid JSON object, such as ${example}.`);
  const [name = '', ...others] = Object.keys(record);
  const inner = others.length === 0 && wrappers.includes(name) ? decode(record[name]) : undefined;
  return new Fields(isRecord(inner) ? inner : record);
}
