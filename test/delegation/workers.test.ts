import { UsageLimitError } from 'askuser/client';
import { describe, expect, it } from 'vitest';
import { deferred, failureOf, startApp } from '../support/app.ts';

const review = (instruction = 'Review') => ({ to: 'reviewer', instruction });
const never = new Promise(() => {});

function start(options) {
  const app = startApp(options);
  return { ...app, reviewer: app.newAgent({ name: 'reviewer' }) };
}

it('shares tasks among workers, runs each once, and keeps to each concurrency', async () => {
  const { agent, newAgent } = start();
  const gate = deferred();
  const started = [[], []];
  for (const [index, concurrency] of [2, 3].entries()) {
    newAgent({ name: 'reviewer' }).serve(
      ({ instruction }) => started[index].push(instruction) && gate.promise.then(() => instruction),
      { concurrency },
    );
  }
  const instructions = Array.from({ length: 20 }, (_, index) => `${index}`);
  const results = Promise.all(instructions.map((instruction) => agent.askAgent(review(instruction))));
  await expect.poll(() => started.map(({ length }) => length)).toEqual([2, 3]);
  expect((await agent.tasks.list({ status: 'running' })).items.map(({ instruction }) => instruction)).toEqual([
    '4',
    '3',
    '2',
    '1',
    '0',
  ]);
  gate.resolve();
  expect(await results).toEqual(instructions);
  expect(started.flat().sort()).toEqual(instructions.toSorted());
});

describe('a lease', () => {
  it("when lost aborts the handler, and the old attempt's writes are refused", async () => {
    const { agent, reviewer, clock, transport } = start();
    const deliveries = [];
    const gates = [deferred(), deferred()];
    reviewer.serve((task) => gates[deliveries.push(task) - 1].promise);
    const result = agent.askAgent(review());
    await expect.poll(() => deliveries).toHaveLength(1);
    await deliveries[0].saveCheckpoint('half');
    await clock.advance(30_000);
    await expect.poll(() => deliveries).toHaveLength(2);
    expect(deliveries[0].signal.reason).toMatchObject({ code: 'lease_lost' });
    expect(deliveries[1]).toMatchObject({ attempt: 2, checkpoint: 'half' });

    const old = { id: deliveries[0].id, attempt: 1 };
    const commands = [
      ...['renew', 'complete', 'park', 'release'].map((action) => [`tasks.${action}`, old]),
      ['tasks.checkpoint', { ...old, checkpoint: 1 }],
      ['tasks.fail', { ...old, message: 'x' }],
      ['questions.post', { type: 'text', question: '?', parent: old }],
    ];
    const { results } = await transport.connect().call('batch', { role: 'agent', name: 'reviewer', commands });
    expect(results.map(({ error }) => error?.code)).toEqual(commands.map(() => 'lease_lost'));
    gates[0].resolve('stale');
    gates[1].resolve('fresh');
    expect(await result).toBe('fresh');
  });

  it('is renewed while the handler runs', async () => {
    const { agent, newAgent, clock, transport } = start({ limits: { leaseMs: 1500 } });
    let renewals = 0;
    const connect = () => {
      const connection = transport.connect();
      const counted = (reply, { commands }) => {
        renewals += commands.filter(([operation]) => operation === 'tasks.renew').length;
        return reply;
      };
      return {
        ...connection,
        call: (path, input) => connection.call(path, input).then((reply) => counted(reply, input)),
      };
    };
    const gate = deferred();
    newAgent({ name: 'reviewer', transport: { address: 'counted', connect } }).serve(({ attempt }) =>
      gate.promise.then(() => attempt),
    );
    const result = agent.askAgent(review());
    for (let round = 0; round < 3; round++) {
      const before = renewals;
      await expect.poll(() => renewals).toBeGreaterThan(before);
      await clock.advance(1000);
    }
    gate.resolve();
    expect(await result).toBe(1);
  });

  it('lost five times fails the task, and later tasks run', async () => {
    const { agent, reviewer, clock } = start();
    const attempts = [];
    reviewer.serve(({ instruction, attempt }) => (instruction === 'poison' ? attempts.push(attempt) && never : 'fine'));
    const failure = failureOf(agent.askAgent(review('poison'), { key: 'poison' }));
    const later = agent.askAgent(review());
    for (let lost = 0; lost < 5; lost++) {
      await expect.poll(() => attempts).toHaveLength(lost + 1);
      await clock.advance(30_000);
    }
    expect(await failure).toMatchObject({ code: 'task_failed', status: 'failed' });
    expect(await agent.tasks.get({ key: 'poison' })).toMatchObject({ attempt: 5, error: { reason: 'lost_leases' } });
    expect(await later).toBe('fine');
  });
});

