import { createAgentClient, UsageLimitError } from 'askuser/client';
import { localTransport, memoryStore } from 'askuser/server';
import { expect, it } from 'vitest';
import { deferred, startApp } from '../support/app.ts';
import { createLocalServer } from '../support/server.ts';

const to = (name) => ({ to: name, instruction: 'Do it' });
const why = { type: 'text', question: 'Why?' };

it("sends a handler's question to the person who started the work, naming the agent that asks", async () => {
  const { newAgent, newUser } = startApp();
  newAgent({ name: 'reviewer', user: 'bob' }).serve((task) => task.askAgent(to('tester')));
  newAgent({ name: 'tester', user: 'bob' }).serve((task) => task.askUser(why));
  const alice = newUser({ user: 'alice' });
  alice.on('asked', ({ id, agent, workflow }) => alice.respond(id, { text: `${agent} in ${workflow}` }));
  const planner = newAgent({ name: 'planner', user: 'alice', workflow: 'release' });
  expect(await planner.askAgent(to('reviewer'))).toEqual({ selected: [], text: 'tester in release' });
});

it('does not ask again on redelivery, but does ask a repeated question twice, and anew for a new task', async () => {
  const { agent, newAgent, user, clock } = startApp();
  let answers = 0;
  user.on('asked', ({ id }) => user.respond(id, { text: `${++answers}` }));
  newAgent({ name: 'reviewer' }).serve(async (task) => {
    const given = [await task.askUser(why), await task.askUser(why), await task.askUser(why, { key: 'own' })];
    if (task.attempt === 1) throw new UsageLimitError();
    return given.map(({ text }) => text);
  });
  const run = () =>
    agent.askAgent(to('reviewer'), { onStatus: ({ status }) => status === 'parked' && clock.advance(1000) });
  expect(await run()).toEqual(['1', '2', '3']);
  expect(await run()).toEqual(['4', '5', '6']);
});

it("keeps a question pending through a lost lease and a park, even if it was given the task's signal", async () => {
  const { agent, newAgent, user, clock, nextQuestion } = startApp();
  const statuses = [];
  newAgent({ name: 'reviewer' }).serve((task) => {
    const answer = task.askUser(why, { signal: task.signal });
    if (task.attempt === 2) throw new UsageLimitError();
    return answer;
  });
  const result = agent.askAgent(to('reviewer'), { onStatus: ({ status }) => statuses.push(status) });
  const { id } = await nextQuestion();
  await clock.advance(30_000);
  await expect.poll(() => statuses.at(-1)).toBe('parked');
  await user.respond(id, { text: 'While it was parked' });
  await clock.advance(1000);
  expect((await result).text).toBe('While it was parked');
  expect((await user.history()).items).toHaveLength(1);
});

function startChain(options) {
  const app = startApp({ limits: { leaseMs: 3_600_000 }, ...options });
  const leaf = deferred();
  app.newAgent({ name: 'reviewer' }).serve((task) => task.askAgent(to('tester')));
  app.newAgent({ name: 'tester' }).serve((task) => leaf.resolve(task) ?? task.askUser(why));
  return { ...app, leaf: leaf.promise };
}

it.each([
  ['cancelled', ({ agent }, id) => agent.tasks.cancel(id)],
  ['expired', ({ clock }) => clock.advance(1000)],
])('cancels children and grandchildren when the task is %s', async (status, end) => {
  const app = startChain();
  const { id } = await app.agent.tasks.post(to('reviewer'), { timeoutMs: 1000 });
  await app.nextQuestion();
  await end(app, id);
  await expect.poll(async () => (await app.user.history()).items).toMatchObject([{ status: 'cancelled' }]);
  expect((await app.user.taskHistory()).items.map((task) => [task.to, task.status]).sort()).toEqual([
    ['reviewer', status],
    ['tester', 'cancelled'],
  ]);
  const { signal } = await app.leaf;
  await expect.poll(() => signal.aborted).toBe(true);
});

it('takes a cancellation up again on another server, if the first never reached the children', async () => {
  const store = memoryStore();
  const stalled = { ...store, takeMessages: async () => ({ messages: [], nextDueAt: null }) };
  const app = startChain({ store: stalled });
  const { id } = await app.agent.tasks.post(to('reviewer'));
  const question = await app.nextQuestion();
  await app.agent.tasks.cancel(id);
  await app.server.sweep();
  expect((await app.user.getQuestion(question.id)).status).toBe('pending');

  const next = createLocalServer({ store, clock: app.clock });
  await next.sweep();
  expect(await next.stats()).toMatchObject({ questions: { pending: 0 }, tasks: { running: 0 }, outbox: 0 });
  await next.close();
});

it('cancels a child that is committed after its parent was cancelled', async () => {
  const store = memoryStore();
  const [reached, gate] = [deferred(), deferred()];
  const commit = async (scope, change) => {
    if (change.rows.some(({ labels }) => labels?.status === 'pending')) await (reached.resolve() ?? gate.promise);
    return store.commit(scope, change);
  };
  const { server, agent, newAgent, user } = startApp({ store: { ...store, commit } });
  newAgent({ name: 'reviewer' }).serve((task) => task.askUser(why));
  const { id } = await agent.tasks.post(to('reviewer'));
  await reached.promise;
  await agent.tasks.cancel(id);
  await server.sweep();
  gate.resolve();
  await expect.poll(async () => (await user.history()).items).toMatchObject([{ status: 'cancelled' }]);
});

it('refuses a task that delegates to its own agent or to that of a task above it, and lets the first requester be asked', async () => {
  const { newAgent } = startApp();
  const planner = newAgent({ name: 'planner' });
  planner.serve(() => 'planned');
  expect(await planner.askAgent(to('planner'))).toBe('planned');
  newAgent({ name: 'reviewer' }).serve((task) => task.askAgent(to('tester')));
  newAgent({ name: 'tester' }).serve((task) =>
    Promise.all(['planner', 'reviewer', 'tester'].map((name) => task.askAgent(to(name)).catch(({ code }) => code))),
  );
  expect(await planner.askAgent(to('reviewer'))).toEqual(['planned', 'delegation_cycle', 'delegation_cycle']);
});

it('allows a chain 8 deep, and no deeper', async () => {
  const { agent, newAgent } = startApp();
  for (let depth = 1; depth <= 9; depth++) {
    newAgent({ name: `a${depth}` }).serve((task) =>
      task.askAgent(to(`a${depth + 1}`)).catch(({ code }) => ({ depth, code })),
    );
  }
  expect(await agent.askAgent(to('a1'))).toEqual({ depth: 8, code: 'delegation_cycle' });
});

it('tells a worker whose name is refused, instead of waiting in silence', async () => {
  const { server } = startApp();
  const client = createAgentClient({
    name: 'reviewer',
    transport: localTransport(server, { role: 'agent', name: 'other' }),
  });
  const error = await new Promise((onError) => client.serve(() => {}, { onError }));
  await client.close();
  expect(error).toMatchObject({ code: 'forbidden' });
});
