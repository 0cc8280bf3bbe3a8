import { describe, expect, it } from 'vitest';
import { approval, MINUTE, text } from '../engine-support.ts';
import { labelsOf } from './bot-api.ts';
import { ALICE, options, STRANGER, setUp } from './support.ts';

const choice = { type: 'choice', question: 'Which region?', options, multiple: false };

describe('plain questions', () => {
  it('takes one choice by its button, and rewrites the message', async () => {
    const { post, card, press, get, errors } = await setUp();
    const asked = await post(choice, { workflow: 'release' });
    expect(card().text).toBe(
      'default asks in release\nWhich region?\nOptions\n1. Europe\n2. America\n\nChoose one.\n\nOpen until 2027-01-30 12:05 UTC.',
    );
    expect(labelsOf(card())).toEqual(['1. Europe', '2. America', 'Skip']);
    expect(await press('2. America')).toBe('Your answer was sent.');
    expect(await get(asked)).toMatchObject({ answer: { selected: ['us'] }, responses: [{ via: 'telegram' }] });
    expect(card()).toMatchObject({
      keyboard: [],
      text: expect.stringMatching(/Answered by you, in Telegram\.\nAmerica$/),
    });
    expect(errors).toEqual([]);
  });

  it('gathers ticks until Send, also those that outrun the rewriting', async () => {
    const { api, post, card, press, get } = await setUp();
    const asked = await post({ ...choice, multiple: true, options: [...options, { id: 'as', label: 'Asia' }] });
    expect(await press('Send')).toBe('Choose an option first.');
    const taps = [/Asia/, /Asia/, /Europe/, /America/].map((label) => api.tap(card(), label));
    await taps[3]();
    await expect.poll(() => labelsOf(card()).slice(0, 3)).toEqual(['☑ 1. Europe', '☑ 2. America', '☑ 3. Asia']);
    await press(/America/);
    await press('Send');
    expect((await get(asked)).answer).toEqual({ selected: ['eu', 'as'] });
  });

  it('gives a reply to the question that it replies to', async () => {
    const { api, post, card, get } = await setUp();
    const [first, firstCard, second] = [await post(text), card(), await post({ ...text, question: 'And then?' })];
    expect(await api.reply(firstCard, ' /eu *1*')).toEqual(['Your answer was sent.']);
    expect([(await get(first)).answer.text, (await get(second)).status]).toEqual([' /eu *1*', 'pending']);
  });

  it('sends text that replies to nothing only once Send is pressed', async () => {
    const { api, post, card, say, press, get } = await setUp();
    expect(await say('hello')).toEqual([expect.stringContaining('not sent to any agent')]);
    const asked = await post(text);
    await say('wrong');
    await press('Clear my text');
    await say('eu');
    expect(card().text).toContain('Your text, not sent yet\neu');
    expect(api.messagesIn(ALICE).filter(({ keyboard }) => keyboard.length > 0)).toEqual([api.messagesIn(ALICE).at(-1)]);
    expect((await get(asked)).status).toBe('pending');
    await press('Send');
    expect((await get(asked)).answer.text).toBe('eu');
  });

  it('waits for the rest of a text that the app has cut into several messages', async () => {
    const { post, reply, press, get } = await setUp();
    const asked = await post(text);
    await reply('a'.repeat(4096));
    await reply('the end');
    await press('Send');
    expect((await get(asked)).answer.text).toBe(`${'a'.repeat(4096)}\nthe end`);
  });

  it('takes text only where the question does, and waits for text that it needs', async () => {
    const { post, reply, press, get } = await setUp();
    await post(choice);
    expect(await reply('Mars')).toEqual(['This question takes its buttons only.']);
    const other = await post({ ...choice, allowOther: true });
    await reply('Mars');
    const mixed = await post({ ...choice, type: 'mixed', textRequired: true });
    await press('1. Europe');
    expect((await get(mixed)).status).toBe('pending');
    await reply('It is nearer');
    expect([(await get(other)).answer, (await get(mixed)).answer]).toEqual([
      { selected: [], text: 'Mars' },
      { selected: ['eu'], text: 'It is nearer' },
    ]);
  });

  it('skips', async () => {
    const { post, card, press, get } = await setUp();
    const asked = await post(text);
    expect(await press('Skip')).toBe('You skipped the question.');
    expect([(await get(asked)).status, card().text]).toEqual(['skipped', expect.stringContaining('Skipped by')]);
  });
});

