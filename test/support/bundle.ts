import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll } from 'vitest';
import { prebuiltWorker } from '../../scripts/prebuilt-worker.ts';

// It has a native part, which cannot be bundled.
const libsql = createRequire(import.meta.url).resolve('libsql');

/** Bundles a script for the enclosing suite, so that it starts quickly and has no loader that could hold it open. */
export function bundled(folder, name) {
  const outfile = join(mkdtempSync(join(tmpdir(), 'askuser-bundle-')), `${basename(name, '.ts')}.mjs`);
  afterAll(() => rmSync(join(outfile, '..'), { recursive: true, force: true }));
  beforeAll(() =>
    build({
      entryPoints: [join(folder, name)],
      outfile,
      bundle: true,
      format: 'esm',
      platform: 'node',
      conditions: ['askuser-source'],
      alias: { libsql },
      external: [libsql],
      plugins: [prebuiltWorker],
      banner: {
        js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
      },
    }),
  );
  return outfile;
}
