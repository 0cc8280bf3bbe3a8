import { inspect } from 'node:util';
import { AskUserError, memoryStore } from 'askuser/server';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { deferred } from '../support/app.ts';
import { byToken, openSocket, serve, textQuestion } from '../support/served.ts';
import { createLocalServer } from '../support/server.ts';
import { startReceiver } from '../webhooks/receiver.ts';

/** A memory store whose looks at the whole go through `outage.instead` while that is set. */
function storeWithOutage() {
  const memory = memoryStore();
  const outage = { instead: undefined, calls: 0 };
  const through = (name) => (query) => (outage.instead && ++outage.calls ? outage.instead() : memory[name](query));
  return { outage, store: { ...memory, poll: through('poll'), count: through('count') } };
}
const refuse = () => Promise.reject(new AskUserError('unavailable', 'No connection to db.internal.'));

function captureLog() {
  const spy = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.map((call) => call.join(' '));
}

/** Every kind of step, with the word "private" in all the text that a caller can give. */
async function busyDay({ post, clock }) {
  const names = { agent: 'planner', user: 'alice', workflow: 'release' };
  const asked = { type: 'text', question: 'private', context: 'private', metadata: { private: 1 }, ...names };
  const { id } = (await post('/v1/questions', { ...asked, key: 'private' })).body;
  await post('/v1/questions', { ...asked, timeoutMs: 1_000 });
  await clock.advance(12_000);
  await post(`/v1/questions/${id}/respond`, { text: 'private' });

  const task = (await post('/v1/tasks', { to: 'reviewer', instruction: 'private', input: 'private', ...names })).body;
  const work = (path, fields) => post(`/v1/tasks/${path}`, { agent: 'reviewer', ...fields });
  await work('claim');
  await work(`${task.id}/renew`, { attempt: 1 });
  await work(`${task.id}/park`, { attempt: 1, checkpoint: 'private' });
  await work('resume');
  await work('claim');
  await work(`${task.id}/fail`, { attempt: 2, message: 'private' });
  return id;
}

describe('onEvent', () => {
  it('hears of each step, with names and times and no text', async () => {
    const app = await serve();
    const id = await busyDay(app);
    expect(app.events.map(({ type, status }) => `${type} ${status}`)).toEqual([
      'question.asked pending',
      'question.asked pending',
      'question.settled expired',
      'question.settled answered',
      'task.posted queued',
      'task.started running',
      'task.parked parked',
      'task.requeued queued',
      'task.started running',
      'task.ended failed',
    ]);
    const facts = { at: new Date(app.clock.now()), tenant: 'default', user: 'alice', workflow: 'release' };
    expect(app.events[3]).toMatchObject({ ...facts, id, agent: 'planner', durationMs: 12_000 });
    expect(app.events[9]).toMatchObject({ ...facts, from: 'planner', to: 'reviewer', attempt: 2, reason: 'handler' });
    expect(inspect(app.events, { depth: null })).not.toContain('private');
  });

  const broken = new Error('The listener is broken');
  it.each([
    [
      'throws',
      () => {
        throw broken;
      },
    ],
    ['rejects', () => Promise.reject(broken)],
  ])('harms nothing if it %s, which is logged once', async (_name, onEvent) => {
    const [logged, receiver] = [captureLog(), await startReceiver()];
    const app = await serve({ onEvent, webhooks: [receiver.webhook] });
    const id = await busyDay(app);
    expect((await app.get(`/v1/questions/${id}`)).body.status).toBe('answered');
    await expect.poll(() => app.server.stats()).toMatchObject({ outbox: 0 });
    expect(logged()).toEqual(['askuser: onEvent threw: Error: The listener is broken']);
  });

  it('hears of failures in the background, in place of the log', async () => {
    const [logged, { store, outage }] = [captureLog(), storeWithOutage()];
    const { eventsOf } = await serve({ store, limits: { pollMs: 5 } });
    outage.instead = refuse;
    await expect.poll(() => eventsOf('error')[0]).toMatchObject({ error: { code: 'unavailable' } });
    expect(logged()).toEqual([]);
  });

  it('is refused at creation if it is no function', () => {
    expect(() => createLocalServer({ onEvent: {} })).toThrow('onEvent must be a function');
  });
});

describe('the log, with no onEvent', () => {
  it('has an outage once, however long it lasts, and the next outage again', async () => {
    const [logged, { store, outage }] = [captureLog(), storeWithOutage()];
    const { clock, server } = await serve({ store, onEvent: undefined, limits: { pollMs: 5 } });
    async function failForMinutes() {
      outage.instead = refuse;
      for (let step = 0; step < 6; step++) {
        await clock.advance(30_000);
        outage.calls = 0;
        await expect.poll(() => outage.calls).toBeGreaterThan(2);
      }
      outage.instead = undefined;
      await server.sweep();
    }
    await failForMinutes();
    expect(logged()).toEqual(['askuser: AskUserError: No connection to db.internal.']);
    await clock.advance(60_000);
    await failForMinutes();
    expect(logged()).toHaveLength(2);
  });

  it('has a failing receiver once for many messages', async () => {
    const [logged, receiver] = [captureLog(), await startReceiver(500)];
    const { post, server } = await serve({ onEvent: undefined, webhooks: [receiver.webhook] });
    for (let count = 0; count < 3; count++) await post('/v1/questions', textQuestion);
    await expect.poll(() => server.metrics()).toContain('{outcome="failed"} 3');
    expect(logged()).toEqual([expect.stringMatching(`A webhook to ${receiver.origin} failed.*status 500`)]);
  });
});

