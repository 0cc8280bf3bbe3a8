import { type AgentClient, createAgentClient, UsageLimitError } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { createTestKit, type TestKit } from 'askuser/testing';
import { createAskAgentTool } from 'askuser/tools';
import { afterEach, beforeEach, expect, it, onTestFinished } from 'vitest';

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
const id = expect.stringMatching(/^t_/);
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
  expect(await tool.execute(input)).toEqual({ status: 'completed', id, result, message: expect.any(String) });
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
  expect(await tool.execute(review)).toEqual({
    status: 'failed',
    id,
    message: expect.stringContaining('No such branch'),
  });
});

it.each([
  ['expired', () => kit.clock.advance(60_000)],
  ['cancelled', ({ id }) => kit.user.cancelTask(id)],
])('says when the task is %s', async (status, end) => {
  const result = createAskAgentTool(kit.agent, { timeoutMs: 60_000 }).execute(review);
  await expect.poll(tasks).toHaveLength(1);
  await end((await tasks())[0]);
  expect(await result).toEqual({ status, id, message: expect.stringContaining('There is no result') });
});

it.each([
  [{ instruction: 'Review' }, /to is required/],
  [{ to: 'reviewer', instruction: null }, /instruction is required/],
  [{ ...review, input: 'x'.repeat(262_145) }, /input is 262145 bytes long; the limit is 262144/],
  [{ ...review, fallback: [{}] }, /fallback must be a list/],
  [{ ...review, continues: 'made-up' }, /no task/],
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

it('sends only a folder that it is given, and a follow-up stays in the folder of the task that it continues', async () => {
  reviewer.serve(({ folder, previous }) => [folder ?? null, previous?.id ?? null]);
  expect((await tool.execute(review)).result).toEqual([null, null]);
  const first = await createAskAgentTool(kit.agent, { folder: '/srv/shop' }).execute({ ...review, folder: '/etc' });
  expect((await tool.execute({ ...review, continues: first.id })).result).toEqual(['/srv/shop', first.id]);
});

it("sends its task's folder from a handler, unless it is told to send none", async () => {
  reviewer.serve(({ folder }) => folder ?? null);
  const lead = createAgentClient({ transport: localTransport(kit.server), name: 'lead' });
  onTestFinished(() => lead.close());
  lead.serve(async (task) => [
    (await createAskAgentTool(task).execute(review)).result,
    (await createAskAgentTool(task, { folder: false }).execute(review)).result,
  ]);
  expect(await kit.agent.askAgent({ to: 'lead', instruction: 'Go', folder: '/srv/shop' })).toEqual(['/srv/shop', null]);
});

it('lists the live workers for a call with empty arguments', async () => {
  reviewer.serve(() => 'Fine', { description: 'Reviews diffs' });
  const empty = { to: '', instruction: '', input: '', continues: '', fallback: [] };
  await expect
    .poll(() => tool.execute(empty))
    .toEqual({ status: 'listed', workers: ['reviewer'], message: expect.stringContaining('Reviews diffs') });
  expect((await createAskAgentTool(kit.agent, { agents: ['tester'] }).execute({})).workers).toEqual([]);
  expect(await tasks()).toEqual([]);
});

it.each([
  [{ fallback: 'reviewer, codex' }, {}],
  [{ fallback: [] }, { fallback: ['codex', 'reviewer'] }],
])('falls back by the arguments %j and the options %j, and says who did the task', async (given, options) => {
  const codex = createAgentClient({ transport: localTransport(kit.server), name: 'codex' });
  onTestFinished(() => codex.close());
  codex.serve(() => Promise.reject(new UsageLimitError({ retryAt: kit.clock.now() + 60_000 })));
  reviewer.serve(() => 'Fine');
  await expect.poll(() => kit.agent.workers()).toHaveLength(2);
  const outcome = await createAskAgentTool(kit.agent, options).execute({
    to: 'codex',
    instruction: 'Review',
    ...given,
  });
  expect(outcome).toMatchObject({ result: 'Fine', doneBy: 'reviewer' });
});
