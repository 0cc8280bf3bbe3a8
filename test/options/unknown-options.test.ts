import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { initTRPC } from '@trpc/server';
import { email } from 'askuser/channels/email';
import { ntfy } from 'askuser/channels/ntfy';
import { slack } from 'askuser/channels/slack';
import { telegram } from 'askuser/channels/telegram';
import {
  createAgentClient,
  createUserClient,
  httpTransport,
  linkTransport,
  RetryError,
  UnansweredError,
  UsageLimitError,
  usageLimitFrom,
  verifyProof,
  webSocketTransport,
} from 'askuser/client';
import { inboxHandler } from 'askuser/inbox';
import * as react from 'askuser/react';
import {
  askUserProcedures,
  ChannelError,
  createAskUserServer,
  localTransport,
  memoryStore,
  signedTokens,
} from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { createTestKit } from 'askuser/testing';
import { describeChannel, describeTransport } from 'askuser/testing/conformance';
import { createAskAgentTool, createAskUserTool, createFormTool, createNotifyUserTool } from 'askuser/tools';
import { acpHandler, checkAcpAgent } from 'askuser/tools/acp';
import * as aiSdk from 'askuser/tools/ai-sdk';
import * as claude from 'askuser/tools/claude';
import * as langchain from 'askuser/tools/langchain';
import { elicitationHandler, withRequiredUrls } from 'askuser/tools/mcp';
import * as openai from 'askuser/tools/openai-agents';
import { createFormController, labelsFor } from 'askuser/ui';
import * as vue from 'askuser/vue';
import { expect, it } from 'vitest';
import * as inBrowser from '../../packages/client/src/index.ts';
import { aiTool, langchainTool, openaiTool } from '../../packages/tools/test/plain-tools.ts';
import { failureOf, startApp } from '../support/app.ts';

const secret = 's'.repeat(32);
const url = 'http://127.0.0.1:1';
const question = { type: 'text', question: 'Why?' };
const choice = { type: 'choice', question: 'Which?' };
const request = { question: 'Drop?', action: { name: 'drop', input: { table: 'a' } } };
const form = { question: 'Who?', schema: { type: 'object', properties: { name: { type: 'string' } } } };
const task = { to: 'worker', instruction: 'Work' };
const alice = { role: 'user', name: 'alice' };
const serverWith = (options) => createAskUserServer({ store: memoryStore(), ...options });
const textField = { id: 'a', type: 'text', label: 'A' };

