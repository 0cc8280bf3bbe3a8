import { Validator } from '@seriousme/openapi-schema-validator';
import { describe, expect, it } from 'vitest';
import { failureOf } from '../support/app.ts';
import { serve, textQuestion } from '../support/served.ts';
import { serveChecked } from './contract.ts';

const iso = (ms) => new Date(ms).toISOString();
const review = { to: 'reviewer', instruction: 'Review the diff' };
const agent = 'reviewer';

function operationsTagged(document, tag) {
  const all = Object.values(document.paths).flatMap(Object.values);
  return new Set(all.filter(({ tags }) => tags?.includes(tag)).map(({ operationId }) => operationId));
}

describe('the OpenAPI document', () => {
  it('is valid 3.1, states the limits, and names where the server is mounted', async () => {
    const { get } = await serve({ basePath: '/api/ask', authenticate: () => null });
    const { body: document } = await get('/v1/openapi.json');
    const validator = new Validator();
    expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
    expect(validator.version).toBe('3.1');
    expect(document.servers).toEqual([{ url: '/api/ask' }]);
    const { schema } = document.paths['/v1/questions'].post.requestBody.content['application/json'];
    expect(schema).toMatchObject({ required: ['type', 'question'], properties: { question: { maxLength: 2000 } } });
    expect(JSON.stringify(document)).not.toContain('readOnly');
  });
});

