import { issueAt, LIMITS } from '../../limits.ts';
import { checkOptions, optionsShape, type SelectionInput } from '../options.ts';
import { checkBounds } from './bounds.ts';
import { type BaseField, type FieldType, type ValueRules, wrongType } from './field-type.ts';
import {
  isEmptySelection,
  problemOfCount,
  problemOfIds,
  problemOfSelection,
  type Selectable,
  toSelection,
} from './selection.ts';

/** Ids, in the order of the options. One that is required takes at least one. */
export interface MultiselectField extends BaseField<'multiselect', readonly string[] | SelectionInput>, Selectable {
  /** With `allowOther`, typed text counts as one. */
  readonly minItems?: number;
  readonly maxItems?: number;
}

export const multiselectField: FieldType<MultiselectField> = {
  shape: (kit) => ({
    options: optionsShape(kit, LIMITS.fieldOptions),
    allowOther: kit.flag,
    minItems: kit.number,
    maxItems: kit.number,
  }),
  check(issues, path, field) {
    const { options = [], allowOther, minItems } = field;
    checkOptions(issues, options, `${path}.options`, LIMITS.fieldOptions);
    checkBounds(issues, path, field, ['minItems', 'maxItems'], LIMITS.fieldOptions + 1);
    if (Array.isArray(options) && typeof minItems === 'number' && minItems > options.length + (allowOther ? 1 : 0)) {
      issues.push(issueAt(`${path}.minItems`, 'is more than there is to choose from.'));
    }
  },
};

export const multiselectValue: ValueRules<MultiselectField> = {
  isEmpty: (value, { allowOther }) => (allowOther ? isEmptySelection(value) : Array.isArray(value) && !value.length),
  problemOf(value, field) {
    const { allowOther, minItems = 0, maxItems = Number.POSITIVE_INFINITY } = field;
    if (!allowOther) {
      if (!Array.isArray(value)) return wrongType('a list of ids');
      return problemOfIds(value, field) ?? problemOfCount(value.length, minItems, maxItems);
    }
    const problem = problemOfSelection(value, field);
    if (problem) return problem;
    const { selected, text } = toSelection(value as SelectionInput, field);
    return problemOfCount(selected.length + (text ? 1 : 0), minItems, maxItems);
  },
  normalize: (value: never, field) =>
    field.allowOther ? toSelection(value, field) : toSelection({ selected: value }, field).selected,
};
