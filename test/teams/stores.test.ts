import { expect, it } from 'vitest';
import { failureOf } from '../support/app.ts';
import { approval, finance, HOUR, onEveryStore, refund, region, startTeam, yes } from './support.ts';

const idsIn = ({ items }) => items.map(({ id }) => id);

onEveryStore((newStore) => {
  it('shows one question to all, takes the first answer, and tells all how it ended', async () => {
    const { agent, server, fay, fred, flo, meg } = startTeam({ store: newStore() });
    const asked = agent.askUser(region, { users: finance });
    const [ofFay, ofFred] = await Promise.all([fay.next(), fred.next(), flo.next()]);
    expect(ofFred).toEqual({ ...ofFay, user: 'fred', users: finance });
    expect((await server.stats()).questions.pending).toBe(1);

    await fred.respond(ofFred.id, { text: 'eu' });
    expect(await asked).toEqual({ selected: [], text: 'eu' });
    expect(await failureOf(fay.respond(ofFay.id, { text: 'eu' }))).toMatchObject({
      code: 'already_settled',
      by: ['fred'],
    });
    for (const [user, person] of Object.entries({ fay, fred, flo })) {
      await expect.poll(() => person.heard).toEqual(['asked pending', 'settled answered']);
      expect((await person.history()).items).toMatchObject([
        { id: ofFay.id, user, status: 'answered', responses: [{ by: 'fred', via: 'client', answer: { text: 'eu' } }] },
      ]);
    }
    expect((await agent.questions.list()).items).toMatchObject([{ user: 'fay', users: finance }]);
    expect([meg.heard, (await meg.history()).items]).toEqual([[], []]);
  });

  it('lets one of an approval and a denial that race succeed', async () => {
    const { agent, fay, fred } = startTeam({ store: newStore() });
    const { id } = await agent.questions.post(approval, { users: finance });
    const replies = await Promise.allSettled([fay.respond(id, yes), fred.respond(id, { approved: false })]);
    expect(replies.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    const { status } = await agent.questions.get(id);
    expect(status).toBe(replies[0].status === 'fulfilled' ? 'answered' : 'denied');
  });

  it('waits for a quorum, and shows the others the approvals that are in', async () => {
    const { agent, fay, fred, flo } = startTeam({ store: newStore() });
    const asked = agent.askApproval(refund, { users: finance, quorum: 2 });
    const { id } = await fay.next();
    expect(await fay.respond(id, yes)).toMatchObject({ status: 'pending', user: 'fay', quorum: 2 });
    expect([fay.pendingIds(), fay.heard, idsIn(await fay.history({ status: 'pending' }))]).toEqual([
      [],
      ['asked pending'],
      [],
    ]);
    expect(idsIn(await fay.history())).toEqual([id]);
    expect(idsIn(await flo.history({ status: 'pending' }))).toEqual([id]);
    await expect.poll(() => flo.getState().pending[0]?.responses).toMatchObject([{ by: 'fay', answer: yes }]);

    await fred.respond(id, yes);
    expect(await asked).toMatchObject({ id, input: { amount: 120 }, by: ['fay', 'fred'] });
    for (const person of [fay, fred, flo])
      await expect.poll(() => person.heard).toEqual(['asked pending', 'settled answered']);
  });

  it('hides a question from someone until it is escalated to them', async () => {
    const { agent, clock, fay, meg } = startTeam({ store: newStore() });
    const escalate = [{ afterMs: HOUR, users: ['meg'] }];
    const { id, createdAt } = await agent.questions.post(approval, { users: finance, escalate, timeoutMs: 8 * HOUR });
    await clock.advance(HOUR - 1);
    for (const call of [meg.getQuestion(id), meg.respond(id, yes), meg.skip(id), meg.extend(id)].map(failureOf))
      expect(await call).toMatchObject({ code: 'not_found' });
    expect([meg.heard, idsIn(await meg.history())]).toEqual([[], []]);

    await clock.advance(1);
    expect(await meg.next()).toMatchObject({
      id,
      user: 'meg',
      users: [...finance, 'meg'],
      escalate: [{ afterMs: HOUR, users: ['meg'], at: new Date(createdAt.getTime() + HOUR) }],
    });
    await expect.poll(() => fay.getState().pending[0]?.users).toEqual([...finance, 'meg']);
    await clock.advance(7 * HOUR);
    for (const person of [fay, meg])
      await expect.poll(() => person.heard).toEqual(['asked pending', 'settled expired']);
  });

  it('pages through shared and unshared questions together, each once', async () => {
    const { agent, newAgent, clock, fay, fred } = startTeam({ store: newStore() });
    const ids = [];
    for (const options of [
      { users: finance },
      { user: 'fred' },
      { users: finance },
      { users: finance },
      { user: 'fred' },
    ]) {
      ids.unshift((await agent.questions.post(region, options)).id);
      await agent.questions.post(region, { users: ['fay', 'meg'] });
      await clock.advance(1);
    }
    await fay.respond(ids[1], { text: 'eu' });
    await fred.skip(ids[2]);
    async function all(list, options) {
      const found = [];
      for (let cursor: string | undefined; ; ) {
        const page = await list({ ...options, cursor });
        found.push(...idsIn(page));
        cursor = page.nextCursor;
        if (!cursor) return found;
      }
    }
    for (const limit of [1, 2, 50]) {
      expect(await all(fred.history, { limit })).toEqual(ids);
      expect(await all(fred.history, { limit, status: 'pending' })).toEqual([ids[0], ids[3], ids[4]]);
      expect(await all(fred.history, { limit, status: 'answered' })).toEqual([ids[1]]);
      expect(await all(fred.history, { limit, status: 'ended' })).toEqual([ids[1]]);
      expect(await all(agent.questions.list, { limit, user: 'fred' })).toEqual(ids);
      expect(await all(agent.questions.list, { limit })).toHaveLength(10);
    }
    expect((await agent.questions.list({ user: 'fred', status: 'answered' })).items).toMatchObject([{ user: 'fay' }]);
    expect(await all(newAgent({ name: 'other' }).questions.list, { user: 'fred' })).toEqual([]);
  });

  it('prunes a question from every history, and frees its key', async () => {
    const { agent, server, clock, fay, fred } = startTeam({ store: newStore() });
    const { id } = await agent.questions.post(region, { users: finance, key: 'k' });
    await fay.respond(id, { text: 'eu' });
    await server.prune({ before: clock.now() + 1 });
    expect(await fred.history()).toEqual({ items: [] });
    const again = await agent.questions.post(region, { users: finance, key: 'k' });
    await expect.poll(fred.pendingIds).toEqual([again.id]);
    expect(again.id).not.toBe(id);
  });

  it("lets a task's handler ask a team, and takes the question back with the task", async () => {
    const { agent, newAgent, fay, fred } = startTeam({ store: newStore() });
    newAgent({ name: 'billing' }).serve((task) => task.askApproval(refund, { users: finance, quorum: 2 }));
    const approved = agent.askAgent({ to: 'billing', instruction: 'Refund it' });
    const { id } = await fay.next();
    await Promise.all([fay.respond(id, yes), fred.respond(id, yes)]);
    expect((await approved).by.sort()).toEqual(['fay', 'fred']);

    const task = await agent.tasks.post({ to: 'billing', instruction: 'Refund it' });
    expect(await fay.next()).toMatchObject({ agent: 'billing', parentId: task.id });
    await agent.tasks.cancel(task.id);
    await expect.poll(() => fay.heard.at(-1)).toBe('settled cancelled');
  });
});
