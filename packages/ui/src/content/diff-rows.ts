// Reads git's diffs and plain unified ones. Each line of the text is in exactly one row, whatever it holds: a parser that
// passes over what it does not know would hide it from the person who approves. So `parsePatch`, which does
// that and also refuses a hunk with wrong counts, reads only the files' headers.
import { ifPossible } from '@askuser/core';
import { parsePatch } from 'diff/lib/patch/parse.js';

export interface FileRow {
  readonly kind: 'file';
  /** The header's own lines. */
  text: string;
  from?: string | undefined;
  to?: string | undefined;
  change?: 'newFile' | 'deletedFile' | 'renamedFile' | 'copiedFile';
  added: number;
  removed: number;
  /** Each of its lines ended in a carriage return, which the rows leave out. */
  isCrlf?: boolean;
}

export interface LineRow {
  readonly kind: 'added' | 'removed' | 'same';
  /** Without its mark. */
  text: string;
  readonly before: number | undefined;
  readonly after: number | undefined;
  /** The line that this one replaces, or is replaced by. */
  counterpart?: LineRow;
}

export interface OtherRow {
  /** A `remark` is such as "\ No newline at end of file". */
  readonly kind: 'hunk' | 'remark' | 'text';
  readonly text: string;
}

export type DiffRow = FileRow | LineRow | OtherRow;

/** For each side: the next line's number, and how many lines the hunk's header still promises. */
interface Hunk {
  readonly before: Side;
  readonly after: Side;
}
interface Side {
  next: number;
  left: number;
}

const hunkHeader = /^@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@/;
const gitHeader =
  /^(?:index |(?:old|new|new file|deleted file) mode |(?:dis)?similarity index |(?:rename|copy) (?:from|to) )/;
const kinds: Record<string, LineRow['kind']> = { '+': 'added', '-': 'removed', ' ': 'same' };
// Git's own prefixes, with those of `diff.mnemonicPrefix`.
const usualPrefix = /^[abciow12]\/|^\/dev\/null$/;
const mostHeaderLines = 12;
export const longestName = 1000;

export function diffRows(lines: readonly string[]): DiffRow[] {
  const rows: DiffRow[] = [];
  let hunk: Hunk | undefined;
  for (let index = 0; index < lines.length; ) {
    const header = headerAt(lines, index, hunk);
    if (header.length > 0) {
      rows.push(fileRow(header.map(withoutReturn)));
      hunk = undefined;
      index += header.length;
      continue;
    }
    const line = lines[index++] ?? '';
    if (/^@@(?!@)/.test(line)) {
      hunk = hunkOf(line);
      rows.push({ kind: 'hunk', text: withoutReturn(line) });
      continue;
    }
    const row = hunk && rowInHunk(line, hunk);
    if (!row && hunk && !promisesMore(hunk) && line !== '') hunk = undefined;
    rows.push(row ?? { kind: 'text', text: line });
  }
  summariseFiles(rows);
  pairChanges(rows);
  return rows;
}

export function isLineRow(row: DiffRow): row is LineRow {
  return row.kind === 'added' || row.kind === 'removed' || row.kind === 'same';
}

function withoutReturn(line: string): string {
  return line.endsWith('\r') ? line.slice(0, -1) : line;
}

function promisesMore({ before, after }: Hunk): boolean {
  return before.left > 0 || after.left > 0;
}

/** The lines of the file's header that starts here, if one does. */
function headerAt(lines: readonly string[], start: number, hunk: Hunk | undefined): string[] {
  const startsWith = (index: number, prefix: string): boolean => lines[index]?.startsWith(prefix) === true;
  const namesAt = (index: number): boolean => startsWith(index, '--- ') && startsWith(index + 1, '+++ ');
  let end = start;
  if (startsWith(start, 'diff --git ') || (startsWith(start, 'diff ') && namesAt(start + 1))) {
    end++;
    while (end < start + mostHeaderLines && gitHeader.test(lines[end] ?? '')) end++;
  } else if (hunk && promisesMore(hunk)) {
    // Removing "-- a" and adding "++ b" looks like a header. It is one only if a hunk follows and the counts cannot be right.
    const endsHunk = hunk.before.left === 1 && hunk.after.left === 1;
    if (endsHunk || !startsWith(start + 2, '@@')) return [];
  }
  return lines.slice(start, namesAt(end) ? end + 2 : end);
}

