import { createAgentClient, RetryError } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { sqliteStore } from 'askuser/server/sqlite';
import { expect, it } from 'vitest';
import { closedLater, temporaryFile } from '../stores/support.ts';
import { failureOf } from '../support/app.ts';
import { aborted, HOUR, job, startAgents } from './moves-support.ts';

const WEEK = 168 * HOUR;
const toClaude = { fallback: ['claude'] };

async function start(options) {
  const app = startAgents(options);
  return { ...app, codex: await app.worker('codex'), claude: await app.worker('claude') };
}

it.each([
  ['memory', () => undefined],
  ['SQLite', () => sqliteStore({ path: temporaryFile() })],
])('goes to the fallback at a limit, and is one task to its requester and user, on %s', async (_, newStore) => {
  const events = [];
  const { agent, user, server, codex, claude } = await start({ store: newStore(), onEvent: (e) => events.push(e) });
  const seen = [];
  const result = agent.askAgent({ ...job(), input: 1 }, { ...toClaude, onStatus: (task) => seen.push(task) });
  const first = await codex.next();
  const { id } = first.task;
  first.task.progress('Half done');
  first.limit(WEEK, { session: 'of codex' });

  const second = await claude.next();
  expect(second.task).toMatchObject({ id, from: 'default', input: 1, attempt: 2, checkpoint: undefined });
  expect(second.task.handover).toEqual({ from: 'codex', progress: 'Half done' });
  second.task.progress('Nearly done');
  const running = { id, to: 'codex', doneBy: 'claude', status: 'running', progress: 'Nearly done' };
  await expect.poll(() => seen.at(-1)).toMatchObject(running);
  await expect.poll(() => user.getState().tasks).toMatchObject([running]);
  expect(seen.at(-1).blocked).toBeUndefined();
  expect(await server.stats()).toMatchObject({ tasks: { queued: 0, running: 1, parked: 0 } });
  expect(await agent.workers()).toMatchObject([
    { name: 'claude', running: 1, queued: 0 },
    { name: 'codex', running: 0, queued: 0 },
  ]);

  second.finish('Fixed');
  expect(await result).toBe('Fixed');
  const ended = { id, doneBy: 'claude', result: 'Fixed', log: [{ text: 'Half done' }, { text: 'Nearly done' }] };
  expect((await agent.tasks.list()).items).toMatchObject([ended]);
  expect((await user.taskHistory()).items).toMatchObject([ended]);
  expect((await claude.client.tasks.list()).items).toEqual([]);
  expect(events.map(({ type, doneBy }) => `${type} ${doneBy}`)).toEqual([
    ...['task.posted codex', 'task.started codex', 'task.parked codex'],
    ...['task.moved claude', 'task.started claude', 'task.ended claude'],
  ]);
});

it('sits out a pause no longer than fallbackAfterMs, and leaves a longer one at once', async () => {
  const { agent, clock, codex, claude, comesTo, settled } = await start();
  const task = await agent.tasks.post(job(), { ...toClaude, fallbackAfterMs: HOUR });
  (await codex.next()).limit(HOUR, 'kept');
  await comesTo(task, { status: 'parked' });
  expect(await settled(task)).toMatchObject({ doneBy: 'codex', fallback: ['claude'], fallbackAfterMs: HOUR });
  await clock.advance(HOUR);
  const again = await codex.next();
  expect(again.task).toMatchObject({ checkpoint: 'kept', handover: undefined });
  again.limit(HOUR + 1);
  expect((await claude.next()).task.id).toBe(task.id);
});

it('leaves a pause with no end once it has waited for fallbackAfterMs', async () => {
  const { agent, clock, codex, claude, settled } = await start();
  await codex.client.pause();
  await clock.advance(10_000);
  const task = await agent.tasks.post(job(), { ...toClaude, fallbackAfterMs: 20_000 });
  await clock.advance(19_999);
  expect((await settled(task)).doneBy).toBe('codex');
  await clock.advance(1);
  expect((await claude.next()).task).toMatchObject({ attempt: 1, handover: { from: 'codex' } });
});

it('adds up the short pauses of a limit that names no reset', async () => {
  const { agent, clock, codex, claude, comesTo } = await start();
  const task = await agent.tasks.post(job(), { ...toClaude, fallbackAfterMs: 5_000 });
  for (const pauseMs of [1_000, 2_000]) {
    (await codex.next()).limit();
    await comesTo(task, { status: 'parked', doneBy: 'codex' });
    await clock.advance(pauseMs);
  }
  (await codex.next()).limit();
  expect((await claude.next()).task.attempt).toBe(4);
});

