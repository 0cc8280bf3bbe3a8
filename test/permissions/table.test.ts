// Every operation, by every kind of principal, through every door.
import { describe, expect, it } from 'vitest';
import { digestOfTaskToken, newTaskToken } from '../../packages/core/src/local/index.ts';
import { operations } from '../../packages/server/src/operations/index.ts';
import { links, tokenIn } from '../links/support.ts';
import { byToken, open, openSocket, serve, textQuestion } from '../support/served.ts';

const anyone = { users: '*', agents: '*' };
const principals = {
  asker: { role: 'agent', name: 'planner', tenant: 'acme', users: ['alice', 'bob', 'dora'], agents: ['reviewer'] },
  user: { role: 'user', name: 'alice', tenant: 'acme', agents: ['reviewer'] },
  worker: { role: 'agent', name: 'reviewer', tenant: 'acme', users: ['alice'], agents: ['tester'] },
  otherAgent: { role: 'agent', name: 'deployer', tenant: 'acme', ...anyone },
  unlisted: { role: 'agent', name: 'intern', tenant: 'acme' },
  agentNamedAsUser: { role: 'agent', name: 'alice', tenant: 'acme', ...anyone },
  otherUser: { role: 'user', name: 'bob', tenant: 'acme' },
  userNamedAsAsker: { role: 'user', name: 'planner', tenant: 'acme', agents: '*' },
  auditor: { role: 'auditor', name: 'compliance', tenant: 'acme' },
  auditorNamedAsUser: { role: 'auditor', name: 'alice', tenant: 'acme' },
  auditorNamedAsAsker: { role: 'auditor', name: 'planner', tenant: 'acme', ...anyone },
  // The same names as above, in another tenant.
  foreignAsker: { role: 'agent', name: 'planner', tenant: 'globex', ...anyone },
  foreignWorker: { role: 'agent', name: 'reviewer', tenant: 'globex', ...anyone },
  foreignUser: { role: 'user', name: 'alice', tenant: 'globex' },
  foreignAuditor: { role: 'auditor', name: 'compliance', tenant: 'globex' },
};
// Alice's link to the pending question, her link to another question, and Bob's link to one of his.
const linkHolders = ['link', 'otherLink', 'otherUserLink'];
// The local token, and the token of reviewer's running task. `badTaskToken` names that task too, and is not the one it has.
const programs = ['localToken', 'taskToken'];
const strangers = ['noToken', 'badToken', 'badLink', 'badTaskToken'];
const callers = [...linkHolders, ...Object.keys(principals), ...programs, ...strangers];

const attachments = [{ type: 'code', text: 'for alice alone' }];
const question = { ...textQuestion, user: 'alice' };
const keyed = { ...question, attachments, key: 'k', discuss: true, allowFiles: true };
const upload = { upload: 'u', name: attachments[0].text, base64: 'aGk=' };
const task = { to: 'reviewer', instruction: 'Review', user: 'alice' };
const ofQuestion = (fields) => (ids) => ({ id: ids.question, ...fields });
// Alice is not its first name, and Bob has not been escalated to yet.
const shared = {
  ...textQuestion,
  attachments,
  key: 'k',
  users: ['dora', 'alice'],
  escalate: [{ afterMs: 60_000, users: ['bob'] }],
};
const ofShared = (fields) => (ids) => ({ id: ids.shared, ...fields });
const ofApproval = (ids) => ({ id: ids.approval, key: 'try' });
const ofTask = (fields) => (ids) => ({ id: ids.running, ...fields });
const inTask = (fields) => (ids) => ({ ...fields, parent: { id: ids.running, attempt: 1 } });

