import { localTransport, memoryStore } from 'askuser/server';
import { describe, expect, it } from 'vitest';
import { onEachStore, question, startCounted, task, times } from '../load/support.ts';
import { serveChecked } from '../rest/contract.ts';
import { failureOf, startApp } from '../support/app.ts';
import { byToken } from '../support/served.ts';
import { createLocalServer } from '../support/server.ts';

const refund = { type: 'approval', question: 'Refund?', action: { name: 'refund', input: { amount: 120 } } };
const idsOf = (items) => items.map(({ id }) => id);

async function pagesOf(server, query = {}) {
  const pages = [];
  for (let cursor: string | undefined; pages.length === 0 || cursor; ) {
    const page = await server.audit({ ...query, cursor });
    pages.push(page.items);
    cursor = page.nextCursor;
  }
  return pages;
}

onEachStore((newDatabase) => {
  it("gives a tenant's questions once each, newest first, and nothing else", async () => {
    const { server, clock, agent, user, newAgent } = startApp({ store: newDatabase()() });
    const tenant = 'Äcme / \0';
    const principal = { role: 'agent', name: 'ci', tenant, users: '*' };
    const foreign = await newAgent({ transport: localTransport(server, principal) }).questions.post(question);
    await agent.tasks.post(task);
    const granting = await agent.questions.post({ ...refund, remember: 'Always' });
    await user.respond(granting.id, { approved: true, remember: true });
    const asked = [await agent.questions.get(granting.id)];
    for (const name of ['bob', 'alice', 'bob', 'carol']) {
      await clock.advance(1);
      asked.unshift(await agent.questions.post(question, { user: name }));
    }
    expect(await server.audit()).toEqual({ items: asked });
    expect(await pagesOf(server, { limit: 2 })).toEqual([asked.slice(0, 2), asked.slice(2, 4), asked.slice(4)]);
    expect(await server.audit({ limit: 5 })).toEqual({ items: asked });
    expect(await server.audit({ tenant })).toEqual({ items: [foreign] });
    const [since, until] = [asked[3].createdAt, asked[1].createdAt.getTime()];
    expect((await server.audit({ since, until })).items).toEqual(asked.slice(2, 4));
    expect((await server.audit({ since: -8e15, until: 8e15 })).items).toEqual(asked);
  });

  it('gives a shared question once, and finds it by anyone who has been asked', async () => {
    const { server, clock, agent, newUser } = startApp({ store: newDatabase()() });
    const escalate = [{ afterMs: 1_000, users: ['meg'] }];
    const { id } = await agent.questions.post(refund, { users: ['fay', 'fred'], quorum: 2, escalate });
    const foundFor = async (user) => idsOf((await server.audit({ user })).items);
    expect([await foundFor('fred'), await foundFor('meg')]).toEqual([[id], []]);
    await clock.advance(1_000);
    for (const user of ['meg', 'fred']) await newUser({ user }).respond(id, { approved: true });
    await server.flush();
    expect(idsOf((await newUser({ user: 'fay' }).history()).items)).toEqual([id]);
    expect(await foundFor('meg')).toEqual([id]);
    const responses = [{ by: 'meg' }, { by: 'fred' }];
    expect(await server.audit()).toMatchObject({ items: [{ id, status: 'answered', user: 'fay', responses }] });
  });

  it('goes by createdAt after a clock that was a day ahead, and shows nothing overdue as pending', async () => {
    const start = 1_900_000_000_000;
    const clock = { time: start + 86_400_000, now: () => clock.time, schedule: () => () => {} };
    const open = newDatabase();
    const wrong = startCounted(open(), { clock });
    const restarted = await wrong.agent().questions.post(question);
    await wrong.server.close();
    clock.time = start;
    const { server, agent } = startCounted(open(), { clock });
    await agent().questions.get(restarted.id);
    const asked = [restarted];
    for (const user of ['default', 'other', 'default']) {
      clock.time += 1_000;
      asked.unshift(await agent().questions.post(question, { user }));
    }
    expect(idsOf((await pagesOf(server, { limit: 1 })).flat())).toEqual(idsOf(asked));
    expect(idsOf((await server.audit({ until: start + 2_000 })).items)).toEqual(idsOf(asked.slice(2)));
    expect((await server.audit({ since: start + 3_001 })).items).toEqual([]);
    clock.time += 3_600_000;
    expect((await server.audit()).items).toMatchObject(asked.map(({ id }) => ({ id, status: 'expired' })));
  });
});

describe('filters', () => {
  it('must all hold', async () => {
    const { server, clock, agent, newAgent } = startApp();
    const post = (by, input, options) => clock.advance(1).then(() => by.questions.post(input, options));
    const metadata = { order: 42, tags: { a: 1, b: [2] }, none: null };
    const a = await post(agent, refund, { user: 'fay', metadata });
    const b = await post(newAgent({ name: 'ci' }), question, { user: 'fay', workflow: 'w', metadata: { order: '42' } });
    const c = await post(agent, { ...refund, action: { name: 'deploy', input: {} } }, { workflow: 'w' });
    for (const [query, expected] of [
      [{ user: 'fay' }, [b, a]],
      [{ agent: 'ci' }, [b]],
      [{ workflow: 'w' }, [c, b]],
      [{ workflow: 'w', user: 'fay' }, [b]],
      [{ action: 'refund' }, [a]],
      [{ metadata: { order: 42 } }, [a]],
      [{ metadata: { tags: { b: [2], a: 1 }, none: null } }, [a]],
      [{ metadata: { tags: { a: 1 } } }, []],
      [{ metadata: JSON.parse('{ "__proto__": {} }') }, []],
      [{ metadata: {} }, [c, b, a]],
    ])
      expect(await server.audit(query), JSON.stringify(query)).toEqual({ items: expected });
  });

  it('examine a bounded number of rows for a page, which may be empty and have a cursor', async () => {
    const inner = memoryStore();
    let examined = 0;
    async function scan(query) {
      const rows = await inner.scan(query);
      examined += rows.length;
      return rows;
    }
    const { server, clock, agent } = startApp({ store: { ...inner, scan } });
    const rare = await agent.questions.post(refund);
    await clock.advance(1);
    await times(2_500, (index) => agent.questions.post(question, { user: `u${index % 10}` }));
    expect(await server.audit({ action: 'refund' })).toEqual({ items: [], nextCursor: expect.any(String) });
    expect(examined).toBeLessThanOrEqual(1_200);
    expect(await pagesOf(server, { action: 'refund' })).toEqual([[], [], [rare]]);
    examined = 0;
    await server.audit({ limit: 10 });
    expect(examined).toBe(11);
  });
});

