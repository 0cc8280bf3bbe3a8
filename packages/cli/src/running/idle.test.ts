import { expect, it, onTestFinished, vi } from 'vitest';
import { watchForIdle } from './idle.ts';

const minute = 60_000;
const tasks = { queued: 0, running: 0, parked: 0 };
const nothing = { questions: { pending: 0 }, tasks, outbox: 0, connections: 0, subscriptions: 0 };

function watch(state: { stats?: object; hasDevice?: boolean }) {
  vi.useFakeTimers();
  const onIdle = vi.fn();
  const watched = { stats: async () => ({ ...nothing, ...state.stats }), hasDevice: () => state.hasDevice ?? false };
  const { touch, stop } = watchForIdle(watched, onIdle);
  onTestFinished(() => {
    stop();
    vi.useRealTimers();
  });
  return { onIdle, touch };
}

it.each([
  { hasDevice: true },
  { stats: { connections: 1 } },
  { stats: { subscriptions: 1 } },
  { stats: { questions: { pending: 1 } } },
  { stats: { tasks: { ...tasks, parked: 1 } } },
  { stats: { outbox: 1 } },
])('keeps the server while it has %j, and for ten minutes more', async (state) => {
  const { onIdle } = watch(state);
  await vi.advanceTimersByTimeAsync(60 * minute);
  Object.assign(state, { stats: undefined, hasDevice: false });
  await vi.advanceTimersByTimeAsync(10 * minute);
  expect(onIdle).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(minute / 2);
  expect(onIdle).toHaveBeenCalledOnce();
});

it('counts work that comes and goes between two looks', async () => {
  const { onIdle, touch } = watch({});
  await vi.advanceTimersByTimeAsync(9 * minute);
  touch();
  await vi.advanceTimersByTimeAsync(9 * minute);
  expect(onIdle).not.toHaveBeenCalled();
});
