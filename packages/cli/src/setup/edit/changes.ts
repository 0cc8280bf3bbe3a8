// Makes settings so that they can be undone: to the byte where nobody has edited that place since, and by their meaning otherwise.
import { isDeepStrictEqual } from 'node:util';
import { type Document, withoutEmpties } from './document.ts';
import type { Path } from './syntax.ts';

export interface Setting {
  path: Path;
  value: unknown;
  /** The path is that of a list, which must hold the value. */
  isItem?: boolean;
}

/** A setting that was made. */
export interface Change extends Setting {
  previous?: unknown;
  /** How many parts of the path were there already. */
  keptDepth: number;
  /** The text that it replaced, and the text that it left, with enough around it to be found. */
  before: string;
  after: string;
}

export function isMade(document: Document, setting: Setting): boolean {
  return placeOf(document, setting) !== undefined;
}

export function make(document: Document, setting: Setting): Change | undefined {
  const { path, value, isItem } = setting;
  if (isMade(document, setting)) return undefined;
  const previous = isItem ? undefined : document.get(path);
  const keptDepth = path.filter((_, index) => document.get(path.slice(0, index + 1)) !== undefined).length;
  const { text } = document;
  if (!isItem) document.set(path, value);
  else if (document.get(path) === undefined) document.set(path, [value]);
  else document.set([...path, (document.get(path) as unknown[] | null)?.length ?? 0], value);
  return { ...setting, previous, keptDepth, ...differenceOf(text, document.text) };
}

/** A value that has been changed since is left as it is. */
export function undo(document: Document, change: Change): void {
  const { path, previous, keptDepth, before, after } = change;
  const place = placeOf(document, change);
  if (place) {
    const pieces = after === '' ? [document.text, ''] : document.text.split(after);
    const isExact =
      pieces.length === 2 && document.takeIfHolds(pieces.join(before), document.dataWith(place, previous));
    if (!isExact && previous === undefined) document.remove(place);
    else if (!isExact) document.set(place, previous);
  }
  document.prune(path, keptDepth);
}

/** Where the setting's value is, if it is there. */
function placeOf(document: Document, { path, value, isItem }: Setting): Path | undefined {
  const isValue = (found: unknown): boolean => isDeepStrictEqual(withoutEmpties(found), withoutEmpties(value));
  const found = document.get(path);
  if (!isItem) return isValue(found) ? path : undefined;
  const index = Array.isArray(found) ? found.findLastIndex(isValue) : -1;
  return index < 0 ? undefined : [...path, index];
}

function differenceOf(before: string, after: string): Pick<Change, 'before' | 'after'> {
  const most = Math.min(before.length, after.length);
  let head = 0;
  while (head < most && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const middleOf = (text: string): string => text.slice(head, text.length - tail);
  while (after.indexOf(middleOf(after)) !== after.lastIndexOf(middleOf(after))) {
    [head, tail] = [Math.max(0, head - 8), Math.max(0, tail - 8)];
  }
  return { before: middleOf(before), after: middleOf(after) };
}
