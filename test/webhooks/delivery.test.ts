import { inspect } from 'node:util';
import { memoryStore } from 'askuser/server';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { contractOf } from '../rest/contract.ts';
import { serve, textQuestion } from '../support/served.ts';
import { createLocalServer } from '../support/server.ts';
import { hang, newSecret, startReceiver } from './receiver.ts';

const outboxOf = (server) => async () => (await server.stats()).outbox;

describe('a webhook', () => {
  it('is sent, signed, when a question is asked or settled and when a task is parked or ends', async () => {
    const receiver = await startReceiver();
    const { get, post, clock, server } = await serve({ webhooks: [receiver.webhook] });
    const wanted = [];
    const sends = async (type, call) => {
      const { body: data } = await call;
      wanted.push({ type, timestamp: new Date(clock.now()).toISOString(), tenant: 'default', data });
      await expect.poll(() => receiver.requests.length).toBe(wanted.length);
      return data;
    };
    const question = { type: 'text', question: 'Où 🙂?', key: 'k', metadata: { run: 7 } };
    const { id } = await sends('question.asked', post('/v1/questions', question));
    await post('/v1/questions', question);
    await post(`/v1/questions/${id}/respond`, { text: '' });
    await sends('question.settled', post(`/v1/questions/${id}/respond`, { text: 'eu' }));
    await post(`/v1/questions/${id}/respond`, { text: 'eu' });

    const worker = { agent: 'reviewer' };
    const task = (await post('/v1/tasks', { to: 'reviewer', instruction: 'Review' })).body;
    await post('/v1/tasks/claim', worker);
    await sends('task.parked', post(`/v1/tasks/${task.id}/park`, { ...worker, attempt: 1, checkpoint: 'its own' }));
    await post('/v1/tasks/pause', worker);
    await post('/v1/tasks/resume', worker);
    await sends('task.moved', post(`/v1/tasks/${task.id}/move`, { to: 'spare' }));
    await post('/v1/tasks/claim', { agent: 'spare', waitMs: 60_000 });
    await sends('task.ended', post(`/v1/tasks/${task.id}/complete`, { agent: 'spare', attempt: 2, result: 'Fine' }));

    const unanswered = await sends('question.asked', post('/v1/questions', textQuestion));
    await expect.poll(outboxOf(server)).toBe(0);
    await clock.advance(300_000);
    await sends('question.settled', get(`/v1/questions/${unanswered.id}`));

    await expect.poll(outboxOf(server)).toBe(0);
    expect(receiver.verified()).toEqual(wanted);
    expect(() => receiver.verified(newSecret())).toThrow(/signature/);
    expect(new Set(receiver.requests.map(({ id }) => id)).size).toBe(wanted.length);
    const check = contractOf((await get('/v1/openapi.json')).body);
    for (const payload of wanted) check(['webhooks', payload.type, 'post', 'requestBody'], payload);
  });

  it('is in the same commit as its change, and is not sent if that commit fails', async () => {
    const receiver = await startReceiver();
    const memory = memoryStore();
    const commits = [];
    const commit = (...args) =>
      commits.push(args[1]) === 1 ? Promise.reject(new Error('Disk full')) : memory.commit(...args);
    const { post, server } = await serve({ store: { ...memory, commit }, webhooks: [receiver.webhook] });
    expect((await post('/v1/questions', textQuestion)).status).toBe(500);
    const { id } = (await post('/v1/questions', textQuestion)).body;
    await expect.poll(outboxOf(server)).toBe(0);
    expect(receiver.verified()).toMatchObject([{ data: { id } }]);
    expect(commits[1]).toMatchObject({ rows: [{ id }], messages: [{ id: `${id}/${receiver.requests[0].id}` }] });
  });

  it('is tried again under one id, after waits that double up to an hour, and given up after 36 attempts', async () => {
    const receiver = await startReceiver(500);
    const { post, clock, server, events, eventsOf } = await serve({
      webhooks: [receiver.webhook],
      limits: { pollMs: 20 },
    });
    await post('/v1/questions', textQuestion);
    const [{ id: question }] = events;
    await expect.poll(() => receiver.requests).toHaveLength(1);
    const { id } = receiver.requests[0];
    const tries = () => events.filter((event) => event.id === id);
    const waits = Array.from({ length: 35 }, (_, index) => Math.min(1_000 * 2 ** index, 3_600_000));
    for (const [index, wait] of waits.entries()) {
      await expect.poll(tries).toHaveLength(index + 1);
      await clock.advance(wait - 1);
      await server.sweep();
      expect(receiver.requests.filter((request) => request.id === id)).toHaveLength(index + 1);
      await clock.advance(1);
    }
    const reason = 'It answered with the status 500.';
    await expect
      .poll(() => eventsOf('webhook.abandoned'))
      .toMatchObject([{ id, attempt: 36, receiver: receiver.origin, reason }]);
    expect(
      tries()
        .slice(1)
        .map(({ at }, index) => at - tries()[index].at),
    ).toEqual(waits);
    expect(new Set(receiver.requests.filter((request) => request.id === id).map(({ body }) => body)).size).toBe(1);
    // What remains is the message about the question's expiry, which came later.
    await expect.poll(outboxOf(server)).toBe(1);
    expect(receiver.verified().every(({ data }) => data.id === question)).toBe(true);
  });

  it.each([
    ['does not answer', hang, /did not answer in 200 ms/],
    ['hangs up', (response) => response.destroy(), /hang up|ECONNRESET/],
    ['redirects', (response) => response.writeHead(307, { location: '/elsewhere' }).end(), /status 307/],
  ])('counts as failed when its receiver %s', async (_name, reply, reason) => {
    const receiver = await startReceiver(reply);
    const limits = reply === hang ? { webhookTimeoutMs: 200 } : {};
    const { post, eventsOf, server } = await serve({ webhooks: [receiver.webhook], limits });
    await post('/v1/questions', textQuestion);
    await expect
      .poll(() => eventsOf('webhook.failed'))
      .toMatchObject([{ attempt: 1, reason: expect.stringMatching(reason) }]);
    await expect.poll(() => receiver.sockets.size).toBe(0);
    expect(receiver.requests.map(({ path }) => path)).not.toContain('/elsewhere');
    expect(await outboxOf(server)()).toBe(1);
  });

  it('has a signature of each secret, while one takes the place of another', async () => {
    const [receiver, next] = [await startReceiver(), newSecret()];
    const { post, server } = await serve({
      webhooks: [{ ...receiver.webhook, secret: [next, receiver.webhook.secret] }],
    });
    await post('/v1/questions', textQuestion);
    await server.flush();
    expect([receiver.verified(), receiver.verified(next)]).toMatchObject([[{}], [{}]]);
  });

  it('waits as long as Retry-After says, and so do the later ones, which uses up none of their attempts', async () => {
    const receiver = await startReceiver((response) => response.writeHead(429, { 'retry-after': 90 }).end());
    const { post, server, clock, eventsOf } = await serve({ webhooks: [receiver.webhook] });
    const counts = [];
    for (const ms of [0, 89_999]) {
      await post('/v1/questions', textQuestion);
      await server.flush();
      receiver.reply = 204;
      await clock.advance(ms);
      await server.flush();
      counts.push(receiver.requests.length);
    }
    await clock.advance(2_001);
    await server.flush();
    expect([...counts, receiver.requests.length, await outboxOf(server)()]).toEqual([1, 1, 3, 0]);
    const attempts = eventsOf('webhook.delivered').map(({ attempt }) => attempt);
    expect(attempts.sort()).toEqual([1, 2]);
  });

  it('stops at 410, and keeps the later ones for a restart', async () => {
    const [receiver, store] = [await startReceiver(410), memoryStore()];
    const { post, server, clock, eventsOf } = await serve({ store, webhooks: [receiver.webhook] });
    for (let count = 0; count < 2; count++) {
      await post('/v1/questions', textQuestion);
      await server.flush();
    }
    expect([receiver.requests.length, eventsOf('webhook.abandoned').length]).toEqual([1, 1]);
    expect(eventsOf('error').map(({ error }) => error.message)).toEqual([
      expect.stringMatching(/is given up: .*410/),
      expect.stringMatching(/will be tried again: .*until the server restarts/),
    ]);
    await server.close();
    receiver.reply = 204;
    await clock.advance(1_000);
    await (await serve({ store, clock, webhooks: [receiver.webhook] })).server.flush();
    expect(new Set(receiver.requests.map(({ id }) => id)).size).toBe(2);
  });

  it('goes out with many others at once, with no warning of a leak', async () => {
    const warn = vi.spyOn(process, 'emitWarning');
    onTestFinished(() => warn.mockRestore());
    const receiver = await startReceiver(hang);
    const { post } = await serve({ webhooks: [receiver.webhook] });
    await post('/trpc/batch', { json: { role: 'agent', commands: Array(32).fill(['questions.post', textQuestion]) } });
    await expect.poll(() => receiver.requests).toHaveLength(32);
    expect(warn).not.toHaveBeenCalled();
  });

  it('counts as delivered at a 2xx status, even if the body never ends', async () => {
    const receiver = await startReceiver((response) => response.writeHead(200).write('and so on'));
    const { post, eventsOf } = await serve({ webhooks: [receiver.webhook] });
    await post('/v1/questions', textQuestion);
    await expect.poll(() => eventsOf('webhook.delivered')).toHaveLength(1);
    await expect.poll(() => receiver.sockets.size).toBe(0);
  });

  it('that hangs delays no answer, no other receiver, no manual clock and no closing', async () => {
    const [stuck, healthy] = [await startReceiver(503), await startReceiver()];
    const { post, server, clock, eventsOf } = await serve({
      webhooks: [stuck.webhook, healthy.webhook],
      limits: { webhookTimeoutMs: 3_600_000 },
    });
    const { id } = (await post('/v1/questions', textQuestion)).body;
    await expect.poll(() => eventsOf('webhook.failed')).toHaveLength(1);
    stuck.reply = hang;
    await clock.advance(1_000);
    await expect.poll(() => stuck.requests).toHaveLength(2);

    expect((await post(`/v1/questions/${id}/respond`, { text: 'eu' })).body.status).toBe('answered');
    await expect.poll(() => healthy.verified().map(({ type }) => type)).toEqual(['question.asked', 'question.settled']);
    await server.close();
    await expect.poll(() => stuck.sockets.size).toBe(0);
    expect(eventsOf('webhook.failed')).toHaveLength(1);
  });

  it("sends its URL's password as basic authentication, and keeps all secrets out of the store and the events", async () => {
    const receiver = await startReceiver(401);
    const url = `${receiver.origin.replace('//', '//hidden-user:hidden%40pass@')}/hidden-path?key=hidden-key`;
    const memory = memoryStore();
    const stored = [];
    const store = { ...memory, commit: (...args) => stored.push(args) && memory.commit(...args) };
    const { post, events, server } = await serve({ store, webhooks: [{ ...receiver.webhook, url }] });
    await post('/v1/questions', textQuestion);
    await expect.poll(() => events).toMatchObject([{}, { type: 'webhook.failed' }, { type: 'error' }]);
    expect(receiver.requests).toMatchObject([
      { path: '/hidden-path?key=hidden-key', headers: { authorization: `Basic ${btoa('hidden-user:hidden@pass')}` } },
    ]);
    const kept = inspect([stored, events, await server.metrics()], { depth: null });
    expect(kept).toContain('webhook/127.0.0.1');
    expect(kept).not.toContain('hidden');
    expect(kept).not.toContain(receiver.webhook.secret.slice(6));
  });
});

