// A select's value is an id, a multiselect's is a list, and with `allowOther` both are a selection. Controls hold only the last.
import type { Field } from '../field-types/index.ts';
import type { Selection, SelectionInput } from '../options.ts';

export type FieldWithOptions = Extract<Field, { options: unknown }>;

/** The value of a field with options, in any of its shapes. Undefined gives an empty selection. */
export function selectionOf(value: unknown): Selection {
  if (typeof value === 'string' || Array.isArray(value)) return { selected: [value].flat() };
  return { selected: [], ...(value as Partial<Selection>) };
}

/** The value, in its field's shape. */
export function valueOfSelection(
  { type, allowOther }: FieldWithOptions,
  { selected = [], text }: SelectionInput,
): unknown {
  if (allowOther) return text ? { selected, text } : { selected };
  return type === 'select' ? selected[0] : selected;
}
