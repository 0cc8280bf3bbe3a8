import { localTransport, memoryStore, signedTokens } from 'askuser/server';
import { sqliteStore } from 'askuser/server/sqlite';
import { jwtVerify, SignJWT } from 'jose';
import { describe, expect, it, vi } from 'vitest';
import { contractOf } from '../rest/contract.ts';
import { temporaryFile } from '../stores/support.ts';
import { networkTransports, openSocket, serve, textQuestion } from '../support/served.ts';
import { createLocalServer } from '../support/server.ts';
import { startReceiver } from '../webhooks/receiver.ts';
import { approval, links, serveLinks, tokenIn } from './support.ts';

const day = 24 * 3_600_000;
const codeOf = ({ body }) => body.error?.code;

describe.each(networkTransports)('a link, over %s', (_name, transport) => {
  it('shows its own question and no other, and answers it as its person', async () => {
    const { agent, ask, newUser, server } = await serveLinks({ limits: { maxExtensionMs: 600_000 } });
    await ask({ ...textQuestion, question: 'An earlier one?' });
    const attachments = [{ type: 'code', text: 'eu-west-1' }];
    const { id, token } = await ask({ ...textQuestion, attachments });
    const holder = newUser(transport, { token });
    await expect.poll(() => holder.getState().connection).toBe('open');
    await ask({ ...textQuestion, question: 'A later one?' });
    await agent.tasks.post({ to: 'reviewer', instruction: 'Review' });

    expect(await holder.attachment(id, 0)).toEqual(attachments[0]);
    expect((await holder.extend(id)).status).toBe('pending');
    expect(holder.getState()).toMatchObject({ pending: [{ id }], tasks: [] });
    expect(server.isWatching('alice')).toBe(false);
    await holder.respond(id, { text: 'eu' });
    expect(await agent.questions.get(id)).toMatchObject({
      answer: { text: 'eu' },
      responses: [{ by: 'alice', via: 'link' }],
    });
  });

  it('hears of changes and of an ending that came from elsewhere', async () => {
    const { alice, ask, clock, newUser } = await serveLinks({ limits: { maxExtensionMs: 600_000 } });
    const { id, token } = await ask(textQuestion);
    const holder = newUser(transport, { token });
    const settled = vi.fn();
    holder.on('settled', settled);
    await expect.poll(() => holder.getState().pending).toHaveLength(1);
    await clock.advance(30_000);
    const { expiresAt } = await alice().extend(id);
    await expect.poll(() => holder.getState().pending[0].expiresAt).toEqual(expiresAt);
    await alice().respond(id, { text: 'us' });
    await expect.poll(() => settled.mock.calls).toMatchObject([[{ id, answer: { text: 'us' } }]]);
  });

  it('shows the ending for a day, and then is dead, also in a page that stayed open', async () => {
    const { alice, ask, clock, newUser } = await serveLinks({ store: sqliteStore({ path: temporaryFile() }) });
    const { id, token } = await ask(textQuestion);
    await clock.advance(200_000);
    await alice().skip(id);
    await clock.advance(day - 1);
    const holder = newUser(transport, { token });
    expect((await holder.getQuestion(id)).status).toBe('skipped');
    await expect.poll(() => holder.getState().connection).toBe('open');
    await clock.advance(1);
    await expect(holder.getQuestion(id)).rejects.toMatchObject({
      code: 'unauthorized',
      message: expect.stringContaining('ended over a day ago'),
    });
    await clock.advance(60_000);
    await expect.poll(() => holder.getState().connection).toBe('unauthorized');
  });
});

