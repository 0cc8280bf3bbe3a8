// Every function that reads an agent's or a person's text, on long runs of marks, spaces and repeats. Nothing is timed. A run
// is so long that work which grows with its square takes minutes, and the test is stopped, while linear work takes
// milliseconds.
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { readers } from './readers.ts';
import { runsOf } from './runs.ts';

const length = 600_000;
/** Stops what blocks the event loop, as vitest's own timeout cannot. */
const timeout = 30_000;

it.each(Object.entries(readers))('%s', (_name, { read, units, check }) => {
  for (const text of runsOf(length, units)) check(runInNewContext('read(text)', { read, text }, { timeout }), text);
  expect.hasAssertions();
});
