// Each sample was written by the release that brought its format, along with what that release's clients saw of it.
import { copyFileSync, readFileSync } from 'node:fs';
import { verifyProof } from 'askuser/client';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { manualClock } from 'askuser/testing';
import { expect, it, vi } from 'vitest';
import { recordsIn } from '../../packages/cli/src/access/record.ts';
import { apiOf } from '../../packages/server/src/local.ts';
import { labelsOf as slackLabelsOf } from '../channels/slack/stand-in/index.ts';
import { labelsOf } from '../channels/telegram/bot-api.ts';
import { bytesOf, pngBytes } from '../files/support.ts';
import { startApp } from '../support/app.ts';
import { leftoversOf } from '../support/leftovers.ts';
import { describeWithPostgres } from '../support/postgres.ts';
import { startReceiver } from '../webhooks/receiver.ts';
import * as chats from './samples/chats.ts';
import * as product from './samples/product.ts';
import { approval, form, HOUR, limits, notingChannel, team, text } from './samples/teams.ts';
import { temporaryFile, usePostgres } from './support.ts';

const samples = [
  ['format-1', expectWhole],
  ['format-2', expectWhole],
  ['format-2-teams', expectTeamsWhole],
  ['format-2-chats', expectChatsGoOn],
  ['format-3', expectWhole],
  ['format-3-teams', expectTeamsWhole],
  ['format-3-chats', expectChatsGoOn],
  ['format-3-product', expectProductWhole],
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
  // Before format 3 no task had moved, and no worker was stored.
  const asToday = (task) =>
    task.doneBy
      ? task
      : { ...task, doneBy: task.to, ...(['queued', 'parked'].includes(task.status) && { noWorker: true }) };
  expect(asJson((await user.taskHistory()).items)).toEqual(tasks.map(asToday));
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

async function expectChatsGoOn(store, name) {
  const { now, link, questions, ...earlier } = JSON.parse(readFileSync(sample(`${name}.json`), 'utf8'));
  const { FAY, FLO, TOM, cardIn, refund } = chats;
  const { bot, slack, sam, options } = await chats.startChats(manualClock(now), earlier);
  const errors = [];
  const onEvent = (event) => event.type === 'error' && errors.push(event.error);
  const { agent, server, clock, newAgent, newUser } = startApp({ ...options, store, onEvent });
  expect(asJson((await server.audit()).items)).toEqual(questions);
  const { id } = questions.find(({ key }) => key === 'refund');
  expect(await server.linkTo(id, { user: 'flo' })).toBe(link);
  expect(await newUser({ user: 'sam' }).attachment(id, 0)).toEqual(refund.attachments[0]);

  // Each press is on a button that the earlier release drew.
  const [asDrawn, inSlack] = structuredClone([cardIn(bot, FLO), sam.messages().at(-1)]);
  await bot.press(asDrawn, 'Approve');
  await expect.poll(slack.connections).toBe(1);
  await sam.press('Approve', inSlack);
  expect(await agent.askApproval(refund, chats.allThree)).toMatchObject({ by: ['fay', 'flo', 'sam'] });
  const buttons = () => [
    ...[FAY, FLO].flatMap((chat) => labelsOf(cardIn(bot, chat))),
    ...slackLabelsOf(sam.messages().at(-1)),
  ];
  await expect.poll(() => server.flush().then(buttons)).toEqual([]);
  const counts = [bot.messagesIn(FAY), bot.messagesIn(FLO), sam.messages()].map(({ length }) => length);
  expect(counts, 'An attachment and a card each, and neither sent again').toEqual([2, 2, 2]);

  await bot.say(TOM, '3');
  await server.flush();
  await bot.press(cardIn(bot, TOM), 'Send');
  const { values } = await agent.askUser(chats.shipping, { key: 'shipping', user: 'tom' });
  expect(values).toEqual({ name: 'Ann', count: 3 });
  expect(errors).toEqual([]);

  await clock.advance(HOUR);
  newAgent({ name: chats.job.to }).serve((task) => task.checkpoint);
  expect(await agent.askAgent(chats.job, { key: 'books', user: 'default' })).toEqual({ page: 7 });
}

async function expectProductWhole(store, name, where) {
  const { now, keys, questions, tasks } = JSON.parse(readFileSync(sample(`${name}.json`), 'utf8'));
  const { plain, refund, device } = product;
  const idOf = (wanted) => [...questions, ...tasks].find(({ key }) => key === wanted).id;
  expect(await leftoversOf(/zoe-[a-z]+/, where)).toContain('zoe-second');
  const receiver = await startReceiver();
  const noted = [];
  const { agent, user, server, clock, newAgent, newUser } = startApp({
    ...{ store, clock: manualClock(now), limits: product.limits, proofs: { privateKey: keys.privateKey } },
    groups: () => ['fay', 'flo', 'rex'],
    webhooks: () => [receiver.webhook],
    channels: product.channelsNoting(noted),
  });
  const question = (key) => agent.questions.get(idOf(key));
  const actionOf = (amount) => ({ publicKey: keys.publicKey, action: { name: 'refund', input: { amount } } });

  // What the outbox held.
  await server.flush();
  const known = new Set(questions.map(({ id }) => id));
  const { items } = await server.audit();
  expect(asJson(items.filter(({ id }) => known.has(id)))).toEqual(questions);
  expect(items.filter(({ id }) => !known.has(id))).toMatchObject([{ type: 'notice', taskId: idOf('ended') }]);
  expect(receiver.verified().map(({ type, data }) => `${type} ${data.key}`)).toContain('task.ended ended');
  await expect.poll(() => noted.filter(({ receipt }) => !receipt)).toHaveLength(1);
  await newUser({ user: 'flo' }).respond(idOf('unpointed'), { text });
  newAgent({ name: 'other' }).serve(({ handover }) => handover.from);
  newAgent({ name: 'ended' }).serve(({ previous }) => previous.result);
  const results = ['moving', 'unreviewed', 'next'].map((key) => agent.tasks.wait(idOf(key)));
  expect(await Promise.all(results)).toEqual(['moving', 'moved', text]);

  await agent.questions.sendMessage(idOf('discussed'), text, { key: 'reply' });
  expect((await agent.questions.get({ topic: text })).messages).toHaveLength(3);
  const onMessage = ({ text: asked }) => void user.respond(idOf('discussed'), { text: asked });
  expect(await agent.questions.wait(idOf('discussed'), { onMessage })).toMatchObject({ text: 'And then?' });
  await user.respond(idOf('notice'), { text });
  expect(await agent.questions.wait(idOf('notice'))).toMatchObject({ text });

  expect(await bytesOf(await agent.questions.file(idOf('photo'), 0))).toEqual(pngBytes);
  await product.postTo(server, `questions/${idOf('uploading')}/respond`, { files: [{ upload: 'unused' }] });
  expect(await (await agent.questions.file(idOf('uploading'), 0)).text()).toBe(text);

  const granting = await question('granting');
  expect(granting.responses).toMatchObject([{ device: device.id }]);
  await verifyProof(granting.proof, actionOf(120));
  await verifyProof((await agent.askApproval({ ...refund, remember: text })).proof, actionOf(120));
  expect(await apiOf(server).revokedAt({ user: 'rex', tenant: 'default' })).toBe(now);
  // A device's 30 days are of real time.
  const realTime = vi.spyOn(Date, 'now').mockReturnValue(now);
  const access = await recordsIn(store)
    .read()
    .finally(() => realTime.mockRestore());
  expect(access).toMatchObject({ devices: [device], wasEverOwned: true, ways: [text] });

  await clock.advance(2 * HOUR);
  await server.flush();
  newAgent({ name: 'spare' }).serve(({ checkpoint, handover }) => ({ checkpoint, handover }));
  const handover = { from: 'moved', progress: 'Half done' };
  expect(await agent.tasks.wait(idOf('moved'))).toEqual({ checkpoint: { text }, handover });
  expect(await agent.askUser(plain, { key: 'assumed', assume: { text } })).toMatchObject({ text, assumed: true });

  expect(await question('edited')).toMatchObject({ watchers: ['wes'], reminded: 1, lapsedResponses: [{ by: 'fay' }] });
  await newUser({ user: 'fay' }).respond(idOf('edited'), { approved: true, inputVersion: 1 });
  expect(await verifyProof((await question('edited')).proof, actionOf(100))).toMatchObject({ by: ['flo', 'fay'] });

  await expect(agent.questions.get({ key: 'stub' })).rejects.toMatchObject({ code: 'key_conflict' });
  expect(await question('blank')).toMatchObject({ erased: 'answer', question: text });
  await expect.poll(() => leftoversOf(/zoe-[a-z]+/, where)).toEqual([]);
  expect(await server.erase({ about: text })).toMatchObject({ questions: 1 });
}

it.each(samples)('opens %s of SQLite whole, and carries on from it', async (name, check) => {
  const path = temporaryFile();
  copyFileSync(sample(`${name}.sqlite`), path);
  await check(sqliteStore({ path }), `${name}.sqlite`, { path });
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
    await check(postgresStore({ url: postgres.url }), `${name}.postgres`, { url: postgres.url });
  });
});
