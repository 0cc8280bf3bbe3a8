import { RetryError } from 'askuser/client';
import { expect, it } from 'vitest';
import { assumptionOf, outcomeOf } from '../../packages/core/src/questions/present/index.ts';
import { failureOf, startApp } from '../support/app.ts';

const MINUTE = 60_000;
const options = [
  { id: 'aws', label: 'AWS' },
  { id: 'gcp', label: 'GCP' },
];
const cloud = { type: 'choice', question: 'Where?', options, multiple: false };
const assume = { selected: ['aws'] };
const formOf = (field) => ({ type: 'form', question: 'Details?', fields: [{ id: 'a', label: 'A', ...field }] });

it('shows the assumption beforehand, and resolves with it at the deadline as no answer', async () => {
  const events = [];
  const { agent, user, clock, nextQuestion, server } = startApp({ onEvent: (event) => events.push(event) });
  const answer = agent.askUser(cloud, { assume, key: 'k' });
  const shown = await nextQuestion();
  expect([assumptionOf(shown).picks, shown.assumed]).toEqual([['AWS'], undefined]);
  const settled = new Promise((resolve) => user.on('settled', resolve));
  await clock.advance(5 * MINUTE);
  const assumed = { selected: ['aws'], assumed: true };
  expect(await answer).toEqual(assumed);
  expect(await agent.questions.wait(shown.id)).toEqual(assumed);
  expect(await agent.askUser(cloud, { assume, key: 'k' })).toEqual(assumed);

  const [record] = (await server.audit()).items;
  expect(record).toEqual({ ...shown, status: 'expired', assumed: true, settledAt: shown.expiresAt });
  expect([await settled, outcomeOf(record)]).toEqual([record, 'assumed']);
  expect(events.at(-1)).toMatchObject({ type: 'question.settled', status: 'expired', assumed: true });
  expect(await failureOf(user.respond(shown.id, assume))).toMatchObject({ code: 'expired' });
});

it('gives way to an answer, a skip and a cancellation', async () => {
  const { agent, user } = startApp();
  const endings = [(id) => user.respond(id, { selected: ['gcp'] }), user.skip, agent.questions.cancel];
  const results = [];
  for (const end of endings) {
    const { id } = await agent.questions.post(cloud, { assume });
    expect((await end(id)).assumed).toBeUndefined();
    results.push(await agent.questions.wait(id).catch(({ code }) => code));
  }
  expect(results).toEqual([{ selected: ['gcp'] }, 'skipped', 'cancelled']);
});

it('is outside the breaker', async () => {
  const { agent, clock } = startApp({ breaker: { threshold: 1 } });
  for (const given of [{ assume }, {}]) {
    await agent.questions.post(cloud, { ...given, timeoutMs: 1 });
    await clock.advance(1);
  }
  expect(await failureOf(agent.questions.post(cloud))).toMatchObject({ code: 'breaker_open' });
  expect((await agent.questions.post(cloud, { assume })).status).toBe('pending');
});

it('serves a form and a team', async () => {
  const { agent, clock, newUser } = startApp();
  const posted = await agent.questions.post(formOf({ type: 'number' }), {
    users: ['ann', 'bob'],
    assume: { values: { a: 3 } },
  });
  await newUser({ user: 'ann' }).skip(posted.id);
  const answer = agent.questions.wait(posted);
  await clock.advance(5 * MINUTE);
  expect(await answer).toEqual({ selected: [], values: { a: 3 }, assumed: true });
});

it('makes a key name another question', async () => {
  const { agent } = startApp();
  await agent.questions.post(cloud, { assume, key: 'k' });
  for (const other of [undefined, { selected: ['gcp'] }])
    expect(await failureOf(agent.questions.post(cloud, { assume: other, key: 'k' }))).toMatchObject({
      code: 'key_conflict',
    });
});

it("gives a handler's call another default key when its assumption changes", async () => {
  const { agent, newAgent, nextQuestion, clock } = startApp({ limits: { leaseMs: 60 * MINUTE } });
  newAgent({ name: 'worker' }).serve(async (task) => {
    const answer = await task.askUser(cloud, { assume: { selected: [options[task.attempt - 1].id] } });
    if (task.attempt === 1) throw new RetryError({ afterMs: 0 });
    return answer;
  });
  const result = agent.askAgent({ to: 'worker', instruction: 'Deploy' });
  for (const _ of options) {
    await nextQuestion();
    await clock.advance(5 * MINUTE);
  }
  expect(await result).toEqual({ selected: ['gcp'], assumed: true });
});

const refund = { question: 'Refund?', action: { name: 'refund', input: {} } };
const schema = { type: 'object', properties: { a: { type: 'string' } } };

// biome-ignore format: a row to a line
it.each([
  ['an unknown option', 'assume.selected', (agent) => agent.askUser(cloud, { assume: { selected: ['azure'] } })],
  ['nothing', 'assume.selected', (agent) => agent.askUser(cloud, { assume: {} })],
  ['a value out of range', 'assume.values.a', (agent) => agent.askUser(formOf({ type: 'number', max: 2 }), { assume: { values: { a: 3 } } })],
  ['an approval', 'assume', (agent) => agent.askApproval(refund, { assume: {} })],
  ['approved', 'assume.approved', (agent) => agent.askApproval(refund, { assume: { approved: true } })],
  ['a secret', 'assume', (agent) => agent.askUser(formOf({ type: 'secret' }), { assume: { values: { a: 'hunter2' } } })],
  ['a file', 'assume', (agent) => agent.askUser(formOf({ type: 'file' }), { assume: { values: { a: [{ upload: 'k' }] } } })],
  ['a notice', 'assume', (agent) => agent.questions.post({ type: 'notice', question: 'Done', reply: true }, { assume: { text: 'Go' } })],
  ['askForm', 'assume', (agent) => agent.askForm({ question: 'Who?', schema }, { assume: { values: { a: 'Ann' } } })],
  ['one inside the question', 'assume', (agent) => agent.askUser({ ...cloud, assume })],
])('refuses %s', async (_name, field, call) => {
  const { agent, server } = startApp();
  expect(await failureOf(call(agent))).toMatchObject({ code: 'invalid', issues: [{ field }] });
  expect((await server.audit()).items).toEqual([]);
});
