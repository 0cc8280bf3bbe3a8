import { expect } from 'vitest';

export const PATIENCE_MS = 15_000;

/** `expect.poll`, whatever the host project has set as its timeout. */
export function eventually<T>(read: () => T): ReturnType<typeof expect.poll<T>> {
  return expect.poll(read, { timeout: PATIENCE_MS, interval: 2 });
}