/** The function, the path of a wrong name, the nearest known one, and a call in which `wrong` is an object with that name. */
// biome-ignore format: a row to a line
const table = [
  ['createAskUserServer', 'auth', 'authenticate', (wrong) => serverWith(wrong)],
  ['createAskUserServer', 'limits.maxTimeout', 'maxTimeoutMs', (wrong) => serverWith({ limits: wrong })],
  ['createAskUserServer', 'breaker.treshold', 'threshold', (wrong) => serverWith({ breaker: wrong })],
  ['createAskUserServer', 'links.secrets', 'secret', (wrong) => serverWith({ links: { url, secret, ...wrong } })],
  ['createAskUserServer', 'webhooks[0].tenant', '', (wrong) => serverWith({ webhooks: [{ url, secret, ...wrong }] })],
  ['createAskUserServer', 'proofs.privatKey', 'privateKey', (wrong) => serverWith({ proofs: wrong })],
  ['server.listen', 'hostname', 'host', (wrong, { server }) => server.listen({ port: 0, ...wrong })],
  ['server.attach', 'basePath', 'path', (wrong, { server }) => server.attach(createServer(), wrong)],
  ['server.fetch', 'basepath', 'basePath', (wrong, { server }) => server.fetch(new Request(url), wrong)],
  ['server.linkTo', 'users', 'user', (wrong, { server }) => server.linkTo('id', wrong)],
  ['server.file', 'tennant', 'tenant', (wrong, { server }) => server.file('id', 0, wrong)],
  ['server.audit', 'tennant', 'tenant', (wrong, { server }) => server.audit(wrong)],
  ['server.prune', 'tenantId', 'tenant', (wrong, { server }) => server.prune({ before: 0, ...wrong })],
  ['server.erase', 'users', 'user', (wrong, { server }) => server.erase({ about: 'customer:1', ...wrong })],
  ['server.groupChanged', 'tenantId', 'tenant', (wrong, { server }) => server.groupChanged({ group: 'finance', ...wrong })],
  ['agent.questions.reassign', 'user', 'users', (wrong, { agent }) => agent.questions.reassign('q_1', wrong)],
  ['server.revoke', 'tenantId', 'tenant', (wrong, { server }) => server.revoke({ user: 'alice', ...wrong })],
  ['askUserProcedures', 'principle', 'principal', (wrong, { server }) => askUserProcedures(server, initTRPC.create().procedure, wrong)],
  ['signedTokens', 'secretKey', 'secret', (wrong) => signedTokens({ secret, ...wrong })],
  ['tokens.sign', 'expiresIn', 'expiresInMs', (wrong) => signedTokens({ secret }).sign(alice, wrong)],
  ['tokens.sign', 'tennant', 'tenant', (wrong) => signedTokens({ secret }).sign({ ...alice, ...wrong }, { expiresInMs: 1 })],
  ['memoryStore', 'maxBlobs', 'maxBlobBytes', (wrong) => memoryStore(wrong)],
  ['sqliteStore', 'filepath', 'path', (wrong) => sqliteStore(wrong)],
  ['postgresStore', 'migrations', 'migrate', (wrong) => postgresStore({ url: 'postgres://127.0.0.1:1', ...wrong })],
  ['email', 'smtpUrl', 'smtp', (wrong) => email(wrong)],
  ['ntfy', 'accessToken', 'token', (wrong) => ntfy(wrong)],
  ['slack', 'bot', 'botToken', (wrong) => slack(wrong)],
  ['telegram', 'delay', 'delayMs', (wrong) => telegram(wrong)],
  ['ChannelError', 'permanent', 'isPermanent', (wrong) => new ChannelError('No.', wrong)],

  ['createAgentClient', 'users', 'user', (wrong, { transport }) => createAgentClient({ transport, ...wrong })],
  ['agent.notify', 'topik', 'topic', (wrong, { agent }) => agent.notify({ text: 'Done' }, wrong)],
  ['agent.notify', 'notice.replies', 'reply', (wrong, { agent }) => agent.notify({ text: 'Done', ...wrong })],
  ['agent.questions.sendMessage', 'replyto', 'replyTo', (wrong, { agent }) => agent.questions.sendMessage('id', 'Hi', wrong)],
  ['verifyProof', 'tennant', 'tenant', (wrong) => verifyProof('proof', wrong)],
  ['agent.askUser', 'timeout', 'timeoutMs', (wrong, { agent }) => agent.askUser(question, wrong)],
  ['agent.askUser', 'contxt', 'context', (wrong, { agent }) => agent.askUser({ ...question, ...wrong })],
  ['agent.askUser', 'options[0].recomended', 'recommended', (wrong, { agent }) => agent.askUser({ ...choice, options: [{ id: 'a', label: 'A', ...wrong }] })],
  ['agent.askUser', 'fields[0].maxLenght', 'maxLength', (wrong, { agent }) => agent.askUser({ ...question, type: 'form', fields: [{ ...textField, ...wrong }] })],
  ['agent.askUser', 'attachments[0].lang', 'language', (wrong, { agent }) => agent.askUser({ ...question, attachments: [{ type: 'code', text: 'a', ...wrong }] })],
  ['agent.askUser', 'escalate[0].user', 'users', (wrong, { agent }) => agent.askUser(question, { escalate: [{ afterMs: 1, users: ['b'], ...wrong }] })],
  ['agent.askApproval', 'quorom', 'quorum', (wrong, { agent }) => agent.askApproval(request, { users: ['a', 'b'], ...wrong })],
  ['agent.askApproval', 'remeber', 'remember', (wrong, { agent }) => agent.askApproval({ ...request, ...wrong })],
  ['agent.askApproval', 'action.inputs', 'input', (wrong, { agent }) => agent.askApproval({ ...request, action: { ...request.action, ...wrong } })],
  ['agent.askForm', 'workfow', 'workflow', (wrong, { agent }) => agent.askForm(form, wrong)],
  ['agent.askForm', 'markdwn', 'markdown', (wrong, { agent }) => agent.askForm({ ...form, ...wrong })],
  ['agent.serve', 'concurency', 'concurrency', (wrong, { agent }) => agent.serve(() => {}, wrong)],
  ['agent.pause', 'untill', 'until', (wrong, { agent }) => agent.pause(wrong)],
  ['agent.questions.post', 'metaData', 'metadata', (wrong, { agent }) => agent.questions.post(question, wrong)],
  ['agent.questions.wait', 'abortSignal', 'signal', (wrong, { agent }) => agent.questions.wait('id', wrong)],
  ['agent.questions.get', 'wait', 'waitMs', (wrong, { agent }) => agent.questions.get('id', wrong)],
  ['agent.questions.get', 'share', 'shared', (wrong, { agent }) => agent.questions.get({ key: 'k', ...wrong })],
  ['agent.questions.list', 'state', 'status', (wrong, { agent }) => agent.questions.list(wrong)],
  ['agent.askAgent', 'onStatusChange', 'onStatus', (wrong, { agent }) => agent.askAgent(task, wrong)],
  ['agent.askAgent', 'instructions', 'instruction', (wrong, { agent }) => agent.askAgent({ ...task, ...wrong })],
  ['agent.tasks.post', 'onStatus', '', (wrong, { agent }) => agent.tasks.post(task, wrong)],
  ['agent.tasks.wait', 'status', 'onStatus', (wrong, { agent }) => agent.tasks.wait('id', wrong)],
  ['agent.tasks.get', 'wait', 'waitMs', (wrong, { agent }) => agent.tasks.get('id', wrong)],
  ['agent.tasks.list', 'limits', 'limit', (wrong, { agent }) => agent.tasks.list(wrong)],
  ['createUserClient', 'username', 'user', (wrong, { transport }) => createUserClient({ transport, ...wrong })],
  ['user.respond', 'approve', 'approved', (wrong, { user }) => user.respond('id', wrong)],
  ['user.history', 'serch', 'search', (wrong, { user }) => user.history(wrong)],
  ['user.postTask', 'fallbacks', 'fallback', (wrong, { user }) => user.postTask(task, wrong)],
  ['user.taskHistory', 'parent', 'parentId', (wrong, { user }) => user.taskHistory(wrong)],
  ['webSocketTransport', 'authToken', 'token', (wrong) => webSocketTransport({ url, ...wrong })],
  ['webSocketTransport', 'tokn', 'token', (wrong) => inBrowser.webSocketTransport({ url, ...wrong })],
  ['httpTransport', 'credential', 'credentials', (wrong) => httpTransport({ url, ...wrong })],
  ['httpTransport', 'baseUrl', 'url', (wrong) => inBrowser.httpTransport({ url, ...wrong })],
  ['linkTransport', 'basePath', 'path', (wrong) => linkTransport(() => {}, wrong)],
  ['UsageLimitError', 'retryAfter', 'retryAt', (wrong) => new UsageLimitError(wrong)],
  ['RetryError', 'afterMS', 'afterMs', (wrong) => new RetryError(wrong)],
  ['UnansweredError', 'checkPoint', 'checkpoint', (wrong) => new UnansweredError(wrong)],
  ['usageLimitFrom', 'checkPoint', 'checkpoint', (wrong) => usageLimitFrom('', wrong)],

  ['createAskUserTool', 'onSecrets', 'onSecret', (wrong, { agent }) => createAskUserTool(agent, wrong)],
  ['createAskUserTool', 'escalate[0].after', 'afterMs', (wrong, { agent }) => createAskUserTool(agent, { escalate: [{ afterMs: 1, users: ['b'], ...wrong }] })],
  ['createAskAgentTool', 'agent', 'agents', (wrong, { agent }) => createAskAgentTool(agent, wrong)],
  ['createFormTool', 'shema', 'schema', (wrong, { agent }) => createFormTool(agent, wrong)],
  ['createNotifyUserTool', 'topik', 'topic', (wrong, { agent }) => createNotifyUserTool(agent, wrong)],
  ...[aiSdk, langchain, openai, claude].flatMap((adapter) => [
    ['formTool', 'shema', 'schema', (wrong, { agent }) => adapter.formTool(agent, wrong)],
    ['notifyUserTool', 'topik', 'topic', (wrong, { agent }) => adapter.notifyUserTool(agent, wrong)],
  ]),
  ['tool.execute', 'wait', 'waitMs', (wrong, { agent }) => createAskUserTool(agent).execute(question, wrong)],
  ['tool.execute', 'runKey', 'key', (wrong, { agent }) => createAskAgentTool(agent).execute(task, wrong)],
  ...[[aiSdk, aiTool], [langchain, langchainTool], [openai, openaiTool]].flatMap(([adapter, tool]) => [
    ['askUserTool', 'usrs', 'users', (wrong, { agent }) => adapter.askUserTool(agent, wrong)],
    ['askAgentTool', 'timeout', 'timeoutMs', (wrong, { agent }) => adapter.askAgentTool(agent, wrong)],
    ['withApproval', 'quorom', 'quorum', (wrong, { agent }) => adapter.withApproval(agent, tool(), { name: 'drop', ...wrong })],
  ]),
  ['askUserTool', 'suspended', 'suspend', (wrong, { agent }) => aiSdk.askUserTool(agent, wrong)],
  ['withApproval', 'suspended', 'suspend', (wrong, { agent }) => aiSdk.withApproval(agent, aiTool(), { name: 'drop', ...wrong })],
  ['resume', 'run', 'runId', (wrong, { agent }) => aiSdk.resume(agent, [], wrong)],
  ['advanceRun', 'maxStep', 'maxSteps', (wrong, { agent }) => aiSdk.advanceRun(agent, wrong)],
  ['acpHandler', 'root', 'roots', (wrong) => acpHandler({ agent: 'codex', ...wrong })],
  ['checkAcpAgent', 'arg', 'args', (wrong) => checkAcpAgent({ agent: 'codex', ...wrong })],
  ['canUseTool', 'otherTool', 'otherTools', (wrong, { agent }) => claude.canUseTool(agent, wrong)],
  ['elicitationHandler', 'server', 'serverName', (wrong, { agent }) => elicitationHandler(agent, wrong)],
  ['withRequiredUrls', 'signl', 'signal', (wrong, { agent }) => withRequiredUrls(elicitationHandler(agent), async () => {}, wrong)],

  ['inboxHandler', 'path', 'basePath', (wrong) => inboxHandler(wrong)],
  ['labelsFor', 'sumbit', 'submit', (wrong) => labelsFor('en', wrong)],
  ['createFormController', 'local', 'locale', (wrong, { user }) => createFormController(user, 'id', wrong)],
  ['useQuestionForm', 'lang', 'locale', (wrong) => react.useQuestionForm(undefined, undefined, wrong)],
  ['useQuestionForm', 'language', 'locale', (wrong) => vue.useQuestionForm(undefined, undefined, wrong)],

  ['createTestKit', 'limit', 'limits', (wrong) => createTestKit(wrong)],
  ['kit.nextNotice', 'users', 'user', (wrong, kit) => kit.nextNotice(wrong)],
  ['kit.nextQuestion', 'timeout', 'timeoutMs', (wrong, kit) => kit.nextQuestion(wrong)],
  ['describeChannel', 'takesAnswer', 'takesAnswers', (wrong) => describeChannel('mine', () => {}, wrong)],
  ['describeTransport', 'principal', 'principals', (wrong) => describeTransport('mine', () => {}, wrong)],
];

