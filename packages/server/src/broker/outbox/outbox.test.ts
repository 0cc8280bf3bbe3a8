import { expect, it, onTestFinished } from 'vitest';
import { memoryStore } from '../../stores/memory.ts';
import { completeStore } from '../complete-store.ts';
import { outboxLane } from './lanes.ts';
import { OutboxSender } from './outbox.ts';

/** Each delivery lasts until `finish` ends it. A message's body is its lane. */
function setUp({ store = memoryStore(), ...topic } = {}) {
  const clock = { time: 1_000_000, alarms: [], now: () => clock.time };
  clock.schedule = (at, ring) => clock.alarms.push({ at, ring }) && (() => {});
  const [started, running] = [[], []];
  const deliver = ({ body }) => new Promise((resolve) => started.push(body) && running.push(resolve));
  const whole = { name: 'topic', holdMs: 1_000, backoff: { firstMs: 1, maxMs: 1_000 }, deliver, ...topic };
  const sender = new OutboxSender(whole, completeStore(store), clock, (error) => expect.fail(error));
  onTestFinished(() => {
    const stopped = sender.stop();
    for (const end of running) end();
    return stopped;
  });
  let rev = 0;
  async function add(count, tenant, name = 'agent') {
    const lane = outboxLane(tenant, name);
    const messages = Array.from({ length: count }, (_, index) => ({
      id: `${rev} ${index}`,
      topic: 'topic',
      body: lane,
      lane,
    }));
    await store.commit('s', { expectedRev: rev, rev: ++rev, time: clock.time, dueAt: null, rows: [], messages });
    return messages;
  }
  const hasStarted = (count) => expect.poll(() => started.length, { interval: 1, timeout: 20_000 }).toBe(count);
  const finish = (count) => running.splice(0, count).map((end) => end());
  return { sender, clock, store, started, add, hasStarted, finish };
}

const countOf = (started, lane) => started.filter((each) => each === lane).length;

it('shares the places among tenants, and then among the lanes of each, in a backlog that it finds at its start', async () => {
  const { sender, started, add, hasStarted } = setUp();
  for (const name of ['a', 'b', 'c', 'd']) await add(100, 'big', name);
  await add(100, 'small');
  sender.wake();
  await hasStarted(32);
  expect(['big/a', 'big/d', 'small/agent'].map((lane) => countOf(started, lane))).toEqual([4, 4, 16]);
});

it("starts another tenant's message at once, and another lane's in the next free place", async () => {
  const { sender, started, add, hasStarted, finish } = setUp();
  sender.onCommit(await add(1_000, 'big'));
  await hasStarted(32);
  sender.onCommit(await add(1, 'big', 'other'));
  sender.onCommit(await add(5, 'small'));
  await hasStarted(33);
  finish(2);
  await hasStarted(34);
  expect(started.slice(32)).toEqual(['small/agent', 'small/agent']);
  finish(1);
  await hasStarted(35);
  finish(3);
  await hasStarted(38);
  expect(started.slice(34).sort()).toEqual(['big/other', 'small/agent', 'small/agent', 'small/agent']);
});

it('comes to each of more tenants than it has places, before any has a second turn', async () => {
  const { sender, started, add, hasStarted, finish } = setUp();
  for (let tenant = 0; tenant < 80; tenant++) await add(3, `t${tenant}`);
  sender.wake();
  await hasStarted(40);
  finish(40);
  await hasStarted(80);
  expect(new Set(started).size).toBe(80);
});

it('takes nothing of a lane that is full or shut, and wakes when it opens', async () => {
  const opensAt = (lane) => (lane === 't/shut' ? 1_000_500 : undefined);
  const { sender, clock, started, add, hasStarted } = setUp({ mostInLane: 1, opensAt });
  for (const name of ['shut', 'open']) sender.onCommit(await add(50, 't', name));
  await hasStarted(1);
  clock.time = 1_000_500;
  clock.alarms.find(({ at }) => at === clock.time).ring();
  await hasStarted(2);
  expect(started).toEqual(['t/open', 't/shut']);
});

it('renews the hold of a delivery that outlasts it, and starts it no second time', async () => {
  const { sender, clock, store, started, add, hasStarted } = setUp();
  sender.onCommit(await add(1, 'slow'));
  await hasStarted(1);
  clock.time += 1_000;
  sender.wake();
  const look = () => store.takeMessages({ topic: 'topic', now: 0, holdUntil: 0, limit: 1 });
  await expect.poll(look).toMatchObject({ nextDueAt: clock.time + 1_000 });
  sender.onCommit(await add(1, 'next'));
  await hasStarted(2);
  expect(started).toEqual(['slow/agent', 'next/agent']);
});

it('delivers the oldest first, 32 at a time, from a store that knows no lanes', async () => {
  const memory = memoryStore();
  const store = { ...memory, takeMessages: ({ shares: _, ...query }) => memory.takeMessages(query) };
  const { sender, started, add, hasStarted, finish } = setUp({ store, mostInLane: 1, opensAt: () => Infinity });
  sender.onCommit([...(await add(40, 'big')), ...(await add(1, 'small'))]);
  await hasStarted(32);
  finish(32);
  await hasStarted(41);
  expect(started.indexOf('small/agent')).toBe(40);
});

it('lets the event loop turn while it works through a backlog in memory', async () => {
  let [delivered, mostInOneTurn, atLastTurn] = [0, 0, 0];
  const { sender, add } = setUp({ deliver: async () => void delivered++ });
  sender.onCommit(await add(1_000, 'big'));
  while (atLastTurn < 1_000) {
    await new Promise(setImmediate);
    [mostInOneTurn, atLastTurn] = [Math.max(mostInOneTurn, delivered - atLastTurn), delivered];
  }
  expect(mostInOneTurn).toBeLessThanOrEqual(64);
});

it("goes by the topic's own clock for when a lane opens, after a small step back", async () => {
  const { sender, clock, started, add } = setUp({ opensAt: () => 999_000, deliver: async () => void started.push(1) });
  const messages = await add(1, 'big');
  sender.newMessage(messages[0], clock.time);
  clock.time = 998_000;
  await sender.flush();
  expect([started, clock.alarms.map(({ at }) => at)]).toEqual([[], [999_000]]);
});
