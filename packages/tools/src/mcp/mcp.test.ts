// Stock clients of both SDK generations, over the standard input and output of a real process.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as StdioClientTransport1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import { createAgentClient, createUserClient, UsageLimitError } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { createTestKit, type TestKit } from 'askuser/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';

// A call's time runs out only when a test sends the signal, however slow the machine is.
const program = `
  import { createAgentClient, webSocketTransport } from 'askuser/client';
  import { serveMcp } from '@askuser/tools/mcp';
  import { manualClock } from 'askuser/testing';
  const transport = webSocketTransport({ url: process.argv[1] });
  const agent = createAgentClient({ transport, connectTimeoutMs: 60_000 });
  const clock = manualClock();
  process.on('SIGUSR2', () => clock.advance(45_000));
  const { closed } = await serveMcp({ agent, version: '1.2.3', timeoutMs: 120_000, clock, progressMs: 20 });
  await closed;
  await agent.close();
`;
const command = (url) => ({
  command: process.execPath,
  args: ['--conditions=askuser-source', '--import=tsx', '--input-type=module', '-e', program, url],
  cwd: import.meta.dirname,
});
const info = { name: 'test', version: '1' };
const generations = {
  '1.x': () => [new Client1(info), StdioClientTransport1],
  '2.x': () => [new Client(info), StdioClientTransport],
  '2.x, negotiating the newest protocol': () => [
    new Client(info, { versionNegotiation: { mode: 'auto' } }),
    StdioClientTransport,
  ],
};

async function start(generation) {
  const kit = createTestKit();
  const { url } = await kit.server.listen({ port: 0 });
  const [client, Transport] = generations[generation]();
  const transport = new Transport(command(url));
  await client.connect(transport);

  async function call(name, args, options?) {
    const params = { name, arguments: args };
    const result = await (generation === '1.x'
      ? client.callTool(params, undefined, options)
      : client.callTool(params, options));
    expect(JSON.parse(result.content[0].text)).toEqual(result.structuredContent);
    return { ...result.structuredContent, isError: result.isError };
  }
  /** Makes a call, and lets 45 s pass once its progress matches. */
  async function callTooLong(name, args, progress) {
    const reports = [];
    const result = call(name, args, { onprogress: ({ message }) => reports.push(message) });
    await expect.poll(() => reports.at(-1)).toMatch(progress);
    process.kill(transport.pid, 'SIGUSR2');
    return result;
  }
  return { kit, url, client, call, callTooLong, close: () => client.close().then(kit.close) };
}

const deploy = { question: 'Deploy?', options: ['Yes', 'No'] };
const waiting = 'Waiting for the person';
const review = { to: 'reviewer', instruction: 'Review' };

