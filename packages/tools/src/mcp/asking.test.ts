import { createTestKit } from 'askuser/testing';
import { expect, it, onTestFinished } from 'vitest';
import { createAsking } from './asking.ts';

const two = { questions: [{ question: 'Where?' }, { question: 'Why?' }] };
const newCall = (signal = new AbortController().signal) => ({ signal, meta: {} });

function start(options?) {
  const kit = createTestKit(options);
  onTestFinished(() => kit.close());
  return { ...kit, asking: createAsking({ agent: kit.agent }) };
}

it('posts anew at the next wait what was refused at the last', async () => {
  const { agent, asking, nextQuestion, user, autoAnswer } = start({ limits: { maxPendingPerUser: 1 } });
  const timeUp = new AbortController();
  const call = newCall(timeUp.signal);
  const asked = asking.ask(two, call);
  const { id } = await nextQuestion();
  await expect.poll(() => call.interim?.id).toBe(id);
  timeUp.abort();
  await asked;
  await user.respond(id, { text: 'Here' });
  const other = await agent.questions.post({ type: 'text', question: 'In the way?' });
  expect((await asking.wait(id, newCall())).status).not.toBe('answered');

  await user.skip(other.id);
  autoAnswer('Why?', { text: 'Because' });
  expect(await asking.wait(id, newCall())).toMatchObject({ answers: [{ text: 'Here' }, { text: 'Because' }] });
});

it("never gives another program's assumption as the person's answer, and waits for no notice", async () => {
  const { agent, asking, clock } = start();
  const options = { assume: { text: 'Go ahead' }, timeoutMs: 1_000 };
  const { id } = await agent.questions.post({ type: 'text', question: 'Delete it?' }, options);
  await clock.advance(1_000);
  expect(await asking.wait(id, newCall())).toMatchObject({ status: 'expired' });
  const notice = await asking.notify({ text: 'Done' }, newCall());
  await expect(asking.wait(notice.id, newCall())).rejects.toMatchObject({ code: 'invalid' });
});

it('forgets the calls that were used longest ago, whose answers can still be read', async () => {
  const { asking, autoAnswer } = start();
  const ids = [];
  autoAnswer('', ({ id }) => ({ text: `Answer ${ids.push(id)}` }));
  for (let count = 0; count < 101; count++) await asking.ask(two, newCall());
  expect((await asking.wait(ids[2], newCall())).answers).toMatchObject([{ text: 'Answer 3' }, { text: 'Answer 4' }]);
  expect(await asking.wait(ids[0], newCall())).toMatchObject({
    text: 'Answer 1',
    message: expect.stringContaining('That answers only "Where?"'),
  });
});
