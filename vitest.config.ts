import { availableParallelism } from 'node:os';
import { defaultExclude, defineConfig } from 'vitest/config';

// These install packages, kill processes or simulate at length, or start a browser or a command for each case. Of the last
// kind, `npm test` keeps the main paths, and leaves the rest to `npm run test:long`.
const longTests = [
  'test/{crash,load,package,serverless,surfaces}/**/*.test.ts',
  'test/model/!(quick).test.ts',
  'test/transports/{bun,cuts,scripts,shutdown}.test.ts',
  'test/{delegation/example,rest/other-languages,stores/pgbouncer}.test.ts',
  'test/browser/!(approval|fields|form|inline|size).test.ts',
  'test/cli/!(answer|approve|ask|setup|task).test.ts',
  'test/local/!(local-token|proof|task-token).test.ts',
];

export default defineConfig(({ mode }) => ({
  // `askuser/*` resolves to the source, so that tests need no build and import what users import.
  ssr: { resolve: { conditions: ['askuser-source', 'node'] } },
  test: {
    include: mode === 'long' ? longTests : ['packages/*/src/**/*.test.ts', 'test/**/*.test.ts'],
    exclude: [...defaultExclude, ...(mode === 'quick' ? longTests : [])],
    setupFiles: ['test/support/home.ts'],
    typecheck: {
      enabled: mode !== 'long',
      include: ['packages/*/src/**/*.test-d.ts', 'test/**/*.test-d.ts'],
      tsconfig: 'test/tsconfig.types.json',
    },
    // Many tests wait on other processes, so two workers pay even on two cores, where vitest would take one.
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    // Limits for a test that hangs, not measures of speed: real processes start slowly on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 15_000, interval: 10 } },
  },
}));
