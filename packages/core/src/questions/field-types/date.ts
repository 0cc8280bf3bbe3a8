import type { BaseField, ValueRules } from './field-type.ts';
import { isBlankText } from './typed-text.ts';

/** A day, such as `2027-01-31`. */
export interface DateField extends BaseField<'date', string> {}

/** A date picker takes a typed `27` for the year 0027, so only the agent's own `initial` may lie before the year 1000. */
export function isDate(text: string, initial = ''): boolean {
  if (text < '1' && !initial.startsWith(text)) return false;
  // The parser rolls 30 February over into March, so the day has to come back the same.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

export const dateValue: ValueRules<DateField> = {
  isEmpty: isBlankText,
  problemOf: (value, { initial }) =>
    typeof value === 'string' && isDate(value, initial)
      ? undefined
      : { code: 'wrongFormat', text: 'must be a date, such as 2027-01-31.' },
};
