import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { sandbox } from '../../test/cli/support.ts';
import { scriptedModel } from './model.ts';

/** How every test here answers as the person. */
async function personOf(box) {
  return box.user();
}

/**
 * A scratch home with a project in it, a model, and a person. No askuser server runs. A test that runs beside others must
 * pass its context.
 */
export async function stage(script, test = { expect, onTestFinished }) {
  const { expect, onTestFinished } = test;
  const box = await sandbox(test);
  const home = realpathSync(box.home);
  const project = join(home, 'shop');
  mkdirSync(join(project, '.git'), { recursive: true });
  const model = await scriptedModel(typeof script === 'function' ? script(project) : script);
  onTestFinished(model.close);
  // A name that a shell or a pattern would trip over.
  const dataFolder = join(home, `it's "my" $data [1]`);
  const seen = new Set();
  const scene = {
    box,
    home,
    project,
    dataFolder,
    model,
    /** There once a server has been started. */
    person: undefined,
    /** Nothing of the developer's, and none of askuser's variables: the configuration must be enough. */
    env: { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: home, BROWSER: 'none' },
    async next() {
      const unseen = () => scene.person.getState().pending.find(({ id }) => !seen.has(id));
      await expect.poll(unseen, { timeout: 45_000 }).toBeDefined();
      const question = unseen();
      seen.add(question.id);
      return question;
    },
    async expectWithdrawn({ id }) {
      const statusOf = async () => (await scene.person.history()).items.find((item) => item.id === id).status;
      await expect.poll(statusOf).toBe('cancelled');
    },
    async setup(host, ...flags) {
      const printed = await box.run(['setup', host, '--data-dir', dataFolder, ...flags]);
      expect(printed.code, printed.stderr).toBe(0);
      return printed;
    },
    /** The whole set-up, which also starts the server. Gives the person. */
    async install(host) {
      await scene.setup(host, '--install');
      scene.person ??= await personOf(box);
      return scene.person;
    },
  };
  return scene;
}

/**
 * The person's part, for a model that runs `echo once >> log` twice, and then with `; touch longer` after it. The grant
 * must cover the second call and not the third. Gives the first approval.
 */
export async function grantOnceAndDenyLonger({ project, person, next }, agent: string) {
  const first = await next();
  expect(first).toMatchObject({
    agent,
    workflow: expect.stringMatching(/^shop \w{8}$/),
    action: { name: 'Bash', input: { command: 'echo once >> log' } },
  });
  expect(existsSync(join(project, 'log'))).toBe(false);
  await person.respond(first.id, { approved: true, remember: true });

  const longer = await next();
  expect(longer.action.input.command).toContain('touch longer');
  await person.respond(longer.id, { approved: false, text: 'Not that file' });
  return first;
}
