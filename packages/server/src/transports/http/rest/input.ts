// Turns a request, as people and other languages really write one, into an operation's input.
import { invalidAt, isRecord, refuseRoundedIntegers } from '@askuser/core';
import { textOf } from '@askuser/core/text';
import * as z from 'zod';
import type { Steps } from '../../../budgets/pace.ts';
import { readyToParse } from '../../../json-depth.ts';
import { isoDate } from '../../../operations/results/shapes.ts';
import { jsonMistakeOf } from '../../../wire/errors.ts';
import type { Route } from './routes.ts';

type RestInput = Record<string, unknown>;

/** Throws `invalid` for what cannot be read. The rest is for the operation's own schema to judge. */
export function* inputOf(
  route: Route,
  path: Record<string, string>,
  query: URLSearchParams,
  body: Uint8Array,
): Steps<RestInput> {
  const inQuery = fromQuery(route, query);
  // Changed in place: a copy of an object with very many keys takes a second.
  const input = yield* fromBody(body);
  yield* dropNulls(input, route.fields);
  for (const [name, value] of Object.entries(inQuery))
    if (!Object.hasOwn(input, name)) Object.defineProperty(input, name, { value, enumerable: true, writable: true });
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

function* fromBody(body: Uint8Array): Steps<RestInput> {
  const text = textOf(body, 'body');
  const value = text.trim() === '' ? null : parseJson('body', yield* readyToParse(text));
  yield;
  refuseRoundedIntegers(text, 'body');
  yield;
  if (value !== null && !isRecord(value)) throw invalidAt('body', 'must be a JSON object.');
  return value ?? {};
}

function fromJson(field: string, text: string): unknown {
  const value = parseJson(field, text);
  refuseRoundedIntegers(text, field);
  return value;
}

function parseJson(field: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalidAt(field, `is not valid JSON: ${jsonMistakeOf(error as Error)}`);
  }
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
function* dropNulls(given: RestInput, schemas: Route['fields']): Steps<void> {
  for (const name of Object.keys(given)) {
    const value = given[name];
    if (value !== null && !Array.isArray(value)) continue;
    yield;
    if (Object.hasOwn(schemas, name) && schemas[name]?.safeParse(null).success) continue;
    if (value === null) delete given[name];
    for (const item of value ?? []) {
      if (!isRecord(item)) continue;
      for (const key of Object.keys(item)) if (item[key] === null) delete item[key];
      yield;
    }
  }
}
