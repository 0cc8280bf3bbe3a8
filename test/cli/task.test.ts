import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { UnansweredError, UsageLimitError } from 'askuser/client';
import { expect, it } from 'vitest';
import { controls, expectFailure, hostile, nextPending, sandbox } from './support.ts';

async function setUp(options = {}) {
  const box = await sandbox();
  const { clock } = await box.server(options);
  const task = (...args) => box.run(['task', ...args]);
  return { box, clock, task, add: async (...args) => (await task('add', ...args)).stdout.trim() };
}

it('queues a task for this folder, says that it has no worker, and cancels it by the id in the table', async () => {
  const { box, task } = await setUp();
  const { stdout, stderr } = await box.run(['task', 'add', 'codex', '-'], { input: '\ufeffFix it' });
  expect(stderr).toContain('askuser work --run codex');
  const id = stdout.trim();
  expect(await box.user().getTask(id)).toMatchObject({ instruction: 'Fix it', folder: realpathSync(box.home) });
  const [, row] = (await box.run(['tasks'])).stdout.split('\n');
  expect(row).toContain('no worker is running');
  expect((await task('cancel', row.split(' ')[0])).code).toBe(0);
  expectFailure(await task('watch', id), 5, 'cancelled');
  expectFailure(await task('show', 'nonsense'), 2, 'no task with the id');
  expectFailure(await task('add', 'codex', 'Go', '--folder', 'missing'), 2, 'not a folder');
});

it("follows a task's steps and its wait for the person, and prints only the result", async () => {
  const { box, task, add } = await setUp();
  box.agent({ name: 'codex' }).serve(async (running) => {
    running.progress(`Reading ${hostile}`);
    return (await running.askUser({ type: 'text', question: 'Which?' })).text;
  });
  const id = await add('codex', 'Fix it');
  const watching = box.start(['task', 'watch', id]);
  await watching.until('waiting for you');
  await watching.until('Reading');
  expect((await box.run(['tasks', '--name', 'default'])).stdout).toMatch(/waiting for you +Fix it +Reading/);
  const user = box.user();
  await user.respond((await nextPending(user)).id, { text: 'That\none' });
  expect(await watching.done).toMatchObject({
    code: 0,
    stdout: 'That\none\n',
    stderr: expect.not.stringMatching(controls),
  });
  const { stdout } = await task('show', id);
  expect(stdout).toMatch(/Status +completed\n.*Steps +\d\d:\d\d +Reading.*Result +That\n +one\n$/s);
  expect(stdout).not.toMatch(controls);
});

it('exits with 1 for a task that fails, and says how to continue one that nobody answered', async () => {
  const { box, task } = await setUp();
  box.agent({ name: 'codex' }).serve(() => Promise.reject(new UnansweredError()));
  const failed = await task('add', 'codex', 'Fix it', '--wait');
  expect(failed).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(/unanswered.*--continue t_/) });
});

it('falls back at a limit, and moves a task by hand', async () => {
  const { box, clock, task, add } = await setUp();
  box.agent({ name: 'claude' }).serve(({ handover }) => `after ${handover.from}`);
  box.agent({ name: 'codex' }).serve(() => Promise.reject(new UsageLimitError({ retryAt: clock.now() + 3_600_000 })));
  await expect.poll(() => box.agent().workers()).toHaveLength(2);
  expect((await task('add', 'codex', 'Fix it', '--fallback', 'claude', '--wait')).stdout).toBe('after codex\n');
  const id = await add('codex', 'Fix more', '--fallback', 'claude', '--fallback-after', '2h');
  expect((await task('show', id)).stdout).toContain('usage limit until');
  expect((await task('move', id, 'claude')).code).toBe(0);
  expect((await task('watch', id)).stdout).toBe('after codex\n');
  expect((await box.run(['tasks'])).stdout).toContain('claude (for codex)');
});

it("takes a person's token", async () => {
  const { box, task } = await setUp({ authenticate: () => ({ role: 'user', name: 'ann', agents: ['codex'] }) });
  const { stdout } = await task('add', 'codex', 'Fix it', '--token', 'anns', '--json');
  expect(JSON.parse(stdout)).toMatchObject({ user: 'ann', byUser: true });
  expect((await task('add', 'claude', 'Fix it', '--token', 'anns')).code).toBe(8);
  expect((await box.user({ token: 'anns' }).taskHistory()).items).toHaveLength(1);
});

it("says why an agent's token is refused, and does not take it for a person's", async () => {
  const { task } = await setUp({ authenticate: () => ({ role: 'agent', name: 'bot', users: '*' }) });
  expectFailure(await task('add', 'codex', 'Fix it', '--token', 'bots'), 8, 'may not ask "codex"');
});

it('gives a task a worktree under the same root, in which its follow-up goes on', async () => {
  const { box, task, add } = await setUp();
  const shop = join(box.home, 'shop');
  mkdirSync(shop);
  const git = (...args) => execFileSync('git', args, { cwd: shop, env: box.env, encoding: 'utf8', stdio: 'pipe' });
  const inShop = ['--folder', 'shop', '--worktree'];
  git('init');
  expectFailure(await task('add', 'sh', 'Go', ...inShop), 2, 'needs a commit');
  git('-c', 'user.name=Ann', '-c', 'user.email=ann@example.com', 'commit', '--allow-empty', '-m', 'Start');
  expect((await task('add', ' ', 'Go', ...inShop)).code).toBe(2);
  expect(git('branch', '--list', 'askuser/*')).toBe('');

  box.start(['work', '--name', 'sh', '--root', shop, '--', 'sh']);
  const id = await add('sh', 'touch made', ...inShop);
  expect((await task('watch', id)).code).toBe(0);
  const { stdout } = await task('add', 'sh', 'git branch --show-current; ls', '--continue', id, '--wait');
  expect(stdout).toMatch(/^askuser\/touch-made-\w+\nmade\n$/);
  expect(git('status', '--porcelain')).toBe('');
});

it('makes a worktree without running or following what an agent could have left in the repository', async () => {
  const { box, task } = await setUp();
  const nest = join(box.home, 'shop/.askuser-worktrees');
  for (const folder of [nest, join(box.home, 'shop/hooks')]) mkdirSync(folder, { recursive: true });
  const git = (...args) => execFileSync('git', ['-C', 'shop', ...args], { cwd: box.home, env: box.env, stdio: 'pipe' });
  git('init');
  git('-c', 'user.name=Ann', '-c', 'user.email=ann@example.com', 'commit', '--allow-empty', '-m', 'Start');
  git('config', 'core.hooksPath', join(box.home, 'shop/hooks'));
  box.write('shop/hooks/post-checkout', `#!/bin/sh\ntouch "${box.home}/ran"\n`, 0o755);
  const settings = box.write('settings', 'kept');
  symlinkSync(settings, join(nest, '.gitignore'));
  const add = () => task('add', 'sh', 'Go', '--folder', 'shop', '--worktree');
  expect((await add()).code).toBe(0);
  expect([readFileSync(settings, 'utf8'), existsSync(join(box.home, 'ran'))]).toEqual(['kept', false]);

  rmSync(nest, { recursive: true });
  symlinkSync(box.home, nest);
  expectFailure(await add(), 2, 'is a link');
});
