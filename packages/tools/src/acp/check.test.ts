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
  vi.stubEnv('ASKUSER_TOKEN', 'secret').stubEnv('OPENCODE_PERMISSION', '{"bash":"deny","edit":{"*.md":"allow"}}');
  onTestFinished(() => vi.unstubAllEnvs());
  const methods = { 'session/new': () => Promise.reject({ code: -32000, message: 'Authentication required' }) };
  const { options, processes } = await scriptedAgent([], { name: names.opencode, methods });
  await expect(checkAcpAgent(options)).rejects.toMatchObject(invalid(/Run "opencode auth login"/));
  const [{ env }] = processes;
  expect(Object.keys(env).filter((name) => name.startsWith('ASKUSER'))).toEqual(['ASKUSER_ACP']);
  expect(JSON.parse(env.OPENCODE_PERMISSION)).toMatchObject({ bash: 'deny', edit: { '*': 'ask', '*.md': 'allow' } });
});
