import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { createAgentClient, httpTransport, webSocketTransport } from 'askuser/client';
import { describeTransport } from 'askuser/testing/conformance';
import express from 'express';
import { Hono } from 'hono';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { createLocalServer } from '../support/server.ts';
import { serveOn } from './network.ts';
import { closedAtEnd, question } from './rig.ts';

/** An app that would take every body, path and upgrade for itself. */
async function inExpress(server, onClose) {
  const app = express();
  app.use(express.json({ limit: '1kb' }));
  app.post('/echo', (request, response) => response.json(request.body));
  app.use((request, response) => response.send(`The app's ${request.path}`));
  const httpServer = createServer(app);
  new WebSocketServer({ server: httpServer, path: '/chat' }).on('connection', (socket) =>
    socket.on('message', (text) => socket.send(`Heard ${text}`)),
  );
  const detach = server.attach(httpServer, { path: '/api/ask' });
  const origin = await serveOn(httpServer, onClose);
  return { origin, url: `${origin}/api/ask`, detach };
}

async function inHono(server, onClose, options = { trustAllCallers: true }) {
  const app = new Hono();
  app.get('/', (c) => c.text('Home'));
  app.all('/api/ask/*', (c) => server.fetch(c.req.raw, { basePath: '/api/ask', ...options }));
  const origin = await serveOn(createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false })), onClose);
  return { origin, url: `${origin}/api/ask` };
}

for (const [name, host, transportTo] of [
  ['WebSocket beside Express', inExpress, webSocketTransport],
  ['HTTP beside Express', inExpress, httpTransport],
  ['HTTP in Hono', inHono, httpTransport],
]) {
  describeTransport(name, async (server, { token, onClose }) =>
    transportTo({ url: (await host(server, onClose)).url, token }),
  );
}

const textAt = async (url, init) => (await fetch(url, init)).text();

describe('an Express app that shares its server', () => {
  async function chatAt(origin) {
    const socket = closedAtEnd(new WebSocket(`${origin}/chat`));
    await once(socket, 'open');
    return async (text) => {
      socket.send(text);
      return String((await once(socket, 'message'))[0]);
    };
  }

  it('keeps its routes, its body parser and its WebSockets', async () => {
    const { origin, url } = await inExpress(closedAtEnd(createLocalServer()), onTestFinished);
    const agent = closedAtEnd(createAgentClient({ transport: webSocketTransport({ url }) }));
    expect((await agent.questions.post(question)).status).toBe('pending');

    const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{ "a": 1 }' };
    expect(await textAt(`${origin}/echo`, post)).toBe('{"a":1}');
    for (const path of ['/', '/trpc/batch', '/api/asking/trpc/batch', '/api/ask/settings'])
      expect(await textAt(origin + path)).toBe(`The app's ${path}`);
    expect(await (await chatAt(origin))('hello')).toBe('Heard hello');
  });

  it.each(['detach', 'close'])('carries on after %s, and has the path back', async (how) => {
    const server = closedAtEnd(createLocalServer());
    const { origin, url, detach } = await inExpress(server, onTestFinished);
    const say = await chatAt(origin);
    expect(await textAt(`${url}/trpc/questions.list`)).toContain('"items":[]');
    await (how === 'detach' ? detach() : server.close());
    expect(await textAt(`${url}/trpc/questions.list`)).toBe("The app's /api/ask/trpc/questions.list");
    expect(await say('still there')).toBe('Heard still there');
  });

  it.each([webSocketTransport, httpTransport])(
    'is not taken for the server by a client with the wrong path (%#)',
    async (to) => {
      const { origin } = await inExpress(closedAtEnd(createLocalServer()), onTestFinished);
      const agent = closedAtEnd(
        createAgentClient({ transport: to({ url: `${origin}/wrong` }), connectTimeoutMs: 300 }),
      );
      await expect(agent.askUser(question)).rejects.toMatchObject({
        code: 'unavailable',
        message: expect.stringContaining(`${origin}/wrong`),
      });
    },
  );
});

describe('a Hono app', () => {
  it('keeps its routes, and is told what to set before names are taken on trust', async () => {
    const { origin, url } = await inHono(closedAtEnd(createLocalServer()), onTestFinished, {});
    expect(await textAt(origin)).toBe('Home');
    const agent = closedAtEnd(createAgentClient({ transport: httpTransport({ url }) }));
    await expect(agent.askUser(question)).rejects.toMatchObject({
      code: 'forbidden',
      message: expect.stringContaining('trustAllCallers'),
    });
  });
});
