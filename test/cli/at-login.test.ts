// The units are written in a scratch home, which no service manager reads.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { loginItemOn } from '../../packages/cli/src/background/at-login.ts';
import { describeIfPresent, findOnPath } from '../support/requirements.ts';
import { bin, sandbox } from './support.ts';

const awkward = `it's "my" 100%h $HOME \\ <&> é`;

describeIfPresent(Boolean(findOnPath('systemd-analyze')), 'systemd-analyze is not installed.')('with systemd', () => {
  it('"up --at-login" enables a unit whose command runs the remembered server, and "down" removes it', async () => {
    const box = await sandbox();
    const dataDir = join(box.home, awkward);
    const env = { ASKUSER_DATA_DIR: dataDir, ASKUSER_METRICS_TOKEN: 'hunter2'.repeat(3) };
    for (let times = 0; times < 2; times++)
      expect((await box.run(['up', '--at-login', '--timeout', '8h'], { env })).stdout).toContain('At login');
    const link = join(box.home, `.config/systemd/user/default.target.wants/askuser-${box.port}.service`);
    const unit = realpathSync(link);
    expect(readFileSync(unit, 'utf8')).not.toContain('hunter2');

    const XDG_RUNTIME_DIR = join(box.home, 'run');
    mkdirSync(XDG_RUNTIME_DIR, { mode: 0o700 });
    const verify = (more = {}) =>
      spawnSync('systemd-analyze', ['--user', 'verify', unit], {
        env: { ...box.env, XDG_RUNTIME_DIR, ...more },
        encoding: 'utf8',
      });
    expect(verify()).toMatchObject({ status: 0, stderr: '' });
    // At this level it prints the command as it has read it, quoted for a shell.
    const [, line] = /Command Line: (.*)/.exec(verify({ SYSTEMD_LOG_LEVEL: 'debug' }).stdout);
    const words = execFileSync('sh', ['-c', `printf '%s\\n' ${line}`], { encoding: 'utf8' })
      .trim()
      .split('\n');
    const args = ['background', `--port=${box.port}`, `--data-dir=${dataDir}`, '--at-login'];
    expect(words).toEqual([process.execPath, realpathSync(bin), ...args]);

    const atLogin = box.start(args);
    await atLogin.until('is listening');
    const status = JSON.parse((await box.run(['status', '--json'])).stdout);
    expect(status).toMatchObject({ pid: atLogin.child.pid, limits: { maxTimeoutMs: 8 * 3_600_000 } });
    await box.run(['down', '--at-login']);
    // Which systemd takes for no failure, and so does not start it again.
    expect((await atLogin.done).code).toBe(0);
    expect([existsSync(unit), readdirSync(dirname(link))]).toEqual([false, []]);
  });
});

describeIfPresent(Boolean(findOnPath('python3')), 'python3 is not installed.')('for launchd', () => {
  it('the agent is a property list that keeps each path as it is', () => {
    const command = ['/usr/local/bin/node', awkward];
    const input = loginItemOn('darwin', 7411).textFor({ command, log: awkward, certificates: awkward });
    const script = 'import json, plistlib, sys; print(json.dumps(plistlib.loads(sys.stdin.buffer.read())))';
    expect(JSON.parse(execFileSync('python3', ['-c', script], { input, encoding: 'utf8' }))).toEqual({
      Label: 'local.askuser',
      ProgramArguments: command,
      EnvironmentVariables: { NODE_EXTRA_CA_CERTS: awkward },
      StandardErrorPath: awkward,
      Umask: 0o077,
      RunAtLoad: true,
      KeepAlive: { SuccessfulExit: false },
    });
  });
});
