import { type RunningTask, UsageLimitError } from '@askuser/client';
import type { Task } from '@askuser/core';
import { expect } from 'vitest';
import { eventually } from './eventually.ts';
import { failureOf, onlyQuestion, type TransportTest, textQuestion } from './transport-app.ts';

const review = { to: 'reviewer', instruction: 'Review the diff', input: { lines: 3 } };
const forever = (): Promise<never> => new Promise(() => {});

export function taskCases(it: TransportTest): void {
  it("carries a task to a worker, its handler's question to the person, and the result back", async (app) => {
    const [planner, reviewer] = [
      await app.agent({ name: 'planner', user: 'alice' }),
      await app.agent({ name: 'reviewer' }),
    ];
    const alice = await app.user({ user: 'alice' });
    reviewer.serve(async ({ from, input, askUser }) => ({ from, input, region: (await askUser(textQuestion)).text }));
    const result = planner.askAgent(review);
    const question = await onlyQuestion(alice);
    expect(question.agent).toBe('reviewer');
    await eventually(() => alice.getState().tasks).toMatchObject([{ id: question.parentId, status: 'running' }]);
    await alice.respond(question.id, { text: 'eu' });
    expect(await result).toEqual({ from: 'planner', input: { lines: 3 }, region: 'eu' });
    await eventually(() => alice.getState().tasks).toEqual([]);
  });

  it('parks on a usage limit, and delivers again at the reset with the checkpoint', async (app) => {
    const [planner, reviewer] = [await app.agent(), await app.agent({ name: 'reviewer' })];
    const until = new Date(app.clock.now() + 50_000);
    reviewer.serve(({ attempt, checkpoint }) => {
      if (attempt === 1) throw new UsageLimitError({ retryAt: until, checkpoint: { done: 2 } });
      return { attempt, checkpoint };
    });
    let latest: Task | undefined;
    const result = planner.askAgent(review, { onStatus: (task) => (latest = task) });
    await eventually(() => latest).toMatchObject({ status: 'parked', blocked: { reason: 'usage_limit', until } });
    await app.clock.advance(50_000);
    expect(await result).toEqual({ attempt: 2, checkpoint: { done: 2 } });
  });

  it("carries a person's task, its progress and the list of workers, with their dates", async (app) => {
    const [alice, reviewer] = [await app.user({ user: 'alice' }), await app.agent({ name: 'reviewer' })];
    reviewer.serve(
      ({ progress }) => {
        progress('Reading');
        return forever();
      },
      { description: 'Reviews code' },
    );
    await alice.postTask({ ...review, folder: '/shop' });
    const log = [{ at: new Date(app.clock.now()), text: 'Reading' }];
    await eventually(() => alice.getState().tasks).toMatchObject([{ folder: '/shop', progress: 'Reading', log }]);
    const pausedUntil = new Date(app.clock.now() + 50_000);
    await reviewer.pause({ until: pausedUntil });
    expect(await alice.workers()).toMatchObject([{ name: 'reviewer', description: 'Reviews code', pausedUntil }]);
  });

  it("reports a handler's failure, and a cycle, with their fields", async (app) => {
    const [planner, reviewer] = [await app.agent({ name: 'planner' }), await app.agent({ name: 'reviewer' })];
    reviewer.serve((task) => task.askAgent({ to: 'reviewer', instruction: 'You do it' }));
    expect(await failureOf(planner.askAgent(review, { key: 'diff' }))).toMatchObject({
      code: 'task_failed',
      status: 'failed',
      key: 'diff',
      reason: 'handler',
      message: expect.stringContaining('planner -> reviewer -> reviewer'),
    });
  });

  it("carries an abort to the handler's signal, and to the handler's question", async (app) => {
    const [planner, reviewer, user] = [await app.agent(), await app.agent({ name: 'reviewer' }), await app.user()];
    let running: RunningTask | undefined;
    reviewer.serve((task) => {
      running = task;
      return task.askUser(textQuestion);
    });
    const controller = new AbortController();
    const result = planner.askAgent(review, { signal: controller.signal });
    const { id } = await onlyQuestion(user);
    controller.abort();
    await expect(result).rejects.toBe(controller.signal.reason);
    await eventually(() => running?.signal.reason).toMatchObject({ code: 'cancelled' });
    await eventually(async () => (await user.getQuestion(id)).status).toBe('cancelled');
  });

  it('hands a running task to the next worker when its own closes', async (app) => {
    const [planner, first] = [await app.agent(), await app.agent({ name: 'reviewer' })];
    let hasSaved = false;
    first.serve(async (task) => {
      await task.saveCheckpoint('halfway');
      hasSaved = true;
      return forever();
    });
    const result = planner.askAgent(review);
    await eventually(() => hasSaved).toBe(true);
    await first.close();
    (await app.agent({ name: 'reviewer' })).serve(({ attempt, checkpoint }) => [attempt, checkpoint]);
    expect(await result).toEqual([2, 'halfway']);
  });

  it('holds tasks during a pause, and keeps a result for a requester that has gone', async (app) => {
    const [planner, reviewer] = [await app.agent(), await app.agent({ name: 'reviewer' })];
    await reviewer.pause();
    reviewer.serve(() => 'Fine');
    const posted = await planner.tasks.post(review, { key: 'diff' });
    expect(posted).toMatchObject({ status: 'queued', blocked: { reason: 'paused' } });
    await planner.close();
    await reviewer.resume();
    expect(await (await app.agent()).askAgent(review, { key: 'diff' })).toBe('Fine');
  });
}
