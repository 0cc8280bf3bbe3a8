// Walks a schema's properties, and makes a field of each.
import {
  countCodePoints,
  type Field,
  type Issue,
  invalidAt,
  isBlank,
  isRecord,
  isReservedId,
  issueAt,
  LIMITS,
  overLimit,
  throwIfInvalid,
} from '@askuser/core';
import { choicesOf } from './choices.ts';
import { fileInput } from './file-input.ts';
import { atMost, type Input, inputFor, secretInput } from './inputs.ts';
import type { LongTexts } from './long-texts.ts';
import { isSecret, type Keywords, type Property, titleOr, unwrap } from './property.ts';

/** A field, and what the schema gets for the field's value. Undefined stands for absent, both ways. */
export interface Entry extends Pick<Input, 'pattern'> {
  /** The property's name. The field's id is the same, unless it is one that no field can have. */
  readonly name: string;
  /** Where the property is, for an issue. */
  readonly path: string;
  readonly field: Field;
  /** Those of an object's properties, or that of an array's items. */
  readonly entries?: readonly Entry[];
  readonly item?: Entry;
  decode(value: unknown): unknown;
  encode(value: unknown): unknown;
}

/** One walk through a schema. */
export interface Reading {
  readonly root: Keywords;
  readonly outputRoot: Keywords;
  /** A plain JSON Schema, which nothing but the fields will check. */
  readonly isPlain: boolean;
  readonly issues: Issue[];
  readonly longTexts: LongTexts;
  /** The properties met so far. A schema can hold itself, and then has no last one. */
  count: number;
}

interface Place {
  readonly path: string;
  readonly depth: number;
  readonly property: Property;
  /** The same property on the schema's output side. */
  readonly output: unknown;
}

type Nested = Input & Pick<Entry, 'entries' | 'item'>;

/** The keywords that forbid no value. */
const annotations = ['title', 'description', 'default', 'examples', 'deprecated', 'readOnly', 'writeOnly', '$comment'];
const objectKeywords = ['properties', 'required', 'additionalProperties'];
/** Each of a form's levels can be a list and its item, and the form's own checks name what is less far past the limit. */
const deepest = 2 * LIMITS.formLevels + 1;

export function entriesOf(reading: Reading, place: Place, order: readonly string[] = []): Entry[] {
  const { path, depth, property } = place;
  const { properties, required } = requireObject(path, property.keywords, order);
  if (reading.isPlain && depth === 0)
    checkEnforced(reading.issues, path, property.keywords, ['$schema', '$id', '$defs', ...objectKeywords]);
  const outputs = unwrap(place.output, reading.outputRoot).keywords.properties;
  const names = [...new Set([...order, ...Object.keys(properties)])];
  return names.flatMap((name, index) => {
    const inner = {
      path: `${path}.${name.slice(0, LIMITS.fieldId)}`,
      depth: depth + 1,
      property: unwrap(properties[name], reading.root),
      output: isRecord(outputs) ? outputs[name] : undefined,
    };
    return entryOf(reading, inner, name, idFor(name, index, names), required.includes(name)) ?? [];
  });
}

export function decodeAll(entries: readonly Entry[], values: Keywords): Keywords {
  const decoded = entries.map(({ name, field, decode }) => [name, decode(values[field.id])]);
  return Object.fromEntries(decoded.filter(([, each]) => each !== undefined));
}

function entryOf(reading: Reading, place: Place, name: string, id: string, isRequired: boolean): Entry | undefined {
  const { path, depth, property } = place;
  if (depth > deepest) throw invalidAt(path, `is more than ${LIMITS.formLevels} levels deep, which is the limit.`);
  if (++reading.count > deepest * LIMITS.formValues)
    throw invalidAt('schema', `asks for more than ${LIMITS.formValues} values, which is the limit.`);
  const input = inputAt(reading, place);
  if (!input) return undefined;
  if (reading.isPlain) checkEnforced(reading.issues, path, property.keywords, input.enforces);
  const { field, decode } = fieldFor(name, property, input, isRequired);
  const { pattern, entries, item } = input;
  const encode = (value: unknown): unknown => input.encode?.(value) ?? value;
  return { name, path, field: reading.longTexts.fit({ ...field, id }), decode, encode, pattern, entries, item };
}

function inputAt(reading: Reading, place: Place): Nested | undefined {
  const { issues, root, outputRoot } = reading;
  const { path, property, output } = place;
  const { keywords } = property;
  const files = fileInput(property, root);
  if (files) return files;
  // A mark that is put on after a transform may show only on the output's side, and missing it would store a secret.
  const asksSecret = isSecret(property) || isSecret(unwrap(output, outputRoot));
  const input = asksSecret ? secretInput(keywords) : inputFor(keywords, root);
  if (input) return input;
  if (!asksSecret && keywords.type === 'object' && Object.keys(keywords.properties ?? {}).length > 0)
    return objectInput(reading, place);
  if (!asksSecret && keywords.type === 'array' && isRecord(keywords.items) && !keywords.prefixItems)
    return listInput(reading, place);
  const kinds = asksSecret
    ? 'a secret is free text'
    : 'a form takes text, numbers, booleans, enums, files, and objects and arrays of those';
  return void issues.push(issueAt(path, `has no field that could ask for it: ${kinds}.`));
}

