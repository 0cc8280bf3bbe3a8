import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inspect } from 'node:util';
import { httpTransport, UsageLimitError, webSocketTransport } from 'askuser/client';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { compactDecrypt, importJWK } from 'jose';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import * as z from 'zod';
import { serveChecked } from '../rest/contract.ts';
import { temporaryFile, usePostgres } from '../stores/support.ts';
import { failureOf, startApp } from '../support/app.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { openSocket, serve } from '../support/served.ts';
import { startReceiver } from '../webhooks/receiver.ts';
import { field, formOf, newSecretKey, publicPartOf, secret, signIn } from './support.ts';

const values = { name: 'Ada', token: secret };
const sealed = { sealed: expect.stringMatching(/^[\w-]+\.\.[\w-]+\.[\w-]+\.[\w-]+$/) };

describe('a secret', () => {
  it('is opened by askUser exactly as typed, and is sealed in every Question', async () => {
    const { agent, user, nextQuestion } = startApp();
    const token = `\ufeff ${secret} 😀\n`;
    const notSecret = field('json', { id: 'data' });
    const answer = agent.askUser(formOf(...signIn.fields, notSecret, field('secret', { optional: true })));
    const { id } = await nextQuestion();
    const ended = await user.respond(id, { values: { ...values, token, data: { sealed: 'no' }, x: '' } });
    expect(await answer).toStrictEqual({ selected: [], values: { ...values, token, data: { sealed: 'no' } } });
    for (const question of [ended, await agent.questions.get(id)])
      expect(question.answer.values).toStrictEqual({ name: 'Ada', token: sealed, data: { sealed: 'no' } });
    expect(await agent.questions.wait(id)).toStrictEqual(await answer);
  });

  it('is sealed once, however many answers come together or after the end', async () => {
    const { agent, user, nextQuestion } = startApp();
    const answer = agent.askUser(signIn);
    const { id } = await nextQuestion();
    const encrypt = vi.spyOn(crypto.subtle, 'encrypt');
    onTestFinished(() => encrypt.mockRestore());
    await Promise.all(Array.from({ length: 20 }, () => user.respond(id, { values })));
    await user.respond(id, { values });
    expect(encrypt).toHaveBeenCalledOnce();
    expect((await answer).values).toEqual(values);
  });

  it('is a JWE that any holder of the private key can open', async () => {
    const { ok } = await serveChecked();
    const secretKey = newSecretKey();
    const { id, sealTo } = await ok('/v1/questions', { ...signIn, sealTo: { ...publicPartOf(secretKey), kid: '1' } });
    expect(sealTo).toEqual(publicPartOf(secretKey));
    const { answer } = await ok(`/v1/questions/${id}/respond`, { values });
    const opened = await compactDecrypt(answer.values.token.sealed, await importJWK(secretKey, 'ECDH-ES'));
    expect(opened.protectedHeader).toMatchObject({ alg: 'ECDH-ES', enc: 'A256GCM' });
    expect(Buffer.from(opened.plaintext).toString()).toBe(secret);
  });

  it('is not asked for with a key that it could not be sealed to', async () => {
    const { post, ok } = await serveChecked();
    const good = newSecretKey();
    const offTheCurve = { ...publicPartOf(good), y: good.x };
    for (const sealTo of [
      undefined,
      'key',
      {},
      good,
      offTheCurve,
      { ...publicPartOf(good), x: [good.x] },
      publicPartOf(newSecretKey('P-384')),
    ]) {
      const { body, text } = await post('/v1/questions', { ...signIn, sealTo });
      expect(body.error).toMatchObject({ code: 'invalid', issues: [{ field: 'sealTo' }] });
      expect(text).not.toContain(good.d);
    }
    expect((await ok('/v1/questions')).items).toEqual([]);
  });

  it.each([{}, { users: ['default', 'fay'] }])('may be sent again, but another one is refused: %j', async (team) => {
    const { agent, user } = startApp();
    const { id } = await agent.questions.post(signIn, team);
    const [first, retry] = await Promise.all([user.respond(id, { values }), user.respond(id, { values })]);
    expect([retry, await user.respond(id, { values })]).toEqual([first, first]);
    for (const change of [{ token: 'corrected' }, { name: 'Bo' }]) {
      const corrected = user.respond(id, { values: { ...values, ...change } });
      expect(await failureOf(corrected)).toMatchObject({ code: 'already_settled' });
    }
    expect((await agent.questions.wait(id)).values).toEqual(values);
  });

  it('is collected after a restart only with the same secretKey, and otherwise refused at once', async () => {
    const { newAgent, user } = startApp();
    const secretKey = newSecretKey();
    const { id } = await newAgent({ secretKey }).questions.post(signIn, { key: 'k' });
    const conflict = { code: 'key_conflict', key: 'k', message: expect.stringContaining('secretKey') };
    for (const stranger of [newAgent(), newAgent({ secretKey: newSecretKey() })]) {
      expect(await failureOf(stranger.askUser(signIn, { key: 'k' }))).toMatchObject(conflict);
      expect(await failureOf(stranger.questions.wait(id))).toMatchObject(conflict);
    }
    await user.respond(id, { values });
    expect((await newAgent({ secretKey }).askUser(signIn, { key: 'k' })).values).toEqual(values);
    expect((await newAgent({ secretKey: JSON.stringify(secretKey) }).questions.wait(id)).values).toEqual(values);
  });

  it("is asked for once by a task that moves to another worker, under the handler's default key", async () => {
    const { agent, newAgent, user, clock } = startApp();
    const secretKey = newSecretKey();
    user.on('asked', ({ id }) => user.respond(id, { values }));
    const first = newAgent({ name: 'worker', secretKey }).serve(async (task) => {
      await task.askUser(signIn);
      throw new UsageLimitError({ retryAt: clock.now() + 1000 });
    });
    const { id } = await agent.tasks.post({ to: 'worker', instruction: 'Sign in' });
    await expect.poll(async () => (await agent.tasks.get(id)).status).toBe('parked');
    await first.stop();
    newAgent({ name: 'worker', secretKey }).serve(async (task) => (await task.askUser(signIn)).values.token === secret);
    await clock.advance(1000);
    expect(await agent.tasks.wait(id)).toBe(true);
    expect((await user.history()).items).toHaveLength(1);
  });

  it('is not quoted from a request that is not JSON, as when a script leaves out the quotes', async () => {
    const { url } = await serve();
    const body = '{"values":{"token":hunter2}}';
    const request = { method: 'POST', body, headers: { 'content-type': 'application/json' } };
    const paths = ['/v1/questions/q/respond', '/trpc/questions.respond'];
    const replies = await Promise.all(paths.map(async (path) => (await fetch(url + path, request)).text()));
    const { socket, frames } = await openSocket(url);
    socket.send(body);
    await expect.poll(() => frames).toHaveLength(1);
    const told = [...replies, JSON.stringify(frames)];
    expect(told.filter((text) => text.includes('hunter2') || !text.includes('not valid JSON'))).toEqual([]);
  });

  it('is not asked for by a client whose secretKey could not open it, and the error does not quote that', async () => {
    const { newAgent, user } = startApp();
    const good = newSecretKey();
    for (const secretKey of [good.d, publicPartOf(good), newSecretKey('P-384'), { ...newSecretKey(), d: good.d }]) {
      const error = await failureOf((async () => newAgent({ secretKey }).askUser(signIn))());
      expect(error).toMatchObject({ code: 'invalid', issues: [{ field: 'secretKey' }] });
      expect(inspect(error)).not.toContain(good.d.slice(0, 8));
    }
    expect((await user.history()).items).toEqual([]);
  });
});

