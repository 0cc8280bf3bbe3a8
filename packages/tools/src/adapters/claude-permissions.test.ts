import { createAgentClient } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { createTestKit, type TestKit } from 'askuser/testing';
import { canUseTool } from 'askuser/tools/claude';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';

let kit: TestKit;
let decide: ReturnType<typeof canUseTool>;
beforeEach(() => {
  kit = createTestKit();
  decide = canUseTool(kit.agent, { otherTools: 'ask' });
});
afterEach(() => kit.close());

const rules = [{ toolName: 'Bash', ruleContent: 'npm:*' }];
const suggestions = [{ type: 'addRules', rules, behavior: 'allow', destination: 'localSettings' }];
const context = { signal: new AbortController().signal, toolUseID: 'toolu_1', requestId: '1', suggestions };
const use = (name, input, more = {}) => decide(name, input, { ...context, ...more });

async function shown(name, input, more = {}) {
  const result = use(name, input, more);
  const question = await kit.nextQuestion();
  await kit.user.skip(question.id);
  await result;
  return question;
}

async function grant(input) {
  const result = use('Bash', input);
  await kit.user.respond((await kit.nextQuestion()).id, { approved: true, remember: true });
  return result;
}

it("allows what was approved, and hands back none of the SDK's wider rules", async () => {
  const input = { command: 'npm test' };
  expect(await grant(input)).toEqual({ behavior: 'allow', updatedInput: input });
});

it.each([
  ['a denial', ({ id }) => kit.user.respond(id, { approved: false, text: 'Use pnpm' }), /denied.*"Use pnpm"/],
  ['a skip', ({ id }) => kit.user.skip(id), /not run.*approved nothing/],
  ['an expiry', () => kit.clock.advance(300_000), /not run.*expired/],
  ['a cancellation', ({ id }) => kit.agent.questions.cancel(id), /not run.*cancelled/],
])('denies after %s, and says so', async (_ending, end, message) => {
  const result = use('Bash', { command: 'npm test' });
  await end(await kit.nextQuestion());
  expect(await result).toEqual({ behavior: 'deny', message: expect.stringMatching(message) });
});

it('denies what is too large to be shown whole', async () => {
  const result = await use('Write', { file_path: '/a', content: 'x'.repeat(300_000) });
  expect(result).toEqual({ behavior: 'deny', message: expect.stringContaining('the limit is') });
});

it("shows the whole input, under the SDK's title and reasons", async () => {
  const input = { command: 'cat /etc/hosts', description: 'Look', dangerouslyDisableSandbox: true };
  const more = { title: 'Claude wants to look', decisionReason: 'Outside the project', blockedPath: '/etc/hosts' };
  expect(await shown('Bash', input, more)).toMatchObject({
    question: 'Claude wants to look',
    context: 'Outside the project\nIt reaches /etc/hosts',
    action: { name: 'Bash', input },
    toolCallId: 'toolu_1',
  });
});

it.each([
  ['a\nb\nc', 'a\nB\nc', '@@\n a\n-b\n+B\n c'],
  ['a\nb\nc', 'A\nb\nC', '@@\n-a\n+A\n b\n-c\n+C'],
  ['a\na', 'a', '@@\n a\n-a'],
  ['', 'new', '@@\n+new'],
  ['a\n', 'a', '@@\n a\n-'],
])('shows an edit of %j to %j as a diff', async (old_string, new_string, text) => {
  const input = { file_path: '/a.ts', old_string, new_string };
  const { id, question, action, remember } = await shown('Edit', input);
  expect([question, action.input, remember]).toEqual(['Claude wants to edit /a.ts', input, undefined]);
  expect(await kit.user.attachment(id, 0)).toMatchObject({ type: 'diff', text });
});

it('shows a plan as markdown', async () => {
  const { id, action } = await shown('ExitPlanMode', { plan: '# Ship', planFilePath: '/plan.md' });
  expect(action.input).toEqual({ planFilePath: '/plan.md' });
  expect(await kit.user.attachment(id, 0)).toMatchObject({ type: 'markdown', text: '# Ship' });
});

it.each(['npm test', `echo ${'x'.repeat(300)}`])('grants exactly one command: case %#', async (command) => {
  await grant({ command, description: 'First' });
  expect(await use('Bash', { command, description: 'Again', timeout: 5 })).toMatchObject({ behavior: 'allow' });
  for (const input of [
    { command: `${command} && rm -r .` },
    { command: `${command}\nrm -r .` },
    { command: command.slice(0, -1) },
    { command, dangerouslyDisableSandbox: true },
    { command, allowed_domains: ['example.com'] },
  ]) {
    expect(await shown('Bash', input)).toMatchObject({ status: 'pending', action: { input } });
  }
});

