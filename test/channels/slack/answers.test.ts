import { describe, expect, it } from 'vitest';
import { textOf } from './stand-in/index.ts';
import { connected, links, openModal, refund, regions } from './support.ts';

const manyOptions = Array.from({ length: 20 }, (_, index) => ({
  id: `${index}`.padEnd(64, 'x'),
  label: `Option ${index}`,
}));
const form = (...fields) => ({ type: 'form', question: 'Where should it ship?', fields });

describe('a plain question', () => {
  it('says who asks and until when, takes a press, and then says how it ended', async () => {
    const { agent, alice, card, slack } = await connected();
    const answer = agent.askUser({ ...regions, context: 'The old one is full.' });
    await expect.poll(alice.messages).toHaveLength(1);
    expect(await card()).toEqual({
      words: expect.stringMatching(
        /^deployer asks\nWhich region\?\nThe old one is full.\nOpen until .*2027-01-31 09:05 UTC/,
      ),
      buttons: ['Europe', 'America', 'Skip'],
    });
    expect(await alice.press('America')).toBe(true);
    expect(await answer).toEqual({ selected: ['us'] });
    expect(await card()).toEqual({ words: expect.stringMatching(/Answered by you, in Slack.\nAmerica$/), buttons: [] });
    expect([alice.messages().length, slack.refusals()]).toEqual([1, []]);
  });

  it.each([
    [
      'text',
      { type: 'text', question: 'Why?' },
      'Answer…',
      { 'Your answer': 'a <b>\n& c' },
      { selected: [], text: 'a <b>\n& c' },
    ],
    [
      'several options',
      { ...regions, multiple: true },
      'Choose…',
      { Options: ['America', 'Europe'] },
      { selected: ['eu', 'us'] },
    ],
    ['other words', { ...regions, allowOther: true }, 'Other…', { Other: 'Mars' }, { selected: [], text: 'Mars' }],
    [
      'an option and words',
      { ...regions, type: 'mixed' },
      'Answer…',
      { Options: 'Europe', 'Your own words': 'Soon' },
      { selected: ['eu'], text: 'Soon' },
    ],
    [
      'one of 20 long ids',
      { ...regions, multiple: true, options: manyOptions },
      'Choose…',
      { Options: ['Option 19'] },
      { selected: [manyOptions[19].id] },
    ],
  ])('takes %s in a modal', async (_, question, label, entries, answer) => {
    const { ask, alice } = await connected();
    const asked = await ask(question);
    await openModal(alice, label);
    expect(await alice.submit(entries)).toEqual({});
    expect(alice.modal).toBeUndefined();
    const ended = await asked();
    expect([ended.answer, ended.responses]).toEqual([answer, [expect.objectContaining({ by: 'alice', via: 'slack' })]]);
  });

  it('keeps the modal open for an answer that is blank', async () => {
    const { ask, alice } = await connected();
    const asked = await ask({ type: 'text', question: 'Why?' });
    await openModal(alice, 'Answer…');
    expect(await alice.submit({ 'Your answer': '  ' })).toEqual({ 'Your answer': 'This must not be blank.' });
    expect((await asked()).status).toBe('pending');
  });

  it('can be skipped', async () => {
    const { ask, alice, card } = await connected();
    const asked = await ask(regions);
    await alice.press('Skip');
    expect((await asked()).status).toBe('skipped');
    expect(await card()).toEqual({ words: expect.stringContaining('Skipped by you'), buttons: [] });
  });

  it('numbers options that a button cannot tell apart', async () => {
    const { ask, alice, card } = await connected();
    const start = 'Drop every table of the database that is called';
    const options = [
      { id: 'a', label: `${start} staging`, recommended: true },
      { id: 'b', label: `${start} production`, description: 'No way back.', preview: 'DROP TABLE x;' },
    ];
    const asked = await ask({ ...regions, options });
    const { words, buttons } = await card();
    expect(words).toContain(`1. ${start} staging (recommended)\n2. ${start} production\nNo way back.\nDROP TABLE x;`);
    expect(buttons[1]).toMatch(/^2\. Drop every .*…$/);
    await alice.press(buttons[1]);
    expect((await asked()).answer.selected).toEqual(['b']);
  });
});

