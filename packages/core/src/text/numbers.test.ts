import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readNumber, writeNumber } from './numbers.ts';

it.each([
  ['en-US', '1,234.5', 1234.5],
  ['en-US', '1,500', 1500],
  ['en-US', '1.500', 1.5],
  ['en-US', '12,5', 12.5],
  ['en-US', '0,500', 0.5],
  ['en-US', ' -.5 ', -0.5],
  ['de-DE', '1.234,5', 1234.5],
  ['de-DE', '1.500', 1500],
  ['de-DE', '1,500', 1.5],
  ['de-DE', '1.5', 1.5],
  ['fr-FR', '1 234,5', 1234.5],
  ['fr-FR', '1\u202f234.5', 1234.5],
  ['de-CH', '1’234.5', 1234.5],
  ['en-IN', '12,34,567', 1234567],
  ['sv-SE', '\u22123', -3],
  ['ar-EG', '١٬٢٣٤٫٥', 1234.5],
  ['ja-JP', '１２', 12],
])('in %s reads %j as %d', (locale, text, value) => expect(readNumber(text, locale)).toBe(value));

it.each(['', '-', '1,2,3', '1.234,5', '12 34', '0x10', 'Infinity', '5 kg', '1,23,4.5', '1_000'])(
  'takes %j for no number in English',
  (text) => expect(readNumber(text, 'en-US')).toBeNaN(),
);

it('reads back every number that it writes', () => {
  const locales = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'ar-EG', 'hi-IN');
  const holds = (value, locale) => readNumber(writeNumber(value, locale), locale) === value;
  fc.assert(fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), locales, holds), { seed: 1 });
});