it.each(table)('%s refuses %s, and says what to do', async (_name, path, nearest, call) => {
  const app = startApp();
  const error = await failureOf((async () => call({ [path.split('.').at(-1)]: 2 }, app))());
  expect(error).toMatchObject({ code: 'invalid', issues: [{ field: path }] });
  expect(error.message).toContain(`Remove it, or correct it: the nearest is ${nearest}`);
  expect((await app.server.audit()).items).toEqual([]);
});

/** These take no options. A question, a draft, a client or a framework's own object is not theirs to check. */
const withoutOptions = `
  AskUserError isAskUserError localTransport messagePortTransport approvalIdOf proofOf manualClock describeStore
  unansweredOf user.sendMessage kit.askBack
  alsoApprovedBy countdownOf emptyDraft fillLabel formOf writeAssumption useAskUser AskUser AskUserInline tokens.authenticate
  server.acceptPort server.stats server.metrics server.isWatching server.sendPending server.sweep server.flush server.close
  agent.claimApproval agent.resume agent.workers agent.close agent.questions.attachment agent.questions.file user.file agent.questions.cancel agent.tasks.cancel
  user.subscribe user.getState user.on user.skip user.extend user.attachment user.getQuestion user.grants user.revokeGrant
  user.getTask user.cancelTask user.moveTask agent.tasks.move user.workers user.now user.close kit.person kit.tenant kit.autoAnswer kit.close
`.split(/\s+/);

