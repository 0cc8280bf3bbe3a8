import { expect, it } from 'vitest';
import { formatTable } from './table.ts';

const columns = [
  { title: 'A', cell: (row) => row[0] },
  { title: 'B', cell: (row) => row[1] },
];

it('aligns by the width on screen', () => {
  expect(formatTable(columns, ['日本:1'.split(':'), 'e\u0301:2'.split(':')])).toBe('A     B\n日本  1\ne\u0301     2');
});

it('shortens the widest column to fit the screen', () => {
  expect(formatTable(columns, [['x'.repeat(300_000), 'kept']], 26).split('\n')[1]).toBe(`${'x'.repeat(19)}…  kept`);
});

it.each([
  ['日本', 4],
  ['e\u0301', 1],
  ['👩‍👩‍👧', 2],
  ['🇫🇷', 2],
  ['𠮷', 2],
])('cuts between whole characters, and keeps as many of %s as fit', (text, width) => {
  const [, line] = formatTable(columns, [[text.repeat(100), 'kept']], 27).split('\n');
  expect(line).toBe(`${text.repeat(20 / width)}…  kept`);
});
