import { UsageLimitError } from 'askuser/client';
import { memoryStore } from 'askuser/server';
import { describe, expect, it } from 'vitest';
import { deferred, startApp } from '../support/app.ts';
import { serve } from '../support/served.ts';

const review = { to: 'reviewer', instruction: 'Review' };
const textsOf = ({ log }) => log.map(({ text }) => text);

it('reaches the requester and the user while the task runs, and a user who is shown only progress gets no log', async () => {
  const { agent, user, newAgent, clock } = startApp();
  const gate = deferred();
  newAgent({ name: 'reviewer' }).serve(({ progress }) => progress('Reading') ?? gate.promise, { concurrency: 2 });
  const heard = [];
  const results = [
    agent.askAgent({ ...review, folder: '/shop' }, { onStatus: ({ progress }) => heard.push(progress) }),
    agent.askAgent({ ...review, folder: '/shop' }, { show: 'progress' }),
  ];
  await expect.poll(() => user.getState().tasks.map(({ progress }) => progress)).toEqual(['Reading', 'Reading']);
  await expect.poll(() => heard.at(-1)).toBe('Reading');
  const seen = (redacted) => user.getState().tasks.find((task) => task.redacted === redacted);
  expect(seen(undefined)).toMatchObject({ folder: '/shop', log: [{ at: new Date(clock.now()), text: 'Reading' }] });
  expect([seen(true).log, seen(true).folder]).toEqual([undefined, undefined]);
  gate.resolve();
  await Promise.all(results);
});

it('keeps the last line and the last 50 steps of all attempts, each as one short line', async () => {
  const { agent, newAgent, clock } = startApp();
  newAgent({ name: 'reviewer' }).serve(({ attempt, progress }) => {
    if (attempt === 1) {
      for (let step = 1; step <= 80; step++) progress(`Step ${step}`);
      throw new UsageLimitError({ retryAt: clock.now() + 1_000 });
    }
    for (const line of ['', ' a\r\n\tb\u0000', 'a b', '\ud83d', '🙂'.repeat(5_000)]) progress(line);
  });
  const { id } = await agent.tasks.post(review);
  await expect.poll(() => agent.tasks.get(id)).toMatchObject({ status: 'parked', progress: 'Step 80' });
  await clock.advance(1_000);
  const task = await agent.tasks.get(id, { waitMs: 60_000 });
  const cut = `${'🙂'.repeat(199)}…`;
  expect(task).toMatchObject({ status: 'completed', progress: cut });
  expect(textsOf(task)).toEqual([
    ...Array.from({ length: 47 }, (_, index) => `Step ${index + 34}`),
    'a b',
    '\ufffd',
    cut,
  ]);
});

it('is not lost when the worker stops', async () => {
  const { agent, newAgent } = startApp();
  const worker = newAgent({ name: 'reviewer' }).serve(({ progress }) => progress('Half done') ?? worker.stop());
  const { id } = await agent.tasks.post(review);
  await expect.poll(() => agent.tasks.get(id)).toMatchObject({ status: 'queued', attempt: 1, progress: 'Half done' });
});

it('logs a repeated write once, and refuses that of an old attempt', async () => {
  const { post } = await serve();
  const { id } = (await post('/v1/tasks', review)).body;
  const write = async (action, fields) => (await post(`/v1/tasks/${action}`, { agent: 'reviewer', ...fields })).body;
  await write('claim');
  await write(`${id}/progress`, { attempt: 1, steps: ['a', 'b'], stepCount: 2 });
  await write(`${id}/progress`, { attempt: 1, steps: ['a'], stepCount: 1 });
  await write(`${id}/release`, { attempt: 1, steps: ['a', 'b', 'c'], stepCount: 3 });
  await write('claim');
  expect((await write(`${id}/progress`, { attempt: 1, steps: ['x'] })).error.code).toBe('lease_lost');
  expect(textsOf(await write(`${id}/progress`, { attempt: 2, steps: ['d'], stepCount: 1 }))).toEqual([...'abcd']);
});

describe('the cost of a task', () => {
  it('is three commits, with its worker noted and its last lines of progress among them', async () => {
    const inner = memoryStore();
    const commits = [];
    const commit = (scope, given) => commits.push(given) && inner.commit(scope, given);
    const { agent, newAgent } = startApp({ store: { ...inner, commit } });
    newAgent({ name: 'reviewer' }).serve(({ progress }) => progress('Done'));
    await agent.askAgent(review);
    commits.length = 0;
    await agent.askAgent(review);
    expect(commits.map(({ rows }) => rows.map(({ data }) => data.status))).toEqual([
      ['queued'],
      ['running'],
      ['completed'],
    ]);
  });
});
