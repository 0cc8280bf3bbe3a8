import { verifyProof } from 'askuser/client';
import * as aiSdk from 'askuser/tools/ai-sdk';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { newProofKey } from '../../../../test/proofs/support.ts';
import { startApp } from '../../../../test/support/app.ts';
import { describeLoops, startRun } from '../../test/loops.ts';
import { scriptedModel } from '../../test/scripted-model.ts';
import { satisfies } from '../gate/team.ts';

const { privateKey, publicKey } = newProofKey();
const schema = z.object({ amount: z.number().max(5_000), requester: z.string() });
const members = { finance: ['fay', 'fred', 'rita'], board: ['bea'] };
const traceparent = '00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01';
const policy = {
  name: 'refund',
  editable: ['amount'],
  group: 'finance',
  except: ({ requester }) => [requester],
  quorum: async ({ amount }) => (amount > 1_000 ? 2 : 1),
};
const refundOf = (amount) => ({ name: 'refund', args: { amount, requester: 'rita' } });

function start(adapter = aiSdk) {
  const app = startApp({ proofs: { privateKey }, groups: ({ group }) => members[group] });
  const paid = [];
  const seen = new Set();

  async function pay(input, call) {
    const quorum = await policy.quorum(input);
    const { by } = await verifyProof(adapter.proofOf(call), { publicKey, action: { name: 'refund', input }, quorum });
    return paid.push([input.amount, ...by]) && 'Paid';
  }
  async function nextAsked() {
    const unseen = async () =>
      (await app.agent.questions.list({ status: 'pending' })).items.find(({ id }) => !seen.has(id));
    await expect.poll(unseen).toBeDefined();
    const question = await unseen();
    seen.add(question.id);
    return question;
  }
  const approve = (user, { id }, more = {}) => app.newUser({ user }).respond(id, { approved: true, ...more });
  const toolWith = (options, agent = app.agent) =>
    aiSdk.withApproval(agent, { inputSchema: schema, execute: pay }, { ...policy, ...options });
  const call = (options, amount = 500, agent?) =>
    toolWith(options, agent).execute(refundOf(amount).args, { toolCallId: 'c', messages: [] });
  return { app, paid, pay, nextAsked, approve, toolWith, call };
}

describeLoops(({ load, isStreamed }) => {
  it('asks anew for an edit that needs more people, and gives the tool its proof', async () => {
    const framework = await load();
    const { app, paid, pay, nextAsked, approve } = start(framework.adapter);
    const refund = framework.adapter.withApproval(app.agent, framework.toolOf('refund', schema, pay), policy);
    const run = startRun(framework, { refund }, [refundOf(500)], undefined, isStreamed);
    const first = await nextAsked();
    expect([first.users, first.quorum]).toEqual([['fay', 'fred'], undefined]);
    await approve('fay', first, { values: { amount: 2_000 } });
    const second = await nextAsked();
    expect(second).toMatchObject({
      quorum: 2,
      action: { input: { amount: 2_000 } },
      context: expect.stringContaining('fay'),
    });
    for (const user of ['fred', 'fay']) await approve(user, second);
    await run.done;
    expect(paid).toEqual([[2_000, 'fred', 'fay']]);
    expect(run.results).toMatchObject([{ status: 'approved', edited: true, input: { amount: 2_000 }, output: 'Paid' }]);
  });
});

it('asks no more when one of two lowers the amount, and passes on about and traceparent', async () => {
  const { app, paid, nextAsked, approve, call } = start();
  const result = call({ about: ({ requester }) => [`staff:${requester}`], traceparent: () => traceparent }, 1_200);
  const asked = await nextAsked();
  expect(asked).toMatchObject({ about: ['staff:rita'], traceparent });
  await approve('fay', asked, { values: { amount: 900 } });
  await approve('fred', asked, { inputVersion: 1 });
  expect(await result).toMatchObject({ edited: true, output: 'Paid' });
  expect(paid).toEqual([[900, 'fay', 'fred']]);
  expect((await app.agent.questions.list()).items).toHaveLength(1);
});

it('asks anew when the next people edit the input back to what it was', async () => {
  const { paid, nextAsked, approve, call } = start();
  const result = call({ group: ({ amount }) => (amount > 500 ? 'board' : 'finance') }, 900);
  await approve('bea', await nextAsked(), { values: { amount: 50 } });
  await approve('fay', await nextAsked(), { values: { amount: 900 } });
  const third = await nextAsked();
  expect([paid, third.users]).toEqual([[], ['bea']]);
  await approve('bea', third);
  await result;
  expect(paid).toEqual([[900, 'bea']]);
});

it('does not count an approver whom their own edit excludes, and runs nothing if the next people deny', async () => {
  const { app, paid, nextAsked, approve, call } = start();
  const result = call({ editable: ['requester'] });
  await approve('fay', await nextAsked(), { values: { requester: 'fay' } });
  const { id, users } = await nextAsked();
  expect(users).toEqual(['fred', 'rita']);
  await app.newUser({ user: 'fred' }).respond(id, { approved: false });
  expect([(await result).status, paid]).toEqual(['denied', []]);
});

