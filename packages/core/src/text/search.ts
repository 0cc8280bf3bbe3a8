// Finds words in a text, as people type them into a search box.

// Letters that Unicode does not take apart, and marks that phones put in the place of what was typed.
const plainForms: Record<string, string> = { Œ: 'OE', Æ: 'AE', Ø: 'O', Ł: 'L', Đ: 'D', ẞ: 'SS', '’': "'", '‘': "'" };
const notPlain = /[ŒÆØŁĐẞ’‘]/g;
// Unicode's classes are slow to test, so both patterns first pass over what comes before the first mark, U+0300.
const accents = /(?=[\u0300-\u{10ffff}])\p{Mn}+/gu;
const longRunPastLatin = /[\u0300-\uffff]{31,}/g;
// Normalising sorts each run of marks, in the square of its length. No writing has a run so long.
const longRunOfMarks = /(\p{M}{30})\p{M}+/gu;
// A sentence's punctuation comes along when words are copied from it. A dot or a colon inside a word is part of it.
const betweenWords = /[\s"“”«»,;()¿¡、。，]|[.:!?…]+(?=[\s"”»,;)]|$)/;

/** Upper case, because that is where ß meets SS, and the two sigmas meet. */
function fold(text: string): string {
  return text
    .toUpperCase()
    .replace(longRunPastLatin, (run) => run.replace(longRunOfMarks, '$1'))
    .normalize('NFD')
    .replace(accents, '')
    .replace(notPlain, (character) => plainForms[character] ?? '');
}

/** Undefined if the search has no words. A text matches if it has all of them, in any order, whatever their case and accents. */
export function matcherOf(search: string): ((text: string) => boolean) | undefined {
  const words = [...new Set(fold(search).split(betweenWords))].filter(Boolean);
  if (words.length === 0) return undefined;
  return (text) => {
    const folded = fold(text);
    return words.every((word) => folded.includes(word));
  };
}
