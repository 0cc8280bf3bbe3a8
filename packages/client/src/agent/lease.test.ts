import { setImmediate } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { Lease } from './lease.ts';

const leaseMs = 30;

function firstOutcome(send) {
  return new Promise((resolve) => {
    const commands = { send: () => send().then(() => resolve('renewed')) };
    const lease = new Lease(commands, { id: 't', attempt: 1 }, leaseMs, ({ code }) => resolve(code));
    onTestFinished(() => lease.end());
  });
}

it('renews a lease after a sleep that is longer than the lease', async () => {
  const outcome = firstOutcome(() => setImmediate());
  // As on waking, every timer is overdue at once.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2 * leaseMs);
  expect(await outcome).toBe('renewed');
});

it('gives up a lease whose renewal gets no reply', async () => {
  expect(await firstOutcome(() => new Promise(() => {}))).toBe('lease_lost');
});
