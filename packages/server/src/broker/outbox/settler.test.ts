import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createSettler } from './settler.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function setUp(write = async () => {}) {
  const [groups, errors] = [[], []];
  const store = { settleMessages: (outcomes) => groups.push(outcomes.length) && write() };
  const settle = createSettler(store, (error) => errors.push(error));
  return { groups, errors, settle: (isLast = false) => settle({ id: 'a', retryAt: null }, isLast) };
}

it('writes when 16 have gathered, when the last has come, or after 10 ms', async () => {
  const { groups, settle } = setUp();
  for (let count = 0; count < 20; count++) {
    settle(count === 19);
    await vi.advanceTimersByTimeAsync(0);
  }
  expect([groups, vi.getTimerCount()]).toEqual([[16, 4], 0]);
  settle();
  await vi.advanceTimersByTimeAsync(9);
  settle();
  await vi.advanceTimersByTimeAsync(1);
  expect(groups).toEqual([16, 4, 2]);
});

it('gathers all that come while the store is busy, and outlives a write that fails', async () => {
  const writes = [];
  const { groups, errors, settle } = setUp(() => new Promise((resolve, reject) => writes.push({ resolve, reject })));
  const results = [];
  for (let count = 0; count < 3; count++) {
    results.push(settle(true));
    await vi.advanceTimersByTimeAsync(20);
  }
  writes[0].reject('Disk full');
  await vi.advanceTimersByTimeAsync(0);
  writes[1].resolve();
  expect([await Promise.all(results), groups, errors]).toEqual([[false, true, true], [1, 2], ['Disk full']]);
});
