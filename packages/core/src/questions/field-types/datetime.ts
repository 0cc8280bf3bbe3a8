import { isDate } from './date.ts';
import type { BaseField, ValueRules } from './field-type.ts';
import { isBlankText } from './typed-text.ts';

/** An instant in ISO 8601 with a zone, such as `2027-01-31T09:30:00+01:00`. The zone is kept as it was sent. */
export interface DatetimeField extends BaseField<'datetime', string> {}

const timeWithZone = /^T([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,9})?)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$/;

export const datetimeValue: ValueRules<DatetimeField> = {
  isEmpty: isBlankText,
  problemOf: (value, { initial }) =>
    typeof value === 'string' && isDate(value.slice(0, 10), initial) && timeWithZone.test(value.slice(10))
      ? undefined
      : { code: 'wrongFormat', text: 'must be a date and time with a zone, such as 2027-01-31T09:30:00Z.' },
};
