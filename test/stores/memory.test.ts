import { memoryStore } from 'askuser/server';
import { createTestKit, manualClock } from 'askuser/testing';
import { expect, it, onTestFinished } from 'vitest';
import { put, read, row } from '../../packages/testing/src/conformance/store-fixtures.ts';

const question = { type: 'text', question: 'Which region?' };
const dayMs = 86_400_000;

function start(options = {}) {
  const kit = createTestKit(options);
  onTestFinished(kit.close);
  const { questions } = kit.agent;
  const askAndCancel = async (key) => questions.cancel((await questions.post(question, { key })).id);
  return { ...kit, askAndCancel };
}

it('forgets an ending a day after it, and frees its key, but keeps what is open', async () => {
  const { agent, clock, askAndCancel } = start();
  const task = await agent.tasks.post({ to: 'reviewer', instruction: 'Review' });
  const { id } = await askAndCancel('k');
  await clock.advance(dayMs - 1);
  expect((await agent.questions.get(id)).status).toBe('cancelled');
  await clock.advance(1);
  await expect(agent.questions.get(id)).rejects.toMatchObject({ code: 'not_found' });
  expect((await agent.questions.post(question, { key: 'k' })).status).toBe('pending');
  expect((await agent.tasks.get(task.id)).status).toBe('queued');
});

it("goes by the server's time when it has no clock of its own", async () => {
  const { user, clock, askAndCancel } = start({ store: memoryStore({ keepEndedMs: 1000 }), clock: manualClock(5000) });
  await askAndCancel('old');
  await clock.advance(1000);
  await askAndCancel('new');
  expect((await user.history()).items.map(({ key }) => key)).toEqual(['new']);
});

it('forgets the oldest endings first past its cap, which open questions do not count against', async () => {
  const { agent, user, askAndCancel } = start({ store: memoryStore({ maxEnded: 3 }) });
  await agent.questions.post(question, { key: 'open' });
  for (let count = 1; count <= 9; count++) await askAndCancel(`${count}`);
  expect((await user.history()).items.map(({ key }) => key)).toEqual(['9', '8', '7', 'open']);
  expect(user.getState().pending).toMatchObject([{ key: 'open' }]);
});

it("looks at no other user's rows for a list, or for a read of what is new", async () => {
  const store = memoryStore();
  const theirs = Array.from({ length: 100 }, (_, n) => row(`${n}`, { scope: 'b', user: 'bob', agent: 'other' }));
  let looks = 0;
  const watched = theirs.map((one) => new Proxy(one, { get: (...given) => ++looks && Reflect.get(...given) }));
  await put(store, 'b', { rows: watched });
  await put(store, 'a', { rows: [row('mine')] });
  looks = 0;
  const found = [
    await store.list({ by: 'user', value: 'alice', live: true, limit: 9 }),
    await store.list({ by: 'agent', value: 'deployer', limit: 9 }),
    (await read(store, 'a', { since: 0 })).rows,
  ];
  expect([found, looks]).toEqual([Array(3).fill([row('mine')]), 0]);
});

it('keeps 100,000 endings by default', async () => {
  const store = memoryStore();
  const rows = Array.from({ length: 100_001 }, (_, n) => ({
    id: `${n}`,
    scope: 'a',
    key: `${n}`,
    endedAt: 1,
    labels: null,
    data: {},
  }));
  await store.commit('a', { expectedRev: 0, rev: 1, time: 1, dueAt: null, rows, messages: [] });
  expect([await store.get('0'), await store.get('1')]).toEqual([undefined, rows[1]]);
});

it('keeps 100,000 ended pointers at most, however few questions they point to', async () => {
  const store = memoryStore({ keepEndedMs: Number.POSITIVE_INFINITY });
  const pointers = Array.from({ length: 100_002 }, (_, index) => row(`p${index}`, { key: null, endedAt: 2 + index }));
  await put(store, 'a', { rows: [row('question', { key: 'k', endedAt: 1 }), ...pointers] });
  const kept = await Promise.all(['question', 'p1', 'p2'].map(async (id) => (await store.get(id))?.id));
  expect(kept).toEqual(['question', undefined, 'p2']);
});
