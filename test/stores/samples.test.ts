// Each sample was written by the release that brought its format, along with what that release's clients saw of it.
import { copyFileSync, readFileSync } from 'node:fs';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { manualClock } from 'askuser/testing';
import { expect, it } from 'vitest';
import { startApp } from '../support/app.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { approval, form, HOUR, limits, notingChannel, team, text } from './samples/teams.ts';
import { temporaryFile, usePostgres } from './support.ts';

const samples = [
  ['format-1', expectWhole],
  ['format-2', expectWhole],
  ['format-2-teams', expectTeamsWhole],
];
const sample = (name) => new URL(`./samples/${name}`, import.meta.url);
const asJson = (value) => JSON.parse(JSON.stringify(value));

async function expectWhole(store, name) {
  const { now, questions, tasks } = JSON.parse(readFileSync(sample(`${name}.json`), 'utf8'));
  const { agent, user, server, clock, newAgent } = startApp({ store, clock: manualClock(now) });
  // Format 1 did not note responses, so a question shows what its record knows.
  const responsesOf = ({ status, user: by, settledAt: at, answer }) =>
    ({ answered: [{ by, at, answer }], skipped: [{ by, at, skipped: true }] })[status] ?? [];
  expect(asJson((await user.history()).items)).toEqual(
    questions.map((each) => ({ responses: responsesOf(each), ...each })),
  );
  expect((await server.audit()).items).toEqual((await user.history()).items);
  expect(asJson((await user.taskHistory()).items)).toEqual(
    tasks
      .map((task) => ({ ...task, doneBy: task.to }))
      .map((task) => (['queued', 'parked'].includes(task.status) ? { ...task, noWorker: true } : task)),
  );
  const hasApprovals = !name.startsWith('format-1');
  const statuses = [questions, tasks].map((items) => new Set(items.map(({ status }) => status)).size);
  expect(statuses).toEqual([hasApprovals ? 6 : 5, 7]);
  const open = { questions: { pending: 2 }, tasks: { queued: 1, running: 1, parked: 1 }, outbox: 1 };
  expect(await server.stats()).toMatchObject(open);
  const { messages } = await store.takeMessages({ topic: 'sample', now, holdUntil: now, limit: 9 });
  expect(messages).toEqual([{ id: 'msg_1', topic: 'sample', body: JSON.stringify({ text }), attempts: 1 }]);

  const question = { type: 'text', question: text };
  expect(await agent.askUser(question, { key: 'text', metadata: { text } })).toMatchObject({ text });
  await expect(agent.askUser(question, { workflow: text })).rejects.toMatchObject({ code: 'breaker_open' });
  await user.respond(questions.find(({ agent }) => agent === 'running').id, { text: 'Yes' });

  if (hasApprovals) {
    const request = { question: text, action: { name: text, input: { text } }, remember: text };
    const attachments = [{ type: 'diff', title: text, text }];
    await expect(agent.askApproval({ ...request, attachments }, { key: 'denied' })).rejects.toMatchObject({
      reason: text,
    });
    expect(await user.attachment(questions.find(({ key }) => key === 'denied').id, 0)).toEqual(attachments[0]);
    expect(await agent.askApproval(request)).toMatchObject({ by: ['default'] });
  }

  const resultOf = (key) => agent.askAgent({ to: key, instruction: text, input: { text } }, { key });
  expect(await resultOf('completed')).toEqual({ text });
  await clock.advance(3_600_000);
  expect(await agent.questions.get({ key: 'pending' })).toMatchObject({ status: 'expired' });
  newAgent({ name: 'running' }).serve(async (task) => [
    task.checkpoint,
    await task.askUser({ type: 'text', question: 'Go on?' }),
  ]);
  expect(await resultOf('running')).toMatchObject([{ text }, { text: 'Yes' }]);
  newAgent({ name: 'parked' }).serve((task) => task.checkpoint);
  expect(await resultOf('parked')).toEqual({ text });
  const paused = newAgent({ name: 'queued' });
  paused.serve((task) => task.input);
  expect((await agent.tasks.get({ key: 'queued' })).blocked).toEqual({ reason: 'paused' });
  await paused.resume();
  expect(await resultOf('queued')).toEqual({ text });
}

async function expectTeamsWhole(store, name) {
  const { now, secretKey, questions } = JSON.parse(readFileSync(sample(`${name}.json`), 'utf8'));
  const noted = [];
  const { server, clock, newAgent, newUser } = startApp({
    store,
    clock: manualClock(now),
    limits,
    channels: [notingChannel(noted)],
  });
  const agent = newAgent({ secretKey });
  expect(asJson((await server.audit()).items)).toEqual(questions);
  expect((await agent.askUser(form, { key: 'secret' })).values).toEqual({ key: text });
  const { id } = await agent.askApproval(approval, { key: 'claimed' });
  expect(await agent.claimApproval(id)).toEqual({ status: 'completed', result: { text } });

  const [shared] = (await newUser({ user: text }).history({ status: 'pending' })).items;
  expect(shared).toMatchObject({ key: 'shared', user: text, responses: [{ by: 'fay', answer: { text } }] });
  await clock.advance(HOUR);
  await newUser({ user: 'meg' }).respond(shared.id, { approved: true });
  expect(await agent.askApproval(approval, { key: 'shared', ...team })).toMatchObject({ by: ['fay', 'meg'] });
  await server.flush();
  expect(noted.filter(({ receipt }) => !receipt)).toEqual([]);
  await expect.poll(() => noted.at(-1)).toEqual({ status: 'answered', receipt: { text }, state: { text } });
}

it.each(samples)('opens %s of SQLite whole, and carries on from it', async (name, check) => {
  const path = temporaryFile();
  copyFileSync(sample(`${name}.sqlite`), path);
  await check(sqliteStore({ path }), `${name}.sqlite`);
});

it.each(['format-1', 'format-2'])('moves the open tasks of %s, and the running one after its lease', async (name) => {
  const path = temporaryFile();
  copyFileSync(sample(`${name}.sqlite`), path);
  const { now } = JSON.parse(readFileSync(sample(`${name}.sqlite.json`), 'utf8'));
  const { agent, server, clock, newAgent } = startApp({ store: sqliteStore({ path }), clock: manualClock(now) });
  const moved = {};
  for (const key of ['running', 'parked', 'queued'])
    moved[key] = await agent.tasks.move((await agent.tasks.get({ key })).id, 'spare');
  newAgent({ name: 'spare' }).serve(({ handover, checkpoint }) => ({ from: handover.from, checkpoint }));
  for (const from of ['parked', 'queued']) expect(await agent.tasks.wait(moved[from].id)).toEqual({ from });
  await server.flush();
  expect(await agent.tasks.get(moved.running.id)).toMatchObject({ status: 'queued', attempt: 1 });
  await clock.advance(HOUR);
  expect(await agent.tasks.wait(moved.running.id)).toEqual({ from: 'running' });
});

describeWithPostgres('PostgreSQL', () => {
  const postgres = usePostgres({ fsync: 'off' });

  it.each(samples)('opens %s whole, and carries on from it', async (name, check) => {
    await postgres.query('drop schema if exists askuser cascade');
    await postgres.query(readFileSync(sample(`${name}.postgres.sql`), 'utf8'));
    await check(postgresStore({ url: postgres.url }), `${name}.postgres`);
  });
});
