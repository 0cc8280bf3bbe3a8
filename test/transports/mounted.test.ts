import { createServer } from 'node:http';
import { createTRPCClient, createWSClient, httpBatchLink, httpSubscriptionLink, splitLink, wsLink } from '@trpc/client';
import { initTRPC, TRPCError } from '@trpc/server';
import { createHTTPHandler } from '@trpc/server/adapters/standalone';
import { applyWSSHandler } from '@trpc/server/adapters/ws';
import { createAgentClient, createUserClient, linkTransport } from 'askuser/client';
import { askUserProcedures } from 'askuser/server';
import { manualClock } from 'askuser/testing';
import { describeTransport } from 'askuser/testing/conformance';
import { EventSource } from 'eventsource';
import superjson from 'superjson';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { createLocalServer } from '../support/server.ts';
import { serveOn } from './network.ts';
import { closedAtEnd, question, task, untilConnection } from './rig.ts';

/** As hostile as a formatter can be within tRPC's types: it keeps the JSON-RPC code, and nothing else. */
const maskingFormatter = ({ shape }) => ({ code: shape.code, message: 'Oops.', data: { traceId: 'abc' } });

/** An app with askuser at `tools.askuser`. Returns a link to it. */
async function startHost(server, { over, transformer, principal, middleware, onClose }) {
  const t = initTRPC.create({ transformer, errorFormatter: maskingFormatter });
  const procedure = middleware ? t.procedure.use(middleware) : t.procedure;
  const router = t.router({
    hello: t.procedure.query(() => 'hello'),
    tools: { askuser: askUserProcedures(server, procedure, { principal }) },
  });
  const createContext = () => ({ from: 'createContext' });
  const httpServer = createServer(createHTTPHandler({ router, createContext }));
  const wss = new WebSocketServer({ server: httpServer });
  applyWSSHandler({ wss, router, createContext });
  const url = await serveOn(httpServer, onClose);
  if (over === 'HTTP') {
    return splitLink({
      condition: (op) => op.type === 'subscription',
      true: httpSubscriptionLink({ url, transformer, EventSource }),
      false: httpBatchLink({ url, transformer }),
    });
  }
  const client = createWSClient({ url: url.replace('http', 'ws'), WebSocket });
  onClose(async () => {
    await client.close();
    for (const socket of wss.clients) socket.terminate();
  });
  return wsLink({ client, transformer });
}

const path = 'tools.askuser';

/** Most of the suite runs with no sign-in, so there the host believes the names that a client sends. */
async function believing({ getRawInput, path: called, next }) {
  const { role = called.endsWith('userFeed') ? 'user' : 'agent', name = 'default' } = JSON.parse(await getRawInput());
  return next({
    ctx: {
      claimed: {
        role: role === 'user' ? role : 'agent',
        name: name.trim() ? name : 'default',
        users: '*',
        agents: '*',
      },
    },
  });
}

const hosts = [
  { over: 'HTTP', format: 'no transformer' },
  { over: 'HTTP', format: 'superjson', transformer: superjson },
  { over: 'WebSocket', format: 'no transformer' },
  { over: 'WebSocket', format: 'superjson', transformer: superjson },
];

for (const host of hosts) {
  describeTransport(`a host's router over ${host.over} with ${host.format}`, async (server, { principal, onClose }) => {
    const options = { ...host, middleware: believing, principal: (ctx) => principal ?? ctx.claimed, onClose };
    return linkTransport(await startHost(server, options), { path });
  });
}

