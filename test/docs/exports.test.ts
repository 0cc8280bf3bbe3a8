import { expect, it } from 'vitest';
import { exportsPage } from './reference/exports.ts';
import { callablesByEntry } from './reference/options.ts';
import { docOf, entries } from './reference/source.ts';

// An exported name is kept for ever. To add one on purpose: npm run docs
it('the exported names are those in docs/exports.md', async () => {
  await expect(exportsPage()).toMatchFileSnapshot('../../docs/exports.md');
});

it('every export, and every method in the reference, has a TSDoc', () => {
  const exported = entries.flatMap(({ exports }) => exports).map(({ name, symbol }) => ({ name, doc: docOf(symbol) }));
  const all = [...exported, ...callablesByEntry().flatMap(({ callables }) => callables)];
  expect(all.filter(({ doc }) => !doc).map(({ name }) => name)).toEqual([]);
  expect(all.length).toBeGreaterThan(300);
});