function fileRow(header: string[]): FileRow {
  const row: FileRow = { kind: 'file', text: header.join('\n'), added: 0, removed: 0 };
  const file = parsedHeader(row.text);
  const twice = sameFileTwice(header[0] ?? '');
  const names = file?.oldFileName === undefined ? (twice ?? []) : [file.oldFileName, file.newFileName];
  let hasPrefixes = names.every((name) => usualPrefix.test(name ?? '')) && names[0]?.[0] !== names[1]?.[0];
  if (file?.isRename || file?.isCopy) {
    // From the lines that tell of the move alone, the parser gives a name that always starts with "b/".
    const moved = parsedHeader(header.filter((line) => !/^[-+]/.test(line)).join('\n'));
    hasPrefixes = names[1] !== moved?.newFileName?.slice(2);
  } else if (twice) hasPrefixes = twice[0] !== twice[1];
  [row.from, row.to] = names.map((name) =>
    name === '/dev/null' ? undefined : name?.slice(hasPrefixes ? name.indexOf('/') + 1 : 0),
  );
  if (names[0] === '/dev/null' || file?.isCreate) row.change = 'newFile';
  else if (names[1] === '/dev/null' || file?.isDelete) row.change = 'deletedFile';
  else if (file?.isRename) row.change = 'renamedFile';
  else if (file?.isCopy) row.change = 'copiedFile';
  return row;
}

/** Undefined for a header that lacks one of its names. Its lines are shown all the same. */
function parsedHeader(text: string): ReturnType<typeof parsePatch>[number] | undefined {
  return ifPossible(() => parsePatch(text)[0]);
}

/** The names in git's first line, if they are one file's: with no prefix, or with any folder as each side's prefix. */
function sameFileTwice(line: string): string[] | undefined {
  if (line.length > longestName) return undefined;
  const match = /^diff --git (.+) \1$/.exec(line) ?? /^diff --git ("?[^/ ]+\/(.+)) ("?[^/ ]+\/\2)$/.exec(line);
  return match ? [match[1] as string, match[3] ?? (match[1] as string)] : undefined;
}

/** Models write hunks with wrong counts, or none. Lines beyond the counts keep their marks, and get no numbers. */
function hunkOf(line: string): Hunk {
  const match = hunkHeader.exec(line);
  const side = (at: number): Side => ({ next: Number(match?.[at] ?? 0), left: match ? Number(match[at + 1] ?? 1) : 0 });
  return { before: side(1), after: side(3) };
}

function rowInHunk(line: string, hunk: Hunk): DiffRow | undefined {
  if (line.startsWith('\\')) return { kind: 'remark', text: withoutReturn(line) };
  const isPromised = promisesMore(hunk);
  // This starts the signature under a mailed patch.
  if (!isPromised && withoutReturn(line) === '-- ') return undefined;
  // Editors strip the one space of an unchanged empty line.
  const isStripped = isPromised && withoutReturn(line) === '';
  const kind = isStripped ? 'same' : kinds[line.charAt(0)];
  if (!kind) return undefined;
  const take = (side: Side): number | undefined => (side.left-- > 0 ? side.next++ : undefined);
  return {
    kind,
    text: isStripped ? line : line.slice(1),
    before: kind === 'added' ? undefined : take(hunk.before),
    after: kind === 'removed' ? undefined : take(hunk.after),
  };
}

function summariseFiles(rows: readonly DiffRow[]): void {
  const files: { file: FileRow; ended: LineRow[] }[] = [];
  for (const [index, row] of rows.entries()) {
    if (row.kind === 'file') files.push({ file: row, ended: [] });
    const current = files.at(-1);
    if (!current || !isLineRow(row)) continue;
    if (row.kind !== 'same') current.file[row.kind]++;
    if (rows[index + 1]?.kind !== 'remark') current.ended.push(row);
  }
  // Where only some lines have a carriage return, it may be the very change, and it stays to be seen.
  for (const { file, ended } of files) {
    if (ended.length === 0 || !ended.every(({ text }) => text.endsWith('\r'))) continue;
    file.isCrlf = true;
    for (const line of ended) line.text = withoutReturn(line.text);
  }
}

/** Where some lines are replaced by as many others, each is taken to be the other's new version. */
function pairChanges(rows: readonly DiffRow[]): void {
  let removed: LineRow[] = [];
  let added: LineRow[] = [];
  const pair = (): void => {
    if (removed.length === added.length) {
      for (const [index, line] of removed.entries()) {
        line.counterpart = added[index] as LineRow;
        line.counterpart.counterpart = line;
      }
    }
    removed = [];
    added = [];
  };
  for (const row of rows) {
    if (row.kind === 'added') added.push(row);
    else if (row.kind !== 'remark' && (row.kind !== 'removed' || added.length > 0)) pair();
    if (row.kind === 'removed') removed.push(row);
  }
  pair();
}
