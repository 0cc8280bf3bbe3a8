import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createUserClient, webSocketTransport } from 'askuser/client';
import { memoryStore } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { manualClock } from 'askuser/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serveLinks } from '../links/support.ts';
import { temporaryFile, usePostgres } from '../stores/support.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { networkTransports, serve } from '../support/served.ts';
import { bytesOf, counting, KIB, MIB, photoForm, png, pngBytes, watchingParts, withFiles } from './support.ts';

const HOUR = 3_600_000;
const longLived = { defaultTimeoutMs: 24 * HOUR };

async function start({ store: inner, ...options } = {}) {
  const parts = watchingParts(inner);
  const app = await serve({ store: parts.store, limits: longLived, ...options });
  const agent = app.newAgent(webSocketTransport);
  const ask = async (question = withFiles, given) => (await agent.questions.post(question, given)).id;
  const call = async (id, verb, json) => (await app.post(`/v1/questions/${id}/${verb}`, json)).body;
  const upload = (id, { content = Buffer.from('hi'), ...more } = {}) =>
    call(id, 'uploads', { upload: 'u', name: 'a.bin', base64: content.toString('base64'), ...more });
  const respond = (id, more) => call(id, 'respond', { files: [{ upload: 'u' }], ...more });
  return { ...app, ...parts, agent, ask, call, upload, respond };
}

describe('an upload', () => {
  it('takes each part once and in order, and is no file until it is whole', async () => {
    const { agent, ask, upload, respond } = await start();
    const [id, whole] = [await ask(), counting(160 * KIB)];
    const part = (offset) =>
      upload(id, { offset, bytes: whole.length, content: whole.subarray(offset, offset + 64 * KIB) });
    const received = [];
    for (const offset of [64, 0, 0, 128, 64, 0]) received.push((await part(offset * KIB)).receivedBytes / KIB);
    expect(received).toEqual([0, 64, 64, 64, 128, 128]);
    expect((await respond(id)).error.message).toContain('uploaded whole');
    expect((await upload(id)).error.code).toBe('key_conflict');
    await part(128 * KIB);
    await respond(id);
    expect((await bytesOf(await agent.questions.file(id, 0))).equals(whole)).toBe(true);
  });

  it('does not take a corrected file of the same name and size for a repeat', async () => {
    const { ask, upload } = await start();
    const id = await ask();
    const send = (text) => upload(id, { content: Buffer.from(text) });
    expect([await send('pay 100'), await send('pay 100')]).toEqual([{ receivedBytes: 7 }, { receivedBytes: 7 }]);
    expect((await send('pay 900')).error.code).toBe('key_conflict');
  });

  it.each(
    [
      [{ base64: 'data:text/plain;base64,aGk=' }, 'base64'],
      [{ content: Buffer.alloc(MIB + 1) }, 'base64'],
      [{ bytes: 3 }, 'base64'],
      [{ bytes: 1 }, 'bytes'],
      [{ bytes: 10 * MIB + 1, content: Buffer.alloc(64 * KIB) }, 'bytes'],
      [{ upload: ' ' }, 'upload'],
    ].map(([part, field]) => [field, part]),
  )('is refused for its %s', async (field, part) => {
    const { ask, upload } = await start();
    expect((await upload(await ask(), part)).error.issues).toMatchObject([{ field }]);
  });

  it("is checked by the server too, and serves only its sender's answer to its question", async () => {
    const { ask, upload, respond, call } = await start();
    const form = await ask(photoForm({ accept: 'image/*' }));
    await upload(form, { name: '../a.png', mediaType: 'image/png', content: Buffer.from('<html>') });
    const refused = await call(form, 'respond', { values: { photo: [{ upload: 'u' }] } });
    expect(refused.error.message).toContain('"a.png", which is not of a kind');
    expect((await respond(await ask())).error.code).toBe('invalid');
    expect((await upload(await ask({ type: 'text', question: 'Why?' }))).error.message).toContain('takes no files');
    const shared = await ask(withFiles, { users: ['ann', 'bob'] });
    await upload(shared, { user: 'ann' });
    expect((await respond(shared, { user: 'bob' })).error.code).toBe('invalid');
  });

  it('counts against its own sender until it is used', async () => {
    const { ask, upload, respond } = await start({ limits: { maxUnusedUploadBytes: MIB } });
    const [first, second] = [await ask(), await ask()];
    const large = { content: Buffer.alloc(600 * KIB) };
    await upload(first, large);
    expect((await upload(second, large)).error.code).toBe('quota_exceeded');
    expect((await upload(await ask(withFiles, { user: 'bob' }), { ...large, user: 'bob' })).error).toBeUndefined();
    await respond(first);
    expect((await upload(second, large)).error).toBeUndefined();
  });

  it('works with a link', async () => {
    const app = await serveLinks();
    const { id, token } = await app.ask(withFiles);
    const holder = app.newUser(webSocketTransport, { token });
    await holder.respond(id, { files: [png()] });
    expect(await bytesOf(await holder.file(id, 0))).toEqual(pngBytes);
  });

  it.each(networkTransports)(
    'goes on over %s after its connection is cut in the middle of a part',
    async (_, transport) => {
      const { agent, ask, url } = await start();
      let [forwarded, cuts] = [0, 0];
      const proxy = createServer((near) => {
        const far = connect(new URL(url).port, '127.0.0.1');
        for (const socket of [near, far])
          socket.on('error', () => {}).on('close', () => [near, far].map((each) => each.destroy()));
        far.pipe(near);
        near.on('data', (chunk) => {
          forwarded += chunk.length;
          if (cuts === 2 || forwarded < (cuts + 1) * 300 * KIB) return void far.write(chunk);
          cuts++;
          near.destroy();
        });
      });
      await once(proxy.listen(0, '127.0.0.1'), 'listening');
      const user = createUserClient({ transport: transport({ url: `http://127.0.0.1:${proxy.address().port}` }) });
      onTestFinished(() => user.close().then(() => void proxy.close()));
      const [id, content] = [await ask(), counting(MIB)];
      await user.respond(id, { files: [new File([content], 'a.bin')] });
      expect(cuts).toBe(2);
      expect((await bytesOf(await agent.questions.file(id, 0))).equals(content)).toBe(true);
    },
  );

  it.each(networkTransports)('fits its parts over %s to a server that takes less than 1 MiB', async (_, transport) => {
    const { ask, newUser } = await start({ limits: { maxBodyBytes: 200 * KIB, maxFrameBytes: 200 * KIB } });
    const { answer } = await newUser(transport).respond(await ask(), { files: [new File([counting(MIB)], 'a.bin')] });
    expect(answer.files).toMatchObject([{ bytes: MIB }]);
  });
});

