import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { acpHandler, checkAcpAgent } from 'askuser/tools/acp';
import { expect, it, onTestFinished, vi } from 'vitest';
import { names, scriptedAgent } from '../../test/acp-agent.ts';

const invalid = (pattern) => ({ code: 'invalid', message: expect.stringMatching(pattern) });

it.each([
  [{}, /command must name a program/],
  [{ agent: 'cursor' }, /agent must be one of claude, codex, gemini, opencode/],
  [{ command: 'gemini', args: '--acp' }, /args must be an array/],
  [{ agent: 'codex', promptTimeoutMs: '12h' }, /promptTimeoutMs must be a positive number/],
  [{ agent: 'codex', roots: ['/no/such/folder'] }, /no\/such\/folder/],
])('refuses the options %j at once', (options, pattern) => {
  expect(() => acpHandler(options)).toThrow(expect.objectContaining(invalid(pattern)));
});

it('says how to mend an old Node, a missing adapter, an old one, and one that is signed out', async () => {
  let version = '0.9.0';
  let state = 'unauthenticated';
  const initialize = () => ({
    protocolVersion: 1,
    agentInfo: { name: names.claude, version },
    agentCapabilities: { auth: { status: {} } },
  });
  const { root, options } = await scriptedAgent([], { methods: { initialize, 'auth/status': () => ({ state }) } });
  const install = (name, script) => writeFileSync(join(root, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const check = () => checkAcpAgent({ agent: 'claude', env: { PATH: root } });

  install('node', 'echo v20.19.0');
  await expect(check()).rejects.toMatchObject(invalid(/Node 22 or later, and PATH has v20\.19\.0/));
  install('node', 'echo v24.1.0');
  await expect(check()).rejects.toMatchObject(invalid(/not on PATH.*npm install --global \S+claude-agent-acp@latest/));
  install('claude-agent-acp', 'echo "No such module" >&2; exit 3');
  await expect(check()).rejects.toMatchObject(invalid(/code 3\.\nNo such module\nRun "npm install/));
  install('claude-agent-acp', `exec '${[options.command, ...options.args].join("' '")}'`);
  await expect(check()).rejects.toMatchObject(invalid(/0\.9\.0, which is too old.*npm install/));
  version = '0.117.1';
  await expect(check()).rejects.toMatchObject(invalid(/not signed in\. Run "claude-agent-acp --cli auth login"/));
  state = 'authenticated';
  await check();
});

it("finds that an agent is signed out by opening a session, and keeps askuser's variables from it", async () => {
  vi.stubEnv('ASKUSER_TOKEN', 'secret');
  onTestFinished(() => vi.unstubAllEnvs());
  const methods = { 'session/new': () => Promise.reject({ code: -32000, message: 'Authentication required' }) };
  const { options, processes } = await scriptedAgent([], { name: names.opencode, methods });
  await expect(checkAcpAgent(options)).rejects.toMatchObject(invalid(/Run "opencode auth login"/));
  const [{ env }] = processes;
  expect(Object.keys(env).filter((name) => name.startsWith('ASKUSER'))).toEqual(['ASKUSER_ACP']);
});

it.each([
  [{}, { 'bash *': { '*': 'ask' }, 'edit *': { '*': 'ask' }, 'webfetch *': { '*': 'ask' } }],
  [{ '*': 'deny' }, {}],
  [{ bash: 'deny', edit: { '*': 'deny', '*.md': 'allow' }, 'web*': 'ask' }, {}],
  [
    { '*': 'deny', bash: { '*': 'allow', 'git *': 'allow', 'git push*': 'deny', 'cat *secret*': '***' } },
    { 'bash *': { '*': 'ask', 'git *': 'allow', 'git push*': 'deny', 'cat *secret*': 'deny' } },
  ],
])('has opencode ask, and loosens none of its rules %j', async (permission, added) => {
  const { options, processes } = await scriptedAgent([], { name: names.opencode, config: { permission } });
  await checkAcpAgent({ ...options, env: { OPENCODE_PERMISSION: '{"read":"deny"}' } });
  // As text, since the order counts.
  expect(processes[0].env.OPENCODE_PERMISSION).toBe(JSON.stringify({ read: 'deny', ...added, 'task *': 'deny' }));
});

it('refuses an opencode whose command does not show it, and so has no rules', async () => {
  const { options } = await scriptedAgent([], { name: names.opencode });
  await expect(checkAcpAgent({ ...options, args: options.args.slice(0, 2) })).rejects.toMatchObject(
    invalid(/ask for nothing/),
  );
});

it.each([
  [{ sandbox_mode: 'danger-full-access', approval_policy: 'never' }, 'workspace-write'],
  [{ sandbox_mode: 'read-only' }, 'read-only'],
  [{ default_permissions: 'guarded' }, 'permission-profile:guarded'],
])('puts a Codex that has %j in the mode %s', async (config, mode) => {
  const { options, calls } = await scriptedAgent([], { name: names.codex, config });
  await checkAcpAgent(options);
  expect(calls).toEqual(['session/new', `session/set_mode s1 ${mode}`]);
});

it("refuses a Codex whose profile would leave a person's decisions to a model", async () => {
  const config = { default_permissions: 'guarded', approvals_reviewer: 'auto_review' };
  const { options } = await scriptedAgent([], { name: names.codex, config });
  await expect(checkAcpAgent(options)).rejects.toMatchObject(invalid(/approvals_reviewer = "user"/));
});