describe('a form', () => {
  const fields = [
    { id: 'mail', type: 'text', label: 'Mail', format: 'email' },
    { id: 'count', type: 'number', label: 'How many', integer: true, min: 1, max: 9 },
    { id: 'day', type: 'date', label: 'Day' },
    { id: 'at', type: 'datetime', label: 'When' },
    { id: 'gift', type: 'boolean', label: 'Gift wrap' },
    { id: 'region', type: 'select', label: 'Region', options: regions.options, allowOther: true },
    { id: 'extras', type: 'multiselect', label: 'Extras', options: regions.options, optional: true },
    { id: 'note', type: 'text', label: 'Note', optional: true },
  ];
  const entries = { Day: '2027-02-01', When: new Date('2027-02-01T10:30Z'), 'Gift wrap': 'No' };

  it('shows each error beside its field, and then gives typed values', async () => {
    const { ask, alice, card } = await connected();
    const asked = await ask(form(...fields));
    await openModal(alice, 'Answer…');
    expect(await alice.submit({ ...entries, Mail: 'nobody', 'How many': '12' })).toEqual({
      Mail: 'This must be an email address.',
      'How many': 'This must be at most 9.',
      Region: 'This must be filled in.',
    });
    await alice.submit({ ...entries, Mail: 'a@example.com', 'How many': '3', 'Region: other': 'eu' });
    expect((await asked()).answer.values).toEqual({
      mail: 'a@example.com',
      count: 3,
      day: '2027-02-01',
      at: '2027-02-01T10:30:00Z',
      gift: false,
      region: { selected: [], text: 'eu' },
    });
    expect((await card()).words).toContain('How many: 3');
  });

  it('gives back initial values that were left alone', async () => {
    const { ask, alice } = await connected();
    const initial = {
      mail: 'a@example.com',
      count: 2,
      day: '2027-03-01',
      at: '2027-03-01T09:30:00+01:00',
      gift: false,
      region: { selected: ['us'], text: 'east' },
      extras: ['eu', 'us'],
      note: 'two\nlines',
    };
    const asked = await ask(form(...fields.map((field) => ({ ...field, initial: initial[field.id] }))));
    await openModal(alice, 'Answer…');
    await alice.submit();
    expect((await asked()).answer.values).toEqual(initial);
  });

  it('keeps the CRLF of a text that was edited', async () => {
    const { ask, alice } = await connected();
    const asked = await ask(form({ id: 'note', type: 'text', label: 'Note', initial: 'a\r\nb' }));
    await openModal(alice, 'Answer…');
    await alice.submit({ Note: 'a\nb!' });
    expect((await asked()).answer.values).toEqual({ note: 'a\r\nb!' });
  });

  it('shows the whole of labels and hints that are too long for their inputs', async () => {
    const { ask, alice } = await connected();
    const [label, description, placeholder] = ['<l'.repeat(128), '<d'.repeat(500), 'p'.repeat(256)];
    const options = [{ id: 'a', label: 'o'.repeat(256), description: 'e'.repeat(1000) }];
    await ask(
      form(
        { id: 'a', type: 'text', label, description, placeholder },
        { id: 'b', type: 'select', label: 'B', options },
      ),
    );
    await openModal(alice, 'Answer…');
    for (const whole of [label, description, placeholder, options[0].label, options[0].description])
      expect(textOf(alice.modal.blocks)).toContain(whole);
  });

  const described = manyOptions.map((option) => ({ ...option, description: 'Long.' }));
  it.each([
    ['a JSON field', [{ id: 'a', type: 'json', label: 'A' }]],
    ['more text than an input holds', [{ id: 'a', type: 'text', label: 'A', initial: 'a'.repeat(3001) }]],
    ['a time before 2001', [{ id: 'a', type: 'datetime', label: 'A', initial: '1999-01-01T00:00:00Z' }]],
    [
      'more blocks than a modal holds',
      [...'abcde'].map((id) => ({ id, type: 'select', label: id, options: described })),
    ],
  ])('with %s has a link in place of a modal', async (_, given) => {
    const { ask, alice, card } = await connected({ links });
    const asked = await ask(form(...given));
    expect((await card()).buttons).toEqual(['Skip', 'Open in a browser']);
    expect(JSON.stringify(alice.messages())).toContain('"url":"https://ask.example.com');
    expect(await alice.press('Open in a browser')).toBe(true);
    expect([(await asked()).status, alice.replies()]).toEqual(['pending', []]);
  });

  it('with a secret says to open the inbox, if the server has no links', async () => {
    const { agent, alice, card } = await connected();
    agent.askUser(form({ id: 'token', type: 'secret', label: 'Token' })).catch(() => {});
    await expect.poll(alice.messages).toHaveLength(1);
    expect(await card()).toEqual({ words: expect.stringContaining('open the inbox'), buttons: ['Skip'] });
  });
});

