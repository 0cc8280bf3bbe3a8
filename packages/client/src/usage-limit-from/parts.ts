import { ifPossible } from '@askuser/core';

/** One object within an error, a response or an event. Nothing about it is known. */
export type Part = Readonly<Record<string, unknown>>;

export interface Limit {
  /** Epoch milliseconds. Absent if the provider did not say. */
  retryAt: number | undefined;
}

// Where SDKs, HTTP clients and event envelopes keep what they wrap.
const inner = [
  'lastError',
  'cause',
  'response',
  'error',
  'details',
  'responseBody',
  'body',
  'data',
  'msg',
  'payload',
  'params',
  'turn',
  'metadata',
  'raw',
  'violations',
  '$metadata',
  '$response',
];
const mostParts = 50;

export function isPart(value: unknown): value is Part {
  return typeof value === 'object' && value !== null;
}

/** The source and all that it wraps, outermost first, with JSON text parsed. */
export function partsOf(source: unknown): Part[] {
  const parts = new Set<Part>();
  function add(value: unknown): void {
    const part = typeof value === 'string' ? ifPossible((): unknown => JSON.parse(value)) : value;
    if (isPart(part) && parts.size < mostParts) parts.add(part);
  }
  add(source);
  // A Set's iterator also visits what is added meanwhile.
  for (const part of parts) {
    for (const name of inner) add(part[name]);
    if (Array.isArray(part)) for (const item of part.slice(0, mostParts)) add(item);
    // Google's SDKs put the whole body into the message, some of them after a few words.
    add(errorTextOf(part)?.replace(/^[^{[]*/, ''));
  }
  return [...parts];
}

/** What an error says. The message of any other event is the model's own, and may be about anything. */
export function errorTextOf(part: Part): string | undefined {
  const isError = part instanceof Error || typeof part.type !== 'string' || !/message|reasoning/.test(part.type);
  const text = part.is_error === true ? part.result : isError ? part.message : undefined;
  return typeof text === 'string' ? text : undefined;
}

/** The instant in `resets_at` or `resetsAt`, which are Unix seconds, or in the older `resets_in_seconds`. */
export function resetOf(part: Part): number | undefined {
  const at = part.resets_at ?? part.resetsAt;
  if (typeof at === 'number') return at * 1000;
  return typeof part.resets_in_seconds === 'number' ? Date.now() + part.resets_in_seconds * 1000 : undefined;
}

export function isInstant(value: number | undefined): value is number {
  return Number.isFinite(value);
}
