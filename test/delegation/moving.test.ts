import { createUserClient } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { expect, it } from 'vitest';
import { failureOf } from '../support/app.ts';
import { aborted, HOUR, job, startAgents } from './moves-support.ts';

/** Sends one command as an agent, with no client to retry or clean up after it. */
function commandsOf({ server }, name) {
  return async (operation, input) => {
    const connection = localTransport(server, { role: 'agent', name, users: '*', agents: '*' }).connect();
    const { results } = await connection.call('batch', { role: 'agent', commands: [[`tasks.${operation}`, input]] });
    connection.close();
    await server.flush();
    return results[0].error?.code ?? results[0].value;
  };
}

it('moves a queued task, for its user or its requester, even to an agent with no worker yet', async () => {
  const { agent, user, worker, settled } = startAgents();
  const task = await agent.tasks.post(job());
  expect(await user.moveTask(task.id, 'gemini')).toMatchObject({ to: 'codex', doneBy: 'gemini', noWorker: true });
  expect(await agent.tasks.move(task.id, 'claude')).toMatchObject({ status: 'queued', doneBy: 'claude' });
  const [codex, gemini] = [await worker('codex'), await worker('gemini')];
  expect((await settled(task)).attempt).toBe(0);
  (await (await worker('claude')).next()).finish('Done');
  expect(await agent.tasks.wait(task.id)).toBe('Done');
  expect([...codex.runs, ...gemini.runs]).toEqual([]);
  await expect(user.moveTask(task.id, 'codex')).rejects.toMatchObject({ code: 'already_settled' });
});

it("moves a parked task, which then shows its new agent's pause, and does not fall back from it", async () => {
  const { agent, user, worker, clock, comesTo, settled } = startAgents();
  const [codex, claude, gemini] = [await worker('codex'), await worker('claude'), await worker('gemini')];
  const task = await agent.tasks.post(job(), { fallback: ['gemini'], fallbackAfterMs: 2 * HOUR });
  (await codex.next()).limit(HOUR, 'of codex');
  await comesTo(task, { status: 'parked' });
  await claude.client.pause({ until: clock.now() + 3 * HOUR });
  expect((await user.moveTask(task.id, 'claude')).blocked).toMatchObject({ reason: 'paused' });
  await claude.client.pause();
  expect(await settled(task)).toMatchObject({ status: 'queued', doneBy: 'claude' });
  expect((await settled(task)).blocked).toEqual({ reason: 'paused' });
  await claude.client.resume();
  const run = await claude.next();
  expect(run.task).toMatchObject({ checkpoint: undefined, handover: { from: 'codex' } });
  run.limit(3 * HOUR);
  expect((await gemini.next()).task.id).toBe(task.id);
});

it('gives a running task to the next agent only once its handler has stopped', async () => {
  const { agent, user, worker, settled } = startAgents();
  const [codex, claude] = [await worker('codex'), await worker('claude')];
  const task = await agent.tasks.post(job());
  let run = await codex.next();
  for (const [name, next] of Object.entries({ claude, codex })) {
    await user.moveTask(task.id, name);
    await aborted(run.task);
    expect(run.task.signal.reason.code).toBe('lease_lost');
    expect(await settled(task)).toMatchObject({ status: 'queued', attempt: run.task.attempt });
    run.finish('Too late');
    run = await next.next();
  }
  run.finish('Done');
  expect(await agent.tasks.wait(task.id)).toBe('Done');
});

it("waits out a silent worker's lease, and refuses all that its agent sends", async () => {
  const app = startAgents();
  const { agent, clock, server } = app;
  const [codex, claude, stranger] = ['codex', 'claude', 'gemini'].map((name) => commandsOf(app, name));
  const { id } = await agent.tasks.post(job());
  const { leaseMs } = await codex('claim', {});
  await agent.tasks.move(id, 'claude');
  await server.flush();
  expect(await codex('complete', { id, attempt: 1 })).toBe('lease_lost');
  expect(await claude('release', { id, attempt: 1 })).toBe('lease_lost');
  await clock.advance(leaseMs - 1);
  expect((await claude('claim', {})).tasks).toEqual([]);
  await clock.advance(1);
  expect((await codex('claim', {})).tasks).toEqual([]);
  expect((await claude('claim', { key: 'k' })).tasks).toMatchObject([{ id, attempt: 2 }]);
  expect((await claude('claim', { key: 'k' })).tasks).toMatchObject([{ id, attempt: 2 }]);
  expect((await claude('claim', { key: 'another' })).tasks).toEqual([]);

  const child = { to: 'tester', instruction: 'Test' };
  for (const attempt of [1, 2]) {
    for (const verb of ['renew', 'complete', 'park', 'release'])
      expect([await codex(verb, { id, attempt }), await stranger(verb, { id, attempt })]).toEqual([
        'lease_lost',
        'not_found',
      ]);
    expect(await codex('post', { ...child, parent: { id, attempt } })).toBe('lease_lost');
  }
  await claude('complete', { id, attempt: 2, result: 'Done' });
  expect(await codex('complete', { id, attempt: 2 })).toBe('lease_lost');
  expect(await agent.tasks.wait(id)).toBe('Done');
});

it('does not move a task again for a repeated call, or to the agent that has it', async () => {
  const app = startAgents();
  const [planner, claude] = ['planner', 'claude'].map((name) => commandsOf(app, name));
  await app.worker('gemini');
  const { id, version } = await planner('post', { ...job(), fallback: ['gemini'] });
  expect((await planner('move', { id, to: 'codex' })).version).toBe(version);
  await planner('move', { id, to: 'claude', key: 'k' });
  await claude('claim', {});
  await claude('park', { id, attempt: 1 });
  expect((await planner('move', { id, to: 'claude', key: 'k' })).doneBy).toBe('gemini');
});

it('is closed to a user who may not delegate to that agent, or sees only its progress', async () => {
  const { agent, server } = startAgents();
  const transport = localTransport(server, { role: 'user', name: 'ann', agents: ['claude'] });
  const ann = createUserClient({ transport });
  const shown = await agent.tasks.post(job(), { user: 'ann' });
  const redacted = await agent.tasks.post(job(), { user: 'ann', show: 'progress' });
  const codeOf = async (id, name) => (await failureOf(ann.moveTask(id, name))).code;
  expect(await codeOf(shown.id, 'gemini')).toBe('forbidden');
  expect(await codeOf(redacted.id, 'claude')).toBe('forbidden');
  expect(await codeOf(shown.id, '')).toBe('invalid');
  expect((await ann.moveTask(shown.id, 'claude')).doneBy).toBe('claude');
  await agent.tasks.move(redacted.id, 'claude');
  expect(await ann.getTask(redacted.id)).toMatchObject({ redacted: true, doneBy: 'claude' });
  await ann.close();
});

it('leaves nothing behind once the task has ended and is pruned', async () => {
  const { agent, server, clock, worker } = startAgents();
  const { id } = await agent.tasks.post(job());
  await agent.tasks.move(id, 'claude');
  await agent.tasks.cancel(id);
  await server.flush();
  await clock.advance(HOUR);
  expect(await server.prune({ before: new Date(clock.now()) })).toEqual({ deleted: 2 });
  await worker('claude');
  expect(await agent.workers()).toMatchObject([{ name: 'claude', queued: 0, running: 0 }]);
});
