import { describe, expect, it } from 'vitest';
import { expectFailure, hostile, nextPending, sandbox } from './support.ts';
import { down, enter, escapeKey, setUp } from './terminal.ts';

const refund = { type: 'approval', question: 'Refund?', action: { name: 'refund', input: { amount: 120 } } };
const yes = { approved: true };

describe('asking a team', () => {
  it('approves only once the quorum has, and names them', async () => {
    const box = await sandbox();
    const { clock } = await box.server();
    const flags = ['--users', 'fay, fred', '--quorum', '2', '--escalate', '2m=max', '--escalate', '1m=meg,mo'];
    const approving = box.start(['approve', 'Refund?', ...flags], { env: { ASKUSER_USER: 'someone' } });
    const [fay, meg] = ['fay', 'meg'].map((user) => box.user({ user }));
    const { id, users, escalate } = await nextPending(fay);
    expect(users).toEqual(['fay', 'fred']);
    expect(escalate).toEqual([
      { afterMs: 60_000, users: ['meg', 'mo'] },
      { afterMs: 120_000, users: ['max'] },
    ]);
    await fay.respond(id, { ...yes, text: 'After the backup' });
    await clock.advance(60_000);
    await meg.respond(id, yes);
    const { code, stdout } = await approving.done;
    const responses = [
      { by: 'fay', did: 'approved', text: 'After the backup' },
      { by: 'meg', did: 'approved' },
    ];
    expect([code, JSON.parse(stdout)]).toMatchObject([0, { by: ['fay', 'meg'], responses }]);
  });

  it('asks a group but for some, reminds it, and escalates to a group and to watchers', async () => {
    const box = await sandbox();
    await box.server({ groups: () => ['fay', 'fred', 'flo'] });
    const later = ['--remind', '1m', '--escalate', '2m=group:managers', '--escalate', '3m=watchers:meg,mo'];
    const approving = box.start(['approve', 'Refund?', '--group', 'finance', '--except', 'flo', ...later]);
    const fay = box.user({ user: 'fay' });
    const question = await nextPending(fay);
    expect(question).toMatchObject({
      users: ['fay', 'fred'],
      remindAfterMs: [60_000],
      escalate: [{ group: 'managers' }, { watchers: ['meg', 'mo'] }],
    });
    await fay.respond(question.id, yes);
    expect((await approving.done).code).toBe(0);
    const { code, stderr } = await box.run(['approve', 'Refund?', '--group', 'finance', '--except', '']);
    expect([code, stderr]).toEqual([2, expect.stringContaining('Give one name or more')]);
  });

  it('takes a group, its exceptions and its reminders from a file too', async () => {
    const box = await sandbox();
    await box.server({ groups: () => ['fay', 'fred', 'flo'] });
    const json = { question: 'Why?', group: 'finance', except: ['flo'], remindAfterMs: [60_000] };
    const asking = box.start(['ask', '--file', box.write('question.json', JSON.stringify(json))]);
    const fay = box.user({ user: 'fay' });
    const question = await nextPending(fay);
    expect(question).toMatchObject({ users: ['fay', 'fred'], remindAfterMs: [60_000] });
    await fay.respond(question.id, { text: 'Because' });
    expect((await asking.done).code).toBe(0);
  });

  it.each([
    ['flags', ['Why?', '--users', 'fay', '--users', 'fred'], undefined, ['fay', 'fred']],
    ['a file', [], { users: ['fay', 'flo'] }, ['fay', 'flo']],
    ['flags that override a file', ['--users', 'fay,fred'], { user: 'flo' }, ['fay', 'fred']],
    ['a --user that overrides a file', ['--user', 'fay'], { users: ['flo', 'fred'] }, undefined],
  ])('asks by %s', async (_name, args, file, users) => {
    const box = await sandbox();
    await box.server();
    const asking = box.start(['ask', ...args], { input: JSON.stringify({ question: 'Why?', ...file }) });
    const fay = box.user({ user: 'fay' });
    const question = await nextPending(fay);
    expect(question.users).toEqual(users);
    await fay.respond(question.id, { text: 'So' });
    expect((await asking.done).stdout).toBe('{"selected":[],"text":"So"}\n');
  });

  it.each([
    ['approve', ['--users', ''], 'at least one name'],
    ['approve', ['--users', 'fay', '--user', 'fred'], 'not both'],
    ['approve', ['--users', 'fay', '--quorum', '2'], 'quorum is 2'],
    ['approve', ['--escalate', '60=meg'], 'such as 1h=meg'],
    ['ask', ['--users', 'fay,fred', '--quorum', '2'], 'only for an approval'],
  ])('%s refuses %j', async (command, flags, message) => {
    const box = await sandbox();
    await box.server();
    expectFailure(await box.run([command, 'Go?', ...flags]), 2, message);
  });
});

it('askuser history says who ended a shared question, and how many have approved a pending one', async () => {
  const box = await sandbox();
  const { clock } = await box.server();
  const [agent, fred] = [box.agent({ name: 'billing' }), box.user({ user: 'fred' })];
  for (const approved of [false, true]) {
    const { id } = await agent.questions.post(refund, { users: ['default', 'fred'], quorum: 2 });
    await fred.respond(id, { approved });
    await clock.advance(1);
  }
  const peopleIn = async (...flags) =>
    (await box.run(['history', ...flags])).stdout
      .trim()
      .split('\n')
      .map((line) => line.split(/ {2,}/).at(-1));
  await expect
    .poll(peopleIn)
    .toEqual(['PEOPLE', '1 of 2 approvals, from fred. Also asked: fred.', 'Denied by fred. Also asked: fred.']);
  expect(await peopleIn('--name', 'billing', '--status', 'denied')).toEqual([
    'PEOPLE',
    'Denied by fred. Asked: default and fred.',
  ]);
});

