// The real Codex, on its default model, configured by `askuser setup codex`.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { codexStage, escalated, fromScript } from './support/codex.ts';
import { grantOnceAndDenyLonger } from './support/stage.ts';

const askUser = {
  namespace: 'mcp__askuser',
  name: 'ask_user',
  input: {
    questions: [
      { header: 'Region', question: 'Where?', options: ['Oslo', 'Lima'] },
      { header: 'Name', question: 'Called what?' },
    ],
  },
};

it('runs what is approved, and only that', async () => {
  const patch = '*** Begin Patch\n*** Add File: notes\n+Hello\n*** End Patch';
  const scene = await codexStage((project) => [
    escalated('echo once >> log'),
    escalated('echo once >> log', { justification: 'Again.' }),
    escalated('echo once >> log; touch longer'),
    escalated('echo once >> log', { workdir: join(project, 'docs') }),
    fromScript('apply_patch', patch),
  ]);
  const { project, model, next, install, run } = scene;
  const person = await install('codex');
  mkdirSync(join(project, 'docs'));
  const { done, ownPrompts } = await run();

  const first = await grantOnceAndDenyLonger(scene, 'codex');
  expect(first.question).toContain('may leave the sandbox');

  const elsewhere = await next();
  expect(elsewhere).toMatchObject({ workflow: first.workflow, context: `In ${join(project, 'docs')}` });
  await person.skip(elsewhere.id);

  const change = await next();
  expect(await person.attachment(change.id, 0)).toMatchObject({ type: 'diff', text: patch.replace('+', '@@\n+') });
  await person.respond(change.id, { approved: true });

  await done;
  expect(readFileSync(join(project, 'log'), 'utf8')).toBe('once\nonce\n');
  expect(readFileSync(join(project, 'notes'), 'utf8')).toBe('Hello\n');
  expect(['longer', 'docs/log'].filter((name) => existsSync(join(project, name)))).toEqual([]);
  expect(model.results[2]).toContain('Not that file');
  expect(ownPrompts).toMatchObject([{ cwd: join(project, 'docs') }]);
});

it('lets the model call ask_user with no prompt, and passes a token on by name', async () => {
  const { box, model, setup, run, configFile } = await codexStage([askUser, escalated('true')]);
  const principals = { 'for-agent': { role: 'agent', name: 'ci', users: '*' }, u: { role: 'user', name: 'default' } };
  await box.server({ authenticate: ({ token }) => principals[token] });
  const person = box.user({ token: 'u' });
  const asked = [];
  person.on('asked', ({ id, type, agent }) => {
    asked.push([type, agent]);
    person.respond(id, type === 'form' ? { values: { q1: 'Lima', q2: 'shop' } } : { approved: true });
  });
  await expect.poll(() => person.getState().connection).toBe('open');

  const { stdout, stderr } = await setup('codex', '--install', '--token', 'for-agent');
  expect(stdout + stderr + readFileSync(configFile, 'utf8')).not.toContain('for-agent');
  const { done, ownPrompts } = await run({ ASKUSER_TOKEN: 'for-agent' });
  await done;
  expect(model.results[0]).toMatch(/"answered".*Lima/s);
  expect(asked).toEqual([
    ['form', 'ci'],
    ['approval', 'ci'],
  ]);
  expect(ownPrompts).toEqual([]);
});

it('falls back to its own prompt when the server is away', async () => {
  const { box, project, setup, run } = await codexStage([escalated('touch made')]);
  await setup('codex', '--install', '--url', box.url);
  const { done, ownPrompts } = await run();
  await done;
  expect(ownPrompts).toMatchObject([{ command: expect.stringContaining('touch made') }]);
  expect(existsSync(join(project, 'made'))).toBe(false);
});

it.each(['pressEscape', 'quit'])('takes a request back at %s', async (act) => {
  const { next, install, run, expectWithdrawn } = await codexStage([escalated('touch made')]);
  await install('codex');
  const codex = await run();
  const asked = await next();
  await codex[act]();
  await expectWithdrawn(asked);
});

it("keeps each hook's trust through a second install and a removal", async () => {
  const { configFile, install, setup, open } = await codexStage([]);
  const trustOf = async () => (await (await open()).hooks()).map(({ trustStatus }) => trustStatus);
  await install('codex');
  appendFileSync(configFile, '\n[[hooks.PermissionRequest]]\nhooks = [{ type = "command", command = "true" }]\n');
  expect(await trustOf()).toEqual(Array(5).fill('untrusted'));
  await (await open()).trustAll();

  expect((await setup('codex', '--install')).stderr).not.toContain('trust');
  expect(await trustOf()).toEqual(Array(5).fill('trusted'));
  expect((await setup('codex', '--install', '--user', 'ann')).stderr).toContain('until you trust them');
  expect(await trustOf()).toEqual(['trusted', ...Array(4).fill('untrusted')]);
  await setup('codex', '--remove');
  expect(await trustOf()).toEqual(['trusted']);
});

it('is left to the byte as it was, after it has trusted the hooks', async () => {
  const { configFile, install, setup, open } = await codexStage([]);
  appendFileSync(configFile, ' # Mine\n');
  const before = readFileSync(configFile, 'utf8');
  await install('codex');
  await (await open()).trustAll();
  await setup('codex', '--remove');
  expect(readFileSync(configFile, 'utf8')).toBe(before);
});
