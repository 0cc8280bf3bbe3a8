// All that an agent has to show. What does not fit beside the buttons goes ahead of them, as messages and files.
import { type Attachment, grantOffersOf, optionsOf, type Question, revealInvisible } from '@askuser/core';
import { actionText, assumptionIn, fill, offersText, proseOf, toOneLine, type Words } from '../chat/index.ts';
import { needsList, optionList } from './options.ts';
import { type Block, bytesOf, fixedWidth, lines, quoted } from './text.ts';

export interface FilePart {
  readonly title: string;
  /** The action's text, or the index of an attachment. */
  readonly source: string | number;
}

export interface Parts {
  /** What the message with the buttons shows. Empty if that is too little room, and there are `pages`. */
  readonly inline: Block[];
  readonly pages: Block[][];
  readonly files: FilePart[];
}

// Slack refuses a message of over 50 blocks, or about 12,000 bytes of text. The rest of the room is for our own lines.
const INLINE = { blocks: 35, bytes: 5_000 };
const PAGE = { blocks: 45, bytes: 9_000 };
const LONGEST_ACTION = 6_000;

const isWithin = (room: typeof PAGE, blocks: Block[]): boolean =>
  blocks.length <= room.blocks && bytesOf(blocks) <= room.bytes;

/** One option is one press. Several are ticked in the modal. */
export function hasOptionButtons(question: Question): boolean {
  return question.type === 'choice' && !question.multiple;
}

export function partsOf(question: Question, words: Words): Parts {
  const action = question.type === 'approval' ? actionText(question.action, words) : '';
  const isActionFile = action.length > LONGEST_ACTION;
  const { context = '', attachments = [] } = question;
  const options = optionsOf(question);
  const assumed = assumptionIn(question, words)?.whole;
  const blocks = [
    ...quoted(proseOf(question, question.question), { bold: true }),
    ...quoted(proseOf(question, context)),
    ...(isActionFile ? [] : fixedWidth(action)),
    ...(hasOptionButtons(question) && !needsList(options) ? [] : optionList(options, words)),
    ...grantBlocks(question, words),
    ...(assumed ? [lines([words.assumption]), ...quoted(assumed)] : []),
  ];
  const files = [
    ...(isActionFile ? [{ title: words.wholeAction, source: action }] : []),
    ...attachments.map(({ title }, index) => ({
      title: `${fill(words.attachment, { number: index + 1 })}${title ? `: ${toOneLine(title)}` : ''}`,
      source: index,
    })),
  ];
  return isWithin(INLINE, blocks) ? { inline: blocks, pages: [], files } : { inline: [], pages: paged(blocks), files };
}

function grantBlocks(question: Question, words: Words): Block[] {
  const offers = grantOffersOf(question);
  if (offers.length === 0) return [];
  const heading = offers.length > 1 ? words.rememberAllowsOne : words.rememberAllows;
  return [lines([heading]), ...quoted(offersText(question, words)), lines([words.alsoApproves])];
}

function paged(blocks: readonly Block[]): Block[][] {
  const pages: Block[][] = [];
  for (const block of blocks) {
    const last = pages.at(-1);
    if (last && isWithin(PAGE, [...last, block])) last.push(block);
    else pages.push([block]);
  }
  return pages;
}

/** Markdown goes as plain text, where a link cannot hide behind a label. Slack takes no empty file. */
export function fileOf(question: Question, attachment: Attachment, words: Words): { extension: string; data: Buffer } {
  if (attachment.type === 'image')
    return { extension: attachment.mediaType.replace('image/', ''), data: Buffer.from(attachment.base64, 'base64') };
  const text = proseOf(question, attachment.text) || words.empty;
  return {
    extension: attachment.type === 'diff' ? 'diff' : 'txt',
    data: Buffer.from(attachment.type === 'markdown' ? text : revealInvisible(text)),
  };
}
