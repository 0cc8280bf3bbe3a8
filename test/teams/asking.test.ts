import { describe, expect, it } from 'vitest';
import { failureOf } from '../support/app.ts';
import { approval, finance, HOUR, refund, region, startTeam, yes } from './support.ts';

const names = (count, prefix = 'p') => Array.from({ length: count }, (_, index) => `${prefix}${index}`);
const toMeg = (afterMs) => [{ afterMs, users: ['meg'] }];

function postByRest(server, path, body) {
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  return server.fetch(new Request(`http://localhost/v1${path}`, init), { trustAllCallers: true });
}

describe('a team that makes no sense', () => {
  it.each([
    ['users', { users: [] }],
    ['users', { users: 'fay' }],
    ['users', { users: finance, user: 'fay' }],
    ['users', { users: names(51) }],
    ['users', { users: names(30), escalate: [{ afterMs: 1, users: names(21, 'q') }] }],
    ['users', { escalate: [{ afterMs: 1, users: names(50) }] }],
    ['users[1]', { users: ['fay', 'fay'] }],
    ['users[1]', { users: ['fay', ' '] }],
    ['users[1]', { users: ['fay', 7] }],
    ['escalate', { users: finance, escalate: { afterMs: 1, users: ['meg'] } }],
    ['escalate[0]', { users: finance, escalate: [null] }],
    ['escalate[0].users', { users: finance, escalate: [{ afterMs: 1, users: [] }] }],
    ['escalate[0].users[0]', { users: ['meg'], escalate: toMeg(1) }],
    ['escalate[0].users[0]', { user: 'meg', escalate: toMeg(1) }],
    ['escalate[0].users[0]', { escalate: [{ afterMs: 1, users: ['default'] }] }],
    ['escalate[1].users[0]', { users: finance, escalate: [...toMeg(1), ...toMeg(2)] }],
    ['escalate[0].afterMs', { users: finance, escalate: toMeg(0) }],
    ['escalate[0].afterMs', { users: finance, escalate: [{ users: ['meg'] }] }],
    ['escalate[0].afterMs', { users: finance, escalate: toMeg(HOUR), timeoutMs: HOUR }],
    ['escalate[0].afterMs', { users: finance, escalate: toMeg(300_000) }],
    ['quorum', { users: finance, quorum: 4 }],
    ['quorum', { users: finance, quorum: 0 }],
    ['quorum', { users: finance, quorum: 1.5 }],
    ['quorum', { users: finance, quorum: '2' }],
    ['quorum', { quorum: 2 }],
  ])('is invalid at %s, by client and by REST: %j', async (field, options) => {
    const { agent, server } = startTeam();
    const refused = { code: 'invalid', issues: expect.arrayContaining([expect.objectContaining({ field })]) };
    expect(await failureOf(agent.askApproval(refund, options))).toMatchObject(refused);
    expect(await (await postByRest(server, '/questions', { ...approval, ...options })).json()).toMatchObject({
      error: refused,
    });
    expect((await agent.questions.list()).items).toEqual([]);
  });

  it('has no quorum on anything but an approval', async () => {
    const { agent } = startTeam();
    expect(await failureOf(agent.askUser(region, { users: finance, quorum: 2 }))).toMatchObject({
      code: 'invalid',
      issues: [{ field: 'quorum' }],
    });
  });

  it('is not taken from the question, where a quorum would be lost', async () => {
    const { agent } = startTeam();
    expect(await failureOf(agent.askApproval({ ...refund, users: finance, quorum: 2 }))).toMatchObject({
      code: 'invalid',
      message: expect.stringContaining('second argument'),
    });
  });
});

