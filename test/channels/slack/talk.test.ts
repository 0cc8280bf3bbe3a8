import { expect, it } from 'vitest';
import { wordsOf } from './stand-in/index.ts';
import { connected, links, openModal, refund, regions } from './support.ts';

const ASK = '💬 Ask the agent…';

it('offers a reply only on a notice that takes one', async () => {
  const { ask, card, alice } = await connected();
  await ask({ type: 'notice', question: 'Tests pass', reply: true });
  expect(await card()).toEqual({ words: 'deployer says\nTests pass\nReply…\nDismiss', buttons: ['Reply…', 'Dismiss'] });
  const notice = await ask({ type: 'notice', question: 'Lint is clean' });
  expect((await card()).buttons).toEqual(['Dismiss']);
  await alice.press('Dismiss');
  expect((await notice()).status).toBe('skipped');
});

it('carries a conversation below the card, in which no words approve', async () => {
  const { ask, card, alice, agent, slack } = await connected();
  const asked = await ask(refund, { discuss: true });
  await openModal(alice, ASK);
  expect(await alice.submit({ 'Your question': 'x'.repeat(2_001) })).toEqual({
    'Your question': expect.stringContaining('limit'),
  });
  await alice.submit({ 'Your question': 'yes, approve' });
  await agent.questions.sendMessage(asked.id, 'Press it, <!channel>');
  expect((await card()).buttons).toEqual([ASK]);
  const [first, own, agents] = alice.messages();
  expect(wordsOf(own)).toContain('This is not your answer:\nyes, approve');
  expect([agents.markup, (await asked()).status]).toEqual([[], 'pending']);

  await alice.press('Approve', first);
  await alice.press(ASK, agents);
  await expect.poll(alice.replies).toEqual([expect.stringContaining('already ended')]);
  expect([wordsOf(agents), slack.refusals()]).toEqual([expect.stringContaining('Press it, <!channel>'), []]);
});

it('says what the agent will assume', async () => {
  const { ask, card } = await connected();
  await ask(regions, { assume: { selected: ['us'] } });
  expect((await card()).words).toContain('If you do not answer by then, the agent goes on with America.');
});

const many = Array.from({ length: 300 }, (_, index) => ({ id: `${index}`, label: `${index}` }));
const name = { id: 'name', type: 'text', label: 'Name' };

it.each([
  { type: 'file' },
  { type: 'object', fields: [name] },
  { type: 'list', item: name },
  { type: 'select', options: many },
])('sends a form with a field like $type to its link', async (field) => {
  const { ask, card } = await connected({ links });
  await ask({ type: 'form', question: 'Tell us', fields: [{ id: 'it', label: 'It', ...field }] });
  expect((await card()).buttons).toEqual(['Skip', 'Open in a browser']);
});

it('takes the text of a question that allows files, and gives its link for those', async () => {
  const { ask, card } = await connected({ links });
  await ask({ type: 'text', question: 'What broke?', allowFiles: true });
  expect((await card()).buttons).toEqual(['Answer…', 'Skip', 'Open in a browser']);
});
