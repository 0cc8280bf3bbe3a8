import { expect, it } from 'vitest';
import { Gatherer } from './gatherer.ts';

it('hands a turn of frames on together, in order', async () => {
  const gatherer = new Gatherer();
  const seen = [];
  for (const name of ['a', 'b']) {
    gatherer.add(100, () => {
      seen.push(name);
      queueMicrotask(() => seen.push(`after ${name}`));
    });
    await new Promise(process.nextTick);
  }
  expect(seen).toEqual([]);
  await new Promise(setImmediate);
  expect(seen).toEqual(['a', 'b', 'after a', 'after b']);
});

it.each([
  ['one large frame', 1, 1_000_000],
  ['many empty ones', 10_000, 0],
])('holds little of %s, and keeps the order', (_, count, bytes) => {
  const gatherer = new Gatherer();
  const seen = [];
  gatherer.add(10, () => seen.push(-1));
  for (let n = 0; n < count; n++) gatherer.add(bytes, () => seen.push(n));
  expect(seen.length).toBeGreaterThan(0.9 * count + 1);
  gatherer.flush();
  expect(seen).toEqual(Array.from({ length: count + 1 }, (_, n) => n - 1));
});
