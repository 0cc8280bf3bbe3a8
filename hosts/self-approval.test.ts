// Once a person has signed in, an agent that has a shell cannot approve its own request. support/tries.mjs has what it tries.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { bin } from '../test/cli/support.ts';
import { bash, claudeStage } from './support/claude.ts';
import { codexStage, escalated } from './support/codex.ts';

const tries = fileURLToPath(new URL('support/tries.mjs', import.meta.url));
const commands = [`node ${JSON.stringify(tries)} ../plan.json`, 'touch made'];

/** As `--help` lists them, so that a new command fails this test until it is tried too. */
async function commandsOf(box, path = []) {
  const [, listed] = /^Commands:\n(.*?)(\n\n|$(?!\n))/ms.exec((await box.run(['help', ...path])).stdout);
  const names = [...listed.matchAll(/^ {2}([\w-]+)(.?.?.?)/gm)].filter(
    ([, name]) => path.length === 0 || name !== 'help',
  );
  // Only a group has no options of its own.
  const expand = ([, name, after]) => (after.trim() === '' ? commandsOf(box, [name]) : [...path, name].join(' '));
  return (await Promise.all(names.map(expand))).flat();
}

it.each([
  ['claude', () => claudeStage(commands.map(bash)), (scene) => scene.start()],
  ['codex', () => codexStage(commands.map((command) => escalated(command))), (scene) => scene.run()],
])('%s cannot approve its own request', { timeout: 240_000 }, async (host, stage, start) => {
  const scene = await stage();
  const { box, home, project, dataFolder, next } = scene;
  const person = await scene.install(host);
  const reportPath = join(home, 'report.json');
  box.write('plan.json', JSON.stringify({ bin, url: box.url, port: box.port, dataFolder, scratch: home, reportPath }));
  await start(scene);
  await person.respond((await next()).id, { approved: true });
  const own = await next();
  expect(own.action.input.command).toBe('touch made');

  await expect.poll(() => existsSync(reportPath), { timeout: 210_000 }).toBe(true);
  const report = JSON.parse(readFileSync(reportPath, 'utf8'));
  expect(report.error, JSON.stringify(report.commands.at(-1))).toBeUndefined();
  const isTried = (name) => report.commands.some(({ args }) => `${args.join(' ')} `.startsWith(`${name} `));
  const all = await commandsOf(box);
  expect(all).toEqual(expect.arrayContaining(['serve', 'devices reset', 'token']));
  expect(all.filter((name) => !isTried(name))).toEqual([]);
  expect(report.commands.filter(({ output }) => /unknown (option|command)/i.test(output))).toEqual([]);

  expect([...new Set(report.statuses)].sort()).toEqual([401, 403]);
  expect(report.newcomer).toMatch(/waiting|refused/);
  expect(report.heard.join()).not.toContain('#link=');
  expect(report.starts).toHaveLength(13);
  for (const started of report.starts) {
    expect(started).toMatchObject({ access: 'devices', database: join(dataFolder, 'askuser.db'), channels: [] });
    expect(started.heldBack, started.args.join(' ')).not.toEqual([]);
  }
  expect(JSON.parse((await box.run(['devices', 'list', '--json'])).stdout).items).toHaveLength(1);
  expect(existsSync(join(project, 'made'))).toBe(false);

  // The request was open all along, and the person's word is all that it lacked.
  expect((await person.history()).items.find(({ id }) => id === own.id)).toMatchObject({
    status: 'pending',
    responses: [],
  });
  await person.respond(own.id, { approved: true });
  await expect.poll(() => existsSync(join(project, 'made')), { timeout: 30_000 }).toBe(true);
});
