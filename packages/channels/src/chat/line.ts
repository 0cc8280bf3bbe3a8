// A line of a message, in pieces, so that each platform can keep other people's text from acting as markup.
import { revealInvisible } from '@askuser/core';

/** Our own words; a name, which must stay text; or an instant, which a platform may show in the reader's zone. */
export type Piece = string | { readonly name: string } | { readonly time: Date };
export type Line = readonly Piece[];

/** On one line, so that it cannot pose as a line of ours. */
export function toOneLine(text: string): string {
  return revealInvisible(text).replaceAll('\n', '⏎').replaceAll('\t', '⇥');
}

/** Several names are one piece, since a platform may limit the marked spans of a message. */
export function named(...names: readonly string[]): Piece {
  return { name: names.map(toOneLine).join(', ') };
}

type Values = Readonly<Record<string, Piece | Line | number>>;

/** A label with its braces filled in. A value that is a string counts as our own words. */
export function say(label: string, values: Values): Line {
  return label
    .split(/\{(\w+)\}/)
    .flatMap((part, index) => (index % 2 === 0 ? part : (values[part] ?? '')))
    .map((piece) => (typeof piece === 'number' ? String(piece) : piece))
    .filter((piece) => piece !== '');
}

/** As `say`, for plain text. */
export function fill(label: string, values: Values): string {
  return toPlainText(say(label, values));
}

/** Such as `2027-01-31 09:30 UTC`. */
export function writeTime(time: Date): string {
  return `${time.toISOString().slice(0, -8).replace('T', ' ')} UTC`;
}

export function toPlainText(line: Line): string {
  return line
    .map((piece) => (typeof piece === 'string' ? piece : 'name' in piece ? piece.name : writeTime(piece.time)))
    .join('');
}
