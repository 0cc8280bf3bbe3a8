import { createAgentClient, createUserClient } from 'askuser/client';
import { createAskUserServer, localTransport, memoryStore } from 'askuser/server';
import { expect, it, onTestFinished } from 'vitest';
import { deferred, failureOf } from '../support/app.ts';

const hidden = /internal|suspected|postgres/;

/** A token is its principal, as JSON. */
function start({ store = memoryStore(), ...options } = {}) {
  const server = createAskUserServer({ store, authenticate: ({ token }) => JSON.parse(token), ...options });
  const clients = [];
  onTestFinished(async () => {
    await Promise.all(clients.map((client) => client.close()));
    await server.close();
  });
  const keep = (client) => clients[clients.push(client) - 1];
  return {
    server,
    agent: (name, users) =>
      keep(createAgentClient({ transport: localTransport(server, { role: 'agent', name, users, agents: '*' }) })),
    person: (name) => keep(createUserClient({ transport: localTransport(server, { role: 'user', name }) })),
    trusted: (user) => keep(createUserClient({ transport: localTransport(server), user })),
    async http(name, path, method = 'GET') {
      const authorization = `Bearer ${JSON.stringify({ role: 'user', name })}`;
      const response = await server.fetch(
        new Request(`http://localhost${path}`, { method, headers: { authorization } }),
      );
      return { status: response.status, text: await response.text() };
    },
  };
}

const score = { to: 'fraud', instruction: 'Score, by internal rules', input: { rule: 'internal-7' } };
const refund = { to: 'support', instruction: 'Refund?' };
// Tasks for different agents that are posted in one millisecond have no fixed order.
const byAgent = (tasks) => tasks.toSorted((a, b) => a.to.localeCompare(b.to));
const taskFor = async (person, agent) => (await person.taskHistory()).items.find(({ to }) => to === agent);

it('shows a user only the progress of the tasks that inherit them, by every way of reading', async () => {
  const { agent, person, http } = start();
  const scored = deferred();
  agent('fraud').serve(() => scored.promise);
  agent('ledger').serve(() => Promise.reject(new Error('cannot reach postgres://db')));
  agent('support').serve(async (task) => {
    await task.askAgent({ to: 'ledger', instruction: 'An internal look-up' }, { key: 'internal' }).catch(() => {});
    await task.askAgent(score);
    return 'We are looking into it.';
  });
  const [zoe, heard] = [person('zoe'), []];
  zoe.subscribe((state) => heard.push(state));
  const reply = agent('shop', ['zoe']).askAgent(refund, { user: 'zoe' });
  await expect.poll(() => zoe.getState().tasks.find(({ to }) => to === 'fraud')?.status).toBe('running');
  const [child, parent] = byAgent(zoe.getState().tasks);
  expect(child).toEqual({
    ...{ id: child.id, key: '', instruction: '', from: 'support', to: 'fraud', user: 'zoe', workflow: 'default' },
    ...{ doneBy: 'fraud', status: 'running', attempt: 1, parentId: parent.id, redacted: true },
    ...{ createdAt: expect.any(Date), expiresAt: expect.any(Date) },
  });
  const late = person('zoe');
  late.subscribe(() => {});
  await expect.poll(() => byAgent(late.getState().tasks)).toEqual([child, parent]);

  const refusal = await failureOf(zoe.cancelTask(child.id));
  expect(refusal).toMatchObject({ code: 'forbidden', message: expect.stringContaining("show: 'all'") });
  expect((await http('zoe', `/v1/tasks/${child.id}/cancel`, 'POST')).status).toBe(403);
  const polled = http('zoe', `/v1/tasks/${child.id}?waitMs=60000`);
  scored.resolve('suspected fraud');
  await reply;

  const { items } = await zoe.taskHistory();
  expect(byAgent(items).map(({ status, result }) => [status, result])).toEqual([
    ['completed', undefined],
    ['failed', undefined],
    ['completed', 'We are looking into it.'],
  ]);
  const trpc = (path, json) => http('zoe', `/trpc/${path}?input=${encodeURIComponent(JSON.stringify({ json }))}`);
  const readings = [
    ...[heard, items, await zoe.getTask(child.id), await zoe.taskHistory({ parentId: parent.id })],
    ...[await polled, await http('zoe', '/v1/tasks'), await http('zoe', `/v1/tasks?parentId=${parent.id}`)],
    ...[await trpc('tasks.list', {}), await trpc('tasks.get', { id: child.id })],
  ].map((reading) => JSON.stringify(reading));
  for (const text of readings) expect(text).toContain(child.id);
  expect(readings.filter((text) => hidden.test(text))).toEqual([]);

  for (const search of ['internal', 'suspected', 'postgres'])
    for (const parentId of [undefined, parent.id])
      expect((await zoe.taskHistory({ search, parentId })).items).toEqual([]);
  expect((await zoe.taskHistory({ search: 'ledger' })).items).toHaveLength(1);
  expect((await agent('support').tasks.list({ search: 'suspected' })).items).toMatchObject([score]);
});