it.each([
  { suppressAlwaysAllowRule: true },
  { defaultToNo: true },
  { autoModeUnchecked: true },
  { matchedAskRule: { source: 'userSettings', toolName: 'Bash' } },
  { suggestions: [] },
  { suggestions: undefined },
])('neither offers nor uses a grant with %j', async (flag) => {
  await grant({ command: 'npm test' });
  expect((await shown('Bash', { command: 'npm test' }, flag)).remember).toBeUndefined();
});

it.each(['git clean -fdx', `rm ${'x'.repeat(300)}`])(
  'grants only in one folder of one run: case %#',
  async (command) => {
    const cwd = vi.spyOn(process, 'cwd').mockReturnValue('/tmp/scratch');
    onTestFinished(() => cwd.mockRestore());
    await grant({ command });
    const [{ remember }] = await kit.user.grants();
    expect(remember).toMatch(/only for run \S+ of the program in "\/tmp\/scratch"/);
    expect((await shown('Bash', { command }, { blockedPath: '/home/me/thesis' })).status).toBe('pending');
    cwd.mockReturnValue('/home/me/thesis');
    expect((await shown('Bash', { command })).status).toBe('pending');
    cwd.mockReturnValue('/tmp/scratch');
    expect(await use('Bash', { command })).toMatchObject({ behavior: 'allow' });
    decide = canUseTool(kit.agent, { otherTools: 'ask' });
    expect((await shown('Bash', { command })).status).toBe('pending');
  },
);

it('shares a grant among the runs of a workflow, in one folder', async () => {
  const runIn = (cwd) => (decide = canUseTool(kit.agent, { otherTools: 'ask', workflow: 'nightly', cwd }));
  const input = { command: 'git clean -fdx' };
  runIn('/srv/shop');
  await grant(input);
  runIn('/srv/shop');
  expect(await use('Bash', input)).toMatchObject({ behavior: 'allow' });
  runIn('/srv/thesis');
  expect(await shown('Bash', input)).toMatchObject({
    context: 'In /srv/thesis',
    remember: 'Exactly "git clean -fdx" in "/srv/thesis", only for this workflow, also after a cd',
  });
});

it("keeps a task's grant for that task", async () => {
  const seen = [];
  kit.autoAnswer(/./, ({ remember }) => seen.push(remember) && { approved: true, remember: true });
  kit.agent.serve(async (task) => {
    for (const _ of [1, 2]) await canUseTool(task, { otherTools: 'ask' })('Bash', { command: 'git push' }, context);
    return task.id;
  });
  const planner = createAgentClient({ transport: localTransport(kit.server), name: 'planner' });
  onTestFinished(planner.close);
  const ids = [];
  for (const _ of [1, 2]) ids.push(await planner.askAgent({ to: 'default', instruction: 'Ship' }));
  expect(seen).toEqual(ids.map((id) => expect.stringContaining(`only for task ${id}`)));
});

it('can ask a team, and then offers no grant', async () => {
  const decide = canUseTool(kit.agent, { otherTools: 'ask', users: ['default', 'fay'] });
  const result = decide('Bash', { command: 'npm test' }, context);
  const { id, users, remember } = await kit.nextQuestion();
  expect([users, remember]).toEqual([['default', 'fay'], undefined]);
  await kit.user.respond(id, { approved: true });
  expect(await result).toMatchObject({ behavior: 'allow' });
});

it('cancels the approval on abort', async () => {
  const controller = new AbortController();
  const result = use('Bash', { command: 'npm test' }, { signal: controller.signal });
  const { id } = await kit.nextQuestion();
  controller.abort(new Error('Stopped'));
  await expect(result).rejects.toThrow('Stopped');
  expect((await kit.agent.questions.get(id, { waitMs: 15_000 })).status).toBe('cancelled');
});

it('refuses a mistake in otherTools at once', () => {
  const { askUser, askAgent } = kit.agent;
  expect(() => canUseTool(kit.agent, { otherTools: 'allow' })).toThrow('must be "ask" or a function');
  expect(() => canUseTool({ askUser, askAgent }, { otherTools: 'ask' })).toThrow('askApproval');
});