describe('an approval', () => {
  it('shows its action, and is approved as it stands', async () => {
    const { ask, alice, card } = await connected({ links });
    const asked = await ask({ ...refund, fields: [{ id: 'amount', type: 'number', label: 'Amount' }] });
    expect(await card()).toEqual({
      words: expect.stringMatching(/refund\n\namount: 120\n.*To edit the action first/s),
      buttons: ['Approve', 'Deny', 'Deny with a reason…', 'Skip', 'Open in a browser'],
    });
    await alice.press('Approve');
    expect((await asked()).answer).toEqual({ selected: [], approved: true, input: { amount: 120 } });
    expect(await card()).toEqual({ words: expect.stringMatching(/amount: 120\n.*Approved by you/), buttons: [] });
    expect(JSON.stringify(alice.messages())).not.toContain('#link');
  });

  it('is denied with one press, or with a reason', async () => {
    const { ask, alice, card } = await connected();
    const first = await ask(refund);
    await alice.press('Deny');
    expect((await first()).status).toBe('denied');
    await card();
    const second = await ask(refund);
    await openModal(alice, 'Deny with a reason…');
    expect((await second()).status).toBe('pending');
    await alice.submit({ Reason: 'Too much.' });
    expect(await second()).toMatchObject({ status: 'denied', reason: 'Too much.' });
    expect((await card()).words).toMatch(/Denied by you, in Slack.\nToo much.$/);
  });

  it('makes a grant only by the button that says so, and then sends nothing', async () => {
    const { ask, alice, user, card } = await connected();
    const offer = { ...refund, remember: 'Refunds under 200' };
    await ask(offer);
    expect((await card()).words).toContain('from now on:\nRefunds under 200\nA grant lasts up to 24 hours.');
    await alice.press('Approve');
    expect(await user.grants()).toEqual([]);
    await ask(offer);
    await alice.press('Approve and remember');
    expect((await (await ask(offer))()).responses).toMatchObject([{ via: 'grant' }]);
    expect(alice.messages()).toHaveLength(2);
  });

  it('has a button for each grant, and ends the cards of the waiting approvals that one covers', async () => {
    const { ask, alice, user, card } = await connected();
    const offer = { ...refund, remember: [{ text: 'Refunds under 200' }, { text: 'Any\nrefund', everywhere: true }] };
    await ask(offer);
    await ask(offer);
    expect((await card()).words).toMatch(
      /1. Refunds under 200\n2. In every workflow: Any⏎refund\n.*approves the waiting/s,
    );
    await alice.press('Approve and remember 2');
    expect(await user.grants()).toMatchObject([{ remember: 'Any\nrefund', everywhere: true }]);
    await expect.poll(() => JSON.stringify(alice.messages()[0])).toContain('Approved under a grant');
  });
});

describe('a press that must change nothing', () => {
  it('is a stranger’s, or that of another of the people', async () => {
    const { ask, alice, bob, slack } = await connected();
    const asked = await ask(refund);
    for (const other of [bob, slack.person('USTRANGER1')]) {
      expect(await other.press('Approve', alice.messages()[0])).toBe(true);
      await expect.poll(other.replies).toEqual([expect.stringContaining('not put to you')]);
    }
    await openModal(alice, 'Deny with a reason…');
    bob.modal = alice.modal;
    await bob.submit();
    expect(textOf(bob.modal)).toContain('not put to you');
    expect((await asked()).responses).toEqual([]);
  });

  it('is repeated, or comes after another', async () => {
    const { ask, alice, user } = await connected();
    const asked = await ask({ ...refund, remember: 'Refunds' });
    const old = structuredClone(alice.messages()[0]);
    for (const label of ['Approve', 'Approve', 'Deny', 'Approve and remember', 'Deny with a reason…'])
      await alice.press(label, old);
    await expect.poll(alice.replies).toEqual(Array(4).fill(expect.stringMatching(/already ended.*Approved by you/)));
    expect([(await asked()).responses.length, await user.grants(), alice.modal]).toEqual([1, [], undefined]);
  });

  it('loses a race', async () => {
    const { ask, alice } = await connected();
    const asked = await ask(refund);
    expect(await Promise.all([alice.press('Deny'), alice.press('Approve')])).toEqual([true, true]);
    await expect.poll(alice.replies).toHaveLength(1);
    expect((await asked()).responses).toHaveLength(1);
  });

  it('is a modal that was open when the question expired', async () => {
    const { ask, alice, clock, card } = await connected();
    const asked = await ask({ type: 'text', question: 'Why?' });
    await openModal(alice, 'Answer…');
    await clock.advance(5 * 60_000);
    await alice.submit({ 'Your answer': 'Because.' });
    expect(textOf(alice.modal)).toMatch(/Not sent.*Expired/s);
    expect([(await asked()).status, (await card()).buttons]).toEqual(['expired', []]);
  });

  it('is of a button that the question does not have', async () => {
    const { ask, alice } = await connected();
    const asked = await ask(refund);
    await alice.press('Approve', JSON.parse(JSON.stringify(alice.messages()[0]).replace('"approve"', '"grant"')));
    await expect.poll(alice.replies).toEqual([expect.stringContaining('out of date')]);
    expect((await asked()).status).toBe('pending');
  });

  it('is no press, but words written to the app', async () => {
    const { ask, alice, card } = await connected();
    const asked = await ask(refund);
    expect([await alice.say('Yes', { bot_id: 'B1' }), await alice.say('Approve')]).toEqual([true, true]);
    await expect.poll(alice.messages).toHaveLength(2);
    expect([(await card()).words, (await asked()).status]).toEqual([
      expect.stringContaining('use its buttons'),
      'pending',
    ]);
  });
});