describe('the key of a shared question', () => {
  const options = { key: 'k', users: finance, quorum: 2, escalate: toMeg(1_000) };

  it('re-attaches with the names in any order, also after an escalation', async () => {
    const { agent, clock } = startTeam();
    const { id } = await agent.questions.post(approval, options);
    await clock.advance(1_000);
    expect(await agent.questions.post(approval, { ...options, users: finance.toReversed() })).toMatchObject({
      id,
      user: 'fay',
    });
    expect(await agent.questions.get({ key: 'k', shared: true })).toMatchObject({ id });
  });

  it.each([
    { quorum: 1 },
    { quorum: 3 },
    { users: ['fay', 'fred'] },
    { users: [...finance, 'meg'], escalate: undefined },
    { escalate: toMeg(2_000) },
    { escalate: undefined },
  ])('conflicts with %j', async (change) => {
    const { agent } = startTeam();
    await agent.questions.post(approval, options);
    expect(await failureOf(agent.askApproval(refund, { ...options, ...change }))).toMatchObject({
      code: 'key_conflict',
    });
  });

  it("is apart from unshared keys, and from another agent's or workflow's", async () => {
    const { agent, newAgent, fay } = startTeam();
    const own = await agent.questions.post(approval, { key: 'k', user: 'fay' });
    await fay.respond(own.id, yes);
    const others = await Promise.all([
      agent.questions.post(approval, { key: 'k', users: ['fay'] }),
      agent.questions.post(approval, { key: 'k', users: ['fay'], workflow: 'other' }),
      newAgent({ name: 'other' }).questions.post(approval, { key: 'k', users: ['fay'] }),
    ]);
    expect(new Set(others.map(({ id }) => id)).size).toBe(3);
    expect(others.map(({ status }) => status)).toEqual(['pending', 'pending', 'pending']);
    expect(await agent.questions.get({ key: 'k', user: 'fay' })).toMatchObject({ id: own.id });
  });

  it('depends on the team when a handler gives none, so a resumed task may ask another', async () => {
    const { agent, newAgent, fay, meg } = startTeam();
    const crashing = newAgent({ name: 'billing' });
    crashing.serve((task) => task.askApproval(refund, { users: finance }).then(() => new Promise(() => {})));
    const result = agent.askAgent({ to: 'billing', instruction: 'Refund it' });
    await fay.respond((await fay.next()).id, yes);
    await crashing.close();
    newAgent({ name: 'billing' }).serve(async (task) => {
      const second = await task.askApproval(refund, { users: ['meg'] });
      return [second.by, (await task.askApproval(refund, { users: finance.toReversed() })).by];
    });
    await meg.respond((await meg.next()).id, yes);
    expect(await result).toEqual([['meg'], ['fay']]);
  });
});