// `theirs`: it reached the records of planner, alice and reviewer. `own`: it succeeded, and touched none of them.
// `agents` and `users` stand for every caller of that role that is not named. So does `auditors`, which is `forbidden` if absent.
// The same goes for `links`.
const linked = { link: 'theirs', links: 'not_found' };
const asking = { agents: 'own', unlisted: 'forbidden', users: 'forbidden' };
const delegating = { ...asking, worker: 'forbidden' };
const reading = { asker: 'theirs', user: 'theirs', agents: 'not_found', users: 'not_found' };
const listing = { asker: 'theirs', user: 'theirs', agents: 'own', users: 'own' };
const answering = { user: 'theirs', users: 'not_found', agents: 'forbidden' };
const claiming = { asker: 'theirs', agents: 'not_found', users: 'forbidden' };
const working = { worker: 'theirs', agents: 'not_found', users: 'forbidden' };
const steering = { worker: 'theirs', agents: 'own', users: 'forbidden' };
const named = { agents: 'forbidden', users: 'forbidden' };

// biome-ignore format: a table reads best with one row to a line
const table = [
  ['questions.post', 'for alice', () => question, asking],
  ['questions.post', "with planner's key", () => keyed, { ...asking, asker: 'theirs' }],
  ['questions.post', 'as planner', () => ({ ...question, agent: 'planner' }), { ...named, asker: 'own', foreignAsker: 'own' }],
  ['questions.post', 'in a handler', inTask(textQuestion), working],
  ['questions.withdraw', "with planner's key", () => keyed, { ...asking, asker: 'theirs' }],
  ['questions.get', 'by id', ofQuestion(), { ...reading, ...linked }],
  ['questions.get', 'by key', () => ({ key: 'k', agent: 'planner', user: 'alice' }), { ...named, asker: 'theirs', user: 'theirs', foreignAsker: 'not_found', foreignUser: 'not_found' }],
  ['questions.list', '', () => ({}), listing],
  ['questions.list', 'for alice', () => ({ user: 'alice' }), { ...listing, users: 'forbidden', foreignUser: 'own' }],
  ['questions.cancel', '', ofQuestion(), { asker: 'theirs', agents: 'not_found', users: 'forbidden' }],
  ['questions.respond', '', ofQuestion({ text: 'Yes' }), { ...answering, ...linked }],
  ['questions.respond', 'as alice', ofQuestion({ text: 'Yes', user: 'alice' }), { ...named, user: 'theirs', foreignUser: 'not_found', link: 'theirs', otherLink: 'not_found' }],
  ['questions.skip', '', ofQuestion(), { ...answering, ...linked }],
  ['questions.extend', '', ofQuestion(), { ...answering, ...linked }],
  ['questions.sendMessage', '', ofQuestion({ text: 'Soon' }), { asker: 'theirs', agents: 'not_found', users: 'forbidden' }],
  ['questions.sendMessageAsUser', '', ofQuestion({ text: 'Why?' }), { ...answering, ...linked }],
  ['questions.attachment', '', ofQuestion({ index: 0 }), { ...reading, ...linked }],
  ['questions.upload', '', ofQuestion(upload), { ...answering, user: 'own', link: 'own', links: 'not_found' }],
  ['questions.file', '', ofQuestion({ index: 0 }), { ...reading, ...linked }],
  ['audit.file', '', ofQuestion({ index: 0 }), { ...named, auditors: 'theirs', foreignAuditor: 'not_found' }],
  ['questions.post', 'for a team', () => ({ ...textQuestion, users: ['alice', 'zoe'] }), { ...asking, asker: 'forbidden', worker: 'forbidden' }],
  ['questions.post', 'with an escalation', () => ({ ...question, escalate: [{ afterMs: 1, users: ['zoe'] }] }), { ...asking, asker: 'forbidden', worker: 'forbidden' }],
  ['questions.post', "with planner's shared key", () => shared, { ...asking, asker: 'theirs', worker: 'forbidden' }],
  ['questions.withdraw', "with planner's shared key", () => shared, { ...asking, asker: 'theirs', worker: 'forbidden' }],
  ['questions.get', 'shared, by id', ofShared(), { ...reading, links: 'not_found' }],
  ['questions.get', 'shared, by key', () => ({ key: 'k', shared: true, agent: 'planner' }), { ...reading, agents: 'forbidden', foreignAsker: 'not_found' }],
  ['questions.cancel', 'shared', ofShared(), { asker: 'theirs', agents: 'not_found', users: 'forbidden' }],
  ['questions.reassign', 'shared', ofShared({ users: ['alice'] }), { asker: 'theirs', agents: 'not_found', unlisted: 'forbidden', users: 'forbidden' }],
  ['questions.respond', 'shared', ofShared({ text: 'Yes' }), { ...answering, links: 'not_found' }],
  ['questions.respond', 'shared, as dora', ofShared({ text: 'Yes', user: 'dora' }), named],
  ['questions.skip', 'shared', ofShared(), { ...answering, links: 'not_found' }],
  ['questions.extend', 'shared', ofShared(), { ...answering, links: 'not_found' }],
  ['questions.attachment', 'shared', ofShared({ index: 0 }), { ...reading, links: 'not_found' }],
  ['questions.displayNames', '', ofShared(), { ...answering, user: 'own', links: 'not_found' }],
  ['approvals.claim', '', ofApproval, claiming],
  ['approvals.complete', '', ofApproval, claiming],
  ['approvals.release', '', ofApproval, claiming],
  ['audit.list', '', () => ({}), { ...named, auditors: 'theirs', foreignAuditor: 'own' }],
  ['audit.list', 'of acme', () => ({ tenant: 'acme' }), { ...named, auditors: 'theirs', foreignAuditor: 'forbidden' }],
  ['grants.list', '', () => ({}), { ...answering, users: 'own' }],
  ['grants.list', 'as alice', () => ({ user: 'alice' }), { ...named, user: 'theirs', foreignUser: 'own' }],
  ['grants.revoke', '', (ids) => ({ id: ids.grant }), answering],
  ['breakers.list', '', () => ({}), { users: 'own', agents: 'forbidden' }],
  ['breakers.list', 'as alice', () => ({ user: 'alice' }), { ...named, user: 'own', foreignUser: 'own' }],
  ['tasks.post', 'to reviewer', () => task, delegating],
  ['tasks.post', "with planner's key", () => ({ ...task, key: 'k' }), { ...delegating, asker: 'theirs' }],
  ['tasks.post', 'in a handler', inTask({ to: 'tester', instruction: 'Test' }), working],
  ['tasks.withdraw', "with planner's key", () => ({ ...task, key: 'k' }), { ...delegating, asker: 'theirs' }],
  ['tasks.post', 'that continues', (ids) => ({ ...task, continues: ids.running }), { ...delegating, agents: 'invalid', foreignAsker: 'not_found', foreignWorker: 'not_found' }],
  ['tasks.postAsUser', "with planner's key", () => ({ to: 'reviewer', instruction: 'Review', key: 'k' }), { ...named, user: 'own', userNamedAsAsker: 'own' }],
  ['tasks.postAsUser', 'that continues', (ids) => ({ to: 'reviewer', instruction: 'More', continues: ids.running }), { ...named, user: 'invalid', userNamedAsAsker: 'not_found' }],
  ['tasks.workers', '', () => ({}), { agents: 'own', users: 'own' }],
  ['questions.list', 'of a task', (ids) => ({ parentId: ids.running }), { worker: 'own', user: 'own', agents: 'not_found', users: 'not_found' }],
  ['tasks.get', 'by id', ofTask(), reading],
  ['tasks.get', 'by key', () => ({ key: 'k', agent: 'planner' }), { ...reading, agents: 'forbidden', foreignAsker: 'not_found' }],
  ['tasks.list', '', () => ({}), listing],
  ['tasks.others', '', ofTask(), { user: 'own', users: 'not_found', agents: 'forbidden' }],
  ['tasks.cancel', '', ofTask(), reading],
  ['tasks.move', '', ofTask({ to: 'reviewer' }), reading],
  ['tasks.move', 'to tester', ofTask({ to: 'tester' }), { ...reading, asker: 'forbidden', user: 'forbidden' }],
  ['tasks.claim', '', () => ({}), steering],
  ['tasks.claim', 'as reviewer', () => ({ agent: 'reviewer' }), { ...named, worker: 'theirs', foreignWorker: 'own' }],
  ['tasks.renew', '', ofTask({ attempt: 1 }), working],
  ['tasks.checkpoint', '', ofTask({ attempt: 1, checkpoint: 1 }), working],
  ['tasks.lend', '', ofTask({ attempt: 1, digest: '0'.repeat(64) }), working],
  ['tasks.complete', '', ofTask({ attempt: 1 }), working],
  ['tasks.fail', '', ofTask({ attempt: 1, message: 'No' }), working],
  ['tasks.progress', '', ofTask({ attempt: 1, steps: ['Reading'] }), working],
  ['tasks.retry', '', ofTask({ attempt: 1 }), working],
  ['tasks.park', '', ofTask({ attempt: 1 }), working],
  ['tasks.release', '', ofTask({ attempt: 1 }), working],
  ['tasks.pause', '', () => ({}), steering],
  ['tasks.resume', '', () => ({}), steering],
];

