import { expect, it } from 'vitest';
import { exportsPage } from './reference/exports.ts';

// An exported name is kept for ever. To add one on purpose: npm run docs
it('the exported names are those in docs/exports.md', async () => {
  await expect(exportsPage()).toMatchFileSnapshot('../../docs/exports.md');
});
