import type { Issue } from '../../errors.ts';
import type { Schema, SchemaKit } from '../../input/schema-kit.ts';

/** What every type of field has. */
export interface BaseField<Type extends string, Value> {
  /** Its key in `values`. It cannot be `prototype`, or a name that every object has, such as `constructor`. */
  readonly id: string;
  readonly type: Type;
  readonly label: string;
  /** Shown under the label. */
  readonly description?: string;
  /** An optional field that is left empty is absent from `values`. False by default. */
  readonly optional?: boolean;
  /** What the field starts with. The person still has to send it. */
  readonly initial?: Value;
}

/** Why a value does not fit its field. It never quotes the value, which may be a secret. */
export interface Problem {
  /** For a page, which has its own words for each. */
  readonly code:
    | 'missing'
    | 'wrongType'
    | 'wrongFormat'
    | 'brokenText'
    | 'tooShort'
    | 'tooLong'
    | 'notInteger'
    | 'tooSmall'
    | 'tooLarge'
    | 'tooEarly'
    | 'tooLate'
    | 'tooFew'
    | 'tooMany';
  /** Follows the field's name in a message. */
  readonly text: string;
  /** The bound that the value is past. */
  readonly limit?: number;
  readonly actual?: number;
}

type AddedKey<Field> = Exclude<keyof Field, keyof BaseField<string, unknown>>;

/** The schemas of what an object and a list hold. */
export type InnerShapes = Readonly<Record<'fields' | 'item', Schema<never>>>;

/** What is needed to ask with one type of field. It is apart from `ValueRules` so that a page can leave it out. */
export interface FieldType<Field> {
  /** The schemas of the keys that it adds. */
  shape(kit: SchemaKit, inner: InnerShapes): { [Key in AddedKey<Field>]: Schema<Field[Key]> };
  /** Checks the limits and the sense of those keys. It must pass over values of the wrong type. */
  check(issues: Issue[], path: string, field: { readonly [Key in keyof Field]?: unknown }): void;
}

/** What is needed to answer one type of field. */
export interface ValueRules<Field> {
  /** Whether a value that was sent stands for a field left empty. */
  isEmpty(value: unknown, field: Field): boolean;
  /** What is wrong with a value that is not empty. */
  problemOf(value: unknown, field: Field): Problem | undefined;
  /** A value that fits, as it is kept. By default, as it was sent. */
  normalize?(value: never, field: Field): unknown;
}

export function wrongType(expected: string): Problem {
  return { code: 'wrongType', text: `must be ${expected}.` };
}
