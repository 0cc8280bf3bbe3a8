// Who waits for whom in the outbox, counted in rows and messages.
import { AskUserError, createAgentClient, createUserClient } from 'askuser/client';
import { localTransport, memoryStore } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { manualClock } from 'askuser/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { closedLater, usePostgres } from '../stores/support.ts';
import { deferred } from '../support/app.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { createLocalServer } from '../support/server.ts';
import { listening, onEveryStore, region } from './support.ts';

const patiently = { timeout: 20_000 };
const repeat = (count, work) => Promise.all(Array.from({ length: count }, work));

function start(store, clock = manualClock()) {
  const errors = [];
  const onEvent = ({ type, error }) => type === 'error' && errors.push(error.message);
  const server = closedLater(createLocalServer({ store, clock, onEvent }));
  const as = (role, tenant, name) => ({
    transport: localTransport(server, { role, tenant, name, users: '*', agents: '*' }),
  });
  return {
    server,
    clock,
    errors,
    agent: (tenant, name = 'asker') => closedLater(createAgentClient(as('agent', tenant, name))),
    person: (tenant, name) => listening(closedLater(createUserClient(as('user', tenant, name)))),
  };
}

/** Commits to the scopes that match wait, until `open()`. */
function gated(store, pattern) {
  const { promise, resolve: open } = deferred();
  const gate = { open, waiting: 0 };
  async function commit(scope, given) {
    if (pattern.test(scope)) {
      gate.waiting++;
      await promise;
    }
    return store.commit(scope, given);
  }
  return { gate, store: { ...store, commit } };
}

onEveryStore((newStore) => {
  it("shows another tenant's question, and a third's history, while a backlog has every place", async () => {
    const { gate, store } = gated(newStore(), /^q\/big\/[^+]/);
    const { agent, person, server, clock } = start(store);
    // It must open before the server closes.
    onTestFinished(gate.open);
    const big = ['a', 'b', 'c', 'd'].map((name) => agent('big', name));
    await repeat(100, (_, index) => big[index % 4].questions.post(region, { users: ['p1', 'p2'] }));
    await expect.poll(() => gate.waiting, patiently).toBeGreaterThan(0);

    const fay = person('small', 'fay');
    const { id } = await agent('small').questions.post(region, { users: ['fay', 'fred'] });
    await expect.poll(fay.pendingIds, patiently).toEqual([id]);
    // A list that waited for the backlog would do so on a timer.
    const carl = person('third', 'carl');
    await carl.history();
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    await carl.history({ status: 'ended' }).finally(() => vi.useRealTimers());

    gate.open();
    await expect.poll(() => clock.advance(5_000).then(server.stats), patiently).toMatchObject({ outbox: 0 });
    expect((await person('big', 'p2').history({ limit: 100 })).items).toHaveLength(100);
  });

  it('lists a question that has just been asked, though the outbox has not come to it', async () => {
    const takeMessages = async () => ({ messages: [], nextDueAt: null });
    const { agent, person } = start({ ...newStore(), takeMessages });
    const { id } = await agent('t').questions.post(region, { users: ['Fay Ünal', 'fred'] });
    expect((await person('t', 'Fay Ünal').history()).items).toMatchObject([{ id }]);
    expect((await person('other', 'fred').history()).items).toEqual([]);
  });
});

describe('a pointer', () => {
  it('that fails is reported, and is written once it can be', async () => {
    const store = memoryStore();
    let isDown = true;
    const commit = (scope, given) =>
      isDown && scope.endsWith('/fay')
        ? Promise.reject(new AskUserError('unavailable', 'Down.'))
        : store.commit(scope, given);
    const { agent, person, server, clock, errors } = start({ ...store, commit });
    const fay = person('t', 'fay');
    const { id } = await agent('t').questions.post(region, { users: ['fay', 'fred'] });
    await server.flush();
    expect(errors).toEqual(['Down.']);
    isDown = false;
    await clock.advance(250);
    await expect.poll(fay.pendingIds).toEqual([id]);
  });

  it("that hangs is reported, and then holds up not even its own agent's other questions", async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    const { gate, store } = gated(memoryStore(), /\/fay$/);
    const { agent, person, errors, server } = start(store, { now: () => 1_900_000_000_000, schedule: () => () => {} });
    onTestFinished(gate.open);
    const [asker, fred, meg] = [agent('t'), person('t', 'fred'), person('t', 'meg')];
    await repeat(40, () => asker.questions.post(region, { users: ['fay', 'fred'] }));
    const { id } = await asker.questions.post(region, { users: ['meg', 'max'] });
    await expect.poll(() => fred.pendingIds().length, patiently).toBeGreaterThanOrEqual(8);

    await vi.advanceTimersByTimeAsync(5_000);
    await expect.poll(meg.pendingIds, patiently).toEqual([id]);
    await expect.poll(fred.pendingIds, patiently).toHaveLength(40);
    await expect.poll(() => server.stats(), patiently).toMatchObject({ outbox: 40 });
    expect([...new Set(errors)]).toEqual(['The store has left a change to q/t/fay unanswered for over 5 s.']);
  });
});

describeWithPostgres('two servers on PostgreSQL', () => {
  const postgres = usePostgres({ fsync: 'off' });

  it("take each of a backlog's messages once", async () => {
    const [schema, clock, taken] = [postgres.newSchema(), manualClock(), []];
    const nodes = [0, 1].map(() => {
      const store = postgresStore({ url: postgres.url, schema });
      async function takeMessages(query) {
        const given = await store.takeMessages(query);
        taken.push(...given.messages);
        return given;
      }
      return start({ ...store, takeMessages }, clock);
    });
    const agents = nodes.map(({ agent }) => agent('big'));
    await repeat(100, (_, index) => agents[index % 2].questions.post(region, { users: ['p1', 'p2'] }));
    await Promise.all(nodes.map(({ server }) => server.flush()));
    await expect.poll(() => nodes[0].server.stats(), patiently).toMatchObject({ outbox: 0 });
    expect(taken).toHaveLength(100);
  });
});
