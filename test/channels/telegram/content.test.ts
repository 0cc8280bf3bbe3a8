import { expect, it } from 'vitest';
import { approval, links, text } from '../engine-support.ts';
import { labelsOf } from './bot-api.ts';
import { Refused } from './bot-api-rules.ts';
import { ALICE, GROUP, setUp } from './support.ts';

const png = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const allShown = (api) => api.messagesIn(ALICE).map(({ text, file }) => `${text}\n${file?.bytes ?? ''}`);

it("keeps an agent's text from mentioning, commanding, linking or posing as a button", async () => {
  const { api, newAgent, server, card, reply, press } = await setUp();
  const sly = '@boss /stop /\rstop tg://user?id=1 <a href="https://a.example">b</a> [c](https://a.example)';
  const agent = newAgent(sly);
  const rich = {
    question: sly,
    context: '@boss '.repeat(200),
    attachments: [{ type: 'markdown', title: sly, text: sly }],
  };
  await agent.questions.post({ ...approval, ...rich, action: { name: sly, input: { [sly]: sly } }, remember: sly });
  await agent.questions.post({ type: 'form', ...rich, fields: [{ id: 'a', type: 'text', label: sly, initial: sly }] });
  await server.flush();
  const options = [
    { id: 'a', label: 'Skip' },
    { id: 'b', label: 'x\n3. y', description: sly },
  ];
  await agent.questions.post({ type: 'mixed', question: sly, options, multiple: false }, { workflow: sly });
  await server.flush();
  expect(labelsOf(card())).toEqual(['1. Skip', '2. x⏎3. y', 'Skip']);
  await reply(sly);
  await press('1. Skip');

  const messages = api.messagesIn(ALICE);
  expect(messages.filter(({ text }) => text.includes('[c](https://a.example)'))).toHaveLength(messages.length);
  expect(messages.flatMap(({ live }) => live)).toEqual([]);
  expect(messages.filter(({ hasPreview }) => hasPreview)).toEqual([]);
  const types = new Set(messages.flatMap(({ entities }) => entities.map(({ type }) => type)));
  expect(['bold', 'italic', 'code', 'pre', 'blockquote', 'date_time']).toEqual(expect.arrayContaining([...types]));
});

it('shows what is invisible, and sends as a file what Telegram would alter', async () => {
  const { api, post, card } = await setUp();
  await post({ ...approval, action: { name: 'run', input: { command: 'ls \u202egnp.exe' } } });
  expect(card().text).toContain('ls ⟨U+202E⟩gnp.exe');
  await post({ ...approval, action: { name: 'remove', input: { path: 'a\u030a.txt' } } });
  expect(api.messagesIn(ALICE)[1].file.bytes.toString()).toBe('remove\n\npath: a\u030a.txt');
  expect(card().text).toMatch(/The action is in the message marked \[\w+\] above/);
});

it('offers Approve only after the whole action, context and attachments, and repeats none after a failure', async () => {
  const { api, post, pass, card, press } = await setUp();
  const [script, context] = ['echo 😀;'.repeat(20_000), Array.from({ length: 900 }, (_, n) => `w${n}`).join(' ')];
  const stop = api.intercept(({ given }) => {
    if (given.document?.name === 'image.png') throw new Refused(502, 'Bad Gateway');
  });
  await post({
    ...approval,
    context,
    action: { name: 'run', input: { script } },
    attachments: [
      { type: 'diff', title: 'The fix', text: '-a\r\n+b\u200b\r\n' },
      { type: 'code', text: '' },
      { type: 'code', text: 'all:\n\tmake' },
      { type: 'image', title: 'A chart', mediaType: 'image/png', base64: png.toString('base64') },
    ],
  });
  expect(card()).toBeUndefined();
  stop();
  await pass(1_000);

  const messages = api.messagesIn(ALICE);
  const [mark] = /\[\w+\]/.exec(card().text);
  expect(messages.map(({ text, isSilent }) => [text.split(',')[0].split('\n')[0], isSilent])).toEqual([
    ...[1, 2, 3, 4, 5, 6, 7].map((part) => [`${mark} Part ${part} of 7`, true]),
    ['default asks for approval', false],
  ]);
  expect(
    messages
      .slice(0, 2)
      .map(({ text }) => text.split('Context\n')[1])
      .join(' '),
  ).toBe(context);
  expect(messages[2].file.bytes.toString()).toBe(`run\n\nscript: ${script}`);
  expect(messages[3].text).toMatch(/The fix\n.*\n-a\n\+b⟨U\+200B⟩$/);
  expect([messages[5].file.bytes.toString(), messages[6].file.bytes]).toEqual(['all:\n\tmake', png]);
  expect(await press('Approve')).toBe('You approved the action.');
});

