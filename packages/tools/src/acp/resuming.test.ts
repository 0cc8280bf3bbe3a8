import { expect, it, onTestFinished, vi } from 'vitest';
import { names, never } from '../../test/acp-agent.ts';
import { acpScene, isAlive } from '../../test/acp-scene.ts';

const failing = (code, message, data) => () => Promise.reject({ code, message, data });
const inWeek = Math.floor(Date.now() / 1000) + 7 * 86_400;

it("parks until Claude's reset, and resumes the conversation in the mode that asks", async () => {
  const atLimit = ({ update }) => {
    const _meta = { '_claude/rateLimit': { status: 'rejected', resetsAt: inWeek } };
    update({ sessionUpdate: 'usage_update', used: 1, size: 2, _meta });
    return failing(-32603, 'Internal error: Slow down', { errorKind: 'rate_limit' })();
  };
  const { post, unpark, result, calls, prompts } = await acpScene([atLimit, 'Mended'], { name: names.claude });
  const id = await post();
  expect((await unpark(id)).blocked).toEqual({ reason: 'usage_limit', until: new Date(inWeek * 1000) });
  expect(await result(id)).toBe('Mended');
  expect(calls.slice(2)).toEqual(['session/resume s1', 'session/set_mode s1 default']);
  expect(prompts[1]).toMatch(/interrupted.*do not repeat.*Mend the till/s);
});

it('takes no error that Codex tells as a message for a result', async () => {
  const telling = (text) => (turn) => void [turn.say('Working'), turn.say(text, {})];
  const { post, unpark, until } = await acpScene(
    ['exceeded retry limit, last status: 429', 'stream disconnected before completion', 'No such model'].map(telling),
    { name: names.codex },
  );
  const id = await post();
  expect((await unpark(id)).blocked.reason).toBe('usage_limit');
  expect((await unpark(id, 2)).blocked.reason).toBe('retry');
  await until(id, { status: 'failed', error: { message: 'Codex failed: No such model' } });
});

it.each([
  ['an empty balance', [failing(-32003, 'Quota exceeded. Check your plan and billing details.')], 'Quota exceeded'],
  ['a lost sign-in', [failing(-32000, 'Authentication required')], 'Run "codex-acp cli login"'],
  ['a turn that is cut off', [({ say }) => [say('Half'), { stopReason: 'max_tokens' }][1]], 'ran out of tokens. Half'],
  ['no message, even when asked for one', [() => {}, () => {}], 'ended with no message'],
])('fails at %s', async (_case, turns, words) => {
  const { post, until } = await acpScene(turns, { name: names.codex });
  await until(await post(), { status: 'failed', attempt: 1, error: { message: expect.stringContaining(words) } });
});

it("takes no reply of Gemini's that may have broken off for a result", async () => {
  const broken = ({ say, update }) => {
    say('I will', {});
    update({ sessionUpdate: 'agent_thought_chunk', content: { type: 'text', text: 'Again' }, _meta: { retry: true } });
    say('I will now', {});
  };
  const { post, result } = await acpScene([broken, 'Mended'], { name: names.gemini });
  expect(await result(await post())).toBe('Mended');
});

it('gives no work to an agent that refuses the mode that asks', async () => {
  const methods = { 'session/set_mode': failing(-32602, 'No such mode') };
  const { post, until, prompts } = await acpScene(['Done unasked'], { name: names.codex, methods });
  await until(await post(), { status: 'failed' });
  expect(prompts).toEqual([]);
});

it('resumes after a crash, and gives up after four with no headway', async () => {
  const crash = ({ kill }) => kill();
  const afterHeadway = ({ call, run, kill }) => [call('ls', 'completed'), run('make'), next().then(() => kill())][2];
  const { app, post, next, unpark, until, calls } = await acpScene([crash, afterHeadway, crash, crash, crash]);
  const id = await post();
  for (const attempt of [1, 2, 3, 4]) expect((await unpark(id, attempt)).blocked.reason).toBe('retry');
  await until(id, { status: 'failed', error: { message: expect.stringMatching(/4 times.*killed by SIGKILL/) } });
  expect(calls).toEqual(['session/new', ...Array(4).fill('session/resume s1')]);
  expect(app.user.getState().pending).toEqual([]);
});

it('leaves a replayed conversation out of the result and the log', async () => {
  const update = { sessionUpdate: 'agent_message_chunk', messageId: 'm', content: { type: 'text', text: 'Old' } };
  const replay = ({ sessionId }, send) => void send({ method: 'session/update', params: { sessionId, update } });
  const { post, result, calls } = await acpScene(['Old', 'New'], {
    name: names.gemini,
    methods: { 'session/load': replay },
  });
  const first = await post();
  await result(first);
  expect(await result(await post({ continues: first }))).toBe('New');
  expect(calls).toContain('session/load s1');
});

