// A button's data has room for 64 bytes, so it names the message by its handle and an option by its index.
import type { Option } from '@askuser/core';
import type { InlineKeyboardButton } from 'grammy/types';
import { shorten, toOneLine } from '../chat/index.ts';

const verbs = [
  ...['approve', 'grant', 'deny', 'skip', 'send', 'clear'],
  ...['pick', 'tick', 'untick', 'yes', 'no', 'next', 'empty', 'back'],
  ...['ask', 'askText', 'askMore', 'resume', 'unfile'],
] as const;

export interface Press {
  readonly verb: (typeof verbs)[number];
  readonly index?: number;
}

export interface Button extends Press {
  readonly label: string;
  readonly style?: 'success' | 'danger' | 'primary';
}

/** What a card showed when it was drawn. */
export interface Shown {
  readonly turn: number;
  readonly inputVersion?: number | undefined;
}

export function toKeyboardButton(handle: string, { turn, inputVersion }: Shown, button: Button): InlineKeyboardButton {
  const { label, style, verb, index = '' } = button;
  const data = [handle, turn, verb, index, ...(inputVersion ? [inputVersion] : [])];
  return { text: label, style, callback_data: data.join(':') };
}

export function readButton(data = ''): (Press & Shown & { handle: string }) | undefined {
  const [, handle, turn, name, index, version] = /^([\w-]+):(\d+):(\w+):(\d*)(?::(\d+))?$/.exec(data) ?? [];
  const verb = verbs.find((each) => each === name);
  if (!handle || !verb) return undefined;
  const [at, inputVersion] = [index, version].map((digits) => (digits ? Number(digits) : undefined));
  return { handle, turn: Number(turn), verb, index: at, inputVersion };
}

/** One to a row. Each begins with its number, so no option can pass for a button of ours. */
export function optionButtons(
  options: readonly Option[],
  selected: readonly string[],
  isMultiple: boolean,
): Button[][] {
  return options.map(({ id, label }, index) => {
    const isSelected = selected.includes(id);
    const mark = isMultiple ? (isSelected ? '☑ ' : '☐ ') : isSelected ? '◉ ' : '';
    const verb = isMultiple ? (isSelected ? 'untick' : 'tick') : 'pick';
    return [{ label: `${mark}${index + 1}. ${shorten(toOneLine(label), 48)}`, verb, index }];
  });
}

/** A tick says what it wants, and does not toggle, so that one which arrives twice counts once. */
export function selectedAfter(
  { verb, index = -1 }: Press,
  options: readonly Option[],
  selected: readonly string[],
): string[] {
  return options
    .filter(({ id }, each) => (each === index ? verb !== 'untick' : verb !== 'pick' && selected.includes(id)))
    .map(({ id }) => id);
}
