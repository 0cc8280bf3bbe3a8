import type { Issue } from '../errors.ts';
import { issueAt, LIMITS, overLimit } from '../limits.ts';

/** Any value that JSON can hold. */
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

const encoder = new TextEncoder();

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function byteLength(text: string): number {
  return encoder.encode(text).length;
}

/** Refuses what JSON would drop or change in silence (a Date, a Map, NaN, a function), and what is too large. */
export function checkJson(issues: Issue[], field: string, value: unknown, maxBytes: number, maxNesting: number): void {
  if (value === undefined) return;
  const issue = findNonJson(value, field, [], { field, maxBytes, maxNesting, values: 0 });
  if (issue) {
    issues.push(issue);
    return;
  }
  const json = typeof value === 'string' ? value : JSON.stringify(value);
  // A UTF-16 unit is three bytes at most, so short values need no count.
  const bytes = json.length * 3 <= maxBytes ? 0 : byteLength(json);
  if (bytes > maxBytes) issues.push(overLimit(field, maxBytes, bytes, 'bytes long'));
}

interface Walk {
  field: string;
  maxBytes: number;
  maxNesting: number;
  values: number;
}

// Shared references can make a small object graph stand for endless JSON. Past this, no exact size is worth the wait.
const mostValuesWalked = 300_000;

function findNonJson(value: unknown, path: string, ancestors: object[], walk: Walk): Issue | undefined {
  if (++walk.values > mostValuesWalked) return overLimit(walk.field, walk.maxBytes, walk.values, 'bytes long or more');
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : notJson(path, String(value));
  if (typeof value !== 'object') return notJson(path, value === undefined ? 'undefined' : `a ${typeof value}`);
  if (ancestors.includes(value)) return notJson(path, 'a reference to itself');
  if (ancestors.length >= walk.maxNesting) return tooDeep(walk);
  const isArray = Array.isArray(value);
  if (!isArray && !isPlainObject(value)) return notJson(path, `an instance of ${value.constructor?.name ?? 'a class'}`);

  ancestors.push(value);
  // Not `Object.entries`, which takes several times as long on an object with very many keys.
  for (const key of isArray ? value.keys() : Object.keys(value)) {
    const item: unknown = Reflect.get(value, key);
    // An undefined property means an absent one, which JSON keeps.
    if (item === undefined && !isArray) continue;
    const issue = findNonJson(item, isArray ? `${path}[${key}]` : `${path}.${key}`, ancestors, walk);
    if (issue) return issue;
  }
  ancestors.pop();
  return undefined;
}

/** Only a server checks against less than the fixed limit, and its operator can raise that. */
function tooDeep({ field, maxNesting }: Walk): Issue {
  const issue = overLimit(field, maxNesting, maxNesting + 1, 'or more levels deep');
  if (maxNesting < LIMITS.nesting) issue.message += " The server's limits.maxNesting allows more.";
  return issue;
}

function notJson(path: string, what: string): Issue {
  return issueAt(
    path,
    `is ${what}, which JSON cannot hold. Use strings, finite numbers, booleans, null, arrays and plain objects.`,
  );
}

// Compares no prototype by identity, so objects from another realm (a vm context, an iframe) count too.
function isPlainObject(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** JSON with sorted keys: equal content gives equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    isRecord(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );
}

/** Whether their `canonicalJson` is equal. It stops at the first difference, so a small value is quickly told from a large. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isSameJson(item, b[index]));
  if (!isRecord(a) || !isRecord(b)) return false;
  const keysOf = (record: typeof a): string[] => Object.keys(record).filter((key) => record[key] !== undefined);
  const keys = keysOf(a);
  return keys.every((key) => Object.hasOwn(b, key) && isSameJson(a[key], b[key])) && keys.length === keysOf(b).length;
}

/**
 * Plain JSON that superjson must leave alone. superjson walks every plain object, which is slow, and throws on the keys
 * `constructor`, `prototype` and `__proto__`. It does not look inside a class instance, and `JSON.stringify` unwraps it.
 */
class Verbatim {
  readonly #value: unknown;
  constructor(value: unknown) {
    this.#value = value;
  }
  toJSON(): unknown {
    return this.#value;
  }
}

/** Typed as the value, because that is what arrives at the other end. */
export function verbatim<T>(value: T): T {
  return (value === undefined ? value : new Verbatim(value)) as T;
}
