// `advanceRun`, under the failures that a deployed chat meets.
import { expect, it, onTestFinished, vi } from 'vitest';
import { deferred } from '../../../../../test/support/app.ts';
import { memoryRuns } from '../../../test/memory-runs.ts';
import { scriptedModel } from '../../../test/scripted-model.ts';
import { approve, describeSuspension, refund } from '../../../test/suspension.ts';

const typed = (content) => ({ add: [{ role: 'user', content }] });
const rolesIn = ({ messages }) => messages.map(({ role }) => role).join(' ');

describeSuspension((setUp, { method }) => {
  /** Each turn gives the model's calls, or is a function that does. With none left, the model says that it is done. */
  function startChat(turns, own = {}) {
    const scene = setUp();
    const { sdk, adapter, app } = scene;
    const now = vi.spyOn(Date, 'now').mockImplementation(() => app.clock.now());
    onTestFinished(() => now.mockRestore());
    const runs = memoryRuns();
    const tools = scene.toolsWith({}, own);
    const prompts = [];
    async function step(messages) {
      prompts.push(messages);
      const turn = turns.shift() ?? [];
      const calls = [typeof turn === 'function' ? await turn() : turn].flat();
      return sdk[method]({ model: scriptedModel(() => calls), tools, messages });
    }
    const advance = (more = {}) => adapter.advanceRun(app.newAgent(), { runId: 'run-1', runs, tools, step, ...more });
    return { ...scene, advance, prompts, runs };
  }

  function paused(calls = []) {
    const [started, finish] = [deferred(), deferred()];
    const turn = () => started.resolve() ?? finish.promise.then(() => calls);
    return { turn, started: started.promise, finish: finish.resolve };
  }

  it('goes on at the next try when the model fails after an approval, and refunds once', async () => {
    const { ran, advance, respond } = startChat([refund(), () => Promise.reject(new Error('Overloaded'))]);
    expect(await advance(typed('Refund it'))).toMatchObject({ status: 'waiting', pending: [{ type: 'approval' }] });
    await respond(approve);
    await expect(advance()).rejects.toThrow('Overloaded');
    const retried = await advance();
    expect([retried.status, rolesIn(retried), ran.length]).toEqual(['done', 'user assistant tool assistant', 1]);
    expect(await advance()).toEqual(retried);
  });

  it('keeps what is typed while a question is open, for when it has ended', async () => {
    const { advance, prompts, respond } = startChat([refund()]);
    await advance(typed('Refund it'));
    expect([(await advance(typed('Hello?'))).status, prompts.length]).toEqual(['waiting', 1]);
    await respond(approve);
    expect(rolesIn(await advance())).toBe('user assistant tool user assistant');
    expect(prompts[1].at(-1).content).toBe('Hello?');
  });

  it('lets one request call the model, which then reads what was typed meanwhile', async () => {
    const { turn, started, finish } = paused();
    const { advance, prompts } = startChat([turn]);
    const first = advance(typed('Hello'));
    await started;
    expect([(await advance(typed('And another thing'))).status, prompts.length]).toEqual(['busy', 1]);
    finish();
    expect(rolesIn(await first)).toBe('user assistant user assistant');
  });

  it('takes one step for two webhooks at once', async () => {
    const { ran, advance, prompts, respond } = startChat([refund()]);
    await advance(typed('Refund it'));
    await respond(approve);
    const both = await Promise.all([advance(), advance()]);
    expect(both.map(({ status }) => status)).toContain('done');
    expect([prompts.length, ran.length]).toEqual([2, 1]);
  });

  it('takes over from a request that hangs in the model, and drops its late step', async () => {
    const { turn, started, finish } = paused({ name: 'look', args: {} });
    const { app, advance } = startChat([turn]);
    const hung = advance({ ...typed('Hello'), holdMs: 1_000 });
    await started;
    await app.clock.advance(1_000);
    expect(rolesIn(await advance())).toBe('user assistant');
    finish();
    expect(rolesIn(await hung)).toBe('user assistant');
  });

  it('drops a step whose messages the app has edited', async () => {
    const { turn, started, finish } = paused({ name: 'look', args: {} });
    const { advance, runs } = startChat([turn]);
    const first = advance(typed('Wipe staging'));
    await started;
    const run = await runs.load('run-1');
    await runs.save('run-1', { ...run, version: run.version + 1, messages: typed('Wipe nothing').add });
    finish();
    expect((await first).messages).toMatchObject([{ content: 'Wipe nothing' }, { content: [{ text: 'Done' }] }]);
  });

  it('is busy while another request runs the tool, and then tells the model that it may have run', async () => {
    const { turn: execute, started, finish } = paused();
    const { app, advance, respond } = startChat([refund()], { execute });
    await advance(typed('Refund it'));
    await respond(approve);
    const hung = advance();
    await started;
    expect((await advance()).status).toBe('busy');
    await app.clock.advance(300_000);
    expect((await advance()).messages[2].content[0].output.value.status).toBe('running');
    finish();
    await hung;
  });

  it('goes on when an approval has been pruned, and runs nothing', async () => {
    const { app, ran, advance, respond } = startChat([refund()]);
    await advance(typed('Refund it'));
    await respond(approve);
    await app.clock.advance(1_000);
    await app.server.prune({ before: app.clock.now() });
    const { status, messages } = await advance();
    expect([status, messages[2].content[0].output.value.status, ran]).toEqual(['done', 'invalid', []]);
  });

  it('stops a model that never finishes', async () => {
    const { advance, prompts } = startChat(Array(5).fill({ name: 'look', args: {} }));
    expect([(await advance({ ...typed('Go'), maxSteps: 3 })).status, prompts.length]).toEqual(['max_steps', 3]);
  });

  it("refuses a developer's mistakes", async () => {
    const { advance, runs } = startChat([]);
    await expect(advance({ add: 'Hello' })).rejects.toThrow('add must be model messages');
    await expect(advance({ holdMS: 5 })).rejects.toThrow('the nearest is holdMs');
    await expect(advance({ ...typed('Hello'), runs: { ...runs, save: async () => false } })).rejects.toThrow(
      'runs must',
    );
  });
});
