// A model that escapes its JSON twice sends a backslash and an n for each line break. A path or a command that was changed
// by mistake would mislead the person, while a break that is missed only looks bad. So whatever is in doubt stays.
export const escapedBreak = String.raw`(?:\\r)?\\n`;
const listItem = String.raw` *(?:\d+[.)]|[-*•]|#+) `;
const sentence = String.raw`[\p{Lu}\p{Lo}\d*\x60]`;

/** A paragraph, a list item or a new sentence: hardly anything but a line break comes before those. */
const plainBreak = String.raw`(?:${escapedBreak}){2}${sentence}|${escapedBreak}${listItem}|(?<=\p{L}{2}[.?!:]|[。？！：])${escapedBreak}${sentence}`;
const hasPlainBreak = new RegExp(plainBreak, 'u');

const quoted = String.raw`(?<!\x60)\x60[^\x60]+\x60(?!\x60)|"[^"]*"|(?<!\w)'[^']*'`;
export const windowsPath = String.raw`(?:\b[A-Za-z]:|(?<!\S)[.\\]{1,2}|%\w+%)(?=\\)(?:(?!${plainBreak})\S)*`;
const literal = new RegExp(`(${quoted}|${windowsPath})`, 'u');

// Before a small letter, it may be a folder, as in `src\new`.
const lineBreak = new RegExp(String.raw`(?<!\\)${escapedBreak}(?!\p{Ll})`, 'gu');

export function withLineBreaks(text: string): string {
  if (text.includes('\n') || !hasPlainBreak.test(text)) return text;
  // Splitting by a group puts the literal pieces at the odd places.
  const pieces = text.split(literal);
  if (!hasPlainBreak.test(pieces.map((piece, index) => (index % 2 === 0 ? piece : 'X')).join(''))) return text;
  return pieces.map((piece, index) => (index % 2 === 0 ? piece.replace(lineBreak, '\n') : piece)).join('');
}