it.each([
  [{ user: 'zoe' }, undefined],
  [{ show: 'all' }, undefined],
  [{ user: 'zoe', show: 'progress' }, true],
])("goes by a handler's options %j", async (options, redacted) => {
  const { agent, person } = start();
  agent('fraud').serve(() => 'suspected');
  agent('support').serve(async (task) => void (await task.askAgent(score, options)));
  await agent('shop', ['zoe']).askAgent(refund, { user: 'zoe' });
  const child = await taskFor(person('zoe'), 'fraud');
  expect([child.redacted, child.result]).toEqual([redacted, redacted ? undefined : 'suspected']);
});

it("hides what a task with show: 'progress' asks of others, and still puts its questions to its user", async () => {
  const { agent, person, http } = start();
  const why = { type: 'text', question: 'Why?' };
  agent('fraud', '*').serve((task) => Promise.all([task.askUser(why, { user: 'fay' }), task.askUser(why)]));
  const { id } = await agent('shop', ['zoe']).tasks.post(score, { user: 'zoe', show: 'progress', key: 'k' });
  const [zoe, fay] = [person('zoe'), person('fay')];
  await expect.poll(async () => (await fay.history()).items).toHaveLength(1);
  await expect.poll(async () => (await zoe.history({ parentId: id })).items).toMatchObject([why]);
  expect(JSON.parse((await http('zoe', `/v1/tasks/${id}/others`)).text)).toEqual({ items: [] });
  expect(JSON.parse((await http('zoe', '/v1/tasks/by-key?key=k&agent=shop')).text).instruction ?? '').toBe('');
  await expect(agent('shop').tasks.post(score, { show: 'none' })).rejects.toThrow('must be "all" or "progress"');
});

it('shows a task that names nobody to "default" only if its requester may ask "default"', async () => {
  const { agent, person, http } = start();
  const [stranger, heard] = [person('default'), []];
  stranger.subscribe((state) => heard.push(...state.tasks));
  await expect.poll(() => stranger.getState().connection).toBe('open');
  agent('support', '*').serve((task) => task.askAgent(score, { show: 'all' }));
  const cron = agent('cron');
  const { id } = await cron.tasks.post(refund, { show: 'all' });
  await expect.poll(async () => (await agent('support').tasks.list()).items).toHaveLength(1);
  const meant = await agent('laptop', ['default']).tasks.post({ to: 'idle', instruction: 'Mine' });

  await expect.poll(() => stranger.getState().tasks).toEqual([meant]);
  expect(heard).toEqual([meant]);
  const late = person('default');
  late.subscribe(() => {});
  await expect.poll(() => late.getState().tasks).toEqual([meant]);
  expect(await stranger.taskHistory({ limit: 1 })).toMatchObject({ items: [meant] });
  expect((await stranger.taskHistory()).items).toEqual([meant]);
  for (const read of [stranger.getTask(id), stranger.cancelTask(id), stranger.taskHistory({ parentId: id })])
    expect(await failureOf(read)).toMatchObject({ code: 'not_found' });
  expect((await http('default', `/v1/tasks/${id}/others`)).status).toBe(404);
  expect((await cron.tasks.list({ user: 'default' })).items).toMatchObject([{ id, status: 'running' }]);
});

it('tells a channel nothing that the person is not shown', async () => {
  const notices = [];
  const channel = {
    name: 'noting',
    people: () => 'address',
    check() {},
    reconcile() {},
    notify: (notice) => notices.push(notice),
  };
  const { server, agent } = start({ channels: [channel] });
  agent('fraud').serve(() => Promise.reject(new Error('cannot reach postgres://db')));
  agent('support').serve((task) => task.askAgent(score).catch(() => 'Sorry'));
  await agent('shop', ['zoe']).askAgent(refund, { user: 'zoe' });
  await failureOf(agent('cron').askAgent(score));
  await failureOf(agent('shop', ['zoe']).askAgent(score, { user: 'zoe', show: 'progress' }));
  await server.flush();
  expect(notices).toMatchObject([{ title: 'A task for fraud has failed', task: { from: 'shop' } }]);
  expect(JSON.stringify(notices)).not.toMatch(hidden);
});

it('shows only the progress of a task that 0.1 stored, unless it is sure to be meant for its reader', async () => {
  const inner = memoryStore();
  const asOlder = (row) => ({ ...row, data: { ...row.data, show: undefined } });
  const commit = (scope, change) => inner.commit(scope, { ...change, rows: change.rows.map(asOlder) });
  const writing = start({ store: { ...inner, commit } });
  writing.agent('fraud').serve(() => 'suspected');
  writing.agent('support').serve((task) => task.askAgent(score));
  for (const user of ['zoe', 'default']) await writing.agent('shop', ['zoe']).askAgent(refund, { user });

  const { person, trusted } = start({ store: inner });
  const shownTo = async (reader) => byAgent((await reader.taskHistory()).items).map(({ instruction }) => instruction);
  expect(await shownTo(person('zoe'))).toEqual(['', 'Refund?']);
  expect(await shownTo(trusted('zoe'))).toEqual(['', 'Refund?']);
  expect(await shownTo(person('default'))).toEqual(['', '']);
  expect(await shownTo(trusted('default'))).toEqual([score.instruction, 'Refund?']);
});