describe.each(Object.keys(generations))('a %s client', (generation) => {
  let host: Awaited<ReturnType<typeof start>>;
  let kit: TestKit;
  beforeAll(async () => {
    host = await start(generation);
    kit = host.kit;
  });
  afterAll(() => host.close());

  it('lists five tools, with flat schemas that need no field that has a default', async () => {
    const { tools } = await host.client.listTools();
    expect(tools.map(({ name, inputSchema }) => [name, inputSchema.required])).toEqual([
      ['ask_user', []],
      ['wait_for_answer', ['id']],
      ['ask_agent', []],
      ['wait_for_task', ['id']],
      ['notify_user', ['text']],
    ]);
    expect(tools[0].inputSchema.properties.options.items.required).toEqual(['label']);
    expect(tools[0].inputSchema.properties).toMatchObject({ question: { maxLength: 2000 }, options: { maxItems: 20 } });
  });

  it('says that asking and waiting are harmless, but not that delegating is', async () => {
    const { tools } = await host.client.listTools();
    const harmless = tools.filter(({ annotations: it }) => it.destructiveHint === false && it.openWorldHint === false);
    expect(harmless.map(({ name }) => name)).toEqual(['ask_user', 'wait_for_answer', 'wait_for_task', 'notify_user']);
  });

  it("gives an answer's image as an image, its text as text, and each by a path", async () => {
    const png = Buffer.from('89504e470d0a1a0a00000000', 'hex');
    const calling = host.client.callTool({ name: 'ask_user', arguments: { question: 'What do you see?' } });
    const { id } = await kit.nextQuestion();
    const log = Buffer.from('\ufeffÉchec', 'utf16le');
    const fake = new File(['<html>\0'], 'fake.png', { type: 'image/png' });
    await kit.user.respond(id, {
      text: 'This',
      files: [new File([png], 'shot.png'), new File([log], '../.log'), fake],
    });
    const { content, structuredContent } = await calling;
    expect([structuredContent, content.map(({ type }) => type)]).toEqual([
      undefined,
      ['text', 'text', 'image', 'text', 'text'],
    ]);
    expect(JSON.parse(content[0].text)).toMatchObject({
      message: 'The person wrote "This", and sent the files "shot.png", ".log", "fake.png".',
      files: [{ id, index: 0, name: 'shot.png', mediaType: 'image/png', bytes: 12 }, { index: 1 }, { index: 2 }],
    });
    expect(content[2]).toEqual({ type: 'image', mimeType: 'image/png', data: png.toString('base64') });
    const [, path] = /saved as "(.*_\.log)".*It holds:\nÉchec$/.exec(content[3].text);
    expect(readFileSync(path)).toEqual(log);
  });

  it('notifies, and takes a reply to what the person asked back', async () => {
    const notice = await host.call('notify_user', { text: 'Built.' });
    expect(await kit.agent.questions.cancel(notice.id)).toMatchObject({ type: 'notice', question: 'Built.' });
    const asked = host.call('ask_user', deploy);
    const { id } = await kit.nextQuestion();
    await kit.user.sendMessage(id, 'Why?');
    expect(await asked).toMatchObject({ status: 'asked_back', id, isError: false });
    const replied = host.call('ask_user', { replyTo: id, reply: 'The tests pass.' });
    await expect.poll(async () => (await kit.agent.questions.get(id)).messages).toHaveLength(2);
    await kit.user.respond(id, { selected: ['No'] });
    expect(await replied).toMatchObject({ status: 'answered', labels: ['No'] });
  });

  it('has several questions asked one by one, across calls, and gets all the answers', async () => {
    const { id } = await host.callTooLong('ask_user', { questions: [deploy, { question: 'Why?' }] }, waiting);
    await kit.user.respond((await kit.nextQuestion()).id, { selected: ['No'] });
    const results = [host.call('wait_for_answer', { id }), host.call('wait_for_answer', { id })];
    await kit.user.respond((await kit.nextQuestion()).id, { text: 'Friday' });
    for (const result of await Promise.all(results)) {
      expect(result).toMatchObject({ status: 'answered', answers: [{ labels: ['No'] }, { text: 'Friday' }] });
    }
    expect((await kit.agent.questions.list({ status: 'pending' })).items).toEqual([]);
  });

  it('tells an approval from a denial', async () => {
    const fields = [{ id: 'amount', type: 'number', label: 'Amount' }];
    const approval = {
      type: 'approval',
      question: 'Refund?',
      action: { name: 'refund', input: { amount: 9 } },
      fields,
    };
    const agent = createAgentClient({ transport: localTransport(kit.server) });
    onTestFinished(() => agent.close());
    async function resultOf(answer) {
      const { id } = await kit.user.respond((await agent.questions.post(approval)).id, answer);
      return host.call('wait_for_answer', { id });
    }
    expect(await resultOf({ approved: true, values: { amount: 5 } })).toMatchObject({
      approved: true,
      input: { amount: 5 },
    });
    const denied = await resultOf({ approved: false, text: 'Fraud' });
    expect(denied).toEqual({
      status: 'denied',
      reason: 'Fraud',
      message: expect.stringMatching(/denied/),
      isError: false,
    });
  });

  it("tells each approver's words, of a quorum that is reached while it waits", async () => {
    const agent = createAgentClient({ transport: localTransport(kit.server) });
    const [fay, flo] = ['fay', 'flo'].map((user) => createUserClient({ transport: localTransport(kit.server), user }));
    onTestFinished(() => Promise.all([agent, fay, flo].map((client) => client.close())));
    const approval = { type: 'approval', question: 'Drop?', action: { name: 'drop', input: {} } };
    const { id } = await agent.questions.post(approval, { users: ['fay', 'flo'], quorum: 2 });
    const reports = [];
    const result = host.call('wait_for_answer', { id }, { onprogress: ({ message }) => reports.push(message) });
    await expect.poll(() => reports.at(-1)).toMatch(waiting);
    await fay.respond(id, { approved: true, text: 'After the backup' });
    await flo.respond(id, { approved: true });
    expect(await result).toMatchObject({
      approved: true,
      responses: [{ by: 'fay', text: 'After the backup' }, { by: 'flo' }],
      message: expect.stringContaining('"fay" approved, and wrote "After the backup". "flo" approved.'),
    });
  });

  it("gets an answer that comes after its call's time, through pending, with progress meanwhile", async () => {
    const pending = await host.callTooLong('ask_user', deploy, waiting);
    const { id, expiresAt, createdAt } = await kit.nextQuestion();
    expect(pending).toMatchObject({ status: 'pending', id, isError: false, expiresAt: expiresAt.toISOString() });
    expect(expiresAt - createdAt).toBe(120_000);
    expect(await host.callTooLong('wait_for_answer', { id }, waiting)).toEqual(pending);

    await kit.clock.advance(90_000);
    const answer = host.call('wait_for_answer', { id });
    await kit.user.respond(id, { selected: ['No'] });
    expect(await answer).toMatchObject({ status: 'answered', selected: ['No'], labels: ['No'] });
    expect(await host.call('wait_for_answer', { id })).toEqual(await answer);
  });

  it('never hears both Yes and No', async () => {
    const result = host.call('ask_user', { question: 'Drop the table?', options: ['Yes', 'No'] });
    const { id } = await kit.nextQuestion();
    await expect(kit.user.respond(id, { selected: ['Yes', 'No'] })).rejects.toMatchObject({ code: 'invalid' });
    await kit.user.respond(id, { selected: ['No'] });
    expect(await result).toMatchObject({ selected: ['No'] });
  });

  const sloppy = { type: 'Choice', question: 'Deploy?', options: '["Yes"]', multiSelect: 'false', timeout: 3 };
  it.each([
    ['skipped', sloppy, ({ id }) => kit.user.skip(id)],
    ['expired', JSON.stringify(sloppy), () => kit.clock.advance(120_000)],
  ])('has sloppy arguments repaired, and hears when the question is %s', async (status, args, end) => {
    const result = host.call('ask_user', args);
    const question = await kit.nextQuestion();
    expect(question).toMatchObject({ multiple: false, options: [{ label: 'Yes' }] });
    await end(question);
    expect(await result).toMatchObject({ status, isError: false });
  });

  it.each([
    ['ask_user', { question: 'Deploy?', type: 'poll' }, /"choice", "text" or "mixed"/],
    ['ask_user', { question: 'Deploy?', options: ['x'.repeat(257)] }, /label is 257/],
    ['ask_user', undefined, /question is required/],
    ['ask_agent', { to: 'reviewer' }, /instruction is required/],
    ['wait_for_answer', {}, /id must be/],
    ['wait_for_answer', { id: 'made-up' }, /no question of yours with this id/],
  ])('is told what is wrong with %s: case %#', async (name, args, message) => {
    const result = await host.call(name, args);
    expect(result).toEqual({ status: 'invalid', message: expect.stringMatching(message), isError: true });
  });

  it('leaves the question pending when a wait is cancelled', async () => {
    const pending = await host.callTooLong('ask_user', deploy, waiting);
    await kit.nextQuestion();
    const controller = new AbortController();
    const options = { signal: controller.signal, onprogress: () => controller.abort() };
    await expect(host.call('wait_for_answer', { id: pending.id }, options)).rejects.toThrow();
    expect(await host.callTooLong('wait_for_answer', { id: pending.id }, waiting)).toMatchObject({ status: 'pending' });
    await kit.user.skip(pending.id);
  });

  it('hears why a task is parked, and gets its result after the reset', async () => {
    const reviewer = createAgentClient({ transport: localTransport(kit.server), name: 'reviewer' });
    onTestFinished(() => reviewer.close());
    const retryAt = new Date(kit.clock.now() + 3_600_000);
    reviewer.serve(({ attempt }) => (attempt === 1 ? Promise.reject(new UsageLimitError({ retryAt })) : { ok: true }));
    const { id, message } = await host.callTooLong('ask_agent', review, 'usage limit');
    expect(message).toContain(`usage limit, until ${retryAt.toISOString()}`);
    await kit.clock.advance(3_600_000);
    expect(await host.call('wait_for_task', { id })).toMatchObject({ status: 'completed', result: { ok: true } });
  });
});