describe('REST, as its document describes it', () => {
  it('serves every route for questions', async () => {
    const { ok, clock, document, used } = await serveChecked();
    const asked = {
      type: 'mixed',
      question: 'Where?',
      context: 'For staging',
      options: [
        { id: 'aws', label: 'AWS', description: 'As production', recommended: true },
        { id: 'gcp', label: 'GCP' },
      ],
      placeholder: 'Why?',
      textRequired: true,
      key: 'a/b c',
      workflow: 'release',
      metadata: JSON.parse('{ "constructor": 1, "__proto__": null }'),
    };
    const first = await ok('/v1/questions', { ...asked, topic: 'cloud', timeoutMs: 60_000 });
    expect(first).toMatchObject({ ...asked, status: 'pending', expiresAt: iso(clock.now() + 60_000) });
    expect(Object.keys(first.metadata)).toEqual(['constructor', '__proto__']);
    const second = await ok('/v1/questions', textQuestion);
    const attachments = [{ type: 'code', title: 'Query', language: 'sql', text: 'select 1' }];
    const third = await ok('/v1/questions', { ...textQuestion, attachments, discuss: true });

    const page = await ok('/v1/questions?status=pending&limit=2&cursor=');
    expect(page.items).toEqual([third, second]);
    expect(await ok(`/v1/questions?status=pending&cursor=${page.nextCursor}`)).toEqual({ items: [first] });

    const answered = await ok(`/v1/questions/${first.id}/respond`, { selected: ['gcp', 'aws'], text: 'Both' });
    expect(answered).toMatchObject({ answer: { selected: ['aws', 'gcp'], text: 'Both' }, settledAt: iso(clock.now()) });
    expect(await ok(`/v1/questions/${first.id}`)).toEqual(answered);
    expect(await ok('/v1/questions/by-key?key=a%2Fb+c&workflow=release')).toEqual(answered);
    expect(await ok('/v1/questions/by-topic?topic=cloud&workflow=release')).toEqual(answered);
    expect(await ok(`/v1/questions/${second.id}/extend`, {})).toEqual(second);
    await ok(`/v1/questions/${third.id}/messages/mine`, { text: 'Why?' });
    expect((await ok(`/v1/questions/${third.id}/messages`, { text: 'Because.' })).messages).toHaveLength(2);
    expect(await ok(`/v1/questions/${third.id}/attachments/0`)).toEqual(attachments[0]);
    expect((await ok(`/v1/questions/${second.id}/skip`, {})).status).toBe('skipped');
    expect((await ok(`/v1/questions/${third.id}/cancel`, {})).status).toBe('cancelled');
    const shared = await ok('/v1/questions', { ...textQuestion, users: ['ann', 'bob'], except: ['bob'] });
    expect(await ok(`/v1/questions/${shared.id}/reassign`, { users: ['bob', 'cat'] })).toMatchObject({
      users: ['cat'],
      reassigned: [{ at: iso(clock.now()), users: ['bob', 'cat'] }],
    });
    const { id } = await ok('/v1/questions', { ...textQuestion, allowFiles: true });
    expect(await ok(`/v1/questions/${id}/uploads`, { upload: 'a', name: 'a.txt', base64: 'aGk=' })).toEqual({
      receivedBytes: 2,
    });
    const file = { name: 'a.txt', mediaType: 'text/plain', bytes: 2, index: 0 };
    expect((await ok(`/v1/questions/${id}/respond`, { files: [{ upload: 'a' }] })).answer.files).toEqual([file]);
    expect(await ok(`/v1/questions/${id}/files/0?part=0`)).toEqual({ ...file, parts: 1, base64: 'aGk=' });
    expect(used).toEqual(operationsTagged(document, 'questions'));
  });

  it('serves approvals, and every route for grants', async () => {
    const { ok, post, document, used } = await serveChecked({ limits: { maxExtensionMs: 1 } });
    const action = { name: 'refund', input: { amount: 120, note: null } };
    const fields = [{ id: 'amount', type: 'number', label: 'Amount' }];
    const remember = [{ text: 'Small refunds' }, { text: 'Refunds', everywhere: true }];
    const ask = () =>
      ok('/v1/questions', { type: 'approval', question: 'Refund?', action, fields, remember, user: 'fay' });
    const respond = async (answer) => ok(`/v1/questions/${(await ask()).id}/respond`, answer);
    expect((await post(`/v1/questions/${(await ask()).id}/respond`, { approved: null })).status).toBe(400);
    expect(await respond({ approved: false, text: 'No' })).toMatchObject({ status: 'denied', reason: 'No' });
    expect((await respond({ approved: true, values: { amount: 80 } })).answer.input).toEqual({
      amount: 80,
      note: null,
    });
    await respond({ approved: true, remember: 'Refunds' });
    expect(await ask()).toMatchObject({ status: 'answered', responses: [{ by: 'fay', via: 'grant' }] });

    used.clear();
    const { items } = await ok('/v1/grants?user=fay');
    expect(await ok(`/v1/grants/${items[0].id}/revoke`, {})).toEqual({ ...items[0], expiresAt: items[0].createdAt });
    expect(used).toEqual(operationsTagged(document, 'grants'));
    expect((await ask()).status).toBe('pending');
  });

  it("lists a person's open breakers, and nobody else's, until they close", async () => {
    const { ok, clock, document, used } = await serveChecked({ breaker: { threshold: 2 } });
    for (const workflow of ['nightly', 'nightly', 'weekly'])
      await ok('/v1/questions', { type: 'text', question: 'There?', user: 'fay', workflow });
    await clock.advance(300_000);
    used.clear();
    const retryAt = new Date(clock.now() + 60_000).toISOString();
    expect(await ok('/v1/breakers?user=fay')).toEqual({ items: [{ workflow: 'nightly', expiries: 2, retryAt }] });
    expect(await ok('/v1/breakers?user=fred')).toEqual({ items: [] });
    await clock.advance(60_000);
    expect(await ok('/v1/breakers?user=fay')).toEqual({ items: [] });
    expect(used).toEqual(operationsTagged(document, 'breakers'));
  });

  it('lists to its last moment a breaker whose question had all the time that it could have', async () => {
    const { ok, clock } = await serveChecked({ breaker: { threshold: 1 }, limits: { maxExtensionMs: 60_000 } });
    const { id } = await ok('/v1/questions', { type: 'text', question: 'There?' });
    await clock.advance(299_000);
    await ok(`/v1/questions/${id}/extend`, {});
    await clock.advance(61_000 + 59_999);
    expect((await ok('/v1/breakers')).items).toMatchObject([{ workflow: 'default' }]);
  });

  it("serves every route for an approval's claim", async () => {
    const { ok, clock, document, used } = await serveChecked();
    const { id } = await ok('/v1/questions', { type: 'approval', question: 'Go?', action: { name: 'go', input: {} } });
    await ok(`/v1/questions/${id}/respond`, { approved: true });
    used.clear();
    const send = (action, key, fields?) => ok(`/v1/approvals/${id}/${action}`, { key, ...fields });
    expect(await send('claim', 'a')).toEqual({ id, status: 'claimed', claimedAt: iso(clock.now()) });
    expect((await send('release', 'a')).status).toBe('released');
    expect((await send('claim', 'b')).status).toBe('claimed');
    const result = JSON.parse('{ "constructor": 1 }');
    await send('complete', 'b', { result });
    expect(await send('claim', 'c')).toMatchObject({ status: 'completed', result });
    expect(used).toEqual(operationsTagged(document, 'approvals'));
  });

  it('serves every route for tasks', async () => {
    const { ok, post, clock, document, used } = await serveChecked();
    const claim = async () => (await ok('/v1/tasks/claim', { agent })).tasks;
    const { id } = await ok('/v1/tasks', { ...review, input: { files: 3 }, key: 'review' });
    const write = (action, fields) => ok(`/v1/tasks/${id}/${action}`, { agent, ...fields });

    const until = iso(clock.now() + 5_000);
    expect(await ok('/v1/tasks/pause', { agent, until })).toEqual({ blocked: { reason: 'paused', until } });
    expect(await claim()).toEqual([]);
    expect(await ok('/v1/tasks/resume', { agent })).toEqual({});
    expect(await claim()).toMatchObject([{ id, attempt: 1, input: { files: 3 } }]);

    await clock.advance(20_000);
    await write('renew', { attempt: 1 });
    await clock.advance(20_000);
    await write('checkpoint', { attempt: 1, checkpoint: { done: 1 } });
    await write('release', { attempt: 1 });
    expect(await claim()).toMatchObject([{ attempt: 2, checkpoint: { done: 1 } }]);
    const question = await ok('/v1/questions', { ...textQuestion, agent, parent: { id, attempt: 2 } });
    expect(question).toMatchObject({ parentId: id, agent });
    await ok('/v1/questions', { ...textQuestion, agent, user: 'fay', parent: { id, attempt: 2 } });
    expect(await ok(`/v1/tasks/${id}/others`)).toEqual({ items: [{ kind: 'question', status: 'pending' }] });

    const retryAt = iso(clock.now() + 3_600_000);
    const parked = await write('park', { attempt: 2, retryAt, checkpoint: { done: 2 } });
    expect(parked).toMatchObject({ status: 'parked', blocked: { reason: 'usage_limit', until: retryAt } });
    await clock.advance(3_600_000);
    expect(await claim()).toMatchObject([{ attempt: 3, checkpoint: { done: 2 } }]);
    const late = await post(`/v1/tasks/${id}/complete`, { agent, attempt: 2 });
    expect(late).toMatchObject({ status: 409, body: { error: { code: 'lease_lost' } } });

    const completed = await write('complete', { attempt: 3, result: ['fine'] });
    expect(completed).toMatchObject({ status: 'completed', result: ['fine'] });
    expect(await ok(`/v1/tasks/${id}`)).toEqual(completed);
    expect(await ok('/v1/tasks/by-key?key=review')).toEqual(completed);

    const failing = await ok('/v1/tasks/mine', { ...review, folder: '/shop', continues: id });
    const previous = { id, result: ['fine'], checkpoint: { done: 2 } };
    expect(await claim()).toMatchObject([{ byUser: true, folder: '/shop', previous }]);
    expect(await ok('/v1/workers')).toEqual({ items: [{ name: agent, running: 1, queued: 0 }] });
    const reported = await ok(`/v1/tasks/${failing.id}/progress`, { agent, attempt: 1, steps: ['Reading'] });
    expect(reported).toMatchObject({ progress: 'Reading', log: [{ at: iso(clock.now()), text: 'Reading' }] });
    const retried = await ok(`/v1/tasks/${failing.id}/retry`, { agent, attempt: 1, afterMs: 500 });
    expect(retried.blocked).toEqual({ reason: 'retry', until: iso(clock.now() + 500) });
    await clock.advance(500);
    await claim();
    await ok(`/v1/tasks/${failing.id}/fail`, { agent, attempt: 2, message: 'No diff', reason: 'unanswered' });
    const last = await ok('/v1/tasks', { ...review, fallback: ['spare'], fallbackAfterMs: 1_000 });
    expect(await ok(`/v1/tasks/${last.id}/move`, { to: 'other' })).toMatchObject({ to: agent, doneBy: 'other' });
    await ok(`/v1/tasks/${last.id}/cancel`, {});
    const { items } = await ok('/v1/tasks?status=ended');
    expect(items).toMatchObject([
      { status: 'cancelled' },
      { error: { reason: 'unanswered', message: 'No diff' } },
      { id },
    ]);
    expect(used).toEqual(operationsTagged(document, 'tasks').add('askQuestion').add('listWorkers'));
  });

  it('gives each refusal its status', async () => {
    const { ok, get, post, clock } = await serveChecked({
      breaker: { threshold: 1 },
      limits: { maxPendingPerUser: 1 },
    });
    const outcome = ({ status, body, headers }) => [status, body.error.code, headers['retry-after']];
    const ask = (fields) => post('/v1/questions', { ...textQuestion, ...fields });
    const { id } = await ok('/v1/questions', { ...textQuestion, key: 'k', timeoutMs: 1_000 });

    const tooLong = await ask({ question: 'x'.repeat(2001) });
    expect(outcome(tooLong)).toEqual([400, 'invalid', undefined]);
    expect(tooLong.body.error.issues).toMatchObject([{ field: 'question', limit: 2000, actual: 2001 }]);
    expect(outcome(await post(`/v1/questions/${id}/respond`, { text: ' ' }))).toEqual([400, 'invalid', undefined]);
    expect(outcome(await get('/v1/questions/q_unknown'))).toEqual([404, 'not_found', undefined]);
    expect(outcome(await ask({ key: 'k', question: 'Other?' }))).toEqual([409, 'key_conflict', undefined]);
    expect(outcome(await ask())).toEqual([429, 'quota_exceeded', '5']);

    await clock.advance(1_000 + 20_500);
    expect(outcome(await post(`/v1/questions/${id}/respond`, { text: 'eu' }))).toEqual([409, 'expired', undefined]);
    const held = await ask();
    expect(outcome(held)).toEqual([429, 'breaker_open', '40']);
    expect(held.body.error.retryAt).toBe(iso(clock.now() + 39_500));
  });

  it('tells a wrong method from a wrong path', async () => {
    const { get } = await serve();
    for (const [method, path, allow] of [
      ['DELETE', '/v1/questions', 'POST, GET'],
      ['POST', '/v1/questions/q_1', 'GET'],
      ['GET', '/v1/questions/q_1/skip', 'POST'],
      ['GET', '/v1/tasks/claim', 'POST'],
      ['POST', '/v1/openapi.json', 'GET'],
      ['POST', '/healthz', 'GET'],
    ]) {
      expect(await get(path, { method }), path).toMatchObject({ status: 405, headers: { allow } });
    }
    expect(await get('/v1/answers')).toMatchObject({ status: 404, body: { error: { code: 'not_found' } } });
    expect((await get('/v1/questions/%E0%A4')).status).toBe(404);
    expect((await get('/healthz', { method: 'HEAD' })).status).toBe(200);
  });
});

