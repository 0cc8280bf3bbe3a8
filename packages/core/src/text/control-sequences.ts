// For Node only.
import { stripVTControlCharacters } from 'node:util';

/** Before each escape but the one that ends a sequence. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: that is what a sequence starts with
const sequenceStart = /(?=\x1b(?!\\))/;

/** What a program printed, without its colours and the like. */
export function withoutControlSequences(text: string): string {
  // One sequence at a time: Node 26 looks to the end of the text for the end of each, which takes the square of its length.
  return text.split(sequenceStart).map(stripVTControlCharacters).join('');
}
