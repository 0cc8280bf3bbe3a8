// Every function that reads an agent's or a person's text, on long runs of marks, spaces and repeats. Nothing is timed. A run
// is so long that work which grows with its square takes minutes, and the test is stopped, while linear work takes
// milliseconds.
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readers } from './readers.ts';

const length = 600_000;
/** Stops what blocks the event loop, as vitest's own timeout cannot. */
const timeout = 30_000;

const repeated = (unit, count = length) => unit.repeat(Math.ceil(count / unit.length));
/** Normalising sorts these two, which are in the wrong order. */
const marks = `a${repeated('\u0301', length / 2)}${repeated('\u0316', length / 2)}`;
const signs = [...'aя한㌖😀\u200d\u202e1.,:-_*`"\'\\/<>[({|#@=&+ \t\r\n'];
const [mixture] = fc.sample(fc.array(fc.constantFrom(...signs), { minLength: 9, maxLength: 9 }), {
  seed: 24,
  numRuns: 1,
});

it.each(Object.entries(readers))('%s', (_name, { read, units = [], check }) => {
  // A run that ends in something else is what makes a pattern go back and try again.
  const runs = [marks, ...[' ', 'a', mixture.join(''), ...units].map((unit) => `${repeated(unit)}~`)];
  for (const text of runs) check(runInNewContext('read(text)', { read, text }, { timeout }), text);
  expect.hasAssertions();
});
