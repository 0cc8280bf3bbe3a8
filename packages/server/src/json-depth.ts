import { LIMITS } from '@askuser/core';
import { KIB } from './weight.ts';

/** Whatever holds it in a message, a value this deep is past every limit on nesting. */
const deepestKept: number = 2 * LIMITS.nesting;
/** Up to this length, any nesting is parsed in a few milliseconds. */
export const SHORT_JSON: number = 256 * KIB;

const [quote, backslash, opening, closing] = [0x22, 0x5c, 0x7b, 0x7d];
/** With this bit set, a square bracket's code is a curly one's. */
const curly = 0x20;

/**
 * Empties the arrays and objects that are over a thousand levels down. `JSON.parse` takes over half a second on 4 MB of
 * nesting. What is left is still too deep, so its call is refused in the usual words, and the frame's other calls go on.
 */
export function withoutExcessDepth(json: string): string {
  if (json.length <= SHORT_JSON) return json;
  let [kept, keptFrom, depth] = ['', 0, 0];
  for (let index = 0; index < json.length; index++) {
    const code = json.charCodeAt(index);
    if (code === quote) index = closingQuoteOf(json, index);
    else if ((code | curly) === opening && ++depth === deepestKept) {
      kept += json.slice(keptFrom, index + 1);
      keptFrom = json.length;
    } else if ((code | curly) === closing && depth-- === deepestKept) keptFrom = index;
  }
  return kept + json.slice(keptFrom);
}

/** By a search, since most of a long text is one string, such as a part of a file. Past the end if the string is not closed. */
function closingQuoteOf(json: string, openingQuote: number): number {
  for (let end = json.indexOf('"', openingQuote + 1); end !== -1; end = json.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (json.charCodeAt(end - 1 - backslashes) === backslash) backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return json.length;
}

/** The same, and then a pause, so that parsing has a turn of the event loop to itself. */
export function* readyToParse(json: string): Generator<void, string, void> {
  const kept = withoutExcessDepth(json);
  yield;
  return kept;
}
