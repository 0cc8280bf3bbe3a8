// An app that embeds the server, and shuts down as docs/transports.md says.
import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { createAskUserServer } from 'askuser/server';
import { sqliteStore } from 'askuser/server/sqlite';
import express from 'express';
import { Hono } from 'hono';

const [host, path, port] = process.argv.slice(2);
const server = createAskUserServer({
  store: sqliteStore({ path }),
  authenticate: ({ token }) =>
    token === 'agent' ? { role: 'agent', name: 'bot', users: '*' } : { role: 'user', name: 'default' },
});
const hono = new Hono().all('/askuser/*', (c) => server.fetch(c.req.raw, { basePath: '/askuser' }));
const httpServer =
  host === 'Hono'
    ? serve({ fetch: hono.fetch, port: Number(port), hostname: '127.0.0.1' })
    : express().listen(Number(port), '127.0.0.1');
if (host === 'Express') server.attach(httpServer);
// As behind a load balancer. An idle connection would otherwise end by itself after 5 s.
httpServer.keepAliveTimeout = 600_000;

async function stop() {
  httpServer.close();
  await server.close();
}
process.once('SIGTERM', stop).once('SIGINT', stop);

await once(httpServer, 'listening');
console.log(httpServer.address().port);
