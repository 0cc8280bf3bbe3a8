import { memoryStore } from 'askuser/server';
import { expect, it } from 'vitest';
import { failureOf, startApp } from '../support/app.ts';
import { closedAtEnd } from '../transports/rig.ts';

const [here, anywhere, pattern] = [{ text: 'This, here' }, { text: 'This', everywhere: true }, { text: 'npm test *' }];
const run = (remember = [here, anywhere, pattern], more = {}) => ({
  question: 'Run it?',
  action: { name: 'run', input: { command: 'npm test' } },
  remember,
  ...more,
});
const post = (agent, request = run(), options = {}) => agent.questions.post({ type: 'approval', ...request }, options);
const statusOf = async (...given) => (await post(...given)).status;
const give = async ({ agent, user }, remember, ...asked) =>
  user.respond((await post(agent, ...asked)).id, { approved: true, remember });
const pendingIds = async (agent) =>
  (await agent.questions.list({ status: 'pending' })).items.map(({ id }) => id).sort();

it('gives the grant that the person picks, or with true the first, and records which', async () => {
  const app = startApp();
  const { agent, user } = app;
  const given = await give(app, pattern.text);
  expect(given).toMatchObject({ remember: [here, anywhere, pattern], responses: [{ remember: pattern.text }] });
  expect(await statusOf(agent, run([here, anywhere]))).toBe('pending');
  for (const remember of [[{ text: 'Another' }, pattern], pattern.text])
    expect((await post(agent, run(remember))).responses).toMatchObject([{ via: 'grant', remember: pattern.text }]);
  await give(app, true, run([here, anywhere]));
  expect((await user.grants()).map(({ remember }) => remember)).toEqual([here.text, pattern.text]);
});

it('drops only the workflow from the scope of a grant that is everywhere', async () => {
  const app = startApp();
  const { agent, user, newAgent } = app;
  await give(app, anywhere.text, run(), { workflow: 'first' });
  const [grant] = await user.grants();
  expect(grant).toMatchObject({ remember: 'This', everywhere: true, workflow: 'first' });
  expect(await statusOf(agent, run(), { workflow: 'second' })).toBe('answered');
  const others = [
    statusOf(newAgent({ name: 'other' })),
    statusOf(agent, run(), { user: 'bob' }),
    statusOf(agent, run(undefined, { action: { name: 'other', input: {} } })),
    statusOf(agent, run(anywhere.text), { workflow: 'first' }),
  ];
  expect(await Promise.all(others)).toEqual(others.map(() => 'pending'));
  await user.revokeGrant(grant.id);
  await give(app, true, run(anywhere.text));
  expect(await statusOf(agent)).toBe('pending');
});

it('never offers a task a grant that is everywhere, nor approves its questions by one', async () => {
  const { agent, user, newAgent } = startApp();
  const clerk = newAgent({ name: 'clerk' });
  const own = await post(clerk);
  clerk.serve((task) => Promise.all([task.askApproval(run()), task.askApproval(run([anywhere]))]));
  const delegate = async (count) => {
    await agent.tasks.post({ to: 'clerk', instruction: 'Test' });
    await expect.poll(() => user.getState().pending.filter(({ parentId }) => parentId).length).toBe(count);
  };
  user.subscribe(() => {});
  await delegate(2);
  const asked = user.getState().pending.filter(({ parentId }) => parentId);
  expect(asked.map(({ remember }) => remember)).toEqual([[here, pattern], undefined]);
  for (const [{ id }, remember] of [
    [asked[0], anywhere.text],
    [asked[1], true],
  ])
    expect(await failureOf(user.respond(id, { approved: true, remember }))).toMatchObject({ code: 'invalid' });
  await user.respond(own.id, { approved: true, remember: anywhere.text });
  expect(await pendingIds(clerk)).toEqual(asked.map(({ id }) => id).sort());
  for (const { id } of asked) await user.respond(id, { approved: true });
  await expect.poll(() => user.getState().pending).toEqual([]);
  await delegate(2);
});