it.each(['1.x', '2.x'])('cancels what was asked when a %s client cancels the call, or leaves', async (generation) => {
  const { kit, call, client, close } = await start(generation);
  onTestFinished(close);
  const controller = new AbortController();
  const { signal } = controller;
  const calls = [call('ask_user', deploy, { signal }), call('ask_agent', review, { signal })];
  const stored = async () => [...(await kit.agent.questions.list()).items, ...(await kit.agent.tasks.list()).items];
  await expect.poll(stored).toMatchObject([{ status: 'pending' }, { status: 'queued' }]);
  controller.abort();
  await Promise.allSettled(calls);
  await expect.poll(stored).toMatchObject([{ status: 'cancelled' }, { status: 'cancelled' }]);

  call('ask_user', deploy).catch(() => {});
  const { id } = await kit.nextQuestion();
  await client.close();
  expect((await kit.agent.questions.get(id, { waitMs: 15_000 })).status).toBe('cancelled');
});

it('returns in time while the askuser server is down, and asks nothing behind the back of the model later', async () => {
  const { kit, url, callTooLong, close } = await start('2.x');
  onTestFinished(close);
  const { id } = await callTooLong('ask_user', deploy, waiting);
  await kit.close();

  // The agent client by itself would keep trying for minutes, past the test's own limit.
  const results = [
    await callTooLong('wait_for_answer', { id }, waiting),
    await callTooLong('ask_user', deploy, 'Reaching'),
    await callTooLong('ask_agent', review, 'Reaching'),
  ];
  expect(results.map(({ status }) => status)).toEqual(['pending', 'unavailable', 'unavailable']);

  await using again = createTestKit();
  await again.server.listen({ port: Number(new URL(url).port) });
  const stored = async () => [...(await again.agent.questions.list()).items, ...(await again.agent.tasks.list()).items];
  // The question was never posted, since the search for an earlier one came first.
  await expect.poll(stored).toMatchObject([{ to: 'reviewer', status: 'cancelled', attempt: 0 }]);
});

it('lets the process end by itself when standard input closes', async () => {
  await using kit = createTestKit();
  const { command: node, args, cwd } = command((await kit.server.listen({ port: 0 })).url);
  const child = spawn(node, args, { cwd, stdio: ['pipe', 'ignore', 'inherit'] });
  onTestFinished(() => child.kill());
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});