// What is not named here is `forbidden` to them. The local token is of the default tenant, so it reaches nothing of acme's.
const each = (outcome, group, verbs) =>
  Object.fromEntries(verbs.split(' ').map((verb) => [`${group}.${verb}`, outcome]));
const asProgram = {
  ...each('own', 'questions', 'post withdraw list'),
  ...each('not_found', 'questions', 'get attachment file cancel reassign sendMessage'),
  ...each('not_found', 'approvals', 'claim complete release'),
  ...each('own', 'tasks', 'post withdraw list workers'),
  ...each('not_found', 'tasks', 'get cancel move'),
};
const forPrograms = {
  localToken: {
    ...asProgram,
    ...each('own', 'tasks', 'claim pause resume'),
    ...each('not_found', 'tasks', 'others renew checkpoint lend complete fail park release progress retry'),
    ...{ 'tasks.post that continues': 'not_found', 'questions.list of a task': 'not_found' },
    'audit.file': 'not_found',
    ...{ 'audit.list': 'own', 'audit.list of acme': 'forbidden', 'grants.list': 'own', 'breakers.list': 'own' },
    ...{ 'questions.post in a handler': 'not_found', 'tasks.post in a handler': 'not_found' },
    ...{ userFeed: 'own', 'questions.pending': 'own', agentFeed: 'own' },
  },
  // It has reviewer's lists, and what it asks names the running task as its parent.
  taskToken: {
    ...asProgram,
    ...each('theirs', 'questions', 'post withdraw'),
    ...each('forbidden', 'tasks', 'post withdraw'),
    'tasks.post in a handler': 'theirs',
    'questions.post for a team': 'forbidden',
    'questions.post with an escalation': 'forbidden',
    "questions.post with planner's shared key": 'forbidden',
    "questions.withdraw with planner's shared key": 'forbidden',
  },
};

