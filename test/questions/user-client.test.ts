import { expect, it, onTestFinished, vi } from 'vitest';
import { startApp } from '../support/app.ts';

const numbered = (index) => ({ type: 'text', question: `${index}` });

it('calls a subscriber at once, then with a new frozen state on each change only', async () => {
  const { agent, newUser, clock } = startApp();
  await agent.questions.post(numbered(0));
  const { subscribe, getState, skip } = newUser();
  const states = [];
  const stop = subscribe((state) => states.push(state));
  expect(states).toEqual([{ pending: [], notices: [], tasks: [], connection: 'connecting' }]);
  await expect.poll(() => getState().connection).toBe('open');
  await clock.advance(1000);
  expect(getState()).toBe(states[1]);
  expect([getState(), getState().pending, getState().pending[0]].every(Object.isFrozen)).toBe(true);

  await skip(getState().pending[0].id);
  expect(getState().pending).toEqual([]);
  stop();
  await agent.questions.post(numbered(1));
  await expect.poll(() => getState().pending).toHaveLength(1);
  expect(states.map(({ pending }) => pending.length)).toEqual([0, 1, 0]);
});

it('tells each listener of each question once, also of those that were there first', async () => {
  const { agent, user, nextQuestion } = startApp();
  await agent.questions.post(numbered(0));
  await nextQuestion();
  const events = [];
  for (const event of ['asked', 'settled']) user.on(event, ({ question }) => events.push(`${event} ${question}`));
  const { id } = await agent.questions.post(numbered(1));
  await nextQuestion();
  await user.skip(id);
  await user.skip(id);
  expect(events).toEqual(['asked 0', 'asked 1', 'settled 1']);
});

it('carries on when a listener throws or rejects', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const { agent, user } = startApp();
  user.on('asked', () => JSON.parse('{'));
  user.on('asked', () => Promise.reject(new Error('later')));
  user.on('asked', ({ id }) => user.respond(id, { text: 'fine' }));
  expect((await agent.askUser(numbered(0))).text).toBe('fine');
  expect(logged).toHaveBeenCalledTimes(2);
});

it('keeps pending oldest first and history newest first, in pages, when all have one date', async () => {
  const { agent, user } = startApp();
  const indexes = [...Array(7).keys()];
  const asked = await Promise.all(
    indexes.map((index) => agent.questions.post(numbered(index), { workflow: index % 2 ? 'odd' : 'even' })),
  );
  const indexesOf = (questions) => questions.map(({ question }) => Number(question));
  await expect.poll(() => indexesOf(user.getState().pending)).toEqual(indexes);
  await user.skip(asked[3].id);

  const pages = [];
  let cursor: string | undefined;
  do {
    const page = await user.history({ limit: 3, cursor });
    await agent.questions.post(numbered(99), { workflow: 'new' });
    pages.push(indexesOf(page.items));
    cursor = page.nextCursor;
  } while (cursor);
  expect(pages).toEqual([[6, 5, 4], [3, 2, 1], [0]]);
  expect(indexesOf((await user.history({ workflow: 'odd' })).items)).toEqual([5, 3, 1]);
  expect(indexesOf((await user.history({ status: 'ended' })).items)).toEqual([3]);
  expect(indexesOf((await agent.questions.list({ workflow: 'odd', status: 'pending' })).items)).toEqual([5, 1]);
  await expect(user.history({ cursor: 'nonsense' })).rejects.toMatchObject({ code: 'invalid' });
});

it("counts from the server's time", async () => {
  const { agent, user, clock, nextQuestion } = startApp();
  await clock.advance(3_600_000);
  await agent.questions.post(numbered(0));
  const timeLeft = (await nextQuestion()).expiresAt - user.now();
  expect(timeLeft).toBeLessThanOrEqual(300_000);
  expect(timeLeft).toBeGreaterThan(240_000);
});

it('gives the whole ended question on every path, though most of them carry only its ending', async () => {
  const { agent, user, newUser, nextQuestion } = startApp();
  const asked = { type: 'mixed', question: '?', context: 'c', options: [{ id: 'a', label: 'A' }] };
  const otherTab = newUser();
  for (const end of [
    (client, id) => client.respond(id, { selected: ['a'], text: 't' }),
    (client, id) => client.skip(id),
  ]) {
    await agent.questions.post(asked, { metadata: { run: 1 } });
    const { id } = await nextQuestion();
    await expect.poll(() => otherTab.getState().pending).toHaveLength(1);
    const heard = new Promise((resolve) => otherTab.on('settled', resolve));
    const views = [await end(user, id), await heard, await end(newUser(), id)];
    expect(views).toStrictEqual(Array(3).fill(await agent.questions.get(id)));
  }
});