function removesUnused(newStore) {
  it('is removed after an hour, or when its question ends, and one that was used stays', async () => {
    const { ask, upload, respond, held, clock, agent } = await start({ store: newStore() });
    const [idle, cancelled, shared] = [await ask(), await ask(), await ask(withFiles, { users: ['ann', 'bob'] })];
    await Promise.all([
      upload(idle),
      upload(cancelled),
      upload(shared, { user: 'ann' }),
      upload(shared, { user: 'bob' }),
    ]);
    expect(await held()).toBe(4);
    await agent.questions.cancel(cancelled);
    await respond(shared, { user: 'ann' });
    await expect.poll(held).toBe(2);
    expect((await upload(cancelled)).error.code).toBe('already_settled');
    await clock.advance(HOUR - 1);
    expect(await held()).toBe(2);
    await clock.advance(1);
    await expect.poll(held).toBe(1);
    expect((await respond(idle)).error.code).toBe('invalid');
    expect(await (await agent.questions.file(shared, 0)).text()).toBe('hi');
  });

  it("is removed though its question's task goes on", async () => {
    const { agent, newAgent, newUser, upload, held, call } = await start({ store: newStore() });
    const asked = new Promise((resolve) => newUser(webSocketTransport).on('asked', resolve));
    newAgent(webSocketTransport, { name: 'w' }).serve((task) =>
      task.askUser(withFiles).then(() => new Promise(() => {})),
    );
    await agent.tasks.post({ to: 'w', instruction: 'Ask' });
    const { id } = await asked;
    await upload(id);
    await call(id, 'respond', { text: 'No file after all' });
    await expect.poll(held).toBe(0);
  });
}

describe('an unused upload, in memory', () => removesUnused(() => memoryStore()));
describe('an unused upload, in SQLite', () => removesUnused(() => sqliteStore({ path: temporaryFile() })));

describeWithPostgres('an upload, in PostgreSQL', () => {
  const postgres = usePostgres({ fsync: 'off' });
  const newPlace = () => ({ url: postgres.url, schema: postgres.newSchema() });
  removesUnused(() => postgresStore(newPlace()));

  it('goes on from one server to another, and is read on either', async () => {
    const [place, clock, whole] = [newPlace(), manualClock(), counting(192 * KIB)];
    const [a, b] = [
      await start({ store: postgresStore(place), clock }),
      await start({ store: postgresStore(place), clock }),
    ];
    const id = await a.ask();
    for (const offset of [0, 64 * KIB, 128 * KIB]) {
      const part = { offset, bytes: whole.length, content: whole.subarray(offset, offset + 64 * KIB) };
      await Promise.all([a.upload(id, part), b.upload(id, part)]);
    }
    await b.respond(id);
    for (const { agent } of [a, b]) expect((await bytesOf(await agent.questions.file(id, 0))).equals(whole)).toBe(true);
  });
});
