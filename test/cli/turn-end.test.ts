// The hooks for a turn's end, as processes. The tests in hosts/ run them inside the real Claude Code and Codex.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, it } from 'vitest';
import { bin, processesWith, sandbox } from './support.ts';

const inTerminal = { CLAUDE_CODE_ENTRYPOINT: 'cli' };
const event = { session_id: 'abc-12345678', cwd: '/srv/shop', turn_id: 't1' };
const silence = { code: 0, stdout: '', stderr: '' };

async function session(test, host, { isServed = true } = {}) {
  const { expect } = test;
  const box = await sandbox(test);
  if (isServed) await box.server();
  const user = isServed ? box.user() : undefined;
  const transcript = box.write('transcript.jsonl', '');
  // Stands in for `codex queue`.
  mkdirSync(join(box.home, 'bin'));
  box.write(
    'bin/codex',
    `#!/bin/sh\n[ -e refuse ] && exit 1\nprintf '%s|' "$@" > queue.new && mv queue.new queue\n`,
    0o755,
  );
  box.env.PATH = `${join(box.home, 'bin')}:${box.env.PATH}`;
  function hook(name, more = {}, env = inTerminal) {
    const input = JSON.stringify({ ...event, hook_event_name: name, transcript_path: transcript, ...more });
    return box.start(
      ['hook', host, `--data-dir=${box.env.ASKUSER_DATA_DIR}`, `--url=${box.url}`].slice(0, isServed ? 4 : 3),
      { input, env },
    );
  }
  const seen = new Set();
  async function next(person = user) {
    const find = () => person.getState().notices.find(({ id }) => !seen.has(id));
    await expect.poll(find).toBeDefined();
    const notice = find();
    seen.add(notice.id);
    return notice;
  }
  const queue = join(box.home, 'queue');
  const waiters = () => processesWith(bin, basename(box.home), ' hook ');
  test.onTestFinished(async () => {
    await hook('SessionEnd').done;
    await expect.poll(waiters).toEqual([]);
  });
  return {
    box,
    user,
    hook,
    next,
    waiters,
    stop: (more = {}, env = undefined) => hook('Stop', { last_assistant_message: 'Tests **pass**', ...more }, env),
    statuses: async () => (await user.history()).items.map(({ status }) => status),
    queued: () => existsSync(queue) && readFileSync(queue, 'utf8'),
    log: (payload, type = 'event_msg') => appendFileSync(transcript, `${JSON.stringify({ type, payload })}\n`),
  };
}

