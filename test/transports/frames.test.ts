// The server speaks tRPC's WebSocket protocol itself. Here tRPC's own adapter gets the same frames, and must reply the same.
import { once } from 'node:events';
import { initTRPC } from '@trpc/server';
import { applyWSSHandler } from '@trpc/server/adapters/ws';
import { askUserProcedures } from 'askuser/server';
import superjson from 'superjson';
import { expect, it, onTestFinished } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import { serve } from '../support/served.ts';

const limits = { maxBatchSize: 2 };
const principal = { role: 'user', name: 'ann' };

async function serveWithAdapter(server) {
  const t = initTRPC.create({ transformer: superjson, isDev: false });
  const router = t.router(askUserProcedures(server, t.procedure, { principal: () => principal }));
  const wss = new WebSocketServer({ port: 0, host: '127.0.0.1' });
  onTestFinished(() => wss.close());
  applyWSSHandler({ wss, router, ...limits, createContext: () => ({}), onError() {} });
  await once(wss, 'listening');
  return `http://127.0.0.1:${wss.address().port}`;
}

/** Sends each step's frame, and waits for its number of replies. */
async function talk(url, steps) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}?connectionParams=1`);
  onTestFinished(() => socket.terminate());
  const replies = [];
  socket.on('message', (data) => replies.push(String(data) === 'PONG' ? 'PONG' : JSON.parse(data)));
  await once(socket, 'open');
  let count = 0;
  for (const [frame, expected] of steps) {
    socket.send(typeof frame === 'string' ? frame : JSON.stringify(frame));
    count += expected;
    await expect.poll(() => replies.length).toBe(count);
  }
  // The adapter's router adds `askuser` only to a refusal, and askuser's leaves it undefined otherwise.
  return replies.map((reply) => (reply.error ? { ...reply, error: superjson.deserialize(reply.error) } : reply));
}

const params = [{ method: 'connectionParams', data: null }, 0];
const call = (id, method, path, input) => ({ id, method, params: { path, input: superjson.serialize(input) } });
const list = (id) => call(id, 'query', 'questions.list', undefined);
const pending = call(1, 'subscription', 'questions.pending', {});
const stop = { id: 1, method: 'subscription.stop' };
const oneReply = (frame) => [params, [frame, 1]];

it.each(
  Object.entries({
    'a PING before the parameters': [['PING', 1], params, ['PONG', 0], [list(1), 1]],
    'parameters that are not text': [[{ data: { token: 1 } }, 1]],
    'a first frame that is no object': [['1', 1]],
    'a call with jsonrpc': oneReply({ ...list('a'), jsonrpc: '2.0' }),
    'a batch of calls': [params, [[list(1), list(2)], 2]],
    'too large a batch': [params, [[list(2), stop, list(3)], 2]],
    'too large a batch with no call in it': oneReply([stop, null, 1]),
    'a batch with one malformed message': oneReply([list(1), { id: 2, method: 'other' }]),
    'a null id': oneReply(list(null)),
    'no id': oneReply(list(undefined)),
    'another version of JSON-RPC': oneReply({ ...list(1), jsonrpc: '1.0' }),
    'no path': oneReply(call(1, 'query', undefined, {})),
    'an unknown path': oneReply(call(1, 'query', 'constructor', {})),
    'the wrong type of call': oneReply(call(1, 'mutation', 'questions.list', {})),
    'a refusal': oneReply(call(1, 'query', 'questions.get', { id: 'none' })),
    'a bad input': oneReply(call(1, 'query', 'questions.get', { id: new Date(0) })),
    'a refused subscription': oneReply(call(1, 'subscription', 'questions.pending', { user: 'bob' })),
    "a subscription's start, duplicate, stop and reuse": [params, [pending, 2], [pending, 1], [stop, 1], [pending, 2]],
  }),
)('replies as tRPC does to %s', async (_what, steps) => {
  const { server, url } = await serve({ limits, authenticate: () => principal });
  expect(await talk(url, steps)).toEqual(await talk(await serveWithAdapter(server), steps));
});
