// What the fields that offer options have in common.
import { isRecord } from '../../input/json.ts';
import { isBlank } from '../../limits.ts';
import { type Option, type Selection, type SelectionInput, toPlainAnswer } from '../options.ts';
import { type Problem, wrongType } from './field-type.ts';
import { isBlankText, problemOfText } from './typed-text.ts';

export interface Selectable {
  /** 300 at most. A long list is drawn with a search. */
  readonly options: readonly Option[];
  /** Lets the person type something else. The value is then `{ selected, text? }`, so text is never taken for an id. */
  readonly allowOther?: boolean;
}

function isSelection(value: unknown): value is SelectionInput {
  if (!isRecord(value)) return false;
  const { selected = [], text = '' } = value;
  const hasNoMore = Object.keys(value).every((key) => key === 'selected' || key === 'text');
  return hasNoMore && Array.isArray(selected) && typeof text === 'string';
}

export function isEmptySelection(value: unknown): boolean {
  return isSelection(value) && !value.selected?.length && isBlank(value.text ?? '');
}

export function problemOfIds(ids: readonly unknown[], { options }: Selectable): Problem | undefined {
  const given = new Set(ids);
  const known = options.filter(({ id }) => given.has(id));
  return known.length === ids.length ? undefined : wrongType('among the ids of its options, with none twice');
}

export function problemOfSelection(value: unknown, field: Selectable): Problem | undefined {
  if (!isSelection(value)) return wrongType('{ selected, text? }, since the field has allowOther');
  return problemOfIds(value.selected ?? [], field) ?? problemOfText(value.text ?? '', {});
}

export function problemOfCount(count: number, least: number, most: number): Problem | undefined {
  if (count < least) return { code: 'tooFew', text: `must hold at least ${least}.`, limit: least, actual: count };
  if (count > most) return { code: 'tooMany', text: `must hold at most ${most}.`, limit: most, actual: count };
  return undefined;
}

export function toSelection({ selected, text }: SelectionInput, field: Selectable): Selection {
  return toPlainAnswer(field, { selected, text: isBlankText(text) ? undefined : text });
}
