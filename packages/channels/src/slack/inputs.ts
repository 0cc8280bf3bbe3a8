// A field as the inputs of a modal, and the value that they hold when it is sent.

import { type Field, hasRoundedInteger, keepLineEndings, type Option } from '@askuser/core';
import { selectionOf, valueOfSelection } from '@askuser/core/present';
import type * as types from '@slack/web-api';
import { fill, type Words } from '../chat/index.ts';
import { needsList, optionLabels, optionList } from './options.ts';
import { type Block, fits, plainText, quoted } from './text.ts';

/** What Slack sends of one input. Which key it has depends on the input's type. */
interface InputState {
  readonly value?: string | null;
  readonly selected_date?: string | null;
  readonly selected_date_time?: number | null;
  readonly selected_option?: { readonly value: string } | null;
  readonly selected_options?: readonly { readonly value: string }[];
}

/** By block id, and then by action id. */
export type ModalState = Readonly<Record<string, { readonly input?: InputState } | undefined>>;

type Element = types.InputBlockElement;

const LONGEST_TEXT = 3_000;
const LONGEST_LABEL = 2_000;
const LONGEST_PLACEHOLDER = 150;
const MOST_BOXES = 10;

const optionsIn = (field: Field, words: Words): readonly Option[] =>
  'options' in field
    ? field.options
    : [
        { id: 'true', label: words.yes },
        { id: 'false', label: words.no },
      ];
const secondsOf = (datetime: string): number => Math.floor(Date.parse(datetime) / 1000);
const otherOf = (blockId: string): string => `${blockId}-other`;

/** False if Slack's inputs could not hold its initial value, or any value that it takes. */
export function fitsInput(field: Field): boolean {
  if (field.type === 'file') return false;
  if (field.type === 'text') return Math.max(field.initial?.length ?? 0, field.minLength ?? 0) <= LONGEST_TEXT;
  if (field.type === 'number') return !String(field.initial ?? 0).includes('e');
  if (field.type === 'datetime') return !field.initial || /^\d{10}$/.test(String(secondsOf(field.initial)));
  return !('options' in field) || (selectionOf(field.initial).text?.length ?? 0) <= LONGEST_TEXT;
}

export function inputBlocks(field: Field, blockId: string, words: Words): Block[] {
  const allowOther = 'options' in field && field.allowOther === true;
  const isOptional = field.optional === true || allowOther;
  const placeholder = (field.type === 'text' && field.placeholder) || '';
  const hint = [field.description, !fits(placeholder, LONGEST_PLACEHOLDER) && placeholder].filter(Boolean).join('\n');
  const isHint = hint !== '' && fits(hint, LONGEST_LABEL);
  const input = (id: string, label: string, element: Element): types.InputBlock => ({
    type: 'input',
    block_id: id,
    label: plainText(label, LONGEST_LABEL),
    optional: isOptional,
    element: { ...element, action_id: 'input' },
  });
  return [
    {
      ...input(blockId, field.label, elementOf(field, isOptional, words)),
      ...(isHint && { hint: plainText(hint, LONGEST_LABEL) }),
    },
    ...(isHint ? [] : quoted(hint)),
    ...('options' in field && needsList(field.options) ? optionList(field.options, words) : []),
    ...(allowOther
      ? [
          input(
            otherOf(blockId),
            fill(words.otherFor, { field: field.label }),
            textBox(selectionOf(field.initial).text),
          ),
        ]
      : []),
  ];
}

// The bounds are left to the server, which counts characters in its own way and has words for each.
function elementOf(field: Field, isOptional: boolean, words: Words): Element {
  switch (field.type) {
    case 'text':
      return {
        ...textBox(field.initial, field.multiline),
        ...(field.placeholder && { placeholder: plainText(field.placeholder, LONGEST_PLACEHOLDER) }),
      };
    case 'number':
      return { type: 'number_input', is_decimal_allowed: !field.integer, initial_value: field.initial?.toString() };
    case 'date':
      return { type: 'datepicker', initial_date: field.initial || undefined };
    case 'datetime':
      return { type: 'datetimepicker', initial_date_time: field.initial ? secondsOf(field.initial) : undefined };
    case 'boolean':
    case 'select':
    case 'multiselect':
      return menuOf(field, isOptional, words);
    default:
      throw new Error(`Slack has no input for a field of the type "${field.type}".`);
  }
}

function textBox(initial = '', multiline = false): types.PlainTextInput {
  return {
    type: 'plain_text_input',
    multiline: multiline || initial.includes('\n'),
    initial_value: initial || undefined,
  };
}

/** An option's value is its index, since its id may be longer than Slack allows. */
function menuOf(field: Field, isOptional: boolean, words: Words): Element {
  const given = optionsIn(field, words);
  const { selected } = selectionOf(field.type === 'boolean' ? String(field.initial) : field.initial);
  const options = optionLabels(given).map((text, index) => ({ text, value: String(index) }));
  const picked = options.filter((_, index) => selected.some((id) => id === given[index]?.id));
  const isLong = options.length > MOST_BOXES;
  if (field.type === 'multiselect') {
    const type = isLong ? 'multi_static_select' : 'checkboxes';
    return { type, options, ...(picked.length > 0 && { initial_options: picked }) };
  }
  // A radio button cannot be cleared.
  return { type: isOptional || isLong ? 'static_select' : 'radio_buttons', options, initial_option: picked[0] };
}

/** Undefined for a field that was left empty. */
export function readInput(field: Field, blockId: string, modal: ModalState, words: Words): unknown {
  const state = modal[blockId]?.input ?? {};
  const picked = state.selected_options ?? (state.selected_option ? [state.selected_option] : []);
  const selected = picked.flatMap(({ value }) => optionsIn(field, words)[Number(value)]?.id ?? []);
  const text = modal[otherOf(blockId)]?.input?.value ?? undefined;
  if ('options' in field) return valueOfSelection(field, { selected, text });
  if (field.type === 'boolean') return selected.map((id) => id === 'true')[0];
  if (field.type === 'date') return state.selected_date ?? undefined;
  if (field.type === 'datetime') return readDatetime(state.selected_date_time, field.initial);
  if (field.type === 'text' && state.value) return keepLineEndings(field.initial ?? '', state.value);
  if (field.type !== 'number' || !state.value?.trim()) return state.value ?? undefined;
  // What is no number, or would be rounded, goes on as text, for the server to refuse.
  return Number.isFinite(Number(state.value)) && !hasRoundedInteger(state.value) ? Number(state.value) : state.value;
}

/** Slack gives an instant, with no zone. One that was left as it began keeps its own. */
function readDatetime(seconds: number | null | undefined, initial: string | undefined): string | undefined {
  if (typeof seconds !== 'number') return undefined;
  return initial && secondsOf(initial) === seconds
    ? initial
    : new Date(seconds * 1000).toISOString().replace('.000', '');
}
