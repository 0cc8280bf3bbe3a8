// Crashes, races, other servers, and what earlier releases stored.
import { copyFileSync, readFileSync } from 'node:fs';
import { AskUserError } from 'askuser/client';
import { memoryStore } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { createTestKit, manualClock } from 'askuser/testing';
import { expect, it } from 'vitest';
import { temporaryFile, usePostgres, withSqlite } from '../stores/support.ts';
import { deferred, failureOf } from '../support/app.ts';
import { leftoversOf } from '../support/leftovers.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { nothing, ofZoe, startKit, text, words, wrapping, zoe } from './support.ts';

it('works in bounded steps, and another server goes on from where one has stopped', async () => {
  const [store, clock] = [memoryStore(), manualClock()];
  const steps = [];
  const counting = (most) =>
    wrapping(store, (scope, commit, pass) => {
      if (!commit.erasures) return pass(scope, commit);
      if (steps.length >= most) throw new AskUserError('unavailable', 'Crashed.');
      steps.push(commit.erasures.length);
      return pass(scope, commit);
    });
  const first = createTestKit({ store: counting(1), clock });
  await Promise.all(Array.from({ length: 95 }, () => first.agent.questions.post(text('zoe-question'), zoe)));
  await expect(first.server.erase(ofZoe)).rejects.toThrow('Crashed');
  const second = startKit({ store: counting(9), clock });
  expect(await leftoversOf(words, { store })).not.toEqual([]);
  await first.close();
  await clock.advance(10_000);
  await second.server.flush();
  expect([steps, await leftoversOf(words, { store })]).toEqual([[50, 45], []]);

  await second.agent.questions.post(text('zoe-later'), zoe);
  await clock.advance(60_000);
  await second.server.flush();
  expect(await second.server.stats()).toMatchObject({ questions: { pending: 1 }, outbox: 0 });
});

it.each([
  ["a handler's question", 'zoe-child', () => {}],
  ['a follow-up', 'zoe-next', ({ tasks }, id) => tasks.post({ to: 'clerk', instruction: 'zoe-next', continues: id })],
])('erases %s that was checked before the erasure, and committed after it', async (_name, word, post) => {
  const [store, clock, arrived, held] = [memoryStore(), manualClock(), deferred(), deferred()];
  const slow = wrapping(store, async (scope, commit, pass) => {
    if (JSON.stringify(commit.rows).includes(word)) await Promise.all([arrived.resolve(), held.promise]);
    return pass(scope, commit);
  });
  const [asking, erasing] = [startKit({ store: slow, clock }), startKit({ store, clock })];
  const worker = asking.newAgent({ name: 'clerk' });
  worker.serve((task) => (word === 'zoe-child' ? task.askUser(text(word)) : 'zoe-result'));
  const { id } = await asking.agent.tasks.post({ to: 'clerk', instruction: 'zoe-task' }, zoe);
  if (word !== 'zoe-child') await asking.agent.tasks.wait(id).then(worker.close);
  const posting = post(asking.agent, id);
  await arrived.promise;
  expect(await erasing.server.erase(ofZoe)).toEqual({ ...nothing, tasks: 1 });
  held.resolve();
  await posting;
  await expect.poll(() => stubsAfterFlush(erasing, asking)).toBe(2);
  expect(await leftoversOf(words, { store })).toEqual([]);
});

async function stubsAfterFlush(...apps) {
  for (const { server } of apps) await server.flush();
  const [{ agent }] = apps;
  const items = [...(await agent.tasks.list()).items, ...(await apps[0].server.audit()).items];
  return items.filter(({ erased }) => erased).length;
}

const sample = (name) => new URL(`../stores/samples/${name}`, import.meta.url);
const sampleWords = /emoji|שלום/;

/** A webhook that 0.1 had yet to deliver. */
function waitingWebhook(name) {
  const { questions } = JSON.parse(readFileSync(sample(`${name}.json`), 'utf8'));
  const body = JSON.stringify({ type: 'question.asked', data: { id: questions[0].id, question: 'NUL \0 emoji' } });
  return `set topic = 'webhook/example.com/0', body = '${body}'`;
}

