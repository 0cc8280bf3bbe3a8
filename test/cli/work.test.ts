import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bin, controls, expectFailure, hostile, nextPending, sandbox } from './support.ts';

const script = (code: string) => [process.execPath, '-e', code];

async function setUp(program: string[], flags: string[] = [], test?) {
  const box = await sandbox(test);
  const { clock } = await box.server();
  const worker = box.start(['work', '--name', 'reviewer', ...flags, '--', ...program]);
  const planner = box.agent({ name: 'planner' });
  const task = (instruction = 'Review', input?) => ({ to: 'reviewer', instruction, input });
  const statusOf = (id) => (test?.expect ?? expect).poll(async () => (await planner.tasks.get(id)).status);
  return { box, clock, worker, planner, task, statusOf };
}

/** A zombie is dead too: in a container, nothing may reap it. */
const isRunning = (pid) => /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);

describe('askuser work', () => {
  it('gives the task to standard input, and takes the output as the result', async () => {
    const { planner, task, worker } = await setUp(['cat']);
    expect(await planner.askAgent(task('Review this'))).toBe('Review this\n');
    expect(await planner.askAgent(task('Review', '+ é\n'))).toBe('Review\n\n+ é\n');
    expect(await planner.askAgent(task('Review', { files: [1] }))).toBe('Review\n\n{"files":[1]}\n');
    expect(await worker.stop()).toMatchObject({ code: 0, stdout: '' });
  });

  it('fails the task, and does nothing more, when its program is denied an approval', async () => {
    const guarded = ['sh', '-c', '"$0" "$1" approve "Deploy?" && touch deployed', process.execPath, bin];
    const { box, planner, task } = await setUp(guarded);
    const result = planner.askAgent(task()).catch((error) => error);
    const user = box.user();
    await user.respond((await nextPending(user)).id, { approved: false, text: 'Not on a Friday' });
    expect(await result).toMatchObject({ code: 'task_failed', message: expect.stringMatching(/code 9.*Friday/s) });
    expect(existsSync(join(box.home, 'deployed'))).toBe(false);
  });

  it('lets no shell read the task or the arguments', async () => {
    const text = '$(touch made); `touch made` | * > made';
    const { box, planner, task } = await setUp(['echo', text, '--json']);
    // Longer than a pipe holds, and never read.
    expect(await planner.askAgent(task(text, 'x'.repeat(200_000)))).toBe(`${text} --json\n`);
    expect(existsSync(join(box.home, 'made'))).toBe(false);
  });

  it('fails a task with the end of its errors, and carries on', async () => {
    const code = `console.error('x'.repeat(50000) + ${JSON.stringify(hostile)} + ' no diff'); process.exitCode = 3`;
    const { planner, task, worker } = await setUp(script(code));
    for (const _ of [1, 2]) {
      const error = await planner.askAgent(task()).catch((thrown) => thrown);
      expect(error).toMatchObject({ code: 'task_failed', message: expect.stringMatching(/code 3.*no diff/s) });
      expect(error.message.length).toBeLessThan(2_500);
    }
    expect((await worker.stop()).stderr).not.toMatch(controls);
  });

  it.each([
    ['endless output', ['yes'], [], 'over 262144 bytes'],
    ['output that is not text', ['printf', '\\377'], [], 'not UTF-8'],
    ['output that is not JSON', ['echo', 'fine'], ['--json'], 'not JSON'],
    ['an id that JSON would round', ['echo', '{"id":1234567890123456789}'], ['--json'], 'Send it as a string'],
    [
      'such an id in a checkpoint',
      ['sh', '-c', `echo '{"checkpoint":1234567890123456789}'; exit 75`],
      [],
      'as a string',
    ],
    ['an error on standard output alone', ['sh', '-c', 'echo Not signed in; exit 1'], [], 'code 1. Not signed in'],
    ['a signal', ['sh', '-c', 'kill -9 $$'], [], 'killed by SIGKILL'],
  ])('fails a task on %s', async (_, program, flags, message) => {
    const { planner, task } = await setUp(program, flags);
    await expect(planner.askAgent(task())).rejects.toThrow(message);
  });

  it('parks on exit code 75 until the time that was printed, and then runs the task again', async () => {
    const code = 'if [ "$ASKUSER_TASK_ATTEMPT" = 1 ]; then echo Limit reached; cat; exit 75; fi; echo done';
    const { clock, planner, task, statusOf } = await setUp(['sh', '-c', code]);
    const until = new Date(clock.now() + 5 * 3_600_000);
    const { id } = await planner.tasks.post(task(until.toISOString()));
    await statusOf(id).toBe('parked');
    expect((await planner.tasks.get(id)).blocked).toEqual({ reason: 'usage_limit', until });
    await clock.advance(5 * 3_600_000);
    expect(await planner.tasks.wait(id)).toBe('done\n');
  });

  it('parks when the program ends as Claude Code does at a limit', async () => {
    const { planner, task, statusOf } = await setUp(['sh', '-c', 'cat; exit 1']);
    const { id } = await planner.tasks.post(
      task("You've hit your weekly limit · resets Jan 7, 2099, 4:10am (Asia/Muscat)"),
    );
    await statusOf(id).toBe('parked');
    expect((await planner.tasks.get(id)).blocked.until).toEqual(new Date('2099-01-07T00:10:00Z'));
  });

  it.each([
    ['ask', { text: 'Very' }],
    ['approve', { approved: true }],
  ])('keeps the question of "%s --key" across a restart', async (command, answer) => {
    const program = [process.execPath, bin, command, 'Strict?', '--key', 'k'];
    const { box, worker, planner, task } = await setUp(program);
    const result = planner.askAgent(task());
    const user = box.user();
    const { id } = await nextPending(user);
    await worker.stop();
    await user.respond(id, answer);
    box.start(['work', '--name', 'reviewer', '--', ...program]);
    expect(JSON.parse(await result)).toMatchObject(command === 'ask' ? answer : { id });
  });

  it.each([
    [[], 'alice'],
    [['--users', 'fay,fred'], 'fred'],
  ])('cancels a question with a key and %j when its task is cancelled', async (flags, name) => {
    const { box, planner, task } = await setUp([process.execPath, bin, 'ask', 'Strict?', '--key', 'k', ...flags]);
    const posted = await planner.tasks.post(task(), { user: 'alice', workflow: 'w' });
    const user = box.user({ user: name });
    const { id } = await nextPending(user);
    await planner.tasks.cancel(posted.id);
    await expect.poll(async () => (await user.getQuestion(id)).status).toBe('cancelled');
  });

  const hookEvent = JSON.stringify({
    ...{ hook_event_name: 'PermissionRequest', session_id: 's', cwd: '/srv/shop' },
    ...{ tool_name: 'Bash', tool_input: { command: 'git push' } },
  });
  it.each([
    ['a key', 'ask Strict? --key k', { text: 'Very' }],
    ['a grant', 'approve Deploy? --remember Deploys', { approved: true, remember: true }],
    ['one of two grants', 'approve Deploy? --remember This --remember All', { approved: true, remember: true }],
    ["a hook's grant", 'hook codex --workflow all', { approved: true, remember: true }],
  ])('lets %s serve its own task, and no other', async (_, command, answer) => {
    const twice = `for _ in 1 2; do echo "$2" | "$0" "$1" ${command} || exit; done`;
    const { box, planner, task } = await setUp(['sh', '-c', twice, process.execPath, bin, hookEvent]);
    const user = box.user();
    const asked = [];
    user.on('asked', ({ id }) => asked.push(user.respond(id, answer)));
    for (const count of [1, 2]) {
      await planner.askAgent(task());
      expect(await Promise.all(asked)).toHaveLength(count);
    }
  });

  it('does not pay twice on one approval after a park', async () => {
    const code = `"$0" "$1" approve Pay? --key "$ASKUSER_TASK_ID-pay" >&2 && echo paid >> log
      [ "$ASKUSER_TASK_ATTEMPT" = 1 ] && exit 75; cat log`;
    const { box, clock, planner, task, statusOf } = await setUp(['sh', '-c', code, process.execPath, bin]);
    const user = box.user();
    user.on('asked', ({ id, context }) => user.respond(id, { approved: !context?.includes('was used') }));
    const { id } = await planner.tasks.post(task());
    await statusOf(id).toBe('parked');
    await clock.advance(1_000);
    expect(await planner.tasks.wait(id)).toBe('paid\n');
  });

  it("refuses a task's empty key", async () => {
    const { planner, task } = await setUp([process.execPath, bin, 'ask', 'Strict?', '--key', '']);
    await expect(planner.askAgent(task())).rejects.toThrow(/code 2.*key/);
  });

  it('with --json, exchanges JSON and carries a checkpoint across a park', async () => {
    const code = `const task = JSON.parse(fs.readFileSync(0));
      console.log(JSON.stringify(task.checkpoint ? task : { checkpoint: { step: 2 } }));
      process.exitCode = task.checkpoint ? 0 : 75`;
    const { clock, planner, task, statusOf } = await setUp(script(code), ['--json']);
    const { id } = await planner.tasks.post(task('Review', [1]), { user: 'alice', workflow: 'w' });
    await statusOf(id).toBe('parked');
    await clock.advance(1_000);
    expect(await planner.tasks.wait(id)).toEqual({
      ...{ id, from: 'planner', instruction: 'Review', input: [1] },
      ...{ attempt: 2, checkpoint: { step: 2 }, user: 'alice', workflow: 'w' },
    });
  });

  it("gives the program its task's token, and none of the worker's or the server's secrets", async () => {
    const box = await sandbox();
    const principals = {
      'of-the-worker': { role: 'agent', name: 'reviewer' },
      planner: { role: 'agent', name: 'planner', agents: '*' },
    };
    await box.server({ authenticate: ({ token }) => principals[token] });
    const names =
      'TOKEN_SECRET LINK_SECRET WEBHOOK_SECRET WEBHOOK DB DB_LISTEN METRICS_TOKEN TELEGRAM_TOKEN SLACK_BOT_TOKEN SMTP NTFY';
    const secrets = Object.fromEntries(names.split(' ').map((name) => [`ASKUSER_${name}`, 'of-the-server']));
    const program = ['sh', '-c', 'env; "$0" "$1" token --header', process.execPath, bin];
    box.start(['work', '--', ...program], { env: { ...secrets, ASKUSER_TOKEN: 'of-the-worker', MINE: 'kept' } });
    const output = await box.agent({ token: 'planner' }).askAgent({ to: 'reviewer', instruction: 'Show' });
    expect(output).toContain('MINE=kept');
    expect(output).not.toMatch(/of-the-(server|worker)/);
    const [, token] = /^ASKUSER_TOKEN=(askuser_task\..+)$/m.exec(output);
    expect(output).toContain(`Authorization: Bearer ${token}\n`);
    await expect(box.agent({ token }).questions.list()).rejects.toMatchObject({ code: 'unauthorized' });
  });

  it('keeps other answers from the program', async () => {
    const { box, planner, task } = await setUp([
      'sh',
      '-c',
      '"$0" "$1" history --name reviewer --json',
      process.execPath,
      bin,
    ]);
    await box.agent({ name: 'reviewer' }).questions.post({ type: 'text', question: 'Of another job' });
    expect(await planner.askAgent(task())).not.toContain('another job');
  });

  it('takes back a question with no key when the worker stops', async () => {
    const { box, planner, task, worker, statusOf } = await setUp([process.execPath, bin, 'ask', 'Strict?']);
    const { id } = await planner.tasks.post(task());
    const user = box.user();
    const question = await nextPending(user);
    await worker.stop();
    await statusOf(id).toBe('queued');
    expect(await user.getQuestion(question.id)).toMatchObject({ status: 'cancelled', parentId: id });
  });

  it("lets the program ask the task's person", async () => {
    const { box, planner, task } = await setUp([process.execPath, bin, 'ask', 'Strict?']);
    const result = planner.askAgent(task(), { user: 'alice', workflow: 'w' });
    const alice = box.user({ user: 'alice' });
    const question = await nextPending(alice);
    expect(question).toMatchObject({ agent: 'reviewer', workflow: 'w' });
    await alice.respond(question.id, { text: 'Very' });
    expect(JSON.parse(await result).text).toBe('Very');
  });

  it('runs tasks side by side with --concurrency', async () => {
    const { planner, task, statusOf } = await setUp(['sleep', '600'], ['--concurrency', '2']);
    for (const _ of [1, 2]) await statusOf((await planner.tasks.post(task())).id).toBe('running');
  });

  // Each waits out the three seconds of grace, so they run side by side.
  describe.concurrent('leaves no process behind', () => {
    async function startFamily(test) {
      const { expect } = test;
      const started = await setUp(['sh', '-c', 'trap "" TERM; sleep 600 & echo "pids $$ $!." >&2; wait'], [], test);
      const { id } = await started.planner.tasks.post(started.task());
      await started.worker.until(/pids \d+ \d+\./);
      const pids = /pids (\d+) (\d+)/.exec(started.worker.seen.stderr).slice(1);
      expect(pids.filter(isRunning)).toEqual(pids);
      return { ...started, id, untilGone: () => expect.poll(() => pids.filter(isRunning)).toEqual([]) };
    }

    it('when the task is cancelled, though they ignore SIGTERM', async (test) => {
      const { planner, id, untilGone } = await startFamily(test);
      await planner.tasks.cancel(id);
      await untilGone();
    });

    it('when it is stopped, and hands the task back', async (test) => {
      const { worker, id, statusOf, untilGone } = await startFamily(test);
      expect((await worker.stop('SIGINT')).code).toBe(0);
      await untilGone();
      await statusOf(id).toBe('queued');
    });

    it('when the program ends, though a child of it holds its output open', async (test) => {
      const { planner, task } = await setUp(['sh', '-c', 'sleep 600 & echo $!'], [], test);
      const pid = (await planner.askAgent(task())).trim();
      expect(pid).toMatch(/^\d+$/);
      await test.expect.poll(() => isRunning(pid)).toBe(false);
    });
  });

  it('refuses a missing program or name at once', async () => {
    const box = await sandbox();
    expectFailure(await box.run(['work', '--name', 'r', '--', 'cat -n']), 2, /not on PATH. No shell is used/);
    expectFailure(await box.run(['work', '--name', 'r', '--', box.write('plain', '')]), 2, 'not an executable file');
    expectFailure(await box.run(['work', '--', 'cat']), 2, 'Give --name');
  });

  it('stops, and fails no task, when the program turns out not to start', async () => {
    const box = await sandbox();
    await box.server();
    const planner = box.agent();
    for (const _ of [1, 2]) await planner.tasks.post({ to: 'r', instruction: 'Review' });
    const program = box.write('agent', `#!${join(box.home, 'no-such-interpreter')}\n`, 0o755);
    const { code, stderr } = await box.run(['work', '--name', 'r', '--', program]);
    expect([code, stderr.match(/Cannot run/g)?.length]).toEqual([2, 1]);
    expect((await planner.tasks.list()).items.map(({ status }) => status)).toEqual(['queued', 'queued']);
  });

  it('does the same when starting the program throws at once', async () => {
    const box = await sandbox();
    await box.server();
    const program = box.write('agent', '#!/bin/sh\n', 0o755);
    const worker = box.start(['work', '--name', 'r', '--', program]);
    await worker.until(/Waiting for tasks/);
    // Node throws ELOOP as it does ETXTBSY, which not every system gives.
    rmSync(program);
    symlinkSync(program, program);
    const planner = box.agent();
    const { id } = await planner.tasks.post({ to: 'r', instruction: 'Review' });
    expect(await worker.done).toMatchObject({ code: 2, stderr: expect.stringMatching(/Cannot run.*ELOOP/) });
    expect((await planner.tasks.get(id)).status).toBe('queued');
  });

  it('exits when the server refuses it', async () => {
    const box = await sandbox();
    await box.server({ authenticate: () => null });
    expectFailure(await box.run(['work', '--token', 'wrong', '--', 'cat']), 8, 'token was refused');
  });
});
