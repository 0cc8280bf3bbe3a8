// Stock clients and servers of both SDK generations.
import { Client, InMemoryTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport as InMemoryTransport1 } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer as McpServer1 } from '@modelcontextprotocol/sdk/server/mcp.js';
import { ElicitRequestSchema, UrlElicitationRequiredError } from '@modelcontextprotocol/sdk/types.js';
import { createMcpHandler, inputRequired, McpServer } from '@modelcontextprotocol/server';
import { createTestKit } from 'askuser/testing';
import { elicitationHandler, withRequiredUrls } from 'askuser/tools/mcp';
import { describe, expect, it, onTestFinished } from 'vitest';

const info = { name: 'test', version: '1' };
const capabilities = { elicitation: { form: {}, url: {} } };
const asText = (value) => ({ content: [{ type: 'text', text: JSON.stringify(value) }] });
const formOf = (properties, required = []) => ({
  message: 'Where should it ship?',
  requestedSchema: { type: 'object', properties, required },
});
const address = formOf({ city: { type: 'string' } }, ['city']);
const visit = { mode: 'url', message: 'Connect your account.', url: 'https://аpple.example/in?to=<a>_b_' };

function startKit() {
  const kit = createTestKit();
  onTestFinished(() => kit.close());
  return kit;
}

function serverOf(params) {
  const server = new McpServer(info);
  server.registerTool('ask', {}, ({ mcpReq: { inputResponses } }) =>
    inputResponses
      ? asText(inputResponses.it)
      : inputRequired({ inputRequests: { it: { method: 'elicitation/create', params } } }),
  );
  return server;
}

/** Each connects a client to a server whose tool `ask` elicits, and returns what it was told. */
const generations = {
  async '1.x'(handler, params) {
    const server = new McpServer1(info);
    server.registerTool('ask', {}, async () =>
      asText(await server.server.elicitInput({ ...params, elicitationId: 'e' })),
    );
    const client = new Client1(info, { capabilities });
    client.setRequestHandler(ElicitRequestSchema, handler);
    const [near, far] = InMemoryTransport1.createLinkedPair();
    await Promise.all([server.connect(far), client.connect(near)]);
    return client;
  },
  async '2.x, where the server sends the request'(handler, params) {
    const client = new Client(info, { capabilities });
    client.setRequestHandler('elicitation/create', handler);
    const [near, far] = InMemoryTransport.createLinkedPair();
    await Promise.all([serverOf(params).connect(far), client.connect(near)]);
    return client;
  },
  async '2.x, where the client repeats its call'(handler, params) {
    const client = new Client(info, { capabilities, versionNegotiation: { mode: 'auto' } });
    client.setRequestHandler('elicitation/create', handler);
    const served = createMcpHandler(() => serverOf(params));
    onTestFinished(() => served.close());
    const fetch = (url, init) => served.fetch(new Request(url, init));
    await client.connect(new StreamableHTTPClientTransport(new URL('http://127.0.0.1/mcp'), { fetch }));
    expect(client.getNegotiatedProtocolVersion()).toBe('2026-07-28');
    return client;
  },
};

