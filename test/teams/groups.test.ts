import { createAgentClient, createUserClient } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { describe, expect, it } from 'vitest';
import { serveLinks } from '../links/support.ts';
import { closedLater, usePostgres } from '../stores/support.ts';
import { failureOf } from '../support/app.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { createLocalServer } from '../support/server.ts';
import {
  approval,
  directory,
  finance,
  HOUR,
  listening,
  onEveryStore,
  refund,
  region,
  startTeam,
  yes,
} from './support.ts';

const idsIn = ({ items }) => items.map(({ id }) => id);
const gone = { code: 'not_found' };
const patiently = { timeout: 20_000 };

function startGroups(members = {}, options = {}) {
  const table = directory({ finance: [...finance], ...members });
  const app = startTeam({ groups: table.groups, ...options });
  function change(group, names) {
    table.members[group] = names;
    return app.server.groupChanged({ group });
  }
  return { ...app, table, change };
}

/** With no client in between, which would try an `unavailable` call again. */
async function rest(server, path, body) {
  const init = body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await server.fetch(new Request(`http://localhost/v1${path}`, init), { trustAllCallers: true });
  return { http: response.status, ...(await response.json()) };
}

onEveryStore((newStore) => {
  it('asks all of a group but those in except, and follows who joins and leaves', async () => {
    const { agent, change, fay, fred, flo, meg } = startGroups({}, { store: newStore() });
    const asked = agent.askApproval(refund, { group: 'finance', except: ['flo'], quorum: 2 });
    const { id, ...question } = await fay.next();
    expect(question).toMatchObject({ group: 'finance', except: ['flo'], users: ['fay', 'fred'] });
    expect(await failureOf(flo.respond(id, yes))).toMatchObject(gone);
    await fay.respond(id, yes);

    await change('finance', ['fred', 'flo', 'meg']);
    expect(await meg.next()).toMatchObject({
      users: ['fred', 'meg'],
      formerUsers: ['fay'],
      responses: [],
      lapsedResponses: [{ by: 'fay', because: 'left', at: expect.any(Date) }],
    });
    await expect.poll(() => fay.heard, patiently).toEqual(['asked pending', 'settled unknown']);
    expect(await fred.respond(id, yes)).toMatchObject({ status: 'pending' });
    await meg.respond(id, yes);
    expect(await asked).toMatchObject({ by: ['fred', 'meg'] });
    expect([flo.heard, idsIn(await flo.history()), idsIn(await fay.history())]).toEqual([[], [], []]);
  });

  it('counts and audits a question once, and prunes the pointers of its group and of those who left', async () => {
    const store = newStore();
    const { agent, server, clock, change, meg } = startGroups({}, { store });
    const { id } = await agent.questions.post(approval, { group: 'finance' });
    await change('finance', ['meg']);
    await server.flush();
    expect([idsIn(await server.audit({ user: 'fay' })), (await server.stats()).questions.pending]).toEqual([[id], 1]);
    await meg.respond(id, yes);
    await server.flush();
    await server.prune({ before: clock.now() + 1 });
    expect(await store.list({ by: 'agent', value: 'q/default/+default', limit: 10 })).toEqual([]);
  });

  it('escalates to whoever is in a group by then', async () => {
    const { agent, clock, table, server, meg, max } = startGroups({ managers: ['max'] }, { store: newStore() });
    const escalate = [{ afterMs: HOUR, group: 'managers' }];
    const { id } = await agent.questions.post(approval, { group: 'finance', escalate, timeoutMs: 8 * HOUR });
    table.members.managers = ['meg'];
    await server.groupChanged({ group: 'managers' });
    expect(await failureOf(meg.getQuestion(id))).toMatchObject(gone);
    await clock.advance(HOUR);
    expect(await meg.next()).toMatchObject({ users: [...finance, 'meg'] });
    expect(await failureOf(max.respond(id, yes))).toMatchObject(gone);
    expect(await meg.respond(id, yes)).toMatchObject({ status: 'answered' });
  });
});

