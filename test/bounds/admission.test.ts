// What one socket can have under way. The sign-in is held up, and the tests count what gets as far as that.

import superjson from 'superjson';
import { expect, it, vi } from 'vitest';
import { apiOf } from '../../packages/server/src/api/api.ts';
import { connect } from '../../packages/server/src/api/connect.ts';
import { procedures } from '../../packages/server/src/api/procedures.ts';
import { deferred } from '../support/app.ts';
import { openSocket, serve } from '../support/served.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const agent = { role: 'agent', name: 'a', users: '*' };
// 240 KB as JSON, and 5 MB on the heap.
const heavy = { type: 'approval', question: 'Go?', action: { name: 'go', input: { rows: times(80_000, () => ({})) } } };
const encodings = [
  ['an object', (input) => input],
  ['text', JSON.stringify],
];

/** `authenticate` runs as each call starts, and here holds it until `letGo()`. */
async function serveHeld() {
  const gate = deferred();
  let checks = 0;
  // The first check is the socket's own.
  async function authenticate() {
    if (checks++ > 0) await gate.promise;
    return agent;
  }
  const app = await serve({ authenticate });
  const wire = await openSocket(app.url, { token: 't' });
  /** A frame that is not JSON is refused as it is read, so its reply shows that all before it has been read too. */
  async function allRead() {
    wire.socket.send('?');
    await expect.poll(() => wire.frames.some(({ id }) => id === null)).toBe(true);
  }
  return { ...wire, allRead, started: () => checks - 1, letGo: gate.resolve };
}

it.each(encodings.flatMap(([name, encode]) => [{}, { waitMs: 1 }].map((stray) => [name, stray, encode])))(
  'starts one batch of 600 commands at a time, sent as %s with %j',
  async (_name, stray, encode) => {
    const { call, allRead, started, letGo } = await serveHeld();
    const batch = { role: 'agent', commands: times(600, () => ['questions.get', { id: 'none' }]), ...stray };
    const replies = times(3, () => call('mutation', 'batch', encode(batch)));
    await allRead();
    expect(started()).toBe(1);
    letGo();
    const fields = (await Promise.all(replies)).map(({ error }) => error?.issues[0].field);
    expect(fields).toEqual(times(3, () => Object.keys(stray)[0]));
  },
);

it.each(encodings)('has a call with a stray waitMs wait for its turn, sent as %s', async (_name, encode) => {
  const { call, allRead, started, letGo } = await serveHeld();
  void call('mutation', 'batch', { role: 'agent', commands: times(1_000, () => ['questions.get', { id: 'none' }]) });
  void call('mutation', 'questions.cancel', encode({ id: 'none', waitMs: 1 }));
  await allRead();
  expect(started()).toBe(1);
  letGo();
});

it.each(
  encodings.flatMap(([name, encode]) => [
    ['long polls', name, (call) => call('query', 'questions.get', encode({ heavy, waitMs: 1 }))],
    [
      'feeds',
      name,
      (call) => call('subscription', 'agentFeed', encode({ users: [], targets: [], serving: false, heavy })),
    ],
  ]),
)(
  'refuses %s, sent as %s, once their inputs weigh 16 MiB, and takes more when those have ended',
  async (_what, _name, send) => {
    const { call, started, letGo } = await serveHeld();
    const replies = times(5, () => send(call));
    expect((await Promise.all(replies.slice(3))).map(({ error }) => error.code)).toEqual([
      'quota_exceeded',
      'quota_exceeded',
    ]);
    expect(started()).toBe(3);
    letGo();
    await Promise.all(replies);
    expect((await send(call)).error?.code).not.toBe('quota_exceeded');
  },
);

it.each(encodings)(
  'stops reading a socket once its batches weigh 16 MiB as parsed, sent as %s',
  async (_name, encode) => {
    const { server } = await serve();
    const stopReading = vi.fn();
    const never = new Promise(() => {});
    const entry = connect({ api: apiOf(server), flow: { drained: () => never, stopReading } });
    const send = () =>
      entry.call(procedures.get('batch'), { input: encode({ commands: [['questions.post', heavy]] }) });
    times(3, send);
    expect(stopReading).not.toHaveBeenCalled();
    send();
    expect(stopReading).toHaveBeenCalledOnce();
  },
);

it.each([
  ['a field of its own', (index) => ({ id: index, heavy })],
  ['its id', (index) => ({ id: String(index).repeat(4_000_000) })],
])('counts what a frame holds outside its input, in %s', async (_where, outside) => {
  const { socket, frames, allRead, letGo } = await serveHeld();
  const params = { path: 'questions.get', input: { json: { id: 'none', waitMs: 1 } } };
  for (const index of [1, 2, 3, 4, 5]) socket.send(JSON.stringify({ ...outside(index), method: 'query', params }));
  await allRead();
  await expect.poll(() => frames.map(({ error }) => error.json.data.askuser?.code)).toContain('quota_exceeded');
  letGo();
});

it('refuses an input that holds itself, which a stock client can send', async () => {
  const { socket, frames } = await openSocket((await serve()).url);
  const metadata = {};
  metadata.self = metadata;
  const input = superjson.serialize({ type: 'text', question: 'Why?', metadata });
  socket.send(JSON.stringify({ id: 1, method: 'mutation', params: { path: 'questions.post', input } }));
  await expect.poll(() => frames[0]?.error.json.data.askuser.code).toBe('invalid');
});
