import { expect, it } from 'vitest';
import { escapeControls, oneLine, printable } from './printable.ts';

const everyCharacter = Array.from({ length: 0x2100 }, (_, code) => String.fromCharCode(code)).join('');
const codesIn = (text: string) => [...text].map((character) => character.charCodeAt(0));
const within = (code, ...ranges) => ranges.some(([first, last]) => code >= first && code <= last);
const isControl = (code) => within(code, [0, 0x1f], [0x7f, 0x9f], [0x200e, 0x200f], [0x2028, 0x202e], [0x2066, 0x2069]);

it('leaves no control character but the line feed, and on one line not even that', () => {
  expect(codesIn(printable(everyCharacter)).filter(isControl)).toEqual([0x0a]);
  expect(codesIn(oneLine(everyCharacter)).filter(isControl)).toEqual([]);
});

it('keeps the meaning of JSON', () => {
  const json = escapeControls(JSON.stringify([everyCharacter, '\\\x7f']));
  expect(codesIn(json).filter(isControl)).toEqual([]);
  expect(JSON.parse(json)).toEqual([everyCharacter, '\\\x7f']);
});

it('leaves ordinary text readable', () => {
  expect(printable('שלום\u200f 👩‍💻\r\n\tمی‌خواهم')).toBe('שלום 👩‍💻\n  می‌خواهم');
});
