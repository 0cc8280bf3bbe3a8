import { LIMITS } from '../../limits.ts';
import { checkOptions, optionsShape, type SelectionInput } from '../options.ts';
import { type BaseField, type FieldType, type ValueRules, wrongType } from './field-type.ts';
import { isEmptySelection, problemOfCount, problemOfSelection, type Selectable, toSelection } from './selection.ts';

/** One option's id. */
export interface SelectField extends BaseField<'select', string | SelectionInput>, Selectable {}

export const selectField: FieldType<SelectField> = {
  shape: (kit) => ({ options: optionsShape(kit, LIMITS.fieldOptions), allowOther: kit.flag }),
  check: (issues, path, { options }) => checkOptions(issues, options ?? [], `${path}.options`, LIMITS.fieldOptions),
};

export const selectValue: ValueRules<SelectField> = {
  isEmpty: (value, { allowOther }) => (allowOther ? isEmptySelection(value) : value === ''),
  problemOf(value, field) {
    if (!field.allowOther)
      return field.options.some(({ id }) => id === value) ? undefined : wrongType('the id of one of its options');
    return problemOfSelection(value, field) ?? problemOfCount((value as SelectionInput).selected?.length ?? 0, 0, 1);
  },
  normalize: (value: SelectionInput, field) => (field.allowOther ? toSelection(value, field) : value),
};
