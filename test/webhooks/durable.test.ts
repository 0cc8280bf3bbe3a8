import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { manualClock } from 'askuser/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { describeWithPostgres, startPostgres } from '../support/postgres.ts';
import { serve, textQuestion } from '../support/served.ts';
import { hang, newSecret, startReceiver } from './receiver.ts';

/** `newDatabase` gives a function that opens one more store on the same data. */
function itSurvivesRestarts(newDatabase) {
  it.each([
    ['failed', 503],
    ['was cut off', hang],
  ])('sends a message that %s again after a restart, under the same id and a new secret', async (_name, reply) => {
    const [openStore, receiver, clock] = [newDatabase(), await startReceiver(reply), manualClock()];
    const first = await serve({ store: openStore(), clock, webhooks: [receiver.webhook] });
    const { id } = (await first.post('/v1/questions', textQuestion)).body;
    await expect.poll(() => receiver.requests).toHaveLength(1);
    await first.server.close();

    const [{ id: messageId }] = receiver.requests.splice(0);
    const secret = newSecret();
    receiver.reply = 204;
    await clock.advance(1_000);
    const second = await serve({ store: openStore(), clock, webhooks: [{ ...receiver.webhook, secret }] });
    await expect.poll(() => second.events).toMatchObject([{ type: 'webhook.delivered', id: messageId, attempt: 2 }]);
    expect(receiver.verified(secret)).toMatchObject([{ type: 'question.asked', data: { id } }]);
    await expect.poll(() => second.server.stats()).toMatchObject({ outbox: 0 });
  });

  it("prunes a removed receiver's messages after a day, and never those of one that is listed", async () => {
    const [openStore, kept, gone, clock] = [
      newDatabase(),
      await startReceiver(503),
      await startReceiver(503),
      manualClock(),
    ];
    const first = await serve({ store: openStore(), clock, webhooks: [kept.webhook, gone.webhook] });
    const { id } = (await first.post('/v1/questions', textQuestion)).body;
    await first.post(`/v1/questions/${id}/cancel`, {});
    await first.server.close();

    async function messagesLeftAfter(ms) {
      await clock.advance(ms);
      // The listed receiver's messages stay as overdue as the other's.
      const store = { ...openStore(), takeMessages: async () => ({ messages: [], nextDueAt: null }) };
      const { server } = await serve({ store, clock, webhooks: [kept.webhook] });
      await server.prune({ before: clock.now() });
      const { outbox } = await server.stats();
      await server.close();
      return outbox;
    }
    expect([await messagesLeftAfter(3_600_000), await messagesLeftAfter(86_400_000)]).toEqual([4, 2]);
  });
}

describe('webhooks on SQLite', () => {
  itSurvivesRestarts(() => {
    const folder = mkdtempSync(join(tmpdir(), 'askuser-webhooks-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    return () => sqliteStore({ path: join(folder, 'askuser.db') });
  });
});

describeWithPostgres('webhooks on PostgreSQL', () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    postgres = await startPostgres({ fsync: 'off' });
  });
  afterAll(() => postgres.stop());
  function newDatabase(schema = postgres.newSchema()) {
    return () => postgresStore({ url: postgres.url, schema });
  }

  itSurvivesRestarts(newDatabase);

  it('sends each message once when all goes well, however many nodes look for work', async () => {
    const [openStore, receiver, clock] = [newDatabase(), await startReceiver(), manualClock()];
    const node = () => serve({ store: openStore(), clock, webhooks: [receiver.webhook], limits: { pollMs: 20 } });
    const nodes = [await node(), await node()];
    const asked = await Promise.all(
      Array.from({ length: 40 }, (_, n) => nodes[n % 2].post('/v1/questions', textQuestion)),
    );
    await expect.poll(() => nodes[0].server.stats()).toMatchObject({ outbox: 0 });
    expect(
      receiver
        .verified()
        .map(({ data }) => data.id)
        .sort(),
    ).toEqual(asked.map(({ body }) => body.id).sort());
    expect(nodes.flatMap(({ eventsOf }) => eventsOf('question.asked'))).toHaveLength(40);
  });

  it('lets another node take over a message whose node never reported back', async () => {
    const [openStore, receiver, clock] = [newDatabase(), await startReceiver(hang), manualClock()];
    const options = { clock, webhooks: [receiver.webhook], limits: { webhookTimeoutMs: 100_000, pollMs: 20 } };
    const store = openStore();
    // A node that still reaches the store would renew its own hold.
    const takeMessages = async (query) =>
      receiver.requests.length === 0 ? store.takeMessages(query) : { messages: [], nextDueAt: null };
    const stuck = await serve({ store: { ...store, takeMessages }, ...options });
    await stuck.post('/v1/questions', textQuestion);
    await expect.poll(() => receiver.requests).toHaveLength(1);
    receiver.reply = 204;
    const other = await serve({ store: openStore(), ...options });
    const takenOverAt = new Date(clock.now() + 120_000);
    await clock.advance(119_999);
    await other.server.sweep();
    await clock.advance(1);
    await expect.poll(() => other.events).toMatchObject([{ id: receiver.requests[0].id, attempt: 2, at: takenOverAt }]);
  });

  it("keeps a removed receiver's messages, until it is listed again or the manual's SQL deletes them", async () => {
    const [schema, clock] = [postgres.newSchema(), manualClock()];
    const [returning, gone] = [await startReceiver(503), await startReceiver(503)];
    const start = (...receivers) =>
      serve({ store: newDatabase(schema)(), clock, webhooks: receivers.map(({ webhook }) => webhook) });
    const first = await start(returning, gone);
    await first.post('/v1/questions', textQuestion);
    await expect.poll(() => first.eventsOf('webhook.failed')).toHaveLength(2);
    await first.server.close();

    returning.reply = 204;
    await clock.advance(1_000);
    const { server } = await start(returning);
    await expect.poll(() => server.stats()).toMatchObject({ outbox: 1 });
    const manual = readFileSync(new URL('../../docs/operations.md', import.meta.url), 'utf8');
    const [list, remove] = /```sql\n(.*?)```/s.exec(manual)[1].replaceAll('askuser_', `${schema}.askuser_`).split(';');
    const rows = await postgres.query(list);
    expect(rows).toEqual([{ topic: expect.stringContaining(new URL(gone.origin).host), count: '1' }]);
    await postgres.query(remove.replace(/'.*'/, '$1'), [rows[0].topic]);
    expect((await server.stats()).outbox).toBe(0);
  });

  it('fails its health check while the database is down, and passes again once it is back', async () => {
    const { get, post } = await serve({ store: newDatabase()() });
    expect((await get('/healthz')).status).toBe(200);
    await postgres.halt();
    expect([(await get('/healthz')).status, (await post('/v1/questions', textQuestion)).status]).toEqual([503, 503]);
    await postgres.start();
    await expect.poll(async () => (await get('/healthz')).status).toBe(200);
  });
});
