import { join } from 'node:path';
import { expect, it } from 'vitest';
import { names, never } from '../../test/acp-agent.ts';
import { acpScene, isAlive } from '../../test/acp-scene.ts';

const hourMs = 3_600_000;

it('runs in the folder and the mode that asks, shows its steps, and gives the last message', async () => {
  const turn = async ({ say, call, run }) => {
    say('I will ');
    say('look.');
    call('Read till.ts', 'completed');
    say(`It was ${await run('npm test')}`);
    say('Mended', { messageId: 'last' });
  };
  const limits = { maxTimeoutMs: 24 * hourMs };
  const { app, root, post, next, until, ...coder } = await acpScene([turn], { name: names.claude, limits });
  const folder = join(root, 'shop');
  const id = await post({ folder, instruction: '/logout', input: { order: 42 } });
  const approval = await next();
  expect(approval).toMatchObject({
    question: 'Claude wants to run a command',
    context: `In ${folder}`,
    action: { name: 'Bash', input: { command: 'npm test' } },
    parentId: id,
  });
  expect(approval.expiresAt - approval.createdAt).toBe(12 * hourMs);
  await app.user.respond(approval.id, { approved: true });

  const { log } = await until(id, { status: 'completed', result: 'Mended' });
  expect(log.map(({ text }) => text)).toEqual(['I will look.', 'Read till.ts', 'npm test', 'It was allow_once']);
  expect(coder.calls).toEqual(['session/new', 'session/set_mode s1 default']);
  expect(coder.prompts).toEqual([expect.stringMatching(/^This task.*\/logout.*\{"order":42\}$/s)]);
  expect(coder.processes.map(({ cwd, pid }) => [cwd, isAlive(pid)])).toEqual([[folder, false]]);
});

it('never says "always", and has a grant serve only the same command, place and task', async () => {
  const thrice = async ({ run, ask, update }) => {
    const replies = [await run('make'), await run('make')];
    update({ sessionUpdate: 'tool_call', toolCallId: 'call', title: 'bash', rawInput: { cwd: '/etc' } });
    return [...replies, await ask({ kind: 'execute', title: 'make', rawInput: { command: 'make' } })].join();
  };
  const { app, post, next, result } = await acpScene([thrice, ({ run }) => run('make')]);
  const first = await post();
  await app.user.respond((await next()).id, { approved: true, remember: true });
  const elsewhere = await next();
  expect(elsewhere.action.input).toEqual({ command: 'make', cwd: '/etc' });
  await app.user.respond(elsewhere.id, { approved: true });
  expect(await result(first)).toBe('allow_once,allow_once,allow_once');
  const second = await post({ continues: first });
  expect(await next()).toMatchObject({ parentId: second });
});

it("shows the folder of opencode's command, which it may send after its request", async () => {
  const early = ({ update, run }) => {
    const call = { toolCallId: 'call', title: 'bash' };
    update({ ...call, sessionUpdate: 'tool_call', status: 'pending', rawInput: { cwd: '/shop' } });
    const reply = run('make');
    update({ ...call, sessionUpdate: 'tool_call_update', status: 'in_progress', rawInput: { cwd: '/shop/live' } });
    return reply;
  };
  const { post, next } = await acpScene([early], { name: names.opencode });
  await post();
  expect((await next()).action.input).toEqual({ command: 'make', cwd: '/shop/live' });
});

it('shows the diff that came before the request, near its changes', async () => {
  const lines = Array.from({ length: 40 }, (_, index) => `line ${index}`).join('\n');
  const content = [{ type: 'diff', path: '/a.txt', oldText: lines, newText: lines.replace('line 20', 'new') }];
  const { app, post, next } = await acpScene([
    ({ update, ask }) => {
      update({ sessionUpdate: 'tool_call', toolCallId: 'call', title: 'Editing', kind: 'edit', content });
      return ask({ title: 'Edit files', locations: [{ path: '/a.txt' }] });
    },
  ]);
  await post();
  const { id, question, action, remember } = await next();
  expect([question, action.input.files, remember]).toEqual(['Scripted wants to edit /a.txt', ['/a.txt'], undefined]);
  const { text } = await app.user.attachment(id, 0);
  expect(text).toMatch(
    /\+\+\+ \/a.txt\n@@\n line 17\n line 18\n line 19\n-line 20\n\+new\n line 21\n line 22\n line 23$/,
  );
});

it('says so when an approval holds for more than one call', async () => {
  const wider = ({ ask }) =>
    ask({ title: 'Use the network' }, ['allow_once'], 'Yes, grant these permissions for this turn');
  const { post, next } = await acpScene([wider]);
  await post();
  expect((await next()).context).toContain('for the rest of the task');
});

