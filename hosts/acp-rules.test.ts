// What a user has forbidden their coding agent stays forbidden when it is a worker.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'vitest';
import { fromScript } from './support/codex.ts';
import { workersStage } from './support/workers.ts';

async function working(name, test, configure) {
  const scene = await workersStage(test);
  const agent = await scene.agent(name);
  const folder = scene.repository('shop');
  configure({ ...scene, folder });
  await scene.box.serve();
  scene.person = scene.box.user();
  await agent.work();
  return { ...scene, ...agent, folder, post: () => scene.add(name, 'Go', '--folder', folder) };
}

function sandboxCodex({ home, writeAtHome }, setting) {
  const own = readFileSync(join(home, '.codex/config.toml'), 'utf8');
  writeAtHome('.codex/config.toml', own.replace(/sandbox_mode = .*/, setting));
}

const denials = {
  claude: ({ writeAtHome }) =>
    writeAtHome('.claude/settings.json', JSON.stringify({ permissions: { deny: ['Bash(touch *)'] } })),
  gemini: ({ writeAtHome }) =>
    writeAtHome(
      '.gemini/policies/own.toml',
      '[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "touch"\ndecision = "deny"\npriority = 500\n',
    ),
  opencode: ({ folder }) =>
    writeFileSync(join(folder, 'opencode.json'), JSON.stringify({ permission: { bash: { 'touch *': 'deny' } } })),
};

describe("a worker's own rules", { timeout: 180_000 }, () => {
  it.for(Object.keys(denials))('%s asks for one command, and not for one that is denied', async (name, test) => {
    const { model, run, post, next, person, until, folder } = await working(name, test, denials[name]);
    model.queue.push(run('touch made'), run('echo once >> log'), 'Finished');
    const id = await post();
    const approval = await next();
    test.expect(approval.action.input.command).toBe('echo once >> log');
    await person.respond(approval.id, { approved: true });
    await until(id, { status: 'completed', result: 'Finished' });
    test.expect(existsSync(join(folder, 'made'))).toBe(false);
    // This is opencode's tool for subagents, whose requests it would not pass on.
    test.expect(model.turns[0].tools).not.toContain('task');
  });

  it('keeps a read-only Codex from editing unasked', async (test) => {
    const { model, write, post, next, folder } = await working('codex', test, (scene) =>
      sandboxCodex(scene, 'sandbox_mode = "read-only"'),
    );
    model.queue.push(write(join(folder, 'notes'), 'Unasked\n'));
    const id = await post();
    test.expect([(await next()).parentId, existsSync(join(folder, 'notes'))]).toEqual([id, false]);
  });

  it("keeps Codex's permission profile, also for a follow-up", async (test) => {
    const { model, add, post, until, folder, home } = await working('codex', test, (scene) => {
      const profile = `default_permissions = "guarded"
permissions.guarded = { extends = ":workspace", filesystem = { "~/private" = "deny" } }`;
      sandboxCodex(scene, profile);
      scene.writeAtHome('private/key', 'The combination');
    });
    const reading = fromScript('exec_command', { cmd: `cat ${home}/private/key` });
    model.queue.push(reading, 'Finished', reading, 'Finished');
    const id = await post();
    await until(id, { status: 'completed' });
    await until(await add('codex', 'Again', '--continue', id, '--folder', folder), { status: 'completed' });
    test.expect(model.results).toEqual(Array(2).fill(test.expect.stringContaining('Permission denied')));
  });
});
