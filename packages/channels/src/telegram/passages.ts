// All that an agent has written in a question, in passages. Each is shown whole: on the card if there is room, or before it.
import { type Field, grantOffersOf, type Option, optionsOf, type Question } from '@askuser/core';
import {
  actionText,
  assumptionIn,
  fill,
  isAnswerableInChat,
  offersText,
  proseOf,
  toOneLine,
  valueText,
  type Words,
} from '../chat/index.ts';
import { isShownExactly, joined, quoted, type RichText, styled } from './rich-text.ts';

export interface Passage {
  /** Our own words. */
  readonly title?: string;
  readonly text: string;
  /** Every character counts, and it needs a fixed-width font. */
  readonly isExact?: boolean;
}

// A message holds 4,096. The rest is for the card's heading, hint and status.
const ROOM_FOR_QUESTION = 1_800;
export const ROOM_FOR_ANSWER = 1_000;

function passagesOf(question: Question, words: Words): Passage[] {
  const prose = (title: string | undefined, text: string | undefined): Passage[] =>
    text?.trim() ? [{ title, text: proseOf(question, text) }] : [];
  const passages = [
    ...prose(undefined, question.question),
    ...prose(question.type === 'notice' ? undefined : words.context, question.context),
  ];
  const options = optionsOf(question);
  if (options.length > 0) passages.push({ title: words.options, ...optionsText(options, words) });
  if (question.type !== 'approval')
    return [
      ...passages,
      ...prose(words.hint, question.placeholder),
      ...prose(words.assumption, assumptionIn(question, words)?.whole),
    ];
  passages.push({ title: words.action, text: actionText(question.action, words), isExact: true });
  const offers = grantOffersOf(question);
  if (offers.length > 0) passages.push({ title: words.canAlsoAllow, text: offersText(question, words) });
  return passages;
}

export function passageOfField(fields: readonly Field[], index: number, words: Words): Passage {
  const field = fields[index] as Field;
  const options = 'options' in field ? optionsText(field.options, words) : undefined;
  const lines = [
    field.label,
    field.description,
    'placeholder' in field && field.placeholder,
    options?.text,
    field.type === 'file' && field.accept && fill(words.accepted, { kinds: [field.accept].flat().join(', ') }),
    field.initial !== undefined && fill(words.suggested, { value: valueText(field, field.initial, words) }),
  ];
  const title = fill(words.field, { number: index + 1, count: fields.length });
  return {
    title: field.optional ? fill(words.optional, { field: title }) : title,
    text: lines.filter(Boolean).join('\n'),
    isExact: options?.isExact,
  };
}

function optionsText(options: readonly Option[], words: Words): Passage {
  const lines = options.flatMap(({ label, recommended, description, preview }, index) => [
    `${index + 1}. ${recommended ? fill(words.recommended, { option: toOneLine(label) }) : toOneLine(label)}`,
    // Indented, so that none poses as another option.
    ...[description, preview].flatMap((text) => (text ? text.split(/\r?\n/).map((line) => `    ${line}`) : [])),
  ]);
  return { text: lines.join('\n'), isExact: options.some(({ preview }) => preview) };
}

export function fits(passages: readonly Passage[], room: number): boolean {
  const length = passages.reduce((sum, { title = '', text }) => sum + title.length + text.length + 3, 0);
  return length <= room && passages.every(({ text, isExact }) => !isExact || isShownExactly(text));
}

/** The longest passages leave the card until the rest fit. */
export function layOut(question: Question, words: Words): { onCard: Passage[]; before: Passage[] } {
  const all = passagesOf(question, words);
  let onCard = all.filter((passage) => fits([passage], ROOM_FOR_QUESTION));
  while (!fits(onCard, ROOM_FOR_QUESTION)) {
    const longest = onCard.reduce((a, b) => (b.text.length > a.text.length ? b : a));
    onCard = onCard.filter((passage) => passage !== longest);
  }
  const fields = question.type === 'form' && isAnswerableInChat(question) ? question.fields : [];
  const longFields = fields
    .map((_field, index) => passageOfField(fields, index, words))
    .filter((passage) => !fits([passage], ROOM_FOR_ANSWER));
  return { onCard, before: [...all.filter((passage) => !onCard.includes(passage)), ...longFields] };
}

export function drawPassage({ title = '', text, isExact }: Passage): RichText {
  return joined([styled('italic', title), isExact ? styled('pre', text) : quoted(text)]);
}