it('passes over names that are paused or have no worker, and goes on to a third agent', async () => {
  const { agent, worker, codex, claude } = await start();
  const [gemini, opencode] = [await worker('gemini'), await worker('opencode')];
  await gemini.client.pause();
  const result = agent.askAgent(job(), { fallback: ['nobody', 'gemini', 'claude', 'opencode'] });
  (await codex.next()).limit(WEEK);
  const second = await claude.next();
  second.task.progress('Tests pass');
  second.limit(WEEK, 'of claude');
  const third = await opencode.next();
  expect(third.task).toMatchObject({ checkpoint: undefined, handover: { from: 'claude', progress: 'Tests pass' } });
  third.finish('Done');
  expect(await result).toBe('Done');
  expect((await agent.workers()).find(({ name }) => name === 'claude').paused).toBe('usage_limit');
});

it('waits for the first reset when all are paused, with nothing to do meanwhile, and can come back', async () => {
  const { agent, server, clock, codex, claude, comesTo } = await start();
  const task = await agent.tasks.post(job(), toClaude);
  (await codex.next()).limit(HOUR, 'of codex');
  (await claude.next()).limit(WEEK, 'of claude');
  const blocked = { reason: 'usage_limit', until: new Date(clock.now() + WEEK) };
  await comesTo(task, { status: 'parked', doneBy: 'claude', blocked });
  await server.flush();
  expect((await server.stats()).outbox).toBe(0);
  await clock.advance(HOUR);
  const back = await codex.next();
  expect(back.task).toMatchObject({ attempt: 3, checkpoint: undefined, handover: { from: 'claude' } });
  back.finish('Done');
  await comesTo(task, { status: 'completed', doneBy: 'codex' });
});

it("stays with its new agent through that agent's own reset, with its checkpoint and its place in line", async () => {
  const { agent, clock, codex, claude, comesTo } = await start();
  const task = await agent.tasks.post(job(), toClaude);
  (await codex.next()).limit(WEEK);
  const first = await claude.next();
  await clock.advance(1);
  const later = await agent.tasks.post({ to: 'claude', instruction: 'Later' });
  first.limit(HOUR, 'of claude');
  await comesTo(task, { status: 'parked' });
  await clock.advance(HOUR);
  const again = await claude.next();
  expect(again.task).toMatchObject({ id: task.id, checkpoint: 'of claude', handover: { from: 'codex' } });
  again.finish();
  expect((await claude.next()).task.id).toBe(later.id);
});

it.each(['is resumed', 'gets a worker'])('goes to a fallback as soon as that %s', async (how) => {
  const { agent, worker, codex, claude, settled } = await start();
  await Promise.all([codex.client.pause(), claude.client.pause()]);
  const task = await agent.tasks.post(job(), { fallback: ['claude', 'gemini'] });
  expect((await settled(task)).doneBy).toBe('codex');
  const taker = how === 'is resumed' ? await claude.client.resume().then(() => claude) : await worker('gemini');
  expect((await taker.next()).task.id).toBe(task.id);
});

it('moves on from a fallback whose worker left before starting it', async () => {
  const { agent, clock, codex, claude, comesTo } = await start();
  const task = await agent.tasks.post(job(), toClaude);
  const first = await codex.next();
  await claude.stop();
  await claude.client.close();
  first.task.progress('Half done');
  first.limit(HOUR);
  await comesTo(task, { status: 'queued', doneBy: 'claude' });
  await clock.advance(HOUR - 1);
  await comesTo(task, { doneBy: 'claude', noWorker: true });
  await clock.advance(1);
  expect((await codex.next()).task.handover).toEqual({ from: 'codex', progress: 'Half done' });
});

it('cancels what was asked, and starts keys and grants afresh, also for an agent that gets the task back', async () => {
  const { agent, user, clock, codex, claude, nextQuestion } = await start();
  const approval = { question: 'Push?', action: { name: 'push', input: {} }, remember: 'Every push' };
  const ask = ({ task }, key) => failureOf(task.askApproval(approval, { key, timeoutMs: 300_000 }));
  await agent.tasks.post(job(), toClaude);
  const first = await codex.next();
  const granted = ask(first, 'push');
  await user.respond((await nextQuestion()).id, { approved: true, remember: true });
  await granted;
  first.task.askUser({ type: 'text', question: 'Which branch?' });
  const open = await nextQuestion();
  first.task.askAgent({ to: 'tester', instruction: 'Test' });
  await expect.poll(() => user.getState().tasks).toHaveLength(2);
  first.limit(10_000);

  const second = await claude.next();
  await expect.poll(async () => (await user.getQuestion(open.id)).status).toBe('cancelled');
  await expect.poll(() => user.getState().tasks).toHaveLength(1);
  ask(second, 'push');
  expect(await nextQuestion()).toMatchObject({ agent: 'claude', parentId: first.task.id, status: 'pending' });
  expect(await second.task.questions()).toMatchObject([{ agent: 'claude' }]);
  second.limit(WEEK);
  await expect.poll(() => user.getState().tasks).toMatchObject([{ status: 'parked' }]);
  await clock.advance(10_000);

  const third = await codex.next();
  expect(await third.task.questions()).toEqual([]);
  const asked = [ask(third, 'push'), ask(third, 'another')];
  await user.respond((await nextQuestion()).id, { approved: true, remember: true });
  expect(await Promise.all(asked)).toMatchObject([{ unexpectedlyResolved: {} }, { unexpectedlyResolved: {} }]);
});

