import { expect, it, onTestFinished, vi } from 'vitest';
import { createPairing } from './pairing.ts';

it('takes no code before there is one, or after an hour', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const remember = vi.fn();
  const { newCode, onStart } = createPairing('Telegram', { user: 'ann', people: {}, delayMs: undefined, remember });
  expect(await onStart({ code: 'undefined', address: 7 })).toBeUndefined();
  const code = newCode('ann');
  vi.advanceTimersByTime(3_600_000);
  expect(await onStart({ code, address: 7 })).toBeUndefined();
  expect(remember).not.toHaveBeenCalled();
});
