// Each real coding agent as a worker, on the path that most tasks take.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'vitest';
import { agents, workersStage } from './support/workers.ts';

it.for(Object.keys(agents))(
  '%s asks, is told of a denial, gives a result, and resumes for a follow-up',
  { timeout: 180_000 },
  async (name, test) => {
    const { expect } = test;
    const scene = await workersStage(test);
    const { box, next, add, until, logOf } = scene;
    const { model, run, write, work, told } = await scene.agent(name);
    await box.serve();
    const person = Object.assign(scene, { person: box.user() }).person;
    await work();
    const folder = scene.repository('shop');

    model.queue.push(run('echo once >> log'), run('touch pushed'), 'The till is mended');
    const id = await add(name, 'Mend the till', '--folder', folder);
    const first = await next();
    expect(first).toMatchObject({ parentId: id, action: { name: 'Bash', input: { command: 'echo once >> log' } } });
    expect(existsSync(join(folder, 'log'))).toBe(false);
    await person.respond(first.id, { approved: true });
    await person.respond((await next()).id, { approved: false, text: 'Not on a Friday' });
    const { log } = await until(id, { status: 'completed', result: 'The till is mended', attempt: 1 });
    expect(told()).toContain('Not on a Friday');
    expect([logOf(folder), existsSync(join(folder, 'pushed'))]).toEqual(['once\n', false]);
    expect(log.map(({ text }) => text)).toEqual(['echo once >> log', 'touch pushed']);

    // Codex asks only for a file outside its workspace, or one of the few that it guards there.
    const file = join(folder, name === 'codex' ? '.git/notes' : 'notes');
    model.queue.push(write(file, 'The drawer stuck\n'), 'It is in the notes');
    const followUp = await add(name, 'Write down why', '--continue', id, '--folder', folder);
    const edit = await next();
    expect(JSON.stringify([edit.action, edit.attachments && (await person.attachment(edit.id, 0))])).toContain(
      'The drawer stuck',
    );
    expect(existsSync(file)).toBe(false);
    await person.respond(edit.id, { approved: true });
    await until(followUp, { status: 'completed', result: 'It is in the notes', attempt: 1 });
    expect(told()).toMatch(/Mend the till.*echo once.*The till is mended.*Write down why/s);
    expect(told()).not.toContain('conversation is lost');
    expect(readFileSync(file, 'utf8')).toBe('The drawer stuck\n');
  },
);

it.for([
  ['claude', 'claude-agent-acp --cli auth login'],
  ['gemini', 'gemini'],
])('does not start a worker while %s is signed out', async ([name, command], test) => {
  const scene = await workersStage(test);
  const { start } = await scene.agent(name);
  const none = { CLAUDE_CODE_OAUTH_TOKEN: undefined, GEMINI_API_KEY: undefined };
  const { code, stderr } = await start([], none).done;
  test.expect([code, stderr]).toEqual([2, test.expect.stringContaining(`not signed in. Run "${command}"`)]);
});
