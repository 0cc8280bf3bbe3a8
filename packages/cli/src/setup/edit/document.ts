import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '@askuser/core';
import { placeAfter } from '@askuser/core/text';
import { UsageError } from '../../failure.ts';
import { Mistake, type Path, type Syntax, valueAt } from './syntax.ts';

/** A configuration file's text and its data. Each edit is read back, and refused unless it did just what it should. */
export class Document {
  readonly path: string;
  readonly #syntax: Syntax;
  #text: string;
  #data: unknown;

  constructor(path: string, syntax: Syntax, text: string = syntax.blank) {
    this.path = path;
    this.#syntax = syntax;
    this.#text = text;
    try {
      this.#data = syntax.parse(text);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.refuse(`is not valid ${syntax.name}: ${placeAfter(text.slice(0, error.offset))}: ${error.message}`);
    }
    if (!isRecord(this.#data)) this.refuse('does not hold an object');
  }

  get text(): string {
    return this.#text;
  }

  get(path: Path = []): unknown {
    return valueAt(this.#data, path);
  }

  set(path: Path, value: unknown): void {
    // The data first, which refuses a parent of the wrong type.
    const data = this.dataWith(path, value);
    this.#take(this.#syntax.set(this.#text, path, value), data, path);
  }

  remove(path: Path): void {
    if (this.get(path) === undefined) return;
    this.#take(this.#syntax.remove(this.#text, path), this.dataWith(path, undefined), path);
  }

  /** Removes what is empty, from the end of the path back, but none of its first `keptDepth` parts. */
  prune(path: Path, keptDepth = 0): void {
    for (let depth = path.length; depth > keptDepth; depth--) {
      if (withoutEmpties(this.get(path.slice(0, depth))) === undefined) this.remove(path.slice(0, depth));
    }
  }

  /** Takes this text if it holds this data, and says whether it did. */
  takeIfHolds(text: string, data: unknown): boolean {
    try {
      const parsed = this.#syntax.parse(text);
      // A TOML table that has no header of its own goes with its last member.
      if (!isDeepStrictEqual(withoutEmpties(parsed), withoutEmpties(data))) return false;
      [this.#text, this.#data] = [text, parsed];
      return true;
    } catch (error) {
      if (error instanceof Mistake) return false;
      throw error;
    }
  }

  /** The data as it would be with this value, or without any if that is undefined. */
  dataWith(path: Path, value: unknown): unknown {
    const put = (parent: unknown, depth: number): unknown => {
      const key = path[depth];
      if (key === undefined) return value;
      const isList = typeof key === 'number';
      if (parent !== undefined && !(isList ? Array.isArray(parent) : isRecord(parent)))
        this.refuse(`has "${path.slice(0, depth).join('.')}", which should be ${isList ? 'a list' : 'an object'}`);
      const member = put(valueAt(parent, [key]), depth + 1);
      if (!isList) return { ...(parent as object), [key]: member };
      return ((parent ?? []) as unknown[]).toSpliced(key, 1, ...(member === undefined ? [] : [member]));
    };
    return put(this.#data, 0);
  }

  refuse(problem: string): never {
    throw new UsageError(`${this.path} ${problem}. Mend it, and run this again. Nothing was changed.`);
  }

  #take(text: string, data: unknown, path: Path): void {
    if (!this.takeIfHolds(text, data))
      this.refuse(`cannot be edited safely at "${path.join('.')}". It may repeat a key`);
  }
}

/** Undefined if nothing else is left. */
export function withoutEmpties(value: unknown): unknown {
  if (Array.isArray(value)) return value.length === 0 ? undefined : value.map(withoutEmpties);
  if (!isRecord(value) || value instanceof Date) return value;
  const pairs = Object.entries(value).map(([key, member]) => [key, withoutEmpties(member)]);
  const kept = pairs.filter(([, member]) => member !== undefined);
  return kept.length === 0 ? undefined : Object.fromEntries(kept);
}
