import { memoryStore } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { describe, expect, it } from 'vitest';
import { temporaryFile, usePostgres } from '../stores/support.ts';
import { startApp } from '../support/app.ts';
import { describeWithPostgres } from '../support/postgres.ts';

const question = { type: 'text', question: 'Which region?' };
const topic = 'region';

function suite(newStore) {
  it("cancels a topic's pending question with a new one, and not with a repeat", async () => {
    const { agent } = startApp({ store: newStore() });
    const first = await agent.questions.post(question, { topic, key: 'a' });
    const apart = await agent.questions.post(question, { topic, workflow: 'other' });
    const second = await agent.questions.post(question, { topic, key: 'b' });
    expect(await agent.questions.post(question, { topic, key: 'a' })).toMatchObject({
      id: first.id,
      status: 'cancelled',
    });
    expect(await agent.questions.get({ topic })).toEqual(second);
    expect(await agent.questions.get({ topic, workflow: 'other' })).toEqual(apart);
  });

  it('leaves one pending, the newest, of those that are posted at once', async () => {
    const { agent, newAgent } = startApp({ store: newStore() });
    const posted = await Promise.all(
      [1, 2, 3].map(() => newAgent().questions.post(question, { topic, users: ['a', 'b'] })),
    );
    const newest = await agent.questions.get({ topic, shared: true });
    expect(newest.id).toBe(posted.map(({ id }) => id).sort()[2]);
    expect((await agent.questions.list({ status: 'pending' })).items).toEqual([newest]);
  });

  it('keeps a topic as long as its newest question, and from other agents', async () => {
    const { agent, newAgent, server, clock } = startApp({ store: newStore() });
    const { id } = await agent.questions.post(question, { topic });
    await expect(newAgent({ name: 'other' }).questions.get({ topic })).rejects.toMatchObject({ code: 'not_found' });
    await clock.advance(1_000);
    expect(await server.prune({ before: clock.now() })).toEqual({ deleted: 0 });
    await agent.questions.cancel(id);
    expect((await agent.questions.get({ topic })).status).toBe('cancelled');
    await clock.advance(1_000);
    expect(await server.prune({ before: clock.now() })).toEqual({ deleted: 2 });
    await expect(agent.questions.get({ topic })).rejects.toMatchObject({ code: 'not_found' });
  });

  it('finds the newest of many keys, and a topic, with no list', async () => {
    const store = newStore();
    const { agent } = startApp({ store });
    for (const key of ['900', '7', 'x']) await agent.questions.post(question, { key, topic });
    store.list = () => Promise.reject(new Error('A list costs more as a history grows.'));
    const keys = Array.from({ length: 1_000 }, (_, index) => `${index}`);
    expect((await agent.questions.get({ keys })).key).toBe('7');
    expect((await agent.questions.get({ topic })).key).toBe('x');
    await expect(agent.questions.get({ keys: ['8'] })).rejects.toMatchObject({ code: 'not_found' });
    await expect(agent.questions.get({ keys: [...keys, 'x'] })).rejects.toMatchObject({ code: 'invalid' });
  });
}

describe('in memory', () => suite(() => memoryStore()));
describe('on SQLite', () => suite(() => sqliteStore({ path: temporaryFile() })));
describeWithPostgres('on PostgreSQL', () => {
  const postgres = usePostgres();
  let schemas = 0;
  suite(() => postgresStore({ url: postgres.url, schema: `topics_${++schemas}` }));
});
