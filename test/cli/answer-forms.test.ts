import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hostile } from './support.ts';
import { down, enter, escapeKey, setUp, up } from './terminal.ts';

const clearLine = '\x15';
const options = [
  { id: 'std', label: 'Standard', preview: '+--+\n|  |' },
  { id: 'express', label: 'Express' },
];
const formOf = (...fields) => ({
  type: 'form',
  question: 'Where should it ship?',
  fields: fields.map((field) => ({ label: field.id, ...field })),
});
const refund = {
  type: 'approval',
  question: 'Refund order 42?',
  action: { name: 'refund', input: { order: '42', amount: 120, command: 'echo "a"\u200b', note: 'one\namount: 1' } },
  fields: [{ id: 'amount', type: 'number', label: 'Amount', max: 120 }],
  remember: 'Refunds under 200',
};

describe('a form in askuser answer', () => {
  it('takes an object, a list and a long select, and keeps what was entered through Esc', async () => {
    const cities = ['Orléans', 'Oslo', ...Array.from({ length: 40 }, (_, n) => `Town ${n}`)].map((id) => ({
      id,
      label: id,
    }));
    const fields = [
      { id: 'street', label: 'Street', type: 'text' },
      { id: 'city', label: 'City', type: 'select', options: cities },
    ];
    const { at, see, answerTo } = await setUp(
      formOf(
        { id: 'address', type: 'object', fields },
        { id: 'days', type: 'list', item: { type: 'date', label: 'Day', min: '2027-01-05' } },
      ),
    );
    await at('address › Street', `1 Rue Haute${enter}`);
    await at('address › City', escapeKey);
    await at('Nothing was sent', enter);
    await at('address › City', `orleans${enter}`);
    await see(/Orléans\n.*Search again/);
    await at('address › City', down + enter);
    await at('Day 1', `2027-01-04${enter}`);
    await see(/Day 1 must be 2027-01-05 or later.*◆ {2}Day 1/s);
    await at('Day 1', `${clearLine}2027-01-05${enter}`);
    await at('days', down.repeat(2) + enter);
    await at('Day 2', `2027-01-06${enter}`);
    await at('days', down.repeat(4) + enter);
    await see(/1\. 2027-01-06.*◆ {2}days/s);
    await at('days', down + enter);
    await see(/address: Street: 1 Rue Haute, City: Orléans/);
    await at('Send this?', down + enter);
    expect((await answerTo()).values).toEqual({
      address: { street: '1 Rue Haute', city: 'Orléans' },
      days: ['2027-01-06'],
    });
  });

  it('takes every type of field as people type it, asks again for what does not fit, and sends after a review', async () => {
    const { at, see, answerTo } = await setUp(
      formOf(
        { id: 'name', type: 'text', multiline: true },
        { id: 'count', type: 'number', max: 2000 },
        { id: 'day', type: 'date' },
        { id: 'when', type: 'datetime' },
        { id: 'gift', type: 'boolean' },
        { id: 'speed', type: 'select', options, initial: 'express' },
        { id: 'extras', type: 'multiselect', options, allowOther: true },
        { id: 'wrap', type: 'select', options, optional: true },
        { id: 'data', type: 'json' },
      ),
    );
    await at('name', `Ann\x1b\rLee${enter}`);
    await at('count', `2 500${enter}`);
    await see(/count must be at most 2000.*◆ {2}count/s);
    await at('count', `${clearLine}1250,5${enter}`);
    await at('day', `01/02/2027${enter}`);
    await see(/could be 2027-02-01 or 2027-01-02.*◆ {2}day/s);
    await at('day', `${clearLine}1 Feb 2027${enter}`);
    await at('when', `2027-02-01 2pm${enter}`);
    await at('gift', down + down + enter);
    await see(/Preview of Standard\n│ {2}\+--\+\n│ {2}\| {2}\|/);
    await at('speed', enter);
    await at('extras', ` ${up} ${enter}`);
    await at('extras: your own', `A card${enter}`);
    await at('wrap', enter);
    await at('data', `{"a": 1, "a": 2}${enter}`);
    await see(/data has the key "a" twice.*◆ {2}data/s);
    await at('data', `${clearLine}1234567890123456789${enter}`);
    await see(/too large to keep exactly.*◆ {2}data/s);
    await at('data', `${clearLine}{"a": null}${enter}`);
    await at('Send this?', down.repeat(6) + enter);
    await at('gift', up + enter);
    await see(/gift: No.*gift: Yes/s);
    await at('Send this?', down + enter);
    expect((await answerTo()).values).toEqual({
      name: 'Ann\nLee',
      count: 1250.5,
      day: '2027-02-01',
      when: '2027-02-01T14:00:00Z',
      gift: true,
      speed: 'express',
      extras: { selected: ['std'], text: 'A card' },
      data: { a: null },
    });
  });

  it('sends nothing for Enters, keeps its values over Esc, and neither shows nor keeps a secret', async () => {
    const form = formOf({ id: 'user', type: 'text', initial: hostile }, { id: 'key', type: 'secret' });
    const { at, raw, answerTo } = await setUp(form);
    await at('user', enter);
    await at('key', `first-hush${enter}`);
    await at('Send this?', enter);
    await at('Nothing was sent', enter);
    await at('key', `\x1b[200~second-hush\r\x1b[201~${enter}`);
    await at('Send this?', down + enter);
    expect((await answerTo()).values).toEqual({ user: hostile, key: 'second-hush' });
    for (const part of ['hush', '\x1b[2J', '\x1b]', '\u202e']) expect(raw()).not.toContain(part);
  });
});

