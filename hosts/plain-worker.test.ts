// The real "claude -p" as a worker's plain program, with the installed hooks.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bash, claude, claudeStage } from './support/claude.ts';

it('fails a task whose prompt nobody decides, and does the next in its folder', { timeout: 120_000 }, async () => {
  const scene = await claudeStage([bash('touch made'), 'Done.']);
  const { box, project, env, next } = scene;
  const person = await scene.install('claude');
  box.start(['work', '--name', 'claude', '--', claude, '-p', '--permission-mode', 'manual'], { env });
  const { tasks } = box.agent({ name: 'claude' });
  const post = () => tasks.post({ to: 'claude', instruction: 'Go', folder: project });

  const first = await post();
  const prompt = await next();
  expect(prompt.parentId).toBe(first.id);
  await person.skip(prompt.id);
  await expect(tasks.wait(first.id)).rejects.toMatchObject({ reason: 'unanswered' });
  expect(existsSync(join(project, 'made'))).toBe(false);

  const second = await post();
  await person.respond((await next()).id, { approved: true });
  expect(await tasks.wait(second.id)).toBe('Done.\n');
  expect(existsSync(join(project, 'made'))).toBe(true);
});