it('has every public function in the table, or in the list of those that take no options', async () => {
  const functionsIn = (object, prefix = '') =>
    Object.keys(object).flatMap((name) => (typeof object[name] === 'function' ? prefix + name : []));
  const { exports } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const sources = Object.values(exports).flatMap((target) => (target.node ?? target)['askuser-source'] ?? []);
  const entries = await Promise.all(sources.map((source) => import(new URL(`../../${source}`, import.meta.url).href)));
  await using kit = createTestKit();
  const { server, agent, user } = kit;
  const objects = {
    kit,
    server,
    agent,
    user,
    'agent.questions': agent.questions,
    'agent.tasks': agent.tasks,
    tokens: signedTokens({ secret }),
    tool: createAskUserTool(agent),
  };
  const all = [
    ...entries.flatMap((entry) => functionsIn(entry)),
    ...Object.entries(objects).flatMap(([name, object]) => functionsIn(object, `${name}.`)),
  ];
  expect(all).toEqual(expect.arrayContaining(table.map(([name]) => name)));
  expect(all.filter((name) => !withoutOptions.includes(name) && !table.some(([tested]) => tested === name))).toEqual(
    [],
  );
});

it('refuses a principal whose tenant is under another name, and takes one with fields of the host', async () => {
  const sessions = {
    good: { ...alice, id: 7, email: 'a@example.com', username: 'al', roles: [] },
    bad: { ...alice, tenantId: 'acme' },
  };
  const { server } = startApp({ authenticate: ({ token }) => sessions[token], onEvent() {} });
  const list = (token) =>
    server.fetch(new Request(`${url}/v1/questions`, { headers: { authorization: `Bearer ${token}` } }));
  expect((await list('good')).status).toBe(200);
  expect((await (await list('bad')).json()).error.message).toMatch(/tenantId .* correct it: the nearest is tenant/);
  expect(() => localTransport(server, sessions.bad)).toThrow('the nearest is tenant');
});

