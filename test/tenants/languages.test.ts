import { expect, it } from 'vitest';
import { approval } from '../channels/engine-support.ts';
import { connected, openModal, refund } from '../channels/slack/support.ts';
import { labelsOf } from '../channels/telegram/bot-api.ts';
import { ALICE, BOB, setUp } from '../channels/telegram/support.ts';

const known = { alice: { displayName: 'Alice Ng', locale: 'de-AT' }, bob: { displayName: '@Bob', locale: 'fr' } };
const profiles = ({ user }) => known[user];

it('speaks to each person of a team in their own language, and by display name, in Telegram', async () => {
  const { api, post, server } = await setUp({ people: { alice: ALICE, bob: BOB }, profiles });
  await post(approval, { users: ['alice', 'bob'] });
  const [alices, bobs] = [ALICE, BOB].map((chat) => api.messagesIn(chat)[0]);
  expect([labelsOf(alices), alices.live]).toEqual([['Genehmigen', 'Ablehnen', 'Überspringen'], []]);
  expect(alices.text).toContain('Ebenfalls gefragt: @Bob.');
  expect(await api.press(alices, 'Genehmigen')).toBe('Sie haben die Aktion genehmigt.');
  await server.flush();
  expect(bobs.text).toMatch(/Approuvé par Alice Ng, dans Telegram\.$/);
});

it("uses a host's own labels over those that are shipped, in Slack", async () => {
  const { ask, card, alice } = await connected({
    profiles,
    channel: { labels: { de: { denyWithReason: 'Nein, weil…' } } },
  });
  const asked = await ask(refund);
  expect((await card()).buttons).toEqual(['Genehmigen', 'Ablehnen', 'Nein, weil…', 'Überspringen']);
  await openModal(alice, 'Nein, weil…');
  await alice.submit({ Grund: 'Zu viel' });
  expect(await asked()).toMatchObject({ status: 'denied', reason: 'Zu viel' });
});

it('tells of a failed task in the language of its person', async () => {
  const { api, agent, newAgent, server } = await setUp({ people: { alice: ALICE }, profiles });
  const { id } = await agent.tasks.post({ to: 'worker', instruction: 'Roll back' }, { user: 'alice' });
  newAgent('worker').serve(() => Promise.reject(new Error('No room')));
  await expect(agent.tasks.wait(id)).rejects.toMatchObject({ code: 'task_failed' });
  await server.flush();
  expect(api.messagesIn(ALICE)).toMatchObject([
    { text: expect.stringContaining('Eine Aufgabe für worker ist fehlgeschlagen') },
  ]);
});
