import { createAgentClient, createUserClient } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { manualClock } from 'askuser/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { failureOf } from '../support/app.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { createLocalServer } from '../support/server.ts';
import { startProxy } from './proxy.ts';
import { closedLater, usePostgres } from './support.ts';

const question = { type: 'text', question: 'Which region?' };
const never = 86_400_000;

describeWithPostgres('several servers on PostgreSQL', () => {
  const postgres = usePostgres({ fsync: 'off' });

  async function startNode(schema, { url = postgres.url, pollMs = 50, clock } = {}) {
    const store = postgresStore({ url, schema });
    const server = closedLater(createLocalServer({ store, clock, limits: { pollMs } }));
    await server.sweep();
    const transport = localTransport(server);
    return {
      store,
      server,
      newAgent: (options) => closedLater(createAgentClient({ transport, ...options })),
      newUser: () => closedLater(createUserClient({ transport })),
    };
  }

  function startTwo(options) {
    const schema = postgres.newSchema();
    return Promise.all([startNode(schema, options), startNode(schema, options)]);
  }

  /** The agent asks on one, for a task whose worker asks the user, who are both on the other. */
  async function expectRoundTrips(one, other) {
    const user = other.newUser();
    user.on('asked', ({ id, question }) => user.respond(id, { text: `Re: ${question}` }));
    other.newAgent({ name: 'reviewer' }).serve((task) => task.askUser({ type: 'text', question: task.instruction }));
    await expect.poll(() => user.getState().connection).toBe('open');
    const agent = one.newAgent();
    for (const text of ['a', 'b']) {
      expect(await agent.askUser({ type: 'text', question: text })).toMatchObject({ text: `Re: ${text}` });
      expect(await agent.askAgent({ to: 'reviewer', instruction: text })).toMatchObject({ text: `Re: ${text}` });
    }
  }

  it('asks on one and answers on another, by notifications alone', async () => {
    await expectRoundTrips(...(await startTwo({ pollMs: never })));
  });

  it('does the same by polling where LISTEN is refused', async () => {
    const proxy = await startProxy(postgres);
    proxy.refusesListen = true;
    await expectRoundTrips(...(await startTwo({ url: proxy.url })));
    expect(proxy.refused).toBeGreaterThanOrEqual(2);
  });

  it('makes one question of a key, and takes one answer, when both servers race', async () => {
    const nodes = await startTwo();
    const [agents, users] = [nodes.map((node) => node.newAgent()), nodes.map((node) => node.newUser())];
    for (let round = 0; round < 10; round++) {
      const [first, second] = await Promise.all(
        agents.map((agent) => agent.questions.post(question, { key: `${round}` })),
      );
      expect(second.id).toBe(first.id);
      const replies = await Promise.allSettled(
        users.map((user, index) => user.respond(first.id, { text: `${index}` })),
      );
      const winner = replies.findIndex(({ status }) => status === 'fulfilled');
      expect(replies[1 - winner].reason).toMatchObject({ code: 'already_settled' });
      for (const agent of agents) expect((await agent.questions.wait(first.id)).text).toBe(`${winner}`);
    }
  });

  it('expires what a server that is gone created, with nobody looking', async () => {
    const [gone, survivor] = await startTwo();
    const { id, expiresAt } = await gone.newAgent().questions.post(question, { timeoutMs: 500 });
    await gone.server.close();
    const expired = { endedAt: expiresAt.getTime(), labels: { status: 'expired' } };
    await expect.poll(() => survivor.store.get(id)).toMatchObject(expired);
  });

  it('has done so by the time that a manual clock has advanced, with no poll', async () => {
    const clock = manualClock();
    const [gone, survivor] = await startTwo({ clock, pollMs: never });
    await expect.poll(() => postgres.query("select from pg_stat_activity where query like 'listen %'")).toHaveLength(2);
    const { id } = await gone.newAgent().questions.post(question);
    await gone.server.close();
    await clock.advance(300_000);
    expect(await survivor.store.get(id)).toMatchObject({ labels: { status: 'expired' } });
  });

  it.each([3_600_000, -3_600_000])("goes by the database's time on a machine that is %i ms off", async (offMs) => {
    const trueNow = Date.now;
    const spy = vi.spyOn(Date, 'now').mockImplementation(() => trueNow() + offMs);
    onTestFinished(() => spy.mockRestore());
    const [one, other] = await startTwo();
    const agent = one.newAgent();
    const { id, createdAt } = await agent.questions.post(question);
    expect(Math.abs(createdAt - trueNow())).toBeLessThan(60_000);
    expect(await other.newUser().respond(id, { text: 'eu' })).toMatchObject({ status: 'answered' });
    await expect(agent.askUser(question, { timeoutMs: 50 })).rejects.toMatchObject({ code: 'expired' });
  });

  it('does not keep a question pending that ended and was pruned on another server meanwhile', async () => {
    const proxy = await startProxy(postgres);
    proxy.refusesListen = true;
    const [stale, other] = await startTwo({ url: proxy.url, pollMs: never });
    const [agent, user] = [stale.newAgent(), stale.newUser()];
    const { id } = await agent.questions.post(question, { key: 'k' });
    const waiting = failureOf(agent.questions.wait(id));
    await expect.poll(() => user.getState().pending).toHaveLength(1);
    // Once this answer has come by the agent's feed, the server has no more reason to read the scope.
    const probe = agent.askUser(question);
    await expect.poll(() => user.getState().pending).toHaveLength(2);
    await user.respond(user.getState().pending[1].id, { text: 'eu' });
    await probe;
    await other.newAgent().questions.cancel(id);
    expect(await other.server.prune({ before: Date.now() + never })).toEqual({ deleted: 2 });

    await expect(user.respond(id, { text: 'eu' })).rejects.toMatchObject({ code: 'not_found' });
    expect(await waiting).toMatchObject({ code: 'not_found' });
    const again = await agent.questions.post(question, { key: 'k' });
    expect(again.id).not.toBe(id);
    await expect.poll(() => user.getState().pending).toEqual([again]);
  });

  it('holds calls while the database is down, and completes them once it is back', async () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const [one, other] = await startTwo();
    const [agent, user] = [one.newAgent(), other.newUser()];
    const before = agent.askUser(question);
    await expect.poll(() => user.getState().pending).toHaveLength(1);
    await postgres.halt();
    const answering = user.respond(user.getState().pending[0].id, { text: 'eu' });
    const during = agent.questions.post(question);
    const failure = await failureOf(one.server.stats());
    await postgres.start();
    expect(failure).toMatchObject({ code: 'unavailable' });
    await answering;
    expect((await before).text).toBe('eu');
    await expect.poll(() => user.getState().pending).toEqual([await during]);
  });
});
