// The earliest and the latest that a date, or a date and time, may be.
import { issueAt } from '../../limits.ts';
import type { FieldType, Problem } from './field-type.ts';

export interface Period {
  /** The earliest, inclusive, written as a value is. */
  readonly min?: string;
  /** The latest, inclusive. */
  readonly max?: string;
}

/** `problemOfFormat` takes the bound as the field's own value, so any year is allowed. */
export function periodField(problemOfFormat: (bound: string) => Problem | undefined): FieldType<Period> {
  return {
    shape: ({ text }) => ({
      min: text(64, 'The earliest value, inclusive.').optional(),
      max: text(64, 'The latest value, inclusive.').optional(),
    }),
    check(issues, path, { min, max }) {
      for (const [key, bound] of Object.entries({ min, max })) {
        const problem = typeof bound === 'string' && problemOfFormat(bound);
        if (problem) issues.push(issueAt(`${path}.${key}`, problem.text));
      }
      if (typeof min === 'string' && typeof max === 'string' && Date.parse(min) > Date.parse(max))
        issues.push(issueAt(`${path}.min`, 'must not be later than max.'));
    },
  };
}

export function problemOfPeriod(value: string, { min = value, max = value }: Period): Problem | undefined {
  if (Date.parse(value) < Date.parse(min)) return { code: 'tooEarly', text: `must be ${min} or later.` };
  if (Date.parse(value) > Date.parse(max)) return { code: 'tooLate', text: `must be ${max} or earlier.` };
  return undefined;
}
