import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bin, expectFailure, nextPending, sandbox } from './support.ts';

const why = { type: 'text', question: 'Why?' };
const [minute, hour, year] = [60_000, 3_600_000, 365 * 86_400_000];

function startHook(box, flags = [], { session = 'session', env = {} } = {}) {
  const event = { hook_event_name: 'PermissionRequest', session_id: session, cwd: box.home, tool_name: 'Bash' };
  const input = JSON.stringify({ ...event, tool_input: { command: 'ls' } });
  return box.start(['hook', 'codex', ...flags], { input, env });
}
const behaviorOf = async (hook) => JSON.parse((await hook.done).stdout).hookSpecificOutput.decision.behavior;
const statusOf = async (box) => JSON.parse((await box.run(['status', '--json'])).stdout);
const pidsOf = (box) => box.servers().map(({ pid }) => pid);
const logOf = (box) => readFileSync(join(box.env.ASKUSER_DATA_DIR, `server-${box.port}.log`), 'utf8');

describe('a server that a command starts', () => {
  it('is one for 20 hooks that start at once, and killing it loses no wait', { timeout: 240_000 }, async () => {
    const box = await sandbox();
    const hooks = Array.from({ length: 20 }, (_, index) => startHook(box, [], { session: `session-${index}` }));
    const user = box.user();
    await expect.poll(() => user.getState().pending, { timeout: 180_000 }).toHaveLength(20);
    const asked = user.getState().pending;
    expect(hooks.filter(({ seen }) => seen.stderr.includes('Started the server'))).toHaveLength(1);
    expect(pidsOf(box)).toHaveLength(1);

    process.kill(pidsOf(box)[0], 'SIGKILL');
    for (const { id, expiresAt } of asked)
      expect(await user.respond(id, { approved: true })).toMatchObject({ id, expiresAt });
    expect(await Promise.all(hooks.map(behaviorOf))).toEqual(Array(20).fill('allow'));
    expect(pidsOf(box)).toHaveLength(1);
    expect(logOf(box).match(/is listening/g)).toHaveLength(2);
  });

  it('comes back with its own database, though the command that notices the loss knows of none', async () => {
    const box = await sandbox();
    const mcp = box.start(['mcp', '--db', 'mine.db']);
    await mcp.until('Started the server');
    await mcp.stop();
    const asking = box.start(['ask', 'Why?']);
    const user = box.user();
    const { id } = await nextPending(user);
    process.kill(pidsOf(box)[0], 'SIGTERM');
    await asking.until('Started the server');
    await user.respond(id, { text: 'Because' });
    expect((await asking.done).stdout).toContain('Because');
    expect(existsSync(join(box.env.ASKUSER_DATA_DIR, 'askuser.db'))).toBe(false);
  });

  it('outlives the terminal of the worker that started it', async () => {
    const box = await sandbox();
    const { terminal, until, done } = await box.startInTerminal(['work', '--name', 'echo', '--', 'cat']);
    await until('Waiting for tasks');
    const pids = pidsOf(box);
    // Closes the terminal's own end, so that the system hangs up on all that runs in it.
    terminal.destroy();
    await done;
    expect([(await statusOf(box)).pid]).toEqual(pids);
  });

  it("outlives its caller's process group, and keeps none of its pipes, folder, variables or secrets", async () => {
    const box = await sandbox();
    const own = { ASKUSER_TASK_ID: 'task', ASKUSER_USER: 'ann', PROJECT_KEY: 'hunter2' };
    const env = { ...box.env, ...own, ASKUSER_WEBHOOK: `${box.url}/hunter2` };
    const stdio = ['pipe', 'pipe', 'pipe', 'pipe'];
    const caller = spawn(process.execPath, [bin, 'mcp'], { cwd: box.home, env, stdio, detached: true });
    await once(caller.stderr, 'data');
    process.kill(-caller.pid, 'SIGKILL');
    // Which comes only when every pipe has closed.
    await once(caller, 'close');

    const { pid, webhooks } = await statusOf(box);
    expect(webhooks).toBe(1);
    expect(box.servers()[0].line + logOf(box)).not.toContain('hunter2');
    if (process.platform !== 'linux') return;
    expect(readlinkSync(`/proc/${pid}/cwd`)).toBe(box.env.ASKUSER_DATA_DIR);
    expect(readFileSync(`/proc/${pid}/environ`, 'utf8')).not.toMatch(/ASKUSER_|hunter2/);
  });

  it('stops by itself once it is idle, which one from "up" does not', async () => {
    const [box, kept] = [await sandbox(), await sandbox()];
    // Node's flags are passed on to the server. With this one, each half minute takes 20 ms.
    const hurry = 'const real = setInterval; setInterval = (run, ms) => real(run, ms === 30_000 ? 20 : ms);';
    const run = ({ env, write }, ...args) =>
      once(spawn(process.execPath, ['-r', write('hurry.cjs', hurry), bin, ...args], { env, stdio: 'ignore' }), 'exit');
    await run(kept, 'up');
    await run(box, 'mcp');
    await expect.poll(() => logOf(box)).toMatch(/is listening.*has stopped/s);
    expect((await kept.run(['status'])).code).toBe(0);
  });

  it('tells its caller why it cannot start', async () => {
    const box = await sandbox();
    box.write('notes.txt', 'This is not a database. '.repeat(100));
    expectFailure(await startHook(box, ['--db', 'notes.txt']).done, 1, /Cannot start the server.*is not a SQLite/);
  });

  it('is not used by the hook of another data folder', async () => {
    const box = await sandbox();
    await box.run(['up']);
    expectFailure(
      await startHook(box, [`--data-dir=${join(box.home, 'other')}`]).done,
      1,
      'not that of the data folder',
    );
    expect((await statusOf(box)).open.questions.pending).toBe(0);
  });

  it('makes way for serve, with no wait lost, unless serve has another database', async () => {
    const box = await sandbox();
    const hook = startHook(box);
    const user = box.user();
    const { id } = await nextPending(user);
    expectFailure(await box.run(['serve', '--db', 'other.db']), 1, 'agents are waiting there');
    const serving = await box.serve();
    expect(await statusOf(box)).toMatchObject({ startedBy: 'serve', pid: serving.child.pid });
    await user.respond(id, { approved: true });
    expect(await behaviorOf(hook)).toBe('allow');
    expectFailure(await box.run(['up']), 1, 'in use by "askuser serve"');
  });

  it('says that its --db and --webhook are not those of a later command', async () => {
    const box = await sandbox();
    await box.run(['up', '--db', 'mine.db']);
    const mcp = (flags) => box.run(['mcp', ...flags], { input: '' });
    expect((await mcp(['--db', './mine.db'])).stderr).toBe('');
    const { stderr } = await mcp(['--db', 'other.db', '--webhook', `${box.url}/hook`]);
    expect(stderr).toMatch(/This --db is not used.*\n.*This --webhook is not used/);
  });
});

