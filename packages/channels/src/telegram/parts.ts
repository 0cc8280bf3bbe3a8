// The messages and files that go before a question's card: its attachments, and what is too long for the card.
import { type Attachment, isBlank, revealInvisible, splitLines } from '@askuser/core';
import { InputFile } from 'grammy';
import { fill, markOf, named, say, splitText, type Worded, type Words } from '../chat/index.ts';
import { drawPassage, fits, layOut, type Passage } from './passages.ts';
import { fromLine, joined, quoted, type RichText, styled } from './rich-text.ts';

/** With a file, the text is its caption. */
export interface Part extends RichText {
  readonly file?: InputFile;
}

const ROOM_IN_PART = 3_300;
const MOST_PIECES = 3;

/** The same at every call, so that a count says which were sent. An attachment is read only when its turn comes. */
export function partsOf(message: Worded): (() => Promise<Part>)[] {
  const { agent, attachments = [] } = message.question;
  const { words } = message;
  const bodies = [
    ...layOut(message.question, words)
      .before.flatMap((passage) => inPieces(passage, words))
      .map((passage) => async () => fromPassage(passage)),
    ...attachments.map((_info, index) => async () => fromAttachment(await message.attachment(index), index, words)),
  ];
  return bodies.map((body, index) => async () => {
    const heading = say(words.part, {
      mark: markOf(message),
      number: index + 1,
      count: bodies.length,
      agent: named(agent),
    });
    const part = await body();
    return { ...part, ...joined([fromLine(heading), part]) };
  });
}

/** What must be exact is never split, since Telegram trims the ends of a message. */
function inPieces(passage: Passage, words: Words): Passage[] {
  const { title = words.question, text, isExact } = passage;
  const pieces = isExact ? [text] : splitText(text, ROOM_IN_PART - 100);
  return (pieces.length > MOST_PIECES ? [text] : pieces).map((piece) => ({ title, text: piece, isExact }));
}

function fromPassage(passage: Passage): Part {
  if (fits([passage], ROOM_IN_PART)) return drawPassage(passage);
  const { title = '', text } = passage;
  const name = `${title.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().match(/\w+/)?.[0] ?? 'text'}.txt`;
  return { ...styled('italic', title), file: new InputFile(Buffer.from(text), name) };
}

function fromAttachment(attachment: Attachment, index: number, words: Words): Part {
  const title = `${fill(words.attachment, { number: index + 1 })} (${attachment.type})`;
  // An image goes as a file too, since Telegram would shrink a photo.
  const part: Part =
    attachment.type === 'image'
      ? {
          ...styled('italic', title),
          file: new InputFile(Buffer.from(attachment.base64, 'base64'), attachment.mediaType.replace('/', '.')),
        }
      : fromPassage({ title, text: exactText(attachment.text, words), isExact: true });
  return { ...part, ...joined([quoted(attachment.title ?? ''), part]) };
}

function exactText(text: string, words: Words): string {
  const shown = revealInvisible(splitLines(text).join('\n'));
  return isBlank(shown) ? words.empty : shown;
}