async function expectErasedByUser(store, name, where) {
  const { now, questions, tasks } = JSON.parse(readFileSync(sample(`${name}.json`), 'utf8'));
  const { server } = startKit({ store, clock: manualClock(now) });
  expect(await server.stats()).toMatchObject({ outbox: 1 });
  expect(await leftoversOf(sampleWords, where)).toHaveLength(2);
  expect(await server.erase({ user: 'default' })).toEqual({
    questions: questions.length,
    tasks: tasks.length,
    shared: 0,
  });
  // The name of an action stays, and this sample's is its text.
  const names = (await server.audit()).items.flatMap(({ action }) => action?.name ?? []);
  const left = await leftoversOf(/(?<!"name"+:"+NUL \\+u0000 )emoji/, where);
  expect([left, names.length > 0]).toEqual([[], name.startsWith('format-2')]);
}

it.each(['format-1', 'format-2'])('erases by user what %s of SQLite holds, with its waiting webhooks', async (name) => {
  const path = temporaryFile();
  copyFileSync(sample(`${name}.sqlite`), path);
  await withSqlite(path, (file) => file.exec(`update askuser_outbox ${waitingWebhook(`${name}.sqlite`)}`));
  await expectErasedByUser(sqliteStore({ path }), `${name}.sqlite`, { path });
});

it('rejects while another program keeps old text in the SQLite file, and finishes by itself afterwards', async () => {
  const path = temporaryFile();
  const { server, agent, clock } = startKit({ store: sqliteStore({ path }) });
  await agent.questions.post(text('zoe-question'), zoe);
  await withSqlite(path, async (reader) => {
    reader.exec('begin; select count(*) from askuser_records');
    expect(await failureOf(server.erase(ofZoe))).toMatchObject({ code: 'unavailable' });
  });
  await clock.advance(10_000);
  await server.flush();
  expect(await leftoversOf(words, { path })).toEqual([]);
});

describeWithPostgres('PostgreSQL', () => {
  const postgres = usePostgres({ fsync: 'off' });

  it.each(['format-1', 'format-2'])('erases by user what %s holds, with its waiting webhooks', async (name) => {
    await postgres.query('drop schema if exists askuser cascade');
    await postgres.query(readFileSync(sample(`${name}.postgres.sql`), 'utf8'));
    await postgres.query(`update askuser.askuser_outbox ${waitingWebhook(`${name}.postgres`)}`);
    await expectErasedByUser(postgresStore({ url: postgres.url }), `${name}.postgres`, { url: postgres.url });
  });

  it('reaches the waits, pages and memory of another server, under racing answers', async () => {
    const where = { url: postgres.url, schema: postgres.newSchema() };
    const clock = manualClock();
    const [one, other] = [0, 1].map(() => startKit({ store: postgresStore(where), clock }));
    const keys = Array.from({ length: 20 }, (_, index) => `zoe-key${index}`);
    const asking = keys.map((key) => failureOf(one.agent.askUser(text('zoe-question'), { ...zoe, key })));
    await expect.poll(() => one.user.getState().pending).toHaveLength(keys.length);
    const raced = one.user.getState().pending.slice(10);
    const erasing = other.server.erase(ofZoe);
    for (const { id } of raced) await failureOf(one.user.respond(id, { text: 'zoe-answer' }));
    expect(await erasing).toEqual({ ...nothing, questions: keys.length });

    for (const { code, unexpectedlyResolved } of await Promise.all(asking))
      expect(['cancelled', 'key_conflict', 'zoe-answer']).toContain(code ?? unexpectedlyResolved.text);
    await expect.poll(() => one.user.getState().pending).toEqual([]);
    const again = await failureOf(one.agent.askUser(text('zoe-question'), { key: keys[0] }));
    expect([again.code, await leftoversOf(words, where)]).toEqual(['key_conflict', []]);
  });
});