function expected(rules, caller, operation, variant?) {
  if (programs.includes(caller))
    return forPrograms[caller][`${operation} ${variant}`] ?? forPrograms[caller][operation] ?? 'forbidden';
  if (linkHolders.includes(caller)) return rules[caller] ?? rules.links ?? 'forbidden';
  if (!principals[caller]) return 'unauthorized';
  return rules[caller] ?? rules[`${principals[caller].role}s`] ?? 'forbidden';
}

const isQuery = (operation) => /\.(get|list|attachment|file|others|workers)$/.test(operation);
const statuses = { unauthorized: 401, forbidden: 403, not_found: 404, invalid: 400 };
const overHttp = (status, error, value) => {
  expect(status).toBe(error ? statuses[error.code] : 200);
  return { error, value };
};

const doors = {
  async REST({ get, post, tokenOf }, caller, operation, { id, index, ...fields }) {
    const [kind, action] = operation.split('.');
    const messages = { sendMessage: 'messages', sendMessageAsUser: 'messages/mine' };
    const files = { upload: 'uploads', file: `files/${index}` };
    const last =
      { ...messages, ...files, post: '', list: '', get: id ? '' : 'by-key', attachment: `attachments/${index}` }[
        action
      ] ?? action;
    const apart = { postAsUser: '/v1/tasks/mine', workers: '/v1/workers' }[action];
    const path = apart ?? ['/v1', kind, id, last].filter(Boolean).join('/');
    const given = { token: tokenOf(caller) };
    const { status, body } = await (isQuery(operation)
      ? get(`${path}?${new URLSearchParams(fields)}`, given)
      : post(path, fields, given));
    return overHttp(status, status === 200 ? undefined : body.error, body);
  },
  async 'tRPC over HTTP'({ post, tokenOf }, caller, operation, json) {
    const { status, body } = await post(`/trpc/${operation}`, { json }, { token: tokenOf(caller) });
    return overHttp(status, body.error?.json.data.askuser, body.result);
  },
  async 'tRPC over WebSocket'({ socketOf }, caller, operation, input) {
    return (await socketOf(caller)).call(isQuery(operation) ? 'query' : 'mutation', operation, input);
  },
  async 'the batch'({ socketOf }, caller, operation, input) {
    const isAgent = programs.includes(caller)
      ? operations.get(operation).roles.includes('agent')
      : principals[caller]?.role === 'agent';
    const batch = { role: isAgent ? 'agent' : 'user', commands: [[operation, input]] };
    const { error, value } = await (await socketOf(caller)).call('mutation', 'batch', batch);
    return error ? { error } : value.results[0];
  },
};

