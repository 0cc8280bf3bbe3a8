import type { Question } from '@askuser/core';
import { expect } from 'vitest';
import { eventually } from './eventually.ts';
import { failureOf, onlyQuestion, type TransportTest, textQuestion } from './transport-app.ts';

const mixedQuestion = {
  type: 'mixed',
  question: 'Where should staging run?',
  context: 'Decides the modules that come next.',
  options: [
    { id: 'aws', label: 'AWS', description: 'As production', recommended: true },
    { id: 'gcp', label: 'GCP' },
  ],
} as const;

export function questionCases(it: TransportTest): void {
  it('carries a question, with its dates, to the person, and the answer back', async (app) => {
    const [agent, user] = [await app.agent({ name: 'deployer', workflow: 'release' }), await app.user()];
    const answer = agent.askUser(mixedQuestion, { timeoutMs: 90_000 });
    const question = await onlyQuestion(user);
    expect(question).toMatchObject({ ...mixedQuestion, agent: 'deployer', workflow: 'release', status: 'pending' });
    expect(question.createdAt).toEqual(new Date(app.clock.now()));
    expect(question.expiresAt).toEqual(new Date(app.clock.now() + 90_000));

    await user.respond(question.id, { selected: ['gcp', 'aws'], text: ' Credits\r\n' });
    expect(await answer).toEqual({ selected: ['aws', 'gcp'], text: ' Credits\r\n' });
    expect((await user.history()).items).toMatchObject([{ id: question.id, settledAt: new Date(app.clock.now()) }]);
  });

  it('carries an approval, its attachment, an edit, a denial and a grant', async (app) => {
    const [agent, user] = [await app.agent(), await app.user()];
    const input = { amount: 120, constructor: null };
    const attachments = [{ type: 'code', text: 'é"'.repeat(2 ** 18) }] as const;
    const request = {
      question: 'Refund?',
      action: { name: 'refund', input },
      editable: ['amount'],
      remember: 'All',
    } as const;
    const edited = agent.askApproval({ ...request, attachments });
    const { id } = await onlyQuestion(user);
    expect(await user.attachment(id, 0)).toEqual(attachments[0]);
    await user.respond(id, { approved: true, values: { amount: 80 } });
    expect(await edited).toEqual({ id, input: { ...input, amount: 80 }, by: ['default'] });

    const denied = failureOf(agent.askApproval(request));
    await user.respond((await onlyQuestion(user)).id, { approved: false, text: 'No' });
    expect(await denied).toMatchObject({ code: 'denied', by: ['default'], reason: 'No' });

    const granting = agent.askApproval(request);
    await user.respond((await onlyQuestion(user)).id, { approved: true, remember: true });
    await granting;
    expect((await agent.askApproval(request)).input).toEqual(input);
    expect(await user.grants()).toMatchObject([{ createdAt: new Date(app.clock.now()) }]);
  });

  it('opens with what is pending, and then tells of each change once', async (app) => {
    const agent = await app.agent();
    const first = await agent.questions.post(textQuestion);
    const user = await app.user();
    const heard: string[] = [];
    for (const event of ['asked', 'settled'] as const) user.on(event, ({ id }) => heard.push(`${event} ${id}`));
    await onlyQuestion(user);
    const second = await agent.questions.post(textQuestion);
    await eventually(() => heard).toHaveLength(2);
    await agent.questions.cancel(first.id);
    await eventually(() => heard).toEqual([`asked ${first.id}`, `asked ${second.id}`, `settled ${first.id}`]);
    expect(user.getState()).toMatchObject({ connection: 'open', pending: [{ id: second.id }] });
  });

  it('gives each of many waits its own answer', async (app) => {
    const [agent, user] = [await app.agent(), await app.user()];
    user.on('asked', ({ id, question }) => user.respond(id, { text: `Answer to ${question}` }));
    const names = Array.from({ length: 300 }, (_, index) => `number ${index}`);
    const answers = await Promise.all(names.map((question) => agent.askUser({ type: 'text', question })));
    expect(answers.map(({ text }) => text)).toEqual(names.map((name) => `Answer to ${name}`));
  });

  it('re-attaches by key, and refuses that key for other content', async (app) => {
    const agent = await app.agent();
    const post = (question: string): Promise<Question> =>
      agent.questions.post({ type: 'text', question }, { key: 'k' });
    expect(await post('Which region?')).toEqual(await post('Which region?'));
    expect(await failureOf(post('Which zone?'))).toMatchObject({ code: 'key_conflict', key: 'k' });
  });

  it('reports a skip, and a late answer, with their fields', async (app) => {
    const [agent, user] = [await app.agent(), await app.user()];
    const failure = failureOf(agent.askUser(textQuestion, { key: 'region' }));
    const { id } = await onlyQuestion(user);
    await user.skip(id);
    expect(await failure).toMatchObject({ code: 'skipped', status: 'skipped', key: 'region' });
    expect(await failureOf(user.respond(id, { text: 'eu' }))).toMatchObject({
      code: 'already_settled',
      status: 'skipped',
    });
  });

  it("reports expiry, and an open breaker with its retryAt, by the server's clock", async (app) => {
    const [agent, user] = [await app.agent(), await app.user()];
    const failures = [1, 2, 3].map(() => failureOf(agent.askUser(textQuestion, { timeoutMs: 1_000 })));
    await eventually(() => user.getState().pending).toHaveLength(3);
    await app.clock.advance(1_000);
    for (const failure of failures) expect(await failure).toMatchObject({ code: 'expired', status: 'expired' });
    expect(await failureOf(agent.askUser(textQuestion))).toMatchObject({
      code: 'breaker_open',
      retryAt: new Date(app.clock.now() + 60_000),
    });
  });

  it("carries the server's issues, and fails only the bad command of a batch", async (app) => {
    const agent = await app.agent();
    const [refused, accepted] = await Promise.all([
      failureOf(agent.questions.post(textQuestion, { timeoutMs: 300_001 })),
      agent.questions.post(textQuestion),
    ]);
    expect(refused).toMatchObject({
      code: 'invalid',
      issues: [{ field: 'timeoutMs', limit: 300_000, actual: 300_001 }],
    });
    expect(accepted.status).toBe('pending');
  });

  for (const onAbort of ['cancel', 'detach'] as const) {
    const status = onAbort === 'cancel' ? 'cancelled' : 'pending';
    it(`with onAbort ${onAbort}, an abort leaves a question that is on screen ${status}`, async (app) => {
      const [agent, user] = [await app.agent(), await app.user()];
      const [controller, reason] = [new AbortController(), new Error('Stop')];
      const answer = agent.askUser(textQuestion, { signal: controller.signal, onAbort });
      const { id } = await onlyQuestion(user);
      controller.abort(reason);
      await expect(answer).rejects.toBe(reason);
      // Closing lets a cancellation that is on its way arrive.
      await agent.close();
      await eventually(async () => (await user.getQuestion(id)).status).toBe(status);
    });
  }

  it('cancels a question whose abort overtakes its create', async (app) => {
    const [agent, user] = [await app.agent(), await app.user()];
    const controller = new AbortController();
    const answer = agent.askUser(textQuestion, { signal: controller.signal });
    controller.abort();
    await expect(answer).rejects.toBe(controller.signal.reason);
    await eventually(async () => (await user.history()).items).toMatchObject([{ status: 'cancelled' }]);
    await eventually(() => user.getState().pending).toEqual([]);
  });
}