/** Gives a secret by every way in, rightly and wrongly, and looks for it in all that is stored or sent. */
async function expectNoTrace(store, storedBytes) {
  const logs = ['log', 'info', 'warn', 'error'].map((method) => vi.spyOn(console, method));
  onTestFinished(() => void vi.restoreAllMocks());
  const receiver = await startReceiver();
  const { newAgent, newUser, post, get, url, events, server } = await serve({ store, webhooks: [receiver.webhook] });
  const [agent, user] = [newAgent(webSocketTransport), newUser(httpTransport)];
  const socket = await openSocket(url);
  await socket.call('subscription', 'userFeed', {});
  await socket.call('subscription', 'questions.pending', {});
  await socket.call('subscription', 'agentFeed', { users: ['default'], targets: [], serving: false });
  const replies = [];
  async function nextId() {
    await expect.poll(() => user.getState().pending).toHaveLength(1);
    return user.getState().pending[0].id;
  }

  // The name is there to be found, which shows that each search would find the secret.
  const name = 'Plain-Marker-Name';
  const ways = [
    (id, given) => failureOf(user.respond(id, { values: given })),
    (id, given) => post(`/v1/questions/${id}/respond`, { values: given }),
    (id, given) => socket.call('mutation', 'questions.respond', { id, values: given }),
  ];
  for (const respond of ways) {
    const answer = agent.askUser(formOf(signIn.fields[0], { ...signIn.fields[1], maxLength: 30 }));
    const id = await nextId();
    const wrong = [
      { token: secret },
      { name, token: secret + secret },
      { name, token: [secret] },
      { name, tokn: secret },
    ];
    for (const given of [...wrong, { name, token: secret }, { name, token: secret }, { name: 'Late', token: secret }])
      replies.push(await respond(id, given));
    expect((await answer).values).toEqual({ name, token: secret });
    await expect.poll(() => user.getState().pending).toEqual([]);
  }
  const token = z
    .string()
    .meta({ writeOnly: true })
    .refine(() => false, { error: ({ input }) => `${input} is revoked` });
  const stop = user.on('asked', ({ id }) => user.respond(id, { values: { name, token: secret } }));
  replies.push(await failureOf(agent.askForm({ question: 'Again?', schema: z.object({ name: z.string(), token }) })));
  stop();
  await expect.poll(() => receiver.requests).toHaveLength(12);

  const places = {
    store: await storedBytes(),
    webhooks: receiver.requests,
    feeds: socket.frames,
    replies,
    lists: [await user.history(), await agent.questions.list(), await get('/v1/questions')],
    events: [events, await server.stats(), await get('/metrics')],
    logs: logs.map((log) => log.mock.calls),
  };
  const whole = { depth: null, maxArrayLength: null, maxStringLength: null, breakLength: Number.POSITIVE_INFINITY };
  const holding = (text) =>
    Object.keys(places).filter((place) =>
      (Buffer.isBuffer(places[place]) ? places[place] : inspect(places[place], whole)).includes(text),
    );
  expect(holding(name)).toEqual(['store', 'webhooks', 'feeds', 'replies', 'lists']);
  expect(events.length).toBeGreaterThan(11);
  expect(holding(secret)).toEqual([]);
}

describe('no file, webhook, feed, reply, event or log holds a secret', () => {
  it('on SQLite', async () => {
    const path = temporaryFile();
    // By another process, because closing a file would drop the locks that this one holds on it.
    const read = () => spawnSync(process.execPath, ['-e', readAll, dirname(path)], { maxBuffer: 2 ** 28 }).stdout;
    const readAll = `for (const name of fs.readdirSync(process.argv[1]))
      process.stdout.write(fs.readFileSync(path.join(process.argv[1], name)))`;
    await expectNoTrace(sqliteStore({ path }), read);
  });

  describeWithPostgres('with a database', () => {
    const postgres = usePostgres({ fsync: 'off' });

    it('on PostgreSQL', async () => {
      await expectNoTrace(postgresStore({ url: postgres.url }), async () => {
        await postgres.query('checkpoint');
        const [{ data_directory: folder }] = await postgres.query('show data_directory');
        const files = ['base', 'pg_wal'].flatMap((name) =>
          readdirSync(join(folder, name), { recursive: true, withFileTypes: true }).filter((each) => each.isFile()),
        );
        return Buffer.concat(files.map((file) => readFileSync(join(file.parentPath, file.name))));
      });
    });
  });
});