describe('a shared question', () => {
  it('is taken back from everyone by an abort', async () => {
    const { agent, fay, fred } = startTeam();
    const stop = new AbortController();
    const asked = failureOf(agent.askUser(region, { users: finance, signal: stop.signal }));
    await Promise.all([fay.next(), fred.next()]);
    stop.abort();
    await asked;
    for (const person of [fay, fred]) await expect.poll(() => person.heard.at(-1)).toBe('settled cancelled');
  });

  it('can be waited for by its id, from another client', async () => {
    const { agent, newAgent, fred } = startTeam();
    const { id } = await agent.questions.post(region, { users: finance });
    const other = newAgent();
    const waiting = other.questions.wait(id);
    await other.questions.get(id, { waitMs: 20 });
    await fred.respond(id, { text: 'eu' });
    expect(await waiting).toMatchObject({ text: 'eu' });
  });

  it('reaches an agent that follows its own name', async () => {
    const { agent, fay, fred, meg } = startTeam();
    for (const [person, options] of [
      [fay, { user: 'fay' }],
      [meg, { user: 'meg' }],
      [fred, { users: finance }],
    ]) {
      const asked = agent.askUser(region, options);
      await person.respond((await person.next()).id, { text: 'eu' });
      expect(await asked).toMatchObject({ text: 'eu' });
    }
  });

  it('neither opens a breaker, nor is held back by one, nor closes one', async () => {
    const { agent, clock, fay } = startTeam({ breaker: { threshold: 1, cooldownMs: HOUR } });
    await agent.questions.post(region, { users: ['fay'] });
    await clock.advance(300_000);
    await agent.questions.post(region, { user: 'fay' });
    await clock.advance(300_000);
    const { id } = await agent.questions.post(region, { users: ['fay'] });
    await fay.respond(id, { text: 'eu' });
    expect(await failureOf(agent.questions.post(region, { user: 'fay' }))).toMatchObject({ code: 'breaker_open' });
  });

  it('neither offers a grant nor is approved by one', async () => {
    const { agent, fay } = startTeam();
    const remembered = { ...approval, remember: 'Refunds' };
    await fay.respond((await agent.questions.post(remembered, { user: 'fay' })).id, { ...yes, remember: true });
    const question = await agent.questions.post(remembered, { users: ['fay'] });
    expect([question.status, question.remember]).toEqual(['pending', undefined]);
    expect(await failureOf(fay.respond(question.id, { ...yes, remember: true }))).toMatchObject({ code: 'invalid' });
  });

  it('is limited for each person, and for the agent', async () => {
    const { agent, fay } = startTeam({ limits: { maxPendingPerUser: 2, maxSharedPerAgent: 3 } });
    const post = (options) => failureOf(agent.questions.post(region, options));
    const posts = await Promise.all([1, 2, 3].map(() => post({ users: ['fay'], escalate: toMeg(1_000) })));
    expect(posts[2]).toMatchObject({ code: 'quota_exceeded', message: expect.stringContaining('maxPendingPerUser') });
    expect(await post({ users: ['fred', 'meg'] })).toMatchObject({ message: expect.stringContaining('"meg"') });
    expect(await post({ users: ['fred'] })).toHaveProperty('unexpectedlyResolved');
    expect(await post({ users: ['flo'] })).toMatchObject({ message: expect.stringContaining('maxSharedPerAgent') });
    await fay.respond(posts[0].unexpectedlyResolved.id, { text: 'eu' });
    expect(await post({ users: ['meg'] })).toHaveProperty('unexpectedlyResolved');
  });

  it('is limited by how many people an agent asks in all, escalations included', async () => {
    const { agent } = startTeam({ limits: { maxSharedPerAgent: 5 } });
    const users = Array.from({ length: 24 }, (_, index) => `person ${index}`);
    const post = () => failureOf(agent.questions.post(region, { users, escalate: toMeg(1_000) }));
    const [first, , third] = await Promise.all([post(), post(), post()]);
    const message = expect.stringMatching(/ask 50 people in all.*maxSharedPerAgent. Raise/);
    expect([third, await post()]).toMatchObject(Array(2).fill({ code: 'quota_exceeded', message }));
    await agent.questions.cancel(first.unexpectedlyResolved.id);
    expect(await post()).toHaveProperty('unexpectedlyResolved');
  });

  it('takes no response from a caller with no name, and tells REST who decided', async () => {
    const { agent, server } = startTeam();
    const { id } = await agent.questions.post(approval, { users: finance, key: 'k' });
    const send = async (action, body) => (await postByRest(server, `/questions/${id}/${action}`, body)).json();
    for (const reply of [await send('respond', yes), await send('skip', {})])
      expect(reply.error).toMatchObject({ code: 'invalid', issues: [{ field: 'user' }] });
    const url = 'http://localhost/v1/questions/by-key?key=k&shared=true&agent=default&waitMs=30000';
    const polling = server.fetch(new Request(url), { trustAllCallers: true });
    expect(await send('respond', { ...yes, user: 'flo' })).toMatchObject({
      user: 'flo',
      responses: [{ by: 'flo', via: 'rest' }],
    });
    expect(await (await polling).json()).toMatchObject({ user: 'fay', status: 'answered' });
    expect((await send('respond', { ...yes, user: 'fay' })).error).toMatchObject({
      code: 'already_settled',
      by: ['flo'],
    });
  });
});
