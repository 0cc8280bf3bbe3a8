// Which type of field stands for which kind of property.
import { ifPossible, LIMITS } from '@askuser/core';
import { type Choice, choicesOf, idOf } from './choices.ts';
import { type Keywords, unwrap } from './property.ts';

/** How one property is asked for. */
export interface Input {
  /** The field's type, and the keys that the type adds. */
  readonly field: { readonly type: string; readonly [key: string]: unknown };
  /** The keywords that the field holds the person to. */
  readonly enforces: readonly string[];
  /** What the value must match beyond that. A plain JSON Schema has nothing else to check it. */
  readonly pattern?: RegExp;
  /** How many the schema needs, where the field has no key for that. */
  readonly minItems?: unknown;
  /** From the field's value to the schema's, and back. By default they are the same. */
  decode?(value: never): unknown;
  encode?(value: unknown): unknown;
}

const listKeywords = ['enum', 'enumNames', 'oneOf', 'anyOf', 'const'];

/** Undefined if no field can stand for it. */
export function inputFor(keywords: Keywords, root: Keywords): Input | undefined {
  const { type } = keywords;
  if (type === 'boolean') return { field: { type }, enforces: [] };
  const choices = choicesOf(keywords);
  if (choices) return select(choices);
  if (type === 'string') return text(keywords);
  if (type === 'number' || type === 'integer') return number(keywords);
  return type === 'array' ? multiselect(keywords, root) : undefined;
}

export function secretInput(keywords: Keywords): Input | undefined {
  if (keywords.type !== 'string' || choicesOf(keywords)) return undefined;
  const enforces = ['minLength', 'maxLength', ...(keywords.format === 'password' ? ['format'] : [])];
  return { field: { type: 'secret', ...lengthsOf(keywords) }, enforces };
}

function lengthsOf({ minLength, maxLength }: Keywords): Keywords {
  return { minLength, maxLength: atMost(maxLength, LIMITS.answerText) };
}

export function atMost(bound: unknown, most: number): unknown {
  return typeof bound === 'number' ? Math.min(bound, most) : bound;
}

function text(keywords: Keywords): Input {
  const { format, pattern: source, formatMinimum: min, formatMaximum: max } = keywords;
  // zod states each of these formats a second time, as a pattern.
  const pattern = typeof source === 'string' ? ifPossible(() => new RegExp(source, 'u')) : undefined;
  const ofFormat = ['format', ...(pattern ? ['pattern'] : [])];
  const ofDate = [...ofFormat, 'formatMinimum', 'formatMaximum'];
  if (format === 'date') return { field: { type: 'date', min, max }, enforces: ofDate, pattern };
  if (format === 'date-time') {
    // The format asks for seconds, and zod's pattern for it takes only UTC unless it is told otherwise.
    const fits = (value: string): boolean => value[16] === ':' && (!pattern || pattern.test(value));
    const decode = (value: string): string => (fits(value) ? value : new Date(value).toISOString());
    return { field: { type: 'datetime', min, max }, enforces: ofDate, pattern, decode };
  }
  const isKnown = format === 'email' || format === 'uri';
  return {
    field: { type: 'text', ...lengthsOf(keywords), format: isKnown ? format : undefined },
    enforces: ['minLength', 'maxLength', ...(isKnown ? ofFormat : [])],
    pattern,
  };
}

function number({ type, minimum, maximum, exclusiveMinimum: above, exclusiveMaximum: below }: Keywords): Input {
  const integer = type === 'integer';
  const lows = [minimum, integer && typeof above === 'number' ? Math.floor(above) + 1 : above];
  const highs = [maximum, integer && typeof below === 'number' ? Math.ceil(below) - 1 : below];
  return {
    field: {
      type: 'number',
      integer: integer || undefined,
      min: tightest(lows, Math.max),
      max: tightest(highs, Math.min),
    },
    enforces: ['minimum', 'maximum', ...(integer ? ['exclusiveMinimum', 'exclusiveMaximum'] : [])],
  };
}

function tightest(bounds: unknown[], pick: (...bounds: number[]) => number): unknown {
  // zod bounds every integer by the safe ones. The field does too, and showing them would only puzzle the person.
  const shown = bounds.filter((bound) => bound !== undefined && Math.abs(bound as number) !== Number.MAX_SAFE_INTEGER);
  return shown.length > 1 ? pick(...(shown as number[])) : shown[0];
}

function select(choices: Choice[]): Input {
  return {
    field: { type: 'select', options: choices.map(({ option }) => option) },
    enforces: listKeywords,
    decode: (id: string) => choices.find(({ option }) => option.id === id)?.value,
    encode: (value) => idOf(choices, value),
  };
}

function multiselect({ items, minItems, maxItems }: Keywords, root: Keywords): Input | undefined {
  const { keywords } = unwrap(items, root);
  const choices = choicesOf(keywords);
  if (!choices) return undefined;
  const isMereList = Object.keys(keywords).every((key) =>
    ['type', 'title', 'description', ...listKeywords].includes(key),
  );
  const options = choices.map(({ option }) => option);
  return {
    field: { type: 'multiselect', options, minItems, maxItems: atMost(maxItems, options.length) },
    enforces: ['minItems', 'maxItems', 'uniqueItems', ...(isMereList ? ['items'] : [])],
    decode: (ids: string[]) => choices.filter(({ option }) => ids.includes(option.id)).map(({ value }) => value),
    encode: (values) => (Array.isArray(values) ? values.map((value) => idOf(choices, value)) : values),
  };
}