describe('an approval in askuser answer', () => {
  it('shows the whole action, is not approved by arrows and Enter, and takes an edit', async () => {
    const { at, see, answerTo } = await setUp(refund);
    await see(
      /Action: refund\n│ {2}order: "42"\n│ {2}amount: 120\n│ {2}command: echo "a"⟨U\+200B⟩\n│ {2}note:\n│ +┆ one\n│ +┆ amount: 1\n/,
    );
    await at('Decide', down + enter);
    await at('Type yes to approve', `y${enter}`);
    await see('Not approved');
    await at('Decide', down.repeat(4) + enter);
    await at('Amount', `0${enter}`);
    await see(/Amount must be at most 120.*◆ {2}Amount/s);
    await at('Amount', `${clearLine}80${enter}`);
    await see(/amount \(edited\): 80\n.*amount \(before\): 120/);
    await at('Decide', down + enter);
    await at('Type yes to approve refund, as edited', `yes${enter}`);
    expect((await answerTo()).input).toEqual({ ...refund.action.input, amount: 80 });
    await see('Approved.');
  });

  it.each([
    ['a\r\nb\r\n', 'a\r\nb\r\nc', /script: \(lines end in CRLF\)\n│ +┆ a\n/],
    ['a\r\nb\n\u200b↵', 'a\r\nb\n\u200b↵c', /┆ a⟨U\+000D⟩\n/],
  ])('changes only what was edited in %j', async (script, edited, shown) => {
    const fields = [{ id: 'script', type: 'text', label: 'Script' }];
    const { at, see, answerTo } = await setUp({ ...refund, action: { name: 'run', input: { script } }, fields });
    await see(shown);
    await at('Decide', down.repeat(4) + enter);
    await at('Script', `c${enter}`);
    await at('Decide', down + enter);
    await at('Type yes to approve run, as edited', `yes${enter}`);
    expect((await answerTo()).input).toEqual({ script: edited });
  });

  it('invites no comment that cannot arrive', async () => {
    const { at, see, screen } = await setUp(
      { ...refund, fields: undefined, noComment: true },
      { ...refund, fields: undefined },
    );
    await see(/allow from now on.*└/s);
    expect(screen()).not.toContain('Add a comment');
    await at('Decide', down + enter);
    await at('Type yes to approve', `yes${enter}`);
    await see('Add a comment');
  });

  it('denies with a reason, and gives a grant', async () => {
    const { box, at, answerTo } = await setUp(refund, refund);
    await at('Decide', down + down + enter);
    await at('Give a reason', `Too much${enter}`);
    await expect(answerTo(0)).rejects.toMatchObject({ code: 'denied', reason: 'Too much' });
    await at('Decide', down.repeat(3) + enter);
    await at('Type yes', `yes${enter}`);
    await answerTo(1);
    expect(await box.user().grants()).toHaveLength(1);
  });

  it('offers each grant, and says first how many waiting approvals one would approve', async () => {
    const offering = { ...refund, remember: [{ text: 'Refunds under 200' }, { text: 'Any refund', everywhere: true }] };
    const { box, at, see, answerTo } = await setUp(offering, offering, offering, refund);
    await at('Decide', down.repeat(4) + enter);
    await see(/in every workflow.*Any refund.*lasts up to 24 hours.*also approves 2 others that are waiting/s);
    await at('Type yes', `yes${enter}`);
    await Promise.all([0, 1, 2].map(answerTo));
    expect(await box.user().grants()).toMatchObject([{ remember: 'Any refund', everywhere: true }]);
  });

  it('prints its attachments whole and harmless, and keeps an image only while it is on screen', async () => {
    const base64 = '/9j/4AAQ';
    const attachments = [
      { type: 'diff', title: hostile, text: `@@ -1 +1 @@\n-${hostile}\n+${' '.repeat(94)}tail\n` },
      { type: 'diff', text: '\x1b[36m@@ -1 +0,0 @@\x1b[m\n\x1b[31m-coloured\x1b[m\n' },
      { type: 'image', title: 'Chart', mediaType: 'image/jpeg', base64 },
    ];
    const action = { name: hostile, input: { [hostile]: [hostile], plain: hostile } };
    const { agent, ids, see, screen, raw } = await setUp({
      type: 'approval',
      question: 'Commit?',
      action,
      remember: hostile,
      attachments,
    });
    await see(/-a⟨U\+001B⟩\[2J.*↪ tail.*-coloured\s.*Chart.*Commit\?.*Action.*◆ {2}Decide/s);
    for (const part of ['\x1b[2J', '\x1b]', '\x07', '\b', '\x9b', '\u202e']) expect(raw()).not.toContain(part);
    const [path] = /\S+\.jpg/.exec(screen());
    expect(readFileSync(path, 'base64')).toBe(base64);
    await agent.questions.cancel(ids[0]);
    await expect.poll(() => existsSync(path)).toBe(false);
  });

  it('offers no Approve while an attachment cannot be fetched', async () => {
    const { store, agent, at, see, screen } = await setUp();
    const { getBlob } = store;
    store.getBlob = async () => undefined;
    await agent.questions.post({ ...refund, attachments: [{ type: 'code', text: 'rm -rf build' }] });
    await see(/cannot be approved.*Decide.*Deny/s);
    expect(screen()).not.toContain('Approve');
    store.getBlob = getBlob;
    await at('Decide', escapeKey);
    await at('Nothing was sent', enter);
    await see(/rm -rf build.*Approve/s);
  });
});

it('gives more time from the menu, and for a key in the last minute', async () => {
  const { agent, ids, clock, at } = await setUp({ type: 'text', question: 'Which region?' });
  const leftMs = async () => (await agent.questions.get(ids[0])).expiresAt - clock.now();
  await at('Your answer', escapeKey);
  await clock.advance(100_000);
  await at('Nothing was sent', up + enter);
  await expect.poll(leftMs).toBe(300_000);
  await clock.advance(250_000);
  // Another question brings the terminal the server's time.
  await agent.questions.post({ type: 'text', question: 'And then?' });
  await expect.poll(() => at('Your answer', 'a').then(leftMs)).toBe(300_000);
});