it.each([webSocketTransport, httpTransport])('%o takes what listen resolves with', async (transport) => {
  const { server, newAgent } = startApp();
  const agent = newAgent({ transport: transport(await server.listen({ port: 0 })) });
  expect((await agent.questions.list()).items).toEqual([]);
});

it("lets the AI SDK pass its own options to a tool's execute", async () => {
  const { agent, autoAnswer } = startApp();
  autoAnswer('Why?', { text: 'Because' });
  const call = { toolCallId: 'call_1', messages: [], abortSignal: undefined };
  expect(await createAskUserTool(agent).execute({ question: 'Why?' }, call)).toMatchObject({ text: 'Because' });
});

it('lets a runtime pass its own context to server.fetch', async () => {
  const { server } = startApp({ authenticate: () => alice });
  const response = await server.fetch(new Request(`${url}/v1/questions`), { params: {}, incoming: {}, PATH: '' });
  expect(response.status).toBe(200);
});

it('leaves a posted question open if its caller detaches', async () => {
  const { agent, nextQuestion, user } = startApp();
  const stop = new AbortController();
  const posting = failureOf(agent.questions.post(question, { key: 'k', signal: stop.signal, onAbort: 'detach' }));
  await Promise.resolve();
  stop.abort();
  await posting;
  const answer = agent.askUser(question, { key: 'k' });
  await user.respond((await Promise.race([nextQuestion(), answer])).id, { text: 'Because' });
  expect((await answer).text).toBe('Because');
});
