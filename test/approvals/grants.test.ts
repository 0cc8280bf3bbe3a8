import { UsageLimitError } from 'askuser/client';
import { localTransport, memoryStore } from 'askuser/server';
import { manualClock } from 'askuser/testing';
import { expect, it } from 'vitest';
import { failureOf, startApp } from '../support/app.ts';
import { createLocalServer } from '../support/server.ts';
import { clientsOn, closedAtEnd, eventsOf, question, untilConnection } from '../transports/rig.ts';

const day = 86_400_000;
const refund = (amount = 120, more = {}) => ({
  question: 'Refund?',
  action: { name: 'refund', input: { amount } },
  remember: 'Refunds under 200',
  ...more,
});
const fields = [{ id: 'amount', type: 'number', label: 'Amount' }];
const post = (agent, request = refund(), options = {}) =>
  agent.questions.post({ type: 'approval', fields, ...request }, options);
const statusOf = async (...given) => (await post(...given)).status;
const remember = { approved: true, remember: true };
const grant = async ({ agent, user }, request) => user.respond((await post(agent, request)).id, remember);

it("approves the like at once, with the new action's input, and shows it to nobody", async () => {
  const told = [];
  const app = startApp({ onEvent: ({ type, via }) => told.push([type, via]) });
  const { agent, user, clock } = app;
  const first = await grant(app);
  await untilConnection(user, 'open');
  const heard = eventsOf(user);
  told.length = 0;
  const { id, ...approval } = await agent.askApproval(refund(30));
  expect(approval).toEqual({ input: { amount: 30 }, by: ['default'] });
  expect(await user.getQuestion(id)).toMatchObject({
    status: 'answered',
    answer: { selected: [], approved: true, input: { amount: 30 } },
    responses: [{ by: 'default', via: 'grant' }],
  });
  expect(heard).not.toContain('asked pending');
  expect(told).toEqual([['question.settled', 'grant']]);
  expect(await user.grants()).toEqual([
    {
      id: expect.any(String),
      ...{ agent: first.agent, user: 'default', workflow: 'default', action: 'refund', remember: 'Refunds under 200' },
      createdAt: new Date(clock.now()),
      expiresAt: new Date(clock.now() + day),
    },
  ]);
});

it('covers only the same agent, user, tenant, workflow, action name and text', async () => {
  const app = startApp();
  const { agent, newAgent, server } = app;
  const { agent: name } = await grant(app);
  const foreign = newAgent({ transport: localTransport(server, { role: 'agent', name, tenant: 'b', users: '*' }) });
  const others = [
    statusOf(newAgent({ name: 'other' })),
    statusOf(foreign),
    statusOf(agent, refund(), { user: 'bob' }),
    statusOf(agent, refund(), { workflow: 'other' }),
    statusOf(agent, refund(1, { action: { name: 'charge', input: { amount: 1 } } })),
    statusOf(agent, refund(1, { remember: 'Refunds under 2000' })),
    statusOf(agent, refund(1, { remember: undefined })),
  ];
  expect(await Promise.all(others)).toEqual(others.map(() => 'pending'));
  expect(await statusOf(agent)).toBe('answered');
});

it('is given only by an approval that asks for it and edits nothing', async () => {
  const { agent, user } = startApp();
  const { id } = await post(agent);
  for (const answer of [
    { ...remember, values: { amount: 80 } },
    { approved: false, remember: true },
  ])
    expect(await failureOf(user.respond(id, answer))).toMatchObject({
      code: 'invalid',
      issues: [{ field: 'remember' }],
    });
  await user.respond(id, { approved: true });
  await user.respond(id, remember);
  expect(await user.grants()).toEqual([]);
  await user.respond((await post(agent)).id, { ...remember, values: { amount: 120 } });
  expect(await user.grants()).toHaveLength(1);
});

it('lasts limits.grantMs, and neither use nor a repeated respond renews it', async () => {
  const app = startApp({ limits: { grantMs: 1_000 } });
  const { agent, user, clock } = app;
  const { id } = await grant(app);
  await clock.advance(999);
  await user.respond(id, remember);
  expect(await statusOf(agent)).toBe('answered');
  await clock.advance(1);
  await user.respond(id, remember);
  expect([await statusOf(agent), await user.grants()]).toEqual(['pending', []]);
});

