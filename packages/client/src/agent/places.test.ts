import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { deferred } from '../../../../test/support/app.ts';
import { Places } from './places.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms = 100) => vi.advanceTimersByTimeAsync(ms);

/** A wait that the test ends, and that notes how it settled for its handler. */
function waitIn(place) {
  const { promise, resolve } = deferred();
  const wait = { end: () => resolve() ?? pass(0), outcome: 'waiting' };
  place.whileWaiting(promise).then(
    () => (wait.outcome = 'goes on'),
    (reason) => (wait.outcome = reason),
  );
  return wait;
}

it('keeps the place of a brief wait, and of every wait by default', async () => {
  const [places, byDefault] = [new Places(1, 5, () => {}), new Places(1, 0, () => {})];
  const wait = waitIn(places.take());
  waitIn(byDefault.take());
  await pass(99);
  await wait.end();
  await pass();
  expect([wait.outcome, places.room, byDefault.room]).toEqual(['goes on', 0, 0]);
});

it('lets no more wait than maxWaiting, and one of them still goes on when its wait is over', async () => {
  const places = new Places(1, 1, () => {});
  const first = waitIn(places.take());
  await pass();
  expect(places.room).toBe(1);
  waitIn(places.take());
  await pass();
  expect(places.room).toBe(0);
  await first.end();
  expect(first.outcome).toBe('goes on');
});

it('gives a free place to one that has waited before a new task, and not while a take has it', async () => {
  const places = new Places(1, 5, () => {});
  const wait = waitIn(places.take());
  await pass();
  places.reserve(1);
  await wait.end();
  const other = places.take();
  places.reserve(0);
  await pass();
  expect(wait.outcome).toBe('waiting');
  other.leave();
  expect(places.room).toBe(0);
  await pass(0);
  expect(wait.outcome).toBe('goes on');
});

it('counts a handler as waiting until the last of its waits is over', async () => {
  const places = new Places(1, 5, () => {});
  const place = places.take();
  const waits = [waitIn(place), waitIn(place)];
  await pass();
  await waits[0].end();
  expect([waits[0].outcome, places.room]).toEqual(['goes on', 1]);
  await waits[1].end();
  expect([waits[1].outcome, places.room]).toEqual(['goes on', 0]);
});

it('gives no answer to an attempt that ended while it waited for its place', async () => {
  const places = new Places(1, 5, () => {});
  const place = places.take();
  const wait = waitIn(place);
  await pass();
  const other = places.take();
  await wait.end();
  place.leave('cancelled');
  other.leave();
  await pass(0);
  expect([wait.outcome, places.room, vi.getTimerCount()]).toEqual(['cancelled', 1, 0]);
});
