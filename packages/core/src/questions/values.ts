// What a person gives for a list of fields: its checks, its normal form and its types.
import type { Issue } from '../errors.ts';
import { isRecord, type Json } from '../input/json.ts';
import { issueAt, LIMITS } from '../limits.ts';
import type { Problem, ValueRules } from './field-types/field-type.ts';
import type { FileInfo } from './field-types/file.ts';
import { type Field, valueRules } from './field-types/index.ts';
import type { Selection } from './options.ts';

/** By field id. */
export type Values = { [id: string]: Json };
export type ValuesInput = { readonly [id: string]: unknown };

type IdOf<F> = F extends { options: readonly { id: infer Id extends string }[] } ? Id : never;
type AllowOtherOf<F> = 'allowOther' extends keyof F ? F['allowOther'] : false;
type Chosen<AllowOther, Id extends string, Plain> = AllowOther extends true ? Selection<Id> : Plain;

/** The value of one field, as its asker gets it. */
export type ValueOf<F extends Pick<Field, 'type'>> = F extends unknown
  ? {
      text: string;
      number: number;
      date: string;
      datetime: string;
      boolean: boolean;
      select: Chosen<AllowOtherOf<F>, IdOf<F>, IdOf<F>>;
      multiselect: Chosen<AllowOtherOf<F>, IdOf<F>, IdOf<F>[]>;
      object: F extends { fields: infer Fields extends readonly Field[] } ? ValuesOf<Fields> : never;
      list: F extends { item: infer Item extends Pick<Field, 'type'> } ? ItemsOf<Item> : never;
      json: Json;
      secret: string;
      file: FileInfo[];
    }[F['type']]
  : never;

type ItemsOf<Item extends Pick<Field, 'type'>> = Field['type'] extends Item['type'] ? Json[] : ValueOf<Item>[];

type MayBeAbsent<F> = 'optional' extends keyof F ? (true extends F['optional'] ? true : false) : false;
type Flat<T> = { [Key in keyof T]: T[Key] } & {};

type IdsWhere<F, Absent> = F extends Field ? (MayBeAbsent<F> extends Absent ? F['id'] : never) : never;
type ValueAt<F, Id> = F extends Field ? (Id extends F['id'] ? ValueOf<F> : never) : never;

// No keys are mapped with `as`: TypeScript would not take one installed copy of such a type for another.
/** The values of a list of fields, as their asker gets them. */
export type ValuesOf<Fields extends readonly Field[]> = string extends Fields[number]['id']
  ? Values
  : Flat<
      { [Id in IdsWhere<Fields[number], false>]: ValueAt<Fields[number], Id> } & {
        [Id in IdsWhere<Fields[number], true>]?: ValueAt<Fields[number], Id>;
      }
    >;

/** Undefined for a type that this release does not know. */
function rulesOf({ type }: Field): ValueRules<Field> | undefined {
  return Object.hasOwn(valueRules, type) ? valueRules[type] : undefined;
}

/** A list's item as a field of its own. */
export function itemOf({ label, item }: Extract<Field, { type: 'list' }>, id: string): Field {
  return { ...item, label: item.label ?? label, id } as Field;
}

/** What an object or a list holds, each with its field. An item's `id` is its index. Any other value holds nothing. */
export function innerValuesOf(field: Field, value: unknown): [Field, unknown][] {
  if (field.type === 'list' && Array.isArray(value))
    return value.map((item, index) => [itemOf(field, `${index}`), item]);
  return field.type === 'object' && isRecord(value) ? field.fields.map((inner) => [inner, value[inner.id]]) : [];
}

export function isEmptyValue(field: Field, value: unknown): boolean {
  // A required object is never empty, so that what it lacks is named.
  if (field.type === 'object' && field.optional && isRecord(value))
    return Object.entries(value).every(([id, inner]) =>
      field.fields.some((each) => each.id === id && isEmptyValue(each, inner)),
    );
  return value === undefined || rulesOf(field)?.isEmpty(value, field) === true;
}

/** What keeps `value` from filling `field`, if anything. It does not look inside an object or a list. */
export function problemOf(field: Field, value: unknown): Problem | undefined {
  const rules = rulesOf(field);
  if (!rules) return { code: 'wrongType', text: 'is a type of field that this release cannot fill. Upgrade askuser.' };
  if (!isEmptyValue(field, value)) return rules.problemOf(value, field);
  return field.optional ? undefined : { code: 'missing', text: 'must be filled in.' };
}

/** With `mayHaveGaps`, as for an `initial`, nothing is required. */
export function checkValue(issues: Issue[], path: string, field: Field, value: unknown, mayHaveGaps = false): void {
  if (countValues([[field, value]]) > LIMITS.formValues) return void issues.push(tooManyValues(path));
  const problem = problemOf(field, value);
  if (problem) {
    const { code, text, limit, actual } = problem;
    if (code !== 'missing' || !mayHaveGaps)
      issues.push(actual === undefined ? issueAt(path, text) : { ...issueAt(path, text), limit, actual });
  } else if (!isEmptyValue(field, value)) {
    for (const [inner, part] of innerValuesOf(field, value))
      checkValue(issues, path + (field.type === 'list' ? `[${inner.id}]` : `.${inner.id}`), inner, part, mayHaveGaps);
    if (field.type === 'object') checkIds(issues, path, field.fields, value as ValuesInput);
  }
}

/** Each issue is at `values.<id>`, or below it, as in `values.items[0].count`. */
export function checkValues(issues: Issue[], fields: readonly Field[], values: ValuesInput): void {
  if (countValues(fields.map((field) => [field, values[field.id]])) > LIMITS.formValues)
    return void issues.push(tooManyValues('values'));
  for (const field of fields) checkValue(issues, `values.${field.id}`, field, values[field.id]);
  checkIds(issues, 'values', fields, values);
}

function checkIds(issues: Issue[], path: string, fields: readonly Field[], values: ValuesInput): void {
  const unknown = Object.keys(values).filter(
    (id) => values[id] !== undefined && !fields.some((field) => field.id === id),
  );
  for (const id of unknown.slice(0, 2 * LIMITS.fields))
    issues.push(issueAt(`${path}.${id.slice(0, 64)}`, 'is not one of the fields.'));
}

/** It stops once there are too many. An object or a list that holds nothing counts as one. */
function countValues(entries: [Field, unknown][]): number {
  let count = 0;
  for (const [field, value] of entries)
    if (value !== undefined && count <= LIMITS.formValues) count += countValues(innerValuesOf(field, value)) || 1;
  return count;
}

function tooManyValues(path: string): Issue {
  return { ...issueAt(path, `must hold at most ${LIMITS.formValues} values.`), limit: LIMITS.formValues };
}

/** Valid values as they are kept: in the order of the fields, and without the empty ones. */
export function toValues(fields: readonly Field[], given: ValuesInput): Values {
  const values: Values = {};
  for (const field of fields)
    if (!isEmptyValue(field, given[field.id])) values[field.id] = toValue(field, given[field.id]);
  return values;
}

function toValue(field: Field, value: unknown): Json {
  if (field.type === 'object') return toValues(field.fields, value as ValuesInput);
  if (field.type === 'list') return innerValuesOf(field, value).map((item) => toValue(...item));
  return (rulesOf(field)?.normalize?.(value as never, field) ?? value) as Json;
}
