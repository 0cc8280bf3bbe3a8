import { createTestKit } from 'askuser/testing';
import { expect, it, onTestFinished } from 'vitest';
import * as z from 'zod';

const plain = (shape) => JSON.parse(JSON.stringify(z.toJSONSchema(z.object(shape))));

function start(schema) {
  const kit = createTestKit();
  onTestFinished(() => kit.close());
  return { ...kit, answer: kit.agent.askForm({ question: 'Who and when?', schema }) };
}

it('takes the patterns that zod writes for formats, and holds the person to them', async () => {
  const { answer, nextQuestion, user } = start(plain({ to: z.email(), day: z.iso.date(), at: z.iso.datetime() }));
  const values = { to: 'ada@example', day: '2027-01-31', at: '2027-01-31T10:00:00+01:00' };
  await user.respond((await nextQuestion()).id, { values });
  const again = await nextQuestion();
  expect(again.fields.map(({ description }) => description)).toEqual([
    '⚠ This was not accepted.',
    undefined,
    undefined,
  ]);
  await user.respond(again.id, { values: { ...values, to: 'ada@example.com' } });
  expect(await answer).toEqual({ to: 'ada@example.com', day: '2027-01-31', at: '2027-01-31T09:00:00.000Z' });
});