describe('when the host never says that a group has changed', () => {
  const attachments = [{ type: 'code', text: 'select 1' }];
  it.each([
    ['approve', (fay, id) => fay.respond(id, yes)],
    ['deny', (fay, id) => fay.respond(id, { approved: false })],
    ['skip', (fay, id) => fay.skip(id)],
    ['extend', (fay, id) => fay.extend(id)],
    ['write to the agent', (fay, id) => fay.sendMessage(id, 'Why?')],
    ['read', (fay, id) => fay.getQuestion(id)],
    ['read an attachment', (fay, id) => fay.attachment(id, 0)],
  ])('someone who has left cannot %s', async (_, act) => {
    const { agent, server, table, fay } = startGroups();
    const { id } = await agent.questions.post({ ...approval, attachments }, { group: 'finance', discuss: true });
    await fay.next();
    await server.flush();
    table.members.finance = ['fred'];
    expect(await failureOf(act(fay, id))).toMatchObject(gone);
    expect(await agent.questions.get(id)).toMatchObject({ status: 'pending', users: ['fred'] });
  });

  it.each([
    ['a list', async ({ fay }) => idsIn(await fay.history())],
    ['a key', async ({ server }) => (await rest(server, '/questions/by-key?key=k&shared=true&user=fay')).id ?? []],
    [
      'a new client',
      async ({ newUser }) => {
        const client = newUser({ user: 'fay' });
        await expect.poll(() => client.getState().connection).toBe('open');
        return client.getState().pending;
      },
    ],
  ])('they do not find it by %s', async (_, find) => {
    const app = startGroups();
    await app.agent.questions.post(approval, { group: 'finance', key: 'k' });
    await app.fay.next();
    await app.server.flush();
    expect(await find(app)).not.toEqual([]);
    app.table.members.finance = ['fred'];
    expect(await find(app)).toEqual([]);
  });

  it('their open page is told nothing more, and has the question again if they come back', async () => {
    const { agent, server, table, change, fay } = startGroups();
    const { id } = await agent.questions.post(approval, { group: 'finance' });
    await fay.next();
    await server.flush();
    const states = [];
    fay.subscribe((state) => states.push(state));
    table.members.finance = ['fred'];
    await agent.questions.sendMessage(id, 'It is for Zoe.');
    await expect.poll(() => fay.heard).toEqual(['asked pending', 'settled unknown']);
    expect(JSON.stringify(states)).not.toContain('Zoe');
    await change('finance', finance);
    expect(await fay.next()).toMatchObject({ id });
  });

  it('their approval does not make up a quorum, and someone who has joined can answer', async () => {
    const { agent, server, table, fay, fred, meg } = startGroups();
    const { id } = await agent.questions.post(approval, { group: 'finance', quorum: 2 });
    await fay.respond(id, yes);
    await server.flush();
    table.members.finance = ['fred', 'meg'];
    expect(await fred.respond(id, yes)).toMatchObject({ status: 'pending', responses: [{ by: 'fred' }] });
    expect(await meg.respond(id, yes)).toMatchObject({
      status: 'answered',
      responses: [{ by: 'fred' }, { by: 'meg' }],
    });
  });

  it('their link is dead', async () => {
    const table = directory({ finance });
    const { agent, server, tokenFor } = await serveLinks({ groups: table.groups });
    const { id } = await agent.questions.post(approval, { group: 'finance' });
    const headers = { authorization: `Bearer ${await tokenFor(id, 'fay')}` };
    const read = async () =>
      (await server.fetch(new Request(`http://localhost/v1/questions/${id}`, { headers }))).status;
    expect(await read()).toBe(200);
    table.members.finance = ['fred'];
    expect(await read()).toBe(401);
  });
});

describe('a look-up that a change overtakes', () => {
  it('does not let someone who has left approve', async () => {
    const { agent, server, table, change } = startGroups({ night: ['ned', 'nan'] });
    const { id } = await agent.questions.post(approval, { group: 'night' });
    await server.flush();
    table.isHeld = true;
    const approving = rest(server, `/questions/${id}/respond`, { ...yes, user: 'ned' });
    await expect.poll(() => table.held.length).toBe(1);
    table.isHeld = false;
    await change('night', ['nan']);
    table.held[0]();
    expect(await approving).toMatchObject({ http: 404 });
    expect(await agent.questions.get(id)).toMatchObject({ status: 'pending', users: ['nan'] });
  });

  it('does not keep a new question from someone who joined meanwhile', async () => {
    const { agent, table, change, meg } = startGroups();
    table.isHeld = true;
    const posting = agent.questions.post(approval, { group: 'finance' });
    await expect.poll(() => table.held.length).toBe(1);
    table.isHeld = false;
    await change('finance', ['meg']);
    table.held[0]();
    expect(await meg.next()).toMatchObject({ id: (await posting).id, users: ['meg'] });
  });
});

