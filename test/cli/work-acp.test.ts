import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scriptedAgent } from '../../packages/tools/test/acp-agent.ts';
import { expectFailure, nextPending, sandbox } from './support.ts';

it("drives an agent with its task's token, and lets another folder's task pass one that waits for a permission", async () => {
  const box = await sandbox();
  await box.server({ limits: { maxTimeoutMs: 86_400_000 } });
  const { root, options, processes } = await scriptedAgent([({ run }) => run('git push'), 'Passed']);
  const flags = ['--name', 'coder', '--root', root, '--prompt-timeout', '2h', '--description', 'Writes code'];
  box.start(['work', '--acp', ...flags, '--', options.command, ...options.args]);
  const [planner, user] = [box.agent(), box.user()];
  const first = await planner.tasks.post({ to: 'coder', instruction: 'Push', folder: join(root, 'shop') });
  const prompt = await nextPending(user);
  expect([prompt.parentId, prompt.expiresAt - prompt.createdAt]).toEqual([first.id, 2 * 3_600_000]);
  expect(await planner.workers()).toMatchObject([{ name: 'coder', description: 'Writes code' }]);

  const { tasks } = box.agent({ token: processes.at(-1).env.ASKUSER_TOKEN });
  const child = await tasks.post({ to: 'other', instruction: 'Help' });
  expect(await tasks.cancel(child.id)).toMatchObject({ parentId: first.id });
  mkdirSync(join(root, 'blog'));
  expect(await planner.askAgent({ to: 'coder', instruction: 'Go', folder: 'blog' })).toBe('Passed');
  await user.respond(prompt.id, { approved: true });
  expect(await planner.tasks.wait(first.id)).toBe('allow_once');
});

it.each([
  [['--run', 'cursor'], '--run takes claude, codex'],
  [['--run', 'codex', '--', 'cat'], 'not both'],
  [['--acp', '--name', 'a'], 'Give the command'],
  [['--run', 'codex'], 'npm install'],
])('refuses work %j at its start', async (args, message) => {
  const box = await sandbox();
  expectFailure(await box.run(['work', ...args], { env: { PATH: box.home } }), 2, message);
});
