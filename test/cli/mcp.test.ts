import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as StdioClientTransportV1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { bin, expectFailure, nextPending, sandbox } from './support.ts';

const generations = { '2.x': [Client, StdioClientTransport], '1.x': [ClientV1, StdioClientTransportV1] };

async function connect(box, { flags = [], env = {}, generation = '2.x', cwd = box.home } = {}) {
  const [StockClient, Transport] = generations[generation];
  const args = [bin, 'mcp', ...flags];
  const transport = new Transport({
    command: process.execPath,
    args,
    cwd,
    env: { ...box.env, ...env },
    stderr: 'pipe',
  });
  let log = '';
  transport.stderr.on('data', (text) => {
    log += text;
  });
  const client = new StockClient({ name: 'test', version: '1.0.0' });
  onTestFinished(() => client.close());
  await client.connect(transport);
  const call = async (name, input) => (await client.callTool({ name, arguments: input })).structuredContent;
  return { client, call, pid: transport.pid, log: () => log };
}

/** A browser that only notes what it was asked to open. It also prints, which must not reach the MCP stream. */
function fakeBrowser(box) {
  const BROWSER = box.write('my browser', '#!/bin/sh\necho noise\necho "$1" >> "$0.log"\n', 0o755);
  const opened = () => (existsSync(`${BROWSER}.log`) ? readFileSync(`${BROWSER}.log`, 'utf8').trim().split('\n') : []);
  return { env: { BROWSER }, opened };
}