describe('/healthz', () => {
  it('needs no token, and is 503 while the store is down, without saying why', async () => {
    const { store, outage } = storeWithOutage();
    const { get, server, url } = await serve({ store, authenticate: () => null });
    expect(await get('/healthz')).toMatchObject({ status: 200, body: { status: 'ok' } });
    outage.instead = refuse;
    const down = await get('/healthz');
    expect([down.status, down.body.error.code, down.text.includes('db.internal')]).toEqual([503, 'unavailable', false]);
    outage.instead = undefined;
    expect((await get('/healthz')).status).toBe(200);
    await server.close();
    expect((await server.fetch(new Request(`${url}/healthz`))).status).toBe(503);
  });

  it('is 503 when the store hangs, and many probes make one call to it', async () => {
    const { store, outage } = storeWithOutage();
    const { get } = await serve({ store, limits: { pollMs: 3_600_000 } });
    const hanging = deferred();
    outage.instead = () => hanging.promise.then(refuse);
    const probes = await Promise.all([get('/healthz'), get('/healthz'), get('/healthz')]);
    hanging.resolve();
    expect([probes.map(({ status }) => status), outage.calls]).toEqual([[503, 503, 503], 1]);
  });
});

describe('stats and metrics', () => {
  const samplesIn = (text) =>
    Object.fromEntries([...text.matchAll(/^askuser_(\S+) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]));

  it('count what has happened and what is open, and name nobody', async () => {
    const app = await serve();
    await busyDay(app);
    await app.post('/v1/questions', textQuestion);
    await app.post('/v1/tasks', { to: 'reviewer', instruction: 'Review' });
    await (await openSocket(app.url)).call('subscription', 'userFeed', {});
    expect(await app.server.stats()).toEqual({
      questions: { pending: 1 },
      tasks: { queued: 1, running: 0, parked: 0 },
      outbox: 0,
      connections: 1,
      subscriptions: 1,
    });

    const { text, headers } = await app.get('/metrics');
    expect([text, headers['content-type']]).toEqual([
      await app.server.metrics(),
      'text/plain; version=0.0.4; charset=utf-8',
    ]);
    expect(text).toMatch(
      /^(# HELP (\w+) .+\n# TYPE \2 (counter|gauge|histogram)\n(\2\w*(\{\w+="[^"]+"\})? [\d.]+\n)+)+$/,
    );
    expect(text).not.toMatch(/alice|planner|reviewer|default|private/);
    expect(samplesIn(text)).toMatchObject({
      store_up: 1,
      questions_pending: 1,
      'tasks_open{status="queued"}': 1,
      connections: 1,
      questions_asked_total: 3,
      'questions_settled_total{status="answered"}': 1,
      'questions_settled_total{status="expired"}': 1,
      'questions_settled_total{status="skipped"}': 0,
      'answer_duration_seconds_bucket{le="5"}': 0,
      'answer_duration_seconds_bucket{le="15"}': 1,
      'answer_duration_seconds_bucket{le="+Inf"}': 1,
      answer_duration_seconds_sum: 12,
      tasks_posted_total: 2,
      tasks_parked_total: 1,
      'tasks_ended_total{status="failed"}': 1,
      errors_total: 0,
    });
  });

  it('keep the counters, and say so, while the store is down', async () => {
    const { store, outage } = storeWithOutage();
    const { post, server } = await serve({ store });
    await post('/v1/questions', textQuestion);
    outage.instead = refuse;
    const samples = samplesIn(await server.metrics());
    expect(samples).toMatchObject({ store_up: 0, questions_asked_total: 1 });
    expect([samples.questions_pending, samples.errors_total > 0]).toEqual([undefined, true]);
  });

  const metricsToken = 'the-token-for-metrics';
  const authenticate = byToken({
    alice: { role: 'user', name: 'alice' },
    root: { role: 'agent', name: 'root', users: '*' },
  });
  it.each([
    ['this machine, with no authenticate', {}, [200, 200, 200, 200]],
    ['nobody, with authenticate alone', { authenticate }, [403, 403, 403, 403]],
    ['the metrics token alone, with authenticate', { authenticate, metricsToken }, [401, 401, 401, 200]],
    ['the metrics token alone, with no authenticate', { metricsToken: `${metricsToken}\n` }, [401, 401, 401, 200]],
  ])('are served to %s', async (_name, options, statuses) => {
    const { get } = await serve(options);
    const replies = await Promise.all(
      [undefined, 'alice', 'root', metricsToken].map((token) => get('/metrics', { token })),
    );
    expect(replies.map(({ status }) => status)).toEqual(statuses);
    expect((await get('/metrics', { headers: { host: 'ask.example.com' } })).text).not.toContain('askuser_');
  });

  it('take no short token, and theirs opens nothing else', async () => {
    expect(() => createLocalServer({ metricsToken: '' })).toThrow(/at least 16/);
    const { get } = await serve({ authenticate, metricsToken });
    expect((await get('/v1/questions', { token: metricsToken })).status).toBe(401);
  });
});