it.each(['cancelled', 'expired'])("aborts the new agent's handler when the task is %s", async (ending) => {
  const { agent, user, clock, codex, claude, nextQuestion } = await start();
  await codex.client.pause();
  const failure = failureOf(agent.askAgent(job(), { ...toClaude, timeoutMs: 5_000 }));
  const { task } = await claude.next();
  task.askUser({ type: 'text', question: 'Why?' });
  const question = await nextQuestion();
  await (ending === 'cancelled' ? user.cancelTask(task.id) : clock.advance(5_000));
  await aborted(task);
  expect([task.signal.reason.code, (await failure).code]).toEqual([ending, ending]);
  await expect.poll(async () => (await user.getQuestion(question.id)).status).toBe('cancelled');
});

it('lets a moved task be retried, and handed back by its worker', async () => {
  const { agent, worker, clock, codex, claude, comesTo, settled } = await start();
  await codex.client.pause();
  const task = await agent.tasks.post(job(), toClaude);
  (await claude.next()).end(() => {
    throw new RetryError({ afterMs: 5_000 });
  });
  await comesTo(task, { status: 'parked', blocked: { reason: 'retry' } });
  await clock.advance(4_999);
  expect((await settled(task)).attempt).toBe(1);
  await clock.advance(1);
  await claude.next();
  await claude.stop();
  expect((await (await worker('claude')).next()).task.attempt).toBe(3);
});

it('is continued by the agent that finished it, and a follow-up that falls back gets nothing of the first', async () => {
  const { agent, codex, claude, comesTo } = await start();
  await codex.client.pause();
  const task = await agent.tasks.post(job(), toClaude);
  const run = await claude.next();
  await run.task.saveCheckpoint('of claude');
  run.finish('Fixed');
  await comesTo(task, { status: 'completed' });
  await codex.client.resume();
  await expect(agent.tasks.post({ ...job(), continues: task.id })).rejects.toMatchObject({ code: 'invalid' });
  await agent.tasks.post({ to: 'claude', instruction: 'More', continues: task.id }, { fallback: ['codex'] });
  const more = await claude.next();
  expect(more.task.previous).toEqual({ id: task.id, result: 'Fixed', checkpoint: 'of claude' });
  more.limit(WEEK);
  expect((await codex.next()).task.previous).toBeUndefined();
});

it("falls back to its own requester's name, and for a person's task", async () => {
  const { user, codex, claude } = await start();
  await codex.client.pause();
  const result = claude.client.askAgent(job(), toClaude);
  (await claude.next()).finish('Done');
  expect(await result).toBe('Done');
  const { id } = await user.postTask(job(), toClaude);
  expect((await claude.next()).task.id).toBe(id);
});

it('delegates as the agent that has it, and never to one that waits for it', async () => {
  const { agent, worker, codex, claude } = await start();
  const tester = await worker('tester');
  await codex.client.pause();
  await agent.tasks.post(job(), toClaude);
  const { task } = await claude.next();
  const test = { to: 'tester', instruction: 'Test' };
  await expect(task.askAgent(test, toClaude)).rejects.toMatchObject({ code: 'delegation_cycle' });
  const tested = task.askAgent(test, { fallback: ['codex'] });
  const child = await tester.next();
  expect(child.task.from).toBe('claude');
  child.finish('Green');
  expect(await tested).toBe('Green');
});

it('needs the right to every name, and options that make sense', async () => {
  const { server, agent } = await start();
  const transport = localTransport(server, { role: 'agent', name: 'planner', agents: ['codex', 'claude'] });
  const planner = closedLater(createAgentClient({ transport }));
  const refusal = await failureOf(planner.tasks.post(job(), { fallback: ['claude', 'gemini'] }));
  expect(refusal).toMatchObject({ code: 'forbidden', message: expect.stringContaining('"gemini"') });
  await planner.close();
  for (const [field, options] of [
    ['fallback', { fallback: 'claude' }],
    ['fallback[1]', { fallback: ['claude', ''] }],
    ['fallback', { fallback: Array.from({ length: 9 }, (_, index) => `agent${index}`) }],
    ['fallbackAfterMs', { ...toClaude, fallbackAfterMs: -1 }],
    ['fallbackAfterMs', { fallbackAfterMs: 1 }],
  ])
    expect(await failureOf(agent.askAgent(job(), options))).toMatchObject({ code: 'invalid', issues: [{ field }] });
});
