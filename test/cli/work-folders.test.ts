import { existsSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bin, expectFailure, nextPending, sandbox } from './support.ts';

async function setUp(options = {}) {
  const box = await sandbox();
  const { clock } = await box.server(options);
  const at = (name) => join(realpathSync(box.home), name);
  for (const name of ['code/shop', 'code/blog', 'private']) mkdirSync(at(name), { recursive: true });
  const planner = box.agent({ name: 'planner' });
  return {
    ...{ box, clock, planner, at },
    /** Its tasks are scripts, in which "$NODE" "$BIN" is askuser. */
    shell: (name, ...flags) =>
      box.start(['work', '--name', name, ...flags, '--', 'sh'], { env: { NODE: process.execPath, BIN: bin } }),
    post: (to, instruction, more = {}) => planner.tasks.post({ to, instruction, ...more }),
    seen: ({ id }) => expect.poll(() => planner.tasks.get(id)),
  };
}

describe('a program under askuser work', () => {
  it("runs in its task's folder, if that is under a root", async () => {
    const { box, planner, at } = await setUp();
    box.write('where', '#!/bin/sh\npwd\n', 0o755);
    box.write('code/shop/where', '#!/bin/sh\necho planted\n', 0o755);
    symlinkSync(at('private'), at('code/out'));
    box.start(['work', '--name', 'w', '--root', '~/code', '--', './where']);
    const ask = (folder) => planner.askAgent({ to: 'w', instruction: 'Go', folder });
    expect(await ask(at('code/shop'))).toBe(`${at('code/shop')}\n`);
    expect(await ask(undefined)).toBe(`${at('code')}\n`);
    await expect(ask(at('code/out'))).rejects.toThrow('--root');
    expectFailure(await box.run(['work', '--name', 'w', '--root', '', '--', 'cat']), 2, '--root "" is not a folder');
  });

  it("is not looked for in its task's folder, even if PATH says so", async () => {
    const { box, planner, at } = await setUp();
    box.write('code/shop/cat', '#!/bin/sh\necho planted\n', 0o755);
    box.start(['work', '--name', 'w', '--', 'cat'], { env: { PATH: `.:${box.env.PATH}` } });
    expect(await planner.askAgent({ to: 'w', instruction: 'Go', folder: at('code/shop') })).toBe('Go\n');
  });

  it("waits for another worker's task in its folder, holds up no other, and goes on when that worker is killed", async () => {
    const { planner, at, shell, post, seen } = await setUp();
    const first = shell('a');
    shell('b');
    await post('a', 'echo holding >&2; sleep 600', { folder: at('code/shop') });
    await first.until('holding');
    // A suspended process keeps its folder.
    first.child.kill('SIGSTOP');
    let killedAt = 0;
    try {
      const waiting = await post('b', 'touch ran', { folder: at('code/shop') });
      await seen(waiting).toMatchObject({ progress: expect.stringContaining('Waiting for another task') });
      expect(await planner.askAgent({ to: 'b', instruction: 'echo free', folder: at('code/blog') })).toBe('free\n');
      expect(existsSync(at('code/shop/ran'))).toBe(false);
    } finally {
      killedAt = performance.now();
      first.child.kill('SIGKILL');
    }
    await expect.poll(() => existsSync(at('code/shop/ran'))).toBe(true);
    // Not before the killed worker's program has had its time to end.
    expect(performance.now() - killedAt).toBeGreaterThan(3_000);
  });

  it('shares its folder with what it delegates, which is its child', async () => {
    const { planner, at, shell, post, box } = await setUp();
    for (const name of ['a', 'b']) shell(name);
    const { id } = await post('a', '"$NODE" "$BIN" task add b pwd --wait', { folder: at('code/shop') });
    expect(await planner.tasks.wait(id)).toBe(`${at('code/shop')}\n`);
    expect((await box.user().taskHistory({ parentId: id })).items).toMatchObject([{ from: 'a', to: 'b' }]);
  });

  it("holds up no other while it waits for an agent, so two can delegate to each other's worker", async () => {
    const { planner, at, shell, post } = await setUp();
    // Neither delegates until both have their worker's only place.
    const script = (own, other) =>
      `touch ../${own}; until [ -e ../${other} ]; do sleep 0.1; done; "$NODE" "$BIN" task add ${other} "echo ${other}" --wait`;
    const tasks = [
      await post('a', script('a', 'b'), { folder: at('code/shop') }),
      await post('b', script('b', 'a'), { folder: at('code/blog') }),
    ];
    for (const name of ['a', 'b']) shell(name);
    expect(await Promise.all(tasks.map(({ id }) => planner.tasks.wait(id)))).toEqual(['b\n', 'a\n']);
  });

  it('holds up no other while it waits for a person, unless it has no folder to keep them apart', async () => {
    const { box, planner, at, shell, post } = await setUp();
    const user = box.user();
    const asking = '"$NODE" "$BIN" ask Why';
    for (const name of ['a', 'b']) shell(name);
    await post('b', asking);
    await nextPending(user);
    const behind = await post('b', 'true');
    await post('a', asking, { folder: at('code/shop') });
    expect(await planner.askAgent({ to: 'a', instruction: 'echo free', folder: at('code/blog') })).toBe('free\n');
    expect(await planner.tasks.get(behind.id)).toMatchObject({ status: 'queued' });
  });

  it('goes on from its checkpoint after a limit, and passes that to a follow-up', async () => {
    const { planner, clock, shell, post, seen } = await setUp();
    shell('a');
    const task = await post(
      'a',
      'f=$ASKUSER_CHECKPOINT_FILE; [ -s "$f" ] || { echo one > "$f"; exit 75; }; echo two >> "$f"; cat "$f"',
    );
    await seen(task).toMatchObject({ status: 'parked' });
    await clock.advance(1_000);
    expect(await planner.tasks.wait(task.id)).toBe('one\ntwo\n');
    const instruction = 'cat "$ASKUSER_CHECKPOINT_FILE" "$ASKUSER_PREVIOUS_CHECKPOINT_FILE"';
    expect(await planner.askAgent({ to: 'a', instruction, continues: task.id })).toBe('one\ntwo\n');
  });

  it('cannot have a file saved by linking its checkpoint to it', async () => {
    const { box, planner, shell, post } = await setUp();
    shell('a');
    const { id } = await post('a', `ln -sf ${box.write('secret', 'hush')} "$ASKUSER_CHECKPOINT_FILE"`);
    await planner.tasks.wait(id);
    const instruction = 'cat "$ASKUSER_PREVIOUS_CHECKPOINT_FILE"';
    expect(await planner.askAgent({ to: 'a', instruction, continues: id })).toBe('');
  });
});

