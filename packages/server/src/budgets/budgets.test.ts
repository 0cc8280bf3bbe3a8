import { setImmediate as yieldToLoop } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { resolveLimits } from '../limits.ts';
import { KIB, MIB } from '../weight.ts';
import { Budgets } from './budgets.ts';
import { MOST_WEIGHT_IN_TURN, Pace } from './pace.ts';
import { Pool } from './pool.ts';
import { Tab } from './tab.ts';

it('lets one payer at a time overdraw, at no more cost to the others than its share', () => {
  const pool = new Pool(12 * MIB, 4 * MIB);
  expect(pool.lacking('a', 100 * MIB)).toBeUndefined();
  pool.add('a', 100 * MIB);
  expect(pool.lacking('a', 1)).toBe('principal');
  expect(pool.lacking('b', 5 * MIB)).toBe('server');
  expect(pool.lacking('b', 4 * MIB)).toBeUndefined();
  pool.add('a', -100 * MIB);
  expect(pool.lacking('b', 5 * MIB)).toBeUndefined();
});

it('keeps the last quarter for payers that hold little, and has no more than its total', () => {
  const pool = new Pool(12 * MIB, 3 * MIB);
  for (const payer of 'abc') pool.add(payer, 3 * MIB);
  expect(pool.lacking('d', MIB)).toBe('server');
  let light = 0;
  while (!pool.lacking(`light ${light}`, 16 * KIB)) pool.add(`light ${light++}`, 16 * KIB);
  expect(light * 16 * KIB).toBe(3 * MIB);
});

it('moves an overdrawn tab to the payer that its first call names', () => {
  const budgets = new Budgets(resolveLimits({ budgetBytes: 12 * MIB }), () => 0);
  const tab = new Tab(budgets);
  tab.payAs('unnamed');
  tab.take('work', 100 * MIB);
  tab.payAs('named');
  expect([budgets.pools.work.held, budgets.pools.work.lacking('unnamed', 1)]).toEqual([100 * MIB, undefined]);
});

function stalledTabs(unsentByName) {
  const clock = { now: 0 };
  const budgets = new Budgets(resolveLimits({ budgetBytes: 12 * MIB }), () => clock.now);
  const dropped = [];
  const tabs = Object.entries(unsentByName).map(([name, unsent]) => {
    const tab = new Tab(budgets, () => dropped.push(name));
    tab.payAs(name[0]);
    tab.addUnsent(unsent);
    return tab;
  });
  return { clock, dropped, tabs };
}

it("drops, for a payer's room, only its own other connections that have long taken nothing", () => {
  const { clock, dropped, tabs } = stalledTabs({ asking: MIB, 'a stalled': 2 * MIB, 'a slow': 2 * MIB, b: MIB });
  clock.now = 4_999;
  tabs[2].addUnsent(-1);
  expect(tabs[0].refusal('work', 1)?.code).toBe('unavailable');
  clock.now = 5_000;
  expect(tabs[0].refusal('work', 1)).toBeUndefined();
  expect(dropped).toEqual(['a stalled']);
});

it('drops at once the connection with most unsent, when all that is unsent is over the budget', () => {
  expect(stalledTabs({ a: 3 * MIB, b: 7 * MIB, c: 3 * MIB }).dropped).toEqual(['b']);
});

it("starts heavy work in separate turns of the event loop, in order, and another payer's between", async () => {
  const pace = new Pace();
  const started = [];
  for (const name of ['a1', 'a2', 'a3', 'a4', 'b1'])
    Promise.resolve(pace.turn(name[0], MOST_WEIGHT_IN_TURN)).then(() => started.push(name));
  await Promise.resolve();
  for (let turns = 1; turns < 5; turns++) {
    expect(started).toHaveLength(turns);
    await yieldToLoop();
  }
  expect(started).toEqual(['a1', 'a2', 'b1', 'a3', 'a4']);
});

/** Its work takes as long as it is told to. */
function timedPace() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  const [pace, started] = [new Pace(), []];
  async function work(name, weight, ms = 0) {
    await pace.turn(name[0], weight);
    started.push(name);
    vi.advanceTimersByTime(ms);
  }
  async function after(ms) {
    vi.advanceTimersByTime(ms);
    for (let turns = 0; turns < 10; turns++) await yieldToLoop();
    return started.splice(0);
  }
  return { pace, work, after };
}

const heavy = MOST_WEIGHT_IN_TURN + 1;

it('rests a lane for as long as it has held the event loop, while others go on, and keeps its order', async () => {
  const { work, after } = timedPace();
  work('a1', heavy, 200);
  work('a2', heavy);
  work('b1', KIB);
  expect(await after(0)).toEqual(['a1', 'b1']);
  work('a3', KIB);
  work('b2', heavy);
  expect(await after(199)).toEqual(['b2']);
  expect(await after(1)).toEqual(['a2', 'a3']);
});

it('gives no rest to a lane that is alone, or whose turns are short', async () => {
  const { work, after } = timedPace();
  for (const name of ['a1', 'a2', 'a3']) work(name, heavy, 200);
  expect(await after(0)).toEqual(['a1', 'a2', 'a3']);
  for (const name of ['a4', 'a5', 'b1']) work(name, heavy, 20);
  expect(await after(0)).toEqual(['a4', 'b1', 'a5']);
});

it('ends every rest when it closes', async () => {
  const { pace, work, after } = timedPace();
  work('b1', KIB);
  for (const name of ['a1', 'a2', 'a3']) work(name, heavy, 200);
  expect(await after(0)).toEqual(['b1', 'a1']);
  pace.close();
  expect(await after(0)).toEqual(['a2', 'a3']);
  expect(vi.getTimerCount()).toBe(0);
});

it('lets the event loop turn between long steps, and starts nothing until they have ended or failed', async () => {
  const { pace, work, after } = timedPace();
  const seen = [];
  function* steps() {
    for (const step of [1, 2]) {
      seen.push(step);
      setImmediate(() => seen.push('turn'));
      vi.advanceTimersByTime(100);
      yield;
    }
    throw new Error('Unreadable');
  }
  const failure = pace.inSteps(steps()).catch(({ message }) => seen.push(message));
  work('b1', KIB).then(() => seen.push('b1'));
  await Promise.all([failure, after(0)]);
  expect(seen).toEqual([1, 'turn', 2, 'turn', 'Unreadable', 'b1']);
});
