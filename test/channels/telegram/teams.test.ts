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

const people = { alice: ALICE, bob: BOB };

it('sends an edited input afresh, parts and all, and takes no press on the card from before', async () => {
  const { api, server, agent, user, post, card, press, get } = await setUp({ people });
  const action = { name: 'mail', input: { body: 'old '.repeat(800) } };
  const fields = [{ id: 'body', type: 'text', label: 'Body' }];
  const asked = await post({ ...approval, action, fields }, { users: ['alice', 'default'], quorum: 2 });
  const before = { ...card() };
  await user.respond(asked.id, { approved: true, values: { body: 'new '.repeat(800) } });
  await server.flush();
  const [, mark] = /marked (\[\w+-2\])/.exec(card().text);
  expect(card().text).toMatch(/^⚠️ The input was changed by the user default/);
  expect(api.messagesIn(ALICE).filter(({ text }) => text.startsWith(mark))).toMatchObject([
    { text: expect.stringContaining('new new') },
  ]);
  for (const label of ['Approve', 'Deny']) expect(await api.press(before, label)).toBe(english.pressWasStale);
  expect((await get(asked)).status).toBe('pending');
  await server.flush();
  await press('Approve');
  expect((await agent.questions.wait(asked.id)).input.body).toMatch(/^new/);
});

it('reminds only those who have not responded, and shows a watcher no buttons', async () => {
  const { api, server, clock, post, card, press } = await setUp({ people });
  const escalate = [{ afterMs: 2_000, watchers: ['bob'] }];
  await post(approval, { users: ['alice', 'carl', 'dora'], quorum: 2, remindAfterMs: [1_000, 3_000], escalate });
  const first = { ...card() };
  const pass = () => clock.advance(1_000).then(() => server.flush());
  await pass();
  expect(api.messagesIn(ALICE).map(({ text }) => text.split('\n')[0])).toEqual([english.reminder]);
  expect(card().id).not.toBe(first.id);
  await press('Approve');
  await pass();
  expect([card(BOB).text.split('\n')[0], labelsOf(card(BOB))]).toEqual([english.onlyWatching, []]);
  const ids = [card().id, card(BOB).id];
  await pass();
  expect([card().id, card(BOB).id]).toEqual(ids);
});

it('follows a group, and takes no press from someone who has left it', async () => {
  let members = ['alice', 'carl'];
  const { api, server, post, card, press, get } = await setUp({ people, groups: () => members });
  const asked = await post(approval, { group: 'finance' });
  members = ['bob'];
  expect(await api.press(card(), 'Approve')).toBe(english.stranger);
  await server.flush();
  await press('Approve', BOB);
  expect(await get(asked)).toMatchObject({ status: 'answered', responses: [{ by: 'bob' }] });
});

it('takes no approval from a chat that someone in except shares', async () => {
  const { api, post, card, get } = await setUp({ people: { alice: ALICE, bob: ALICE } });
  const asked = await post(approval, { users: ['alice', 'bob'], except: ['bob'] });
  expect(await api.press(card(), 'Approve')).toContain('"bob" may not approve this');
  expect((await get(asked)).status).toBe('pending');
});

it('takes the buttons from someone who has left the group, and the words that they had typed', async () => {
  let members = ['alice', 'bob'];
  const { server, post, card, reply, errors } = await setUp({ people, groups: () => members });
  await post(approval, { group: 'finance' });
  await reply('Looks fine');
  members = ['bob'];
  await server.groupChanged({ group: 'finance' });
  await server.flush();
  expect([card(), errors]).toMatchObject([{ keyboard: [], text: expect.stringContaining(english.noLongerAsked) }, []]);
  expect(card().text).not.toContain('Looks fine');
  expect(labelsOf(card(BOB))).toContain('Approve');
});
