import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { LookUps } from './look-ups.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const never = () => new Promise(() => {});

function guarded(lookUp, read = (given) => given) {
  const reported = [];
  const lookUps = new LookUps(5_000, (error) => reported.push(error.message));
  const call = lookUps.guard('groups', lookUp, read);
  const outcomeFor = (tenant) => call({ tenant }).catch(({ code }) => code);
  return { lookUps, call, outcomeFor, reported };
}

it.each([
  ['throws', () => JSON.parse('{'), 'JSON'],
  ['rejects with no error', () => Promise.reject(undefined), 'undefined'],
  ['gives nonsense', () => 7, 'It must give a list.'],
  ['hangs', never, 'no reply within 5 s'],
])('is unavailable when the function %s, and tells only the operator why', async (_, lookUp, reason) => {
  const { call, reported } = guarded(lookUp, () => {
    throw new Error('It must give a list.');
  });
  const failure = call({ tenant: 'acme' }).catch((error) => error);
  await vi.advanceTimersByTimeAsync(5_000);
  expect(await failure).toMatchObject({ code: 'unavailable', message: expect.not.stringContaining(reason) });
  expect(reported).toEqual([expect.stringMatching(`groups failed for the tenant "acme": .*${reason}`)]);
  expect(vi.getTimerCount()).toBe(0);
});

it('bounds the calls of a tenant that hangs, and serves another meanwhile', async () => {
  const lookUp = vi.fn(({ tenant }) => (tenant === 'slow' ? never() : 'found'));
  const { outcomeFor } = guarded(lookUp);
  const slow = Array.from({ length: 2_100 }, () => outcomeFor('slow'));
  expect(lookUp).toHaveBeenCalledTimes(32);
  expect(await slow.at(-1)).toBe('unavailable');
  expect(await outcomeFor('other')).toBe('found');
  await vi.advanceTimersByTimeAsync(5_000);
  expect(new Set(await Promise.all(slow))).toEqual(new Set(['unavailable']));
});

it('tries one call at a time after a time-out, and all again once one returns', async () => {
  const lookUp = vi.fn(never);
  const { outcomeFor } = guarded(lookUp);
  outcomeFor('acme');
  await vi.advanceTimersByTimeAsync(5_000);
  const [, second] = [outcomeFor('acme'), outcomeFor('acme')];
  await vi.advanceTimersByTimeAsync(1_000);
  expect(await second).toBe('unavailable');
  expect(lookUp).toHaveBeenCalledTimes(2);

  await vi.advanceTimersByTimeAsync(4_000);
  lookUp.mockImplementation(() => new Promise((resolve) => setTimeout(resolve, 600, 'found')));
  const later = Promise.all([1, 2, 3].map(() => outcomeFor('acme')));
  await vi.advanceTimersByTimeAsync(1_200);
  expect(await later).toEqual(['found', 'found', 'found']);
});

it('ends every call when it closes, and starts and reports none', async () => {
  const lookUp = vi.fn(never);
  const { lookUps, outcomeFor, reported } = guarded(lookUp);
  const calls = Array.from({ length: 40 }, () => outcomeFor('acme'));
  lookUps.close();
  expect(new Set(await Promise.all([...calls, outcomeFor('acme')]))).toEqual(new Set(['unavailable']));
  expect([lookUp.mock.calls.length, reported, vi.getTimerCount()]).toEqual([32, [], 0]);
});

it('tells that a tenant is slow once a call is, then at once for a minute, and never of another', async () => {
  const { lookUps, outcomeFor } = guarded(({ tenant }) => (tenant === 'slow' ? never() : 'found'));
  const told = [];
  const watch = (tenant, work) => lookUps.slowTenants.during(tenant, () => told.push(tenant), work);
  watch('slow', () => outcomeFor('slow'));
  watch('other', () => outcomeFor('other').then(never));
  await vi.advanceTimersByTimeAsync(199);
  expect(told).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  watch('slow', async () => {});
  expect(told).toEqual(['slow', 'slow']);
  await vi.advanceTimersByTimeAsync(60_000);
  watch('slow', async () => {});
  expect(told).toHaveLength(2);
});
