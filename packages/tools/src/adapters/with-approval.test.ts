// One suite, run inside each framework's own agent loop. Only the model is scripted.
import { UsageLimitError } from 'askuser/client';
import { beforeAll, beforeEach, expect, it } from 'vitest';
import * as z from 'zod';
import { startApp } from '../../../../test/support/app.ts';
import { describeLoops, nextQuestionOf, startRun } from '../../test/loops.ts';

const refundSchema = z.object({ order: z.string(), amount: z.number().max(500) });
const refund = (amount = 120, more = {}) => ({ name: 'refund', args: { order: '42', amount, ...more } });
const approve = { approved: true };

describeLoops(({ load, isStreamed }) => {
  let framework: Awaited<ReturnType<typeof load>>;
  let app: ReturnType<typeof startApp>;
  let ran: { input: unknown; approvalId?: string }[];
  beforeAll(async () => {
    framework = await load();
  });
  beforeEach(() => {
    app = startApp();
    ran = [];
  });

  function gated(options, { schema = refundSchema, agent = app.agent, work = () => ({ refunded: true }) } = {}) {
    const tool = framework.toolOf('refund', schema, async (input, call) => {
      ran.push({ input, approvalId: framework.adapter.approvalIdOf(call) });
      return work();
    });
    return framework.adapter.withApproval(agent, tool, { name: 'refund', ...options });
  }
  const start = (turns, options?, { signal, ...more } = {}) =>
    startRun(framework, { refund: gated(options, more) }, turns, signal, isStreamed);
  const nextQuestion = (run) => nextQuestionOf(app, run);
  const inputs = () => ran.map(({ input }) => input);

  /** One call, which the person answers. Resolves with what they were shown, and what the model was told. */
  async function answered(call, answer, options?, more?) {
    const run = start([call], options, more);
    const question = await nextQuestion(run);
    await app.user.respond(question.id, answer);
    expect(await run.done).toBe('Done');
    return { question, told: run.results[0] };
  }

  it("runs the tool only once it is approved, with the approval's id", async () => {
    const run = start([refund()], {
      question: ({ order }) => `Refund order ${order}?`,
      context: async ({ amount }) => `**${amount}** euros`,
      markdown: true,
      attachments: () => [{ type: 'code', text: 'order 42' }],
      metadata: { run: 7 },
      workflow: 'support',
    });
    const question = await nextQuestion(run);
    expect(question).toMatchObject({
      question: 'Refund order 42?',
      context: '**120** euros',
      markdown: true,
      action: { name: 'refund', input: refund().args },
      attachments: [{ type: 'code' }],
      metadata: { run: 7 },
      workflow: 'support',
      toolCallId: 'call:0',
    });
    expect(run.schema.required).toEqual(['order', 'amount']);
    expect(ran).toEqual([]);
    await app.user.respond(question.id, approve);
    expect(await run.done).toBe('Done');
    expect(ran).toEqual([{ input: refund().args, approvalId: question.id }]);
    expect(run.results).toEqual([{ refunded: true }]);
  });

  it('runs it with an edit, and tells the model of the edit and the note', async () => {
    const answer = { approved: true, values: { amount: 80 }, text: 'Only the torn item' };
    const { told } = await answered(refund(), answer, { editable: ['amount', 'absent'] });
    const input = refund(80).args;
    expect(inputs()).toEqual([input]);
    expect(told).toMatchObject({ status: 'approved', edited: true, input, text: answer.text });
    expect(told.output).toEqual({ refunded: true });
  });

  it('holds an edit to bounds that come from the input', async () => {
    const editable = ({ amount }) => [{ id: 'amount', type: 'number', label: 'Euros', max: amount }];
    const run = start([refund()], { editable });
    const { id } = await nextQuestion(run);
    const edit = (amount) => app.user.respond(id, { approved: true, values: { amount } });
    await expect(edit(121)).rejects.toMatchObject({ code: 'invalid' });
    await edit(119);
    await run.done;
    expect(inputs()).toEqual([refund(119).args]);
  });

  it('tells the model of an edit when the tool then fails', async () => {
    const work = () => Promise.reject(new Error('Bank is down'));
    const { told } = await answered(
      refund(),
      { approved: true, values: { amount: 80 } },
      { editable: ['amount'] },
      { work },
    );
    expect(JSON.stringify(told)).toMatch(/edited the input/);
  });

  it.each([
    ['zod', refundSchema],
    ['JSON', z.toJSONSchema(refundSchema, { target: 'draft-7' })],
  ])('runs nothing if its %s schema refuses the edit', async (kind, given) => {
    const schema = kind === 'JSON' ? JSON.parse(JSON.stringify(given)) : given;
    const edit = (amount) =>
      answered(refund(), { approved: true, values: { amount } }, { editable: ['amount'] }, { schema });
    expect((await edit(900)).told).toMatchObject({ status: 'invalid', message: expect.stringMatching(/900.*500/s) });
    expect(ran).toEqual([]);
    await edit(80);
    expect(inputs()).toEqual([refund(80).args]);
  });

  it('gives the tool nothing but what the person saw, whatever its schema does', async () => {
    const schema = z.object({ order: z.string(), amount: z.number().overwrite((euros) => euros * 100) });
    const ask = (values?) =>
      answered(refund(12), { approved: true, values }, { editable: ['order', 'amount'] }, { schema });
    const { question } = await ask();
    expect(question.action.input).toEqual({ order: '42', amount: 1_200 });
    await ask({ order: '43' });
    expect((await ask({ amount: 800 })).told.status).toBe('invalid');
    expect(inputs()).toEqual([question.action.input, { order: '43', amount: 1_200 }]);
  });

  let ids = 0;
  const newId = z.string().default(() => `id ${ids++}`);
  it.each([
    ['a trim', { note: z.string().trim() }, { note: 'Torn\n' }, { note: 'Torn' }],
    ['a nested default', { to: z.object({ card: z.boolean().default(true) }) }, { to: {} }, { to: { card: true } }],
    ['an extra key', {}, { why: 'Torn' }, {}],
    ['a new id', { to: z.object({ id: newId }) }, { to: {} }, { to: { id: expect.any(String) } }],
  ])('shows the input after %s, and runs that, edited or not', async (_what, shape, given, made) => {
    const schema = refundSchema.extend(shape);
    for (const amount of [120, 80]) {
      const answer = { approved: true, values: { amount } };
      const { question } = await answered(refund(120, given), answer, { editable: ['amount'] }, { schema });
      expect(question.action.input).toEqual(refund(120, made).args);
      expect(ran.splice(0)).toEqual([{ input: { ...question.action.input, amount }, approvalId: question.id }]);
    }
  });

  it('runs what was shown, and tells of no edit, though the app changes the input during the wait', async () => {
    const held = [];
    const run = start([refund()], { when: (input) => held.push(input) });
    const { id } = await nextQuestion(run);
    Object.assign(held[0], { amount: 499, express: true });
    await app.user.respond(id, approve);
    await run.done;
    expect([inputs(), run.results]).toEqual([[refund().args], [{ refunded: true }]]);
  });

  it('asks nobody about arguments that only a refinement refuses', async () => {
    const schema = refundSchema.extend({ order: z.string().refine((order) => order !== '42') });
    const run = start([refund()], {}, { schema });
    await run.done;
    expect([(await app.agent.questions.list()).items, ran, run.results.length]).toEqual([[], [], 1]);
  });

  it('shows a default, which `when` sees too', async () => {
    const schema = z.object({ order: z.string(), amount: z.number().default(400) });
    const call = { name: 'refund', args: { order: '42' } };
    const { question } = await answered(call, approve, { when: ({ amount }) => amount > 50 }, { schema });
    expect([question.action.input, ...inputs()]).toEqual([refund(400).args, refund(400).args]);
  });

  it('runs nothing after a denial, a skip, expiries or an open breaker, and says which it was', async () => {
    const run = start(Array(6).fill(refund()));
    await app.user.respond((await nextQuestion(run)).id, { approved: false, text: 'Already refunded' });
    await app.user.skip((await nextQuestion(run)).id);
    for (let count = 0; count < 3; count++) await nextQuestion(run).then(() => app.clock.advance(300_000));
    expect(await run.done).toBe('Done');
    const statuses = run.results.map(({ status }) => status);
    expect(statuses).toEqual(['denied', 'skipped', 'expired', 'expired', 'expired', 'breaker_open']);
    expect(run.results[0].reason).toBe('Already refunded');
    for (const { message } of run.results) expect(message).toMatch(/^The tool was not run/);
    expect(ran).toEqual([]);
  });

  it.each([
    ['cancel', 'cancelled'],
    ['detach', 'answered'],
  ])("runs nothing after an abort, with onAbort '%s'", async (onAbort, status) => {
    const controller = new AbortController();
    const run = start([refund()], { onAbort }, { signal: controller.signal });
    const { id } = await nextQuestion(run);
    controller.abort();
    await expect(run.done).rejects.toThrow(/abort/i);
    if (onAbort === 'detach') await app.user.respond(id, approve);
    expect((await app.agent.questions.get(id, { waitMs: 15_000 })).status).toBe(status);
    expect(ran).toEqual([]);
  });

  it('runs under a grant only for what it covers, and only while it lives', async () => {
    const options = { remember: ({ amount }) => (amount < 200 ? 'Refunds under 200' : undefined) };
    const run = start([refund(120), refund(30), refund(300), refund(40)], options);
    await app.user.respond((await nextQuestion(run)).id, { approved: true, remember: true });
    const large = await nextQuestion(run);
    await app.user.revokeGrant((await app.user.grants())[0].id);
    await app.user.skip(large.id);
    await app.user.skip((await nextQuestion(run)).id);
    await run.done;
    expect(inputs()).toEqual([refund(120).args, refund(30).args]);
    expect(new Set(ran.map(({ approvalId }) => approvalId)).size).toBe(2);
  });

  it('offers a choice of grants, and runs under the one that was picked', async () => {
    const options = { remember: ({ amount }) => [{ text: `Refunds of ${amount}` }, { text: 'Any refund' }] };
    const run = start([refund(120), refund(300)], options);
    await app.user.respond((await nextQuestion(run)).id, { approved: true, remember: 'Any refund' });
    await run.done;
    expect(inputs()).toEqual([refund(120).args, refund(300).args]);
  });

  it('gives each of several parallel calls its own decision', async () => {
    const run = start([[refund(10), refund(20), refund(10)]]);
    const asked = [await nextQuestion(run), await nextQuestion(run), await nextQuestion(run)];
    const [first, second, third] = asked.sort((a, b) => a.toolCallId.localeCompare(b.toolCallId));
    await app.user.respond(third.id, { approved: false });
    await app.user.skip(second.id);
    await app.user.respond(first.id, approve);
    await run.done;
    expect(ran).toEqual([{ input: refund(10).args, approvalId: first.id }]);
    expect(run.results).toMatchObject([{ refunded: true }, { status: 'skipped' }, { status: 'denied' }]);
  });

  it('asks anew for a repeated call id, in the same run and in another', async () => {
    for (const _ of [1, 2]) {
      const run = start([refund(), refund()]);
      await app.user.respond((await nextQuestion(run)).id, approve);
      await app.user.respond((await nextQuestion(run)).id, { approved: false });
      await run.done;
    }
    expect(new Set(ran.map(({ approvalId }) => approvalId)).size).toBe(2);
    expect(ran).toHaveLength(2);
  });

  it('skips the asking only for a `when` that gives false', async () => {
    const verdicts = [false, Promise.resolve(false), undefined, 0, null];
    const when = ({ amount }) => (amount in verdicts ? verdicts[amount] : Promise.reject(new Error('Bug')));
    const run = start(
      [0, 1, 2, 3, 4, 5].map((amount) => refund(amount)),
      { when },
    );
    for (let count = 0; count < 3; count++) await app.user.skip((await nextQuestion(run)).id);
    // One framework ends the run on a tool's error.
    await run.done.catch((error) => expect(error.message).toContain('Bug'));
    expect(ran).toEqual([0, 1].map((amount) => ({ input: refund(amount).args, approvalId: undefined })));
  });

  it('asks nobody about arguments that the schema refuses', async () => {
    const run = start([refund('a lot')]);
    await run.done;
    expect(JSON.stringify(run.results)).toContain('amount');
    expect([(await app.agent.questions.list()).items, ran]).toEqual([[], []]);
  });

  it('waits for a quorum, also of people who were escalated to', async () => {
    const run = start([refund()], {
      users: ['default', 'fay'],
      quorum: 2,
      escalate: [{ afterMs: 1_000, users: ['meg'] }],
    });
    const { id } = await nextQuestion(run);
    await app.user.respond(id, approve);
    await app.clock.advance(1_000);
    expect(ran).toEqual([]);
    await app.newUser({ user: 'meg' }).respond(id, approve);
    await run.done;
    expect(ran).toEqual([{ input: refund().args, approvalId: id }]);
  });

  it('runs the tool once for a task that is delivered twice', async () => {
    const worker = app.newAgent({ name: 'worker' });
    worker.serve(async (task) => {
      const run = start([refund()], {}, { agent: task });
      await run.done;
      if (task.attempt === 1) throw new UsageLimitError();
      return run.results;
    });
    const onStatus = ({ status }) => status === 'parked' && worker.resume();
    const result = app.agent.askAgent({ to: 'worker', instruction: 'Refund' }, { onStatus });
    await app.user.respond((await app.nextQuestion()).id, approve);
    expect(await result).toEqual([{ refunded: true }]);
    expect(ran).toHaveLength(1);
  });

  it("refuses a developer's mistake when the tool is made", () => {
    expect(() => gated({ when: false })).toThrow('when must be a function');
    expect(() => gated({ name: ' ' })).toThrow('name must not be blank');
    expect(() => gated({ users: ['fay'], quorum: 2 })).toThrow('quorum is 2');
    expect(() => gated({ user: 'fay', group: () => 'finance' })).toThrow('user cannot go with users or group');
    expect(() => gated({ onMessage: 'Hi' })).toThrow('onMessage must be a function');
    expect(() => framework.adapter.withApproval(app.agent, {}, { name: 'refund' })).toThrow('tool must be');
  });
});
