import { describe, expect, it } from 'vitest';
import { serve, textQuestion } from '../support/served.ts';

const json = { 'content-type': 'application/json' };
const agent = 'reviewer';

describe('REST input, as callers really write it', () => {
  it('takes null for an absent field', async () => {
    const { post } = await serve();
    const nulls = { context: null, key: null, timeoutMs: null, user: null, metadata: null, multiple: null };
    const options = [{ id: 'a', label: 'A', description: null, recommended: null }];
    const { body } = await post('/v1/questions', { type: 'choice', question: 'Which?', options, ...nulls });
    expect(body.options).toStrictEqual([{ id: 'a', label: 'A' }]);
    expect(body).not.toHaveProperty('context');
    const answered = await post(`/v1/questions/${body.id}/respond`, { selected: ['a'], text: null });
    expect(answered.body.answer).toStrictEqual({ selected: ['a'] });
    expect((await post('/v1/questions', { type: 'text', question: null })).body.error.message).toMatch(/^question /);
  });

  it('refuses an integer that it would round, and takes the same digits in a string or a fraction', async () => {
    const { url } = await serve();
    const send = async (input) => {
      const body = `{ "to": "${agent}", "instruction": "Do", "input": ${input} }`;
      return (await fetch(`${url}/v1/tasks`, { method: 'POST', headers: json, body })).json();
    };
    for (const input of ['1234567890123456789', '{ "a\\\\": [true, -9007199254740993] }'])
      expect((await send(input)).error.message).toContain('Send it as a string');
    const kept = ['a " 1234567890123456789', 0.30000000000000004, 2 ** 53, 1.2345678901234568e-7, '\n'.repeat(100_000)];
    expect((await send(JSON.stringify(kept))).input).toEqual(kept);
  });

  it('keeps null as a value in input, checkpoint and result', async () => {
    const { post } = await serve();
    const { id } = (await post('/v1/tasks', { to: agent, instruction: 'Do', input: null })).body;
    await post('/v1/tasks/claim', { agent });
    await post(`/v1/tasks/${id}/checkpoint`, { agent, attempt: 1, checkpoint: 'first' });
    await post(`/v1/tasks/${id}/checkpoint`, { agent, attempt: 1, checkpoint: null });
    await post(`/v1/tasks/${id}/park`, { agent, attempt: 1, retryAt: null });
    await post(`/v1/tasks/resume?agent=${agent}`);
    expect((await post('/v1/tasks/claim', { agent })).body.tasks).toMatchObject([{ input: null, checkpoint: null }]);
    const { body } = await post(`/v1/tasks/${id}/complete`, { agent, attempt: 2, result: null });
    expect(body).toMatchObject({ status: 'completed', result: null });
  });

  it.each([
    ['UTF-8 with a byte order mark', 'utf8', json],
    ['UTF-16, as PowerShell saves it', 'utf16le', json],
    ['UTF-16 in the other byte order', 'utf16be', json],
    ['a content type with a charset', 'utf8', { 'content-type': 'Application/JSON; charset=UTF-8' }],
    ['a body in chunks', 'utf8', { ...json, 'transfer-encoding': 'chunked' }],
  ])('reads %s', async (_name, encoding, headers) => {
    const { post } = await serve();
    const text = `\ufeff${JSON.stringify({ type: 'text', question: 'Où 🙂?' })}\r\n`;
    const body = encoding === 'utf16be' ? Buffer.from(text, 'utf16le').swap16() : Buffer.from(text, encoding);
    expect((await post('/v1/questions', undefined, { body, headers })).body.question).toBe('Où 🙂?');
  });

  it.each([
    ['no body', {}],
    ['an empty JSON body', { body: '', headers: json }],
    ['an empty form', { body: '', headers: { 'content-type': 'application/x-www-form-urlencoded' } }],
    ['null', { body: 'null', headers: json }],
  ])('skips and cancels with %s, and with no names', async (_name, request) => {
    const { post } = await serve();
    for (const [action, status] of Object.entries({ skip: 'skipped', cancel: 'cancelled' })) {
      const { id } = (await post('/v1/questions', { ...textQuestion, agent: 'deployer', user: 'alice' })).body;
      expect((await post(`/v1/questions/${id}/${action}`, undefined, request)).body.status).toBe(status);
    }
  });

  it.each([
    ['broken JSON', "{'type': 'text'}", json, 400, /^body is not valid JSON: ./],
    ['an array', '[]', json, 400, /^body must be a JSON object/],
    ['Latin-1', Buffer.from('{"type":"text","question":"Où?"}', 'latin1'), json, 400, /not valid UTF-8/],
    ['a misspelled field', '{"type":"text","question":"Q","timeout":5}', json, 400, /^timeout is not a known field/],
    ['no body', '', {}, 400, /^type .* question /],
    ["curl's default type", '{}', { 'content-type': 'application/x-www-form-urlencoded' }, 415, /application\/json/],
    ['no type', '{}', {}, 415, /application\/json/],
  ])('names the cause for %s', async (_name, body, headers, status, message) => {
    const { post, events } = await serve();
    const reply = await post('/v1/questions', undefined, { body, headers });
    expect(reply).toMatchObject({
      status,
      body: { error: { code: 'invalid', message: expect.stringMatching(message) } },
    });
    expect(events).toEqual([]);
  });

  it.each([
    ['/v1/questions?limit=many', 'limit'],
    ['/v1/questions?limit=501', 'limit'],
    ['/v1/questions?status=done', 'status'],
    ['/v1/questions?user=', 'user'],
    ['/v1/questions?user=a&user=b', 'user'],
    ['/v1/questions?cursor=abc', 'cursor'],
    ['/v1/questions?stauts=pending', 'stauts'],
    ['/v1/questions/q_1?waitMs=-1', 'waitMs'],
    ['/v1/questions/q_1?waitMs=30s', 'waitMs'],
    ['/v1/questions/q_1?id=q_2', 'id'],
    ['/v1/questions/by-key', 'id'],
  ])('names the field in %s', async (path, field) => {
    const { get } = await serve();
    expect(await get(path)).toMatchObject({ status: 400, body: { error: { issues: [{ field }] } } });
  });

  it('takes ISO dates in any zone, and nothing that could mean two instants', async () => {
    const { post } = await serve();
    const pause = async (until) => (await post('/v1/tasks/pause', { agent: JSON.stringify(until), until })).body;
    const paused = { blocked: { reason: 'paused', until: '2999-01-31T09:00:00.000Z' } };
    for (const time of [
      'T09:00:00Z',
      'T11:00:00.000000+02:00',
      ' 09:00:00+00:00',
      'T09:00Z',
      'T05:30:00-0330',
      ' 11:00:00+02',
    ])
      expect(await pause(`2999-01-31${time}`)).toEqual(paused);
    expect((await post('/v1/tasks/pause?until=2999-01-31T11:00:00+02:00')).body).toEqual(paused);
    for (const until of ['2999-01-31T09:00:00', '2999-02-31T09:00:00Z', 'tomorrow', 32_000_000_000])
      expect((await pause(until)).error.message).toMatch(/^until must be an ISO 8601/);
  });
});