describe('a group with too few people', () => {
  const escalate = [{ afterMs: HOUR, users: ['max'] }];
  const timeoutMs = 8 * HOUR;

  it('waits for a member, if there is nowhere to escalate to', async () => {
    const { agent, change, meg } = startGroups({ night: ['flo'] });
    const asked = agent.askUser(region, { group: 'night', except: ['flo'], key: 'k' });
    await expect.poll(async () => (await agent.questions.list()).items).toMatchObject([{ users: [], user: '' }]);
    await change('night', ['meg']);
    await meg.respond((await meg.next()).id, { text: 'eu' });
    expect(await asked).toMatchObject({ text: 'eu' });
  });

  it('escalates at once, through every empty group', async () => {
    const { agent, max } = startGroups({ night: [], day: [] });
    const steps = [{ afterMs: HOUR / 2, group: 'day' }, ...escalate];
    await agent.questions.post(region, { group: 'night', escalate: steps, timeoutMs });
    expect(await max.next()).toMatchObject({ users: ['max'] });
  });

  it('escalates when the last member leaves', async () => {
    const { agent, change, max } = startGroups();
    await agent.questions.post(region, { group: 'finance', escalate, timeoutMs });
    await change('finance', []);
    expect(await max.next()).toMatchObject({ users: ['max'] });
  });

  it('goes on waiting after its only member approves, and ends when all skip', async () => {
    const { agent, fay } = startGroups({ night: ['fay'] });
    const [first, second] = await Promise.all(
      [2, 1].map((quorum) => agent.questions.post(approval, { group: 'night', quorum })),
    );
    expect(await fay.respond(first.id, yes)).toMatchObject({ status: 'pending' });
    expect(await fay.skip(second.id)).toMatchObject({ status: 'skipped' });
  });
});

describe('a look-up that fails', () => {
  it.each([
    ['throws', () => Promise.reject(new Error('No database.'))],
    ['gives nothing', () => undefined],
    ['gives rows', () => [{ name: 'fay' }]],
    ['gives one string', () => 'fay'],
  ])('is unavailable if it %s, is reported, and approves nothing', async (_, broken) => {
    const errors = [];
    let groups = () => ['ned'];
    const { agent, server } = startTeam({
      groups: () => groups(),
      onEvent: ({ error }) => error && errors.push(error),
    });
    const post = { ...approval, group: 'finance', key: 'k' };
    const { id } = await rest(server, '/questions', post);
    await server.flush();
    groups = broken;
    expect(await rest(server, `/questions/${id}/respond`, { ...yes, user: 'ned' })).toMatchObject({ http: 503 });
    expect(await rest(server, '/questions', { ...post, key: 'other' })).toMatchObject({ http: 503 });
    expect(await failureOf(server.groupChanged({ group: 'finance' }))).toMatchObject({ code: 'unavailable' });
    expect(errors[0].message).toContain('groups');
    // The agent can still find what it has asked, and take it back.
    expect(await rest(server, '/questions', post)).toMatchObject({ id, status: 'pending' });
    expect(await agent.questions.cancel(id)).toMatchObject({ status: 'cancelled' });
  });

  it.each([
    ['throws', () => Promise.reject(new Error('Down.'))],
    ['gives over 200', () => [...finance, ...Array.from({ length: 200 }, (_, index) => `p${index}`)]],
  ])('keeps only that question from a page while it %s, and holds up no other tenant', async (_, broken) => {
    let isDown = false;
    const groups = ({ tenant }) => (isDown && tenant === 'default' ? broken() : finance);
    const { agent, server, fay, newAgent, newUser } = startTeam({ groups, onEvent() {}, limits: { heartbeatMs: 500 } });
    const { id } = await agent.questions.post(approval, { group: 'finance' });
    await fay.next();
    await server.flush();
    isDown = true;
    await agent.questions.sendMessage(id, 'It is for Zoe.');
    await server.flush();
    const own = await agent.questions.post(region, { user: 'fay' });
    const newPage = listening(newUser({ user: 'fay' }));
    await expect.poll(fay.pendingIds, patiently).toContain(own.id);
    await expect.poll(newPage.pendingIds, patiently).toEqual([own.id]);
    expect(JSON.stringify(fay.getState())).not.toContain('Zoe');
    expect(await fay.respond(own.id, { text: 'eu' })).toMatchObject({ status: 'answered' });

    const inAcme = (principal) => ({ transport: localTransport(server, { ...principal, tenant: 'acme' }) });
    const asked = newAgent(inAcme({ role: 'agent', name: 'shop', groups: '*' })).askApproval(refund, {
      group: 'finance',
    });
    const theirs = listening(newUser(inAcme({ role: 'user', name: 'fay' })));
    await theirs.respond((await theirs.next()).id, yes);
    expect(await asked).toMatchObject({ by: ['fay'] });
    isDown = false;
    for (const page of [fay, newPage])
      await expect.poll(() => page.getState().pending, patiently).toMatchObject([{ id, messages: [{}] }]);
  });
});