it.each([
  [{ group: () => undefined }, 'group names nobody'],
  [{ group: () => '' }, 'group names nobody'],
  [{ group: undefined, users: () => [] }, 'users names nobody'],
  [{ group: undefined, users: async () => null, except: undefined, quorum: undefined }, 'users names nobody'],
  [{ group: undefined, users: ({ requester }) => [requester] }, 'except'],
  [{ except: () => undefined }, 'except gave nothing'],
  [{ except: () => [undefined] }, 'except'],
  [{ quorum: () => undefined }, 'quorum gave nothing'],
  [{ quorum: () => Number.NaN }, 'quorum must be'],
])('asks nobody if the team comes out wrong: case %#', async (options, problem) => {
  const { app, paid, call } = start();
  const { status, message } = await call(options);
  expect([status, message]).toEqual(['invalid', expect.stringMatching(`${problem}.* how the tool is set up`)]);
  expect([paid, (await app.agent.questions.list()).items]).toEqual([[], []]);
});

it('runs nothing if the team comes out empty after an edit', async () => {
  const { paid, nextAsked, approve, call } = start();
  const result = call({ group: ({ amount }) => (amount < 600 ? 'finance' : undefined) });
  await approve('fay', await nextAsked(), { values: { amount: 700 } });
  expect([(await result).status, paid]).toEqual(['invalid', []]);
});

it.each([
  ['a member of the same group', { group: 'a', users: ['x'] }, { group: 'a', users: ['y'] }, true],
  ['a member of another group', { group: 'a' }, { group: 'b' }, false],
  ['someone who was named, and may be no member', { group: 'a', users: ['fay'] }, { group: 'a' }, false],
  ['someone who is named now', { group: 'a' }, { users: ['fay'] }, true],
  ['someone who came by a reassignment', { users: ['x', 'y'] }, { users: ['y', 'x'] }, true],
  [
    'a member of a group that is no longer escalated to',
    { group: 'a', escalate: [{ afterMs: 1, group: 'b' }] },
    { group: 'a' },
    false,
  ],
])('knows whether to count %s', (_, asked, needed, isCounted) => {
  expect(satisfies(['fay'], asked, needed)).toBe(isCounted);
});

it('replies to an approver through onMessage, whose words approve nothing', async () => {
  const { app, paid, nextAsked, call } = start();
  const result = call({ onMessage: ({ by, text }, { amount }) => `${by}, ${text} ${amount} is the price.` });
  const { id } = await nextAsked();
  await app.newUser({ user: 'fay' }).sendMessage(id, 'Approved?');
  await expect
    .poll(async () => (await app.agent.questions.get(id)).messages[1]?.text)
    .toBe('fay, Approved? 500 is the price.');
  await app.agent.questions.cancel(id);
  expect([(await result).status, paid]).toEqual(['cancelled', []]);
});

describe('with suspend', () => {
  async function suspended(options, amount) {
    const scene = start();
    const { generateText } = await import('ai');
    const toolsWith = (more?) => ({ refund: scene.toolWith({ ...options, suspend: 'run-1', ...more }) });
    const model = scriptedModel(() => [refundOf(amount)]);
    const { response } = await generateText({ model, tools: toolsWith(), prompt: 'Go' });
    const saved = JSON.parse(JSON.stringify(response.messages));
    async function resume(more?) {
      const { messages, pending } = await aiSdk.resume(scene.app.newAgent(), saved, {
        runId: 'run-1',
        tools: toolsWith(more),
      });
      return pending.length > 0 ? pending.map(({ id }) => id) : messages.at(-1).content[0].output.value;
    }
    return { ...scene, resume };
  }

  it('finds a question whose amount was lowered, and answers its messages', async () => {
    const { app, paid, nextAsked, approve, resume } = await suspended(
      { onMessage: (_, { amount }) => `${amount}` },
      1_200,
    );
    const asked = await nextAsked();
    await approve('fay', asked, { values: { amount: 900 } });
    await app.newUser({ user: 'fred' }).sendMessage(asked.id, 'How much?');
    for (const _ of [1, 2]) expect(await resume()).toEqual([asked.id]);
    expect((await app.agent.questions.get(asked.id)).messages.map(({ text }) => text)).toEqual(['How much?', '900']);
    await approve('fred', asked, { inputVersion: 1 });
    for (const _ of [1, 2]) expect(await resume()).toMatchObject({ edited: true, output: 'Paid' });
    expect(paid).toEqual([[900, 'fay', 'fred']]);
  });

  it('asks another group once after an edit, and runs once, whatever the team is by the next resume', async () => {
    const group = ({ amount }) => (amount > 600 ? 'board' : 'finance');
    const { app, paid, nextAsked, approve, resume } = await suspended({ group }, 500);
    await approve('fay', await nextAsked(), { values: { amount: 700 } });
    await expect(resume({ group: () => Promise.reject(new Error('Down')) })).rejects.toThrow('Down');
    const pending = await resume();
    const second = await nextAsked();
    expect([second.users, pending, await resume({ group: 'finance' })]).toEqual([['bea'], [second.id], [second.id]]);
    await approve('bea', second);
    for (const more of [{}, { group: 'finance' }, { quorum: 2 }])
      expect(await resume(more)).toMatchObject({ input: { amount: 700 }, output: 'Paid' });
    expect([paid, (await app.agent.questions.list()).items.length]).toEqual([[[700, 'bea']], 2]);
  });
});

it('comes back to the second approval when its task is delivered again', async () => {
  const { app, paid, nextAsked, approve, call } = start();
  const serve = () => app.newAgent().serve((task) => call({}, 500, task));
  const first = serve();
  const result = app.newAgent({ name: 'boss' }).askAgent({ to: 'default', instruction: 'Refund' });
  await approve('fay', await nextAsked(), { values: { amount: 2_000 } });
  const second = await nextAsked();
  await first.stop();
  serve();
  for (const user of ['fay', 'fred']) await approve(user, second);
  expect(await result).toMatchObject({ output: 'Paid' });
  expect(paid).toEqual([[2_000, 'fay', 'fred']]);
});
