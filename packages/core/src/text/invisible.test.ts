import { expect, it } from 'vitest';
import {
  keepLineEndings,
  markInvisible,
  revealBrokenContinuations,
  revealInCommand,
  revealInvisible,
} from './invisible.ts';

it.each([
  '0000',
  '000D',
  '001B',
  '0085',
  '00A0',
  '00AD',
  '061C',
  '200B',
  '200D',
  '200F',
  '2028',
  '202E',
  '2066',
  '2800',
  '3164',
  'D83D',
  'FE0F',
  'FEFF',
  'E0041',
])('spells U+%s', (code) => {
  expect(revealInvisible(`a${String.fromCodePoint(Number.parseInt(code, 16))}b`)).toBe(`a⟨U+${code}⟩b`);
});

it('leaves ordinary text and whole emoji alone', () => {
  const text = 'rm -rf\t"é" שלום 日本語\n👩‍💻 👩🏽‍💻 ❤️ ❤️‍🔥';
  expect(revealInvisible(text)).toBe(text);
});

it('shows what hides behind an emoji', () => {
  expect(revealInvisible('❤\ufe0f\ufe0f\ufe01 👩\u200d')).toBe('❤\ufe0f⟨U+FE0F⟩⟨U+FE01⟩ 👩⟨U+200D⟩');
});

it('marks only the real thing, and not text that looks like its spelling', () => {
  expect(markInvisible('⟨U+200B⟩\u202eb', (spelling) => ({ spelling }))).toEqual([
    '⟨U+200B⟩',
    { spelling: '⟨U+202E⟩' },
    'b',
  ]);
});

it.each([
  ['a\r\nb', 'x\na\nb!', 'x\r\na\r\nb!'],
  ['a\r\nb', 'a\r\nb!', 'a\r\nb!'],
  ['a\r\nb\nc\r\n', 'a\n😀\nx\nc\n', 'a\r\n😀\nx\nc\r\n'],
  ['a\rb\r\n', 'a\nb\n', 'a\rb\r\n'],
  ['a\rb\r\n', '', ''],
  ['a\nb', 'a\n\nb', 'a\n\nb'],
])('keeps the line endings of %j when a text box gives %j', (before, typed, kept) => {
  expect(keepLineEndings(before, typed)).toBe(kept);
});

it.each([
  ['deploy \\ \n  --dry-run', 'deploy \\⟨U+0020⟩\n  --dry-run'],
  ['deploy \\\t ', 'deploy \\⟨U+0009⟩ '],
  ['Remove-Item x ` \n-WhatIf', 'Remove-Item x `⟨U+0020⟩\n-WhatIf'],
  ['del x ^ \n/p', 'del x ^⟨U+0020⟩\n/p'],
  ['cd my\\ files \\\nUse `ls` \nnext', 'cd my\\ files \\\nUse `ls` \nnext'],
])('spells a space only where it breaks a continuation, in %j', (text, shown) => {
  expect([revealInvisible(text), revealBrokenContinuations(text)]).toEqual([shown, shown]);
});

it('spells the end of any line of a command', () => {
  expect(revealInCommand('cat <<EOF\nx y\nEOF \nls')).toBe('cat <<EOF\nx y\nEOF⟨U+0020⟩\nls');
});
