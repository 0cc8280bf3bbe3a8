import { join } from 'node:path';
import { expect, it } from 'vitest';
import { leftoversOf } from '../support/leftovers.ts';
import { expectFailure, nextPending, sandbox } from './support.ts';

const about = ['--about', 'customer:zoe-subject'];

it('erases and prunes only with the approval of a person, and lifts no denial', async () => {
  const box = await sandbox();
  await box.serve();
  const user = box.user();
  /** Runs a command that asks, and gives the question with how the command ended. */
  async function run(args, answer) {
    const { done } = box.start(args);
    const asked = await nextPending(user);
    await user.respond(asked.id, answer);
    return { asked, ...(await done) };
  }
  const approve = ['approve', 'zoe-question', '--action', 'rm', '--key', 'zoe-key', ...about];
  const denial = await run(approve, { approved: false, text: 'zoe-reason' });
  await Promise.all([
    run(['ask', 'zoe-asked', ...about], { text: 'zoe-answer' }),
    box.run(['notify', 'zoe-notice', ...about]),
    box.run(['task', 'add', 'clerk', 'zoe-task', ...about]),
  ]);

  const refused = await run(['erase', ...about], { approved: false });
  expect(refused).toMatchObject({
    code: denial.code,
    stdout: '',
    stderr: expect.stringContaining('Nothing has changed'),
  });
  expect(refused.asked).toMatchObject({ agent: 'askuser', action: { name: 'erase', input: { about: about[1] } } });
  expect(await user.getQuestion(denial.asked.id)).toMatchObject({ reason: 'zoe-reason' });

  // The erasure that was refused is among them.
  expect(await run(['erase', ...about], { approved: true })).toMatchObject({
    stdout: 'Erased 4 questions and 1 task.\n',
  });
  expect(await leftoversOf(/zoe-\w+/, { path: join(box.env.ASKUSER_DATA_DIR, 'askuser.db') })).toEqual([]);
  const again = await box.run(approve);
  expect([again.code === 0, again.stderr]).toEqual([false, expect.stringContaining('has been erased')]);
  expect((await box.run(['audit'])).stdout).toMatch(/answered.*\[erased\]/);

  const prune = ['prune', '--before', '2999-01-01', '--json'];
  expect(await run(prune, { approved: false })).toMatchObject({ code: denial.code, stdout: '' });
  expect(await run(prune, { approved: true })).toMatchObject({ code: 0, stdout: expect.stringContaining('deleted') });
  expect((await user.history()).items).toMatchObject([{ action: { name: 'prune' }, status: 'answered' }]);
});

it("takes the token secret at an operator's server, and not the local token alone", async () => {
  const box = await sandbox();
  const env = { ASKUSER_TOKEN_SECRET: 's'.repeat(32) };
  await box.serve([], { env });
  const token = (await box.run(['token', 'agent', 'bot', '--tenant', 'acme', '--users', '*'], { env })).stdout.trim();
  await box.agent({ token }).questions.post({ type: 'text', question: 'Why?' }, { user: 'ann' });
  const erase = ['erase', '--user', 'ann', '--tenant', 'acme', '--json'];
  const [without, wrong, neither] = await Promise.all([
    box.run(erase),
    box.run(erase, { env: { ASKUSER_TOKEN_SECRET: 'w'.repeat(32) } }),
    box.run(['erase'], { env: { ASKUSER_USER: 'ann' } }),
  ]);
  for (const { code, stderr } of [without, wrong])
    expect([code === 0, stderr]).toEqual([false, expect.stringContaining('their secret')]);
  expectFailure(neither, 2, 'Give --about or --user');
  expect(JSON.parse((await box.run(erase, { env })).stdout)).toEqual({ questions: 1, tasks: 0, shared: 0 });
});