describe('askuser answer', () => {
  const users = ['default', 'fred', 'flo'];

  it('shows the team and the approvals as they come, and what an approval still waits for', async () => {
    const { box, agent, at, see } = await setUp();
    const { id } = await agent.questions.post(refund, { users, quorum: 3 });
    await see(/Also asked: fred and flo\..*0 of 3 approvals\. One denial ends it\./s);
    await box.user({ user: 'fred' }).respond(id, yes);
    await see('Decide · 1 of 3 approvals');
    await at('Decide', down + enter);
    await at('Type yes', `yes${enter}`);
    await see(/Approved\. 2 of 3 approvals, from fred and you\. Waiting for flo\..*No questions/s);
    await box.user({ user: 'flo' }).respond(id, yes);
    await see(/Refund\? Approved by fred, you, and flo\..*No questions/s);
  });

  it('lets whoever approved deny instead, and sends nothing for a stray Enter or for Esc', async () => {
    const { box, agent, at, see } = await setUp();
    const { id } = await agent.questions.post(refund, { users, quorum: 2 });
    await see('Decide');
    await box.user().respond(id, yes);
    await at('No questions', enter);
    await see(/◇ {2}No questions.*◆ {2}No questions/s);
    await at('No questions', down + enter);
    await at('Give a reason, or press Enter to deny', escapeKey);
    await see(/Give a reason.*◆ {2}No questions/s);
    expect((await agent.questions.get(id)).status).toBe('pending');
    await at('No questions', down + enter);
    await at('Give a reason', `Wrong order${enter}`);
    await see('Denied.');
    expect(await agent.questions.get(id)).toMatchObject({ status: 'denied', reason: 'Wrong order' });
  });

  it('offers that denial under Esc while another question waits, and says if it is too late', async () => {
    const { box, agent, at, see } = await setUp();
    const { id } = await agent.questions.post(refund, { users, quorum: 2 });
    await see('Decide');
    await box.user().respond(id, yes);
    await see('◆  No questions');
    await agent.questions.post({ type: 'text', question: 'Why?' }, { timeoutMs: 60_000 });
    await at('Your answer', escapeKey);
    await at('Nothing was sent', down + down + enter);
    await at('Your approvals', down + enter);
    await see('◆  Give a reason');
    await box.user({ user: 'fred' }).respond(id, yes);
    await see(/Refund\? Approved by you and fred\..*before you could deny it.*Why\?.*◆ {2}Your answer/s);
  });

  it('draws an edited input afresh, and takes no yes that was typed for the one before', async () => {
    const { box, agent, at, see } = await setUp();
    const fields = [{ id: 'amount', type: 'number', label: 'Amount' }];
    const { id } = await agent.questions.post({ ...refund, fields }, { users, quorum: 2 });
    await at('Decide', down + enter);
    await at('Type yes', 'yes');
    await see(/│ {2}yes/);
    await box.user({ user: 'fred' }).respond(id, { ...yes, values: { amount: 80 } });
    await see(/The input was changed.*Changed by fred, amount: 120 → 80.*◆ {2}Decide/s);
    expect((await agent.questions.get(id)).status).toBe('pending');
    await at('Decide', down + enter);
    await see(/The input was changed.*◆ {2}Type yes/s);
    await at('Type yes', `yes${enter}`);
    await see('Approved by fred and you.');
    expect((await agent.questions.wait(id)).input).toEqual({ amount: 80 });
  });

  it('shows a watcher the question, and no prompt', async () => {
    const { agent, clock, see } = await setUp();
    await agent.questions.post(refund, { user: 'fred', escalate: [{ afterMs: 1, watchers: ['default'] }] });
    await clock.advance(1);
    await see(/Refund\?.*You can read this, and others answer it.*120.*No questions/s);
  });

  it('skips a shared approval, which stays open and cannot then be denied from here', async () => {
    const { agent, at, see } = await setUp();
    const { id } = await agent.questions.post(refund, { users, quorum: 2 });
    await at('Decide', escapeKey);
    await at('Nothing was sent', down + enter);
    await see(/Skipped\. 0 of 2 approvals\. Waiting for fred and flo\..*│ {2}No questions/s);
    expect(await agent.questions.get(id)).toMatchObject({ status: 'pending', responses: [{ skipped: true }] });
  });

  it("goes on after someone else's denial, a response from elsewhere, and a skip", async () => {
    const { box, agent, at, see } = await setUp();
    const denied = await agent.questions.post(refund, { users: ['default', hostile] });
    await see('The first answer counts');
    await box.user({ user: hostile }).respond(denied.id, { approved: false, text: 'No' });
    await see(/Denied by a\\u001b.*Reason: "No"/s);

    const approved = await agent.questions.post(refund, { users, quorum: 2 });
    await see('0 of 2 approvals');
    await box.user().respond(approved.id, yes);
    await see('You have responded elsewhere.');

    await agent.questions.post({ type: 'text', question: 'Why?' }, { users });
    await at('Your answer', escapeKey);
    await at('Nothing was sent', down);
    await see('leave it to the others');
    await at('Nothing was sent', enter);
    await see('Skipped. Waiting for fred and flo.');
  });
});
