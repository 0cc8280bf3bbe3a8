// What can happen to a question while it waits: an edit under a quorum, a reassignment, watchers and reminders.
import { createTestKit } from 'askuser/testing';
import { describe, expect, it } from 'vitest';
import { closedLater } from '../stores/support.ts';
import { failureOf } from '../support/app.ts';
import { startReceiver } from '../webhooks/receiver.ts';
import { approval, directory, finance, HOUR, refund, region, startTeam, yes } from './support.ts';

const timeoutMs = 8 * HOUR;
const editable = { ...refund, editable: [{ id: 'amount', label: 'Amount', type: 'number', initial: 120 }] };
const lower = { approved: true, values: { amount: 80 } };
const stale = { code: 'invalid', issues: [{ field: 'inputVersion' }] };

describe('an edit under a quorum', () => {
  it('asks those who had approved again, and gives the agent the input that all approved', async () => {
    const { agent, fay, fred } = startTeam();
    const asked = agent.askApproval(editable, { users: finance, quorum: 2 });
    const { id } = await fay.next();
    await fay.respond(id, { ...yes, text: 'Fine.' });
    expect(await fred.respond(id, lower)).toMatchObject({ status: 'pending', action: { input: { amount: 80 } } });
    expect(fred.getState().responded).toMatchObject([{ inputVersion: 1, action: { input: { amount: 80 } } }]);

    expect(await fay.next()).toMatchObject({
      action: { input: { amount: 80 } },
      originalInput: { amount: 120 },
      inputVersion: 1,
      editedBy: 'fred',
      responses: [{ by: 'fred', inputVersion: 1 }],
      lapsedResponses: [{ by: 'fay', because: 'edited', answer: { text: 'Fine.' } }],
    });
    expect(fay.heard).toEqual(['asked pending', 'asked pending']);
    const ended = await fay.respond(id, { ...yes, inputVersion: 1 });
    expect(ended.answer.input).toEqual({ amount: 80 });
    expect(await asked).toMatchObject({ input: { amount: 80 }, by: ['fred', 'fay'] });
  });

  it('refuses a response to another version, and takes a repeat of the edit for what it is', async () => {
    const { agent, fay, fred } = startTeam();
    void failureOf(agent.askApproval(editable, { users: finance, quorum: 2 }));
    const { id } = await fay.next();
    await fred.respond(id, lower);
    for (const answer of [yes, lower, { approved: false }, { ...yes, inputVersion: 2 }])
      expect(await failureOf(fay.respond(id, answer))).toMatchObject(stale);
    expect(await fred.respond(id, lower)).toMatchObject({ inputVersion: 1, responses: [{ by: 'fred' }] });
    const again = { approved: true, values: { amount: 70 }, inputVersion: 1 };
    expect(await failureOf(fred.respond(id, again))).toMatchObject({ code: 'already_settled' });
    // Putting it back is an edit too.
    expect(await fay.respond(id, { ...again, values: { amount: 120 } })).toMatchObject({
      status: 'pending',
      inputVersion: 2,
    });
  });

  it('leaves the key with the call that asked', async () => {
    const { agent, fay, fred } = startTeam();
    const options = { users: finance, quorum: 2, key: 'k' };
    const first = agent.askApproval(editable, options);
    const { id } = await fay.next();
    await fred.respond(id, lower);
    await fay.respond(id, { ...yes, inputVersion: 1 });
    expect(await agent.askApproval(editable, options)).toEqual(await first);
    const other = { ...refund, editable: [{ id: 'amount', label: 'Amount', type: 'number' }] };
    other.action = { name: 'refund', input: { amount: 80 } };
    expect(await failureOf(agent.askApproval(other, options))).toMatchObject({ code: 'key_conflict' });
  });

  it("is approved again by the test kit's scripts", async () => {
    const { agent, autoAnswer } = closedLater(createTestKit());
    autoAnswer(({ user }) => user === 'fred', lower);
    autoAnswer('Refund', yes);
    expect(await agent.askApproval(editable, { users: finance, quorum: 3 })).toMatchObject({ input: { amount: 80 } });
  });
});

