import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // `askuser/*` resolves to the source, so that tests need no build and import what users import.
  ssr: { resolve: { conditions: ['askuser-source', 'node'] } },
  test: {
    include: ['packages/*/src/**/*.test.ts', 'test/**/*.test.ts'],
    typecheck: {
      enabled: true,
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
});
