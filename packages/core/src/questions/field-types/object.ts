import { isRecord } from '../../input/json.ts';
import { type BaseField, type FieldType, type ValueRules, wrongType } from './field-type.ts';

/** Fields that belong together, such as an address. Its value has theirs, by id. Its `initial` may leave some out. */
export interface ObjectField<Inner> extends BaseField<'object', { readonly [id: string]: unknown }> {
  /** 20 at most, and no secret. */
  readonly fields: readonly Inner[];
}

export const objectField: FieldType<ObjectField<unknown>> = {
  shape: (_kit, { fields }) => ({ fields }),
  check(): void {},
};

export const objectValue: ValueRules<ObjectField<unknown>> = {
  isEmpty: () => false,
  problemOf: (value) => (isRecord(value) ? undefined : wrongType('an object, by field id')),
};
