import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import { connect } from 'node:net';
import tls from 'node:tls';
import { ntfy } from 'askuser/channels/ntfy';
import { telegram } from 'askuser/channels/telegram';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { describeIfPresent, findOnPath } from '../support/requirements.ts';
import { hang, startReceiver } from '../webhooks/receiver.ts';
import { approval, links, start } from './engine-support.ts';
import { refund, startServer, workspace } from './slack/support.ts';
import { startBotApi, TOKEN } from './telegram/bot-api.ts';

const connectTls = tls.connect;

afterEach(() => void vi.unstubAllEnvs().restoreAllMocks());

/** It leads to the same stand-in, and is no loopback address, which is never sent to a proxy. */
const outside = (url) => url.replace('127.0.0.1', '0.0.0.0');

/** A proxy on loopback that wants a password, and passes everything on to loopback. */
async function startProxy(variables = {}, password = 'p%40ss') {
  const [seen, sockets] = [[], new Set()];
  const isLetIn = ({ method, url, headers }) =>
    headers['proxy-authorization'] === `Basic ${btoa('me:p@ss')}` && seen.push(`${method} ${url}`);
  const server = createServer((request, response) => {
    if (!isLetIn(request)) return void response.writeHead(407).end();
    const { port, pathname, search } = new URL(request.url);
    const { method, headers } = request;
    const onward = httpRequest({ host: '127.0.0.1', port, path: pathname + search, method, headers, agent: false });
    onward.on('response', (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)));
    request.pipe(onward.on('error', () => response.destroy()));
    response.on('close', () => onward.destroy());
  });
  for (const event of ['connect', 'upgrade']) {
    server.on(event, (request, socket) => {
      if (!isLetIn(request)) return void socket.on('error', () => {}).end('HTTP/1.1 407 No\r\n\r\n');
      const { port, pathname, search } = new URL(event === 'connect' ? `http://${request.url}` : request.url);
      const far = connect(Number(port), '127.0.0.1').on('error', () => socket.destroy());
      const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
      if (event === 'connect') socket.write('HTTP/1.1 200 OK\r\n\r\n');
      else far.write(`GET ${pathname}${search} HTTP/1.1\r\n${headers.join('')}\r\n`);
      socket.on('error', () => {}).on('close', () => far.destroy());
      socket.pipe(far).pipe(socket);
    });
  }
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const given = {
    HTTP_PROXY: `me:${password}@127.0.0.1:${server.address().port}`,
    HTTPS_PROXY: '',
    NO_PROXY: '',
    ...variables,
  };
  for (const [name, value] of Object.entries(given))
    for (const each of [name, name.toLowerCase()]) vi.stubEnv(each, value);
  return { seen, sockets };
}

it('sends a webhook through the proxy, with its password, and leaves no socket to one that hangs', async () => {
  const [proxy, receiver] = [await startProxy(), await startReceiver()];
  const url = outside(receiver.webhook.url);
  const { post, agent, close } = start([], { webhooks: [{ ...receiver.webhook, url: url.replace('//', '//a:b@') }] });
  await post();
  expect([proxy.seen, receiver.verified()]).toMatchObject([[`POST ${url}`], [{ type: 'question.asked' }]]);
  expect(receiver.requests[0].headers.authorization).toBe(`Basic ${btoa('a:b')}`);
  receiver.reply = hang;
  await agent.questions.post(approval);
  await expect.poll(() => receiver.requests).toHaveLength(2);
  await close();
  await expect.poll(() => proxy.sockets.size).toBe(0);
});

it.each([
  ['loopback', {}, (url) => url],
  ['a host in NO_PROXY', { NO_PROXY: 'example.com, 0.0.0.0' }, outside],
])('goes directly to %s', async (_, variables, place) => {
  const [proxy, receiver] = [await startProxy(variables), await startReceiver()];
  await start([], { webhooks: [{ ...receiver.webhook, url: place(receiver.webhook.url) }] }).post();
  expect([proxy.seen, receiver.requests.length]).toEqual([[], 1]);
});