describe('askuser mcp', () => {
  it.each(Object.keys(generations))('is the whole set-up for a stock %s client', async (generation) => {
    const box = await sandbox();
    const flags = ['--name', 'claude', '--user', 'alice', '--timeout', '8h'];
    const { client, call } = await connect(box, { generation, flags });
    const names = (await client.listTools()).tools.map(({ name }) => name);
    expect(names).toEqual(['ask_user', 'wait_for_answer', 'ask_agent', 'wait_for_task', 'notify_user']);

    const result = call('ask_user', { question: 'Deploy?', options: [{ id: 'yes', label: 'Yes' }] });
    const alice = box.user({ user: 'alice' });
    const { id, agent, createdAt, expiresAt, extendableUntil } = await nextPending(alice);
    expect(extendableUntil - expiresAt).toBe(30 * 60_000);
    expect([agent, expiresAt - createdAt]).toEqual(['claude', 8 * 3_600_000]);
    await alice.respond(id, { selected: ['yes'] });
    expect(await result).toMatchObject({ status: 'answered', selected: ['yes'], labels: ['Yes'] });

    box.start(['work', '--name', 'echo', '--', 'cat']);
    expect(await call('ask_agent', { to: 'echo', instruction: 'Hi' })).toMatchObject({ result: 'Hi\n' });
  });

  it('lists the workers, and delegates in its folder, even to its own name, with a fallback and a follow-up', async () => {
    const box = await sandbox();
    await box.server();
    const seen = ({ folder, previous }) => ({ folder, after: previous?.id });
    box.agent({ name: 'claude' }).serve(seen, { description: 'Writes code' });
    await expect.poll(() => box.agent().workers()).toHaveLength(1);
    const { client, call } = await connect(box, { flags: ['--name', 'claude'] });
    expect((await client.listTools()).tools[2].description).toContain('"claude": "Writes code"');
    expect(await call('ask_agent', {})).toMatchObject({ status: 'listed', workers: ['claude'] });

    const home = realpathSync(box.home);
    const go = { to: 'claude', instruction: 'Go' };
    expect((await call('ask_agent', go)).result).toEqual({ folder: home });
    const { id } = await call('ask_agent', { ...go, folder: 'shop', fallback: ['codex'] });
    expect(await box.user().getTask(id)).toMatchObject({ fallback: ['codex'] });
    expect((await call('ask_agent', { ...go, continues: id })).result).toEqual({ folder: `${home}/shop`, after: id });
    const elsewhere = await connect(box, { flags: ['--no-folder'] });
    expect((await elsewhere.call('ask_agent', go)).result).toEqual({});
  });

  it("uses the workflow and the title that its session's hooks use", async () => {
    const box = await sandbox();
    await box.server();
    const user = box.user();
    const event = {
      hook_event_name: 'UserPromptSubmit',
      session_id: 'a-12345678',
      cwd: '/srv/shop',
      prompt: 'Mend it',
    };
    await box.run(['hook', 'codex'], { input: JSON.stringify(event) });
    for (const [options, _meta, workflow] of [
      [{}, { sessionId: event.session_id }, 'shop 12345678'],
      [{ env: { CLAUDE_CODE_SESSION_ID: event.session_id } }, undefined, 'shop 12345678'],
      [{ flags: ['--workflow', 'mine'] }, { sessionId: event.session_id }, 'mine'],
    ]) {
      const { client } = await connect(box, options);
      const asking = client.callTool({ name: 'ask_user', arguments: { question: 'Why?' }, _meta });
      const question = await nextPending(user);
      expect(question).toMatchObject({ workflow, metadata: { session: 'Mend it' } });
      await user.skip(question.id);
      await asking;
      client.callTool({ name: 'ask_agent', arguments: { to: 'x', instruction: 'Go' }, _meta }).catch(() => {});
      await expect
        .poll(async () => (await box.agent().tasks.list({ status: 'open' })).items)
        .toMatchObject([{ workflow }]);
      await client.close();
    }
  });

  it('ends a call within 45 seconds, and gives the answer that comes later to wait_for_answer', async () => {
    const box = await sandbox();
    await box.server();
    const preload = new URL('./long-timers.mjs', import.meta.url);
    const { call, pid } = await connect(box, { env: { NODE_OPTIONS: `--import=${preload}` } });
    const asking = call('ask_user', { question: 'Why?' });
    const user = box.user();
    const { id } = await nextPending(user);
    // Its reply follows the reply to the question, on the same socket, so the call now knows its id.
    await call('wait_for_answer', { id: 'none' });
    process.kill(pid, 'SIGUSR2');
    expect(await asking).toMatchObject({ status: 'pending', id });

    const waiting = call('wait_for_answer', { id });
    await user.respond(id, { text: 'Because' });
    expect(await waiting).toMatchObject({ status: 'answered', text: 'Because' });
  });

  it("keeps within --max-wait, and gives the inbox's address", async () => {
    const box = await sandbox();
    await box.server();
    const { call } = await connect(box, { flags: ['--max-wait', '100ms', '--user', 'alice'] });
    const { id } = await box.agent({ user: 'alice' }).questions.post({ type: 'text', question: 'Why?' });
    const inbox = `${box.url}/?user=alice`;
    const message = expect.stringContaining(inbox);
    expect(await call('wait_for_answer', { id })).toMatchObject({ status: 'pending', id, inbox, message });
  });

  it('asks several questions as one form with --rich', async () => {
    const box = await sandbox();
    await box.server();
    const { client, call } = await connect(box, { flags: ['--rich'] });
    expect((await client.listTools()).tools[0].inputSchema.properties).toHaveProperty('questions');
    const result = call('ask_user', { questions: [{ question: 'Where?', options: ['Oslo'] }, { question: 'Why?' }] });
    const user = box.user();
    await user.respond((await nextPending(user)).id, { values: { q1: 'Oslo', q2: 'Near' } });
    expect((await result).answers).toMatchObject([{ labels: ['Oslo'] }, { question: 'Why?', text: 'Near' }]);
  });

  it('after a restart, re-attaches to the pending question, but to none that has ended or is not its own', async () => {
    const box = await sandbox();
    await box.server();
    const user = box.user();
    const input = { questions: [{ question: 'Where?' }, { question: 'Why?' }] };
    const seen = new Set();
    async function expectNew(question) {
      const find = () => user.getState().pending.find(({ id }) => !seen.has(id));
      await expect.poll(find).toMatchObject({ question });
      const { id } = find();
      seen.add(id);
      return id;
    }
    const askAnew = (host) => host.call('ask_user', input).catch(() => {}) && expectNew('Where?');

    const first = await connect(box);
    await user.respond(await askAnew(first), { text: 'Oslo' });
    const why = await expectNew('Why?');
    const [second, elsewhere, otherTask] = await Promise.all(
      [{}, { cwd: tmpdir() }, { env: { ASKUSER_TASK_ID: 't_other' } }].map((options) => connect(box, options)),
    );
    await user.skip(await askAnew(second));
    const gone = new Promise((resolve) => (first.client.onclose = resolve));
    process.kill(first.pid, 'SIGKILL');
    await gone;
    await user.skip(await askAnew(elsewhere));
    await user.skip(await askAnew(otherTask));

    // Of two such calls, one takes the question over. Once the other has asked, that has happened.
    const results = [second.call('ask_user', input), second.call('ask_user', input)];
    await user.skip(await expectNew('Where?'));
    await user.respond(why, { text: 'Near' });
    const answers = (await Promise.all(results)).flatMap(({ answers = [] }) => answers);
    expect(answers).toMatchObject([{ text: 'Oslo' }, { text: 'Near' }]);
    await askAnew(await connect(box));
  });

  it.each([
    [{ authenticate: () => null }, [], /needs a token.*ASKUSER_TOKEN/, /ASKUSER_TOKEN/],
    [{ authenticate: () => null }, ['--token', 'old'], /refuses this token/, /ASKUSER_TOKEN/],
  ])('says at the start why the server would refuse every question: case %#', async (options, flags, said, told) => {
    const box = await sandbox();
    await box.server(options);
    const { log, call } = await connect(box, { flags: [...flags, '--url', box.url] });
    await expect.poll(log).toMatch(said);
    expect((await call('ask_user', { question: 'Why?' })).message).toMatch(told);
  });

  it("says at the start that --timeout is over the server's cap, and asks for the cap", async () => {
    const box = await sandbox();
    await box.server();
    const { log, call } = await connect(box, { flags: ['--timeout', '8h'] });
    await expect.poll(log).toMatch(/--timeout is 8h.* allows 5m.*"askuser serve --timeout"/);
    call('ask_user', { question: 'Why?' }).catch(() => {});
    const { createdAt, expiresAt } = await nextPending(box.user());
    expect(expiresAt - createdAt).toBe(5 * 60_000);
  });

  it('leaves the server down after "askuser down", until its model asks again', async () => {
    const box = await sandbox();
    const { call } = await connect(box);
    await box.run(['down']);
    expect((await box.run(['status'])).code).toBe(7);
    const result = call('ask_user', { question: 'Why?' });
    const user = box.user();
    await user.respond((await nextPending(user)).id, { text: 'Because' });
    expect(await result).toMatchObject({ status: 'answered', text: 'Because' });
  });

  it('opens the inbox once for a person with none open, whichever process asks, and not for one who watches', async () => {
    const box = await sandbox();
    const { env, opened } = fakeBrowser(box);
    // This generation reports each line of output that is not MCP.
    const owner = await connect(box, { env, generation: '1.x' });
    const errors = [];
    owner.client.onerror = (error) => errors.push(error);
    const guest = await connect(box, { env, flags: ['--user', 'a&b c'] });
    const watcher = box.user({ user: 'watcher' });
    await expect.poll(() => watcher.getState().connection).toBe('open');
    const post = (user) => box.agent({ user }).questions.post({ type: 'text', question: 'Why?' });
    await post('watcher');
    for (const question of ['One?', 'Two?']) guest.call('ask_user', { question }).catch(() => {});
    const first = `${box.url}/?user=a%26b%20c`;
    await expect.poll(opened).toEqual([first]);

    await post('a&b c');
    // Another person's tab shows that the last question has been dealt with.
    await post('default');
    await expect.poll(opened).toEqual([first, `${box.url}/`]);
    await owner.client.ping();
    expect(errors).toEqual([]);
  });

  it('writes only MCP to standard output, and when its input closes, cancels its question and exits', async () => {
    const box = await sandbox();
    const mcp = box.start(['mcp']);
    const send = (message) => mcp.child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
    const clientInfo = { name: 'test', version: '1' };
    send({ id: 1, method: 'initialize', params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo } });
    await mcp.until('serverInfo');
    send({ method: 'notifications/initialized' });
    send({ id: 2, method: 'tools/call', params: { name: 'ask_user', arguments: { question: 'Why?' } } });
    const user = box.user();
    await nextPending(user);
    await user.close();

    mcp.child.stdin.end();
    const { code, stdout } = await mcp.done;
    expect(code).toBe(0);
    for (const line of stdout.trim().split('\n')) expect(JSON.parse(line).jsonrpc).toBe('2.0');
    expect((await box.user().history()).items).toMatchObject([{ status: 'cancelled' }]);
  });

  it('uses the server that --url and --token name', async () => {
    const [box, remote] = [await sandbox(), await sandbox()];
    const principals = { a: { role: 'agent', name: 'ci', users: '*' }, u: { role: 'user', name: 'default' } };
    await remote.server({ authenticate: ({ token }) => principals[token] });
    const { call } = await connect(box, { flags: ['--url', remote.url, '--token', 'a'] });
    const result = call('ask_user', { question: 'Why?' });
    const user = remote.user({ token: 'u' });
    await user.skip((await nextPending(user)).id);
    expect(await result).toMatchObject({ status: 'skipped' });
    await expect(fetch(box.url)).rejects.toThrow();
  });

  it('starts no open server in the place of one that needs its token', async () => {
    const box = await sandbox();
    await connect(box, { flags: ['--token', 'a'] });
    await expect(fetch(box.url)).rejects.toThrow();
    expect(existsSync(box.env.ASKUSER_DATA_DIR)).toBe(false);
  });

  it('says why it cannot start the server, and starts it once it can', async () => {
    const box = await sandbox();
    const elsewhere = await box.serve(['--port', '0']);
    const { log, call } = await connect(box);
    await expect.poll(log).toContain('in use by another askuser server');
    await elsewhere.stop();
    call('ask_user', { question: 'Why?' }).catch(() => {});
    await expect.poll(log).toContain('Started the server');
  });

  it('refuses bad settings at once', async () => {
    const box = await sandbox();
    expectFailure(await box.run(['mcp', '--webhook', 'nowhere']), 2, '--webhook must');
    expectFailure(await box.run(['mcp', '--port', '0']), 2, 'cannot be 0');
  });
});