/** A grant, a pending question and a shared one, a running task and a queued one, all asked by planner for alice. */
async function setUp({ isPaused = false, hasFile = false } = {}) {
  let known = principals;
  const app = await serve({
    links,
    local: { token: 'localToken' },
    authenticate: (credentials) => byToken(known)(credentials),
  });
  const tokens = { noToken: undefined };
  const tokenOf = (caller) => (caller in tokens ? tokens[caller] : caller);
  const revokeAll = async () => {
    known = {};
    // Links last for a day after their questions have ended.
    await app.clock.advance(2 * 24 * 3_600_000);
  };
  const sockets = {};
  const socketOf = (caller) => (sockets[caller] ??= openSocket(app.url, { token: tokenOf(caller) }));
  const as = async (caller, method, path, input) => (await (await socketOf(caller)).call(method, path, input)).value;
  const approval = { type: 'approval', question: 'Go?', action: { name: 'go', input: {} }, remember: 'Always' };
  const { id } = await as('asker', 'mutation', 'questions.post', { ...approval, user: 'alice' });
  await as('user', 'mutation', 'questions.respond', { id, approved: true, remember: true });
  const grants = async () => (await as('user', 'query', 'grants.list', {})).items;
  await as('asker', 'mutation', 'approvals.claim', { id, key: 'try' });
  const ids = {
    question: (await as('asker', 'mutation', 'questions.post', keyed)).id,
    shared: (await as('asker', 'mutation', 'questions.post', shared)).id,
    running: (await as('asker', 'mutation', 'tasks.post', { ...task, key: 'k' })).id,
    queued: (await as('asker', 'mutation', 'tasks.post', task)).id,
  };
  const bobs = await as('otherAgent', 'mutation', 'questions.post', { ...question, user: 'bob' });
  const linkTo = async (id, user) => tokenIn(await app.server.linkTo(id, { user, tenant: 'acme' }));
  tokens.link = await linkTo(ids.question, 'alice');
  tokens.otherLink = await linkTo((await as('otherAgent', 'mutation', 'questions.post', question)).id, 'alice');
  tokens.otherUserLink = await linkTo(bobs.id, 'bob');
  tokens.badLink = tokens.link.slice(0, -4);
  await as('worker', 'mutation', 'tasks.claim', {});
  tokens.taskToken = newTaskToken(ids.running, false);
  tokens.badTaskToken = newTaskToken(ids.running, false);
  const lending = { id: ids.running, attempt: 1, digest: digestOfTaskToken(tokens.taskToken) };
  await as('worker', 'mutation', 'batch', { role: 'agent', commands: [['tasks.lend', lending]] });
  if (isPaused) await as('worker', 'mutation', 'tasks.pause', {});
  if (hasFile) {
    await as('user', 'mutation', 'questions.upload', { id: ids.question, ...upload });
    await as('user', 'mutation', 'questions.respond', { id: ids.question, files: [{ upload: upload.upload }] });
  }
  const records = () =>
    Promise.all([
      ...Object.values(ids).map((id) =>
        as('asker', 'query', id.startsWith('q') ? 'questions.get' : 'tasks.get', { id }),
      ),
      grants(),
    ]);
  const [{ id: grant }] = await grants();
  const mentions = (value) =>
    [...Object.values(ids), id, grant, attachments[0].text].some((text) => JSON.stringify(value).includes(text));
  return { ...app, tokenOf, socketOf, as, ids: { ...ids, grant, approval: id }, records, mentions, revokeAll };
}