function objectInput(reading: Reading, place: Place): Nested | undefined {
  const entries = entriesOf(reading, place);
  if (entries.length === 0) return undefined;
  const encode = (value: unknown): unknown => {
    if (!isRecord(value)) return value;
    const given = entries.filter(({ name }) => Object.hasOwn(value, name) && value[name] !== null);
    return Object.fromEntries(given.map(({ name, field, encode }) => [field.id, encode(value[name])]));
  };
  return {
    field: { type: 'object', fields: entries.map(({ field }) => field) },
    enforces: objectKeywords,
    entries,
    decode: (values: Keywords) => decodeAll(entries, values),
    encode,
  };
}

function listInput(reading: Reading, { path, depth, property, output }: Place): Nested | undefined {
  const { items, minItems, maxItems } = property.keywords;
  const inner = {
    path: `${path}[]`,
    depth: depth + 1,
    property: unwrap(items, reading.root),
    output: unwrap(output, reading.outputRoot).keywords.items,
  };
  const item = entryOf(reading, inner, 'item', 'item', true);
  if (!item) return undefined;
  // With no title of its own, an item goes by its list's.
  const label = inner.property.keywords.title === undefined ? undefined : item.field.label;
  const itemField = { ...item.field, id: undefined, optional: undefined, label };
  return {
    field: { type: 'list', item: itemField, minItems, maxItems: atMost(maxItems, LIMITS.formValues) },
    enforces: ['items', 'minItems', 'maxItems'],
    item,
    decode: (values: unknown[]) => values.map(item.decode),
    encode: (values) => (Array.isArray(values) ? values.map(item.encode) : values),
  };
}

function idFor(name: string, index: number, names: readonly string[]): string {
  if (!isBlank(name) && countCodePoints(name) <= LIMITS.fieldId && !isReservedId(name)) return name;
  let id = `field-${index + 1}`;
  while (names.includes(id)) id += '+';
  return id;
}

function requireObject(
  at: string,
  keywords: Keywords,
  order: readonly string[],
): { properties: Keywords; required: unknown[] } {
  const { type, required = [] } = keywords;
  const properties = isRecord(keywords.properties) ? keywords.properties : {};
  const count = Object.keys(properties).length;
  if (type !== 'object' || count === 0) throw invalidAt(at, 'must be an object with at least one property.');
  if (count > LIMITS.fields) throwIfInvalid([overLimit(at, LIMITS.fields, count, 'properties long')]);
  for (const [path, names] of Object.entries({ [`${at}.required`]: required, order })) {
    if (!Array.isArray(names)) throw invalidAt(path, 'must be a list of names of properties.');
    const unknown = (names as string[]).find((name) => !Object.hasOwn(properties, name));
    if (unknown !== undefined) throw invalidAt(path, `holds ${JSON.stringify(unknown)}, which is not a property.`);
  }
  return { properties, required: required as unknown[] };
}

/** A plain JSON Schema has no `validate`, so a rule that its field does not enforce would be broken in silence. */
function checkEnforced(issues: Issue[], path: string, keywords: Keywords, enforced: readonly string[]): void {
  for (const [keyword, value] of Object.entries(keywords)) {
    if (value === undefined || keyword === 'type' || keyword.startsWith('x-')) continue;
    if (annotations.includes(keyword) || enforced.includes(keyword)) continue;
    issues.push(
      issueAt(
        path,
        `has "${keyword.slice(0, 64)}", which a form cannot enforce here. Use a Standard Schema, such as zod's.`,
      ),
    );
  }
}

function fieldFor(
  name: string,
  { keywords, isNullable }: Property,
  input: Input,
  isRequired: boolean,
): Pick<Entry, 'field' | 'decode'> {
  const { title, description, default: initial } = keywords;
  const { type, multiple, minItems = input.minItems } = input.field;
  // An empty default is what an emptied field gives, so it is no reason to require one. As an option, it is like any other.
  const isEmpty = initial === '' && !choicesOf(keywords)?.some(({ value }) => value === '');
  const hasInitial = initial !== undefined && initial !== null && !isEmpty && type !== 'secret' && type !== 'file';
  // Ticking nothing is an answer where a list may be empty. Were it absent, the schema's default would come back.
  const isList = (type === 'multiselect' || type === 'list' || multiple === true) && (isRequired || hasInitial);
  // For the same reason, any other field with a default cannot be left empty.
  const isOptional = isNullable || (isList ? !minItems : !isRequired && !hasInitial);
  const whenEmpty = (): unknown => {
    if (isList && !minItems) return [];
    return isNullable && (isRequired || hasInitial) ? null : undefined;
  };
  const field = {
    id: name,
    ...input.field,
    label: titleOr(title, labelFor(name)),
    description,
    optional: isOptional || undefined,
    initial: hasInitial ? (input.encode?.(initial) ?? initial) : undefined,
  };
  return {
    field: field as Field,
    decode: (value) => (value === undefined ? whenEmpty() : (input.decode?.(value as never) ?? value)),
  };
}

/** `firstName` and `first_name` are both "First name". */
function labelFor(id: string): string {
  const words = id.replace(/([a-z\d])([A-Z])(?![A-Z])/g, (_, end, start) => `${end} ${start.toLowerCase()}`);
  const spaced = words.replace(/[_-]+/g, ' ').trim() || id;
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}
