// An option has more to say than a button or a menu can hold, so the rest is listed beside them, by number.

import type { Option } from '@askuser/core';
import type * as types from '@slack/web-api';
import { fill, type Words } from '../chat/index.ts';
import { type Block, fits, fixedWidth, plainText, quoted } from './text.ts';

/** Slack takes 75 characters, but a phone shows about this many. */
const LONGEST_LABEL = 30;

export function needsList(options: readonly Option[]): boolean {
  return options.some(
    ({ label, description, preview, recommended }, index) =>
      description ||
      preview ||
      recommended ||
      !fits(label, LONGEST_LABEL) ||
      label.includes('\n') ||
      options.findIndex((other) => other.label === label) < index,
  );
}

export function optionList(options: readonly Option[], words: Words): Block[] {
  return options.flatMap(({ label, description, preview = '', recommended }, index) => [
    ...quoted(
      `${index + 1}. ${recommended ? fill(words.recommended, { option: label }) : label}${description ? `\n${description}` : ''}`,
    ),
    ...fixedWidth(preview),
  ]);
}

export function optionLabels(options: readonly Option[], isNumbered = needsList(options)): types.PlainTextElement[] {
  return options.map(({ label }, index) =>
    plainText(isNumbered ? `${index + 1}. ${label.replace(/\s+/g, ' ')}` : label, LONGEST_LABEL + 10),
  );
}
