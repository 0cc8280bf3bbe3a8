// Calls that share an id, in chats whose other messages change.
import { expect, it } from 'vitest';
import * as z from 'zod';
import stored from '../../../test/positional-keys.json' with { type: 'json' };
import { scriptedModel } from '../../../test/scripted-model.ts';
import { approve, describeSuspension, go, refund } from '../../../test/suspension.ts';

const ask = (args) => ({ name: 'ask_user', args });
const goAhead = ask({ question: 'Go ahead?', options: ['Yes', 'No'] });
const two = ask({ questions: [{ question: 'Which region?' }, { question: 'Which size?' }] });
const resultsIn = (messages) =>
  messages.flatMap(({ role, content }) => (role === 'tool' ? content.map(({ output }) => output.value) : []));
const statusesIn = async (app) => (await app.agent.questions.list()).items.map(({ status }) => status).reverse();

describeSuspension((setUp, { name, method }) => {
  it('asks anew in each turn of a history that is cut to one length', async () => {
    const { toolsWith, run, resume, respond } = setUp();
    const tools = toolsWith();
    for (const turn of [1, 2, 3]) {
      const { messages } = await run(tools, go, refund());
      await respond(approve);
      expect(resultsIn((await resume(tools, messages)).messages)).toEqual([{ refund: turn }]);
    }
  });

  it('asks anew after an earlier message was edited', async () => {
    const { toolsWith, run, resume, toldAfter, respond } = setUp();
    const tools = toolsWith();
    await run(tools, [{ role: 'user', content: 'Wipe staging' }], goAhead);
    await respond({ selected: ['Yes'] });
    const { messages } = await run(tools, [{ role: 'user', content: 'Wipe production' }], goAhead);
    expect((await resume(tools, messages)).pending).toHaveLength(1);
    await respond({ selected: ['No'] });
    expect(await toldAfter(tools, messages)).toMatchObject([{ selected: ['No'] }]);
  });

  it.each([{}, { users: ['default', 'fay'] }])('cancels a pending twin, and runs the newer once: %j', async (who) => {
    const { app, ran, toolsWith, run, resume } = setUp();
    const tools = toolsWith(who);
    const both = [...(await run(tools, go, refund())).messages, ...(await run(tools, go, refund())).messages];
    expect(await statusesIn(app)).toEqual(['cancelled', 'pending']);
    const { messages, pending } = await resume(tools, both);
    expect([messages, pending.length]).toEqual([both, 1]);
    await app.user.respond(pending[0].id, approve);
    await Promise.all([resume(tools, both), resume(tools, both)]);
    const resumed = (await resume(tools, both)).messages;
    expect(resultsIn(resumed)).toMatchObject([{ status: 'cancelled' }, { refund: 1 }]);
    expect((await resume(tools, resumed.toSpliced(2, 1))).messages).toEqual(resumed);
    expect(ran).toHaveLength(1);
  });

  it.each([refund(), goAhead])(
    'tells the model that a call of $name was erased, and neither runs nor asks it',
    async (call) => {
      const { app, ran, toolsWith, run, resume, respond } = setUp();
      const tools = toolsWith();
      const answer = call === goAhead ? { selected: ['Yes'] } : approve;
      await run(tools, go, call);
      await respond(answer);
      const { messages } = await run(tools, go, call);
      await respond(answer);
      await app.server.erase({ user: 'default' });
      const resumed = await resume(tools, messages);
      expect(resultsIn(resumed.messages)).toMatchObject([
        { status: 'cancelled', message: expect.stringContaining('erased') },
      ]);
      expect([ran, resumed.pending, await statusesIn(app)]).toEqual([[], [], ['answered', 'answered']]);
    },
  );

  it("cancels a twin's later question, and takes none of its answers", async () => {
    const { app, toolsWith, run, resume, respond } = setUp();
    const tools = toolsWith();
    const first = await run(tools, go, two);
    await respond({ text: 'North' });
    await resume(tools, first.messages);
    const { messages } = await run(tools, go, two);
    expect(await statusesIn(app)).toEqual(['answered', 'cancelled', 'pending']);
    expect((await resume(tools, messages)).pending).toMatchObject([{ question: 'Which region?' }]);
  });

  it('finds the newest twin once older ones are pruned, and asks a pruned ask_user call once more', async () => {
    const { app, ran, toolsWith, run, resume, respond } = setUp();
    const tools = toolsWith();
    await run(tools, go, refund());
    await respond(approve);
    const asked = await run(tools, go, goAhead);
    await respond({ selected: ['Yes'] });
    const { messages } = await run(tools, go, refund());
    await app.clock.advance(1_000);
    await app.server.prune({ before: app.clock.now() });
    await respond({ approved: false });
    expect([resultsIn((await resume(tools, messages)).messages), ran]).toMatchObject([[{ status: 'denied' }], []]);
    await Promise.all([resume(tools, asked.messages), resume(tools, asked.messages)]);
    expect(await statusesIn(app)).toEqual(['denied', 'pending']);
  });

  it('asks about one of the calls that share an id in a step, and runs that one', async () => {
    const { app, ran, toolsWith, run, resume, respond } = setUp();
    const tools = toolsWith();
    const { messages } = await run(tools, go, [refund(10, 'same'), refund(20, 'same')]);
    await respond(approve);
    const results = resultsIn((await resume(tools, messages)).messages);
    // generateText saves the first call twice.
    expect(results).toMatchObject(
      method === 'streamText' ? [{ refund: 1 }, { status: 'invalid' }] : [{ status: 'cancelled' }, { refund: 1 }],
    );
    expect([await statusesIn(app), ran]).toEqual([['answered'], [{ amount: 10 }]]);
  });

  it('asks anew at each repeated id without suspend', async () => {
    const { toolsWith, run, respond } = setUp();
    const tools = toolsWith({ suspend: undefined });
    const running = run(tools, go, refund(), refund());
    await respond(approve);
    await respond({ approved: false });
    expect((await running).told).toMatchObject([{ refund: 1 }, { status: 'denied' }]);
  });

  // The sample holds what release 0.1 posted, and the messages that its runs gave.
  async function postStored(app, ...names) {
    const posted = [];
    for (const [question, options] of names.flatMap((name) => stored[name].posts))
      posted.push(await app.agent.questions.post(question, options));
    return posted;
  }

  it("resumes release 0.1's calls, however their messages have moved", async () => {
    const { app, ran, toolsWith, resume } = setUp();
    const [denied, approved, other, region] = await postStored(app, 'early', 'late', 'otherAmount', 'asking');
    await app.user.respond(denied.id, { approved: false });
    await app.user.respond(approved.id, approve);
    await app.user.respond(other.id, { approved: false });
    await app.user.respond(region.id, { text: 'North' });
    const tools = toolsWith();
    const { messages } = stored.late;
    for (const moved of [messages, messages.slice(-1), [...go, ...go, ...messages]])
      expect(resultsIn((await resume(tools, moved)).messages)).toEqual([{ refund: 1 }]);
    expect(ran).toEqual([{ amount: 120 }]);
    expect((await resume(tools, stored.asking.messages.slice(-1))).pending).toMatchObject([
      { question: 'Which size?', key: `${region.key}#2` },
    ]);
  });

  it("resumes a team's call of release 0.1, whose id was hashed", async () => {
    const { app, toolsWith, resume } = setUp();
    const [{ id }] = await postStored(app, 'team');
    await app.user.respond(id, approve);
    const { messages } = await resume(toolsWith({ users: ['default', 'fay'] }), stored.team.messages.slice(-1));
    expect(resultsIn(messages)).toEqual([{ refund: 1 }]);
  });

  it("cancels release 0.1's pending twins, and takes no ending of theirs", async () => {
    const { app, ran, toolsWith, run, resume } = setUp();
    const [early] = await postStored(app, 'early', 'late', 'otherAmount', 'asking');
    await app.user.respond(early.id, approve);
    const tools = toolsWith();
    const { messages } = await run(tools, go, refund(120, 'call_0'));
    await run(tools, go, { ...two, id: 'call_0' });
    expect(await statusesIn(app)).toEqual(['answered', 'cancelled', 'pending', 'cancelled', 'pending', 'pending']);
    expect([(await resume(tools, messages)).pending.length, ran]).toEqual([1, []]);
  });

  if (name !== 'AI SDK 7') return;

  async function runWith(sdk, settings, ...turns) {
    const model = scriptedModel(() => [turns.shift() ?? []].flat());
    const result = await sdk[method]({ model, messages: go, stopWhen: sdk.stepCountIs(10), ...settings });
    return JSON.parse(JSON.stringify([...go, ...(await result.responseMessages)]));
  }

  it('resumes a call that came after a steering message', async () => {
    const { sdk, toolsWith, toldAfter, respond } = setUp();
    const steering = sdk.experimental_createSteering();
    const look = sdk.tool({ inputSchema: z.object({}), execute: () => void steering.steer('Refund it') ?? 'Seen' });
    const tools = { ...toolsWith(), look };
    const messages = await runWith(
      sdk,
      { tools, experimental_steering: steering },
      { name: 'look', args: {} },
      refund(),
    );
    await respond(approve);
    expect(await toldAfter(tools, messages)).toEqual(['Seen', { refund: 1 }]);
  });

  it.each([undefined, { note: 'b' }])('runs what refineToolInput made, with the edit %j', async (values) => {
    const { sdk, ran, toolsWith, resume, respond } = setUp();
    const inputSchema = z.object({
      amount: z.number().transform((euros) => euros * 100),
      day: z.string().transform((day) => new Date(day)),
      coupon: z.string().optional(),
      note: z.string(),
    });
    const tools = toolsWith({ editable: ['note'] }, { inputSchema });
    const refine = ({ amount, note }) => ({ amount: Math.min(amount, 500), day: new Date('2027-02-01'), note });
    const call = { name: 'refund', args: { amount: 12, day: '2027-01-31', coupon: 'X', note: 'a' } };
    const messages = await runWith(sdk, { tools, experimental_refineToolInput: { refund: refine } }, call);
    await respond({ approved: true, values });
    await resume(tools, messages);
    expect(ran).toEqual([{ amount: 500, day: new Date('2027-02-01'), note: 'a', ...values }]);
  });
});