describe('the webhooks option', () => {
  const good = { url: 'http://127.0.0.1:1/hook', secret: newSecret() };
  it.each([
    [good, 'webhooks'],
    [[good.url], 'webhooks[0]'],
    [[{ ...good, url: 'hidden/hook' }], 'webhooks[0].url'],
    [[{ ...good, url: 'ftp://127.0.0.1/hidden' }], 'webhooks[0].url'],
    [[{ ...good, url: 'http://me:hidden%@127.0.0.1:1' }], 'webhooks[0].url'],
    [[good, { ...good, secret: newSecret() }], 'webhooks[1].url'],
    [[{ ...good, secret: [] }], 'webhooks[0].secret'],
    [[{ ...good, secret: [good.secret, 'hidden'] }], 'webhooks[0].secret'],
    [[{ url: good.url }], 'webhooks[0].secret'],
    [[{ ...good, secret: 'a hidden pass phrase that is long but not base64' }], 'webhooks[0].secret'],
    [[{ ...good, secret: `whsec_${Buffer.alloc(23).toString('base64')}` }], 'webhooks[0].secret'],
  ])('refuses a bad entry at creation, without quoting it: %#', (webhooks, field) => {
    expect(() => createLocalServer({ webhooks })).toThrow(`${field} `);
    expect(() => createLocalServer({ webhooks })).not.toThrow(/hidden/);
  });

  it('takes a secret of 24 bytes, with no prefix and with the line break that a file gives it', async () => {
    const receiver = await startReceiver();
    const secret = Buffer.alloc(24, 7).toString('base64');
    const { post } = await serve({ webhooks: [{ url: receiver.webhook.url, secret: `${secret}\n` }] });
    await post('/v1/questions', textQuestion);
    await expect.poll(() => receiver.verified(secret)).toHaveLength(1);
  });
});
