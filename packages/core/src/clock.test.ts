import { afterEach, expect, it, vi } from 'vitest';
import { after } from './clock.ts';

afterEach(() => vi.useRealTimers());

it('waits out a delay that is too long for one timer', () => {
  vi.useFakeTimers();
  const thirtyDays = 30 * 24 * 3600_000;
  const callback = vi.fn();
  after(thirtyDays, callback);
  vi.advanceTimersByTime(thirtyDays - 1);
  expect(callback).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(callback).toHaveBeenCalledOnce();
});
