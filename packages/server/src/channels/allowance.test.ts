import { expect, it } from 'vitest';
import { Allowance } from './allowance.ts';

function setUp(calls) {
  const allowance = new Allowance({ calls, perMs: 1_000 });
  const call = (caller, now) => allowance.admits(caller, now) && !allowance.count({ at: now, tenant: caller.tenant });
  return { allowance, call };
}

it("keeps the next place for a tenant that was refused, while another's lanes take each as it comes free", () => {
  const { allowance, call } = setUp(30);
  const small = { tenant: 'small', lane: 'small' };
  let [ahead, now] = [0, 0];
  for (; now < 5_000; now += 10) {
    if (call({ tenant: 'big', lane: `big ${now}` }, now) && now > 500) ahead++;
    // These take the spare places.
    if (now === 400) for (const tenant of ['third', 'fourth']) call({ tenant, lane: tenant }, now);
    if (now >= 500 && (now === 500 || allowance.opensAt(small, now) <= now) && call(small, now)) break;
  }
  expect([ahead, now]).toEqual([0, 1_000]);
});

it('gives a single place to tenants in turn, whichever asks first', () => {
  const { call } = setUp(1);
  const callers = ['big', 'small'].map((tenant) => ({ tenant, lane: tenant }));
  const served = [0, 1_000, 2_000, 3_000].flatMap((now) => callers.filter((caller) => call(caller, now)));
  expect(served.map(({ tenant }) => tenant)).toEqual(['big', 'small', 'big', 'small']);
});

it.each([
  ['default', 30],
  ['big', 28],
])('lets the tenant %s make %i calls of 30', (tenant, count) => {
  const { call } = setUp(30);
  expect(Array.from({ length: 40 }).filter(() => call({ tenant, lane: '' }, 0))).toHaveLength(count);
});

it.each([1, 2, 7])('never passes a limit of %i, and sends whoever it refuses to a later time', (calls) => {
  const { allowance, call } = setUp(calls);
  const made = [];
  for (let step = 0, now = 0; step < 1_000; now += (step++ * 37) % 101) {
    const caller = { tenant: `${step % 5}`, lane: `${step % 15}` };
    if (call(caller, now)) expect(now - (made[made.push(now) - 1 - calls] ?? -1_000)).toBeGreaterThanOrEqual(1_000);
    else expect(allowance.opensAt(caller, now)).toBeGreaterThan(now);
  }
  expect(made.length).toBeGreaterThan(40 * calls);
});
