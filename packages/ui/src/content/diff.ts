import { revealBrokenContinuations, splitLines, withoutColour } from '@askuser/core';
import { diffArrays } from 'diff/lib/diff/array.js';
import type { ContentLabels } from '../form/content-labels.ts';
import { fillLabel } from '../form/labels.ts';
import { type DiffRow, diffRows, type FileRow, isLineRow, type LineRow, longestName } from './diff-rows.ts';
import { type Child, element, note, sign, visible } from './dom.ts';
import { drawCode, drawListing, fitNumbers, lineNumber, lineOf } from './listing.ts';

const marks = { added: '+', removed: '-', same: ' ' };
const tags = { added: 'ins', removed: 'del', same: 'code' } as const;

/** `summary` goes beside the title. */
export function drawDiff(text: string, labels: ContentLabels): { body: Child[]; summary?: Child } {
  const rows = diffRows(splitLines(withoutColour(text)));
  if (rows.every(({ kind }) => kind === 'text')) return { body: [note(labels.notADiff), drawCode(text)] };
  const totals = { added: 0, removed: 0, same: 0 };
  let highest = 0;
  for (const row of rows.filter(isLineRow)) {
    totals[row.kind]++;
    highest = Math.max(highest, row.before ?? 0, row.after ?? 0);
  }
  const drawRow = (row: DiffRow, text: string, continues: boolean): Node => {
    if (isLineRow(row)) return drawLine(row, text, continues, labels);
    if (row.kind === 'file') return drawFile(row, text, continues, labels);
    return element('div', { class: `aside ${row.kind}` }, ...visible(text));
  };
  const listing = drawListing(rows, drawRow, (row) => (isLineRow(row) ? marks[row.kind] + row.text : row.text));
  listing.classList.add('diff');
  return { body: [fitNumbers(listing, highest)], summary: drawCounts(totals, labels) };
}

function drawCounts({ added, removed }: { added: number; removed: number }, labels: ContentLabels): Child {
  if (added + removed === 0) return '';
  return sign(
    'counts',
    fillLabel(labels.addedAndRemoved, { added, removed }),
    element('span', { class: 'plus' }, `+${added}`),
    ' ',
    element('span', { class: 'minus' }, `−${removed}`),
  );
}

function drawFile(file: FileRow, header: string, continues: boolean, labels: ContentLabels): Node {
  const lines = header.split('\n').flatMap((line) => [element('span', {}, ...visible(line)), ' ']);
  const source = element('div', { class: 'source' }, ...lines);
  const name = [...new Set([file.from, file.to])].filter(Boolean).join(' → ');
  if (continues || name === '' || name.length > longestName) return element('div', { class: 'file' }, source);
  const tagged = [file.change && labels[file.change], file.isCrlf && 'CRLF'].flatMap((tag) =>
    tag ? [element('span', { class: 'tag' }, tag), ' '] : [],
  );
  const heading = element('h3', {}, element('span', { class: 'name' }, ...visible(name)), ' ', ...tagged);
  heading.append(drawCounts(file, labels));
  return element('div', { class: 'file' }, heading, source);
}

function drawLine(row: LineRow, text: string, continues: boolean, labels: ContentLabels): Node {
  const { kind } = row;
  return element(
    'div',
    { class: `row ${kind}` },
    lineNumber(continues ? undefined : row.before, kind === 'removed'),
    lineNumber(continues ? undefined : row.after, kind !== 'removed'),
    kind === 'same'
      ? element('span', { class: 'mark' })
      : sign('mark', labels[kind === 'added' ? 'lineAdded' : 'lineRemoved'], kind === 'added' ? '+' : '−'),
    lineOf(tags[kind], text === row.text && row.counterpart ? stressChange(text, row.counterpart.text) : visible(text)),
  );
}

const wordOrSign = /[\p{L}\p{N}\p{M}_]+|[^\p{ASCII}\p{L}\p{N}]+|./gsu;
const longestCompared = 1000;
const mostChangedWords = 40;

/** Stresses the words that the other line lacks, unless that is nearly all. */
function stressChange(text: string, other: string): Child[] {
  if (Math.max(text.length, other.length) > longestCompared) return visible(text);
  // In pieces, a backslash and the space that undoes it would be apart, and the space would go unmarked.
  if (revealBrokenContinuations(text) !== text) return visible(text);
  const wordsOf = (line: string): string[] => line.match(wordOrSign) ?? [];
  const parts = (diffArrays(wordsOf(other), wordsOf(text), { maxEditLength: mostChangedWords }) ?? [])
    .filter(({ removed }) => !removed)
    .map(({ added, value }) => ({ isChanged: added, words: value.join('') }));
  const kept = parts.map(({ isChanged, words }) => (isChanged ? '' : words.trim())).join('');
  if (kept.length <= Math.min(text.trim().length, other.trim().length) / 4) return visible(text);
  return parts.flatMap(({ isChanged, words }) =>
    isChanged ? element('span', { class: 'changed' }, ...visible(words)) : visible(words),
  );
}
