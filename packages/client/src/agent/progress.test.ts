import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Progress } from './progress.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start(send = async () => {}) {
  const sent = [];
  return { sent, progress: new Progress((steps) => sent.push(steps) && send()) };
}

it('sends the first line at once, and what gathers after it a second later', async () => {
  const { progress, sent } = start();
  progress.report('a');
  await vi.advanceTimersByTimeAsync(0);
  progress.report('b');
  progress.report('c');
  await vi.advanceTimersByTimeAsync(999);
  expect(sent).toEqual([{ steps: ['a'], stepCount: 1 }]);
  await vi.advanceTimersByTimeAsync(5_000);
  expect(sent.slice(1)).toEqual([{ steps: ['b', 'c'], stepCount: 3 }]);
  expect([vi.getTimerCount(), progress.stop()]).toEqual([0, undefined]);
});

it('sends refused lines again, and leaves the last write those that have had no reply', async () => {
  const replies = [() => Promise.reject(new Error('Down')), () => new Promise(() => {})];
  const { progress, sent } = start(() => replies.shift()());
  progress.report('a');
  await vi.advanceTimersByTimeAsync(1_000);
  progress.report('b');
  expect(sent.map(({ steps }) => steps)).toEqual([['a'], ['a']]);
  expect(progress.stop()).toEqual({ steps: ['a', 'b'], stepCount: 2 });
  progress.report('c');
  expect(vi.getTimerCount()).toBe(0);
});