describe('asking a group', () => {
  const people = (count) => Array.from({ length: count }, (_, index) => `p${index}`);

  it('takes 200 people, and no more', async () => {
    const { agent, newUser } = startGroups({ most: people(200), more: people(201) });
    await agent.questions.post(region, { group: 'most' });
    expect((await listening(newUser({ user: 'p199' })).next()).users).toHaveLength(200);
    expect(await failureOf(agent.askUser(region, { group: 'more' }))).toMatchObject({
      code: 'invalid',
      message: expect.stringContaining('has 201 people; the limit is 200'),
    });
  });

  it('needs the principal to list it, and none of its members', async () => {
    const { server, newAgent, newUser } = startGroups({ managers: ['meg'] });
    const principal = { role: 'agent', name: 'shop', tenant: 'acme', groups: ['finance'] };
    const { questions } = newAgent({ transport: localTransport(server, principal) });
    const { id } = await questions.post(region, { group: 'finance' });
    const refused = [
      questions.post(region, { group: 'managers' }),
      questions.post(region, { group: 'finance', escalate: [{ afterMs: 1, group: 'managers' }] }),
      questions.post(region, { group: 'finance', escalate: [{ afterMs: 1, watchers: ['meg'] }] }),
      questions.reassign(id, { group: 'managers' }),
      questions.reassign(id, { users: ['fay'] }),
    ];
    for (const call of refused.map(failureOf)) expect(await call).toMatchObject({ code: 'forbidden' });
    // The Fay of another tenant is not its member.
    expect(await failureOf(newUser({ user: 'fay' }).respond(id, { text: 'eu' }))).toMatchObject(gone);
  });

  it('needs a server with groups', async () => {
    const { agent } = startTeam();
    for (const options of [{ group: 'finance' }, { escalate: [{ afterMs: 1, group: 'finance' }] }])
      expect(await failureOf(agent.askUser(region, options))).toMatchObject({
        code: 'invalid',
        message: expect.stringContaining('the option groups'),
      });
  });

  it.each([
    [{ group: 'finance', user: 'fay' }, 'group'],
    [{ group: ' ' }, 'group'],
    [{ group: 'finance', except: [undefined] }, 'except[0]'],
    [{ group: 'finance', except: 'flo' }, 'except'],
    [{ user: 'fay', except: ['fay'] }, 'except'],
    [{ users: ['fay', 'flo'], except: ['flo'], quorum: 2 }, 'quorum'],
    [{ escalate: [{ afterMs: 1, group: 'finance', users: ['meg'] }] }, 'escalate[0]'],
  ])('refuses %j', async (options, field) => {
    const { agent } = startGroups();
    expect(await failureOf(agent.askApproval(refund, options))).toMatchObject({ code: 'invalid', issues: [{ field }] });
  });

  it('re-attaches by a key whoever its members are, and not with another except', async () => {
    const { agent, change } = startGroups();
    const options = { group: 'finance', except: ['flo'], key: 'k' };
    const { id } = await agent.questions.post(approval, options);
    await change('finance', ['meg']);
    expect(await agent.questions.post(approval, options)).toMatchObject({ id });
    for (const other of [{ except: [] }, { group: undefined, users: ['meg'] }])
      expect(await failureOf(agent.questions.post(approval, { ...options, ...other }))).toMatchObject({
        code: 'key_conflict',
      });
  });

  it('lets no grant and no escalation get around except', async () => {
    const { agent, clock, fay, flo } = startGroups();
    const offering = { ...approval, remember: 'Refunds' };
    await flo.respond((await agent.questions.post(offering, { user: 'flo' })).id, { ...yes, remember: true });
    const escalate = [{ afterMs: 1_000, users: ['fay'] }];
    const { id, status } = await agent.questions.post(offering, { user: 'flo', except: ['fay'], escalate });
    expect(status).toBe('pending');
    await clock.advance(1_000);
    expect(await failureOf(fay.respond(id, yes))).toMatchObject(gone);
  });
});

describeWithPostgres('two servers on PostgreSQL', () => {
  const postgres = usePostgres({ fsync: 'off' });

  it('follow a change that only one of them is told of', async () => {
    const [table, schema] = [directory({ finance }), postgres.newSchema()];
    const [first, second] = [1, 2].map(() =>
      closedLater(createLocalServer({ store: postgresStore({ url: postgres.url, schema }), groups: table.groups })),
    );
    const person = (user, server) =>
      listening(closedLater(createUserClient({ transport: localTransport(server), user })));
    const [fay, fred, meg] = [person('fay', second), person('fred', first), person('meg', first)];
    const agent = closedLater(createAgentClient({ transport: localTransport(first) }));
    const asked = agent.askApproval(refund, { group: 'finance', quorum: 2 });
    await expect.poll(fay.pendingIds, patiently).toHaveLength(1);
    const [id] = fay.pendingIds();
    await fay.respond(id, yes);

    table.members.finance = ['fred', 'meg'];
    await second.groupChanged({ group: 'finance' });
    await expect.poll(meg.pendingIds, patiently).toEqual([id]);
    await Promise.all([fred.respond(id, yes), meg.respond(id, yes)]);
    expect((await asked).by.toSorted()).toEqual(['fred', 'meg']);
    await expect.poll(() => fay.heard, patiently).toEqual(['asked pending', 'settled unknown']);
  });
});
