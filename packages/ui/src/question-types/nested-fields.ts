// A form's objects and lists. The draft of one has the drafts of what it holds, and in `selected` the keys of its items.
import { type Field, isBlank, itemOf, LIMITS } from '@askuser/core';
import { createForm, type Draft, emptyDraft, type FormField } from '../form/form.ts';
import { formFieldOf, isKnownField, problemIn, valuesOf } from './fields.ts';
import { type Slot, slotIn } from './slot.ts';

type Nested = Extract<Field, { type: 'object' | 'list' }>;

export function isKnownThroughout(field: Field): boolean {
  if (field.type === 'list') return isKnownThroughout(itemOf(field, ''));
  return field.type === 'object' ? field.fields.every(isKnownThroughout) : isKnownField(field);
}

/** Nothing more can be added once it would take the form past its limit of values. */
export function formFieldsOf(definitions: readonly Field[], draft: Draft, locale: string): FormField[] {
  const fields = definitions.map((field) => anyFieldOf(field, field.initial, slotIn(draft, field.id), locale));
  const room = LIMITS.formValues - countOf(fields);
  const limited = (field: FormField): FormField => {
    if (!field.fields) return field;
    const { definition } = field;
    const added = definition.type === 'list' ? itemOf(definition, '') : ({ ...definition, optional: false } as Field);
    const size = countOf([anyFieldOf(added, added.initial, slotIn(emptyDraft, ''), locale)]);
    const fits = size - (field.fields.length === 0 ? 1 : 0) <= room;
    return { ...field, fields: field.fields.map(limited), add: fits ? field.add : undefined };
  };
  return fields.map(limited);
}

function countOf(fields: readonly FormField[]): number {
  return fields.reduce((sum, { fields = [] }) => sum + (countOf(fields) || 1), 0);
}

function anyFieldOf(definition: Field, start: unknown, slot: Slot, locale: string): FormField {
  return definition.type === 'object' || definition.type === 'list'
    ? nestedFieldOf(definition, start, slot, locale)
    : formFieldOf(definition, start, slot, locale);
}

/** An object is like a list of one item at most. An item's key is its index in `start`, or else a higher one. */
function nestedFieldOf(definition: Nested, start: unknown, { draft, put }: Slot, locale: string): FormField {
  const isList = definition.type === 'list';
  const starts = start === undefined ? [] : isList ? (start as unknown[]) : [start];
  const least = definition.optional ? 0 : (isList && definition.minItems) || 1;
  const most = isList ? (definition.maxItems ?? LIMITS.formValues) : 1;
  const first = {
    ...emptyDraft,
    selected: Array.from({ length: Math.max(least, starts.length) }, (_, key) => `${key}`),
  };
  const own = draft ?? first;
  const keys = own.selected;
  const inner = (field: Field, from: unknown): FormField => anyFieldOf(field, from, slotIn(own, field.id, put), locale);
  const without = (key: string) => (): Draft => {
    const { [key]: _, ...fields } = own.fields ?? {};
    return put({ ...own, selected: keys.filter((each) => each !== key), fields });
  };

  const fields = isList
    ? keys.map((key) => {
        const item = itemOf(definition, key);
        const from = +key < starts.length ? starts[+key] : item.initial;
        return { ...inner(item, from), remove: keys.length > least ? without(key) : undefined };
      })
    : (keys.length > 0 ? definition.fields : []).map((field) =>
        inner(field, start === undefined ? field.initial : (start as Record<string, unknown>)[field.id]),
      );
  const value = keys.length === 0 ? undefined : isList ? fields.map(({ value }) => value) : valuesOf(fields);
  const newKey = `${Math.max(starts.length - 1, ...keys.map(Number)) + 1}`;
  const typed = fields.filter(({ isChanged, text }) => isChanged && !isBlank(text));
  const { control, options, other } = createForm({ type: 'text', question: '' }, own);
  const unchanged = (): Draft => put(own);

  return {
    ...{ control, options, other, choose: unchanged, chooseOther: unchanged, type: unchanged, searchFor: unchanged },
    definition,
    fields,
    value,
    text: typed
      .map(({ definition, text }) => (isList ? text : `${definition.label}: ${text}`))
      .join(isList ? '; ' : ', '),
    isChanged: `${keys}` !== `${first.selected}` || fields.some(({ isChanged }) => isChanged),
    readAs: undefined,
    problem: problemIn(definition, value, false) ?? fields.find(({ problem }) => problem)?.problem,
    add: keys.length < most ? () => put({ ...own, selected: [...keys, newKey] }) : undefined,
    remove: !isList && keys.length > least ? () => put(emptyDraft) : undefined,
    clear: () => put({ ...emptyDraft, selected: first.selected.slice(0, least) }),
    reset: () => put(first),
  };
}
