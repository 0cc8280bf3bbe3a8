import { memoryStore } from 'askuser/server';
import { describe, expect, it } from 'vitest';
import { failureOf, startApp } from '../support/app.ts';
import { onEveryStore } from '../teams/support.ts';

const text = (question) => ({ type: 'text', question });
const textsIn = ({ items }) => items.map(({ question, instruction }) => question ?? instruction);

describe('a search', () => {
  it.each([
    ['Créer le dépôt ?', 'DEPOT creer'],
    ['Creer le depot ?', 'dépôt'.normalize('NFD')],
    ['Große Straße', 'STRASSE'],
    ['İstanbul’da ılık', "istanbul'da ILIK"],
    ['ΟΔΟΣ Αθηνάς', 'οδός αθηνας'],
    ['Un cœur à Łódź', 'coeur lodz'],
    ['Ring the kestrel in setup.py', 'kestrel, (ring) setup.py?!'],
    ['東京に送りますか', '東京'],
    ['Is 100% (a+b) right?', ' "100%"\u00a0(a+b) '],
  ])('finds %j by %j', async (question, search) => {
    const { agent, user } = startApp();
    for (const each of [question, 'Another one']) await agent.questions.post(text(each));
    expect(textsIn(await user.history({ search }))).toEqual([question]);
    expect(textsIn(await user.history({ search: `${search} another` }))).toEqual([]);
    expect(textsIn(await user.history({ search: ' ' }))).toHaveLength(2);
  });

  it('covers what the person read and wrote, and no secret or name of a field of ours', async () => {
    const { agent, user } = startApp();
    const fields = [
      { id: 'city', type: 'text', label: 'Town' },
      { id: 'key', type: 'secret', label: 'Token' },
    ];
    const asks = [
      [
        { type: 'choice', question: 'choice', context: 'Staging', options: [{ id: 'a', label: 'Frankfurt' }] },
        { selected: ['a'] },
      ],
      [{ type: 'form', question: 'ship', fields }, { values: { city: 'Orléans', key: 'hunter2' } }],
      [
        { type: 'approval', question: 'pay', action: { name: 'refund', input: { order: [4217] } } },
        { approved: false, text: 'Fraud' },
      ],
    ];
    for (const [question, answer] of asks) await user.respond((await agent.questions.post(question)).id, answer);
    const found = async (search) => textsIn(await user.history({ search })).join();
    const searches = ['staging frankfurt', 'town orleans', 'refund 4217 fraud', 'hunter2', 'eyJ', 'selected', 'secret'];
    expect(await Promise.all(searches.map(found))).toEqual(['choice', 'ship', 'pay', '', '', '', '']);
  });

  it('reads a bounded number of rows in one call, and goes on from its cursor', async () => {
    const store = memoryStore();
    let rowsRead = 0;
    async function list(query) {
      const rows = await store.list(query);
      rowsRead += rows.length;
      return rows;
    }
    const { agent, user, clock } = startApp({ store: { ...store, list }, limits: { maxPendingPerUser: 5_000 } });
    await agent.questions.post(text('The needle'));
    await clock.advance(10);
    const later = clock.now();
    await Promise.all(Array.from({ length: 3_000 }, () => agent.questions.post(text('Hay'))));

    const first = await user.history({ search: 'needle' });
    expect(first).toEqual({ items: [], nextCursor: expect.any(String) });
    expect(rowsRead).toBeLessThan(2_300);
    expect(await user.history({ search: 'needle', cursor: first.nextCursor })).toEqual({
      items: [expect.objectContaining({ question: 'The needle' })],
    });
    rowsRead = 0;
    expect(textsIn(await user.history({ until: later }))).toEqual(['The needle']);
    // The needle, and a look at the two newest rows to see whether their ids are ahead of the clock.
    expect(rowsRead).toBe(3);
  });

  it.each([{ search: 'a'.repeat(600) }, { since: new Date(Number.NaN) }, { until: 'yesterday' }, { search: 7 }])(
    'is invalid with %j',
    async (options) => {
      const { user } = startApp();
      expect(await failureOf(user.history(options))).toMatchObject({
        code: 'invalid',
        issues: [{ field: Object.keys(options)[0] }],
      });
    },
  );
});

