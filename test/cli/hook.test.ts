// The hook as a process. The tests in hosts/ run it inside the real Claude Code and Codex.
import { spawn } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bin, expectFailure, nextPending, sandbox } from './support.ts';

const request = {
  hook_event_name: 'PermissionRequest',
  session_id: '01a2ad9f-0adc-7af3-8032-cb8f2c97c28e',
  cwd: '/srv/shop',
  tool_name: 'Bash',
  tool_input: { command: 'npm test' },
  permission_suggestions: [{ type: 'setMode', mode: 'acceptEdits', destination: 'session' }],
};
const allow = { behavior: 'allow' };
const silence = { code: 0, stdout: '' };

function start(box, host, changes = {}, flags = []) {
  return box.start(['hook', host, ...flags], { input: JSON.stringify({ ...request, ...changes }) });
}

async function decisionOf(hook) {
  const { code, stdout } = await hook.done;
  const { hookEventName, decision } = JSON.parse(stdout).hookSpecificOutput;
  expect([code, hookEventName]).toEqual([0, 'PermissionRequest']);
  return decision;
}

async function served() {
  const box = await sandbox();
  const { clock } = await box.server();
  const user = box.user();
  const seen = new Set();
  async function next() {
    const find = () => user.getState().pending.find(({ id }) => !seen.has(id));
    await expect.poll(find).toBeDefined();
    const question = find();
    seen.add(question.id);
    return question;
  }
  return { box, clock, user, next };
}

