// What a person gives for a list of fields: its checks, its normal form and its types.
import type { Issue } from '../errors.ts';
import type { Json } from '../input/json.ts';
import { issueAt } from '../limits.ts';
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
export type ValueOf<F extends Field> = F extends unknown
  ? {
      text: string;
      number: number;
      date: string;
      datetime: string;
      boolean: boolean;
      select: Chosen<AllowOtherOf<F>, IdOf<F>, IdOf<F>>;
      multiselect: Chosen<AllowOtherOf<F>, IdOf<F>, IdOf<F>[]>;
      json: Json;
      secret: string;
      file: FileInfo[];
    }[F['type']]
  : never;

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

export function isEmptyValue(field: Field, value: unknown): boolean {
  return value === undefined || rulesOf(field)?.isEmpty(value, field) === true;
}

/** What keeps `value` from filling `field`, if anything. */
export function problemOf(field: Field, value: unknown): Problem | undefined {
  const rules = rulesOf(field);
  if (!rules) return { code: 'wrongType', text: 'is a type of field that this release cannot fill. Upgrade askuser.' };
  if (!isEmptyValue(field, value)) return rules.problemOf(value, field);
  return field.optional ? undefined : { code: 'missing', text: 'must be filled in.' };
}

export function checkValue(issues: Issue[], path: string, field: Field, value: unknown): void {
  const problem = problemOf(field, value);
  if (!problem) return;
  const { text, limit, actual } = problem;
  issues.push(actual === undefined ? issueAt(path, text) : { ...issueAt(path, text), limit, actual });
}

/** Each issue is at `values.<id>`. */
export function checkValues(issues: Issue[], fields: readonly Field[], values: ValuesInput): void {
  for (const field of fields) checkValue(issues, `values.${field.id}`, field, values[field.id]);
  for (const [id, value] of Object.entries(values)) {
    if (value === undefined || fields.some((field) => field.id === id)) continue;
    issues.push(issueAt(`values.${id.slice(0, 64)}`, 'is not one of the fields.'));
  }
}

/** Valid values as they are kept: in the order of the fields, and without the empty ones. */
export function toValues(fields: readonly Field[], given: ValuesInput): Values {
  const values: Values = {};
  for (const field of fields) {
    const value = given[field.id];
    if (!isEmptyValue(field, value))
      values[field.id] = (rulesOf(field)?.normalize?.(value as never, field) ?? value) as Json;
  }
  return values;
}
