// Where a task that has changed agent meets the rest of delegation.
import { RetryError, UnansweredError } from 'askuser/client';
import { memoryStore } from 'askuser/server';
import { afterEach, expect, it, vi } from 'vitest';
import { failureOf } from '../support/app.ts';
import { startReceiver } from '../webhooks/receiver.ts';
import { aborted, HOUR, job, startAgents } from './moves-support.ts';

afterEach(() => void vi.useRealTimers());

const throwing = (error) => () => {
  throw error;
};

it('carries on after its machine has slept, though its worker has room to start it again', async () => {
  const { agent, clock, worker, comesTo } = startAgents();
  const claude = await worker('claude', { concurrency: 2 });
  const task = await agent.tasks.post(job());
  await agent.tasks.move(task.id, 'claude');
  const run = await claude.next();
  vi.useFakeTimers({ toFake: ['Date'] });
  vi.setSystemTime(Date.now() + 40_000);
  await clock.advance(40_000);
  await comesTo(task, { status: 'running' });
  expect((await agent.tasks.get(task.id)).attempt).toBe(1);
  run.finish('Done');
  expect(await agent.tasks.wait(task.id)).toBe('Done');
});

it('is not aborted by late news that its agent had lost it once before', async () => {
  const memory = memoryStore();
  const late = [];
  let isLate = true;
  function commit(scope, given) {
    late.push(...given.messages);
    return memory.commit(scope, { ...given, messages: isLate ? [] : late.splice(0) });
  }
  const { agent, server, worker, settled } = startAgents({ store: { ...memory, commit } });
  const task = await agent.tasks.post(job());
  await agent.tasks.move(task.id, 'claude');
  await agent.tasks.move(task.id, 'codex');
  const ofFirstStint = late.splice(0);
  isLate = false;
  await agent.tasks.move(task.id, 'claude');
  const claude = await worker('claude');
  const run = await claude.next();
  late.push(...ofFirstStint);
  await agent.tasks.post(job('Any commit'));
  await server.flush();
  expect(await memory.get(`${task.id}/1`)).toMatchObject({ endedAt: expect.any(Number) });
  expect(await settled(task)).toMatchObject({ status: 'running', attempt: 1 });
  // The worker hears of this after that news.
  await agent.tasks.cancel(task.id);
  await aborted(run.task);
  expect(run.task.signal.reason.code).toBe('cancelled');
});

it('is not moved by hand to an agent that is full, unless it still counts there', async () => {
  const { agent, server } = startAgents({ limits: { maxOpenTasksPerAgent: 1 } });
  const { id } = await agent.tasks.post(job());
  await agent.tasks.post({ ...job(), to: 'claude' });
  await expect(agent.tasks.move(id, 'claude')).rejects.toMatchObject({ code: 'quota_exceeded' });
  for (const name of ['gemini', 'gemini', 'codex']) {
    expect((await agent.tasks.move(id, name)).doneBy).toBe(name);
    await server.flush();
  }
});

it('tells webhooks and its requester who has it, why it waits and why it failed', async () => {
  const receiver = await startReceiver();
  const { agent, server, clock, worker, comesTo } = startAgents({ webhooks: [receiver.webhook] });
  const claude = await worker('claude');
  const task = await agent.tasks.post(job());
  await agent.tasks.move(task.id, 'claude');
  for (const park of [(run) => run.limit(HOUR), (run) => run.end(throwing(new RetryError({ afterMs: HOUR })))]) {
    park(await claude.next());
    await comesTo(task, { status: 'parked' });
    // A message that was still on its way when the clock jumped would be sent again.
    await expect.poll(async () => (await server.stats()).outbox).toBe(0);
    await clock.advance(HOUR);
  }
  (await claude.next()).end(throwing(new UnansweredError({ message: 'Nobody came.' })));
  expect((await failureOf(agent.tasks.wait(task.id))).message).toBe('The task for "claude" failed: Nobody came.');
  await expect.poll(() => receiver.requests.length).toBe(4);
  expect(receiver.verified().sort((a, b) => a.data.attempt - b.data.attempt)).toMatchObject([
    { type: 'task.moved', data: { to: 'codex', doneBy: 'claude' } },
    { type: 'task.parked', data: { blocked: { reason: 'usage_limit' } } },
    { type: 'task.parked', data: { blocked: { reason: 'retry' } } },
    { type: 'task.ended', data: { doneBy: 'claude', status: 'failed', error: { reason: 'unanswered' } } },
  ]);
});

it("tells an operator a person's task from that of an agent with their name", async () => {
  const events = [];
  const { agent, user } = startAgents({ onEvent: (event) => events.push(event) });
  await agent.tasks.post(job());
  await user.moveTask((await user.postTask(job())).id, 'claude');
  await expect
    .poll(() => events.map(({ type, from, byUser }) => [type, from, byUser]))
    .toEqual([
      ['task.posted', 'default', undefined],
      ['task.posted', 'default', true],
      ['task.moved', 'default', true],
    ]);
});
