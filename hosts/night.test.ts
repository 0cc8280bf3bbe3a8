// A night of delegating between the real Claude Code and Codex, through their adapters and the real command.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, it } from 'vitest';
import { workersStage } from './support/workers.ts';

const minuteMs = 60_000;

/** The model refuses this turn and all later ones. Codex tells of a reset only to the minute. */
function meetLimit(model, afterMs) {
  const limit = { resetAt: undefined };
  model.queue.push(() => {
    limit.resetAt = new Date(Math.ceil((Date.now() + afterMs) / minuteMs) * minuteMs);
    model.limit = { error: { type: 'usage_limit_reached', resets_at: limit.resetAt / 1000 } };
  });
  return limit;
}

describe.concurrent('a night', { timeout: 300_000 }, () => {
  it('goes on after a limit and a crash, in the same conversation and folder, and takes a follow-up', async (test) => {
    const { expect } = test;
    const scene = await workersStage(test);
    const { box, next, add, until, logOf } = scene;
    const [claude, codex] = [await scene.agent('claude'), await scene.agent('codex')];
    const shop = scene.repository('shop');
    // As a person has them, with the hooks, which must not ask a second time.
    await box.run(['setup', 'codex', '--install']);
    await box.run(['setup', 'claude', '--install']);
    const person = Object.assign(scene, { person: box.user() }).person;
    const [, worker] = await Promise.all([claude.work(), codex.work()]);

    const askCodex = (input) => ({ name: 'mcp__askuser__ask_agent', input: { to: 'codex', ...input } });
    const outcome = () => JSON.parse(claude.model.results.at(-1));
    // Claude takes its first turn without waiting long for an MCP server.
    async function onceOffered() {
      if (claude.model.turns.at(-1).tools.includes('mcp__askuser__ask_agent'))
        return askCodex({ instruction: 'Write both halves' });
      claude.model.queue.unshift(onceOffered);
      return sleep(1_000, { name: 'Read', input: { file_path: join(shop, '.git/HEAD') } });
    }
    claude.model.queue.push(
      onceOffered,
      () => askCodex({ instruction: 'Which half came first?', continues: outcome().id }),
      () => `Codex says: ${outcome().result}`,
    );
    codex.model.queue.push(codex.run('echo first >> log'));
    // The task must be seen to park, and its worker be killed, before the reset.
    const limit = meetLimit(codex.model, 30_000);
    const night = await add('claude', 'Have Codex write the log', '--folder', shop);

    // Delegating is a call that Claude asks about too.
    const approve = async (expected) => {
      const approval = await next();
      expect(approval).toMatchObject(expected);
      await person.respond(approval.id, { approved: true });
      return approval;
    };
    const delegating = { agent: 'claude', action: { name: 'mcp__askuser__ask_agent' } };
    await approve(delegating);
    const command = (command) => ({ agent: 'codex', action: { input: { command, cwd: shop } } });
    const { parentId: id } = await approve(command('echo first >> log'));
    const { blocked } = await until(id, { status: 'parked', folder: shop });
    expect([blocked, logOf(shop)]).toEqual([{ reason: 'usage_limit', until: limit.resetAt }, 'first\n']);

    const [server] = box.servers();
    await worker.stop('SIGKILL');
    process.kill(server.pid, 'SIGKILL');
    let resumedAt = 0;
    codex.model.queue.push(() => {
      resumedAt = Date.now();
      // A model that had lost the conversation would start over.
      return codex.run(`echo ${codex.told().includes('echo first') ? 'second' : 'first'} >> log`);
    });
    codex.model.queue.push('Both halves are written', 'The first');
    codex.model.limit = undefined;
    await codex.work();
    expect(box.servers().map(({ pid }) => pid)).not.toContain(server.pid);

    await expect.poll(() => resumedAt, { timeout: 150_000, interval: 100 }).toBeGreaterThan(0);
    await approve(command('echo second >> log'));
    expect(resumedAt).toBeGreaterThanOrEqual(Number(limit.resetAt));
    await approve(delegating);
    await until(night, { status: 'completed', result: 'Codex says: The first' });
    expect(claude.model.results.at(-2)).toContain('Both halves are written');
    expect(codex.told()).toMatch(/Write both halves.*echo first.*echo second.*Both halves are.*Which half came first/s);
    expect(logOf(shop)).toBe('first\nsecond\n');
    expect((await person.history({ notices: false })).items).toHaveLength(4);
    // The task tells of its end, and the hooks do not.
    const notices = async () => (await person.history({ notices: true })).items.map(({ taskId }) => taskId);
    await expect.poll(notices).toEqual([night]);
  });

  it('falls back to Claude when the limit is a week long', async (test) => {
    const { expect } = test;
    const scene = await workersStage(test);
    const { box, next, until, logOf } = scene;
    const [claude, codex] = [await scene.agent('claude'), await scene.agent('codex')];
    const shop = scene.repository('shop');
    await box.serve();
    const person = Object.assign(scene, { person: box.user() }).person;
    await Promise.all([claude.work(), codex.work()]);
    await expect.poll(async () => (await person.workers()).map(({ name }) => name)).toEqual(['claude', 'codex']);

    codex.model.queue.push(codex.run('echo first >> log; echo Wrote it'));
    const limit = meetLimit(codex.model, 7 * 24 * 60 * minuteMs);
    claude.model.queue.push(claude.run('echo second >> log'), 'I wrote the second half');
    const waiting = box.run([
      'task',
      'add',
      'codex',
      'Write both halves',
      '--folder',
      shop,
      '--fallback',
      'claude',
      '--wait',
    ]);

    const first = await next();
    // By itself, Codex's model gives up on a call after 30 seconds.
    await sleep(33_000);
    await person.respond(first.id, { approved: true });
    const second = await next();
    expect([first.agent, second.agent, second.parentId]).toEqual(['codex', 'claude', first.parentId]);
    await person.respond(second.id, { approved: true });

    expect(await waiting).toMatchObject({ code: 0, stdout: 'I wrote the second half\n' });
    await until(first.parentId, { status: 'completed', to: 'codex', doneBy: 'claude' });
    expect(codex.model.results).toEqual([expect.stringMatching(/Script completed.*Wrote it/s)]);
    expect(claude.model.turns[0].text).toMatch(/from the agent.{3}codex.*echo first.*half changed.*Write both halves/s);
    expect(logOf(shop)).toBe('first\nsecond\n');
    expect(await person.workers()).toMatchObject([{}, { name: 'codex', pausedUntil: limit.resetAt }]);
  });

  it('fails the task that nobody answers, and completes those in other folders meanwhile', async (test) => {
    const { expect } = test;
    const scene = await workersStage(test);
    const { box, next, add, until, repository, logOf } = scene;
    const [claude, codex] = [await scene.agent('claude'), await scene.agent('codex')];
    // On its clock the prompt expires only when the others are done, and before any lease runs out.
    const { clock } = await box.server();
    const person = Object.assign(scene, { person: box.user() }).person;
    await Promise.all([claude, codex].map(({ work }) => work('--prompt-timeout', '20s')));

    const stuck = [];
    for (const [name, { model, run }] of Object.entries({ claude, codex })) {
      const folder = repository(`${name}-shop`);
      model.queue.push(run('echo first >> log'));
      stuck.push({ name, model, run, folder, id: await add(name, 'Write the log', '--folder', folder) });
      await next();
    }
    for (const name of ['blog', 'docs']) {
      codex.model.queue.push(`The ${name} is fine`);
      const id = await add('codex', 'Look it over', '--folder', repository(name));
      await until(id, { status: 'completed', result: `The ${name} is fine` });
    }
    expect(person.getState().pending).toHaveLength(2);

    await clock.advance(20_000);
    for (const { name, model, run, folder, id } of stuck) {
      await until(id, { status: 'failed', error: { reason: 'unanswered' } });
      expect(existsSync(join(folder, 'log'))).toBe(false);

      // In the morning.
      model.queue.push(run('echo first >> log'), 'It is written');
      const again = await add(name, 'Go on', '--continue', id, '--folder', folder);
      await person.respond((await next()).id, { approved: true });
      await until(again, { status: 'completed', result: 'It is written', attempt: 1 });
      expect(model.turns.at(-1).text).toMatch(/Write the log.*nobody answered.*Go on/s);
      expect(logOf(folder)).toBe('first\n');
    }
  });
});
