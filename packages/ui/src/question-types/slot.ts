import type { Draft } from '../form/form.ts';

/** A field's own draft, if the person has touched it, and the whole form's draft with another in its place. */
export interface Slot {
  readonly draft: Draft | undefined;
  put(next: Draft): Draft;
}

/** `put` places the parent's own draft, unless the parent is the form. */
export function slotIn(parent: Draft, id: string, put = (next: Draft): Draft => next): Slot {
  return { draft: parent.fields?.[id], put: (next) => put({ ...parent, fields: { ...parent.fields, [id]: next } }) };
}