describe('approvals', () => {
  it('shows the action, and takes a typed "yes" as no more than a comment', async () => {
    const { post, card, reply, press, get } = await setUp();
    const asked = await post(approval);
    expect(card().text).toContain('Action\nrefund\n\namount: 5');
    expect(labelsOf(card())).toEqual(['Approve', 'Deny', 'Skip']);
    await reply('yes');
    expect((await get(asked)).status).toBe('pending');
    expect(await press('Approve')).toBe('You approved the action.');
    expect((await get(asked)).answer).toEqual({ selected: [], approved: true, input: { amount: 5 }, text: 'yes' });
  });

  it('denies, with a reason', async () => {
    const { post, card, reply, press, get } = await setUp();
    const asked = await post(approval);
    await reply('Too much');
    await press('Deny');
    expect(await get(asked)).toMatchObject({ status: 'denied', reason: 'Too much' });
    expect(card().text).toMatch(/Denied by you, in Telegram\.\nToo much$/);
  });

  it('gives a grant only by its own button, and then sends nothing', async () => {
    const { api, post, card, press, user } = await setUp();
    const offering = { ...approval, remember: 'Refunds under 200' };
    await post(offering);
    expect(card().text).toContain('Refunds under 200\nA grant lasts up to 24 hours.');
    await press('Approve');
    expect(await user.grants()).toEqual([]);
    await post(offering);
    await press('Approve, and allow from now on');
    expect((await post(offering)).status).toBe('answered');
    expect(api.messagesIn(ALICE)).toHaveLength(2);
  });

  it('has a button for each grant, and ends the cards of the waiting approvals that one covers', async () => {
    const { api, post, card, press, user } = await setUp();
    const offering = {
      ...approval,
      remember: [{ text: 'Refunds under 200' }, { text: 'Any\nrefund', everywhere: true }],
    };
    await post(offering);
    await post(offering);
    expect(card().text).toMatch(/1. Refunds under 200\n2. In every workflow: Any⏎refund.*approves the waiting/s);
    await press('Approve, and allow 2. Any⏎refund');
    expect(await user.grants()).toMatchObject([{ remember: 'Any\nrefund', everywhere: true }]);
    await expect.poll(() => api.messagesIn(ALICE)[0].text).toContain('Approved under a grant');
  });

  it('invites no comment that cannot arrive', async () => {
    const { post, card } = await setUp();
    await post({ ...approval, noComment: true });
    expect(card().text).toContain('To give a reason, reply before you press Deny.');
    expect(card().text).not.toContain('comment');
  });

  it('takes no press that its card does not offer', async () => {
    const { api, post, card, get } = await setUp();
    const asked = await post(approval);
    const [{ callback_data: data }] = card().keyboard[0];
    for (const changed of [
      data.replace('approve', 'grant'),
      data.replace('approve', 'send'),
      data.replace(':0:', ':9:'),
      'x',
    ]) {
      const altered = { ...card(), keyboard: [[{ text: 'Go', callback_data: changed }]] };
      expect(await api.press(altered, 'Go')).toContain('out of date');
    }
    expect((await get(asked)).status).toBe('pending');
  });
});

describe('what changes nothing', () => {
  it("a stranger's press or reply, or a reply to what another bot wrote", async () => {
    const { api, post, card, get } = await setUp();
    const asked = await post(text);
    const theirs = { ...card(), chat: STRANGER };
    expect(await api.press(card(), 'Skip', STRANGER)).toContain('not put to you');
    expect(await api.press(theirs, 'Skip')).toContain('not put to you');
    expect(await api.reply(theirs, 'eu')).toEqual([expect.stringContaining('not put to you')]);
    const reply_to_message = { message_id: 1, from: { id: 5 }, reply_markup: { inline_keyboard: card().keyboard } };
    expect(await api.say(ALICE, 'eu', { reply_to_message })).toEqual([expect.stringContaining('not sent')]);
    expect((await get(asked)).status).toBe('pending');
  });

  it('a press by someone who no longer has that address', async () => {
    const addresses = { default: ALICE };
    const { post, press, get } = await setUp({ people: ({ user }) => addresses[user] });
    const asked = await post(approval);
    addresses.default = STRANGER;
    expect(await press('Approve')).toContain('not put to you');
    expect((await get(asked)).status).toBe('pending');
  });

  it.each([
    ['⛔ Denied by you, in an app.', ({ user }, id) => user.respond(id, { approved: false })],
    ['✅ Approved by you, in an app.', ({ user }, id) => user.respond(id, { approved: true })],
    ['⌛ Expired. It was not approved.', ({ clock }) => clock.advance(5 * MINUTE)],
    ['🚫 Cancelled. No answer is needed.', ({ agent }, id) => agent.questions.cancel(id)],
  ])('a press after "%s"', async (ending, end) => {
    const running = await setUp();
    const { api, post, card, get, server, errors } = running;
    const asked = await post(approval);
    const before = { ...card() };
    await end(running, asked.id);
    await server.flush();
    expect(card()).toMatchObject({ keyboard: [], text: expect.stringContaining(ending) });
    const ended = await get(asked);
    for (const label of ['Approve', 'Deny'])
      expect(await api.press(before, label)).toBe(`This has already ended. ${ending}`);
    await server.flush();
    expect([await get(asked), errors]).toEqual([ended, []]);
  });
});
