import { expect, it } from 'vitest';
import { createTestKit, manualClock } from './index.ts';

it('starts at the present', () => {
  const before = Date.now();
  const now = manualClock().now();
  expect(now).toBeGreaterThanOrEqual(before);
  expect(now).toBeLessThanOrEqual(Date.now());
});

it('stops at each timer in order, those set on the way too, and awaits each', async () => {
  const clock = manualClock(0);
  const seen = [];
  const note = () => seen.push(clock.now());
  clock.schedule(30, note);
  clock.schedule(10, async () => {
    await new Promise(setImmediate);
    note();
    clock.schedule(20, note);
  });
  clock.schedule(25, note)();
  clock.schedule(41, note);
  await Promise.all([clock.advance(15), clock.advance(25)]);
  expect([seen, clock.now(), clock.pendingTimers()]).toEqual([[10, 20, 30], 40, 1]);
  await expect(clock.advance(-1)).rejects.toMatchObject({ code: 'invalid' });
});

it('expires a question that was asked just before the advance', async () => {
  await using kit = createTestKit();
  const outcome = kit.agent.askUser({ type: 'text', question: 'Why?' }).catch((error) => error.code);
  await kit.clock.advance(300_000);
  expect(await outcome).toBe('expired');
});

it('gives each question once, in order, and rejects a wait that outlives the kit', async () => {
  const kit = createTestKit();
  const first = kit.nextQuestion();
  for (const question of ['a', 'b']) await kit.agent.questions.post({ type: 'text', question });
  expect([(await first).question, (await kit.nextQuestion()).question]).toEqual(['a', 'b']);
  const third = kit.nextQuestion().catch((error) => error.code);
  await kit.close();
  expect(await third).toBe('unavailable');
});