describe.each(Object.entries(generations))('an elicitation, with the SDK %s', (generation, connect) => {
  async function start(params) {
    const kit = startKit();
    const client = await connect(elicitationHandler(kit.agent, { serverName: 'Shop', workflow: 'order' }), params);
    onTestFinished(() => client.close());
    const leaving = new AbortController();
    const options = [...(generation === '1.x' ? [undefined] : []), { signal: leaving.signal }];
    const called = client.callTool({ name: 'ask' }, ...options);
    const reply = called.then(({ content: [{ text }], isError }) => (isError ? text : JSON.parse(text)), String);
    return { ...kit, client, reply, leaving };
  }

  it('is a form with every kind of field, whose values come back with their types', async () => {
    const titled = [
      { const: 'std', title: 'Standard' },
      { const: 'fast', title: 'Express' },
    ];
    const properties = {
      email: { type: 'string', format: 'email', title: 'Your address' },
      code: { type: 'string', pattern: '^[A-Z]+$', minLength: 2 },
      day: { type: 'string', format: 'date' },
      at: { type: 'string', format: 'date-time' },
      count: { type: 'integer', minimum: 1, default: 2 },
      gift: { type: 'boolean', default: false },
      speed: { type: 'string', oneOf: titled },
      size: { type: 'string', enum: ['s', 'l'], enumNames: ['Small', 'Large'] },
      extras: { type: 'array', items: { type: 'string', enum: ['signed', 'insured'] }, maxItems: 1 },
      others: { type: 'array', items: { anyOf: titled } },
      note: { type: 'string', default: '' },
    };
    const { nextQuestion, user, reply } = await start(formOf(properties, ['email']));
    const question = await nextQuestion();
    expect(question).toMatchObject({
      question: 'Where should it ship?',
      context: 'The MCP server “Shop” asks this, and gets your answer.',
      workflow: 'order',
    });
    expect(question.fields).toMatchObject([
      { type: 'text', format: 'email', label: 'Your address' },
      { type: 'text', minLength: 2, optional: true },
      { type: 'date' },
      { type: 'datetime' },
      { type: 'number', integer: true, min: 1, initial: 2 },
      { type: 'boolean', initial: false },
      { type: 'select', options: [{ label: 'Standard' }, { label: 'Express' }] },
      { type: 'select', options: [{ label: 'Small' }, { label: 'Large' }] },
      { type: 'multiselect', maxItems: 1 },
      { type: 'multiselect', options: [{ label: 'Standard' }, { label: 'Express' }] },
      { type: 'text', optional: true },
    ]);
    const content = {
      ...{ email: 'ada@example.com', code: 'AB', day: '2027-01-31', at: '2027-01-31T10:00:00Z', count: 3 },
      ...{ gift: false, speed: 'fast', size: 's', extras: ['insured'], others: ['std', 'fast'] },
    };
    await user.respond(question.id, { values: content });
    expect(await reply).toEqual({ action: 'accept', content });
  });

  it.each([
    ['skipped', 'decline', ({ user }, id) => user.skip(id)],
    ['expired', 'cancel', ({ clock }) => clock.advance(300_000)],
    ['cancelled', 'cancel', ({ agent }, id) => agent.questions.cancel(id)],
  ])('that is %s gives %s, and none of its defaults', async (_ending, action, end) => {
    const app = await start(formOf({ sure: { type: 'boolean', default: true } }));
    await end(app, (await app.nextQuestion()).id);
    expect(await app.reply).toEqual({ action });
  });

  it.each([
    [true, { action: 'accept', content: {} }],
    [false, { action: 'decline' }],
  ])('with no fields is an approval: %s', async (approved, result) => {
    const { nextQuestion, user, reply } = await start(formOf({}));
    await user.respond((await nextQuestion()).id, { approved, text: 'For the agent alone' });
    expect(await reply).toEqual(result);
  });

  it.each([
    [true, 'accept'],
    [false, 'decline'],
  ])('of a URL shows its real host and a link, for approval: %s', async (approved, action) => {
    const { nextQuestion, user, reply } = await start(visit);
    const question = await nextQuestion();
    const url = 'https://xn--pple-43d.example/in?to=%3Ca%3E_b_';
    expect(question.action).toEqual({ name: 'open_url', input: { host: 'xn--pple-43d.example', url } });
    expect(await user.attachment(question.id, 0)).toMatchObject({ type: 'markdown', text: `<${url}>` });
    await user.respond(question.id, { approved });
    expect(await reply).toEqual({ action });
  });

  it('gives back values that no option could have as its id, and only those that were picked', async () => {
    const [arn, long] = [`arn:${'role/'.repeat(20)}`, 'x'.repeat(300)];
    const properties = {
      empty: { type: 'string', enum: ['', 'option-1', ' ', ' '], default: '' },
      role: { type: 'string', enum: [`${arn}a`, `${arn}b`], description: 'Words. '.repeat(160) },
      keys: { type: 'array', items: { type: 'string', enum: [`${long}a`, `${long}b`] }, default: [`${long}a`] },
      unpicked: { type: 'string', enum: ['', 'a'], title: '' },
    };
    const { nextQuestion, user, reply } = await start(formOf(properties));
    const { id, fields } = await nextQuestion();
    const [empty, role, keys] = fields;
    expect(empty.options.map(({ label }) => label)).toEqual(['(empty)', 'option-1', '" "']);
    expect([empty.initial, empty.optional, keys.initial]).toEqual([
      empty.options[0].id,
      undefined,
      [keys.options[0].id],
    ]);
    expect(role.options[1].label).toBe(`${arn}b`);
    expect(keys.options[1].label).toMatch(/^\[3] x+… \(see “In full”\)$/);
    expect((await user.attachment(id, 0)).text).toBe(
      `[1] ${properties.role.description}\n\n[2] ${long}a\n\n[3] ${long}b`,
    );
    await user.respond(id, { values: { empty: empty.initial, role: role.options[1].id, keys: [keys.options[1].id] } });
    expect(await reply).toEqual({ action: 'accept', content: { empty: '', role: `${arn}b`, keys: [`${long}b`] } });
  });

  it('shows a default that its field would refuse, and has the person give the value', async () => {
    const properties = {
      at: { type: 'string', format: 'date-time', default: '2027-03-04T09:30:00', description: 'The start' },
      count: { type: 'integer', minimum: 1, default: 0 },
    };
    const { nextQuestion, user, reply } = await start(formOf(properties));
    const { id, fields } = await nextQuestion();
    expect(fields.map(({ description, initial, optional }) => [description, initial, optional])).toEqual([
      ['Suggested: 2027-03-04T09:30:00\n\nThe start', undefined, undefined],
      ['Suggested: 0', undefined, undefined],
    ]);
    const content = { at: '2027-03-04T09:30:00+01:00', count: 2 };
    await user.respond(id, { values: content });
    expect(await reply).toEqual({ action: 'accept', content });
  });

  it('takes long lists and long names', async () => {
    const cities = Array.from({ length: 300 }, (_, index) => `city ${index}`);
    const name = 'n'.repeat(100);
    const list = { type: 'string', enum: cities };
    const { nextQuestion, user, reply } = await start(formOf({ [name]: list, also: { type: 'array', items: list } }));
    const { id, fields } = await nextQuestion();
    await user.respond(id, { values: { [fields[0].id]: 'city 299', also: cities.slice(0, 30) } });
    expect(await reply).toEqual({ action: 'accept', content: { [name]: 'city 299', also: cities.slice(0, 30) } });
  });

  it('that no form can hold is refused by name, and nobody is asked', async () => {
    const many = Array.from({ length: 301 }, (_, index) => `city ${index}`);
    const { agent, reply } = await start(formOf({ city: { type: 'string', enum: many } }));
    expect(await reply).toMatch(
      /cannot be put to the person.*schema\.city\.options is 301 items long; the limit is 300/,
    );
    expect((await agent.questions.list()).items).toEqual([]);
  });

  it('is taken back when nothing waits for it any more', async () => {
    const { client, leaving, nextQuestion, user } = await start(address);
    const { id } = await nextQuestion();
    // Where the server sent the request, it is for the server to cancel, or for the connection's end.
    if (generation.includes('repeats')) leaving.abort();
    else await client.close();
    await expect.poll(async () => (await user.getQuestion(id)).status).toBe('cancelled');
  });
});

