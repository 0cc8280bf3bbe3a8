import { LIMITS } from '../../limits.ts';
import { checkBounds } from './bounds.ts';
import { type BaseField, type FieldType, type ValueRules, wrongType } from './field-type.ts';
import { problemOfCount } from './selection.ts';

/** A field as a list's item. It needs no `id`, has the list's label by default, and is never empty. */
type Item<Inner> = Inner extends unknown
  ? Omit<Inner, 'id' | 'label' | 'optional'> & { readonly id?: string; readonly label?: string }
  : never;

/** As many values of one kind as the person adds, in their order. One that is required takes at least one. */
export interface ListField<Inner> extends BaseField<'list', readonly unknown[]> {
  /** Any field but a secret. */
  readonly item: Item<Inner>;
  readonly minItems?: number;
  /** 200 by default, and at most. */
  readonly maxItems?: number;
}

export const listField: FieldType<ListField<never>> = {
  shape: ({ number }, { item }) => ({ item, minItems: number, maxItems: number }),
  check: (issues, path, field) => checkBounds(issues, path, field, ['minItems', 'maxItems'], LIMITS.formValues),
};

export const listValue: ValueRules<{ readonly minItems?: number; readonly maxItems?: number }> = {
  isEmpty: (value) => Array.isArray(value) && !value.length,
  problemOf: (value, { minItems = 0, maxItems = LIMITS.formValues }) =>
    Array.isArray(value) ? problemOfCount(value.length, minItems, maxItems) : wrongType('a list'),
};
