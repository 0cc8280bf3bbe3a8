// Other people's words go into rich text, which Slack does not parse, or into plain text. They never go into mrkdwn.
import type * as types from '@slack/web-api';
import { type Line, shorten, splitText, writeTime } from '../chat/index.ts';

export type Block = types.KnownBlock;

/** In UTF-16 units, of which each takes three bytes at most. */
const LONGEST_BLOCK = 2_000;
const LONGEST_NAMES = 200;
const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
const entityOf = (sign: string): string => entities[sign] ?? sign;

/** For a message's own `text`, where `<!channel>` would be a mention. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>]/g, entityOf);
}

/** Only what could be read as an entity or a mention is escaped, since an entity counts towards a label's few characters. */
export function escapeLabel(text: string): string {
  return text.replace(/&(?=amp;|lt;|gt;)|<(?=\S)/g, entityOf);
}

export function fits(text: string, limit: number): boolean {
  return escapeLabel(text).length <= limit;
}

/** What does not fit ends in an ellipsis, and the caller shows the whole of it elsewhere. */
export function plainText(text: string, limit = 75): types.PlainTextElement {
  let length = Math.min(limit, text.length);
  const excess = (): number => escapeLabel(shorten(text, length)).length - limit;
  // Escaped, one character is five at most.
  for (let over = excess(); over > 0; over = excess()) length -= Math.ceil(over / 5);
  return { type: 'plain_text', text: escapeLabel(shorten(text, length)), emoji: false };
}

function richText(type: 'section' | 'quote' | 'preformatted', elements: types.RichTextText[]): Block {
  return { type: 'rich_text', elements: [{ type: `rich_text_${type}`, elements }] };
}

/** Behind a bar, so that it cannot pose as a line of ours. */
export function quoted(text: string, style?: { bold: true }): Block[] {
  return splitText(text, LONGEST_BLOCK).map((piece) => richText('quote', [{ type: 'text', text: piece, style }]));
}

export function fixedWidth(text: string): Block[] {
  return splitText(text, LONGEST_BLOCK).map((piece) => richText('preformatted', [{ type: 'text', text: piece }]));
}

/** Our own lines. The names in them are marked as code. */
export function lines(...all: readonly Line[]): Block {
  const pieces = all.flatMap((line, index) => (index === 0 ? line : ['\n', ...line]));
  return richText(
    'section',
    pieces.map((piece) => {
      if (typeof piece === 'string') return { type: 'text', text: piece };
      if ('time' in piece) return { type: 'text', text: writeTime(piece.time) };
      return { type: 'text', text: shorten(piece.name, LONGEST_NAMES), style: { code: true } };
    }),
  );
}

/** As `lines` for one. A line with a time and no name is in mrkdwn, where Slack shows the time in its reader's zone. */
export function statusLine(line: Line): Block {
  const pieces = line.map((piece) => {
    if (typeof piece === 'string') return escapeMarkup(piece);
    if ('name' in piece) return undefined;
    return `<!date^${Math.floor(piece.time.getTime() / 1000)}^{date_short_pretty} {time}|${writeTime(piece.time)}>`;
  });
  if (pieces.includes(undefined)) return lines(line);
  return { type: 'section', text: { type: 'mrkdwn', text: pieces.join(''), verbatim: true } };
}

export function bytesOf(value: object): number {
  return Buffer.byteLength(JSON.stringify(value));
}
