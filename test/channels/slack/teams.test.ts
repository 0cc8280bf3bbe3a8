import { expect, it } from 'vitest';
import { labelsOf } from './stand-in/index.ts';
import { connected, openModal, people, refund, regions } from './support.ts';

const both = { users: ['alice', 'bob'] };

it("rewrites everyone's message when one of them answers", async () => {
  const { ask, alice, bob, card } = await connected();
  await ask(regions, both);
  expect((await card(alice)).words).toContain('Also asked: bob.');
  await bob.press('Europe');
  for (const [person, who] of [
    [alice, 'bob'],
    [bob, 'you'],
  ])
    expect(await card(person)).toEqual({
      words: expect.stringContaining(`Answered by ${who}, in Slack.`),
      buttons: [],
    });
});

it('counts each approval once, and leaves one who has approved only the denial', async () => {
  const { ask, alice, bob, card } = await connected();
  const asked = await ask(refund, { ...both, quorum: 2 });
  const old = structuredClone(alice.messages()[0]);
  await alice.press('Approve');
  await alice.press('Approve', old);
  await expect.poll(alice.replies).toEqual([expect.stringContaining('already approved')]);
  expect((await card(alice)).buttons).toEqual(['Deny', 'Deny with a reason…']);
  expect((await card(bob)).words).toContain('1 of 2: alice.');
  await alice.press('Deny');
  expect([(await asked()).status, (await card(bob)).buttons]).toEqual(['denied', []]);
});

it('does not let a member with two names make up a quorum', async () => {
  const { ask, alice } = await connected({ channel: { people: { alice: people.alice, bob: people.alice } } });
  const asked = await ask(refund, { ...both, quorum: 2 });
  for (const message of structuredClone(alice.messages())) await alice.press('Approve', message);
  await expect.poll(alice.replies).toEqual([expect.stringContaining('already approved')]);
  expect(await asked()).toMatchObject({ status: 'pending', responses: [{ via: 'slack' }] });
});

it('takes no press from a member whom people no longer gives', async () => {
  const changing = { ...people };
  const { ask, alice } = await connected({ channel: { people: ({ user }) => changing[user] } });
  const asked = await ask(refund);
  changing.alice = people.bob;
  await alice.press('Approve');
  expect((await asked()).status).toBe('pending');
});

it('sends an edited input afresh, and takes no press or modal from before', async () => {
  const { ask, user, bob, card } = await connected();
  const fields = [{ id: 'amount', type: 'number', label: 'Amount' }];
  const asked = await ask({ ...refund, fields }, { ...both, quorum: 2 });
  const old = structuredClone(bob.messages()[0]);
  await openModal(bob, 'Deny with a reason…');
  await user.respond(asked.id, { approved: true, values: { amount: 80 } });
  expect((await card(bob)).words).toMatch(/The input was changed by alice.*80/s);
  expect(bob.messages().map((message) => labelsOf(message).length > 0)).toEqual([false, true]);

  await bob.submit({});
  await bob.press('Approve', old);
  await expect.poll(bob.replies).toEqual([expect.stringContaining('Nothing was decided')]);
  expect((await asked()).status).toBe('pending');
  await bob.press('Approve');
  expect(await asked()).toMatchObject({ status: 'answered', answer: { input: { amount: 80 } } });
});

it('reminds with a new message, and gives a watcher buttons once they are asked', async () => {
  const { ask, clock, alice, bob, card } = await connected();
  const escalate = [
    { afterMs: 1_000, watchers: ['bob'] },
    { afterMs: 2_000, users: ['bob'] },
  ];
  await ask(refund, { escalate, remindAfterMs: [1_000] });
  await clock.advance(1_000);
  expect([(await card(alice)).words, alice.messages().length]).toEqual([
    expect.stringContaining('still waits for you'),
    2,
  ]);
  expect(await card(bob)).toEqual({ words: expect.stringContaining('You can read this'), buttons: [] });
  await clock.advance(1_000);
  expect([(await card(bob)).buttons, bob.messages().length]).toEqual([expect.arrayContaining(['Approve']), 2]);
});

it('rewrites the message of a question that is erased, with no words and no buttons', async () => {
  const { ask, alice, bob, card, server, errors } = await connected();
  await ask(refund, { ...both, quorum: 2, about: ['order:42'] });
  await bob.press('Approve');
  await server.erase({ about: 'order:42' });
  const { words, buttons } = await card(alice);
  expect([words, buttons, errors]).toEqual([expect.stringContaining('[erased]'), [], []]);
  expect(words).not.toMatch(/order 42|120/);
});

it('takes the buttons and the action from someone who is no longer asked, and gives them back', async () => {
  const { ask, agent, server, alice, card, errors } = await connected();
  const { id } = await ask(refund, { ...both, about: ['order:42'] });
  const before = await card(alice);
  await agent.questions.reassign(id, { users: ['bob'] });
  const { words, buttons } = await card(alice);
  expect([words, buttons]).toEqual([expect.stringMatching(/order 42.*You are no longer asked/s), []]);
  expect(words).not.toContain('120');
  await agent.questions.reassign(id, both);
  expect(await card(alice)).toEqual(before);

  await agent.questions.reassign(id, { users: ['bob'] });
  await server.flush();
  await server.erase({ about: 'order:42' });
  expect((await card(alice)).words).toContain('[erased]');
  expect([alice.messages().length, errors]).toEqual([1, []]);
});

it("sends a person's other questions while their group cannot be looked up", async () => {
  let lookUps = 0;
  const groups = () => (lookUps++ === 0 ? ['alice'] : Promise.reject(new Error('Down.')));
  const { agent, alice } = await connected({ groups });
  await agent.questions.post(refund, { group: 'finance' });
  await agent.questions.post(regions, { user: 'alice' });
  await expect
    .poll(() => alice.messages().map(labelsOf), { timeout: 20_000 })
    .toEqual([expect.arrayContaining(['Europe'])]);
});
