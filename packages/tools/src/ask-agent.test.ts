import { type AgentClient, createAgentClient, UsageLimitError } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { createTestKit, type TestKit } from 'askuser/testing';
import { createAskAgentTool } from 'askuser/tools';
import { afterEach, beforeEach, expect, it } from 'vitest';

let kit: TestKit;
let reviewer: AgentClient;
let tool: ReturnType<typeof createAskAgentTool>;
beforeEach(() => {
  kit = createTestKit();
  reviewer = createAgentClient({ transport: localTransport(kit.server), name: 'reviewer' });
  tool = createAskAgentTool(kit.agent);
});
afterEach(async () => {
  await reviewer.close();
  await kit.close();
});

const review = { to: 'reviewer', instruction: 'Review' };
const tasks = async () => (await kit.agent.tasks.list()).items;

it.each([
  [{ ...review, input: '{"diff":1}' }, { diff: 1 }],
  [{ ...review, input: [1] }, [1]],
  [{ ...review, input: '42' }, '42'],
  [{ ...review, input: '{ not JSON' }, '{ not JSON'],
  [{ ...review, input: '{"id":1234567890123456789}' }, '{"id":1234567890123456789}'],
  [{ ...review, input: '' }, null],
  [JSON.stringify({ ...review, input: null }), null],
  [{ agent: ' reviewer', task: 'Review', data: 'x', timeoutMs: 1 }, 'x'],
])('delegates %j', async (input, result) => {
  reviewer.serve((task) => task.input);
  expect(await tool.execute(input)).toEqual({ status: 'completed', result, message: expect.any(String) });
});

it('waits through a usage limit', async () => {
  reviewer.serve(({ attempt }) => {
    if (attempt === 1) throw new UsageLimitError({ retryAt: kit.clock.now() + 5_000 });
    return 'Fine';
  });
  const result = tool.execute(review);
  await expect.poll(tasks).toMatchObject([{ status: 'parked' }]);
  await kit.clock.advance(5_000);
  expect(await result).toMatchObject({ status: 'completed', result: 'Fine' });
});

it("passes on the handler's failure", async () => {
  reviewer.serve(() => Promise.reject(new Error('No such branch')));
  expect(await tool.execute(review)).toEqual({ status: 'failed', message: expect.stringContaining('No such branch') });
});

it.each([
  ['expired', () => kit.clock.advance(60_000)],
  ['cancelled', ({ id }) => kit.user.cancelTask(id)],
])('says when the task is %s', async (status, end) => {
  const result = createAskAgentTool(kit.agent, { timeoutMs: 60_000 }).execute(review);
  await expect.poll(tasks).toHaveLength(1);
  await end((await tasks())[0]);
  expect(await result).toEqual({ status, message: expect.stringContaining('There is no result') });
});

it.each([
  [{ instruction: 'Review' }, /to is required/],
  [{ to: 'reviewer', instruction: null }, /instruction is required/],
  [{ ...review, input: 'x'.repeat(262_145) }, /input is 262145 bytes long; the limit is 262144/],
  [{ ...review, to: 'default' }, /Do the work yourself/],
])('refuses what cannot be sent: case %#', async (input, message) => {
  expect(await tool.execute(input)).toEqual({ status: 'invalid', message: expect.stringMatching(message) });
  expect(await tasks()).toEqual([]);
});

it('shows the model the listed agents, and holds it to them', async () => {
  tool = createAskAgentTool(kit.agent, { agents: { reviewer: 'Reviews diffs', tester: 'Runs tests' } });
  expect(tool.description).toContain('- tester: Runs tests');
  expect(tool.inputSchema.properties.to.enum).toEqual(['reviewer', 'tester']);
  expect((await tool.execute({ ...review, to: 'critic' })).message).toContain('must be one of "reviewer", "tester"');
  reviewer.serve(() => 'Fine');
  expect(await tool.execute({ ...review, to: 'Reviewer' })).toMatchObject({ result: 'Fine' });
  expect(() => createAskAgentTool(kit.agent, { agents: [] })).toThrow(/agents must list/);
});

it('adds to the instruction whatever else the model wrote, but no setting', async () => {
  const given = {
    to: 'reviewer',
    instruction: 'Review',
    input: 'diff',
    context: 'Urgent',
    files: ['a.ts'],
    timeout: 5,
  };
  await using own = createTestKit();
  const { id } = await createAskAgentTool(own.agent).execute(given, { key: 'k', waitMs: 0 });
  expect(await own.agent.tasks.get(id)).toMatchObject({
    instruction: 'Review\n\ncontext: Urgent\n\nfiles: ["a.ts"]',
    input: 'diff',
  });
});
