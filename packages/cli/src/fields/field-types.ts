// How the terminal asks for each type of field.
import type { Field } from '@askuser/client/node';
import { readDate, readDatetime, readNumber, Unreadable, writeNumber } from '@askuser/core';
import { type FieldWithOptions, selectionOf, valueOfSelection } from '@askuser/core/present';
import { locale, valueText } from '../answer-text.ts';
import { lossInParsing } from '../files/json-file.ts';
import type { Prompts } from '../prompt-types.ts';
import { askForFiles } from './files.ts';
import { pickOptions } from './options.ts';

/** A field that was left empty has the value undefined. */
export interface Entry {
  value: unknown;
}

/** Gives undefined if the person left the prompt, and throws `Unreadable` for what they must type again. */
type FieldPrompt<F> = (title: string, field: F, current: unknown, prompts: Prompts) => Promise<Entry | undefined>;

/** A field whose value is typed as text. Where the text is not plainly the value, the person is told how it was read. */
function typed(read: (text: string) => unknown, example?: string): FieldPrompt<Field> {
  return async (title, field, current, prompts) => {
    const write = (value: unknown): string =>
      typeof value === 'string' && field.type !== 'json' ? value : valueText(field, value);
    const initial = current === undefined ? '' : write(current);
    const placeholder = ('placeholder' in field && field.placeholder) || example;
    const text = await prompts.text(title, { initial, placeholder, draftName: `field ${field.id}` });
    if (text === undefined) return undefined;
    if (text === initial) return { value: current };
    if (text.trim() === '') return { value: undefined };
    const value = read(text);
    if (field.type !== 'json' && write(value) !== text && write(value) !== text.trim())
      prompts.say(`Read as ${write(value)}`);
    return { value };
  };
}

function readTypedNumber(text: string): number {
  const number = readNumber(text, locale);
  if (Number.isFinite(number)) return number;
  throw new Unreadable(`must be a number, such as ${writeNumber(1250.5, locale)}.`);
}

function readJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Unreadable('must be JSON, such as {"a": 1}, [1, 2] or "text".');
  }
  const loss = lossInParsing(text);
  if (loss) throw new Unreadable(loss);
  return value;
}

const withOptions: FieldPrompt<FieldWithOptions> = async (title, field, current, prompts) => {
  const was = selectionOf(current);
  const start = { selected: was.selected, isOtherChosen: Boolean(was.text) };
  const picked = await pickOptions(title, { ...field, multiple: field.type === 'multiselect' }, prompts, start);
  if (!picked?.isOtherChosen) return picked && { value: valueOfSelection(field, picked) };
  const text = await prompts.text(`${field.label}: your own`, { initial: was.text, draftName: `field ${field.id}` });
  return text === undefined ? undefined : { value: valueOfSelection(field, { ...picked, text }) };
};

const fieldPrompts: { [F in Field as F['type']]?: FieldPrompt<F> } = {
  text: typed(String),
  number: typed(readTypedNumber),
  date: typed(readDate, 'such as 2027-01-31, 31 Jan 2027 or tomorrow'),
  datetime: typed(readDatetime, 'such as 2027-01-31 09:30 or tomorrow 2pm'),
  json: typed(readJson, 'JSON'),
  select: withOptions,
  multiselect: withOptions,
  async boolean(title, { optional }, current, prompts) {
    const options = [true, false].map((value) => ({ id: String(value), label: value ? 'Yes' : 'No' }));
    const picked = await pickOptions(title, { options, optional }, prompts, { selected: [String(current)] });
    return picked && { value: picked.selected.map((id) => id === 'true')[0] };
  },
  async file(title, field, current, prompts) {
    const files = await askForFiles(title, field, current, prompts);
    return files && { value: files.length > 0 ? files : undefined };
  },
  async secret(title, _field, _current, prompts) {
    const text = await prompts.secret(title);
    // A key that is copied from a file or a page often brings its line's ending along.
    return text === undefined ? undefined : { value: text.replace(/^([^\n]*)\n$/, '$1') };
  },
};

/** Undefined for a type from a newer server. */
export function promptFor({ type }: Field): FieldPrompt<Field> | undefined {
  return Object.hasOwn(fieldPrompts, type) ? (fieldPrompts[type] as FieldPrompt<Field>) : undefined;
}
