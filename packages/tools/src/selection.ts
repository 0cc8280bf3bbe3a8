import type { Selection } from '@askuser/core';
import { selectionOf } from '@askuser/core/present';

/** A field's value as picks and text. */
export function picksAndText(value: unknown, hasOptions: boolean): Selection {
  if (hasOptions || value === undefined) return selectionOf(value);
  return { selected: [], text: typeof value === 'string' ? value : JSON.stringify(value) };
}
