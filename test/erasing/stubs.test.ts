import { once } from 'node:events';
import { memoryStore } from 'askuser/server';
import { manualClock } from 'askuser/testing';
import { expect, it } from 'vitest';
import { recording, start } from '../channels/engine-support.ts';
import { setUp } from '../channels/telegram/support.ts';
import { failureOf } from '../support/app.ts';
import { leftoversOf } from '../support/leftovers.ts';
import { startReceiver } from '../webhooks/receiver.ts';
import { inMemory, nothing, ofZoe, refund, startKit, text, words, wrapping, zoe } from './support.ts';

const hash = expect.stringMatching(/^#[\w-]{43}$/);
const codeOf = async (call) => (await failureOf(call)).code;

it('keeps who decided what and when, for the audit, and nothing that can be acted on', async () => {
  const { server, agent, person, clock } = startKit();
  const asked = await agent.questions.post(refund(), {
    ...zoe,
    key: 'k',
    workflow: 'w',
    users: ['fay', 'flo'],
    quorum: 2,
  });
  await person('fay').respond(asked.id, { approved: true, text: 'zoe-comment' });
  await clock.advance(1000);
  const { createdAt, expiresAt, settledAt, responses } = await person('flo').respond(asked.id, { approved: true });
  await clock.advance(1000);
  await server.erase(ofZoe);
  const stub = {
    ...{
      id: asked.id,
      agent: 'default',
      user: 'fay',
      users: ['fay', 'flo'],
      quorum: 2,
      createdAt,
      expiresAt,
      settledAt,
    },
    ...{ type: 'approval', status: 'answered', erased: 'all', key: hash, workflow: hash, about: [hash] },
    ...{ question: '[erased]', action: { name: 'refund', input: {} }, answer: { selected: [] } },
    responses: responses.map(({ by, at, via }) => ({ by, at, via, answer: { selected: [], approved: true } })),
  };
  expect((await server.audit({ action: 'refund', by: 'flo', workflow: 'w' })).items).toEqual([stub]);
  expect((await person('fay').history()).items).toEqual([stub]);
  expect((await person('fay').history({ search: 'zoe' })).items).toEqual([]);
  expect(await failureOf(agent.questions.wait(asked.id))).toMatchObject({ code: 'cancelled', status: 'answered' });
  expect(await codeOf(agent.claimApproval(asked.id))).toBe('not_found');
  expect(await codeOf(agent.questions.get({ key: 'k', workflow: 'w', shared: true }))).toBe('key_conflict');
});

it('cancels what is open, and tells its waiter, its person and the webhooks once, with no words', async () => {
  const receiver = await startReceiver();
  const events = [];
  const app = startKit({ webhooks: [receiver.webhook], onEvent: ({ type }) => events.push(type) });
  const { server, agent, user, nextQuestion } = app;
  await user.respond((await agent.questions.post(text('zoe-old'), zoe)).id, { text: 'zoe-answer' });
  const asking = [agent.askUser(text('zoe-new'), zoe), agent.askAgent({ to: 'clerk', instruction: 'zoe-task' }, zoe)];
  const codes = Promise.all(asking.map(codeOf));
  await expect.poll(() => [user.getState().pending[0]?.question, user.getState().tasks.length]).toEqual(['zoe-new', 1]);
  const { id } = await nextQuestion();
  const settled = [];
  user.on('settled', (question) => settled.push(question));
  await server.flush();
  events.length = receiver.requests.length = 0;

  await server.erase(ofZoe);
  expect(await codes).toEqual(['cancelled', 'cancelled']);
  await agent.questions.post(text('Next?'));
  await nextQuestion();
  await server.flush();
  expect(settled).toMatchObject([{ id, status: 'cancelled', question: '[erased]' }]);
  expect(user.getState().tasks).toEqual([]);
  const told = ['question.asked', 'question.settled', 'task.ended'];
  expect(events.filter((type) => type !== 'webhook.delivered').sort()).toEqual(told);
  expect(
    receiver
      .verified()
      .map(({ type }) => type)
      .sort(),
  ).toEqual(told);
  expect(JSON.stringify(receiver.requests)).not.toMatch(words);
  for (const request of receiver.requests) expect(request.id).toMatch(/^msg_[\w-]+$/);
});

it('gives no result of an erased task, and lets nobody continue it', async () => {
  const { server, agent, newAgent } = startKit();
  newAgent({ name: 'clerk' }).serve(() => 'zoe-result');
  const { id } = await agent.tasks.post({ to: 'clerk', instruction: 'zoe-task' }, zoe);
  await agent.tasks.wait(id);
  await server.erase(ofZoe);
  expect(await agent.tasks.get(id)).toMatchObject({ status: 'completed', instruction: '[erased]', erased: 'all' });
  expect(await failureOf(agent.tasks.wait(id))).toMatchObject({ code: 'cancelled', status: 'completed' });
  expect(await codeOf(agent.tasks.post({ to: 'clerk', instruction: 'More', continues: id }))).toBe('invalid');
});

it('stops the handler of a task that has moved to another agent, and leaves nothing in its queue', async () => {
  const { store, where } = inMemory();
  const { server, agent, newAgent } = startKit({ store });
  const { id } = await agent.tasks.post({ to: 'clerk', instruction: 'zoe-task' }, zoe);
  await agent.tasks.move(id, 'spare');
  const { signal } = await new Promise((resolve) =>
    newAgent({ name: 'spare' }).serve((task) => resolve(task) ?? once(task.signal, 'abort')),
  );
  await server.erase(ofZoe);
  await expect.poll(() => signal.aborted).toBe(true);
  expect(await agent.tasks.get(id)).toMatchObject({ status: 'cancelled', doneBy: 'spare', erased: 'all' });
  expect([(await store.count()).live, await leftoversOf(words, where)]).toEqual([{}, []]);
});

it('hands subjects down to children and grandchildren, who may add their own', async () => {
  const { agent, newAgent, nextQuestion } = startKit();
  newAgent({ name: 'one' }).serve((task) => task.askAgent({ to: 'two', instruction: 'Go' }, { about: ['b'] }));
  newAgent({ name: 'two' }).serve((task) => task.askUser(text('Why?'), { about: ['c', 'a'] }));
  await agent.tasks.post({ to: 'one', instruction: 'Go' }, { about: ['a'] });
  expect((await nextQuestion()).about).toEqual(['a', 'b', 'c']);
});

it('refuses a key that is used again with a further subject, which erasing would not find', async () => {
  const { agent } = startKit();
  const ask = (about) => agent.questions.post(text('Why?'), { key: 'k', about });
  const { id } = await ask(['a', 'b']);
  expect([(await ask(['b'])).id, await codeOf(ask(['a', 'c']))]).toEqual([id, 'key_conflict']);
});

it('asks with no read and no further commit, also beside stubs', async () => {
  const calls = [];
  const inner = memoryStore();
  const store = wrapping(inner, (scope, commit, pass) => calls.push('commit') && pass(scope, commit));
  store.read = (...args) => calls.push('read') && inner.read(...args);
  const { server, agent, user } = startKit({ store, limits: { pollMs: 3_600_000 } });
  await agent.questions.post(text('zoe-question'), { ...zoe, key: 'erased' });
  await server.erase(ofZoe);
  await expect.poll(() => user.getState().connection).toBe('open');
  calls.length = 0;
  await user.respond((await agent.questions.post(text('Why?'))).id, { text: 'So' });
  expect(calls).toEqual(['commit', 'commit']);
  expect(await codeOf(agent.questions.post(text('Why?'), { key: 'erased' }))).toBe('key_conflict');
});

it.each([
  ['about', (app) => app.agent.questions.post(text('Why?'), zoe)],
  ['about', (app) => app.agent.tasks.post({ to: 'clerk', instruction: 'Go' }, zoe)],
  ['user', (app) => app.server.erase({ user: 'ann' })],
  ['tenant', (app) => app.server.prune({ tenant: 'acme', before: 0 })],
])('refuses %s on a store that does not erase', async (field, call) => {
  const store = memoryStore();
  const error = await failureOf(call(startKit({ store: { ...store, commit: (...args) => store.commit(...args) } })));
  expect(error).toMatchObject({ code: 'invalid', issues: [{ field }], message: expect.stringContaining('erases') });
});

it.each([
  ['about', ({ agent }) => agent.askUser(text('Why?'), { about: 'customer:1' })],
  ['about[0]', ({ agent }) => agent.askAgent({ to: 'clerk', instruction: 'Go' }, { about: [' '] })],
  ['about', ({ agent }) => agent.notify({ text: 'Hi' }, { about: [...'abcdefghijk'] })],
  ['about', ({ server }) => server.erase({ tenant: 'acme' })],
  ['about', ({ server }) => server.erase({ about: 'a', user: 'ann' })],
  ['about', ({ server }) => server.erase({ about: ['a'] })],
  ['tenant', ({ server }) => server.erase({ tenant: undefined, user: 'ann' })],
  ['tenant', ({ server }) => server.prune({ tenant: undefined, before: 0 })],
])('names a bad %s', async (field, call) => {
  expect(await failureOf(call(startKit()))).toMatchObject({ code: 'invalid', issues: [{ field }] });
});

it('takes the words and buttons off a chat, and deletes its half-typed answer and its receipt', async () => {
  const store = memoryStore();
  const { server, post, card, reply, errors } = await setUp({ store });
  const fields = ['street', 'town'].map((id) => ({ id, type: 'text', label: id }));
  await post({ type: 'form', question: 'zoe-question', fields }, zoe);
  await reply('zoe-typed');
  const kept = /zoe-typed|cardId/;
  expect(await leftoversOf(kept, { store })).toEqual(['cardId', 'zoe-typed']);
  await server.erase(ofZoe);
  expect(await leftoversOf(words, { store })).toEqual([]);
  await server.flush();
  expect(card().text).toContain('[erased]');
  expect(JSON.stringify(card())).not.toMatch(/zoe-|callback_data/);
  expect([await leftoversOf(kept, { store }), errors]).toEqual([[], []]);
});

it('deletes the receipts and drafts of a channel that the erasing server does not run', async () => {
  const store = memoryStore();
  const channel = recording({ people: { default: 'zoe-address' } });
  const first = start([channel], { store });
  const { id } = await first.post(text('Why?'), zoe);
  await channel.host.state.set(`draft:${channel.calls[0].handle}`, 'zoe-typed');
  await first.user.skip(id);
  await first.server.flush();
  await first.close();
  expect(await start([], { store, clock: first.clock }).server.erase(ofZoe)).toEqual({ ...nothing, questions: 1 });
  expect(await leftoversOf(words, { store })).toEqual([]);
});

it('leaves no webhook of an ending that falls due in the very commit that would erase it', async () => {
  const { webhook } = await startReceiver(500);
  const { store, where } = inMemory();
  const [clock, late] = [manualClock(), { ms: 0 }];
  const options = { store, webhooks: [webhook], limits: { pollMs: 3_600_000 }, onEvent() {} };
  const { server, agent } = startKit({ ...options, clock: { ...clock, now: () => clock.now() + late.ms } });
  const { id } = await agent.questions.post(text('zoe-question'), { ...zoe, timeoutMs: 1000 });
  late.ms = 1000;
  await server.erase(ofZoe);
  expect(await agent.questions.get(id)).toMatchObject({ status: 'expired', erased: 'all' });
  expect(await leftoversOf(words, where)).toEqual([]);
});
