import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { defineConfig, type Options } from 'tsup';
import { inboxScripts } from './packages/ui/src/inbox/script.ts';
import { browserEntries, buildForBrowsers } from './scripts/build-for-browsers.ts';
import { bundled, keepLicences, requiresAsImports } from './scripts/bundled.ts';
import { entries } from './scripts/entries.ts';
import { prebuiltWorker } from './scripts/prebuilt-worker.ts';

/** From source, the inbox is bundled when it is first served. The package carries the result, and needs no bundler. */
const prebuiltInbox: Plugin = {
  name: 'prebuilt-inbox',
  setup(build) {
    build.onLoad({ filter: /inbox[\\/]script\.ts$/ }, async () => ({
      contents: `export const inboxScripts = async () => (${JSON.stringify(await inboxScripts())});`,
    }));
  },
};

// Left to itself, tsup type-checks the source once for each entry and format, which takes over a minute. So tsc writes the
// declarations, and tsup only bundles them. tsc checks nothing here: an install from a git URL lacks the agent frameworks.
const declarations = '.build';
const declarationOf = (source: string): string => `./${declarations}/${source.replace(/^\.\/|\.ts$/g, '')}.d.ts`;
const paths: Record<string, [string]> = JSON.parse(readFileSync('tsconfig.json', 'utf8')).compilerOptions.paths;
for (const folder of ['dist', declarations]) rmSync(folder, { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json'], {
  stdio: 'inherit',
});

await buildForBrowsers('dist');
const otherEntries = Object.fromEntries(Object.entries(entries).filter(([name]) => !browserEntries.includes(name)));

const anyOf = (names: string[]): RegExp => new RegExp(`^(${names.join('|')})(/|$)`);

const shared: Options = {
  target: 'node20',
  // `node:sqlite` exists only with its prefix.
  removeNodeProtocol: false,
  dts: {
    entry: Object.fromEntries(Object.entries(entries).map(([name, source]) => [name, declarationOf(source)])),
    compilerOptions: {
      paths: Object.fromEntries(Object.entries(paths).map(([name, [source]]) => [name, [declarationOf(source)]])),
    },
  },
  silent: true,
};

export default defineConfig([
  {
    ...shared,
    format: 'esm',
    entry: { ...otherEntries, bin: 'packages/cli/src/bin.ts' },
    // tsup would settle undici before our plugin saw it.
    noExternal: [anyOf([...bundled, 'undici'])],
    esbuildPlugins: [prebuiltInbox, prebuiltWorker, requiresAsImports, keepLicences],
  },
  {
    ...shared,
    format: 'cjs',
    entry: entries,
    // The last four have no CommonJS build of their own.
    noExternal: [anyOf([...bundled, 'superjson', 'jose', 'lit', '@exodus/bytes'])],
    esbuildPlugins: [prebuiltInbox, prebuiltWorker, keepLicences],
  },
]);
