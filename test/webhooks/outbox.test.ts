import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { AskUserError, createAgentClient } from 'askuser/client';
import { localTransport, memoryStore } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { manualClock } from 'askuser/testing';
import { describe, expect, it } from 'vitest';
import { closedLater, temporaryFile, usePostgres } from '../stores/support.ts';
import { bundled } from '../support/bundle.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { serve, textQuestion } from '../support/served.ts';
import { hang, startReceiver } from './receiver.ts';

const hourMs = 3_600_000;
const dayMs = 24 * hourMs;
const patiently = { timeout: 20_000 };
const idsAt = (receiver) => new Set(receiver.requests.map(({ id }) => id));
const accept = (response) => response.writeHead(204).end();

const askMany = ({ post }, count, user = 'alice') =>
  post('/trpc/batch', {
    json: { role: 'agent', commands: Array(count).fill(['questions.post', { ...textQuestion, user }]) },
  });

/** A manual clock that can also be set wrong, and right again. Timers keep their lengths, as a machine's do. */
function steppingClock() {
  const steady = manualClock();
  const clock = {
    ...steady,
    aheadMs: 0,
    now: () => steady.now() + clock.aheadMs,
    schedule: (at, callback) => steady.schedule(at - clock.aheadMs, callback),
  };
  return clock;
}

/** `newDatabase` gives a function that opens one more store on the same data. */
function testOutbox(newDatabase) {
  async function setUp(reply, clock = steppingClock()) {
    const [openStore, receiver] = [newDatabase(), await startReceiver(reply)];
    const start = (store = openStore()) =>
      serve({ store, clock, webhooks: [receiver.webhook], limits: { webhookTimeoutMs: hourMs / 2 } });
    return { openStore, receiver, clock, start };
  }

  it('lets the messages behind a hanging delivery pass, each once', async () => {
    const { receiver, start } = await setUp((response) => receiver.requests.length % 50 === 1 || accept(response));
    const app = await start();
    await askMany(app, 300);
    await expect.poll(() => app.server.stats(), patiently).toMatchObject({ outbox: 6 });
    expect([receiver.requests.length, idsAt(receiver).size]).toEqual([300, 300]);
  });

  it('has 32 deliveries under way at most, and starts another as each one ends', async () => {
    const held = [];
    const { receiver, start } = await setUp((response) => held.push(response));
    const app = await start();
    await askMany(app, 40);
    for (let ended = 0; ended <= 3; ended++) {
      await expect.poll(() => receiver.requests.length, patiently).toBe(32 + ended);
      await app.server.sweep();
      expect(receiver.requests).toHaveLength(32 + ended);
      accept(held.shift());
    }
  });

  it("sends another agent's message in the first place that a backlog frees", async () => {
    const held = [];
    const { receiver, start } = await setUp((response) => held.push(response));
    const app = await start();
    await askMany(app, 200);
    await expect.poll(() => receiver.requests.length, patiently).toBe(32);
    await app.post('/v1/questions', { ...textQuestion, agent: 'other' });
    accept(held.shift());
    await expect.poll(() => receiver.verified()[32]?.data.agent, patiently).toBe('other');
  });

  describe('flush()', () => {
    it('resolves once a backlog has been delivered and its outcomes stored', async () => {
      const { receiver, start } = await setUp(204);
      const app = await start();
      await askMany(app, 150);
      await app.server.flush();
      expect(idsAt(receiver).size).toBe(150);
      expect((await app.server.stats()).outbox).toBe(0);
    });

    it('tries each message once at a receiver that fails, and again only when its retry is due', async () => {
      const { receiver, clock, start } = await setUp(500);
      const app = await start();
      await askMany(app, 50);
      await app.server.flush();
      expect(app.eventsOf('webhook.failed')).toHaveLength(50);
      await clock.advance(999);
      await app.server.flush();
      expect(receiver.requests).toHaveLength(50);
      await clock.advance(1);
      await app.server.flush();
      expect(receiver.requests).toHaveLength(100);
    });

    it.each([
      ['moves', 1],
      ['stands still', 0],
    ])('resolves while new messages come faster than they go, and the clock %s', async (_name, stepMs) => {
      const { receiver, clock, start } = await setUp(async (response) => {
        clock.aheadMs += stepMs;
        // Each delivery makes two more, until the server closes.
        await askMany(app, 2, `user${receiver.requests.length}`).catch(() => {});
        accept(response);
      });
      const app = await start();
      const { body } = await askMany(app, 70);
      await app.server.flush();
      const sent = receiver.verified().map(({ data }) => data.id);
      expect(sent).toEqual(expect.arrayContaining(body.result.data.json.results.map(({ value }) => value.id)));
      expect((await app.server.stats()).outbox).toBeGreaterThan(0);
    });

    it('includes a message whose commit is dated a moment ahead of the clock', async () => {
      const { openStore, receiver, clock, start } = await setUp(204);
      const store = openStore();
      async function commit(...args) {
        clock.aheadMs -= 5;
        return store.commit(...args);
      }
      const app = await start({ ...store, commit, commitMany: undefined });
      clock.aheadMs = 1_000;
      await askMany(app, 1);
      await app.server.flush();
      expect(receiver.requests).toHaveLength(1);
    });
  });

  describe.each([
    ['while the server runs', false],
    ['while the server is down', true],
  ])('a clock that was a day ahead, and is put right %s,', (_when, restarts) => {
    it.each([
      ['backed off', 503],
      ['cut off or held', hang],
    ])('delays no message that was %s meanwhile', async (_name, reply) => {
      const { receiver, clock, start } = await setUp(reply);
      clock.aheadMs = dayMs;
      let app = await start();
      await askMany(app, 70);
      await expect.poll(() => receiver.requests.length, patiently).toBe(reply === hang ? 32 : 70);
      if (reply !== hang) await app.server.flush();
      if (restarts) await app.server.close();

      clock.aheadMs = 0;
      receiver.reply = 204;
      receiver.requests.length = 0;
      if (restarts) app = await start();
      else for (const socket of receiver.sockets) socket.destroy();
      await app.server.flush();
      // Those that were cut off just now have their usual backoff.
      await clock.advance(2_000);
      await app.server.flush();
      expect([receiver.requests.length, idsAt(receiver).size]).toEqual([70, 70]);
      expect((await app.server.stats()).outbox).toBe(0);
    });
  });

  it('brings back a stranded message from behind one that is under way, and does not send that one twice', async () => {
    const { receiver, clock, start } = await setUp(hang);
    const app = await start();
    await askMany(app, 1);
    await expect.poll(() => receiver.requests).toHaveLength(1);
    clock.aheadMs = dayMs;
    await askMany(app, 1, 'bob');
    clock.aheadMs = 0;
    receiver.reply = 204;
    await expect.poll(() => app.eventsOf('webhook.delivered'), patiently).toHaveLength(1);
    await expect.poll(() => app.server.stats()).toMatchObject({ outbox: 1 });
    expect(receiver.verified().map(({ data }) => data.user)).toEqual(['alice', 'bob']);
  });

  it('leaves the longest backoff alone after a restart', async () => {
    const { openStore, receiver, clock, start } = await setUp(503);
    const first = await start();
    await askMany(first, 1);
    await first.server.flush();
    await first.server.close();
    const store = openStore();
    await store.open();
    await store.settleMessages([{ id: receiver.requests[0].id, retryAt: clock.now() + hourMs }]);
    await (await start(store)).server.flush();
    expect(receiver.requests).toHaveLength(1);
  });
}

