// The stand-ins for Telegram and Slack live as long as a test does, so vitest runs the writer.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['askuser-source', 'node'] } },
  test: { include: ['test/stores/samples/write.ts'], testTimeout: 60_000, expect: { poll: { timeout: 15_000 } } },
});
