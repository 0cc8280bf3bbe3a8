// The build replaces this module with the finished text, so the published package needs no bundler and reads no file.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

let bundled: Promise<string> | undefined;

/** The inbox's browser code, as one ES module. */
export function inboxScript(): Promise<string> {
  bundled ??= build({
    entryPoints: [fileURLToPath(new URL('./page/main.ts', import.meta.url))],
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    write: false,
  }).then(({ outputFiles }) => outputFiles.map(({ text }) => text).join(''));
  return bundled;
}
