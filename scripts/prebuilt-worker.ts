import type { Plugin } from 'esbuild';
import { workerScript } from '../packages/server/src/stores/sqlite/script.ts';

/** From source, the script of SQLite's thread is bundled when a store opens. A bundle carries the result. */
export const prebuiltWorker: Plugin = {
  name: 'prebuilt-worker',
  setup(build) {
    build.onLoad({ filter: /sqlite[\\/]script\.ts$/ }, async () => ({
      contents: `export const workerScript = async () => ${JSON.stringify(await workerScript())};`,
    }));
  },
};
