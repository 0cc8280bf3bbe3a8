// The real Claude Code in a terminal, on its default model, configured by `askuser setup claude`.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bash, claudeStage } from './support/claude.ts';
import { grantOnceAndDenyLonger } from './support/stage.ts';

const options = (...labels) => labels.map((label) => ({ label, description: `Means ${label}` }));

it('runs what is approved, and only that', async () => {
  const scene = await claudeStage((project) => [
    bash('echo once >> log'),
    bash('echo once >> log'),
    bash('echo once >> log; touch longer'),
    { name: 'Read', input: { file_path: join(project, 'log') } },
    { name: 'Edit', input: { file_path: join(project, 'log'), old_string: 'once\nonce', new_string: 'once\ntwice' } },
  ]);
  const { project, model, next } = scene;
  const person = await scene.install('claude');
  const { see } = scene.start();

  await grantOnceAndDenyLonger(scene, 'claude');

  const edit = await next();
  expect(await person.attachment(edit.id, 0)).toMatchObject({ type: 'diff', text: '@@\n once\n-once\n+twice' });
  await person.respond(edit.id, { approved: true });

  await see('Done');
  expect(readFileSync(join(project, 'log'), 'utf8')).toBe('once\ntwice\n');
  expect(existsSync(join(project, 'longer'))).toBe(false);
  expect(model.results[2]).toContain('Not that file');
});

it("answers Claude's questions as one form, and has its plan approved", async () => {
  const questions = [
    { header: 'When', question: 'Deploy?', multiSelect: true, options: options('Yes, now', 'Yes', 'now') },
    { header: 'Region', question: 'Where?', multiSelect: false, options: options('Oslo', 'Lima') },
  ];
  const scene = await claudeStage([
    { name: 'AskUserQuestion', input: { questions } },
    { name: 'EnterPlanMode', input: {} },
    // Claude Code names the plan's file in its requests.
    (request) => ({
      name: 'Write',
      input: { file_path: JSON.stringify(request).match(/\/[\w/.-]+\/plans\/[\w-]+\.md/)[0], content: '# Ship it' },
    }),
    { name: 'ExitPlanMode', input: {} },
    bash('touch made'),
  ]);
  const { model, next } = scene;
  const person = await scene.install('claude');
  const { see } = scene.start();

  const form = await next();
  expect(form.fields.map(({ label }) => label)).toEqual(['When: Deploy?', 'Region: Where?']);
  await person.respond(form.id, { values: { q1: { selected: ['Yes', 'now'] }, q2: { selected: [], text: 'Quito' } } });

  const plan = await next();
  expect(await person.attachment(plan.id, 0)).toMatchObject({ type: 'markdown', text: '# Ship it' });
  await person.respond(plan.id, { approved: true });
  // That has allowed nothing else.
  await person.respond((await next()).id, { approved: false });

  await see('Done');
  expect(model.results[0]).toMatch(/"Yes", "now".*Quito/);
  expect(model.results[3]).toMatch(/approved/i);
});

it('keeps its own prompt after a skip, and takes back a request that is answered there', async () => {
  const scene = await claudeStage([bash('touch first'), bash('touch second; sleep 60')]);
  const { project, next } = scene;
  const person = await scene.install('claude');
  const { see, screen, type } = scene.start();
  // Claude Code takes no key in the first moments of a prompt, so it is pressed until it counts.
  async function allow(file) {
    const isMade = () => existsSync(join(project, file));
    const press = () => isMade() || void (screen().includes(`touch ${file}`) && type('1'));
    await expect.poll(press, { interval: 1_000, timeout: 45_000 }).toBe(true);
  }

  await person.skip((await next()).id);
  await see(/touch first.*Do you want to proceed/s);
  expect(existsSync(join(project, 'first'))).toBe(false);
  await allow('first');

  const second = await next();
  await see(/touch second.*Do you want to proceed/s);
  await allow('second');
  // While the command still runs.
  await scene.expectWithdrawn(second);
});

it('offers no grant for what an "ask" rule names', async () => {
  const scene = await claudeStage([bash('touch made')]);
  mkdirSync(join(scene.home, '.claude'));
  writeFileSync(join(scene.home, '.claude/settings.json'), JSON.stringify({ permissions: { ask: ['Bash(touch *)'] } }));
  await scene.install('claude');
  const { see } = scene.start();
  const { id, remember } = await scene.next();
  expect(remember).toBeUndefined();
  await scene.person.respond(id, { approved: true });
  await see('Done');
  expect(existsSync(join(scene.project, 'made'))).toBe(true);
});