it('has a row for every operation', () => {
  expect(new Set(table.map(([operation]) => operation))).toEqual(new Set(operations.keys()));
});

describe.each(Object.entries(doors))('who may, on %s', (doorName, door) => {
  const isServed = ({ routes, procedure }) =>
    doorName === 'the batch' || (doorName === 'REST' ? routes.length > 0 : procedure !== 'none');
  // The batch is for askuser's own clients, and an auditor has none.
  const rows = table
    .filter(([operation]) => isServed(operations.get(operation)))
    .map((row) => (doorName === 'the batch' && row[0].startsWith('audit.') ? row.with(3, named) : row));

  it.each(rows)('%s %s', async (operation, variant, inputFor, rules) => {
    const app = await setUp({ isPaused: operation === 'tasks.resume', hasFile: operation.endsWith('.file') });
    const wanted = Object.fromEntries(callers.map((caller) => [caller, expected(rules, caller, operation, variant)]));
    if (doorName === 'the batch' && operation.startsWith('audit.')) wanted.localToken = 'forbidden';
    const found = {};
    let before = JSON.stringify(await app.records());
    // Those who may change the records go last, so that all the others meet them open.
    for (const caller of callers.toSorted((a, b) => (wanted[a] === 'theirs') - (wanted[b] === 'theirs'))) {
      const { error, value } = await door(app, caller, operation, inputFor(app.ids));
      const after = JSON.stringify(await app.records());
      found[caller] = after !== before || app.mentions(error ?? value) ? 'theirs' : (error?.code ?? 'own');
      before = after;
    }
    expect(found).toEqual(wanted);
  });
});

const everything = { users: ['alice'], targets: ['reviewer'], serving: true };
// biome-ignore format: a table reads best with one row to a line
const feeds = [
  ['userFeed', {}, { user: 'theirs', users: 'own', agents: 'forbidden', link: 'theirs', links: 'own' }],
  ['userFeed', { name: 'alice' }, { ...named, user: 'theirs', foreignUser: 'own', link: 'theirs', otherLink: 'own' }],
  ['questions.pending', {}, { user: 'theirs', users: 'own', agents: 'forbidden' }],
  ['questions.pending', { user: 'alice' }, { ...named, user: 'theirs', foreignUser: 'own' }],
  ['agentFeed', everything, { asker: 'theirs', worker: 'theirs', agents: 'own', users: 'forbidden' }],
  ['agentFeed', { ...everything, name: 'planner' }, { ...named, asker: 'theirs', foreignAsker: 'own' }],
];

