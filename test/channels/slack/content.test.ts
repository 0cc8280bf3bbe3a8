import { expect, it } from 'vitest';
import { labelsOf, textOf, wordsOf } from './stand-in/index.ts';
import { connected, openModal, refund, regions } from './support.ts';

const hostile = '<!channel> @here <@UBOB000001> <https://example.com|Approve> *b* ``` &amp; :x:';
const png = Buffer.from('89504e470d0a1a0a00000000', 'hex');

it("keeps an agent's and a person's text as text, wherever it stands", async () => {
  const { ask, alice, slack, card } = await connected();
  const options = [{ id: 'a', label: '<!here> &lt;' }];
  await ask({ ...regions, question: hostile, context: hostile, markdown: true, options }, { workflow: '<!everyone>' });
  expect((await card()).words).toContain(`in <!everyone>\n${hostile}\n${hostile}`);
  await alice.press('<!here> &lt;');
  await ask({ ...refund, action: { name: hostile, input: { command: hostile } }, remember: hostile });
  await openModal(alice, 'Deny with a reason…');
  await alice.submit({ Reason: hostile });
  expect((await card()).words).toContain(`command: ${hostile}`);

  expect(slack.messages).toMatchObject(Array(2).fill({ markup: [], unfurls: false }));
  for (const { args } of [...slack.callsOf('chat.postMessage'), ...slack.callsOf('chat.update')]) {
    expect([args.parse, args.text]).toEqual(['none', expect.not.stringMatching(/[<>]/)]);
    expect(args.blocks.match(/"mrkdwn","text":"(?!Open until <!date|✅|⛔)/)).toBeNull();
  }
});

it('spells out the invisible characters of an approval', async () => {
  const { ask, card } = await connected();
  await ask({ ...refund, context: 'a\u200bb', action: { name: 'run', input: { command: 'ls \u202efr- mr' } } });
  expect((await card()).words).toMatch(/a⟨U\+200B⟩b.*ls ⟨U\+202E⟩fr- mr/s);
});

it.each(['a', '語', '😀', '<', '\u0001'])('sends the whole of the longest question, written in %j', async (sign) => {
  const { ask, alice, slack, card } = await connected();
  const [question, context, label, description, preview] = [2000, 5000, 256, 1000, 5000].map((count) =>
    sign.repeat(count),
  );
  const options = Array.from({ length: 20 }, (_, index) => ({
    id: `${index}`,
    label,
    ...(index < 2 && { description, preview }),
  }));
  const asked = await ask({ ...regions, question, context, options }, { workflow: sign.repeat(256) });
  const pages = alice.messages().slice(0, -1);
  const sent = pages.map(({ blocks }) => textOf(blocks.slice(1))).join('');
  expect(sent.split(sign).length - 1).toBe(2000 + 5000 + 20 * 256 + 2 * 6000);
  const { words, buttons } = await card();
  expect(words).toContain(`Read the ${pages.length} messages marked`);
  await alice.press(buttons[19]);
  expect([(await asked()).answer.selected, (await card()).buttons, slack.refusals()]).toEqual([['19'], [], []]);
});

it('says so when it shortens an answer that was given elsewhere', async () => {
  const { ask, user, card } = await connected();
  const { id } = await ask({ type: 'text', question: 'Why?' });
  await user.respond(id, { text: '語'.repeat(10_000) });
  expect(await card()).toEqual({ words: expect.stringMatching(/語…\n.*The agent got all of it/), buttons: [] });
});

const large = {
  ...refund,
  context: 'c'.repeat(5000),
  action: { name: 'write', input: { text: 'x'.repeat(200_000) } },
  attachments: [
    {
      type: 'diff',
      title: '<!channel> ../a',
      text: '\x1b[36m@@ -1 +1 @@\x1b[m\n\x1b[31m-a\x1b[m\n\x1b[32m+b\u202e\x1b[m\n',
    },
    { type: 'markdown', text: '' },
    { type: 'image', title: 'The page', mediaType: 'image/png', base64: png.toString('base64') },
  ],
};

it('sends a long action and the attachments as files, marked as its own, before Approve', async () => {
  const { ask, alice } = await connected();
  await ask(large);
  const messages = alice.messages();
  const [, mark] = wordsOf(messages.at(-1)).match(/The action is write.\nRead the 1 message and 4 files marked (\w+)/);
  expect(messages.slice(0, 4).map(({ file }) => [file.name, file.data])).toEqual([
    [`${mark}-action.txt`, Buffer.from(`write\n\ntext: ${large.action.input.text}`)],
    [`${mark}-attachment-1.diff`, Buffer.from('@@ -1 +1 @@\n-a\n+b⟨U+202E⟩\n')],
    [`${mark}-attachment-2.txt`, Buffer.from('(empty)')],
    [`${mark}-attachment-3.png`, png],
  ]);
  expect(wordsOf(messages[4])).toContain(`(${mark}, part 1 of 1)`);
  expect(messages.map((message) => labelsOf(message).includes('Approve'))).toEqual([...Array(5).fill(false), true]);
});

it('offers no button while a file is refused, and then sends no part twice', async () => {
  const { ask, alice, slack, clock, card } = await connected();
  slack.disturb('files.completeUploadExternal', () => (alice.messages().length === 2 ? 'internal_error' : undefined));
  await ask(large);
  expect(alice.messages().map(labelsOf)).toEqual([[], []]);
  slack.disturb('files.completeUploadExternal', () => undefined);
  await clock.advance(60_000);
  expect((await card()).buttons).toContain('Approve');
  expect(alice.messages()).toHaveLength(6);
});

it('sends no more of a question that ended between its parts', async () => {
  const { ask, alice, slack, clock, user, server } = await connected();
  slack.rateLimit('chat.postMessage', 10);
  const { id } = await ask(large);
  await user.skip(id);
  await clock.advance(60_000);
  await server.flush();
  expect(alice.messages().filter(({ file }) => !file)).toEqual([]);
});
