import fc from 'fast-check';
import { expect, it } from 'vitest';
import { diffRows, isLineRow } from './diff-rows.ts';

const marks = { added: '+', removed: '-', same: ' ' };
const rowsOf = (...lines) => diffRows(lines);
const brief = (rows) =>
  rows.map((row) =>
    isLineRow(row) ? `${row.before ?? ''},${row.after ?? ''}${marks[row.kind]}${row.text}` : row.kind,
  );

it('numbers the lines of each hunk, and counts those of each file', () => {
  const rows = rowsOf(
    ...['diff --git a/a.ts b/a.ts', 'index 1..2 100644', '--- a/a.ts', '+++ b/a.ts', '@@ -9,3 +9,3 @@ main()'],
    ...[' one', '', '-two', '\\ No newline at end of file', '+deux'],
    ...['--- old.txt\t2027-01-01 10:00', '+++ new.txt\t2027-01-02 10:00', '@@ -0,0 +1 @@', '+only'],
  );
  expect(brief(rows)).toEqual([
    'file',
    'hunk',
    '9,9 one',
    '10,10 ',
    '11,-two',
    'remark',
    ',11+deux',
    'file',
    'hunk',
    ',1+only',
  ]);
  expect(rows.filter(({ kind }) => kind === 'file')).toMatchObject([
    { from: 'a.ts', to: 'a.ts', added: 1, removed: 1 },
    { from: 'old.txt', to: 'new.txt', added: 1, removed: 0 },
  ]);
});

it.each([
  [
    ['diff --git a/a b b/c', 'similarity index 100%', 'rename from a b', 'rename to c'],
    { from: 'a b', to: 'c', change: 'renamedFile' },
  ],
  [['diff --git a/x y b/x y', 'old mode 100644', 'new mode 100755'], { from: 'x y', to: 'x y' }],
  [
    ['diff --git a/x b/x', 'new file mode 100644', '--- /dev/null', '+++ b/x'],
    { from: undefined, to: 'x', change: 'newFile' },
  ],
  [
    ['diff --git a/x b/x', 'rename from a/x', 'rename to b/x', '--- a/x', '+++ b/x'],
    { from: 'a/x', to: 'b/x', change: 'renamedFile' },
  ],
  [['--- c/x', '+++ c/x'], { from: 'c/x', to: 'c/x' }],
  [['--- a/x', '+++ /dev/null'], { from: 'x', to: undefined, change: 'deletedFile' }],
  [['--- "a/caf\\303\\251"', '+++ "b/caf\\303\\251"'], { to: 'café' }],
  [['diff --git a/x b/x', '--- a/x', '+++ b/.env'], { from: 'x', to: '.env' }],
  [['diff -ru a/x b/x\r', '--- a/x\r', '+++ b/x\r'], { from: 'x', to: 'x' }],
])('names the file of %j', (header, file) => {
  expect(diffRows(header)).toMatchObject([file]);
});

it('takes lines that look like a header for changes, where the counts say so', () => {
  const rows = rowsOf('@@ -1 +1 @@', '--- comment', '+++ count', '@@ -5 +5 @@', '-a', '+b');
  expect(brief(rows)).toEqual(['hunk', '1,--- comment', ',1+++ count', 'hunk', '5,-a', ',5+b']);
});

it('keeps the marks of a hunk whose counts are wrong or missing, and invents no number', () => {
  expect(brief(rowsOf('@@ -1 +1 @@', '-a', '+b', '+extra', '@@ ... @@', '-c'))).toEqual([
    'hunk',
    '1,-a',
    ',1+b',
    ',+extra',
    'hunk',
    ',-c',
  ]);
  expect(brief(rowsOf('@@ -1,9 +1,9 @@', '+a', '--- a/y', '+++ b/y', '@@ -1 +1 @@'))).toEqual([
    'hunk',
    ',1+a',
    'file',
    'hunk',
  ]);
});

it('hides carriage returns only in a file where every line has one', () => {
  const header = ['--- a/x', '+++ b/x', '@@ -1 +1 @@'];
  expect(rowsOf(...header, '-a\r', '+b\r')).toMatchObject([{ isCrlf: true }, {}, { text: 'a' }, { text: 'b' }]);
  expect(rowsOf(...header, '-a', '+a\r').slice(2)).toMatchObject([{ text: 'a' }, { text: 'a\r' }]);
});

it('has every line in a row, in order, whatever the lines are', () => {
  const line = fc.constantFrom(
    ...[
      'diff --git a/x b/x',
      'diff -u x y',
      'index 1',
      'rename from x',
      '--- a/x',
      '+++ b/x',
      '--- ',
      '-- ',
      '+',
      '-a',
      ' b',
    ],
    ...['@@ -1,2 +1,2 @@', '@@ -1 +1 @@', '@@', '@@@ -1 -1 +1 @@@', '\\ x', 'Binary files differ', 'constructor'],
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 30, size: 'max' }), (lines) => {
      const written = diffRows(lines).map((row) => (marks[row.kind] ?? '') + row.text);
      expect(written.join('\n')).toBe(lines.join('\n'));
    }),
    { numRuns: 1000 },
  );
});
