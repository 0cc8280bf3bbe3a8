// The token of one task's attempt. test/permissions/table.test.ts has each operation that it may call.

import { readFileSync } from 'node:fs';
import { httpTransport, webSocketTransport } from 'askuser/client';
import { sqliteStore } from 'askuser/server/sqlite';
import { manualClock } from 'askuser/testing';
import { describe, expect, it } from 'vitest';
import { tokenForTask } from '../../packages/client/src/local/index.ts';
import { digestOfTaskToken, newTaskToken } from '../../packages/core/src/local/index.ts';
import { temporaryFile } from '../stores/support.ts';
import { byToken, openSocket, send, serve, textQuestion } from '../support/served.ts';
import { agentAt, closedServer, closing, standIn } from './support.ts';

const authenticate = byToken({
  planner: { role: 'agent', name: 'planner', users: '*', agents: '*' },
  reviewer: { role: 'agent', name: 'reviewer', users: ['alice'], agents: ['tester'] },
  deployer: { role: 'agent', name: 'deployer', users: ['alice'] },
  alice: { role: 'user', name: 'alice' },
});

/** A running task of reviewer's, with a token. */
async function setUp(options = {}) {
  const app = await serve({ authenticate, ...options });
  const rest = async (token, path, json?) =>
    (await send(`${app.url}/v1${path}`, { token, json, method: json ? 'POST' : 'GET' })).body;
  const socket = await openSocket(app.url, { token: 'reviewer' });
  async function start() {
    await rest('planner', '/tasks', { to: 'reviewer', instruction: 'Review', user: 'alice', workflow: 'w' });
    const [{ id, attempt }] = (await rest('reviewer', '/tasks/claim', { agent: 'reviewer' })).tasks;
    const token = newTaskToken(id, false);
    const commands = [['tasks.lend', { id, attempt, digest: digestOfTaskToken(token) }]];
    await socket.call('mutation', 'batch', { role: 'agent', name: 'reviewer', commands });
    return { id, token };
  }
  return { ...app, rest, start, ...(await start()) };
}

describe.each([
  ['with authenticate', {}],
  ['that trusts local callers', { authenticate: undefined }],
])("a task's token, on a server %s,", (_title, options) => {
  it.each([webSocketTransport, httpTransport])(
    "asks the task's person as its child, under any name",
    async (transport) => {
      const { id, token, newAgent, rest } = await setUp(options);
      const asked = newAgent(transport, { token, name: 'claude', user: 'alice', workflow: 'w' }).askUser(textQuestion);
      const pending = async () => (await rest('alice', '/questions?user=alice')).items;
      await expect.poll(pending).toMatchObject([{ agent: 'reviewer', workflow: 'w', parentId: id }]);
      await rest('alice', `/questions/${(await pending())[0].id}/respond`, { text: 'Bern' });
      expect(await asked).toMatchObject({ text: 'Bern' });
    },
  );

  it('ends when the task moves, and a later one reaches nothing that was asked before', async () => {
    const { id, token, rest, url, server } = await setUp(options);
    const keyed = { ...textQuestion, key: 'k' };
    const before = await rest(token, '/questions', keyed);
    await rest('alice', `/questions/${before.id}/respond`, { text: 'Bern' });
    await rest('planner', `/tasks/${id}/move`, { to: 'deployer' });
    expect(await rest(token, '/questions')).toMatchObject({ error: { code: 'unauthorized' } });
    await rest('reviewer', `/tasks/${id}/release`, { agent: 'reviewer', attempt: 1 });
    await server.flush();
    await rest('deployer', '/tasks/claim', { agent: 'deployer' });
    const later = newTaskToken(id, false);
    const commands = [['tasks.lend', { id, attempt: 2, digest: digestOfTaskToken(later) }]];
    const socket = await openSocket(url, { token: 'deployer' });
    await socket.call('mutation', 'batch', { role: 'agent', name: 'deployer', commands });

    const own = await rest(later, '/questions', keyed);
    expect(own).toMatchObject({ agent: 'deployer', parentId: id, status: 'pending' });
    expect((await rest(later, '/questions')).items).toMatchObject([{ id: own.id }]);
    expect(await rest(later, '/questions/by-key?key=k&user=alice&workflow=w')).toMatchObject({ id: own.id });
    expect(await rest(later, `/questions/${before.id}`)).toMatchObject({ error: { code: 'not_found' } });
  });

  it("reads its own children, and neither another task's nor the worker's", async () => {
    const { token, start, rest, url } = await setUp(options);
    const { frames, call } = await openSocket(url, { token });
    const other = await start();
    const keyed = { ...textQuestion, key: 'k' };
    const others = [
      await rest(other.token, '/questions', keyed),
      await rest('reviewer', '/questions', { ...keyed, agent: 'reviewer', user: 'alice', workflow: 'w' }),
    ];
    await call('subscription', 'agentFeed', { users: ['alice'], targets: [], serving: false });
    const own = await rest(token, '/questions', keyed);
    const child = await rest(token, '/tasks', { to: 'tester', instruction: 'Test', key: 'k' });
    for (const { id } of [...others, own]) await rest('alice', `/questions/${id}/respond`, { text: 'Bern' });

    expect((await rest(token, '/questions')).items).toMatchObject([{ id: own.id }]);
    expect((await rest(token, '/tasks')).items).toMatchObject([{ id: child.id }]);
    expect(await rest(token, '/questions/by-key?key=k&user=alice&workflow=w')).toMatchObject({ id: own.id });
    expect(await rest(token, '/tasks/by-key?key=k')).toMatchObject({ id: child.id });
    await expect.poll(() => JSON.stringify(frames)).toContain(own.id);
    for (const { id } of others) {
      expect((await rest(token, `/questions/${id}`)).error.code).toBe('not_found');
      expect(JSON.stringify(frames)).not.toContain(id);
    }
    const adopted = { ...textQuestion, parent: { id: other.id, attempt: 1 } };
    expect((await rest(token, '/questions', adopted)).error.code).toBe('not_found');
  });

  it.each(['complete', 'park', 'release', 'cancel', 'silence'])('ends with its attempt, by %s', async (ending) => {
    const { id, token, rest, clock } = await setUp(options);
    await rest('reviewer', `/tasks/${id}/renew`, { attempt: 1 });
    expect(await rest(token, '/questions')).toEqual({ items: [] });
    if (ending === 'silence') await clock.advance(5 * 60_000);
    else if (ending === 'cancel') await rest('planner', `/tasks/${id}/cancel`, {});
    else await rest('reviewer', `/tasks/${id}/${ending}`, { attempt: 1 });
    await rest('reviewer', '/tasks/claim', { agent: 'reviewer' });
    expect((await rest(token, '/questions')).error).toMatchObject({
      code: 'unauthorized',
      message: expect.stringContaining('attempt'),
    });
  });
});

