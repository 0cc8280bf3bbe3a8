import { diffArrays } from 'diff/lib/diff/array.js';
import type { Change } from './request.ts';

// The time grows with the square of this, and a prompt is waiting.
const mostChangedLines = 2000;
const contextLines = 3;

/** One hunk, with every line that stays as its context. An edit does not know its line numbers. */
export function editDiff(before: string, after: string): string {
  const [old, now] = [linesOf(before), linesOf(after)];
  const parts = diffArrays(old, now, { maxEditLength: mostChangedLines });
  const marked = (mark: string, lines: string[]): string[] => lines.map((line) => mark + line);
  const lines = parts
    ? parts.flatMap(({ added, removed, value }) => marked(added ? '+' : removed ? '-' : ' ', value))
    : [...marked('-', old), ...marked('+', now)];
  return ['@@', ...lines].join('\n');
}

/** With only the lines near a change as context, since a host may send a whole file. */
export function changesDiff(changes: Change[]): string {
  const diffs = changes.flatMap(({ path, before, after }) => {
    const [, ...lines] = editDiff(before, after).split('\n');
    const isShown = lines.map((_, at) =>
      lines.slice(Math.max(0, at - contextLines), at + contextLines + 1).some((line) => !line.startsWith(' ')),
    );
    const hunks = lines.flatMap((line, at) => (!isShown[at] ? [] : isShown[at - 1] ? [line] : ['@@', line]));
    const name = path.includes('\n') ? JSON.stringify(path) : path;
    return [`diff ${name}`, `--- ${name}`, `+++ ${name}`, ...hunks];
  });
  return diffs.join('\n');
}

/** Codex's patches may leave out the line that starts a hunk, without which a change is not drawn or counted as one. */
export function patchDiff(patch: string): string {
  return patch.replace(/^(\*\*\* .*\r?\n)(?=[-+ ])/gm, '$1@@\n');
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.split('\n');
}