describe("a link's token", () => {
  it('decides nothing by being fetched, and is noted as a link over REST too', async () => {
    const { ask, get, post } = await serveLinks();
    const { id, token } = await ask(approval);
    expect((await get(`/v1/questions/${id}/skip`, { token })).status).toBe(405);
    expect((await get(`/v1/questions/${id}`, { token })).body.status).toBe('pending');
    expect((await post(`/v1/questions/${id}/skip`, {}, { token })).body.responses).toMatchObject([{ via: 'link' }]);
  });

  it('approves, and gives no grant', async () => {
    const { alice, ask, post } = await serveLinks();
    const { id, token } = await ask({ ...approval, remember: 'Any deploy' });
    const respond = (answer) => post(`/v1/questions/${id}/respond`, answer, { token });
    expect(codeOf(await respond({ approved: true, remember: true }))).toBe('forbidden');
    expect((await alice().getQuestion(id)).status).toBe('pending');
    expect((await respond({ approved: true, remember: false })).body.status).toBe('answered');
    expect(await alice().grants()).toEqual([]);
  });

  it('outranks a cookie, even when it is dead, and is never shown to authenticate', async () => {
    const authenticate = vi.fn(({ headers }) => headers.has('cookie') && { role: 'user', name: 'bob' });
    const { ask, get, post, url } = await serveLinks({ authenticate });
    const { id, token } = await ask(textQuestion);
    const headers = { cookie: 'session=bob' };
    expect(codeOf(await get('/v1/questions', { token, headers }))).toBe('forbidden');
    expect(codeOf(await get('/v1/questions', { token: token.slice(0, -4), headers }))).toBe('unauthorized');
    const socket = await openSocket(url, { token, headers });
    expect((await socket.call('query', 'questions.list', {})).error.code).toBe('forbidden');
    const { body } = await post(`/v1/questions/${id}/respond`, { text: 'eu' }, { token, headers });
    expect(body.responses).toMatchObject([{ by: 'alice', via: 'link' }]);
    expect(authenticate).not.toHaveBeenCalled();
  });

  it('is no session, and no session is a link, though both have one secret', async () => {
    const sessions = signedTokens({ secret: links.secret });
    const { ask, get } = await serveLinks({ authenticate: sessions.authenticate });
    const { id, token } = await ask(textQuestion);
    const secret = new TextEncoder().encode(links.secret);
    expect(await sessions.authenticate({ token })).toBe(null);
    await expect(jwtVerify(token, secret)).rejects.toThrow(/signature/);
    const [header, claims] = token.split('.', 2).map((part) => JSON.parse(Buffer.from(part, 'base64url')));
    const lookAlike = await new SignJWT(claims).setProtectedHeader(header).sign(secret);
    expect(codeOf(await get(`/v1/questions/${id}`, { token: lookAlike }))).toBe('unauthorized');
  });

  it('cannot be rewritten for another question', async () => {
    const { ask, get } = await serveLinks();
    const [mine, other] = [await ask(textQuestion), await ask(textQuestion)];
    const token = mine.token.split('.').with(1, other.token.split('.')[1]).join('.');
    expect(codeOf(await get(`/v1/questions/${other.id}`, { token }))).toBe('unauthorized');
  });

  it('works on any server with the store and the secret, and on no other', async () => {
    const store = memoryStore();
    const { ask, clock } = await serveLinks({ store });
    const { id, token } = await ask(textQuestion);
    const statusWith = async (links) =>
      (await (await serve({ store, clock, links })).get(`/v1/questions/${id}`, { token })).status;
    expect(await statusWith(links)).toBe(200);
    expect(await statusWith({ ...links, secret: `${links.secret}!` })).toBe(401);
    expect(await statusWith(undefined)).toBe(401);
  });

  it('cannot flood the store, even when it is dead, and holds up no other link by trying', async () => {
    const { agent, ask, clock, get } = await serveLinks({ limits: { callsPerSecond: 5 } });
    const old = await ask(textQuestion);
    await agent.questions.cancel(old.id);
    await clock.advance(day);
    const fresh = await ask(textQuestion);
    const read = async ({ id, token }) => (await get(`/v1/questions/${id}`, { token })).status;
    const statuses = [];
    for (let call = 0; call < 17; call++) statuses.push(await read(old));
    expect([...statuses, await read(fresh)]).toEqual([...Array(15).fill(401), 429, 429, 200]);
  });

  it('is dead once its question is pruned', async () => {
    const { alice, ask, clock, get, server } = await serveLinks();
    const { id, token } = await ask(textQuestion);
    await alice().skip(id);
    await server.prune({ before: clock.now() + 1 });
    expect(codeOf(await get(`/v1/questions/${id}`, { token }))).toBe('unauthorized');
  });
});

