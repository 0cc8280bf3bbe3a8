import { createTestKit } from 'askuser/testing';
import { expect, it } from 'vitest';

it.each([
  ['questions', { type: 'text', question: 'Which region?' }],
  ['tasks', { to: 'reviewer', instruction: 'Review the diff' }],
])('cancels what %s.post was creating when its signal aborts', async (kind, input) => {
  await using kit = createTestKit();
  const records = kit.agent[kind];
  const controller = new AbortController();
  const posting = records.post(input, { signal: controller.signal });
  controller.abort(new Error('Stopped'));
  await expect(posting).rejects.toThrow('Stopped');
  await expect.poll(async () => (await records.list()).items).toMatchObject([{ status: 'cancelled' }]);
});
