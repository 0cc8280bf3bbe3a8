// What something open needs is neither forgotten nor pruned.
import { once } from 'node:events';
import { UsageLimitError } from 'askuser/client';
import { type ChannelHost, memoryStore } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { describe, expect, it } from 'vitest';
import { startApp } from '../support/app.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { temporaryFile, usePostgres } from './support.ts';

const DAY = 86_400_000;
const why = { type: 'text', question: 'Why?' };
const refund = { question: 'Refund?', action: { name: 'refund', input: { order: 42 } } };
const attached = (letter) => ({ attachments: [{ type: 'diff', text: letter.repeat(400) }] });

async function askOthers({ agent }, count, question = why) {
  for (let asked = 0; asked < count; asked++) await agent.questions.cancel((await agent.questions.post(question)).id);
}

/** A handler has a refund approved and pays it, delegates, and is parked for three days. `meanwhile` tries to lose that. */
async function expectOneRefund(store, meanwhile) {
  const app = startApp({ store });
  const { agent, newAgent, user, clock } = app;
  const happened = [];
  user.on(
    'asked',
    ({ id, type }) => type === 'approval' && happened.push('asked') && user.respond(id, { approved: true }),
  );
  newAgent({ name: 'mailer' }).serve(() => void happened.push('mailed'));
  newAgent({ name: 'cashier' }).serve(async (task) => {
    const { id } = await task.askApproval({ ...refund, ...attached('a') });
    if ((await task.claimApproval(id)).status === 'claimed') happened.push('paid');
    await task.askAgent({ to: 'mailer', instruction: 'Tell the customer' });
    if (task.attempt === 1) throw new UsageLimitError({ retryAt: clock.now() + 3 * DAY });
  });
  const { id } = await agent.tasks.post({ to: 'cashier', instruction: 'Refund order 42' });
  await expect.poll(async () => (await agent.tasks.get(id)).status).toBe('parked');
  await clock.advance(1000);
  await meanwhile(app);
  await clock.advance(3 * DAY);
  await agent.tasks.wait(id);
  expect(happened).toEqual(['asked', 'paid', 'mailed']);
  return app;
}

function itPrunesOnlyWhatIsNotNeeded(newStore, { keepsOthers = false } = {}) {
  it('keeps what a parked task has asked through a prune, until that task has ended', async () => {
    const { server, user, clock } = await expectOneRefund(newStore(), async (app) => {
      await askOthers(app, 1);
      expect(await app.server.prune({ before: app.clock.now() + 1 })).toEqual({ deleted: keepsOthers ? 0 : 1 });
    });
    await server.prune({ before: clock.now() + 1 });
    expect([(await user.history()).items, (await user.taskHistory()).items]).toEqual([[], []]);
  });

  it('keeps a live grant through a prune whose instant is yet to come', async () => {
    const { server, agent, user } = startApp({ store: newStore() });
    const { id } = await agent.questions.post({ type: 'approval', ...refund, remember: 'Refunds' });
    await user.respond(id, { approved: true, remember: true });
    expect(await server.prune({ before: Number.MAX_VALUE })).toEqual({ deleted: 1 });
    expect(await user.grants()).toHaveLength(1);
  });
}

describe('the memory store', () => {
  itPrunesOnlyWhatIsNotNeeded(memoryStore);

  it('keeps what a parked task has asked past a day, and forgets it once that task has ended', async () => {
    const { user } = await expectOneRefund(memoryStore(), () => {});
    expect((await user.history()).items).toEqual([]);
  });

  it('keeps it past maxEnded', () => expectOneRefund(memoryStore({ maxEnded: 2 }), (app) => askOthers(app, 9)));

  it('keeps it when attachments need room', () =>
    expectOneRefund(memoryStore({ maxBlobBytes: 1000 }), (app) => askOthers(app, 3, { ...why, ...attached('b') })));

  it("keeps a live grant and a pending question's receipt past maxEnded, and forgets other receipts", async () => {
    const handles = [];
    let host: ChannelHost;
    const channel = {
      ...{ name: 'pager', people: () => 'address', check() {}, notify() {} },
      async listen(given, signal) {
        host = given;
        await once(signal, 'abort');
      },
      reconcile: (message) => message.receipt ?? (handles.push(message.handle) && message.save('sent')),
    };
    const store = memoryStore({ maxEnded: 2 });
    const { server, agent, user, clock } = startApp({ store, channels: [channel] });
    const post = async (question) => {
      const { id } = await agent.questions.post(question);
      await clock.advance(1);
      await server.flush();
      return id;
    };
    const pending = await post(why);
    await user.respond(await post({ type: 'approval', ...refund, remember: 'All' }), {
      approved: true,
      remember: true,
    });
    for (let count = 0; count < 30; count++) await user.skip(await post(why));
    await server.flush();
    expect((await host.find(handles[0], 'address')).question.id).toBe(pending);
    expect(await user.grants()).toHaveLength(1);
    const read = (number) => store.read(`c/pager/${number}`, { since: 0, ids: [], keys: [] });
    const rows = (await Promise.all(Array.from({ length: 16 }, (_, number) => read(number)))).flatMap(
      ({ rows }) => rows,
    );
    expect(rows.length).toBeLessThan(8);
  });

  it('counts a shared question once against maxEnded, however many people it asks', async () => {
    const { server, agent, newUser } = startApp({ store: memoryStore({ maxEnded: 3 }) });
    const users = Array.from({ length: 20 }, (_, number) => `p${number}`);
    for (const key of ['1', '2', '3', '4']) {
      await agent.questions.cancel((await agent.questions.post(why, { key, users })).id);
      await server.flush();
    }
    expect((await newUser({ user: 'p0' }).history()).items.map(({ key }) => key)).toEqual(['4', '3', '2']);
  });
});

describe('SQLite', () => itPrunesOnlyWhatIsNotNeeded(() => sqliteStore({ path: temporaryFile() })));

describe('a store that purges by the date alone', () => {
  function newStore() {
    const inner = sqliteStore({ path: temporaryFile() });
    const orphaned = (row) => ({ ...row, labels: row.labels && { ...row.labels, parent: null } });
    const commit = (scope, change) => inner.commit(scope, { ...change, rows: change.rows.map(orphaned) });
    return { ...inner, commit, keepsBlobs: () => true, keepsChildren: undefined };
  }
  itPrunesOnlyWhatIsNotNeeded(newStore, { keepsOthers: true });
});

describeWithPostgres('PostgreSQL', () => {
  const postgres = usePostgres({ fsync: 'off' });
  itPrunesOnlyWhatIsNotNeeded(() => postgresStore({ url: postgres.url, schema: postgres.newSchema() }));
});
