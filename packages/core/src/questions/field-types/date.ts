import type { BaseField, FieldType, ValueRules } from './field-type.ts';
import { type Period, periodField, problemOfPeriod } from './period.ts';
import { isBlankText } from './typed-text.ts';

/** A day, such as `2027-01-31`. */
export interface DateField extends BaseField<'date', string>, Period {}

/** A date picker takes a typed `27` for the year 0027, so only the agent's own `initial` may lie before the year 1000. */
export function isDate(text: string, initial = ''): boolean {
  if (text < '1' && !initial.startsWith(text)) return false;
  // The parser rolls 30 February over into March, so the day has to come back the same.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

export const dateValue: ValueRules<DateField> = {
  isEmpty: isBlankText,
  problemOf: (value, field) =>
    typeof value === 'string' && isDate(value, field.initial)
      ? problemOfPeriod(value, field)
      : { code: 'wrongFormat', text: 'must be a date, such as 2027-01-31.' },
};

export const dateField: FieldType<Period> = /* @__PURE__ */ periodField((bound) =>
  dateValue.problemOf(bound, { initial: bound } as DateField),
);