it('stops an agent at a denial, and tells it the reason even across a limit', async () => {
  const replies = [];
  const { app, post, next, unpark, result, prompts } = await acpScene([
    async ({ run, cancelled }) => replies.push(await run('git push')) && cancelled,
    () => Promise.reject({ code: 429, message: 'Slow down' }),
    'Not pushed',
  ]);
  const id = await post();
  await app.user.respond((await next()).id, { approved: false, text: 'Not on a Friday' });
  await unpark(id);
  expect([await result(id), replies]).toEqual(['Not pushed', ['reject_once']]);
  expect(prompts.slice(1)).toEqual(Array(2).fill(expect.stringMatching(/"git push".*Not on a Friday/)));
});

it("fails as unanswered at the server's cap, outside the breaker, and can be continued", async () => {
  const asking = ({ run }) => run('make').then(() => 'I could not');
  const { app, post, next, until, result, calls, prompts } = await acpScene([...Array(4).fill(asking), 'Made'], {
    limits: { maxTimeoutMs: 5_000 },
  });
  let id: string | undefined;
  for (let count = 0; count < 4; count++) {
    id = await post({ continues: id });
    const { expiresAt, createdAt } = await next();
    expect(expiresAt - createdAt).toBe(5_000);
    await app.clock.advance(5_000);
    await until(id, { status: 'failed', error: { reason: 'unanswered', message: expect.stringContaining('"make"') } });
  }
  expect(await result(await post({ continues: id }))).toBe('Made');
  expect(calls).toEqual(['session/new', ...Array(4).fill('session/resume s1')]);
  expect(prompts[4]).toContain('nobody answered');
});

it('fails as unanswered if the agent ends its turn without waiting, or offers only "always"', async () => {
  const { app, post, next, until } = await acpScene([
    ({ run }) => run('make') && next().then(() => 'All done'),
    ({ ask }) => ask({ title: 'make' }, ['allow_always', 'reject_once']),
  ]);
  await until(await post(), { status: 'failed', error: { reason: 'unanswered' } });
  await expect.poll(() => app.user.getState().pending).toEqual([]);
  await until(await post(), { status: 'failed', error: { message: expect.stringContaining('only once') } });
});

it('fails as unanswered if a prompt expired while its worker was down', async () => {
  const { app, worker, serve, post, next, until } = await acpScene([({ run }) => run('make'), 'I could not']);
  const id = await post();
  await next();
  await worker.close();
  await app.clock.advance(hourMs);
  serve();
  await until(id, { status: 'failed', error: { reason: 'unanswered' } });
});

it('asks its questions as forms', async () => {
  const form = { message: 'Which?', requestedSchema: { type: 'object', properties: { name: { type: 'string' } } } };
  const { app, post, next, result } = await acpScene([
    async ({ elicit }) => JSON.stringify([await elicit(form), await elicit(form)]),
  ]);
  const id = await post();
  const first = await next();
  expect(first).toMatchObject({ type: 'form', context: 'Scripted asks this, and gets your answer.' });
  await app.user.respond(first.id, { values: { name: 'Ann' } });
  await app.user.skip((await next()).id);
  expect(JSON.parse(await result(id))).toEqual([{ action: 'accept', content: { name: 'Ann' } }, { action: 'decline' }]);
});

it('lets no approval from before a crash serve a call after it, and withdraws those that are open', async () => {
  const both = ({ ask }) => ask({ title: 'delete' }) && ask({ toolCallId: 'other', title: 'drop' }) && never;
  const { app, worker, serve, post, next, result } = await acpScene([both, ({ ask }) => ask({ title: 'delete' })]);
  const id = await post();
  const [before] = [await next(), await next()].sort((a, b) => a.question.localeCompare(b.question));
  await worker.close();
  await app.user.respond(before.id, { approved: true });
  serve();
  const after = await next();
  expect(after.action).toEqual(before.action);
  expect(app.user.getState().pending.map(({ id }) => id)).toEqual([after.id]);
  await app.user.respond(after.id, { approved: true });
  expect(await result(id)).toBe('allow_once');
});

it('tells the agent of a denial that came while its worker was down', async () => {
  const { app, worker, serve, post, next, result, prompts } = await acpScene([
    ({ run }) => run('git push'),
    'Not pushed',
  ]);
  const id = await post();
  const approval = await next();
  await worker.close();
  await app.user.respond(approval.id, { approved: false, text: 'Not on a Friday' });
  serve();
  await result(id);
  expect(prompts[1]).toMatch(/denied.*git push.*Not on a Friday/);
});
