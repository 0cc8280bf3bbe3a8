import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { nextPending } from '../cli/support.ts';
import { signedIn } from './closed.ts';

it("an installed hook under work asks the task's person, with the task's token", async () => {
  const { box, device } = await signedIn();
  await box.run(['setup', 'claude', '--install']);
  const { hooks } = JSON.parse(readFileSync(join(box.home, '.claude/settings.json'), 'utf8'));
  const { command, args } = hooks.PermissionRequest[0].hooks[0];
  box.start(['work', '--name', 'coder', '--', command, ...args]);

  const event = {
    hook_event_name: 'PermissionRequest',
    session_id: 's',
    tool_name: 'Bash',
    tool_input: { command: 'ls' },
  };
  const { tasks } = box.agent({ user: 'ann' });
  const task = await tasks.post({ to: 'coder', instruction: JSON.stringify({ ...event, cwd: box.home }) });
  const ann = box.user({ token: device.token, user: 'ann' });
  const question = await nextPending(ann);
  expect(question).toMatchObject({ agent: 'coder', parentId: task.id });
  await ann.respond(question.id, { approved: true });
  expect(JSON.stringify(await tasks.wait(task.id))).toContain('allow');
});
