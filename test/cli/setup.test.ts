// Setup as a process. packages/cli/src/setup tests its edits, and hosts/ gives the result to the real programs.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { expectFailure, sandbox } from './support.ts';

describe('askuser setup', () => {
  it('gives full paths, passes its settings on, and has the host outwait the question', async () => {
    const box = await sandbox();
    const flags = ['--timeout', '8h', '--user', '-alice', '--data-dir', '~/state'];
    const { hooks, mcpServers } = JSON.parse((await box.run(['setup', 'claude', ...flags])).stdout);
    const [hook] = hooks.PermissionRequest[0].hooks;
    const passed = ['--user=-alice', '--timeout=8h', `--port=${box.port}`, `--data-dir=${join(box.home, 'state')}`];
    expect(hook).toMatchObject({ command: process.execPath, args: expect.arrayContaining(passed), timeout: 30_660 });
    expect(mcpServers.askuser.args).toEqual(expect.arrayContaining([...passed, '--rich', '--max-wait=30m']));
    expect(mcpServers.askuser.timeout).toBe(31 * 60_000);
  });

  it('prints no token, pins the server that needs it, and warns of a timeout that it refuses', async () => {
    const box = await sandbox();
    await box.server({ authenticate: () => ({ role: 'agent', name: 'ci', users: '*' }) });
    const { stdout, stderr } = await box.run(['setup', 'codex', '--timeout', '8h'], { env: { ASKUSER_TOKEN: 'hush' } });
    expect(stdout + stderr).not.toContain('hush');
    expect(stdout).toContain(`--url=${box.url}`);
    expect(stdout).toMatch(/^env_vars = .*"ASKUSER_TOKEN".*"ASKUSER_TASK_ID".*"DISPLAY"/m);
    expect(stderr).toMatch(/with it in ASKUSER_TOKEN.*the server allows 5m/s);
    expect((await box.agent({ token: 'a' }).questions.list()).items).toEqual([]);
  });

  it('refuses what would fail only later', async () => {
    const box = await sandbox();
    expectFailure(await box.run(['setup', 'claude', '--url', 'ask.example.com']), 2, '--url must start');
    expectFailure(await box.run(['setup', 'claude', '--user', ' ']), 2, 'must not be blank');
    expectFailure(await box.run(['setup', 'claude', '--data-dir', '~']), 2, 'a folder of its own');
    expectFailure(await box.run(['setup', 'claude', 'codex']), 2, 'Give --install');
    expectFailure(await box.run(['setup', 'claude', '--install', '--remove']), 2, 'cannot be used with');
  });

  it('installs into both hosts where their variables say, tells what is left to do, and removes it all', async () => {
    const box = await sandbox();
    const env = { CLAUDE_CONFIG_DIR: join(box.home, 'work/claude'), CODEX_HOME: join(box.home, 'work/codex') };
    mkdirSync(join(box.home, '.mozilla'));
    const run = (flag) => box.run(['setup', 'claude', 'codex', flag], { env });
    const { code, stderr } = await run('--install');
    expect(code, stderr).toBe(0);
    expect(stderr).toMatch(/Claude Code: installed in .*auto mode: a model approves.*Codex: installed in .*trust/s);
    expect((await box.run(['status'], { env })).stdout).toMatch(/is listening.*Claude .*auto mode.*Codex .*trust/s);
    const read = (name) => JSON.parse(readFileSync(join(env.CLAUDE_CONFIG_DIR, name), 'utf8'));
    expect(read('.claude.json').mcpServers.askuser.alwaysLoad).toBe(true);
    expect(read('settings.json').permissions.deny).toEqual(
      expect.arrayContaining([
        ...['data', '.askuser', '.mozilla'].flatMap((name) => [
          `Read(/${box.home}/${name}/**)`,
          `Edit(/${box.home}/${name}/**)`,
        ]),
        `Edit(/${env.CLAUDE_CONFIG_DIR}/settings.json)`,
        `Edit(/${env.CODEX_HOME}/config.toml)`,
      ]),
    );
    expect((await run('--install')).stderr).toMatch(/Claude Code: installed already.*Codex: installed already/s);
    expect((await run('--remove')).stderr).toMatch(/Claude Code: removed.*Codex: removed/s);
    expect([env.CLAUDE_CONFIG_DIR, env.CODEX_HOME, join(box.home, '.claude')].filter(existsSync)).toEqual([]);
    expect((await run('--remove')).stderr).toContain('was not installed');
  });

  it('names the flags that an entry merged by hand had, and the new one lacks', async () => {
    const box = await sandbox();
    await box.server();
    const setup = (...flags) => box.run(['setup', 'codex', '--url', box.url, '--name', 'cx', ...flags]);
    mkdirSync(join(box.home, '.codex'));
    box.write('.codex/config.toml', (await setup('--user', 'alice', '--workflow', 'shop')).stdout);
    expect((await setup('--install')).stderr).toContain('It no longer has --user=alice --workflow=shop. To keep');
  });

  it("fails if the port has another data folder's server, which its hooks would not use", async () => {
    const box = await sandbox();
    await box.run(['up']);
    const { code, stderr } = await box.run(['setup', 'codex', '--install', '--data-dir', 'other']);
    expect([code, stderr]).toEqual([1, expect.stringContaining('Install again with that --data-dir')]);
  });
});
