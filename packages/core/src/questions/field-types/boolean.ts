import { type BaseField, type ValueRules, wrongType } from './field-type.ts';

/** Yes or no. One that is required takes either, and neither is assumed. */
export interface BooleanField extends BaseField<'boolean', boolean> {}

export const booleanValue: ValueRules<BooleanField> = {
  isEmpty: () => false,
  problemOf: (value) => (typeof value === 'boolean' ? undefined : wrongType('true or false')),
};