it.each([webSocketTransport, httpTransport])("a task's token waits out a lapse of its lease", async (transport) => {
  const { id, token, newAgent, rest, clock } = await setUp();
  const asked = newAgent(transport, { token, user: 'alice' }).askUser(textQuestion);
  const pending = async () => (await rest('alice', '/questions')).items;
  await expect.poll(pending).toHaveLength(1);
  await clock.advance(2 * 60_000);
  await rest('alice', `/questions/${(await pending())[0].id}/respond`, { text: 'Bern' });
  expect(await rest(token, '/questions')).toMatchObject({ error: { code: 'unavailable' } });
  await rest('reviewer', `/tasks/${id}/renew`, { attempt: 1 });
  expect(await asked).toMatchObject({ text: 'Bern' });
});

it("a task's token hears of no answer that comes after its attempt", async () => {
  const { id, token, rest, url } = await setUp();
  const { frames, call } = await openSocket(url, { token });
  await call('subscription', 'agentFeed', { users: ['alice'], targets: [], serving: false });
  const question = await rest(token, '/questions', textQuestion);
  await rest('reviewer', `/tasks/${id}/release`, { attempt: 1 });
  await rest('alice', `/questions/${question.id}/respond`, { text: 'Bern' });
  await expect.poll(() => JSON.stringify(frames)).toContain('unauthorized');
  expect(JSON.stringify(frames)).not.toContain('Bern');
});

it("a task's token cannot work, and the error names the step to one that can", async () => {
  const { token, rest } = await setUp();
  expect((await rest(token, '/tasks/claim', {})).error.message).toContain('"askuser token agent"');
});

it("a task's token may ask only those whom its worker may", async () => {
  const { token, rest } = await setUp();
  expect((await rest(token, '/questions', { ...textQuestion, user: 'bob' })).error.code).toBe('forbidden');
  expect((await rest(token, '/tasks', { to: 'deployer', instruction: 'Go' })).error.code).toBe('forbidden');
});

it("a task's token works on another server of the store, which does not hold it", async () => {
  const path = temporaryFile();
  const { id, token, server } = await setUp({ store: sqliteStore({ path }), clock: manualClock() });
  await server.close();
  const second = await serve({ store: sqliteStore({ path }), authenticate: () => null, clock: manualClock() });
  expect((await second.post('/v1/questions', textQuestion, { token })).body).toMatchObject({ parentId: id });
  await second.server.close();
  expect(readFileSync(path, 'latin1')).toContain(digestOfTaskToken(token));
  expect(readFileSync(path, 'latin1')).not.toContain(token.split('.').at(-1));
});

it("the token of a local server's task is not sent to what takes the port next", async () => {
  const { server, url, port } = await closedServer();
  const worker = agentAt(url, undefined, { name: 'reviewer' });
  const token = await new Promise((resolve) => {
    worker.serve((task) =>
      tokenForTask(task, { url })
        .then(resolve)
        .then(() => new Promise(() => {})),
    );
    agentAt(url).tasks.post({ to: 'reviewer', instruction: 'Review' });
  });
  const list = () =>
    closing(webSocketTransport({ url, token }).connect()).call('batch', {
      role: 'agent',
      commands: [['questions.list', {}]],
    });
  expect((await list()).results).toEqual([{ value: { items: [] } }]);
  await worker.close();
  await server.close();
  const other = await standIn({ port });
  await expect(list()).rejects.toThrow(/did not prove/);
  expect(other.heard.join()).not.toContain(token);
});
