// Text with its formatting beside it. Nothing is sent as markup, so nothing that an agent writes can be read as markup.
import type { MessageEntity } from 'grammy/types';
import { type Line, type Piece, shorten, writeTime } from '../chat/index.ts';

export interface RichText {
  readonly text: string;
  readonly entities: MessageEntity[];
}

/** Of a name, or a list of names. */
const LONGEST_NAMES = 160;

// Telegram makes mentions, commands and its own links out of plain text, except in code. It first drops some characters.
const mayComeAlive = /@|(?<![a-z\d/])\/(?![ /])|tg:/i;
const altered = /[^\P{Cc}\n]|[\u2028-\u202e]|\u030a|\u0333|\u033f/u;

/** Telegram would show a tab as a space, and leave out three accents. */
export function isShownExactly(text: string): boolean {
  return !altered.test(text);
}

export function plain(text: string): RichText {
  return { text, entities: [] };
}

export function styled(type: 'bold' | 'italic' | 'code' | 'pre' | 'blockquote', text: string): RichText {
  return { text, entities: text ? [{ type, offset: 0, length: text.length }] : [] };
}

function isInert(text: string): boolean {
  return !mayComeAlive.test(text) && isShownExactly(text);
}

/** Someone else's text, set apart from ours. It takes one entity however it is written: a message has only 100. */
export function quoted(text: string): RichText {
  return styled(isInert(text) ? 'blockquote' : 'pre', text);
}

/** A sentence of ours that may hold someone else's words. */
export function inert(text: string): RichText {
  return isInert(text) ? plain(text) : styled('code', text);
}

export function fromLine(line: Line): RichText {
  return joined(line.map(fromPiece), '');
}

function fromPiece(piece: Piece): RichText {
  if (typeof piece === 'string') return plain(piece);
  if ('name' in piece) return styled(isInert(piece.name) ? 'bold' : 'code', shorten(piece.name, LONGEST_NAMES));
  const text = writeTime(piece.time);
  const unix_time = Math.floor(piece.time.getTime() / 1000);
  return { text, entities: [{ type: 'date_time', offset: 0, length: text.length, unix_time, date_time_format: 'dt' }] };
}

/** Leaves out those that are absent or empty. */
export function joined(all: readonly (RichText | undefined | false)[], gap = '\n'): RichText {
  let text = '';
  const entities: MessageEntity[] = [];
  for (const each of all) {
    if (!each || each.text === '') continue;
    if (text !== '') text += gap;
    entities.push(...each.entities.map((entity) => ({ ...entity, offset: entity.offset + text.length })));
    text += each.text;
  }
  return { text, entities };
}

/** What does not fit is left off the end, for an ellipsis. */
export function shortened({ text, entities }: RichText, limit: number): RichText {
  const short = shorten(text, limit);
  if (short === text) return { text, entities };
  const kept = entities.filter(({ offset }) => offset < short.length - 1);
  return {
    text: short,
    entities: kept.map((each) => ({ ...each, length: Math.min(each.length, short.length - 1 - each.offset) })),
  };
}

/** Telegram would otherwise fetch an agent's links, and show what their pages say as part of our message. */
export function formatOf({ entities }: RichText): {
  entities: MessageEntity[];
  link_preview_options: { is_disabled: true };
} {
  return { entities, link_preview_options: { is_disabled: true } };
}
