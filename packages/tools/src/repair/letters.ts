// A model that escapes its JSON twice sends `caf\u00e9` for `café`. As with line breaks, a command or a path that was changed
// by mistake would mislead the person, so only the plain words of plain sentences are decoded.
import { escapedBreak, windowsPath } from './line-breaks.ts';

// `\xe9` is not among these, since it may be a byte.
const code = String.raw`\\u[\da-fA-F]{4}|\\u\{(?:10|[\da-fA-F])?[\da-fA-F]{1,4}\}|\\U00(?:10|0[\da-fA-F])[\da-fA-F]{4}`;
const codes = new RegExp(code, 'g');

/** Code and quotations, which run to the end if they are not closed. */
const literal = /(`{3}.*?(?:`{3}|$)|~~~.*?(?:~~~|$)|``.*?(?:``|$)|`[^`]*`?|(?<!\\)"[^"]*"?|(?<!\w)'[^']*'?)/s;
/** It may hold spaces, so nobody can say where it ends. */
const path = new RegExp(windowsPath, 'u');
/** Signs of code that nobody marked as such: indentation, an operator, a flag, a call, or a word that brings in a command. */
const unmarkedCode =
  /^(?: {4}|\t)|[=|<>$]|&&|\s--?[a-z]|\w\(|\b(?:run|exec|execute|command|regex|escapes?|sudo|echo|printf|rm|mv|cp|cd|mkdir|grep|sed|git)\b/im;

const gap = new RegExp(
  String.raw`(\s+|(?:${escapedBreak}){2,}|(?<!\w)${escapedBreak}(?![a-z])|${escapedBreak}(?![A-Za-z]))`,
);
/** Letters with punctuation around them. A slash, an underscore or a dot inside would make it a name. */
const plainWord = /^(?:[(*]|\\")*(?:[A-Za-z\d'-]|\P{ASCII})+(?:[.,:;!?)*]|\\")*$/u;
/** An escape of one of these is written on purpose: they need none, or cannot be seen. */
const deliberate = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
const emojiParts = /(?<=\p{Extended_Pictographic})\ufe0f?\u200d?/gu;
/** One escape alone may be what the question is about, and `src\u1234` may be a folder. These are neither. */
const surelyWriting =
  /[A-Za-z][\u00c0-\u024f\u1e00-\u1eff\u2010-\u2027]|[\u00a1-\u024f\u1e00-\u1eff\u2010-\u2027][A-Za-z]|\P{ASCII}{2}|\p{Emoji_Presentation}/u;
/** In these scripts one letter is a whole word, such as a label. */
const wordOfOneLetter = /^[\p{sc=Han}\p{sc=Hangul}]$/u;
const escapedQuotation = /(?<![^\s(])\\"([\p{L}\p{N} ,'’-]+)\\"/gu;

export function withLetters(text: string): string {
  if (!text.includes('\\')) return text;
  // Splitting by a group puts the literal pieces at the odd places.
  const pieces = text.split(literal);
  const prose = pieces.map((piece, index) => (index % 2 === 0 ? piece : ' X ')).join('');
  if (unmarkedCode.test(prose) || path.test(prose)) return text;
  const isWriting =
    wordOfOneLetter.test(decodedOrNot(text) ?? '') ||
    prose.split(gap).some((word) => surelyWriting.test(decodedOrNot(word) ?? ''));
  // Whoever wrote one such letter as it is meant the escapes as escapes.
  const isEscaped = isWriting && !/(?!\p{ASCII})\p{L}/u.test(prose);
  const decode = (piece: string): string =>
    piece
      .split(gap)
      .map((word) => (isEscaped && decodedOrNot(word)) || word)
      .join('')
      .replace(escapedQuotation, '"$1"');
  return pieces.map((piece, index) => (index % 2 === 0 ? decode(piece) : piece)).join('');
}

/** Undefined unless it is a plain word with escapes, each of which stands for something that can be read. */
function decodedOrNot(word: string): string | undefined {
  const decoded = word.replace(codes, (escaped) => {
    const point = Number.parseInt(escaped.replace(/[\\uU{}]/g, ''), 16);
    return point < 0xa0 ? escaped : String.fromCodePoint(point);
  });
  const isPlain = decoded !== word && plainWord.test(decoded) && !deliberate.test(decoded.replace(emojiParts, ''));
  return isPlain ? decoded : undefined;
}
