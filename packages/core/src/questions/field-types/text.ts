import { ifPossible } from '../../errors.ts';
import { countCodePoints } from '../../limits.ts';
import type { BaseField, FieldType, ValueRules } from './field-type.ts';
import { checkTypedText, isBlankText, problemOfText, type TypedText, typedTextShape } from './typed-text.ts';

export interface TextField extends BaseField<'text', string>, TypedText {
  /** Shows a box for several lines. */
  readonly multiline?: boolean;
  readonly format?: 'email' | 'uri';
}

export const textField: FieldType<TextField> = {
  shape: (kit) => ({ ...typedTextShape(kit), multiline: kit.flag, format: kit.oneOf(['email', 'uri']).optional() }),
  check: checkTypedText,
};

// Only the outline of an address: whether it exists, a mail alone can tell.
const email = /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)*$/;

function isUri(text: string): boolean {
  // The parser would drop or encode white space, and the asker gets the text as it was typed.
  return !/[\s\p{Cc}]/u.test(text) && ifPossible(() => new URL(text)) !== undefined;
}

export const textValue: ValueRules<TextField> = {
  isEmpty: isBlankText,
  problemOf(value, field) {
    const problem = problemOfText(value, field);
    const text = value as string;
    if (problem) return problem.limit ? { ...problem, actual: countCodePoints(text) } : problem;
    if (field.format === 'email' && !email.test(text))
      return { code: 'wrongFormat', text: 'must be an email address.' };
    if (field.format === 'uri' && !isUri(text))
      return { code: 'wrongFormat', text: 'must be a whole URI, such as https://example.com.' };
    return undefined;
  },
};