it('tries twice to resume, and then tells a new conversation what is known', async () => {
  const methods = { 'session/resume': failing(-32002, 'Resource not found') };
  const { post, unpark, result, until, prompts } = await acpScene(['It was the drawer', 'Done'], { methods });
  const first = await post();
  await result(first);
  const second = await post({ continues: first, instruction: 'And the other?' });
  await unpark(second);
  await until(second, { result: 'Done', log: [{ text: expect.stringContaining('could not resume') }] });
  expect(prompts[1]).toMatch(/conversation is lost.*It was the drawer.*And the other\?/s);
});

it('tells the agent that takes a task over what was last said and done', async () => {
  const atLimit = ({ say, call }) => {
    say('The drawer is mended.');
    call('Edit bell.ts', 'completed');
    return failing(429, 'Try again in 5 days')();
  };
  const { app, serve, post, result, calls, prompts } = await acpScene([atLimit, 'Mended']);
  serve('other');
  await expect.poll(() => app.agent.workers()).toHaveLength(2);
  expect(await result(await post({}, { fallback: ['other'] }))).toBe('Mended');
  expect(calls).toEqual(['session/new', 'session/new']);
  expect(prompts[1]).toMatch(/"coder".*drawer is mended\. Last step: Edit bell\.ts.*half changed.*Mend the till/s);
});

it('ends the agent when its task is cancelled', async () => {
  const { app, post, next, attempts, processes } = await acpScene([({ run }) => run('make').then(() => never)]);
  const id = await post();
  await next();
  await app.agent.tasks.cancel(id);
  await Promise.allSettled(attempts);
  expect(isAlive(processes[0].pid)).toBe(false);
});

/** Gives a function that lets one period pass, for the only interval that is this long. */
function intervalByHand(periodMs) {
  const { setInterval } = globalThis;
  let tick = () => {};
  const spy = vi.spyOn(globalThis, 'setInterval').mockImplementation((callback, ms) => {
    if (ms === periodMs) tick = callback;
    return setInterval(callback, ms);
  });
  onTestFinished(() => spy.mockRestore());
  return () => tick();
}
const silenceTimeoutMs = 1_234_567;

it.each([
  ['Scripted', 'retry'],
  [names.opencode, 'usage_limit'],
])('notices that %s has fallen silent, and parks for a %s', async (name, reason) => {
  const pass = intervalByHand(silenceTimeoutMs);
  const { post, unpark, result } = await acpScene([() => pass() ?? never, 'Done'], { name, silenceTimeoutMs });
  const id = await post();
  expect((await unpark(id)).blocked.reason).toBe(reason);
  expect(await result(id)).toBe('Done');
});

it('waits for a person, and for a quiet command until the agent no longer answers', async () => {
  const pass = intervalByHand(silenceTimeoutMs);
  let turn = {};
  const working = async (given) => {
    turn = given;
    await turn.run('make');
    turn.call('Making', 'in_progress');
    return never;
  };
  const methods = { '_askuser/ping': () => turn.call('Alive', 'completed') && never };
  const { app, post, next, until } = await acpScene([working], { silenceTimeoutMs, methods });
  const id = await post();
  const approval = await next();
  for (let count = 0; count < 3; count++) pass();
  await app.user.respond(approval.id, { approved: true });
  await until(id, { status: 'running', progress: 'Making' });
  pass();
  await until(id, { status: 'running', progress: 'Alive' });
  pass();
  pass();
  await until(id, { status: 'parked', attempt: 1 });
});

it('ends a tool that hangs, but not while it waits for a person or an agent', async () => {
  const toolTimeoutMs = 4_000_004;
  const look = intervalByHand(toolTimeoutMs / 4);
  const timeOut = async () => {
    for (let count = 0; count < 4; count++) await look();
  };
  const task = {};
  const env = (given) => Object.assign(task, given) && {};
  const hanging = ({ call }) => call('Making', 'in_progress') && never;
  const { app, post, next, until, unpark, result, prompts } = await acpScene([hanging, 'Done'], { toolTimeoutMs, env });
  const id = await post();
  await until(id, { progress: 'Making' });

  const asked = task.askUser({ type: 'text', question: 'Which?' });
  const question = await next();
  await timeOut();
  await app.user.respond(question.id, { text: 'That' });
  await asked;

  const delegated = task.askAgent({ to: 'other', instruction: 'Look' });
  await expect.poll(task.hasOpenTasks).toBe(true);
  await timeOut();
  app.newAgent({ name: 'other' }).serve(() => 'Fine');
  expect(await delegated).toBe('Fine');

  await timeOut();
  expect((await unpark(id)).blocked.reason).toBe('retry');
  expect([await result(id), prompts[1]]).toEqual(['Done', expect.stringContaining('hung')]);
});