describeIfPresent(!!findOnPath('openssl'), 'openssl was not found. Install it.')('to an https address', () => {
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=far.test -keyout -';
  let pem: Buffer;

  /** Puts TLS in front of a stand-in. Only the proxy leads to the name in its certificate. */
  async function secured(url, { isTrusted = true } = {}) {
    pem ??= execFileSync('openssl', request.split(' '), { stdio: 'pipe' });
    const front = tls.createServer({ key: pem, cert: pem }, (socket) => {
      const far = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => socket.destroy());
      socket.on('error', () => {}).on('close', () => far.destroy());
      socket.pipe(far).pipe(socket);
    });
    await once(front.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void front.close());
    if (isTrusted) vi.spyOn(tls, 'connect').mockImplementation((options) => connectTls({ ...options, ca: pem }));
    return `https://far.test:${front.address().port}`;
  }

  async function startAll(options) {
    const [receiver, api] = [await startReceiver(), await startBotApi({ chats: [101] })];
    const pushes = await startReceiver((response) => response.end('{"healthy":true,"id":"a"}'));
    const channels = [
      telegram({ token: TOKEN, apiUrl: await secured(api.url, options), people: { default: 101 } }),
      ntfy({ url: await secured(pushes.origin, options), people: { default: 't'.repeat(20) } }),
    ];
    const webhooks = [{ ...receiver.webhook, url: await secured(receiver.origin, options) }];
    const app = start(channels, { links, webhooks });
    await app.post(approval);
    return { ...app, receiver, api, pushes };
  }
  const failedFor = (reason) =>
    expect.arrayContaining(
      ['webhook', 'telegram', 'ntfy'].map((name) =>
        expect.stringMatching(new RegExp(`${name}.* again: .*${reason}`, 'i')),
      ),
    );

  it('goes through a tunnel, which shows the proxy no token or password, and leaves none open', async () => {
    const proxy = await startProxy();
    const { receiver, api, pushes, errors, close } = await startAll();
    expect([await api.press(api.messagesIn(101)[0], 'Approve'), errors]).toEqual(['You approved the action.', []]);
    expect([receiver.verified()[0].type, pushes.requests.some(({ body }) => body)]).toEqual(['question.asked', true]);
    expect(JSON.stringify([receiver.requests, pushes.requests])).not.toContain('proxy-authorization');
    expect(proxy.seen.filter((line) => !/^CONNECT far\.test:\d+$/.test(line))).toEqual([]);
    await close();
    await expect.poll(() => proxy.sockets.size).toBe(0);
  });

  it('refuses a certificate that nobody vouches for', async () => {
    await startProxy();
    const { errors, receiver, api } = await startAll({ isTrusted: false });
    expect([errors, receiver.requests, api.calls]).toEqual([failedFor('self.signed'), [], []]);
  });

  it('says that the proxy refused, and quotes no password or token', async () => {
    const proxy = await startProxy({}, 'hidden');
    const { errors, close } = await startAll();
    expect(errors).toEqual(failedFor('proxy.*407'));
    expect(errors.join()).not.toMatch(new RegExp(`hidden|${btoa('me:hidden')}|${TOKEN}`));
    await close();
    await expect.poll(() => proxy.sockets.size).toBe(0);
  });
});

it.each([
  'http://me:hidden@[',
  'http://me:hidden%@127.0.0.1:1',
  'http://127.0.0.1:1/hidden@127.0.0.1:1',
  'ftp://127.0.0.1:1',
])('names a variable that holds %s, and does not quote it', async (HTTP_PROXY) => {
  await startProxy({ HTTP_PROXY });
  const { webhook } = await startReceiver();
  const { post, errors } = start([], { webhooks: [{ ...webhook, url: outside(webhook.url) }] });
  await post();
  expect(errors).toEqual([expect.stringMatching(/^(?!.*hidden).*again: HTTP_PROXY must be a URL such as/)]);
});

it('minds only the variable that applies', async () => {
  const [proxy, receiver] = [await startProxy({ HTTPS_PROXY: 'ftp://127.0.0.1:1' }), await startReceiver()];
  await start([], { webhooks: [{ ...receiver.webhook, url: outside(receiver.webhook.url) }] }).post();
  expect([proxy.seen.length, receiver.requests.length]).toEqual([1, 1]);
});

it('reaches Telegram and ntfy through it', async () => {
  const [proxy, api] = [await startProxy(), await startBotApi({ chats: [101] })];
  const pushes = await startReceiver((response) => response.end('{"healthy":true,"id":"a"}'));
  const channels = [
    telegram({ token: TOKEN, apiUrl: outside(api.url), people: { default: 101 } }),
    ntfy({ url: outside(pushes.origin), people: { default: 't'.repeat(20) } }),
  ];
  const { post, close, errors } = start(channels, { links });
  await post(approval);
  expect([await api.press(api.messagesIn(101)[0], 'Approve'), errors]).toEqual(['You approved the action.', []]);
  const calls = ['sendMessage', 'getUpdates'].map((method) => `POST ${outside(api.url)}/bot${TOKEN}/${method}`);
  expect(proxy.seen).toEqual(expect.arrayContaining([...calls, `POST ${outside(pushes.origin)}/`]));
  await close();
  await expect.poll(() => proxy.sockets.size).toBe(0);
});

it("reaches Slack's API and its socket through it", async () => {
  const [proxy, place] = [await startProxy(), await workspace()];
  const { slack, alice } = place;
  const { agent, server, close, errors } = startServer(place, { channel: { apiUrl: outside(slack.options.apiUrl) } });
  await expect.poll(slack.connections).toBe(1);
  await agent.questions.post({ ...refund, attachments: [{ type: 'code', text: 'a' }] });
  await server.flush();
  expect([await alice.press('Approve'), errors]).toEqual([true, []]);
  expect(proxy.seen.join('\n')).toMatch(/\/link\?ticket=[\s\S]*completeUploadExternal[\s\S]*chat\.postMessage/);
  await close();
  await expect.poll(() => proxy.sockets.size).toBe(0);
});