it('ends a page of large questions early, and loses none', async () => {
  const { server, agent } = startApp();
  const action = { name: 'write', input: { text: 'x'.repeat(250_000) } };
  await times(40, () => agent.questions.post({ ...refund, action }));
  const pages = await pagesOf(server);
  expect(pages.length).toBeGreaterThan(1);
  expect(new Set(idsOf(pages.flat())).size).toBe(40);
});

describe('server.audit refuses', () => {
  it.each([
    [{ since: new Date('x') }, 'since'],
    [{ until: 'yesterday' }, 'until'],
    [{ cursor: 'abc' }, 'cursor'],
    [{ limit: 501 }, 'limit'],
    [{ metadata: [1] }, 'metadata'],
    [{ tenant: '' }, 'tenant'],
    [{ status: 'approved' }, 'status'],
  ])('%j', async (query, field) => {
    expect(await failureOf(startApp().server.audit(query))).toMatchObject({ code: 'invalid', issues: [{ field }] });
  });

  it('a store with no scan, by name', async () => {
    const { server } = startApp({ store: { ...memoryStore(), scan: undefined } });
    await expect(server.audit()).rejects.toMatchObject({ code: 'invalid', message: expect.stringContaining('scan') });
  });

  it('rows that a wrapper has left encoded', async () => {
    const inner = memoryStore();
    const scan = async (query) => (await inner.scan(query)).map((row) => ({ ...row, data: { sealed: '…' } }));
    const { server, agent } = startApp({ store: { ...inner, scan } });
    await agent.questions.post(question);
    await expect(server.audit()).rejects.toThrow('must wrap scan too');
  });

  it('once the server is closed', async () => {
    const server = createLocalServer();
    await server.close();
    await expect(server.audit()).rejects.toMatchObject({ code: 'unavailable' });
  });
});

describe('GET /v1/audit', () => {
  it('takes the same conditions, as its document describes them', async () => {
    const { ok, get, clock, document } = await serveChecked();
    const first = await ok('/v1/questions', { ...refund, user: 'fay', metadata: { order: 42 } });
    await clock.advance(1);
    const second = await ok('/v1/questions', question);
    const audit = (query) => ok(`/v1/audit?${new URLSearchParams(query)}`);
    const { items, nextCursor: cursor } = await audit({ limit: 1 });
    expect([items, await audit({ cursor })]).toEqual([[second], { items: [first] }]);
    expect(await audit({ since: second.createdAt })).toEqual({ items: [second] });
    expect(await audit({ until: second.createdAt })).toEqual({ items: [first] });
    expect(await audit({ user: 'fay', agent: 'default', metadata: '{"order":42}' })).toEqual({ items: [first] });
    for (const query of ['metadata=order', 'metadata=1', 'since=30', 'user='])
      expect((await get(`/v1/audit?${query}`)).body.error.issues[0].field).toBe(query.split('=')[0]);
    const described = document.paths['/v1/audit'].get.parameters.find(({ name }) => name === 'metadata');
    expect(described.schema).toMatchObject({ type: 'string', contentMediaType: 'application/json' });
  });

  it('keeps an auditor to its tenant', async () => {
    const { get } = await serveChecked({
      authenticate: byToken({ a: { role: 'auditor', name: 'a', tenant: 'acme' } }),
    });
    const statusFor = async (tenant) => (await get(`/v1/audit?tenant=${tenant}`, { token: 'a' })).status;
    expect([await statusFor('acme'), await statusFor('default')]).toEqual([200, 403]);
  });
});

it('finds questions by when and how they ended, and by who decided', async () => {
  const { server, clock, agent, newUser } = startApp();
  const [fay, fred] = ['fay', 'fred'].map((user) => newUser({ user }));
  const post = async () => (await agent.questions.post(refund, { users: ['fay', 'fred'], quorum: 2 })).id;
  const [approved, denied, pending] = [await post(), await post(), await post()];
  for (const id of [approved, denied, pending]) await fay.respond(id, { approved: true });
  await clock.advance(1_000);
  await fred.respond(denied, { approved: false });
  await clock.advance(1_000);
  await fred.respond(approved, { approved: true });
  const found = async (query) => idsOf((await server.audit(query)).items);
  expect(await found({ settledSince: new Date(clock.now()) })).toEqual([approved]);
  expect(await found({ settledUntil: clock.now() })).toEqual([denied]);
  expect(await found({ settledUntil: clock.now() - 1_000 })).toEqual([]);
  expect([await found({ status: 'pending' }), await found({ status: 'denied' })]).toEqual([[pending], [denied]]);
  expect(await found({ status: 'ended' })).toEqual([denied, approved]);
  expect([await found({ by: 'fay' }), await found({ by: 'fred' })]).toEqual([[approved], [denied, approved]]);
});