describe('a long poll', () => {
  it('returns with the answer, with the expiry, or still pending when its time is up', async () => {
    const { ok, clock, subscriptions } = await serveChecked();
    const [first, second] = [await ok('/v1/questions', textQuestion), await ok('/v1/questions', textQuestion)];
    expect((await ok(`/v1/questions/${first.id}?waitMs=20`)).status).toBe('pending');
    const waits = [first, second].map(({ id }) => ok(`/v1/questions/${id}?waitMs=999999999999`));
    await expect.poll(subscriptions).toBe(2);
    await ok(`/v1/questions/${first.id}/respond`, { text: 'eu' });
    expect((await waits[0]).answer.text).toBe('eu');
    await clock.advance(300_000);
    expect((await waits[1]).status).toBe('expired');
  });

  it('gives a waiting worker the next task, and the requester its result', async () => {
    const { ok, subscriptions } = await serveChecked();
    const claiming = ok('/v1/tasks/claim', { agent, waitMs: 60_000 });
    await expect.poll(subscriptions).toBe(1);
    const { id } = await ok('/v1/tasks', review);
    expect(await claiming).toMatchObject({ tasks: [{ id }], leaseMs: 30_000 });
    const waiting = ok(`/v1/tasks/${id}?waitMs=60000`);
    await expect.poll(subscriptions).toBe(1);
    await ok(`/v1/tasks/${id}/complete`, { agent, attempt: 1, result: 7 });
    expect((await waiting).result).toBe(7);
  });

  it.each([
    ['with a length', {}],
    ['in chunks', { 'transfer-encoding': 'chunked' }],
  ])('ends when its client leaves, and claims nothing for it: a body %s', async (_name, headers) => {
    const { ok, post, subscriptions, events } = await serveChecked();
    const leaving = new AbortController();
    const claiming = failureOf(
      post('/v1/tasks/claim', { agent, waitMs: 100_000 }, { signal: leaving.signal, headers }),
    );
    await expect.poll(subscriptions).toBe(1);
    leaving.abort();
    await claiming;
    await expect.poll(subscriptions).toBe(0);
    const { id } = await ok('/v1/tasks', review);
    expect(await ok(`/v1/tasks/${id}`)).toMatchObject({ status: 'queued', attempt: 0 });
    expect(events.map(({ type }) => type)).toEqual(['task.posted']);
  });

  it('returns what it has when the server closes', async () => {
    const { ok, server, subscriptions } = await serveChecked();
    const waiting = ok(`/v1/questions/${(await ok('/v1/questions', textQuestion)).id}?waitMs=100000`);
    await expect.poll(subscriptions).toBe(1);
    await server.close();
    expect((await waiting).status).toBe('pending');
  });
});
