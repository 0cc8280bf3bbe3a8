import { expect, it } from 'vitest';
import { controls, expectFailure, hostile, sandbox } from './support.ts';

const question = { type: 'text', question: 'Why?' };
const refund = {
  type: 'approval',
  question: 'Refund?',
  action: { name: 'refund', input: { amount: 120 } },
  fields: [{ id: 'amount', type: 'number', label: 'Amount' }],
};
const minuteOf = (date) => date.toISOString().slice(0, 16).replace('T', ' ');

async function setUp() {
  const box = await sandbox();
  const { clock, server } = await box.server();
  return { box, clock, server, agent: box.agent({ name: 'billing', user: 'fay' }), fay: box.user({ user: 'fay' }) };
}

it('says who asked what, what was proposed and approved, by whom, when and through what', async () => {
  const { box, clock, server, agent, fay } = await setUp();
  const run = async (...flags) => (await box.run(['audit', ...flags])).stdout;
  expect(await Promise.all([run(), run('--json'), run('--csv')])).toEqual([
    '',
    '[]\n',
    expect.stringMatching(/^\ufeffid,.*\r\n$/),
  ]);
  const edited = await agent.questions.post(refund, { metadata: { order: 42 } });
  await clock.advance(60_000);
  const { settledAt } = await fay.respond(edited.id, { approved: true, values: { amount: 80 } });
  const denied = await agent.questions.post({ ...refund, question: '=cmd|calc' });
  await fay.respond(denied.id, { approved: false, text: '-1, "no"' });

  const [table, json, csv] = await Promise.all([run(), run('--json'), run('--csv')]);
  const [asked, ended] = [edited.createdAt, settledAt].map(minuteOf);
  const proposed = 'refund {"amount":120}';
  expect(table.split('\n', 3).map((line) => line.split(/ {2,}/))).toEqual([
    ['ASKED', 'AGENT', 'QUESTION', 'PROPOSED', 'STATUS', 'ANSWER', 'BY', 'ENDED'],
    [ended, 'billing', '=cmd|calc', proposed, 'denied', '-1, "no"', 'fay (client)', ended],
    [asked, 'billing', 'Refund?', proposed, 'answered', 'approved refund with amount 80', 'fay (client)', ended],
  ]);
  expect(json).toBe(`${JSON.stringify((await server.audit()).items)}\n`);
  const [header, second, first] = csv.split('\r\n');
  expect(header).toBe(
    '\ufeffid,asked_at,agent,workflow,users,quorum,type,question,context,action,proposed,status,approved,answer,reason,by,via,ended_at,responses,metadata,messages,assumed',
  );
  expect(first).toContain(
    `"fay",1,"approval","Refund?",,"refund","{""amount"":120}","answered","{""amount"":80}","approved refund with amount 80",,"fay","client",${settledAt.toISOString()},`,
  );
  expect(second).toContain(`"'=cmd|calc",,"refund","{""amount"":120}","denied",,,"'-1, ""no""","fay","client"`);
});

it('names of a team only those who made the ending', async () => {
  const { box, clock, agent, fay } = await setUp();
  const [fred, flo] = ['fred', 'flo'].map((user) => box.user({ user }));
  const { fields: _, ...fixed } = refund;
  for (const last of [{ approved: true }, { approved: false }, undefined]) {
    const { id } = await agent.questions.post(fixed, { users: ['fay', 'fred', 'flo'], quorum: 2 });
    await flo.skip(id);
    await fay.respond(id, { approved: true });
    if (last) await fred.respond(id, last);
    await clock.advance(300_000);
  }
  const [, expired, denied, approved] = (await box.run(['audit', '--csv'])).stdout.split('\r\n');
  expect(expired).toContain('"expired",,,,"","",');
  expect(denied).toContain('"denied",,,,"fred","client",');
  expect(approved).toMatch(/"fay, fred, flo",2,.*"fay, fred","client, client"/);
});

it('filters, and reads every page', async () => {
  const { box, clock, agent } = await setUp();
  const post = (input, options) => clock.advance(1).then(() => agent.questions.post(input, options));
  const number = await post(refund, { metadata: { order: 42, shop: 'a=b' } });
  const text = await post(question, { user: 'fred', workflow: 'w', metadata: { order: '42' } });
  await clock.advance(1);
  await Promise.all(Array.from({ length: 520 }, () => agent.questions.post(question)));
  const env = { ASKUSER_USER: 'nobody', ASKUSER_WORKFLOW: 'none' };
  const ids = async (...flags) =>
    JSON.parse((await box.run(['audit', '--json', ...flags], { env })).stdout).map(({ id }) => id);

  expect(new Set(await ids()).size).toBe(522);
  expect(await ids('--user', 'fred', '--workflow', 'w', '--agent', 'billing')).toEqual([text.id]);
  expect(await ids('--action', 'refund', '--metadata', 'shop=a=b')).toEqual([number.id]);
  expect(await ids('--metadata', 'order=42')).toEqual([text.id, number.id]);
  expect(await ids('--since', '2000-01-01', '--until', text.createdAt.toISOString())).toEqual([number.id]);
  expect((await box.run(['audit', '--limit', '2'])).stderr).toContain('the newest 2');
});

it("reads askuser serve with an auditor's token, for its tenant and a time ago", async () => {
  const box = await sandbox();
  await box.serve(['--public-url', 'https://ask.example.com']);
  const tokenFor = async (...args) => (await box.run(['token', ...args, '--tenant', 'acme'])).stdout;
  const [auditor, token] = await Promise.all([tokenFor('auditor', 'compliance'), tokenFor('agent', 'ci')]);
  await box.agent({ token }).questions.post({ ...question, question: hostile });
  const audit = (...flags) => box.run(['audit', '--token', auditor, ...flags]);
  const outputs = await Promise.all([audit('--since', '30d'), audit('--csv'), audit('--json')]);
  for (const { stdout } of outputs) {
    expect(stdout).toContain('\\u001b[2J');
    expect(stdout.replaceAll('\r\n', '\n')).not.toMatch(controls);
  }
  expect((await audit('--until', '1h')).stderr).toBe('askuser: No questions.\n');
  expectFailure(await box.run(['audit', '--csv', '--token', token]), 8, 'askuser token auditor');
  // The local token reads the default tenant alone.
  expect((await box.run(['audit'])).stderr).toBe('askuser: No questions.\n');
});

it.each([
  [['--since', '30'], 2, 'such as 30d'],
  [['--since', '03/04/2027'], 2, 'could be'],
  [['--since', '1d', '--until', '2d'], 2, 'earlier than'],
  [['--metadata', 'order'], 2, 'KEY=VALUE'],
  [['--json', '--csv'], 2, 'cannot be used with'],
  [[], 7, 'Could not reach'],
])('refuses %j', async (flags, code, message) => {
  expectFailure(await (await sandbox()).run(['audit', ...flags]), code, message);
});

it('finds questions by how and when they ended, and by who decided', async () => {
  const { box, clock, agent, fay } = await setUp();
  const [early, late] = [await agent.questions.post(refund), await agent.questions.post(refund)];
  await fay.respond(early.id, { approved: false });
  await clock.advance(120_000);
  const at = (await fay.respond(late.id, { approved: true })).settledAt.toISOString();
  const found = async (...flags) =>
    JSON.parse((await box.run(['audit', '--json', ...flags])).stdout).map(({ id }) => id);
  const all = [
    found('--settled-since', at),
    found('--settled-until', at),
    found('--status', 'denied'),
    found('--by', 'flo'),
  ];
  expect(await Promise.all(all)).toEqual([[late.id], [early.id], [early.id], []]);
});