describe('askuser hook', () => {
  it('needs no server started first', async () => {
    const box = await sandbox();
    const hook = start(box, 'claude', {}, ['--timeout', '8h']);
    await hook.until('Started the server');
    const user = box.user();
    const { id, createdAt, expiresAt, ...question } = await nextPending(user);
    expect(question).toMatchObject({ agent: 'claude', workflow: 'shop 2c97c28e', context: 'In /srv/shop' });
    expect(expiresAt - createdAt).toBe(8 * 3_600_000);
    await user.respond(id, { approved: false, text: 'Use pnpm' });
    expect(await decisionOf(hook)).toEqual({ behavior: 'deny', message: expect.stringContaining('"Use pnpm"') });
  });

  it('grants a command in one folder of one run, and not its use of the network', async () => {
    const { box, user, next } = await served();
    const cwd = join(box.home, 'shop');
    mkdirSync(join(cwd, '.git'), { recursive: true });
    const first = start(box, 'codex', { cwd });
    await user.respond((await next()).id, { approved: true, remember: true });
    expect(await decisionOf(first)).toEqual(allow);
    expect(await decisionOf(start(box, 'codex', { cwd }))).toEqual(allow);

    for (const [changes, workflow] of [
      [{ cwd: join(cwd, 'docs') }, 'shop 2c97c28e'],
      [{ cwd, session_id: '01a2ad9f-0adc-7af3-8032-cb8f00000001' }, 'shop 00000001'],
      [{ cwd, tool_input: { command: 'npm test', description: 'network-access example.com' } }, 'shop 2c97c28e'],
    ]) {
      start(box, 'codex', changes);
      expect(await next()).toMatchObject({ agent: 'codex', workflow });
    }
  });

  it('offers the command for this session and for this folder, and a pattern that covers only what it is offered for', async () => {
    const { box, user, next } = await served();
    const rule = { toolName: 'Bash', ruleContent: 'npm test *' };
    const ask = (command, changes = {}, env = {}) => {
      const permission_suggestions = [{ type: 'addRules', behavior: 'allow', rules: [rule] }];
      const event = { ...request, tool_input: { command }, permission_suggestions, ...changes };
      return box.start(['hook', 'claude'], { input: JSON.stringify(event), env });
    };
    const first = ask('npm test');
    const { id, remember } = await next();
    expect(remember).toEqual([
      { text: 'Exactly "npm test" in "/srv/shop", in this session' },
      { text: 'Exactly "npm test" in "/srv/shop", in any session', everywhere: true },
      { text: 'Any single command "npm test *" in "/srv/shop", in any session', everywhere: true },
    ]);
    await user.respond(id, { approved: true, remember: remember[2].text });
    expect(await decisionOf(first)).toEqual(allow);
    expect(await decisionOf(ask('npm test -- cart', { session_id: 'another' }))).toEqual(allow);

    for (const uncovered of [
      ['npm test && rm -r .'],
      ['npm test', { cwd: '/srv/shop/docs' }],
      ['npm test', { tool_input: { command: 'npm test', dangerouslyDisableSandbox: true } }],
      ['npm test', { permission_suggestions: [] }],
      ['npm test', {}, { ASKUSER_TASK_ID: 't1' }],
    ]) {
      ask(...uncovered);
      expect(await next()).toMatchObject({ status: 'pending' });
    }
  });

  it("names the folder, the settings and the sandbox even in a long command's grants", async () => {
    const { box, next } = await served();
    start(box, 'codex', { tool_input: { command: `echo ${'x'.repeat(500)}`, tty: true } });
    const texts = (await next()).remember.map(({ text }) => text);
    const words =
      /^Exactly "echo x+… in "\/srv\/shop" with \{"tty":true\}, even outside the sandbox, in (this|any) session \(SHA/;
    expect(texts).toEqual([expect.stringMatching(words), expect.stringMatching(words)]);
  });

  it('decides nothing at a skip, an expiry or a stop', async () => {
    const { box, clock, user, next } = await served();
    const question = { tool_name: 'AskUserQuestion', tool_input: { questions: [{ question: 'Why?' }] } };
    for (const [changes, end, status] of [
      [{}, (id) => user.skip(id), 'skipped'],
      [question, (id) => user.skip(id), 'skipped'],
      [{}, () => clock.advance(300_000), 'expired'],
      [{}, (_id, hook) => hook.stop(), 'cancelled'],
    ]) {
      const hook = start(box, 'claude', changes);
      const { id } = await next();
      await end(id, hook);
      expect(await hook.done).toMatchObject(silence);
      expect((await user.history()).items[0]).toMatchObject({ id, status });
    }
  });

  it("takes a request back once Claude has gone on without it, and leaves a subagent's", async () => {
    const { box, user, next } = await served();
    const own = start(box, 'claude');
    const { id } = await next();
    const subagents = start(box, 'claude', { agent_id: 'helper' });
    const other = await next();
    expect(await start(box, 'claude', { hook_event_name: 'PostToolBatch' }).done).toMatchObject(silence);
    expect(await own.done).toMatchObject(silence);
    expect((await user.history()).items).toMatchObject([{ status: 'pending' }, { id, status: 'cancelled' }]);
    await user.respond(other.id, { approved: true });
    expect(await decisionOf(subagents)).toEqual(allow);
  });

  it('takes a request back when it is killed, as Codex does at Esc, and leaves those of others', async () => {
    const { box, user, next } = await served();
    const hook = start(box, 'codex');
    const { id } = await next();
    start(box, 'codex');
    const other = await next();
    await hook.stop('SIGKILL');
    await expect.poll(() => user.getState().pending.map(({ id }) => id)).toEqual([other.id]);
    expect((await user.history()).items[1]).toMatchObject({ id, status: 'cancelled' });
  });

  it('takes a request back when its host dies', async () => {
    const { box, user, next } = await served();
    const script = `child_process.execFileSync(process.execPath, [process.argv[1], 'hook', 'codex'], { input: process.argv[2] })`;
    const host = spawn(process.execPath, ['-e', script, bin, JSON.stringify(request)], { env: box.env });
    const { id } = await next();
    host.kill('SIGKILL');
    await expect.poll(async () => (await user.history()).items).toMatchObject([{ id, status: 'cancelled' }]);
  });

  it("names the subagent and the session's last prompt, which changes no grant", async () => {
    const { box, user, next } = await served();
    const prompt = (changes) => start(box, 'codex', { hook_event_name: 'UserPromptSubmit', ...changes }).done;
    expect(await prompt({ prompt: `  Mend the\ncart ${'🛒'.repeat(200)}` })).toMatchObject(silence);
    await prompt({ prompt: 'Look around', agent_id: 'a1' });
    const hook = start(box, 'codex', { agent_id: 'a1', agent_type: 'explorer', cwd: '/srv/other' });
    const first = await next();
    expect(first).toMatchObject({
      question: `Codex's subagent "explorer" wants to run a command, which may leave the sandbox`,
      workflow: 'shop 2c97c28e',
      metadata: { session: `Mend the cart ${'🛒'.repeat(106)}…` },
      noComment: true,
    });
    expect(first.fields).toBeUndefined();
    await user.respond(first.id, { approved: true, remember: true, text: 'Unheard' });
    expect(await decisionOf(hook)).toEqual(allow);
    expect(await user.grants()).toMatchObject([{ remember: expect.stringContaining('even outside the sandbox') }]);

    await prompt({ prompt: 'Go on', session_title: 'Cart', cwd: '/srv/elsewhere' });
    await prompt({ prompt: 'A subagent has finished', source: 'system' });
    expect(await decisionOf(start(box, 'codex', { cwd: '/srv/other' }))).toEqual(allow);
    expect((await user.history()).items[0].metadata.session).toBe('Cart');
  });

  it('gives Claude an edited command, and tells its model once of the edit and the comment', async () => {
    const { box, user, next } = await served();
    const hook = start(box, 'claude', { tool_input: { command: 'npm test', timeout: 5 } });
    await user.respond((await next()).id, { approved: true, values: { command: 'pnpm test' }, text: 'Always pnpm' });
    expect(await decisionOf(hook)).toEqual({ ...allow, updatedInput: { command: 'pnpm test', timeout: 5 } });

    const endBatch = (changes = {}) => start(box, 'claude', { hook_event_name: 'PostToolBatch', ...changes }).done;
    expect(await endBatch({ agent_id: 'helper' })).toMatchObject(silence);
    expect(JSON.parse((await endBatch()).stdout).hookSpecificOutput).toEqual({
      hookEventName: 'PostToolBatch',
      additionalContext: expect.stringMatching(/npm test.*changed the command to "pnpm test".*"Always pnpm"/),
    });
    expect(await endBatch()).toMatchObject(silence);
  });

  it('tells the terminal where a subagent in the background asks', async () => {
    const box = await sandbox();
    const tool_calls = [{ tool_name: 'Agent', tool_response: 'The agent is working in the background.' }];
    const { stdout } = await start(box, 'claude', { hook_event_name: 'PostToolBatch', tool_calls }).done;
    expect(JSON.parse(stdout)).toEqual({ systemMessage: expect.stringContaining('askuser inbox') });
  });

  it('exits with 1 when it cannot ask, since hosts take 2 for a denial', async () => {
    const box = await sandbox();
    await box.server({ authenticate: ({ token }) => (token ? { role: 'agent', name: 'ci', users: '*' } : null) });
    const withLargeId =
      '{"hook_event_name":"PermissionRequest","session_id":"s","cwd":"/","tool_name":"pay","tool_input":{"to":1234567890123456789}}';
    const large = { tool_input: { command: 'x'.repeat(300_000) } };
    for (const [hook, message] of [
      [start(box, 'claude'), 'ASKUSER_TOKEN'],
      [start(box, 'codex', large, ['--token', 'a']), 'the limit is'],
      [start(box, 'claude', {}, ['--timeout', 'soon']), 'Give a duration'],
      [start(box, 'claude', { hook_event_name: 'PreToolUse' }), 'was run for PreToolUse'],
      [box.start(['hook', 'codex'], { input: '{' }), 'no hook event'],
      [box.start(['hook', 'codex'], { input: withLargeId }), 'integer past 2^53'],
    ]) {
      expectFailure(await hook.done, 1, message);
    }
  });
});
