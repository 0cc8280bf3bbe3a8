// Whatever an operator could allow is refused with the name of the setting that would.
import { createAgentClient, webSocketTransport } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { expect, it } from 'vitest';
import { closedLater } from '../stores/support.ts';
import { failureOf, startApp } from '../support/app.ts';
import { createLocalServer } from '../support/server.ts';

const question = { type: 'text', question: 'Why?' };
const task = { to: 'reviewer', instruction: 'Review' };
const twice = (call) => call().then(call);
const deep = { a: { b: { c: 1 } } };

function postByFetch({ server }, body) {
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const reply = server.fetch(new Request('http://localhost/v1/questions', init), { trustAllCallers: true });
  return reply.then((response) => response.json()).then(({ error }) => error && Promise.reject(error));
}

async function postBySocket({ server }, body) {
  const agent = closedLater(createAgentClient({ transport: webSocketTransport(await server.listen({ port: 0 })) }));
  return agent.questions.post(body);
}

function sendBatch({ transport }) {
  const commands = [
    ['questions.list', {}],
    ['tasks.list', {}],
  ];
  return closedLater(transport.connect()).call('batch', { role: 'user', commands });
}

it.each([
  ['maxTimeoutMs', 1_000, ({ agent }) => agent.questions.post(question, { timeoutMs: 2_000 })],
  ['maxTaskTimeoutMs', 1_000, ({ agent }) => agent.tasks.post(task, { timeoutMs: 2_000 })],
  ['maxPendingPerUser', 1, ({ agent }) => twice(() => agent.questions.post(question))],
  ['maxSharedPerAgent', 1, ({ agent }) => twice(() => agent.questions.post(question, { users: ['fay'] }))],
  ['maxOpenTasksPerAgent', 1, ({ agent }) => twice(() => agent.tasks.post(task))],
  ['maxNesting', 2, ({ agent }) => agent.questions.post(question, { metadata: deep })],
  ['maxNesting', 2, ({ agent }) => agent.tasks.post({ ...task, input: deep })],
  ['callsPerSecond', 1, ({ agent }) => twice(() => agent.questions.post(question))],
  ['maxBatchSize', 1, sendBatch],
  ['maxBodyBytes', 100, (app) => postByFetch(app, { ...question, context: 'x'.repeat(200) })],
  ['maxFrameBytes', 500, (app) => postBySocket(app, { ...question, context: 'x'.repeat(1_000) })],
])('names limits.%s, and raising it allows the call', async (name, value, call) => {
  expect((await failureOf(call(startApp({ limits: { [name]: value } })))).message).toContain(`limits.${name}`);
  expect(await failureOf(call(startApp({ limits: { [name]: value * 10 } })))).toHaveProperty('unexpectedlyResolved');
});

it.each([
  ['users', (agent) => agent.questions.post(question)],
  ['agents', (agent) => agent.tasks.post(task)],
])("names the token's --%s", async (list, call) => {
  const { server } = startApp();
  const agent = closedLater(
    createAgentClient({ transport: localTransport(server, { role: 'agent', name: 'intern' }) }),
  );
  expect((await failureOf(call(agent))).message).toContain(`--${list} of "askuser token"`);
});

it("names the transport's token to a client that gives none", async () => {
  const { server } = startApp({ authenticate: () => null });
  expect((await failureOf(postBySocket({ server }, question))).message).toContain("transport's token");
});

it("names the server's breaker option while a breaker is open", async () => {
  const { agent, clock } = startApp({ breaker: { threshold: 1 } });
  await agent.questions.post(question);
  await clock.advance(300_000);
  expect((await failureOf(agent.questions.post(question))).message).toMatch(/Ask again in 60 s\..*breaker.threshold/);
});

it('names both timeoutMs and its limit for an escalation that would come too late', async () => {
  const escalate = [{ afterMs: 600_000, users: ['meg'] }];
  const { message } = await failureOf(startApp().agent.questions.post(question, { escalate }));
  expect(message).toMatch(/raise timeoutMs.*limits\.maxTimeoutMs/);
  const { agent } = startApp({ limits: { maxTimeoutMs: 900_000 } });
  expect((await agent.questions.post(question, { escalate, timeoutMs: 900_000 })).status).toBe('pending');
});

it("names listen's port when that is taken, and keeps the fields of Node's error", async () => {
  const port = Number(new URL((await startApp().server.listen({ port: 0 })).url).port);
  expect(await failureOf(closedLater(createLocalServer()).listen({ port }))).toMatchObject({
    code: 'EADDRINUSE',
    syscall: 'listen',
    port,
    message: expect.stringMatching(/EADDRINUSE.*another port/),
  });
});