describe('the outbox in memory', () =>
  testOutbox(() => {
    const store = memoryStore();
    return () => store;
  }));

describe('the outbox on SQLite', () =>
  testOutbox(() => {
    const path = temporaryFile();
    return () => sqliteStore({ path });
  }));

describeWithPostgres('the outbox on PostgreSQL', () => {
  const postgres = usePostgres({ fsync: 'off' });
  testOutbox(() => {
    const schema = postgres.newSchema();
    return () => postgresStore({ url: postgres.url, schema });
  });
});

describe('flush()', () => {
  const script = bundled(import.meta.dirname, 'answer-and-exit.ts');

  it('gets every webhook out of a process that answers and exits, though another receiver fails', async () => {
    // Slow, so that a process which did not wait would be gone before most were sent.
    const [receiver, failing] = [
      await startReceiver((response) => setTimeout(accept, 200, response)),
      await startReceiver(500),
    ];
    const settings = { path: temporaryFile(), webhooks: [receiver.webhook, failing.webhook], count: 50 };
    await promisify(execFile)(process.execPath, [script, JSON.stringify(settings)]);
    const types = receiver.verified().map(({ type }) => type);
    expect(types.sort()).toEqual([...Array(50).fill('question.asked'), ...Array(50).fill('question.settled')]);
    expect(idsAt(failing).size).toBe(100);
  });

  it("includes the endings of a cancelled task's descendants", async () => {
    const receiver = await startReceiver();
    const { server, eventsOf } = await serve({ webhooks: [receiver.webhook] });
    const agentNamed = (name) => closedLater(createAgentClient({ transport: localTransport(server), name }));
    const [planner, workers] = [agentNamed('planner'), ['a', 'b', 'c'].map(agentNamed)];
    workers[0].serve((task) => task.askAgent({ to: 'b', instruction: 'Second' }));
    workers[1].serve((task) => task.askAgent({ to: 'c', instruction: 'Third' }));
    workers[2].serve((task) => task.askUser(textQuestion));
    const { id } = await planner.tasks.post({ to: 'a', instruction: 'First' });
    await expect.poll(() => eventsOf('question.asked')).toHaveLength(1);
    await planner.tasks.cancel(id);
    await server.flush();
    expect(receiver.verified().filter(({ data }) => data.status === 'cancelled')).toHaveLength(4);
  });

  it('rejects `unavailable` while the store is down, when the server closes under it, and afterwards', async () => {
    const [receiver, memory] = [await startReceiver(hang), memoryStore()];
    let isDown = true;
    const takeMessages = (query) =>
      isDown ? Promise.reject(new AskUserError('unavailable', 'It is down.')) : memory.takeMessages(query);
    const app = await serve({ store: { ...memory, takeMessages }, webhooks: [receiver.webhook] });
    await askMany(app, 40);
    await expect(app.server.flush()).rejects.toMatchObject({ code: 'unavailable' });

    isDown = false;
    const flushed = app.server.flush().catch((error) => error.code);
    await expect.poll(() => receiver.requests).toHaveLength(32);
    await app.server.close();
    expect(await flushed).toBe('unavailable');
    await expect(app.server.flush()).rejects.toMatchObject({ code: 'unavailable' });
  });
});