describe.concurrent("the end of Claude's turn", () => {
  it('wakes it with the reply and where that came from, and nothing else', async (test) => {
    const { box, next, stop } = await session(test, 'claude', { isServed: false });
    const hook = stop();
    const user = box.user();
    const notice = await next(user);
    test.expect(notice).toMatchObject({
      agent: 'claude',
      workflow: 'shop 12345678',
      question: 'Claude has finished.',
      context: 'Tests **pass**',
      markdown: true,
    });
    // With the local token, which the agent has.
    await test
      .expect(box.reader().respond(notice.id, { text: 'Push it' }))
      .rejects.toMatchObject({ code: 'forbidden' });
    await user.respond(notice.id, { text: 'Open a PR\nnow' });
    const stderr =
      '[askuser] A reply to your last message, which the askuser user "default" sent from the inbox:\n\nOpen a PR\nnow';
    test.expect(await hook.done).toEqual({ code: 2, stdout: '', stderr });

    // Its waiter is stopped while the server is down, so the next server takes the notice back.
    const second = stop();
    const { id } = await next(user);
    await test.expect
      .poll(() => existsSync(join(box.home, `data/server-${box.port}.waiters/${second.child.pid}`)))
      .toBe(true);
    await box.run(['down']);
    await second.stop('SIGTERM');
    test.expect(await stop().done).toEqual(silence);
    test.expect((await box.run(['status'])).code).toBe(7);
    await box.run(['up']);
    test.expect((await box.reader().history()).items[0]).toMatchObject({ id, status: 'cancelled' });
  });

  it('keeps one waiter, which a prompt or the end of the session stops', async (test) => {
    const { hook, next, stop, statuses } = await session(test, 'claude');
    const first = stop();
    await next();
    const second = stop({ last_assistant_message: `${'🛒'.repeat(6_000)}\ud83d` });
    test.expect(await next()).toMatchObject({ context: `${'🛒'.repeat(4_999)}…`, attachments: [{ type: 'markdown' }] });
    test.expect(await first.done).toEqual(silence);
    await hook('UserPromptSubmit', { prompt: 'More', turn_id: 't2' }).done;
    test.expect(await second.done).toEqual(silence);
    const third = hook('StopFailure', { turn_id: 't2', error: 'rate_limit', last_assistant_message: 'Resets 5pm' });
    const limit = await next();
    test
      .expect([limit.question, limit.context, limit.reply])
      .toEqual(['Claude has reached a usage limit.', 'Resets 5pm', false]);
    await hook('SessionEnd').done;
    test.expect(await third.done).toEqual(silence);
    test.expect(await statuses()).toEqual(['cancelled', 'cancelled', 'cancelled']);
  });

  it.for(['UserPromptSubmit', 'SessionEnd'])('sends nothing if its hook is overtaken by %s', async (later, test) => {
    const { box, hook, statuses } = await session(test, 'claude');
    await hook('UserPromptSubmit', { prompt: 'Go' }).done;
    const slow = box.start(['hook', 'claude'], { env: inTerminal });
    await hook(later, { prompt: 'More', turn_id: 't2' }).done;
    slow.child.stdin.end(JSON.stringify({ ...event, hook_event_name: 'Stop' }));
    test.expect([await slow.done, await statuses()]).toEqual([silence, []]);
  });

  it('sends nothing under a worker, and never waits outside a terminal', async (test) => {
    const { box, user, stop, statuses } = await session(test, 'claude');
    const printing = { CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' };
    test.expect(await stop({}, printing).done).toEqual(silence);
    await box.run(['away', 'on']);
    test.expect(await stop({}, { ...inTerminal, ASKUSER_TASK_ID: 't' }).done).toEqual(silence);
    test.expect(await statuses()).toEqual([]);
    test.expect(await stop({}, printing).done).toEqual(silence);
    test
      .expect((await user.history()).items.map(({ question, reply }) => [question, reply]))
      .toEqual([['Claude has finished.', false]]);
  });
});

describe.concurrent("the end of Codex's turn", () => {
  it('returns at once, queues the reply, and says so if that fails', async (test) => {
    const { box, user, next, stop, queued, waiters } = await session(test, 'codex');
    test.expect(await stop().done).toEqual(silence);
    await user.respond((await next()).id, { text: '-$(Go) on' });
    await test.expect
      .poll(queued)
      .toMatch(/^queue\|--thread=abc-12345678\|--message=\[askuser\] .*:\n\n-\$\(Go\) on\|$/);
    await test.expect.poll(waiters).toEqual([]);

    box.write('refuse', '');
    stop();
    await user.respond((await next()).id, { text: 'Again' });
    test
      .expect(await next())
      .toMatchObject({ question: test.expect.stringContaining('did not reach'), context: 'Again' });
  });

  it.for([true, false])(
    'reads a limit from the transcript, and goes on at the reset if away is on: %s',
    async (isAway, test) => {
      const { box, user, hook, next, log, queued, waiters } = await session(test, 'codex');
      if (isAway) await box.run(['away', 'on']);
      log({ type: 'task_complete', turn_id: 't0', error: { message: 'An earlier failure' } });
      await hook('UserPromptSubmit', { prompt: 'Go' }).done;
      const message = 'You’ve hit your usage limit. Try again later.';
      log({
        type: 'token_count',
        rate_limits: { primary: { used_percent: 100, resets_at: Math.floor(Date.now() / 1_000) } },
      });
      log({
        type: 'task_complete',
        turn_id: 't1',
        started_at: Date.now() / 1_000 - 60,
        error: { message, codex_error_info: 'usage_limit_exceeded' },
      });
      const notice = await next();
      test
        .expect(notice)
        .toMatchObject({ question: test.expect.stringMatching(/usage limit.*told to go on/), context: message });
      await user.skip(notice.id);
      await test.expect.poll(waiters).toEqual([]);
      test.expect(queued()).toEqual(isAway && test.expect.stringMatching(/has reset.*approves nothing/));
    },
  );
});