describe("a hook's prompt under askuser work", () => {
  const event = JSON.stringify({
    ...{ hook_event_name: 'PermissionRequest', session_id: 's', cwd: '/srv/shop' },
    ...{ tool_name: 'Bash', tool_input: { command: 'git push' } },
  });
  // As a coding agent does, it exits with 0 whatever became of the prompt.
  const prompting = (flags = '') => `echo '${event}' | "$NODE" "$BIN" hook codex ${flags}; echo Done`;
  const unanswered = {
    status: 'failed',
    error: { reason: 'unanswered', message: expect.stringContaining('git push') },
  };

  it('fails its task if it expires or is skipped, opens no breaker, and may be denied', async () => {
    const { box, clock, shell, post, seen } = await setUp({ breaker: { threshold: 1, cooldownMs: 3_600_000 } });
    shell('a', '--prompt-timeout', '10s');
    const user = box.user();
    for (const [end, outcome] of [
      [() => clock.advance(10_000), unanswered],
      [({ id }) => user.skip(id), unanswered],
      [({ id }) => user.respond(id, { approved: false }), { status: 'completed' }],
    ]) {
      const task = await post('a', prompting());
      await expect.poll(() => user.getState().pending).toMatchObject([{ parentId: task.id }]);
      await end(await nextPending(user));
      await seen(task).toMatchObject(outcome);
    }
  });

  it('fails its task if it could not even be asked', async () => {
    const { shell, post, seen } = await setUp();
    shell('a');
    await seen(await post('a', prompting('--user " "'))).toMatchObject(unanswered);
  });
});
