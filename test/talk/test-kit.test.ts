import { createTestKit } from 'askuser/testing';
import { expect, it } from 'vitest';
import { failureOf } from '../support/app.ts';

const refund = { question: 'Refund?', action: { name: 'refund', input: { amount: 120 } } };

it("lets a scripted person ask back, and decide by the agent's reply", async () => {
  await using kit = createTestKit();
  kit.autoAnswer('Refund', async (question) => ({
    approved: (await kit.askBack(question, 'Thanks')) === undefined,
    text: await kit.askBack(question, 'Why 120?'),
  }));
  const onMessage = ({ text }) => (text.startsWith('Why') ? 'With shipping.' : undefined);
  expect(await kit.agent.askApproval(refund, { user: 'ann', onMessage })).toMatchObject({ text: 'With shipping.' });
});

it('rejects askBack when the question ends with no reply', async () => {
  await using kit = createTestKit();
  const question = await kit.agent.questions.post({ type: 'text', question: 'Where?' }, { discuss: true });
  const reply = failureOf(kit.askBack(question, 'Why?'));
  await kit.agent.questions.get(question.id, { untilMessage: true, waitMs: 60_000 });
  await kit.agent.questions.cancel(question.id);
  expect((await reply).message).toBe('The question was cancelled before the agent replied.');
});

it('gives each notice once, and none to a script or to nextQuestion', async () => {
  const kit = createTestKit();
  kit.autoAnswer(() => true, 'skip');
  const early = kit.nextNotice();
  for (const text of ['a', 'b']) await kit.agent.notify({ text, reply: true });
  expect([await early, await kit.nextNotice()]).toMatchObject([{ question: 'a' }, { question: 'b' }]);
  expect(await failureOf(kit.nextQuestion({ timeoutMs: 1 }))).toMatchObject({ code: 'not_found' });
  expect((await kit.user.history()).items).toMatchObject([{ status: 'pending' }, { status: 'pending' }]);
  const never = failureOf(kit.nextNotice());
  await kit.close();
  expect(await never).toMatchObject({ code: 'unavailable' });
});
