// A shared question and its pointers are committed apart. These tests let time, a prune or an outage come between them.
import { AskUserError, createAgentClient, createUserClient } from 'askuser/client';
import { localTransport, memoryStore } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { describe, expect, it } from 'vitest';
import { closedLater, usePostgres } from '../stores/support.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { createLocalServer } from '../support/server.ts';
import { approval, finance, HOUR, listening, onEveryStore, refund, region, startTeam, yes } from './support.ts';

const patiently = { timeout: 20_000 };
const idsIn = ({ items }) => items.map(({ id }) => id);

/** While `isDown`, nothing can be written in Fred's scope. */
function withOutage(store) {
  const outage = { isDown: false };
  const commit = (scope, given) =>
    outage.isDown && scope.endsWith('/fred')
      ? Promise.reject(new AskUserError('unavailable', 'Down.'))
      : store.commit(scope, given);
  return { outage, store: { ...store, commit } };
}

function start(options) {
  const server = closedLater(createLocalServer({ limits: { maxTimeoutMs: 8 * HOUR }, ...options }));
  const transport = localTransport(server);
  const person = (user) => listening(closedLater(createUserClient({ transport, user })));
  return { server, agent: closedLater(createAgentClient({ transport })), person };
}

onEveryStore((newStore) => {
  it.each(['the asking', 'the ending'])(
    'leaves nothing behind if it is pruned before %s reaches someone',
    async (missed) => {
      const { store, outage } = withOutage(newStore());
      const { agent, server, clock, fay, fred } = startTeam({ store, onEvent() {}, limits: { maxPendingPerUser: 1 } });
      outage.isDown = missed === 'the asking';
      const { id } = await agent.questions.post(region, { users: finance });
      if (!outage.isDown) await fred.next();
      outage.isDown = true;
      await fay.respond(id, { text: 'eu' });
      await server.prune({ before: clock.now() + 1 });
      expect(await fred.history()).toEqual({ items: [] });

      outage.isDown = false;
      await clock.advance(10_000);
      await expect.poll(fred.pendingIds, patiently).toEqual([]);
      // A pointer that had stayed open would fill his quota.
      const next = await agent.questions.post(region, { user: 'fred' });
      expect(idsIn(await fred.history())).toEqual([next.id]);
    },
  );

  it('shows large questions to all, in their feeds and page by page', { timeout: 60_000 }, async () => {
    const { agent, newUser, fay, fred } = startTeam({ store: newStore() });
    const action = { name: 'write', input: { body: 'é'.repeat(100_000) } };
    const ids = [];
    for (let count = 0; count < 4; count++)
      ids.push((await agent.questions.post({ ...approval, action }, { users: finance, quorum: 2 })).id);
    await fay.respond(ids[0], yes);
    const flo = listening(newUser({ user: 'flo' }));
    await expect.poll(flo.pendingIds, patiently).toEqual(ids);
    expect(flo.getState().pending[0]).toMatchObject({ action, responses: [{ by: 'fay' }] });
    await flo.respond(ids[0], yes);
    await expect.poll(fred.pendingIds, patiently).toEqual(ids.slice(1));
    const first = await fred.history({ limit: 3 });
    const rest = await fred.history({ cursor: first.nextCursor });
    expect([...idsIn(first), ...idsIn(rest)]).toEqual(ids.toReversed());
    expect(rest.items[0].answer.input).toEqual(action.input);
  });
});

describe('a memory store that forgets', () => {
  it.each([{ maxEnded: 1 }, { keepEndedMs: 0 }])('with %j, takes it off every list', async (options) => {
    const { agent, fay, fred, flo } = startTeam({ store: memoryStore(options) });
    const asked = agent.askApproval(refund, { users: finance, quorum: 2 });
    const [{ id }] = await Promise.all([fay.next(), fred.next(), flo.next()]);
    await fay.respond(id, yes);
    await fred.respond(id, yes);
    expect((await asked).by).toEqual(['fay', 'fred']);
    for (const person of [fay, fred, flo]) {
      await expect.poll(() => person.heard, patiently).toEqual(['asked pending', expect.stringMatching(/^settled/)]);
      expect([person.getState().responded, person.pendingIds()]).toEqual([undefined, []]);
      expect(await person.history({ status: 'pending' })).toEqual({ items: [] });
    }
  });
});

it('counts an escalation from when a clock that was a day ahead is put right', async () => {
  const clock = { time: 1_900_000_000_000 + 24 * HOUR, now: () => clock.time, schedule: () => () => {} };
  const { server, agent, person } = start({ clock });
  const [fay, meg] = [person('fay'), person('meg')];
  const escalate = [{ afterMs: HOUR, users: ['meg'] }];
  const { id } = await agent.questions.post(approval, { users: finance, quorum: 2, escalate, timeoutMs: 8 * HOUR });
  await fay.next();
  const pass = (ms) => {
    clock.time += ms;
    return server.sweep();
  };

  await pass(-24 * HOUR);
  await fay.respond(id, yes);
  await pass(HOUR - 1);
  expect(await meg.history()).toEqual({ items: [] });
  await pass(1);
  expect(await meg.next()).toMatchObject({ id, escalate: [{ at: new Date(clock.time) }] });
  await meg.respond(id, yes);
  await expect.poll(() => fay.heard, patiently).toEqual(['asked pending', 'settled answered']);
});

describeWithPostgres('three servers on PostgreSQL', () => {
  const postgres = usePostgres({ fsync: 'off' });

  it('count exactly a quorum when fifty people approve at once', { timeout: 60_000 }, async () => {
    const schema = postgres.newSchema();
    const nodes = [0, 1, 2].map(() => start({ store: postgresStore({ url: postgres.url, schema }) }));
    const users = Array.from({ length: 50 }, (_, index) => `person ${index}`);
    const people = users.map((user, index) => nodes[index % 3].person(user));
    const asked = nodes[0].agent.askApproval(refund, { users, quorum: 7 });
    for (const { pendingIds } of people) await expect.poll(pendingIds, patiently).toHaveLength(1);
    const [id] = people[0].pendingIds();
    const replies = await Promise.allSettled(people.map((person) => person.respond(id, yes)));

    const { by } = await asked;
    expect(by).toHaveLength(7);
    expect(users.filter((_, index) => replies[index].status === 'fulfilled').sort()).toEqual(by.toSorted());
    for (const { reason } of replies) if (reason) expect(reason).toMatchObject({ code: 'already_settled', by });
    for (const { heard } of people)
      await expect.poll(() => heard, patiently).toEqual(['asked pending', 'settled answered']);
  });
});
