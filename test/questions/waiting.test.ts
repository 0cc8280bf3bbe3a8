import { getEventListeners } from 'node:events';
import { describe, expect, it } from 'vitest';
import { failureOf, startApp } from '../support/app.ts';

const why = { type: 'text', question: 'Why?' };

describe('a key', () => {
  it('re-attaches without moving the deadline, and then gives the stored answer', async () => {
    const { agent, newAgent, user, clock } = startApp();
    const first = await agent.questions.post(why, { key: 'k' });
    await clock.advance(1000);
    expect(await agent.questions.post(why, { key: 'k', timeoutMs: 5, metadata: { trace: 2 } })).toEqual(first);
    const answers = [agent.askUser(why, { key: 'k' }), agent.askUser(why, { key: 'k' })];
    await user.respond(first.id, { text: 'Because' });
    answers.push(newAgent().askUser(why, { key: 'k' }));
    expect((await Promise.all(answers)).map(({ text }) => text)).toEqual(['Because', 'Because', 'Because']);
    expect((await agent.questions.get({ key: 'k' })).id).toBe(first.id);
    expect((await user.history()).items).toHaveLength(1);
  });

  it('conflicts on other content, and not on another spelling of the same', async () => {
    const { agent } = startApp();
    const question = { type: 'choice', question: '?', options: [{ id: 'a', label: 'A' }] };
    const { id } = await agent.questions.post(question, { key: 'k' });
    const respelled = { ...question, multiple: true, options: [{ label: 'A', id: 'a' }] };
    expect((await agent.questions.post(respelled, { key: 'k' })).id).toBe(id);
    await expect(agent.askUser({ ...question, multiple: false }, { key: 'k' })).rejects.toMatchObject({
      code: 'key_conflict',
      key: 'k',
    });
  });

  it('belongs to an agent, a user and a workflow, whatever their names hold', async () => {
    const { newAgent, newUser } = startApp();
    const owners = [
      {},
      { name: 'b' },
      { user: 'b' },
      { workflow: 'b' },
      { name: 'a/b', workflow: 'c' },
      { name: 'a', workflow: 'b/c' },
      { user: '\0' },
    ];
    const answers = owners.map((owner, index) =>
      newAgent(owner).askUser({ ...why, question: `${index}` }, { key: 'k' }),
    );
    for (const name of ['default', 'b', '\0']) {
      const user = newUser({ user: name });
      user.on('asked', ({ id, question }) => user.respond(id, { text: question }));
    }
    expect((await Promise.all(answers)).map(({ text }) => Number(text))).toEqual([...owners.keys()]);
  });
});

describe('aborting', () => {
  it('rejects with the reason, and cancels the question', async () => {
    const { agent, user, nextQuestion } = startApp();
    const controller = new AbortController();
    const failure = failureOf(agent.askUser(why, { signal: controller.signal }));
    const { id } = await nextQuestion();
    const settled = new Promise((resolve) => user.on('settled', resolve));
    controller.abort('enough');
    expect(await failure).toBe('enough');
    expect(await settled).toMatchObject({ id, status: 'cancelled' });
  });

  it('cancels before the create has replied, even if the client closes at once', async () => {
    const { agent, user } = startApp();
    const controller = new AbortController();
    const failure = failureOf(agent.askUser(why, { signal: controller.signal }));
    controller.abort('enough');
    await agent.close();
    expect(await failure).toBe('enough');
    expect((await user.history()).items).toMatchObject([{ status: 'cancelled' }]);
  });

  it('asks nothing if the signal is already aborted', async () => {
    const { agent, user } = startApp();
    await expect(agent.askUser(why, { signal: AbortSignal.abort('early') })).rejects.toBe('early');
    expect((await user.history()).items).toEqual([]);
  });

  it('leaves the question pending with detach, with wait, and on close', async () => {
    const { agent, user, nextQuestion } = startApp();
    const controller = new AbortController();
    const { signal } = controller;
    const failures = [failureOf(agent.askUser(why, { signal, onAbort: 'detach' }))];
    failures.push(
      failureOf(agent.questions.wait((await nextQuestion()).id, { signal })),
      failureOf(agent.askUser(why)),
    );
    await nextQuestion();
    controller.abort('enough');
    await agent.close();
    expect(await Promise.all(failures)).toMatchObject(['enough', 'enough', { code: 'unavailable' }]);
    expect((await user.history({ status: 'pending' })).items).toHaveLength(2);
  });

  it('uses one listener for many waits on a signal, and removes it', async () => {
    const { agent, user } = startApp();
    const { signal } = new AbortController();
    const answers = Array.from({ length: 30 }, () => agent.askUser(why, { signal }));
    expect(getEventListeners(signal, 'abort')).toHaveLength(1);
    user.on('asked', ({ id }) => user.respond(id, { text: 'x' }));
    await Promise.all(answers);
    expect(getEventListeners(signal, 'abort')).toHaveLength(0);
  });
});

it('get with waitMs gives the ending, or the pending question when the time is up', async () => {
  const { agent, user } = startApp();
  const { id } = await agent.questions.post(why);
  expect((await agent.questions.get(id, { waitMs: 5 })).status).toBe('pending');
  const waiting = agent.questions.get(id, { waitMs: 3_600_000 });
  await user.skip(id);
  expect((await waiting).status).toBe('skipped');
});

it("treats another agent's or user's question as unknown", async () => {
  const { agent, newAgent, newUser } = startApp();
  const { id } = await agent.questions.post(why);
  const other = newAgent({ name: 'other' });
  const calls = [
    other.questions.get(id),
    other.questions.cancel(id),
    newUser({ user: 'other' }).skip(id),
    agent.questions.wait('no such id'),
  ];
  expect((await Promise.all(calls.map(failureOf))).map(({ code }) => code)).toEqual(Array(4).fill('not_found'));
});

it('serves waits for many users from one feed', async () => {
  const { server, agent, newUser } = startApp();
  const names = Array.from({ length: 40 }, (_, index) => `user${index}`);
  const answers = [];
  for (const user of names) {
    answers.push(agent.askUser(why, { user }));
    await server.stats();
  }
  // The other one is the kit's own user.
  await expect.poll(() => server.stats()).toMatchObject({ questions: { pending: 40 }, subscriptions: 2 });
  for (const name of names) {
    const user = newUser({ user: name });
    user.on('asked', ({ id }) => user.respond(id, { text: name }));
  }
  expect((await Promise.all(answers)).map(({ text }) => text)).toEqual(names);
});

it('asks what it was given, whatever the caller does to the object afterwards', async () => {
  const { agent, nextQuestion } = startApp();
  const options = [{ id: 'a', label: 'Before' }];
  failureOf(agent.askUser({ type: 'choice', question: '?', options }));
  options[0].label = 'After';
  expect((await nextQuestion()).options[0].label).toBe('Before');
});

it.each([
  ['a string', 'Why?', 'question'],
  ['an option among the fields', { ...why, timeoutMs: 5 }, 'timeoutMs'],
  ['options as strings', { type: 'choice', question: '?', options: ['a'] }, 'options[0]'],
])('names the field when it is given %s', async (_, question, field) => {
  await expect(startApp().agent.askUser(question)).rejects.toMatchObject({ code: 'invalid', issues: [{ field }] });
});