describe('timeouts', () => {
  it('are 5 minutes with a plain serve, and an agent may ask for up to a year', async () => {
    const box = await sandbox();
    await box.serve();
    const { questions } = box.agent();
    const lengthOf = ({ createdAt, expiresAt }) => expiresAt - createdAt;
    expect(lengthOf(await questions.post(why))).toBe(5 * minute);
    expect(lengthOf(await questions.post(why, { timeoutMs: year }))).toBe(year);
    await expect(questions.post(why, { timeoutMs: year + 1 })).rejects.toThrow('askuser serve --timeout');
  });

  it('of a hook are cut to the cap', async () => {
    const box = await sandbox();
    await box.serve(['--timeout', '1h']);
    const hook = startHook(box, ['--timeout', '8h']);
    const user = box.user();
    const { id, createdAt, expiresAt } = await nextPending(user);
    expect(expiresAt - createdAt).toBe(hour);
    await user.respond(id, { approved: true });
    expect(await behaviorOf(hook)).toBe('allow');
  });
});

describe('askuser up, status and down', () => {
  it('remember flags and secrets in private, are safe to repeat, and put new flags in force', async () => {
    const box = await sandbox();
    expectFailure(await box.run(['status']), 7, 'No server is running');
    const env = { ASKUSER_METRICS_TOKEN: 'hunter2'.repeat(3) };
    const { stdout } = await box.run(['up', '--timeout', '8h', '--db', 'mine.db'], { env });
    expect(stdout).toContain('a question gets 8h, and an agent may ask for up to 8h');
    const pids = pidsOf(box);
    expect(await box.run(['up'])).toEqual({ code: 0, stdout, stderr: '' });
    expect(pidsOf(box)).toEqual(pids);
    const remembered = join(box.env.ASKUSER_DATA_DIR, `server-${box.port}.up.json`);
    expect(statSync(remembered).mode & 0o777).toBe(0o600);
    expect(readFileSync(remembered, 'utf8')).toContain(env.ASKUSER_METRICS_TOKEN);

    const hook = startHook(box);
    const user = box.user();
    const { id } = await nextPending(user);
    await box.run(['up', '--extension', '1h']);
    const limits = { maxTimeoutMs: 8 * hour, maxExtensionMs: hour };
    const database = join(box.home, 'mine.db');
    expect(await statusOf(box)).toMatchObject({ isRunning: true, startedBy: 'up', database, limits });
    await user.respond(id, { approved: true });
    expect(await behaviorOf(hook)).toBe('allow');

    await box.run(['down']);
    await box.start(['mcp']).until('Started the server');
    expect(await statusOf(box)).toMatchObject({ startedBy: 'command', database, limits });
    await box.run(['up', '--reset']);
    expect(await statusOf(box)).toMatchObject({ limits: { maxTimeoutMs: year } });
  });

  it('keep the server and the flags that worked, if new flags do not', async () => {
    const box = await sandbox();
    await box.run(['up', '--timeout', '8h']);
    expectFailure(await box.run(['up', '--timeout', '1h', '--webhook', 'nowhere']), 2, '--webhook must');
    expect(await statusOf(box)).toMatchObject({ limits: { maxTimeoutMs: 8 * hour } });
    expect((await box.run(['up'])).stdout).toContain('a question gets 8h');
  });

  it('leave it down while commands wait, until there is a new question', async () => {
    const box = await sandbox();
    const waiting = startHook(box);
    const user = box.user();
    await nextPending(user);
    expect((await box.run(['down'])).stderr).toContain('A question waits until it is back');
    // The hook tries to connect several times while these run.
    for (let times = 0; times < 3; times++) expect((await box.run(['status'])).code).toBe(7);

    const next = startHook(box, [], { session: 'another' });
    await expect.poll(() => user.getState().pending).toHaveLength(2);
    for (const { id } of user.getState().pending) await user.respond(id, { approved: true });
    expect([await behaviorOf(waiting), await behaviorOf(next)]).toEqual(['allow', 'allow']);
  });

  it("say what is wrong with a host's set-up, also with no server", async () => {
    const box = await sandbox();
    mkdirSync(join(box.home, '.claude'));
    expect(await box.run(['status'])).toMatchObject({
      code: 7,
      stdout: expect.stringMatching(/Claude +.*not installed/),
    });
    await box.run(['setup', 'claude', '--install']);
    expect(await statusOf(box)).toMatchObject({ isRunning: true, hosts: [{ host: 'claude', installed: true }] });
  });

  it('leave alone a server that is not theirs', async () => {
    const box = await sandbox();
    await box.server();
    for (const name of ['up', 'status', 'down']) expectFailure(await box.run([name]), 7, `What has port ${box.port}`);
    expect((await fetch(`${box.url}/healthz`)).status).toBe(200);
  });

  it('are closed to a caller with no local token', async () => {
    const box = await sandbox();
    await box.run(['up']);
    const statuses = [(await fetch(`${box.url}/local/status`)).status];
    for (const name of ['stop', 'reload', 'invite']) {
      const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' };
      statuses.push((await fetch(`${box.url}/local/${name}`, request)).status);
    }
    expect(statuses).toEqual([401, 401, 401, 401]);
  });
});
