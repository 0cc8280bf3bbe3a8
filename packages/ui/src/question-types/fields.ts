// The fields of a form or an approval. Each has a draft of its own, of the same shape as a plain question's.
import {
  canonicalJson,
  type Field,
  hasRoundedInteger,
  ifPossible,
  isAllCrlf,
  isBlank,
  isEmptyValue,
  keepLineEndings,
  problemOf,
  readNumber,
  repeatedKeyIn,
  type Selection,
  selectionOf,
  valueOfSelection,
  withLineFeeds,
  writeNumber,
} from '@askuser/core';
import { yesAndNo } from '../form/field-labels.ts';
import { createForm, type Draft, emptyDraft, type FieldProblem, type Form, type FormField } from '../form/form.ts';
import { builtInLanguage } from '../form/labels.ts';
import { toLocalTime, withZone } from '../form/local-time.ts';
import { choice } from './choice.ts';
import { fileFieldOf } from './files.ts';
import type { Slot } from './slot.ts';

/** How one type of field is entered. */
interface Entry {
  /** What the controls hold for a value. */
  write(value: never, locale: string): Partial<Draft>;
  /** The value of what was entered, if it has one. */
  read(entered: Selection, field: never, locale: string): unknown;
  /** The label for what has no value, or one of the wrong shape. */
  readonly unreadable: FieldProblem['label'];
}

const typed: Entry = {
  write: (text: string) => ({ text }),
  read: ({ text }) => text,
  unreadable: 'textBroken',
};

const picked: Entry = {
  write(value: unknown) {
    const { selected, text = '' } = selectionOf(value);
    return { selected, text, isOtherChosen: text !== '' };
  },
  read: (entered, field) => valueOfSelection(field, entered),
  unreadable: 'chooseOne',
};

const entries: Record<Exclude<Field['type'], 'object' | 'list' | 'file'>, Entry> = {
  text: typed,
  secret: typed,
  date: { ...typed, unreadable: 'notDate' },
  datetime: {
    write: (instant: string) => ({ text: toLocalTime(instant) }),
    read: ({ text = '' }) => withZone(text),
    unreadable: 'notDatetime',
  },
  number: {
    write: (value: number, locale) => ({ text: writeNumber(value, locale) }),
    read: ({ text = '' }, _field, locale) => readNumber(text, locale),
    unreadable: 'notNumber',
  },
  boolean: {
    write: (value: boolean) => ({ selected: [value ? 'yes' : 'no'] }),
    read: ({ selected }) => selected[0] === 'yes',
    unreadable: 'chooseOne',
  },
  select: picked,
  multiselect: picked,
  json: {
    write: (value: unknown) => ({ text: JSON.stringify(value, null, 2) }),
    read({ text = '' }) {
      const value = ifPossible(() => JSON.parse(text));
      return value === undefined || hasRoundedInteger(text) || repeatedKeyIn(text) !== undefined ? undefined : value;
    },
    unreadable: 'notJson',
  },
};

export function isKnownField({ type }: Field): boolean {
  return type === 'file' || Object.hasOwn(entries, type);
}

/** A field that holds no others. `start` is the value that it has until the person changes it. */
export function formFieldOf(definition: Field, start: unknown, slot: Slot, locale: string): FormField {
  if (definition.type === 'file') return fileFieldOf(definition, slot);
  const entry = entries[definition.type as keyof typeof entries];
  const first = { ...emptyDraft, ...(start !== undefined && entry.write(start as never, locale)) };
  const own = slot.draft ?? first;
  const [form, firstForm] = [own, first].map((each) => controlsOf(definition, each, locale)) as [Form, Form];
  const entered = form.answer as Selection;
  const isEmpty = entered.selected.length === 0 && isBlank(entered.text ?? '');
  // A control cannot hold every value exactly, so one that is as it started gives the value that it started with.
  const isTouched = canonicalJson(entered) !== canonicalJson(firstForm.answer);
  const read = isEmpty ? undefined : entry.read(entered, definition as never, locale);
  const value = isTouched ? read : start;
  const isUnreadable = isTouched && !isEmpty && read === undefined;
  const isOtherBlank = form.other?.isChosen === true && isBlank(entered.text ?? '');
  const fault = isOtherBlank ? 'textMissing' : own.isNotKept ? 'secretNotKept' : isUnreadable && entry.unreadable;
  const change = ({ isNotKept: _, ...next }: Draft): Draft => slot.put(next);
  const reading = typeof value === 'number' && definition.type === 'number' && writeNumber(value, locale);

  return {
    definition,
    control: form.control,
    options: form.options,
    other: form.other,
    text: withLineFeeds(entered.text ?? ''),
    value: isEmptyValue(definition, value) && isTouched ? undefined : value,
    isChanged: isTouched && (isUnreadable || Number.isNaN(value) || canonicalJson([value]) !== canonicalJson([start])),
    readAs: reading && Number.isFinite(value) && reading !== entered.text?.trim() ? reading : undefined,
    problem: fault ? { label: fault } : problemIn(definition, value, form.options.length > 0),
    choose: (id, isChosen) => change(form.choose(id, isChosen)),
    chooseOther: (isChosen) => change(form.chooseOther(isChosen)),
    type: (text) => change(form.type(keepLineEndings(isAllCrlf(first.text) ? first.text : own.text, text))),
    search: own.search,
    searchFor: (search) => change({ ...own, search }),
    clear: () => change(emptyDraft),
    reset: () => change(first),
  };
}

/** A field is entered as a small question is: by options, or by text. */
function controlsOf(field: Field, draft: Draft, locale: string): Form {
  const question = { type: 'choice', question: '', multiple: field.type === 'multiselect' } as const;
  if (field.type === 'select' || field.type === 'multiselect')
    return choice.formOf({ ...question, options: field.options, allowOther: field.allowOther }, draft, locale);
  if (field.type === 'boolean') {
    const options = (['yes', 'no'] as const).map((id) => ({ id, label: yesAndNo[builtInLanguage(locale)][id] }));
    return createForm({ ...question, options }, draft);
  }
  return createForm({ type: 'text', question: '' }, draft, { kind: 'answer', value: draft.text, isRequired: false });
}

export function problemIn(field: Field, value: unknown, hasOptions: boolean): FieldProblem | undefined {
  const problem = problemOf(field, value);
  if (!problem) return undefined;
  const { code, limit } = problem;
  if (code === 'missing') {
    if (!hasOptions) return { label: 'valueMissing' };
    return { label: field.type === 'multiselect' ? 'chooseSome' : 'chooseOne' };
  }
  if (code === 'wrongFormat' && field.type === 'text') return { label: field.format === 'uri' ? 'notUri' : 'notEmail' };
  if (code === 'wrongFormat' || code === 'wrongType')
    return { label: entries[field.type as keyof typeof entries].unreadable };
  if (field.type === 'date' || field.type === 'datetime')
    return code === 'tooEarly' ? { label: code, limit: field.min } : { label: 'tooLate', limit: field.max };
  if (code === 'tooFew' && field.type === 'list') return { label: 'tooFewItems', limit };
  if (code === 'brokenText') return { label: 'textBroken' };
  return { label: code === 'tooLong' ? 'textTooLong' : code, limit };
}

/** The values that the fields hold, by id. */
export function valuesOf(fields: readonly FormField[]): Record<string, unknown> {
  return Object.fromEntries(
    fields.filter(({ value }) => value !== undefined).map(({ definition, value }) => [definition.id, value]),
  );
}
