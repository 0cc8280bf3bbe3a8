import { describe, expect, it } from 'vitest';
import { approval, MINUTE, text } from '../engine-support.ts';
import { labelsOf } from './bot-api.ts';
import { ALICE, GROUP, options, setUp } from './support.ts';

const ASK = '💬 Ask the agent…';
const done = { type: 'notice', question: 'Tests pass. Open a PR?', reply: true };

describe('a notice', () => {
  it('has no deadline, takes a reply, and says so', async () => {
    const { post, card, reply, get } = await setUp();
    const notice = await post(done);
    expect(card().text).toBe(
      `default says\n${done.question}\n\nReply to this message, and your words go to the agent.`,
    );
    expect(await reply('Yes, as a draft')).toContain('Your reply was sent.');
    expect((await get(notice)).answer.text).toBe('Yes, as a draft');
    expect(card()).toMatchObject({ keyboard: [], text: expect.stringContaining('Replied by you, in Telegram.') });
  });

  it('takes text that replies to nothing only with Send, and not from a later notice that has no reply', async () => {
    const { post, say, press, get, api } = await setUp();
    const notice = await post(done);
    await post({ type: 'notice', question: 'Lint is clean' });
    expect(await api.reply(api.messagesIn(ALICE).at(-1), 'Good')).toEqual([expect.stringContaining('takes no reply')]);
    await say('Go on');
    expect((await get(notice)).status).toBe('pending');
    await press('Send');
    expect((await get(notice)).answer.text).toBe('Go on');
  });

  it('can be dismissed', async () => {
    const { post, press, get } = await setUp();
    const notice = await post(done);
    expect([await press('Dismiss'), (await get(notice)).status]).toEqual(['You dismissed the notice.', 'skipped']);
  });
});

describe('a question back', () => {
  it('keeps the comment, decides nothing, and has its reply ring above the card', async () => {
    const { api, agent, server, post, card, press, reply, get } = await setUp();
    const asked = await post(approval, { discuss: true });
    await reply('Only this once');
    await press(ASK);
    expect(labelsOf(card())).toEqual(['Back to answering']);
    await reply('yes, approve');
    expect(await get(asked)).toMatchObject({ status: 'pending', messages: [{ from: 'user', text: 'yes, approve' }] });
    expect(card().text).toContain("Waiting for the agent's reply.");

    await agent.questions.sendMessage(asked.id, 'Press the button, @alice');
    await server.flush();
    expect(api.messagesIn(ALICE)).toMatchObject([
      { text: '💬 You asked the agent about "Refund?". This is not your answer:\nyes, approve', isSilent: true },
      { text: '💬 default writes about "Refund?":\nPress the button, @alice', isSilent: false, live: [] },
      { text: expect.stringContaining('Your comment\nOnly this once') },
    ]);
    await api.reply(api.messagesIn(ALICE)[1], 'Which one?');
    await server.flush();
    await press('Approve');
    const { answer, messages } = await get(asked);
    expect([answer.text, messages.at(-1).text]).toEqual(['Only this once', 'Which one?']);
    expect(await api.press(api.messagesIn(ALICE)[1], ASK)).toContain('already ended');
  });

  it('is told from an answer by a button, where typed text could be either', async () => {
    const { post, press, reply, get } = await setUp();
    const asked = await post(text, { discuss: true });
    await reply('For which service?');
    await press('💬 Send my text as a question');
    await reply('eu');
    expect(await get(asked)).toMatchObject({ status: 'pending', messages: [{ text: 'For which service?' }] });
    await press('Send');
    expect((await get(asked)).answer.text).toBe('eu');
  });

  it('does not become the answer when the messages have run out', async () => {
    const { agent, post, press, say, get, card } = await setUp();
    const asked = await post(text, { discuss: true });
    await press(ASK);
    await Promise.all(Array.from({ length: 50 }, (_, count) => agent.questions.sendMessage(asked.id, `${count}`)));
    expect(await say('Why?')).toContain('This question takes no more messages. That was not sent.');
    expect([(await get(asked)).status, card().text]).toEqual(['pending', expect.not.stringContaining('Why?')]);
  });

  it('is not offered unless the agent listens, and no message goes to a group', async () => {
    const { api, agent, server, post, card } = await setUp({ people: { default: ALICE, team: GROUP } });
    await post(text);
    expect(labelsOf(card())).toEqual(['Skip']);
    await agent.questions.sendMessage((await post(text, { user: 'team', discuss: true })).id, 'Between us');
    await server.flush();
    expect(api.messagesIn(GROUP)).toMatchObject([{ keyboard: [], text: expect.not.stringContaining('Between us') }]);
  });
});

it('says what the agent will assume, and then that nobody answered', async () => {
  const { post, card, pass } = await setUp();
  await post({ type: 'choice', question: 'Where?', options }, { assume: { selected: ['eu'] } });
  expect(card().text).toMatch(/UTC\.\nIf you do not answer by then, the agent goes on with Europe\.$/);
  await pass(5 * MINUTE);
  expect(card().text).toMatch(/\n⌛ Nobody answered. The agent went on with Europe\.$/);
  await post(text, { assume: { text: 'One\nand another' } });
  expect(card().text).toMatch(/The agent's assumption\nOne\nand another[\s\S]*goes on with its assumption\.$/);
});

describe('files', () => {
  const jpeg = Buffer.from([0xff, 0xd8, 0xff, 0xe0, 1, 2, 3]);

  it('go with their caption once Send is pressed', async () => {
    const { api, agent, server, post, press, get, errors } = await setUp();
    const asked = await post({ ...text, allowFiles: true });
    await api.sendFile(ALICE, jpeg, { caption: 'The dent' });
    await api.sendFile(ALICE, Buffer.from('a,b'), { name: '../order.csv', type: 'text/csv' });
    await server.flush();
    expect(await press('Send')).toBe('Your answer was sent.');
    const files = [{ mediaType: 'image/jpeg' }, { name: 'order.csv', bytes: 3 }];
    expect([(await get(asked)).answer, errors]).toMatchObject([{ text: 'The dent', files }, []]);
    expect(Buffer.from(await (await agent.questions.file(asked.id, 0)).arrayBuffer())).toEqual(jpeg);
  });

  it("are checked as they come, for a form's field", async () => {
    const { api, server, post, press, get } = await setUp();
    const send = async (...file) => (await Promise.all([await api.sendFile(ALICE, ...file), server.flush()]))[0].join();
    await post(text);
    expect(await send(jpeg)).toContain('No file is taken here');
    const fields = [{ id: 'photo', type: 'file', label: 'Photo', accept: 'image/*' }];
    const asked = await post({ type: 'form', question: 'Show us', fields });
    expect(await press('Next')).toMatch(/^That /);
    expect(await send(jpeg, { name: 'a.html', type: 'text/html' })).toContain('not of a kind that is accepted');
    expect(await send(Buffer.alloc(10 * 1024 * 1024 + 1))).toContain('the limit is 10 MB');
    await send(jpeg);
    expect(await send(jpeg)).toContain('This takes one file');
    await press('Next');
    await press('Send');
    expect((await get(asked)).answer.values).toMatchObject({ photo: [{ mediaType: 'image/jpeg', bytes: 7 }] });
  });
});