describe.each(hosts)("a host's router over $over with $format", (host) => {
  const agent = { role: 'agent', name: 'default', users: '*', agents: '*' };

  async function start(options = {}) {
    const [clock, errors] = [manualClock(), []];
    const server = closedAtEnd(createLocalServer({ clock, onEvent: ({ error }) => error && errors.push(error) }));
    const link = await startHost(server, { ...host, principal: () => agent, onClose: onTestFinished, ...options });
    const transport = linkTransport(link, { path });
    return { clock, errors, transport, trpc: createTRPCClient({ links: [link] }) };
  }

  it("serves a stock client beside the host's own procedures, through the host's transformer", async () => {
    const { clock, trpc } = await start();
    const asSent = (instant) => (host.transformer ? new Date(instant) : new Date(instant).toISOString());
    expect(await trpc.hello.query()).toBe('hello');
    const posted = await trpc.tools.askuser.questions.post.mutate({ ...question, metadata: { run: 7 } });
    expect(posted).toMatchObject({ createdAt: asSent(clock.now()), metadata: { run: 7 } });
    const until = clock.now() + 1_000;
    const paused = await trpc.tools.askuser.tasks.pause.mutate({ until: new Date(until) });
    expect(paused).toEqual({ blocked: { reason: 'paused', until: asSent(until) } });
  });

  it("keeps askuser's code and issues beside what the host's formatter made", async () => {
    const { trpc } = await start();
    const failure = await trpc.tools.askuser.questions.post.mutate({ ...question, options: 3 }).catch((error) => error);
    expect(failure).toMatchObject({
      message: 'Oops.',
      data: { traceId: 'abc', askuser: { code: 'invalid', issues: [{ field: 'options' }] } },
    });
  });

  it('finds the caller in the context that the middleware made, and before it looks at the input', async () => {
    const contexts = [];
    const middleware = ({ next }) => next({ ctx: { session: null } });
    const { trpc, transport } = await start({ middleware, principal: (ctx) => contexts.push(ctx) && ctx.session });
    const failure = await trpc.tools.askuser.questions.post.mutate({ nonsense: true }).catch((error) => error);
    expect(failure.data.askuser.code).toBe('unauthorized');
    expect(contexts).toEqual([{ from: 'createContext', session: null }]);
    await untilConnection(closedAtEnd(createUserClient({ transport })), 'unauthorized');
  });

  it.each([
    ['middleware', 'UNAUTHORIZED'],
    ['middleware', 'FORBIDDEN'],
    ['principal', 'UNAUTHORIZED'],
    ['principal', 'FORBIDDEN'],
  ])("takes the %s's %s for a refusal, and not for an outage", async (thrower, code) => {
    const { transport, errors } = await start({ [thrower]: () => Promise.reject(new TRPCError({ code })) });
    const posting = closedAtEnd(createAgentClient({ transport })).tasks.post(task);
    await expect(posting).rejects.toMatchObject({ code: code.toLowerCase() });
    expect(errors).toEqual([]);
  });
});

describe("a host's server-side caller", () => {
  const t = initTRPC.create();
  const principal = () => ({ role: 'agent', name: 'default', users: '*' });

  it('gets plain values, and shares no object with the store', async () => {
    const server = closedAtEnd(createLocalServer());
    const { questions } = t.createCallerFactory(t.router(askUserProcedures(server, t.procedure, { principal })))({});
    const metadata = { tags: ['a'] };
    const posted = await questions.post({ ...question, metadata });
    expect(posted.metadata).toStrictEqual({ tags: ['a'] });
    metadata.tags.push('changed by the caller');
    posted.metadata.tags.push('changed by the reader');
    expect((await questions.get({ id: posted.id })).metadata).toStrictEqual({ tags: ['a'] });
  });

  it('cannot change an action or a denial by changing what it gave, or was given', async () => {
    const server = closedAtEnd(createLocalServer());
    const router = t.router(askUserProcedures(server, t.procedure, { principal: (ctx) => ctx.session }));
    const [agent, user] = [principal(), { role: 'user', name: 'default' }].map(
      (session) => t.createCallerFactory(router)({ session }).questions,
    );
    const action = { name: 'refund', input: { amount: 1 } };
    const { id, action: shown } = await agent.post({ type: 'approval', question: 'Refund?', action });
    for (const { input } of [action, shown]) input.amount = 1_000;
    (await user.respond({ id, approved: false })).responses[0].answer.approved = true;
    expect(await agent.get({ id })).toMatchObject({
      action: { input: { amount: 1 } },
      responses: [{ at: expect.any(Date), answer: { approved: false } }],
    });
  });

  it('cannot change an answer or the options by changing what it was given', async () => {
    const server = closedAtEnd(createLocalServer());
    const router = t.router(askUserProcedures(server, t.procedure, { principal: (ctx) => ctx.session }));
    const [agent, user] = [principal(), { role: 'user', name: 'default' }].map(
      (session) => t.createCallerFactory(router)({ session }).questions,
    );
    const options = ['no', 'yes'].map((id) => ({ id, label: id }));
    const { id, options: shown } = await agent.post({ type: 'choice', question: 'Ship?', options });
    shown.reverse();
    const { answer } = await user.respond({ id, selected: ['no'] });
    answer.selected[0] = 'yes';
    expect(await agent.get({ id })).toMatchObject({ options, answer: { selected: ['no'] } });
  });

  it("shows tools that read a router each procedure's real schema", () => {
    const { questions, batch } = askUserProcedures(closedAtEnd(createLocalServer()), t.procedure, { principal });
    expect(Object.keys(questions.respond._def.inputs[0].shape)).toEqual([
      'id',
      'selected',
      'text',
      'files',
      'values',
      'approved',
      'remember',
      'inputVersion',
      'user',
    ]);
    expect(batch._def.inputs[0].safeParse({ role: 'nobody', commands: [] }).success).toBe(false);
  });

  it('is told of a missing principal or builder', () => {
    const server = closedAtEnd(createLocalServer());
    expect(() => askUserProcedures(server, t.procedure, {})).toThrow(/principal must be a function/);
    expect(() => askUserProcedures(server, t, { principal })).toThrow(/such as t\.procedure/);
  });
});
