// The build replaces this module with the finished text. A host's bundler can carry text along, but not a worker's file.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

let bundled: Promise<string> | undefined;

/** `worker.ts` and all that it imports, as one script. */
export function workerScript(): Promise<string> {
  bundled ??= build({
    entryPoints: [fileURLToPath(new URL('./worker.ts', import.meta.url))],
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: ['libsql'],
    // It imports only Node's own modules. So wrapped, it also runs where `NODE_OPTIONS` has Node take it for an ES module.
    banner: { js: '((require) => {' },
    footer: { js: '})(process.getBuiltinModule);' },
    write: false,
  }).then(({ outputFiles }) => outputFiles.map(({ text }) => text).join(''));
  return bundled;
}
