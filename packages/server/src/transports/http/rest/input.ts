// Turns a request, as people and other languages really write one, into an operation's input.
import { invalidAt, isRecord, refuseRoundedIntegers } from '@askuser/core';
import { textOf } from '@askuser/core/text';
import * as z from 'zod';
import { withoutExcessDepth } from '../../../json-depth.ts';
import { isoDate } from '../../../operations/results/shapes.ts';
import { jsonMistakeOf } from '../../../wire/errors.ts';
import type { Route } from './routes.ts';

type RestInput = Record<string, unknown>;

/** Throws `invalid` for what cannot be read. The rest is for the operation's own schema to judge. */
export function inputOf(
  route: Route,
  path: Record<string, string>,
  query: URLSearchParams,
  body: Uint8Array,
): RestInput {
  const input = { ...fromQuery(route, query), ...withoutNulls(fromBody(body), route.fields) };
  for (const field of route.operation.dates ?? []) if (field in input) input[field] = toDate(field, input[field]);
  for (const field of route.inPath) {
    const value = fromText(route.operation.input.shape[field], path[field] ?? '');
    if (input[field] !== undefined && input[field] !== value)
      throw invalidAt(field, 'differs from the one in the path.');
    input[field] = value;
  }
  return input;
}

function fromQuery({ fields, inJson }: Route, query: URLSearchParams): RestInput {
  const entries = [...query].map(([name, text]): [string, unknown] => {
    if (query.getAll(name).length > 1) throw invalidAt(name.slice(0, 64), 'is given more than once.');
    const schema = fields[name];
    // A script's first page is asked for with `cursor=`. A blank name must not quietly become "default".
    if (text === '' && (takesNumber(schema) || name === 'cursor' || name === 'status')) return [name, undefined];
    return [name, inJson.includes(name) ? fromJson(name, text) : fromText(schema, text)];
  });
  return Object.fromEntries(entries);
}

function unwrapped(schema: z.ZodType | undefined): unknown {
  return schema instanceof z.ZodOptional ? schema.unwrap() : schema;
}

function takesNumber(schema: z.ZodType | undefined): boolean {
  return unwrapped(schema) instanceof z.ZodNumber;
}

function fromText(schema: z.ZodType | undefined, text: string): string | number | boolean {
  // Python writes `True`.
  if (unwrapped(schema) instanceof z.ZodBoolean && /^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return takesNumber(schema) && Number.isFinite(Number(text)) ? Number(text) : text;
}

function fromBody(body: Uint8Array): RestInput {
  const text = textOf(body, 'body');
  const value = text.trim() === '' ? null : fromJson('body', text);
  if (value !== null && !isRecord(value)) throw invalidAt('body', 'must be a JSON object.');
  return value ?? {};
}

function fromJson(field: string, text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(withoutExcessDepth(text));
  } catch (error) {
    throw invalidAt(field, `is not valid JSON: ${jsonMistakeOf(error as Error)}`);
  }
  refuseRoundedIntegers(text, field);
  return value;
}

/** A number is refused: seconds taken for milliseconds would be long past, and so be ignored in silence. */
function toDate(field: string, value: unknown): Date {
  const parsed = isoDate.safeParse(typeof value === 'string' ? toRfc3339(value) : value);
  if (parsed.success) return new Date(parsed.data);
  throw invalidAt(field, 'must be an ISO 8601 date and time with a zone, such as "2030-01-31T09:00:00Z".');
}

/** ISO 8601 also allows no seconds, and the zones `+0200` and `+02`. In a query, an unescaped plus arrives as a space. */
function toRfc3339(text: string): string {
  const parts = /^([\d-]{10})[T ](\d\d:\d\d)(:[\d.]+)?(?:Z|([-+ ])(\d\d)(?::?(\d\d))?)$/.exec(text);
  if (!parts) return text;
  const [, day, time, seconds = ':00', sign, hours = '00', minutes = '00'] = parts;
  return `${day}T${time}${seconds}${sign === '-' ? '-' : '+'}${hours}:${minutes}`;
}

/** Null is how other languages write "absent", but in a field that takes any JSON, where it is a value. */
function withoutNulls(given: RestInput, schemas: Route['fields']): RestInput {
  const entries = Object.entries(given).flatMap(([name, value]): [string, unknown][] => {
    if (value !== null && !Array.isArray(value)) return [[name, value]];
    if (Object.hasOwn(schemas, name) && schemas[name]?.safeParse(null).success) return [[name, value]];
    return value === null ? [] : [[name, value.map((item) => (isRecord(item) ? withoutOwnNulls(item) : item))]];
  });
  return Object.fromEntries(entries);
}

function withoutOwnNulls(item: RestInput): RestInput {
  return Object.values(item).includes(null)
    ? Object.fromEntries(Object.entries(item).filter(([, value]) => value !== null))
    : item;
}