/** Each subscribes, and gives a function that returns all that has come so far. */
const streams = {
  async WebSocket({ socketOf }, caller, path, input) {
    const { call, frames } = await socketOf(caller);
    const { id } = await call('subscription', path, input);
    return () => JSON.stringify(frames.filter((frame) => frame.id === id));
  },
  async SSE({ url, tokenOf }, caller, path, json) {
    const response = await open(`${url}/trpc/${path}`, { method: 'POST', json: { json }, token: tokenOf(caller) });
    let text = '';
    response.on('error', () => {}).on('data', (chunk) => (text += chunk));
    await expect.poll(() => text).toMatch(/"now"|"askuser"/);
    return () => text;
  },
};

describe.each(Object.entries(streams))('who may follow, on %s', (_name, subscribe) => {
  it.each(feeds)('%s %j', async (path, input, rules) => {
    const app = await setUp();
    const heard = await Promise.all(callers.map((caller) => subscribe(app, caller, path, input)));
    await app.as('user', 'mutation', 'questions.skip', { id: app.ids.question });
    await app.as('asker', 'mutation', 'questions.cancel', { id: app.ids.shared });
    await app.as('worker', 'mutation', 'tasks.complete', { id: app.ids.running, attempt: 1 });
    // Taking every token away ends each stream with an error, after which nothing more can be on its way.
    await app.revokeAll();
    for (const text of heard.filter((_, index) => callers[index] !== 'localToken'))
      await expect.poll(text).toContain('"askuser"');

    const outcomeOf = (text) => {
      if (app.mentions(text)) return 'theirs';
      return text.includes('"now"') ? 'own' : /"askuser":\{"code":"(\w+)"/.exec(text)[1];
    };
    const found = callers.map((caller, index) => [caller, outcomeOf(heard[index]())]);
    expect(found).toEqual(callers.map((caller) => [caller, expected(rules, caller, path)]));
  });
});

describe('the rules about users in tasks', () => {
  const start = () =>
    serve({
      authenticate: byToken({
        planner: { role: 'agent', name: 'planner', users: ['alice'], agents: ['reviewer'] },
        reviewer: { role: 'agent', name: 'reviewer', agents: ['tester'] },
      }),
    });

  it("needs a task's user to be listed by the requester, unless it is inherited or default", async () => {
    const { post } = await start();
    const delegate = async (token, fields) => (await post('/v1/tasks', { ...task, ...fields }, { token })).body;
    expect((await delegate('planner', { user: 'bob' })).error.code).toBe('forbidden');
    const { id } = await delegate('planner');
    expect((await delegate('planner', { user: undefined })).user).toBe('default');
    await post('/v1/tasks/claim', {}, { token: 'reviewer' });
    const child = { to: 'tester', parent: { id, attempt: 1 } };
    expect((await delegate('reviewer', { ...child, user: undefined })).user).toBe('alice');
    expect((await delegate('reviewer', { ...child, user: 'bob' })).error.code).toBe('forbidden');
  });

  it("needs the worker's own principal to list the user whom its handler asks", async () => {
    const { post } = await start();
    const { id } = (await post('/v1/tasks', task, { token: 'planner' })).body;
    await post('/v1/tasks/claim', {}, { token: 'reviewer' });
    const { body } = await post(
      '/v1/questions',
      { ...textQuestion, parent: { id, attempt: 1 } },
      { token: 'reviewer' },
    );
    expect(body.error).toMatchObject({ code: 'forbidden', message: expect.stringContaining('may not ask "alice"') });
  });
});

it('lets no caller change its role by saying so in a batch', async () => {
  const { as, ids, records } = await setUp();
  const respond = { role: 'user', name: 'alice', commands: [['questions.respond', { id: ids.question, text: 'Yes' }]] };
  const read = { ...respond, commands: [['questions.get', { id: ids.question }]] };
  for (const batch of [respond, read])
    expect((await as('agentNamedAsUser', 'mutation', 'batch', batch)).results[0].error.code).toBe('forbidden');
  expect((await records())[0].status).toBe('pending');
});
