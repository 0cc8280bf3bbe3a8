import { expect, it } from 'vitest';
import { english } from '../../../packages/channels/src/labels/en.ts';
import { approval } from '../engine-support.ts';
import { labelsOf } from './bot-api.ts';
import { ALICE, BOB, setUp } from './support.ts';

const team = { users: ['alice', 'bob'], quorum: 2 };

it('shows each person the approvals so far, and the ending', async () => {
  const { post, card, press, get } = await setUp({ people: { alice: ALICE, bob: BOB } });
  const asked = await post({ ...approval, remember: 'Small refunds' }, team);
  expect(labelsOf(card())).toEqual(['Approve', 'Deny', 'Skip']);
  await press('Approve');
  await press('✓ Approved');
  expect(card(BOB).text).toMatch(/Also asked: alice\.\nApproved so far by 1 of 2: alice\.$/);
  expect((await get(asked)).status).toBe('pending');
  await press('Approve', BOB);
  const ended = { keyboard: [], text: expect.stringMatching(/Approved by you and (alice|bob), in Telegram\.$/) };
  expect([card(), card(BOB)]).toMatchObject([ended, ended]);
});

it('lets someone who has approved still deny', async () => {
  const { post, card, press } = await setUp({ people: { alice: ALICE, bob: BOB } });
  await post(approval, team);
  await press('Approve');
  await press('Deny');
  expect(card(BOB).text).toContain('Denied by alice, in Telegram.');
});

it('takes the buttons from someone who has skipped, and leaves the others theirs', async () => {
  const { api, post, card, press } = await setUp({ people: { alice: ALICE, bob: BOB } });
  await post(approval, { users: team.users });
  const before = { ...card() };
  await press('Skip');
  expect([labelsOf(card()), labelsOf(card(BOB))]).toEqual([[], ['Approve', 'Deny', 'Skip']]);
  expect(await api.press(before, 'Approve')).toContain('already skipped');
});

it('counts one sender once, whatever their names', async () => {
  const { api, post, get } = await setUp({ people: { alice: ALICE, bob: ALICE } });
  const asked = await post(approval, team);
  const [first, second] = api.messagesIn(ALICE);
  await api.press(first, 'Approve');
  expect(await api.press(second, 'Approve')).toContain('already approved');
  expect(await get(asked)).toMatchObject({ status: 'pending', responses: [{ via: 'telegram' }] });
});

it('has room on the card for fifty long names', async () => {
  const users = Array.from({ length: 50 }, (_, n) => `@${n}`.padEnd(256, 'x'));
  const { post, card, reply, newUser, server, errors } = await setUp({ people: { [users[0]]: ALICE } });
  const { id } = await post({ ...approval, question: 'q'.repeat(1_750) }, { users, quorum: 5, workflow: users[1] });
  const as = (name) => newUser(name, { role: 'user', name });
  await as(users[1]).skip(id);
  await as(users[2]).respond(id, { approved: true });
  await server.flush();
  await reply('c'.repeat(1_500));
  expect(card().text.length + english.pressAgain.length).toBeLessThan(4_090);
  expect([card(), errors]).toMatchObject([
    { live: [], text: expect.stringMatching(/ccc…[\s\S]*1 of 5[\s\S]*Skipped/) },
    [],
  ]);
});
