import { once } from 'node:events';
import { chmodSync, copyFileSync, existsSync, mkdtempSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { createUserClient, httpTransport, webSocketTransport } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { provenFetch, provenToken } from '../../packages/client/src/local/index.ts';
import { portFilePath, readPortFile, writePortFile } from '../../packages/core/src/local/index.ts';
import { createLocalServer } from '../support/server.ts';
import { agentAt, closedServer, closing, standIn } from './support.ts';

const secret = { commands: [['questions.post', { type: 'text', question: 'The secret plan?' }]], role: 'agent' };
const notProved = { code: 'unavailable', message: expect.stringMatching(/did not prove .* delete .*port-\d+\.json/) };

function expectOnlyNonces({ heard }) {
  expect(heard.length).toBeGreaterThan(0);
  for (const text of heard) expect(text).toMatch(/^GET \/local\/proof\?nonce=[\w-]+ HTTP\/1\.1\r\nHost: \S+\r\n\r\n$/);
}

describe.each([
  ['webSocketTransport', webSocketTransport],
  ['httpTransport', httpTransport],
])('%s with no token', (_name, transport) => {
  const post = (url, token?) => closing(transport({ url, token }).connect()).call('batch', secret);

  it.each(['127.0.0.1', 'localhost'])('asks a closed server at %s, and gets the answer', async (host) => {
    const { server, port } = await closedServer();
    const asked = agentAt(`http://${host}:${port}`, transport).askUser({ type: 'text', question: 'Where?' });
    const person = closing(createUserClient({ transport: localTransport(server) }));
    await expect.poll(() => person.getState().pending).toHaveLength(1);
    await person.respond(person.getState().pending[0].id, { text: 'Here' });
    expect(await asked).toMatchObject({ text: 'Here' });
  });

  it('takes a token function that gives nothing for no token', async () => {
    const { url } = await closedServer();
    expect((await post(url, () => '')).results[0].value.status).toBe('pending');
  });

  it('sends nothing to what takes the port after the server, and carries on when the server is back', async () => {
    const { server, url, port } = await closedServer();
    const agent = agentAt(url, transport);
    await agent.questions.list();
    await server.close();
    const other = await standIn({ port });
    await expect(post(url)).rejects.toMatchObject(notProved);
    const heardBefore = other.heard.length;
    const listed = agent.questions.list();
    await expect.poll(() => other.heard.length).toBeGreaterThan(heardBefore);
    await other.close();
    expectOnlyNonces(other);
    await closedServer({ port });
    expect((await listed).items).toEqual([]);
  });

  it('is not misled by a relay from another port, even one whose file has the same token', async () => {
    const { port } = await closedServer();
    const relay = await standIn({ relayTo: port });
    copyFileSync(portFilePath(port), portFilePath(relay.port));
    await expect(post(`http://127.0.0.1:${relay.port}`)).rejects.toMatchObject(notProved);
    expectOnlyNonces(relay);
  });

  // Other systems have no second address on loopback until it is set up.
  it.runIf(process.platform === 'linux')('is not misled by a relay from another address on the same port', async () => {
    const { port } = await closedServer();
    const relay = await standIn({ port, host: '127.0.0.2', relayTo: port });
    await expect(post(`http://127.0.0.2:${port}`)).rejects.toMatchObject(notProved);
    expectOnlyNonces(relay);
  });

  it('uses a port with no file as it is', async () => {
    const server = closing(createLocalServer({ authenticate: () => ({ role: 'agent', name: 'guest', users: '*' }) }));
    const { url } = await server.listen({ port: 0 });
    expect(existsSync(portFilePath(new URL(url).port))).toBe(false);
    expect((await post(url)).results[0].value.agent).toBe('guest');
  });

  it("says what to do about an app's server on a port that the command has used, where a token still works", async () => {
    const { server, url, port } = await closedServer();
    await server.close();
    const authenticate = () => ({ role: 'agent', name: 'guest', users: '*' });
    await closing(createLocalServer({ authenticate })).listen({ port });
    const agent = agentAt(url, transport, { connectTimeoutMs: 1_000 });
    await expect(agent.questions.list()).rejects.toMatchObject(notProved);
    expect((await post(url, 'any')).results[0].value.agent).toBe('guest');
  });

  it('gives up a listener that says nothing when it is closed', async () => {
    const silent = await standIn({ reply: '' });
    writePortFile(silent.port, { token: 'local_x' });
    const connection = transport({ url: `http://127.0.0.1:${silent.port}` }).connect();
    const call = connection.call('batch', secret);
    await expect.poll(() => silent.heard).toHaveLength(1);
    connection.close();
    await expect(call).rejects.toMatchObject({ code: 'unavailable' });
  });
});

it('every socket of an HTTP connection has a proof of its own', async () => {
  const { server, url, port } = await closedServer();
  const connection = closing(httpTransport({ url }).connect());
  await connection.call('batch', secret);
  await server.close();
  const other = await standIn({ port });
  // The first may still set out on the socket that the server has closed.
  await expect.poll(() => connection.call('batch', secret).catch((error) => error)).toMatchObject(notProved);
  expectOnlyNonces(other);
});

describe("a port's file", () => {
  it('is private, names the data folder, and outlasts the server', async () => {
    const dataDir = mkdtempSync(join(homedir(), 'data-'));
    const { server, port, token } = await closedServer({ local: { dataDir } });
    await server.close();
    const path = portFilePath(port);
    expect(readPortFile(port)).toEqual({ token, dataDir: expect.stringMatching(/data-\w+$/) });
    expect([statSync(dirname(path)).mode & 0o777, statSync(path).mode & 0o777]).toEqual([0o700, 0o600]);
    expect(readdirSync(dirname(path))).toEqual([`port-${port}.json`]);
  });

  it('is left alone by a server that does not get the port', async () => {
    const { port, token } = await closedServer();
    await expect(closedServer({ port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
    expect(readPortFile(port).token).toBe(token);
  });

  it.each([
    ['others can read', (path) => chmodSync(path, 0o644), /open to other accounts/],
    ['is in a folder that others can write', (path) => chmodSync(dirname(path), 0o777), /open to other accounts/],
    ['is damaged', (path) => writeFileSync(path, '{"token": local_'), /is damaged/],
    [
      'another account owns',
      () => {
        const spy = vi.spyOn(process, 'getuid').mockReturnValue(process.getuid() + 1);
        onTestFinished(() => spy.mockRestore());
      },
      /belongs to another account/,
    ],
  ])('that %s is not trusted', async (_title, spoil, message) => {
    const { url, port } = await closedServer();
    spoil(portFilePath(port));
    await expect(closing(webSocketTransport({ url }).connect()).call('batch', secret)).rejects.toThrow(message);
  });
});

describe("an app's server that trusts local callers", () => {
  const canAnswer = async (url) => {
    await provenToken({ url });
    const { id } = await agentAt(url).questions.post({ type: 'text', question: 'Where?' });
    await closing(createUserClient({ transport: webSocketTransport({ url }) })).respond(id, { text: 'Here' });
  };

  it('has a file while it listens, and a client with no token may still answer', async () => {
    const server = closing(createLocalServer({ basePath: '/ask' }));
    const { url } = await server.listen({ port: 0 });
    await canAnswer(url);
    await server.close();
    expect(readPortFile(new URL(url).port)).toBeUndefined();
  });

  it('has one when it is attached, before or after the app listens', async () => {
    const app = closing(createServer());
    const detach = closing(createLocalServer()).attach(app);
    await once(app.listen(0, '127.0.0.1'), 'listening');
    const { port } = app.address();
    await canAnswer(`http://127.0.0.1:${port}/askuser`);
    detach();
    expect(readPortFile(port)).toBeUndefined();
    closing(createLocalServer()).attach(app, { path: '/one' });
    closing(createLocalServer()).attach(app, { path: '/two' });
    await canAnswer(`http://127.0.0.1:${port}/one`);
  });

  it('takes over a port that the command has used, and leaves it guarded', async () => {
    const first = await closedServer({ local: { dataDir: homedir() } });
    await first.server.close();
    const server = closing(createLocalServer());
    await server.listen({ port: first.port });
    await canAnswer(first.url);
    await server.close();
    expect(readPortFile(first.port)).toEqual({ token: expect.not.stringContaining(first.token) });
  });

  it("is not in the way of the port's next server if it was killed", async () => {
    const server = closing(createLocalServer({ authenticate: () => ({ role: 'agent', name: 'guest' }) }));
    const { url } = await server.listen({ port: 0 });
    writePortFile(new URL(url).port, { token: 'local_x', pid: 2 ** 30 });
    expect((await agentAt(url).questions.list()).items).toEqual([]);
  });

  it('runs where no file can be written, which the command does not', async () => {
    writeFileSync(dirname(portFilePath(0)), '');
    await expect(closing(createLocalServer()).listen({ port: 0 })).resolves.toHaveProperty('url');
    await expect(closedServer()).rejects.toThrow(/Cannot leave the local token/);
  });
});

describe("the commands' requests", () => {
  const routes = [
    { method: 'POST', path: '/local/echo', handle: async (request) => Response.json(await request.json()) },
    { method: 'GET', path: '/local/open', isOpen: true, handle: () => new Response(null, { status: 204 }) },
  ];

  it('reach a route that needs the local token, which others do not', async () => {
    const { url, token } = await closedServer({ local: { routes } });
    expect(await (await provenFetch({ url }, '/local/echo', { body: ['é'] })).json()).toEqual(['é']);
    expect((await provenFetch({ url }, '/local/open')).status).toBe(204);
    expect((await fetch(`${url}/local/echo`, { method: 'POST' })).status).toBe(401);
    expect((await fetch(`${url}/local/open`)).status).toBe(204);
    expect(await provenToken({ url })).toBe(token);
  });

  it('never go to a port with no file, unless its URL was spelled out', async () => {
    const other = await standIn();
    const url = `http://127.0.0.1:${other.port}`;
    await expect(provenFetch({ url, isImplied: true }, '/healthz')).rejects.toThrow(/No server of this account/);
    await expect(provenFetch({ url, dataDir: homedir(), token: 'x' }, '/healthz')).rejects.toThrow(/No server/);
    expect(other.heard).toEqual([]);
    expect((await provenFetch({ url }, '/healthz')).status).toBe(204);
  });

  it('keep even a given token from what does not prove itself, with no URL', async () => {
    const other = await standIn();
    writePortFile(other.port, { token: 'local_x' });
    const url = `http://127.0.0.1:${other.port}`;
    await expect(provenFetch({ url, isImplied: true, token: 'signed' }, '/healthz')).rejects.toMatchObject(notProved);
    await expect(provenToken({ url })).rejects.toMatchObject(notProved);
    expectOnlyNonces(other);
  });

  it('can demand the server of one data folder', async () => {
    const [dataDir, another] = [1, 2].map(() => mkdtempSync(join(homedir(), 'data-')));
    const { url } = await closedServer({ local: { dataDir } });
    expect((await provenFetch({ url, dataDir }, '/healthz')).status).toBe(200);
    await expect(provenFetch({ url, dataDir: another }, '/healthz')).rejects.toThrow(/not that of the data folder/);
  });
});
