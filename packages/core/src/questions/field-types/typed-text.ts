// What the fields that take typed text have in common.
import type { Issue } from '../../errors.ts';
import type { SchemaKit } from '../../input/schema-kit.ts';
import { checkText, countCodePoints, hasHalfPair, isBlank, LIMITS } from '../../limits.ts';
import { checkBounds } from './bounds.ts';
import { type Problem, wrongType } from './field-type.ts';

export interface TypedText {
  readonly placeholder?: string;
  /** In code points. */
  readonly minLength?: number;
  /** In code points. 10,000 by default, and at most. */
  readonly maxLength?: number;
}

export function typedTextShape({ text, number }: SchemaKit) {
  return {
    placeholder: text(LIMITS.placeholder, 'The hint in the empty field.').optional(),
    minLength: number,
    maxLength: number,
  };
}

export function checkTypedText(issues: Issue[], path: string, field: { [Key in keyof TypedText]?: unknown }): void {
  checkText(issues, `${path}.placeholder`, field.placeholder, LIMITS.placeholder);
  checkBounds(issues, path, field, ['minLength', 'maxLength'], LIMITS.answerText);
}

export function isBlankText(value: unknown): boolean {
  return typeof value === 'string' && isBlank(value);
}

/** It does not say how long the text is, since that would tell something of a secret. */
export function problemOfText(
  value: unknown,
  { minLength = 0, maxLength = LIMITS.answerText }: TypedText,
): Problem | undefined {
  if (typeof value !== 'string') return wrongType('text');
  const length = countCodePoints(value);
  if (length > maxLength)
    return { code: 'tooLong', text: `must be at most ${maxLength} characters long.`, limit: maxLength };
  if (length < minLength)
    return { code: 'tooShort', text: `must be at least ${minLength} characters long.`, limit: minLength };
  if (hasHalfPair(value)) return { code: 'brokenText', text: 'holds half of a surrogate pair, which is not text.' };
  return undefined;
}