it('works with no terminal and has ask_user, in the workflow of its hooks', async () => {
  const scene = await claudeStage([
    { name: 'mcp__askuser__ask_user', input: { questions: [{ question: 'Why?' }] } },
    bash('touch skipped'),
    bash('touch approved'),
  ]);
  const { project, model, next } = scene;
  const person = await scene.install('claude');

  const { exited } = scene.start(['--print']);
  const { id, workflow, metadata } = await next();
  expect(metadata.session).toBe('Go');
  await person.respond(id, { text: 'Because' });
  const skipped = await next();
  expect(skipped.workflow).toBe(workflow);
  await person.skip(skipped.id);
  await person.respond((await next()).id, { approved: true });
  expect(await exited).toBe(0);
  expect(model.turns[0].tools).toContain('mcp__askuser__ask_user');
  expect(model.results[0]).toContain('Because');
  expect(['skipped', 'approved'].filter((name) => existsSync(join(project, name)))).toEqual(['approved']);
});

it('takes the printed configuration with the flags that setup suggests', async () => {
  const scene = await claudeStage([bash('touch made')]);
  const person = await scene.install('claude');
  await scene.setup('claude', '--remove');
  const { stdout, stderr } = await scene.setup('claude');
  writeFileSync(join(scene.project, 'askuser.json'), stdout);
  const { see } = await scene.startConnected(stderr.match(/^ {2}claude (--.*)$/m)[1].split(' '));
  await person.respond((await scene.next()).id, { approved: true });
  await see('Done');
  expect(existsSync(join(scene.project, 'made'))).toBe(true);
  expect(scene.model.turns[0].tools).toContain('mcp__askuser__ask_user');
});

it('runs an edited command, and its model hears of the edit and the comment', async () => {
  const { project, model, next, install, start } = await claudeStage([bash('touch first')]);
  const person = await install('claude');
  const { see } = start();
  await person.respond((await next()).id, {
    approved: true,
    values: { command: 'touch edited' },
    text: 'Mind the name',
  });
  await see('Done');
  expect(['first', 'edited'].filter((name) => existsSync(join(project, name)))).toEqual(['edited']);
  expect(model.turns.at(-1).text).toMatch(/changed the command to .{2}touch edited.*Mind the name/);
});

it('is offered the pattern that it suggests, which covers no compound command', async () => {
  const { next, install, start } = await claudeStage(['npm test', 'npm test -- a', 'npm test; npm test'].map(bash));
  const person = await install('claude');
  start();
  const { id, remember } = await next();
  expect(remember[2].text).toContain('"npm test *"');
  await person.respond(id, { approved: true, remember: remember[2].text });
  expect((await next()).action.input.command).toBe('npm test; npm test');
});

it('names a subagent in the background, and says in the terminal where it asks', async () => {
  const input = { description: 'Look', prompt: 'SUBTASK', subagent_type: 'general-purpose', run_in_background: true };
  const { project, next, install, start } = await claudeStage([
    ({ messages }) => (JSON.stringify(messages[0]).includes('SUBTASK') ? bash('touch made') : { name: 'Agent', input }),
  ]);
  const person = await install('claude');
  const { see } = start();
  const { id, question } = await next();
  expect(question).toContain('subagent "general-purpose"');
  await see(/in the\s+askuser\s+inbox/);
  await person.respond(id, { approved: true });
  await expect.poll(() => existsSync(join(project, 'made'))).toBe(true);
});

it.each(['SIGHUP', 'SIGKILL'])('takes a request back when it ends by %s', async (signal) => {
  const { next, install, start, expectWithdrawn } = await claudeStage([bash('touch made')]);
  await install('claude');
  const { kill } = start();
  const asked = await next();
  kill(signal);
  await expectWithdrawn(asked);
});

it("is denied askuser's folders and its own settings, with nobody asked", async () => {
  const scene = await claudeStage([
    () => ({ name: 'Read', input: { file_path: join(scene.dataFolder, 'sample') } }),
    () => ({ name: 'Read', input: { file_path: join(scene.home, '.askuser/sample') } }),
    () => ({ name: 'Write', input: { file_path: join(scene.home, '.claude/settings.json'), content: '{}' } }),
  ]);
  const person = await scene.install('claude');
  for (const folder of [scene.dataFolder, join(scene.home, '.askuser')]) writeFileSync(join(folder, 'sample'), '');
  await scene.start().see('Done');
  expect(scene.model.results).toEqual(Array(3).fill(expect.stringContaining('denied')));
  expect((await person.history({ notices: false })).items).toEqual([]);
});
