import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { buildForBrowsers } from '../../scripts/build-for-browsers.ts';
import { bundleSplit } from './support/browser.ts';

// The package as users get it, but for the entries that no page takes. Here it finds the checkout's Lit.
let built: string;
beforeAll(async () => {
  mkdirSync('node_modules/.cache', { recursive: true });
  built = mkdtempSync(resolve('node_modules/.cache/built-'));
  cpSync('package.json', join(built, 'package.json'));
  await buildForBrowsers(join(built, 'dist'));
});
afterAll(() => rmSync(built, { recursive: true }));

const bundleBuilt = (contents, options = {}) =>
  bundleSplit(contents, { stdin: { contents, resolveDir: built }, conditions: [], ...options });

it.each(['webSocketTransport', 'httpTransport'])(
  'the element with the user client on %s is at most 45 KB gzipped, and holds nothing that only asking or fields need',
  async (transport) => {
    const program = `export { createUserClient, ${transport} } from 'askuser/client'; import 'askuser/ui/element';`;
    const { atOnce: text, inputs } = await bundleBuilt(program, { minify: true });
    expect(text).toContain('ask-user');
    expect(inputs.filter((path) => /zod|packages\//.test(path))).toEqual([]);
    for (const absent of ['must hold at least one field', 'a form takes values', 'Genehmigen', 'ECDH-ES', '~standard'])
      expect(text).not.toContain(absent);
    expect(gzipSync(text).length).toBeLessThanOrEqual(45_000);
  },
);

it('the form model holds no Lit, though each type of question also says how it is drawn', async () => {
  const { atOnce: text, inputs } = await bundleBuilt("export * from 'askuser/ui';");
  expect(text).toContain('renderFields');
  expect(inputs.filter((path) => path.includes('.pnpm'))).toEqual([]);
});