it('hands a task back on stop, any number of times', async () => {
  const { agent, reviewer } = start();
  const { id } = await agent.tasks.post(review());
  for (let round = 0; round < 7; round++) {
    const started = deferred();
    const worker = reviewer.serve(
      (task) => started.resolve(task) ?? new Promise((_, reject) => task.signal.addEventListener('abort', reject)),
    );
    const { signal } = await started.promise;
    await worker.stop();
    expect([signal.aborted, (await agent.tasks.get(id)).status]).toEqual([true, 'queued']);
  }
  reviewer.serve(() => 'done');
  expect(await agent.tasks.wait(id)).toBe('done');
});

it('hands back what it was claiming when its client closes', async () => {
  const { agent, reviewer } = start();
  const { id } = await agent.tasks.post(review());
  let runs = 0;
  reviewer.serve(() => runs++);
  await reviewer.close();
  expect([runs, (await agent.tasks.get(id)).status]).toEqual([0, 'queued']);
});

it.each([
  ['the requester', ({ agent }, id) => agent.tasks.cancel(id)],
  ['the user', ({ user }, id) => user.cancelTask(id)],
  ['an abort', (_app, _id, controller) => controller.abort({ code: 'cancelled' })],
])("carries a cancellation by %s to the handler's signal", async (_, cancel) => {
  const app = start();
  const started = deferred();
  app.reviewer.serve((task) => started.resolve(task) ?? never);
  const controller = new AbortController();
  const failure = failureOf(app.agent.askAgent(review(), { signal: controller.signal }));
  const { id, signal } = await started.promise;
  await cancel(app, id, controller);
  expect(await failure).toMatchObject({ code: 'cancelled' });
  await expect.poll(() => signal.reason).toMatchObject({ code: 'cancelled' });
});

describe('a bad value', () => {
  const huge = 'x'.repeat(256 * 1024 + 1);
  const deep = JSON.parse('['.repeat(101) + ']'.repeat(101));
  const unreadable = {
    get author() {
      throw new Error('Not loaded');
    },
  };
  const throwing = (thrown) => () => Promise.reject(thrown);

  it.each([
    ['a throw', throwing(new Error('Out of ink')), /Out of ink/],
    ['a throw of something else', throwing(null), /null/],
    ['a throw with no message', throwing(new RangeError()), /failed: RangeError/],
    ['an oversized error', throwing(new Error(huge)), /message is 262145 bytes long; the limit is 262144/],
    ['an oversized result', () => huge, /result is 262145 bytes long; the limit is 262144/],
    ['a result that is no JSON', () => ({ at: new Date() }), /result\.at is an instance of Date/],
    ['a result that cannot be read', () => unreadable, /Not loaded/],
    ['a result that only the server refuses', () => deep, /result is 101 or more levels deep/],
    ['an oversized checkpoint in a park', throwing(new UsageLimitError({ checkpoint: huge })), /checkpoint is 262145/],
    ['a saved checkpoint that is no JSON', (task) => task.saveCheckpoint(1n), /checkpoint is a bigint/],
  ])('fails the task and names the cause: %s', async (_, handler, message) => {
    const { agent, reviewer } = start();
    reviewer.serve(handler);
    await expect(agent.askAgent(review())).rejects.toMatchObject({
      code: 'task_failed',
      message: expect.stringMatching(message),
    });
  });

  it.each([huge, { f() {} }, deep])('as input is refused, and nothing is stored', async (input) => {
    const { agent } = start();
    await expect(agent.askAgent({ ...review(), input })).rejects.toMatchObject({
      code: 'invalid',
      message: expect.stringMatching(/^input/),
    });
    expect((await agent.tasks.list()).items).toEqual([]);
  });
});

it.each([undefined, null, 0, false, ''])('delivers the result %o as it is', async (value) => {
  const { agent, reviewer } = start();
  reviewer.serve(({ input }) => input);
  expect(await agent.askAgent({ ...review(), input: value })).toBe(value);
});