describe('reassign', () => {
  it('keeps the id and the responses of those who stay, and is in the audit', async () => {
    const { agent, server, clock, fay, fred, meg } = startTeam();
    const options = { users: finance, quorum: 3, key: 'k' };
    const asked = agent.askApproval(refund, options);
    const { id } = await fay.next();
    await fred.next();
    await Promise.all([fay.respond(id, yes), fred.respond(id, yes)]);
    const users = ['fay', 'meg', 'max'];
    for (const _ of [1, 2]) await agent.questions.reassign(id, { users });

    expect(await meg.next()).toMatchObject({ id, users, responses: [{ by: 'fay' }] });
    expect(await failureOf(fred.getQuestion(id))).toMatchObject({ code: 'not_found' });
    await expect.poll(() => fred.heard).toEqual(['asked pending', 'settled unknown']);
    expect(fay.heard).toEqual(['asked pending']);
    expect(await agent.questions.post(approval, options)).toMatchObject({ id });
    expect((await server.audit({ user: 'fred' })).items).toMatchObject([
      {
        named: finance,
        reassigned: [{ at: new Date(clock.now()), users }],
        lapsedResponses: [{ by: 'fred', because: 'left' }],
      },
    ]);
    await meg.respond(id, { approved: false });
    expect(await failureOf(asked)).toMatchObject({ code: 'denied', by: ['meg'] });
    expect(await failureOf(agent.questions.reassign(id, { users: finance }))).toMatchObject({
      code: 'already_settled',
    });
  });

  it('goes to and from groups, and keeps except and the escalations to come', async () => {
    const table = directory({ finance, managers: ['meg', 'flo'] });
    const { agent, server, clock, fay } = startTeam({ groups: table.groups });
    const escalate = [{ afterMs: HOUR, users: ['max'] }];
    const { id } = await agent.questions.post(approval, { group: 'finance', except: ['flo'], escalate, timeoutMs });
    expect(await agent.questions.reassign(id, { group: 'managers' })).toMatchObject({ users: ['meg'] });
    expect(await failureOf(fay.respond(id, yes))).toMatchObject({ code: 'not_found' });
    table.members.managers = ['fred'];
    await server.groupChanged({ group: 'managers' });
    await clock.advance(HOUR);
    expect(await agent.questions.get(id)).toMatchObject({ users: ['fred', 'max'] });
    expect(await agent.questions.reassign(id, { users: ['fay', 'flo'] })).toMatchObject({ users: ['fay'] });
  });

  it('refuses too few people, nobody, and a question for one user', async () => {
    const { agent } = startTeam();
    const { id } = await agent.questions.post(approval, { users: finance, except: ['meg'], quorum: 2 });
    const unshared = await agent.questions.post(approval, { user: 'fay' });
    const { reassign } = agent.questions;
    const calls = [
      reassign(id, { users: ['fay', 'meg'] }),
      reassign(id, {}),
      reassign(unshared.id, { users: ['meg'] }),
    ];
    for (const call of calls.map(failureOf)) expect(await call).toMatchObject({ code: 'invalid' });
  });
});

describe('a watcher', () => {
  const escalate = [
    { afterMs: HOUR, watchers: ['meg'] },
    { afterMs: 2 * HOUR, users: ['meg'] },
  ];

  it('reads and cannot answer, until an escalation asks them', async () => {
    const { agent, clock, meg } = startTeam();
    const { id } = await agent.questions.post(approval, { user: 'fay', escalate, timeoutMs, discuss: true });
    expect(await failureOf(meg.getQuestion(id))).toMatchObject({ code: 'not_found' });
    await clock.advance(HOUR);
    await expect.poll(() => meg.getState().responded).toMatchObject([{ id, users: ['fay'], watchers: ['meg'] }]);
    const acts = [meg.respond(id, yes), meg.respond(id, { approved: false }), meg.skip(id), meg.sendMessage(id, 'No')];
    for (const act of acts.map(failureOf)) expect(await act).toMatchObject({ code: 'forbidden' });
    expect([meg.heard, (await meg.history({ status: 'pending' })).items]).toEqual([[], []]);

    await clock.advance(HOUR);
    expect(await meg.next()).not.toHaveProperty('watchers');
    expect(await meg.respond(id, yes)).toMatchObject({ status: 'answered' });
  });
});

describe('a reminder', () => {
  it.each([[{ user: 'fay' }], [{ users: finance }]])('falls due once at each of its times, for %j', async (whom) => {
    const events = [];
    const { agent, clock, fay } = startTeam({ onEvent: ({ type }) => events.push(type) });
    await agent.questions.post(region, { ...whom, remindAfterMs: [2 * HOUR, HOUR], timeoutMs });
    await clock.advance(HOUR - 1);
    expect(await fay.next()).not.toHaveProperty('reminded');
    await clock.advance(1);
    await expect.poll(() => fay.getState().pending).toMatchObject([{ reminded: 1 }]);
    await clock.advance(timeoutMs);
    expect(events).toEqual(['question.asked', 'question.reminded', 'question.reminded', 'question.settled']);
  });

  it.each([[HOUR], [[0]], [[5 * 60_000]]])('refuses %j', async (remindAfterMs) => {
    const { agent } = startTeam();
    expect(await failureOf(agent.askUser(region, { remindAfterMs }))).toMatchObject({
      code: 'invalid',
      message: expect.stringContaining('remindAfterMs'),
    });
  });
});

it('tells webhooks of each', async () => {
  const [receiver, table] = [await startReceiver(), directory({ finance })];
  const { agent, server, clock, fay } = startTeam({ webhooks: [receiver.webhook], groups: table.groups });
  void failureOf(agent.askApproval(editable, { group: 'finance', quorum: 2, remindAfterMs: [HOUR], timeoutMs }));
  const { id } = await fay.next();
  await fay.respond(id, lower);
  await clock.advance(HOUR);
  table.members.finance = ['fay', 'meg'];
  await server.groupChanged({ group: 'finance' });
  await agent.questions.reassign(id, { users: ['fay', 'max'] });
  await server.flush();
  const bodies = receiver.requests.map(({ body }) => JSON.parse(body));
  expect(bodies).toHaveLength(5);
  expect(Object.fromEntries(bodies.map(({ type, data }) => [type, data]))).toMatchObject({
    'question.asked': { group: 'finance', users: finance },
    'question.edited': { editedBy: 'fay', action: { input: { amount: 80 } } },
    'question.reminded': { reminded: 1 },
    'question.regrouped': { users: ['fay', 'meg'] },
    'question.reassigned': { users: ['fay', 'max'] },
  });
});
