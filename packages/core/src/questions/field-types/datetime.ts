import { isDate } from './date.ts';
import type { BaseField, FieldType, ValueRules } from './field-type.ts';
import { type Period, periodField, problemOfPeriod } from './period.ts';
import { isBlankText } from './typed-text.ts';

/** An instant in ISO 8601 with a zone, such as `2027-01-31T09:30:00+01:00`. The zone is kept as it was sent. */
export interface DatetimeField extends BaseField<'datetime', string>, Period {}

const timeWithZone = /^T([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,9})?)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$/;

export const datetimeValue: ValueRules<DatetimeField> = {
  isEmpty: isBlankText,
  problemOf: (value, field) =>
    typeof value === 'string' && isDate(value.slice(0, 10), field.initial) && timeWithZone.test(value.slice(10))
      ? problemOfPeriod(value, field)
      : { code: 'wrongFormat', text: 'must be a date and time with a zone, such as 2027-01-31T09:30:00Z.' },
};

export const datetimeField: FieldType<Period> = /* @__PURE__ */ periodField((bound) =>
  datetimeValue.problemOf(bound, { initial: bound } as DatetimeField),
);