it.each([1, 2, 3, 4, 12, 20])('fits a question into messages, with 1/%i of the most text everywhere', async (share) => {
  const { api, newAgent, server, reply, press, errors } = await setUp();
  const long = (length, end) => `${'😀'.repeat(Math.floor(length / share) - end.length)}${end}`;
  const options = Array.from({ length: Math.ceil(20 / share) }, (_, n) => ({
    id: `${n}`.padEnd(64, 'é'),
    label: long(256, `L${n}.`),
    description: long(1_000, `D${n}.`),
  }));
  const prompt = { question: long(2_000, 'Q.'), context: long(5_000, 'C.') };
  const fields = options.map(({ label, description }, n) => ({ id: `f${n}`, type: 'text', label, description }));
  const post = async (question) => {
    await newAgent(long(256, '')).questions.post({ ...prompt, ...question }, { workflow: long(256, '') });
    await server.flush();
  };

  await post({ type: 'mixed', options });
  const ends = ['Q.', 'C.', ...options.flatMap((_, n) => [`L${n}.`, `D${n}.`])];
  expect(ends.filter((end) => !allShown(api).join().includes(end))).toEqual([]);
  await press(/☐ 1\./);
  await reply('y'.repeat(4_096));
  expect(await press('Send')).toBe('Your answer was sent.');

  await post({ type: 'form', fields });
  for (const _ of fields) await reply('y'.repeat(1_999));
  expect(await press('Send')).toBe('Your answer was sent.');
  expect([errors, api.refusals().filter((refusal) => !refusal.includes('not modified'))]).toEqual([[], []]);
});

it('tells a group, with no link and no way to answer there', async () => {
  const { api, post, card, user, server, get } = await setUp({ people: { default: GROUP }, links });
  const asked = await post(text);
  expect(card(GROUP)).toMatchObject({ keyboard: [], text: expect.stringContaining('open your inbox') });
  expect(await api.reply(card(GROUP), 'eu', ALICE)).toEqual([]);
  expect((await get(asked)).status).toBe('pending');
  await user.respond(asked.id, { text: 'Mars' });
  await post({ type: 'form', question: 'Key?', fields: [{ id: 'key', type: 'secret', label: 'Key' }] });
  await server.flush();
  expect(api.messagesIn(GROUP)[0].text).toMatch(/Answered by the user default, in an app\.$/);
  expect(JSON.stringify(api.calls)).not.toContain('#link=');
});

it('tells of a task that has failed, and not of its instruction or error', async () => {
  const { api, agent, newAgent, server } = await setUp();
  newAgent('worker').serve(() => Promise.reject(new Error('Ask @boss')));
  await agent.askAgent({ to: 'worker', instruction: 'Tidy up' }).catch(() => {});
  await server.flush();
  expect(api.messagesIn(ALICE)).toMatchObject([{ text: expect.stringContaining('has failed'), live: [] }]);
  expect(api.messagesIn(ALICE)[0].text).not.toMatch(/boss|Tidy/);
});