it('lasts no longer than its question said, though the limit was raised since', async () => {
  const store = memoryStore();
  const before = startApp({ store, limits: { grantMs: 1_000 } });
  const asked = await before.agent.questions.post({ type: 'approval', ...refund() });
  const { user } = startApp({ store });
  expect([asked.grantMs, (await user.getQuestion(asked.id)).grantMs]).toEqual([1_000, 1_000]);
  await user.respond(asked.id, remember);
  expect((await user.grants()).map(({ createdAt, expiresAt }) => expiresAt - createdAt)).toEqual([1_000]);
});

it('works past an open breaker and a full queue, and closes no breaker', async () => {
  const app = startApp({ limits: { maxPendingPerUser: 4 } });
  const { agent, clock } = app;
  await grant(app);
  for (let count = 0; count < 3; count++) await agent.questions.post(question, { timeoutMs: 1 });
  await clock.advance(1);
  for (let count = 0; count < 4; count++) await agent.questions.post(question, { workflow: 'other' });
  expect(await statusOf(agent)).toBe('answered');
  await expect(agent.questions.post(question)).rejects.toMatchObject({ code: 'breaker_open' });
});

it('ends at once when it is revoked, on every server, and stays ended', async () => {
  // With no notifications, so that the first server's cache is stale.
  const store = { ...memoryStore(), watch: () => () => {} };
  const app = startApp({ store, limits: { pollMs: day } });
  const other = closedAtEnd(createLocalServer({ store, clock: app.clock }));
  const elsewhere = clientsOn(() => localTransport(other)).user();
  const first = await post(app.agent);
  await app.user.respond(first.id, remember);
  const [{ id }] = await elsewhere.grants();
  expect(await statusOf(app.agent)).toBe('answered');

  await elsewhere.revokeGrant(id);
  expect(await statusOf(app.agent)).toBe('pending');
  await elsewhere.revokeGrant(id);
  await app.user.respond(first.id, remember);
  expect([await statusOf(app.agent), await app.user.grants()]).toEqual(['pending', []]);
  await expect(elsewhere.revokeGrant('g_none')).rejects.toMatchObject({ code: 'not_found' });
  await other.close();
});

it('decides a revocation and the approvals around it in their order, within one commit', async () => {
  const app = startApp();
  await grant(app);
  const [{ id }] = await app.user.grants();
  const connection = closedAtEnd(app.transport.connect());
  const ask = () =>
    connection.call('batch', { role: 'agent', commands: [['questions.post', { type: 'approval', ...refund() }]] });
  const revoke = () => connection.call('batch', { role: 'user', commands: [['grants.revoke', { id }]] });
  const replies = await Promise.all([ask(), revoke(), ask()]);
  expect(replies.map(({ results }) => results[0].value.status)).toEqual(['answered', undefined, 'pending']);
});

it('keeps the newest hundred of a user, and is pruned only once it has ended', async () => {
  const clock = manualClock();
  const store = memoryStore({ keepEndedMs: 9 * day });
  const app = startApp({ store, clock });
  const { agent, user, server } = app;
  for (let count = 0; count <= 100; count++) await grant(app, refund(1, { remember: `Kind ${count}` }));
  await clock.advance(1);
  await server.prune({ before: clock.now() });
  const kinds = (await user.grants()).map(({ remember }) => remember);
  expect([kinds.length, kinds[0], kinds[99]]).toEqual([100, 'Kind 100', 'Kind 1']);
  expect(await statusOf(agent, refund(1, { remember: 'Kind 0' }))).toBe('pending');

  await clock.advance(day);
  await server.prune({ before: clock.now() });
  expect((await store.read('q/default/default', { since: 0, ids: [], keys: [] })).rows).toEqual([]);
});

it("goes to a handler's own name, and a resumed handler is not asked again", async () => {
  const { agent, user, newAgent, clock } = startApp();
  const seen = [];
  newAgent({ name: 'clerk' }).serve(async (task) => {
    seen.push(await task.askApproval(refund(120, { editable: ['amount'] })));
    if (task.attempt === 1) throw new UsageLimitError({ retryAt: clock.now() + 1_000 });
    return (await task.askApproval(refund(5))).input;
  });
  user.on('asked', ({ id }) => user.respond(id, remember));
  const { id } = await agent.tasks.post({ to: 'clerk', instruction: 'Refund' });
  await expect.poll(async () => (await agent.tasks.get(id)).status).toBe('parked');
  await clock.advance(60_000);
  expect(await agent.tasks.wait(id)).toEqual({ amount: 5 });
  expect(seen).toEqual([seen[0], seen[0]]);
  expect((await user.history()).items.map(({ responses }) => responses[0].via)).toEqual(['grant', 'client']);
  expect(await user.grants()).toMatchObject([{ agent: 'clerk' }]);
});
