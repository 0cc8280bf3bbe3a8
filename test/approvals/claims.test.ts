import { createAgentClient } from 'askuser/client';
import { localTransport, memoryStore } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { expect, it } from 'vitest';
import { closedLater, temporaryFile, usePostgres } from '../stores/support.ts';
import { startApp } from '../support/app.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { serve } from '../support/served.ts';
import { createLocalServer } from '../support/server.ts';

const refund = { type: 'approval', question: 'Refund?', action: { name: 'refund', input: { amount: 120 } } };

async function approve({ agent, user }) {
  const { id } = await agent.questions.post(refund);
  await user.respond(id, { approved: true });
  return id;
}

it.each([
  ['memory', () => memoryStore()],
  ['SQLite', () => sqliteStore({ path: temporaryFile() })],
])('gives the claim to one of many callers, and its first result to the rest, on %s', async (_name, store) => {
  const app = startApp({ store: store() });
  const id = await approve(app);
  const claims = await Promise.all([1, 2, 3].map(() => app.newAgent().claimApproval(id)));
  const running = { status: 'running', claimedAt: new Date(app.clock.now()) };
  expect(claims.filter(({ status }) => status !== 'claimed')).toEqual([running, running]);

  const held = claims.find(({ status }) => status === 'claimed');
  await held.complete({ refund: 're_1\0' });
  await held.complete({ refund: 're_2' });
  await held.release();
  expect(await app.agent.claimApproval(id)).toEqual({ status: 'completed', result: { refund: 're_1\0' } });
});

it('never lets a claim run out, but lets its holder release it', async () => {
  const app = startApp();
  const id = await approve(app);
  const first = await app.agent.claimApproval(id);
  await app.clock.advance(3_600_000);
  expect((await app.agent.claimApproval(id)).status).toBe('running');
  await first.release();
  expect((await app.agent.claimApproval(id)).status).toBe('claimed');
  await first.release();
  await expect(first.complete('late')).rejects.toMatchObject({ code: 'key_conflict' });
  expect((await app.agent.claimApproval(id)).status).toBe('running');
});

it('keeps the claim for a caller that repeats its command after a lost reply', async () => {
  const { post } = await serve();
  const { id } = (await post('/v1/questions', refund)).body;
  await post(`/v1/questions/${id}/respond`, { approved: true });
  const statuses = [];
  for (const key of ['a', 'a', 'b']) statuses.push((await post(`/v1/approvals/${id}/claim`, { key })).body.status);
  expect(statuses).toEqual(['claimed', 'claimed', 'running']);
  expect((await post(`/v1/approvals/${id}/claim`, {})).status).toBe(400);
});

it.each([
  ['pending', refund, () => {}],
  ['denied', refund, (user, id) => user.respond(id, { approved: false })],
  ['skipped', refund, (user, id) => user.skip(id)],
  ['a text question', { type: 'text', question: 'Refund?' }, (user, id) => user.respond(id, { text: 'Yes' })],
])('refuses to claim what is %s', async (what, question, end) => {
  const { agent, user } = startApp();
  const { id } = await agent.questions.post(question);
  await end(user, id);
  await expect(agent.claimApproval(id)).rejects.toMatchObject({
    code: 'invalid',
    message: expect.stringContaining(what),
  });
});

it('refuses a result that is too large or not JSON, and stays held', async () => {
  const app = startApp();
  const id = await approve(app);
  const held = await app.agent.claimApproval(id);
  for (const result of ['x'.repeat(256 * 1024 + 1), new Date()]) {
    await expect(held.complete(result)).rejects.toMatchObject({ code: 'invalid', issues: [{ field: 'result' }] });
  }
  await held.complete();
  expect(await app.agent.claimApproval(id)).toEqual({ status: 'completed', result: undefined });
});

it('tells nobody of a claim, and never prunes it before its approval', async () => {
  const events = [];
  const store = memoryStore();
  const app = startApp({ store, onEvent: ({ type }) => events.push(type) });
  const id = await approve(app);
  await (await app.agent.claimApproval(id)).complete('private');
  expect(events).toEqual(['question.asked', 'question.settled']);
  expect(JSON.stringify(await app.user.history())).not.toContain('private');

  expect(await store.purge(app.clock.now() + 1)).toBe(1);
  await expect(app.agent.claimApproval(id)).rejects.toMatchObject({ code: 'not_found' });
  expect(await store.purge(app.clock.now() + 2)).toBe(1);
});

describeWithPostgres('on several servers', () => {
  const postgres = usePostgres();

  it('gives each claim to one caller', async () => {
    const app = startApp({ store: postgresStore({ url: postgres.url }) });
    const agents = [1, 2, 3].map(() => {
      const server = closedLater(createLocalServer({ store: postgresStore({ url: postgres.url }) }));
      return closedLater(createAgentClient({ transport: localTransport(server) }));
    });
    for (let round = 0; round < 10; round++) {
      const id = await approve(app);
      const claims = await Promise.all(agents.map((agent) => agent.claimApproval(id)));
      expect(claims.map(({ status }) => status).sort()).toEqual(['claimed', 'running', 'running']);
    }
  });
});