it('approves the waiting approvals that a new grant covers, in its commit, and no others', async () => {
  const inner = memoryStore();
  const commits = [];
  const store = { ...inner, commit: (scope, commit) => commits.push(commit) && inner.commit(scope, commit) };
  const told = [];
  const app = startApp({ store, onEvent: ({ type, via }) => told.push([type, via]) });
  const { agent, user, newAgent } = app;
  const covered = [
    await post(agent, run([anywhere], { action: { name: 'run', input: { command: 'ls' } } }), { workflow: 'other' }),
    await post(agent),
  ];
  const others = [
    await post(agent, run([here])),
    await post(agent, run(anywhere.text)),
    await post(agent, run([])),
    await post(agent, run(), { user: 'bob' }),
    await post(agent, run(), { users: ['default', 'bob'] }),
    await post(agent, run(undefined, { action: { name: 'other', input: {} } })),
  ];
  const foreign = await post(newAgent({ name: 'other' }));
  const waiting = agent.questions.wait(covered[0].id);
  const { id } = await post(agent);
  commits.length = told.length = 0;

  await user.respond(id, { approved: true, remember: anywhere.text, text: 'Only for this one' });
  expect(commits).toHaveLength(1);
  expect(await waiting).toEqual({ selected: [], approved: true, input: { command: 'ls' } });
  for (const { id } of covered)
    expect((await user.getQuestion(id)).responses).toMatchObject([{ by: 'default', via: 'grant', remember: 'This' }]);
  expect(told).toEqual([undefined, 'grant', 'grant'].map((via) => ['question.settled', via]));
  for (const { id } of others) expect((await agent.questions.get(id)).status).toBe('pending');
  expect((await user.getQuestion(foreign.id)).status).toBe('pending');
});

it('goes by the order of the commands that share a commit', async () => {
  const app = startApp();
  const { agent, user } = app;
  const [granting, denied] = [await post(agent), await post(agent)];
  const connection = closedAtEnd(app.transport.connect());
  const send = (role, ...command) => connection.call('batch', { role, commands: [command] });
  const [posted] = await Promise.all([
    send('agent', 'questions.post', { type: 'approval', ...run() }),
    send('user', 'questions.respond', { id: denied.id, approved: false }),
    send('user', 'questions.respond', { id: granting.id, approved: true, remember: true }),
  ]);
  const { id, status } = posted.results[0].value;
  expect(status).toBe('pending');
  expect((await user.getQuestion(id)).status).toBe('answered');
  expect((await user.getQuestion(denied.id)).status).toBe('denied');
});

it('approves the oldest that one commit has room for, also on a server that must first read them', async () => {
  const store = memoryStore();
  const { agent } = startApp({ store });
  const large = run(undefined, { action: { name: 'run', input: { script: 'x'.repeat(250_000) } } });
  const ids = [];
  for (let count = 0; count < 24; count++) ids.push((await post(agent, large)).id);
  const other = startApp({ store: { ...store, close: async () => {} } });
  await other.user.respond(ids.pop(), { approved: true, remember: true });
  const statuses = [];
  for (const id of ids) statuses.push((await other.user.getQuestion(id)).status);
  expect(statuses.join(' ')).toMatch(/^(answered )+pending( pending)*$/);
});

it('takes two spellings of the same offers for one question, and any other offers for a conflict', async () => {
  const { agent } = startApp();
  const { id } = await post(agent, run('This'), { key: 'k' });
  expect((await post(agent, run([{ text: 'This', everywhere: false }]), { key: 'k' })).id).toBe(id);
  for (const remember of [[anywhere], [{ text: 'This' }, here], []])
    expect(await failureOf(post(agent, run(remember), { key: 'k' }))).toMatchObject({ code: 'key_conflict' });
});

it.each([
  [[here, { ...here, everywhere: true }], 'remember[1].text repeats remember[0].text.'],
  [[{ text: ' ' }], 'remember[0].text must not be blank.'],
  [[{ text: 'x'.repeat(257) }], 'remember[0].text is 257 characters long; the limit is 256.'],
  [['This'], 'an object with a text'],
  [[{ text: 'This', everywere: true }], 'remember[0].everywere'],
  [[{ text: 'This', everywhere: 'yes' }], 'remember must be a text, or a list of { text, everywhere? }.'],
  [here, 'remember must be a text, or a list of { text, everywhere? }.'],
  [[...'123456789'].map((text) => ({ text })), 'remember is 9 items long; the limit is 8.'],
])('refuses the offers %j', async (remember, problem) => {
  const failure = await failureOf(post(startApp().agent, run(remember)));
  expect(failure).toMatchObject({ code: 'invalid', message: expect.stringContaining(problem) });
});

it.each(['Not offered', '', 1])('refuses the pick %j, and approves nothing', async (remember) => {
  const { agent, user } = startApp();
  const { id } = await post(agent);
  const failure = await failureOf(user.respond(id, { approved: true, remember }));
  expect(failure).toMatchObject({ code: 'invalid', issues: [{ field: 'remember' }] });
  expect([await pendingIds(agent), await user.grants()]).toEqual([[id], []]);
});
