export type Path = readonly (string | number)[];

/** Edits a file's text in place. What an edit does not name keeps its spelling and its comments. */
export interface Syntax {
  name: string;
  /** The text of a new file. */
  blank: string;
  /** Throws a `Mistake`. */
  parse(text: string): unknown;
  /** Adds or replaces a value, with the parents that it lacks. An index may be an array's length. */
  set(text: string, path: Path, value: unknown): string;
  remove(text: string, path: Path): string;
}

export class Mistake extends Error {
  readonly offset: number;

  constructor(problem: string, offset: number) {
    super(problem);
    this.offset = offset;
  }
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], data);
}

type Span = readonly [start: number, end: number];

export function replaceSpan(text: string, [start, end]: Span, replacement = ''): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

/** Removes a member of a list, with the space before it and the comma beside it. Comments stay. */
export function removeMember(text: string, [start, end]: Span, commaAt: number | undefined): string {
  const spaceBefore = /(\r?\n)?[ \t]*$/.exec(text.slice(Math.max(0, start - 200), start))?.[0] ?? '';
  // A line break may end a comment, so it goes only with a member that has its lines to itself.
  const isAlone = /^[ \t]*,?[ \t]*\r?\n/.test(text.slice(end));
  const spans: Span[] = [[isAlone || !spaceBefore.includes('\n') ? start - spaceBefore.length : start, end]];
  if (commaAt !== undefined) spans.push([commaAt, commaAt + 1]);
  return spans.sort(([a], [b]) => b - a).reduce((rest, span) => replaceSpan(rest, span), text);
}

export function lineBreakOf(text: string): string {
  return text.includes('\r\n') ? '\r\n' : '\n';
}
