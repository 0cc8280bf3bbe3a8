import { type AgentClient, createAgentClient, UsageLimitError } from '@askuser/client';
import { localTransport, type Store } from '@askuser/server';
import { expect, onTestFinished } from 'vitest';
import { type ManualClock, manualClock } from '../manual-clock.ts';
import { createTestKit, type TestKit } from '../test-kit.ts';
import { eventually } from './eventually.ts';
import { awkwardText, idsOf, type StoreTest } from './store-fixtures.ts';

const question = { type: 'text', question: 'Which region?' } as const;
const review = { to: 'reviewer', instruction: 'Review the diff' };

function startStoreApp(store: Store, clock: ManualClock = manualClock()): TestKit & { reviewer: AgentClient } {
  const kit = createTestKit({ store, clock });
  const reviewer = createAgentClient({ transport: localTransport(kit.server), name: 'reviewer' });
  const close = (): Promise<void> => reviewer.close().then(kit.close);
  onTestFinished(close);
  return { ...kit, reviewer, close };
}

export function testThroughServer(it: StoreTest): void {
  it('carries a question and its answer, with any text in any field', async (store) => {
    const { agent, user, nextQuestion } = startStoreApp(store);
    const options = { key: awkwardText, workflow: awkwardText, metadata: { awkwardText }, timeoutMs: 60_000.5 };
    const asked = agent.askUser({ type: 'text', question: awkwardText }, options);
    const { id } = await nextQuestion();
    await user.respond(id, { text: awkwardText });
    expect(await asked).toEqual({ selected: [], text: awkwardText });
    const { items } = await user.history({ workflow: awkwardText });
    expect(items).toMatchObject([{ id, question: awkwardText, key: awkwardText, metadata: { awkwardText } }]);
  });

  it('keeps attachments for the next server, or refuses them before anyone is asked', async (store) => {
    const before = startStoreApp(store);
    const attachments = [{ type: 'diff', title: awkwardText, text: awkwardText }] as const;
    const posting = before.agent.questions.post({ ...question, attachments });
    if (!store.keepsBlobs?.()) {
      await expect(posting).rejects.toMatchObject({ code: 'invalid', issues: [{ field: 'attachments' }] });
      expect((await before.user.history()).items).toEqual([]);
      return;
    }
    const { id } = await before.user.skip((await posting).id);
    await before.close();
    expect(await startStoreApp(store, before.clock).user.attachment(id, 0)).toEqual(attachments[0]);
  });

  it("keeps an answer's files for the next server, for as long as their question, or refuses to ask for any", async (store) => {
    const before = startStoreApp(store);
    const asking = { ...question, allowFiles: true };
    if (!store.keepsBlobs?.()) {
      const refusal = { code: 'invalid', issues: [{ field: 'allowFiles' }] };
      return expect(before.agent.questions.post(asking)).rejects.toMatchObject(refusal);
    }
    // Its task stays open, and so a later attempt may come back for the file.
    before.reviewer.serve((task) => task.askUser(asking).then(() => new Promise(() => {})));
    const task = await before.agent.tasks.post(review);
    const { id } = await before.nextQuestion();
    const text = 'In several parts. '.repeat(20_000);
    await before.user.respond(id, { files: [new File([text], 'notes.txt'), new File([], 'empty')] });
    await before.close();

    const { user, server, clock } = startStoreApp(store, before.clock);
    await server.prune({ before: clock.now() + 1 });
    expect((await (await user.file(id, 0)).text()) === text).toBe(true);
    expect((await user.file(id, 1)).size).toBe(0);
    const { uploads } = ((await store.get(id))?.data ?? {}) as { uploads: [{ id: string }] };
    await user.cancelTask(task.id);
    await server.prune({ before: clock.now() + 1 });
    expect([await store.get(uploads[0].id), await store.getBlob?.(uploads[0].id, 0)]).toEqual([undefined, undefined]);
  });

  it('keeps a grant for the next server, and its revocation', async (store) => {
    const before = startStoreApp(store);
    const action = { name: awkwardText, input: {} };
    const approval = { type: 'approval', question: 'Go on?', action, remember: awkwardText } as const;
    await before.user.respond((await before.agent.questions.post(approval)).id, { approved: true, remember: true });
    await before.close();
    const { agent, user } = startStoreApp(store, before.clock);
    expect((await agent.questions.post(approval)).status).toBe('answered');
    for (const { id } of await user.grants()) await user.revokeGrant(id);
    expect((await agent.questions.post(approval)).status).toBe('pending');
  });

  it('gives each of many questions its own answer, and pages through them', async (store) => {
    const { agent, user } = startStoreApp(store);
    const texts = Array.from({ length: 40 }, (_, index) => `${index}`);
    user.on('asked', (asked) => user.respond(asked.id, { text: asked.question }));
    const answers = await Promise.all(texts.map((text) => agent.askUser({ type: 'text', question: text })));
    expect(answers.map(({ text }) => text)).toEqual(texts);
    const first = await user.history({ limit: 25 });
    const second = await user.history({ limit: 25, cursor: first.nextCursor });
    expect([...first.items, ...second.items].map((item) => item.question)).toEqual(texts.toReversed());
  });

  it('keeps pending questions, keys, endings and the breaker for the next server', async (store) => {
    const before = startStoreApp(store);
    const pending = await before.agent.questions.post(question, { key: 'pending' });
    await before.user.respond((await before.agent.questions.post(question, { key: 'done' })).id, { text: 'eu' });
    for (let count = 0; count < 3; count++) await before.agent.questions.post(question, { timeoutMs: 1000 });
    await before.clock.advance(1000);
    await before.close();

    const { agent, nextQuestion } = startStoreApp(store, before.clock);
    expect(await nextQuestion()).toEqual(pending);
    expect(await agent.askUser(question, { key: 'done' })).toMatchObject({ text: 'eu' });
    await expect(agent.askUser(question)).rejects.toMatchObject({ code: 'breaker_open' });
  });

  it('expires a question that was asked just before the clock moved, on first use and later', async (store) => {
    await store.close();
    const { agent, clock, server } = startStoreApp(store);
    for (const key of ['first', 'second']) {
      const asked = agent.askUser(question, { key }).catch((error: unknown) => error);
      await clock.advance(300_000);
      expect((await server.stats()).questions.pending).toBe(0);
      expect(await asked).toMatchObject({ code: 'expired' });
    }
  });

  it('sweeps what fell due while no server ran', async (store) => {
    const before = startStoreApp(store);
    const { id, expiresAt } = await before.agent.questions.post(question, { user: 'nobody here' });
    await before.close();
    await before.clock.advance(600_000);

    await startStoreApp(store, before.clock).server.sweep();
    expect(await store.get(id)).toMatchObject({ endedAt: expiresAt.getTime(), labels: { status: 'expired' } });
  });

  it('prunes ended questions and tasks, frees their keys, and keeps the open ones', async (store) => {
    const { agent, user, server, clock } = startStoreApp(store);
    const old = await agent.questions.cancel((await agent.questions.post(question, { key: 'k' })).id);
    await agent.tasks.cancel((await agent.tasks.post(review)).id);
    const open = [await agent.questions.post(question), await agent.tasks.post(review)];
    await clock.advance(1);
    const recent = await agent.questions.cancel((await agent.questions.post(question)).id);

    expect(await server.prune({ before: new Date(clock.now()) })).toEqual({ deleted: 2 });
    await expect(agent.questions.get(old.id)).rejects.toMatchObject({ code: 'not_found' });
    const left = [...(await user.history()).items, ...(await agent.tasks.list()).items];
    expect(idsOf(left)).toEqual(idsOf([recent, ...open]));
    expect(await agent.questions.post(question, { key: 'k' })).toMatchObject({ status: 'pending' });
  });

  it('keeps a parked task and its pause for the next server, which resumes it with its checkpoint', async (store) => {
    const before = startStoreApp(store);
    const retryAt = before.clock.now() + 5 * 3_600_000;
    before.reviewer.serve(() => {
      throw new UsageLimitError({ retryAt, checkpoint: { awkwardText } });
    });
    const { id } = await before.agent.tasks.post(review, { key: 'k', timeoutMs: 86_400_000.5 });
    await eventually(async () => (await before.agent.tasks.get(id)).status).toBe('parked');
    await before.close();

    const { agent, reviewer, clock, server } = startStoreApp(store, before.clock);
    reviewer.serve(({ attempt, checkpoint }) => ({ attempt, checkpoint }));
    const behind = await agent.tasks.post(review);
    expect(behind.blocked).toEqual({ reason: 'usage_limit', until: new Date(retryAt) });
    expect((await server.stats()).tasks).toEqual({ queued: 1, running: 0, parked: 1 });
    await clock.advance(retryAt - clock.now());
    expect(await agent.askAgent(review, { key: 'k' })).toEqual({ attempt: 2, checkpoint: { awkwardText } });
    expect(await agent.tasks.get({ key: 'k' })).toMatchObject({ id, status: 'completed' });
  });

  it("cancels a handler's question along with its task", async (store) => {
    const { agent, reviewer, user, server, nextQuestion } = startStoreApp(store);
    reviewer.serve((task) => task.askUser(question));
    const task = await agent.tasks.post(review);
    const { id } = await nextQuestion();
    await user.cancelTask(task.id);
    await eventually(async () => (await user.getQuestion(id)).status).toBe('cancelled');
    await eventually(async () => (await server.stats()).outbox).toBe(0);
  });
}