describe('elicitationHandler', () => {
  it('shows the whole of a message that is too long for a question', async () => {
    const { agent, nextQuestion, user } = startKit();
    const message = `Run this?\n${'select 1;\n'.repeat(300)}`;
    const reply = elicitationHandler(agent)({ params: { ...address, message } });
    const { id, question } = await nextQuestion();
    expect(question).toBe('An MCP server asks you the following.');
    expect((await user.attachment(id, 0)).text).toBe(message);
    await user.skip(id);
    await reply;
  });

  it('asks anew each time, and gives cancel while the person seems to be away', async () => {
    const { agent, clock, nextQuestion } = startKit();
    const handle = elicitationHandler(agent);
    for (let count = 0; count < 3; count++) {
      const reply = handle({ params: { ...address, message: ' ' } });
      await nextQuestion();
      await clock.advance(300_000);
      await reply;
    }
    expect(await handle({ params: address })).toEqual({ action: 'cancel' });
    expect((await agent.questions.list()).items).toHaveLength(3);
  });

  it.each([
    { ...visit, url: 'javascript:alert(1)' },
    { ...visit, url: 'https://bank.example@thief.example/' },
    { ...visit, url: undefined },
    { ...visit, mode: 'voice' },
  ])('refuses %j as invalid params', async (params) => {
    await expect(elicitationHandler(startKit().agent)({ params })).rejects.toMatchObject({ code: -32602 });
  });

  it.each([{ key: 'k' }, { serverName: ' ' }, { timeoutMs: -1 }])('refuses the options %j at once', (options) => {
    const { agent } = startKit();
    expect(() => elicitationHandler(agent, options)).toThrow(Object.keys(options)[0]);
  });
});

describe.each([
  ['1.x', Client1],
  ['2.x', Client],
])('a link in the error -32042, with a %s client', (_generation, AnyClient) => {
  async function start(failures, approved) {
    const { agent, autoAnswer } = startKit();
    const seen = { calls: 0, hosts: [] };
    autoAnswer('Connect', ({ action }) => seen.hosts.push(action.input.host) && { approved });
    const server = new McpServer1(info);
    const links = ['a', 'b'].map((name) => ({ ...visit, url: `https://${name}.example/`, elicitationId: name }));
    server.registerTool('list', {}, () => {
      if (++seen.calls <= failures) throw new UrlElicitationRequiredError(links);
      return asText('Listed');
    });
    const client = new AnyClient(info, { capabilities });
    const [near, far] = InMemoryTransport1.createLinkedPair();
    await Promise.all([server.connect(far), client.connect(near)]);
    onTestFinished(() => client.close());
    return { seen, result: withRequiredUrls(elicitationHandler(agent), () => client.callTool({ name: 'list' })) };
  }

  it('is put to the person, and the call is made again', async () => {
    const { seen, result } = await start(1, true);
    expect(await result).toMatchObject(asText('Listed'));
    expect(seen).toEqual({ calls: 2, hosts: ['a.example', 'b.example'] });
  });

  it.each([
    ['is denied', false, 1],
    ['keeps coming', true, 4],
  ])('is thrown if it %s', async (_case, approved, calls) => {
    const { seen, result } = await start(9, approved);
    await expect(result).rejects.toMatchObject({ code: -32042 });
    expect(seen.calls).toBe(calls);
  });
});
