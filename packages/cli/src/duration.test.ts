import { expect, it } from 'vitest';
import { formatDuration, readDuration } from './duration.ts';

it.each([
  ['250ms', 250],
  ['90s', 90_000],
  ['8H', 28_800_000],
  ['1.5h', 5_400_000],
  ['1h30m', 5_400_000],
  ['1 hour 30 minutes', 5_400_000],
  ['2w', 1_209_600_000],
  ['1y', 31_536_000_000],
])('reads %s', (text, ms) => expect(readDuration(text)).toBe(ms));

it.each(['', '300', '0s', '-5m', '1h30', '1,5h', '3 months', 'in 5m', '5m ago', '1e3s', '101y'])(
  'refuses "%s"',
  (text) => expect(readDuration(text)).toBeUndefined(),
);

it.each([
  [-5, '0s'],
  [1, '1s'],
  [59_001, '1m 0s'],
  [299_000, '4m 59s'],
  [28_740_000, '7h 59m'],
  [90_000_000, '1d 1h'],
])('shows %i ms as %s', (ms, text) => expect(formatDuration(ms)).toBe(text));
