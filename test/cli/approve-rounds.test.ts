import { createTestKit } from 'askuser/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { useApproval } from '../../packages/cli/src/approve/rounds.ts';

vi.mock('../../packages/cli/src/output.ts');

const request = { question: 'Deploy?', context: 'x'.repeat(5_000), action: { name: 'deploy', input: {} } };

function setUp() {
  const kit = createTestKit();
  onTestFinished(() => kit.close());
  return kit;
}

it.each(['deploy', 'k'.repeat(256)])('finds the last of many rounds in a few reads: case %#', async (key) => {
  const kit = setUp();
  kit.autoAnswer('Deploy?', { approved: true });
  const get = vi.spyOn(kit.agent.questions, 'get');
  const ids = new Set();
  for (let round = 0; round < 70; round++) {
    get.mockClear();
    ids.add((await useApproval(kit.agent, request, { key })).id);
    expect(get.mock.calls.length).toBeLessThanOrEqual(round === 0 ? 1 : 2 * Math.log2(round) + 3);
  }
  expect(ids.size).toBe(70);
});

it('gives each of many racing runs an approval of its own', async () => {
  const kit = setUp();
  kit.autoAnswer('Deploy?', { approved: true });
  const approvals = await Promise.all([1, 2, 3, 4, 5].map(() => useApproval(kit.agent, request, { key: 'k' })));
  expect(new Set(approvals.map(({ id }) => id)).size).toBe(5);
});

it.each([
  ['skipped', (kit, id) => kit.user.skip(id)],
  ['cancelled', (kit, id) => kit.agent.questions.cancel(id)],
])('asks anew after a %s round', async (code, end) => {
  const kit = setUp();
  const first = useApproval(kit.agent, request, { key: 'k' }).catch((error) => error.code);
  await end(kit, (await kit.nextQuestion()).id);
  expect(await first).toBe(code);
  const second = useApproval(kit.agent, request, { key: 'k' });
  const { id } = await kit.nextQuestion();
  await kit.user.respond(id, { approved: true });
  expect((await second).id).toBe(id);
});
