import { isRecord, verbatim } from '@askuser/core';
import superjson, { type SuperJSONResult } from 'superjson';

/** superjson is shown only the ways to Dates and the like. It would take half a second over a large snapshot's plain JSON. */
export function encodeValue(value: unknown): SuperJSONResult {
  return superjson.serialize(withPlainPartsHidden(value) ?? value);
}

/** Undefined if all of it is plain JSON. */
function withPlainPartsHidden(value: unknown): unknown {
  if (isPlainLeaf(value)) return undefined;
  if (!Array.isArray(value) && (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype)) return value;
  const parts = Array.isArray(value) ? value : Object.values(value);
  let hidden: Map<unknown, unknown> | undefined;
  for (const part of parts) {
    const shown = withPlainPartsHidden(part);
    if (shown === undefined && part !== undefined) continue;
    hidden ??= new Map();
    hidden.set(part, shown);
  }
  if (!hidden) return undefined;
  const show = (part: unknown): unknown =>
    hidden.get(part) ?? (typeof part === 'object' && part ? verbatim(part) : part);
  if (Array.isArray(value)) return value.map(show);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, show(part)]));
}

function isPlainLeaf(value: unknown): boolean {
  return value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}