onEveryStore((newStore) => {
  it('narrows by word, agent and date, among shared and unshared questions, page by page', async () => {
    const { agent, newAgent, user, clock, server } = startApp({ store: newStore() });
    const billing = newAgent({ name: 'billing' });
    const times = [];
    for (let day = 0; day < 6; day++) {
      times.push(new Date(clock.now()));
      await (day % 2 ? billing : agent).questions.post(
        text(`Café ${day}`),
        day % 3 ? {} : { users: ['fay', 'default'] },
      );
      await agent.questions.post(text('Café of another'), { user: 'fay' });
      await clock.advance(1_000);
    }
    async function days(options) {
      const found = [];
      for (let cursor: string | undefined; ; ) {
        const page = await user.history({ ...options, cursor, limit: 2 });
        found.push(...textsIn(page).map((question) => Number(question.at(-1))));
        cursor = page.nextCursor;
        if (!cursor) return found;
      }
    }
    expect(await days({ search: 'cafe' })).toEqual([5, 4, 3, 2, 1, 0]);
    expect(await days({ agent: 'billing' })).toEqual([5, 3, 1]);
    expect(await days({ since: times[1], until: times[4] })).toEqual([3, 2, 1]);
    expect(await days({ since: times[3], agent: 'billing', search: '3' })).toEqual([3]);
    expect(await days({ since: -1, until: 8e15 })).toHaveLength(6);
    expect(textsIn(await billing.questions.list({ search: 'CAFE', until: times[5] }))).toEqual(['Café 3', 'Café 1']);
    const url = `http://localhost/v1/questions?search=caf%C3%A9&since=${times[5].toISOString()}`;
    expect(textsIn(await (await server.fetch(new Request(url), { trustAllCallers: true })).json())).toEqual(['Café 5']);
  });

  it('shows a person a task, and what its handler asked of them and of other agents', async () => {
    const { agent, newAgent, newUser, user } = startApp({ store: newStore() });
    newAgent({ name: 'lead' }).serve((task) =>
      Promise.all([
        task.askUser(text('Mine')),
        task.askUser(text('Ours'), { users: ['fay', 'default'] }),
        task.askUser(text("Fay's"), { user: 'fay' }),
        task.askAgent({ to: 'tester', instruction: 'Test it' }, { show: 'all' }),
      ]),
    );
    const { id: parentId } = await agent.tasks.post({ to: 'lead', instruction: 'Ship it', input: { branch: 'Zoë' } });
    await agent.questions.post(text('Unrelated'));
    await expect.poll(async () => textsIn(await user.history({ parentId })).sort()).toEqual(['Mine', 'Ours']);
    await expect.poll(async () => textsIn(await user.taskHistory({ parentId }))).toEqual(['Test it']);
    expect((await user.history({ parentId })).items).toMatchObject([{ user: 'default' }, { user: 'default' }]);
    await user.skip((await user.history({ parentId, search: 'ours' })).items[0].id);
    expect(textsIn(await user.history({ parentId, status: 'pending' }))).toEqual(['Mine']);
    expect(await user.getTask(parentId)).toMatchObject({ instruction: 'Ship it', status: 'running' });
    expect(textsIn(await user.taskHistory({ search: 'zoe' }))).toEqual(['Ship it']);
    expect(textsIn(await user.taskHistory({ agent: 'lead' }))).toEqual(['Test it']);
    const fay = newUser({ user: 'fay' });
    for (const call of [fay.history({ parentId }), fay.getTask(parentId)].map(failureOf))
      expect(await call).toMatchObject({ code: 'not_found' });
  });
});
