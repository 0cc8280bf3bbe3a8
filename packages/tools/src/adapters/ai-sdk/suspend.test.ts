// An approval's `suspend` and `resume` in the SDK's own loop. test/serverless does the same across processes.
import { expect, it } from 'vitest';
import * as z from 'zod';
import { deferred } from '../../../../../test/support/app.ts';
import { approve, describeSuspension, go, refund, refundSchema } from '../../../test/suspension.ts';

describeSuspension((setUp) => {
  it('ends the run at the question, and runs the approved tool once, however often it is resumed', async () => {
    const { app, ran, toolsWith, run, resume } = setUp();
    const tools = toolsWith({ editable: ['amount'] });
    const { messages, text } = await run(tools, go, { name: 'look', args: {} }, refund(120, 'call_1'));
    const question = await app.nextQuestion();
    expect([text, question.toolCallId]).toEqual(['', 'call_1']);
    const early = await resume(tools, messages);
    expect(early).toEqual({ messages, pending: [question], running: [] });
    expect(early.messages).toBe(messages);

    await app.user.respond(question.id, { approved: true, values: { amount: 80 } });
    const resumed = await resume(tools, messages);
    expect(await resume(toolsWith({ editable: ['amount'] }), messages)).toEqual(resumed);
    expect(await resume(tools, resumed.messages)).toEqual(resumed);
    expect(await run(tools, resumed.messages)).toMatchObject({
      text: 'Done',
      told: ['Seen', { status: 'approved', edited: true, output: { refund: 1 } }],
    });
    expect(ran).toEqual([{ amount: 80 }]);
  });

  it("completes parallel calls as they end, in the calls' order", async () => {
    const { app, ran, toolsWith, run, resume, toldAfter } = setUp();
    const tools = toolsWith();
    const calls = [refund(1), { name: 'look', args: {} }, refund(2), refund(3), refund(4)];
    const { messages } = await run(tools, go, calls);
    const asked = (await resume(tools, messages)).pending;
    await app.user.respond(asked[1].id, { approved: false, text: 'No' });
    await app.user.skip(asked[2].id);
    const partly = await resume(tools, messages);
    expect(partly.pending).toEqual([asked[0], asked[3]]);
    await app.user.respond(asked[0].id, approve);
    await app.clock.advance(300_000);
    expect(await toldAfter(tools, partly.messages)).toMatchObject([
      { refund: 1 },
      'Seen',
      { status: 'denied', reason: 'No' },
      { status: 'skipped' },
      { status: 'expired' },
    ]);
    expect(ran).toEqual([{ amount: 1 }]);
  });

  it('asks anew when a later turn has the same call id', async () => {
    const { toolsWith, run, resume, toldAfter, respond } = setUp();
    const tools = toolsWith();
    const first = await run(tools, go, refund());
    await respond(approve);
    const second = await run(tools, (await resume(tools, first.messages)).messages, refund());
    expect((await resume(tools, second.messages)).pending).toHaveLength(1);
    await respond({ approved: false });
    expect(await toldAfter(tools, second.messages)).toMatchObject([{ refund: 1 }, { status: 'denied' }]);
  });

  it('runs nothing for a stored call that was changed afterwards', async () => {
    const { ran, toolsWith, run, resume, respond } = setUp();
    const tools = toolsWith();
    const { messages } = await run(tools, go, refund());
    await respond(approve);
    messages[1].content[0].input.amount = 499;
    await expect(resume(tools, messages)).rejects.toMatchObject({ code: 'not_found' });
    expect(ran).toEqual([]);
  });

  it('goes on without suspending when `when` gives false, or a grant covers the call', async () => {
    const { toolsWith, run, resume, respond } = setUp();
    let contexts = 0;
    const tools = toolsWith({
      remember: 'Refunds',
      when: ({ amount }) => amount > 50,
      context: () => `${++contexts}`,
    });
    const first = await run(tools, go, refund(10), refund(60));
    await respond({ approved: true, remember: true });
    const second = await run(tools, (await resume(tools, first.messages)).messages, refund(70));
    expect(second).toMatchObject({ text: 'Done', told: [{ refund: 1 }, { refund: 2 }, { refund: 3 }] });
  });

  it('waits for the person even if `when` would give false by now', async () => {
    const { ran, toolsWith, run, resume } = setUp();
    const { messages } = await run(toolsWith(), go, refund());
    expect((await resume(toolsWith({ when: () => false }), messages)).pending).toHaveLength(1);
    expect(ran).toEqual([]);
  });

  it('tells a second caller that the tool is running, and gives it the result later', async () => {
    const { app, ran, toolsWith, run, resume, respond } = setUp();
    const [started, finish] = [deferred(), deferred()];
    const execute = (input) => started.resolve(ran.push(input)) ?? finish.promise;
    const tools = toolsWith({}, { execute });
    const { messages } = await run(tools, go, refund());
    const { id } = await respond(approve);
    const first = resume(tools, messages);
    await started.promise;
    const second = await resume(tools, messages);
    expect(second.running).toEqual([{ id, claimedAt: new Date(app.clock.now()) }]);
    expect(second.messages[2].content[0].output.value.message).toContain('is running or may have run');
    finish.resolve('Refunded');
    expect((await first).messages[2].content[0].output).toEqual({ type: 'text', value: 'Refunded' });
    expect(await resume(tools, messages)).toEqual(await first);
    expect(ran).toHaveLength(1);
  });

  it.each([
    ['throws', () => Promise.reject(new Error('Bank is down')), 'Bank is down'],
    ['gives too much to store', () => 'x'.repeat(300_000), expect.objectContaining({ status: 'completed' })],
    ['gives nothing', () => undefined, null],
  ])('does not run a tool again that %s', async (_what, work, told) => {
    const { ran, toolsWith, run, resume, toldAfter, respond } = setUp();
    const tools = toolsWith({}, { execute: (input) => ran.push(input) && work() });
    const { messages } = await run(tools, go, refund());
    await respond(approve);
    await resume(tools, messages);
    expect(await toldAfter(tools, messages)).toEqual([told]);
    expect(ran).toHaveLength(1);
  });

  it('gives a repeat the stored result, though the schema would refuse the input by now', async () => {
    const { ran, toolsWith, run, resume, toldAfter, respond } = setUp();
    const tools = toolsWith({}, { inputSchema: refundSchema.refine(() => ran.length === 0, 'Already refunded') });
    const { messages } = await run(tools, go, refund());
    await respond(approve);
    await resume(tools, messages);
    expect(await toldAfter(tools, messages)).toEqual([{ refund: 1 }]);
  });

  it('leaves the approval to a later resume, if it is aborted before the tool has started', async () => {
    const { ran, toolsWith, run, resume, toldAfter, respond } = setUp();
    const controller = new AbortController();
    const tools = toolsWith();
    const { messages } = await run(tools, go, refund());
    await respond(approve);
    const aborting = toolsWith({}, { inputSchema: refundSchema.refine(() => controller.abort() ?? true) });
    await expect(resume(aborting, messages, { abortSignal: controller.signal })).rejects.toThrow(/abort/i);
    expect(ran).toEqual([]);
    expect(await toldAfter(tools, messages)).toEqual([{ refund: 1 }]);
  });

  it('gives the tool the transforms, dates and defaults that the person saw', async () => {
    const { ran, toolsWith, run, resume, respond } = setUp();
    let ids = 0;
    const inputSchema = z.object({
      amount: z.number().transform((euros) => euros * 100),
      day: z.string().transform((day) => new Date(day)),
      id: z.number().default(() => ++ids),
      note: z.string(),
    });
    const tools = toolsWith({ editable: ['note'] }, { inputSchema });
    const { messages } = await run(tools, go, { name: 'refund', args: { amount: 12, day: '2027-01-31', note: 'a' } });
    const { answer } = await respond({ approved: true, values: { note: 'b' } });
    await resume(tools, messages);
    expect(answer.input).toMatchObject({ amount: 1_200, day: '2027-01-31T00:00:00.000Z', note: 'b' });
    expect(ran).toEqual([{ ...answer.input, day: new Date('2027-01-31') }]);
  });

  it("gives the tool the approval's id and its context", async () => {
    const { adapter, toolsWith, run, resume, respond } = setUp();
    const execute = (_input, call) => [
      adapter.approvalIdOf(call),
      call.experimental_context,
      call.context,
      call.messages,
    ];
    const tools = toolsWith({}, { execute });
    const { messages } = await run(tools, go, refund());
    const { id } = await respond(approve);
    const resumed = await resume(tools, messages, { experimental_context: 6, toolsContext: { refund: 7 } });
    expect(resumed.messages[2].content[0].output.value).toEqual([id, 6, 7, go]);
  });

  it("claims a team's approval once, and only if it satisfies the tool as it is now", async () => {
    const { app, ran, toolsWith, run, resume, toldAfter, respond } = setUp();
    const team = { users: ['fay', 'default', 'flo'], quorum: 2 };
    const tools = toolsWith(team);
    const { messages } = await run(tools, go, refund());
    const { id } = await respond(approve);
    expect((await resume(tools, messages)).pending).toMatchObject([{ id }]);
    await app.newUser({ user: 'flo' }).respond(id, approve);
    for (const stricter of [{ quorum: 3 }, { users: ['fay', 'flo'] }]) {
      expect(await toldAfter(toolsWith({ ...team, ...stricter }), messages)).toMatchObject([{ status: 'invalid' }]);
    }
    expect(ran).toEqual([]);
    await Promise.all([resume(tools, messages), resume(tools, messages)]);
    expect(await toldAfter(tools, messages)).toEqual([{ refund: 1 }]);
  });

  it("tells the model each approver's words, though the last wrote none", async () => {
    const { app, toolsWith, run, toldAfter, respond } = setUp();
    const tools = toolsWith({ users: ['default', 'flo'], quorum: 2 });
    const { messages } = await run(tools, go, refund());
    const { id } = await respond({ approved: true, text: 'After the backup' });
    await app.newUser({ user: 'flo' }).respond(id, approve);
    const [told] = await toldAfter(tools, messages);
    expect(told.responses).toEqual([
      { by: 'default', did: 'approved', text: 'After the backup' },
      { by: 'flo', did: 'approved' },
    ]);
    expect(told).toMatchObject({ message: expect.stringContaining('After the backup'), output: { refund: 1 } });
  });

  it('rejects, and asks nobody, for another run or another action', async () => {
    const { app, ran, toolsWith, run, resume, respond } = setUp();
    const tools = toolsWith();
    const { messages } = await run(tools, go, refund());
    await respond(approve);
    await expect(resume(tools, messages, { runId: 'run-2' })).rejects.toMatchObject({ code: 'not_found' });
    await expect(resume(toolsWith({ name: 'pay' }), messages)).rejects.toThrow('Give resume the runId');
    expect([(await app.agent.questions.list()).items.length, ran]).toEqual([1, []]);
  });

  it('rejects, and completes nothing, when the server cannot be asked', async () => {
    const { adapter, app, toolsWith, run } = setUp();
    const tools = toolsWith();
    const closed = app.newAgent();
    await closed.close();
    for (const call of [refund(), { name: 'ask_user', args: { question: 'Which region?' }, id: 'ask' }]) {
      const { messages } = await run(tools, go, call);
      const resuming = adapter.resume(closed, messages, { runId: 'run-1', tools });
      await expect(resuming).rejects.toMatchObject({ code: 'unavailable' });
    }
  });

  it("refuses a developer's mistakes", async () => {
    const { adapter, toolsWith, resume } = setUp();
    expect(() => toolsWith({ suspend: '' })).toThrow('suspend must not be blank');
    expect(() => toolsWith({}, { needsApproval: true })).toThrow("the tool's needsApproval");
    expect(() => adapter.askUserTool({ askUser() {} }, { suspend: 'run-1' })).toThrow('needs an agent client');
    await expect(resume(toolsWith(), [{ role: 'user', parts: [] }])).rejects.toThrow('convertToModelMessages');
    await expect(resume(toolsWith(), go, { runId: undefined })).rejects.toThrow('runId must be a string');
  });
});