describe('a server with links and no authenticate', () => {
  const headers = { 'x-forwarded-for': '203.0.113.7' };

  it('holds a link to its question, where it would trust a caller with none', async () => {
    const { ask, get } = await serveLinks({ authenticate: undefined });
    const { token } = await ask(textQuestion);
    expect(codeOf(await get('/v1/questions', { token }))).toBe('forbidden');
    expect((await get('/v1/questions')).status).toBe(200);
  });

  it("serves another machine a link's page and question, and nothing else", async () => {
    const { ask, get, post, server, url } = await serveLinks({ authenticate: undefined });
    const { id, token } = await ask(textQuestion);
    const path = `/v1/questions/${id}`;
    const refused = await Promise.all([
      get(path, { headers }),
      get(path, { headers, token: 'anything' }),
      get('/metrics', { headers, token }),
      get('/v1/questions', { headers, token }),
      post('/batch', { json: { role: 'user', commands: [] } }, { headers }),
      post('/', {}, { headers }),
      get(path, { token, headers: { ...headers, origin: 'https://other.example.com' } }),
    ]);
    expect(refused.map(({ status }) => status)).toEqual(refused.map(() => 403));
    expect((await get(path, { headers, token: token.slice(0, -4) })).status).toBe(401);
    const overSocket = async (token) =>
      (await openSocket(url, { token, headers })).call('query', 'questions.get', { id });
    expect((await overSocket(undefined)).error.code).toBe('forbidden');
    expect((await overSocket(token)).value.id).toBe(id);
    expect((await post(`${path}/skip`, {}, { headers, token })).status).toBe(200);

    const withPage = await server.listen({ port: 0, fallback: () => new Response('The page') });
    expect(await (await fetch(withPage.url, { headers })).text()).toBe('The page');
  });
});

describe('linkTo', () => {
  it("gives the inbox's address with the token in its fragment, the same each time", async () => {
    const { ask, server } = await serveLinks();
    const { id, token } = await ask(textQuestion);
    expect(await server.linkTo(id)).toBe(`${links.url}#link=${token}`);
  });

  it('makes none for someone who was not asked, another tenant, a task or an unknown id', async () => {
    const { agent, ask, server } = await serveLinks();
    const { id } = await ask(textQuestion);
    const task = await agent.tasks.post({ to: 'reviewer', instruction: 'Review' });
    for (const given of [[id, { user: 'bob' }], [id, { tenant: 'acme' }], [task.id], ['q_none']]) {
      await expect(server.linkTo(...given)).rejects.toMatchObject({ code: 'not_found' });
    }
    for (const given of [[undefined], [id, { user: '' }], [id, { tenant: 7 }]]) {
      await expect(server.linkTo(...given)).rejects.toMatchObject({ code: 'invalid' });
    }
  });

  it('names the option that it needs', async () => {
    const { server } = await serve();
    await expect(server.linkTo('q_any')).rejects.toThrow('Give the server links: { url, secret }');
  });
});

it.each([
  [{ links: { ...links, secret: 'short' } }, 'links.secret'],
  [{ links: { url: links.url } }, 'links.secret'],
  [{ links: { ...links, url: 'ask.example.com' } }, 'links.url'],
  [{ links: { ...links, url: 'https://ask.example.com/#inbox' } }, 'links.url'],
  [{ links: { ...links, url: 'https://me:word@ask.example.com' } }, 'links.url'],
  [{ links: true }, 'links must be an object'],
  [{ webhooks: [{ url: links.url, secret: 'A'.repeat(32), links: true }] }, 'webhooks[0].links'],
  [{ links, webhooks: [{ url: links.url, secret: 'A'.repeat(32), links: 'false' }] }, 'webhooks[0].links'],
])('refuses the options %j', (options, field) => {
  expect(() => createLocalServer(options)).toThrow(field);
});

it('sends links to the webhook that asks for them, and to no store, event, agent or other webhook', async () => {
  const [wants, other] = [await startReceiver(), await startReceiver()];
  const memory = memoryStore();
  const commit = vi.fn(memory.commit);
  const { events, get, newAgent, post, server } = await serveLinks({
    store: { ...memory, commit },
    webhooks: [{ ...wants.webhook, links: true }, other.webhook],
  });
  const agent = newAgent(() => localTransport(server, { role: 'agent', name: 'a', tenant: 'acme', users: '*' }));
  const asked = await agent.questions.post(textQuestion, { user: 'zoë' });
  await server.flush();
  const [payload] = wants.verified();
  expect(payload.links).toEqual({ zoë: await server.linkTo(asked.id, { user: 'zoë', tenant: 'acme' }) });
  contractOf((await get('/v1/openapi.json')).body)(['webhooks', payload.type, 'post', 'requestBody'], payload);

  const token = tokenIn(payload.links.zoë);
  expect((await post(`/v1/questions/${asked.id}/respond`, { text: 'eu' }, { token })).status).toBe(200);
  await server.flush();
  const [, settled] = wants.verified();
  expect(settled.data.responses).toMatchObject([{ by: 'zoë', via: 'link' }]);
  const elsewhere = [commit.mock.calls, events, asked, await agent.questions.get(asked.id), other.verified(), settled];
  expect(commit).toHaveBeenCalled();
  expect(JSON.stringify(elsewhere)).not.toContain(token.split('.')[2]);
});
