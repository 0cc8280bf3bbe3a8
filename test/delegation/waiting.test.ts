import { webSocketTransport } from 'askuser/client';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { tokenForTask } from '../../packages/client/src/local/index.ts';
import { deferred, startApp } from '../support/app.ts';
import { byToken, serve, textQuestion } from '../support/served.ts';

const review = (instruction = 'Review') => ({ to: 'reviewer', instruction });

describe('with maxWaiting', () => {
  it('other tasks run while a handler waits for a person or a lock, and it goes on when a place is free', async () => {
    const { agent, user, newAgent, nextQuestion } = startApp();
    const [lock, gate] = [deferred(), deferred()];
    const happened = [];
    const work = {
      Ask: (task) => task.askUser(textQuestion),
      Lock: (task) => task.whileWaiting(lock.promise),
      Busy: () => gate.promise,
    };
    newAgent({ name: 'reviewer' }).serve(
      async (task) => {
        happened.push(`${task.instruction} starts`);
        await work[task.instruction](task);
        happened.push(`${task.instruction} ends`);
      },
      { maxWaiting: 2 },
    );
    const results = Object.keys(work).map((instruction) => agent.askAgent(review(instruction)));
    await expect.poll(() => happened).toEqual(['Ask starts', 'Lock starts', 'Busy starts']);
    lock.resolve();
    await user.respond((await nextQuestion()).id, { text: 'eu' });
    gate.resolve();
    await Promise.all(results);
    expect(happened.slice(3)).toEqual(['Busy ends', 'Lock ends', 'Ask ends']);
  });

  it('two agents can each wait for the other', async () => {
    const { agent, newAgent } = startApp();
    const bothRun = [deferred(), deferred()];
    for (const [index, name] of ['a', 'b'].entries()) {
      const handler = async ({ ancestorIds, askAgent }) => {
        if (ancestorIds.length > 0) return name;
        bothRun[index].resolve();
        await bothRun[1 - index].promise;
        return askAgent({ to: 'ba'[index], instruction: 'Help' });
      };
      newAgent({ name }).serve(handler, { maxWaiting: 1 });
    }
    expect(await Promise.all(['a', 'b'].map((to) => agent.askAgent({ to, instruction: 'Go' })))).toEqual(['b', 'a']);
  });

  it.each([-1, 1.5, '2'])('%s is invalid', (maxWaiting) => {
    expect(() => startApp().agent.serve(() => {}, { maxWaiting })).toThrow(
      'maxWaiting must be a whole number, 0 or more',
    );
  });
});

it("lets a worker see what another process asked with its task's token, and how that ended", async () => {
  const anyone = { role: 'agent', users: '*', agents: '*' };
  const authenticate = byToken({ planner: { ...anyone, name: 'planner' }, reviewer: { ...anyone, name: 'reviewer' } });
  const { newAgent, clock, url } = await serve({ authenticate });
  const reviewer = newAgent(webSocketTransport, { token: 'reviewer' });
  await reviewer.questions.post(textQuestion);
  reviewer.serve(async (task) => {
    const program = newAgent(webSocketTransport, { token: await tokenForTask(task, { url, token: 'reviewer' }) });
    const approval = { type: 'approval', question: 'Go?', action: { name: 'go', input: {} } };
    await program.questions.post(approval, { timeoutMs: 1_000, breaker: false });
    await program.tasks.post({ to: 'tester', instruction: 'Test' });
    await clock.advance(1_000);
    return (await task.questions()).map(({ type, status }) => [type, status]);
  });
  expect(await newAgent(webSocketTransport, { token: 'planner' }).askAgent(review())).toEqual([
    ['approval', 'expired'],
  ]);
});

describe('a handler whose machine slept through its lease', () => {
  afterEach(() => void vi.useRealTimers());

  /** Only the date moves on the worker's machine: its timers stand still, as they do in a sleep. */
  async function start(handler) {
    const app = startApp();
    const [started, woken] = [deferred(), deferred()];
    const attempts = [];
    app.newAgent({ name: 'reviewer' }).serve(
      async (task) => {
        attempts.push(task.attempt);
        started.resolve(task);
        await woken.promise;
        return handler(task);
      },
      { concurrency: 2 },
    );
    const { id } = await app.agent.tasks.post(review());
    const task = await started.promise;
    vi.useFakeTimers({ toFake: ['Date'] });
    async function sleep() {
      vi.setSystemTime(Date.now() + 40_000);
      await app.clock.advance(40_000);
    }
    return { ...app, id, task, attempts, sleep, wake: woken.resolve };
  }

  it('carries on, however often, and is not started again', async () => {
    const { agent, id, attempts, sleep, wake } = await start((task) => task.signal.aborted);
    for (let sleeps = 0; sleeps < 6; sleeps++) {
      await sleep();
      await expect.poll(() => agent.tasks.get(id)).toMatchObject({ status: 'running', attempt: 1 });
    }
    wake();
    expect([await agent.tasks.wait(id), attempts]).toEqual([false, [1]]);
  });

  it('has its task back with any write, until another worker takes it or it is cancelled', async () => {
    const { post, clock, newAgent } = await serve();
    const planner = newAgent(webSocketTransport);
    const write = async (path, fields?) => (await post(`/v1/tasks/${path}`, { agent: 'reviewer', ...fields })).body;
    const ids = [];
    for (let count = 0; count < 3; count++) ids.push((await planner.tasks.post(review())).id);
    await write('claim', { max: 3 });
    await clock.advance(40_000);
    await write('claim');
    await planner.tasks.cancel(ids[1]);
    const parent = { id: ids[2], attempt: 1 };
    expect((await post('/v1/questions', { ...textQuestion, agent: 'reviewer', parent })).status).toBe(200);
    const outcomes = await Promise.all(ids.map((id) => write(`${id}/complete`, { attempt: 1 })));
    expect(outcomes.map(({ error, status }) => error?.code ?? status)).toEqual([
      'lease_lost',
      'cancelled',
      'completed',
    ]);
  });
});
