import { createAgentClient } from '@askuser/client';
import { localTransport } from '@askuser/server';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createTestKit } from './test-kit.ts';

const text = (question) => ({ type: 'text', question });
const refund = { question: 'Refund order 42?', action: { name: 'refund', input: { amount: 120 } } };
const failureOf = (promise) => promise.catch((error) => error);

function start(options = {}) {
  const kit = createTestKit(options);
  onTestFinished(kit.close);
  return kit;
}

describe('nextQuestion', () => {
  it("gives a named person's questions, in order, whether they came before the call or after", async () => {
    const { agent, nextQuestion, person } = start();
    await agent.questions.post(text('First'), { user: 'alice' });
    expect(await nextQuestion({ user: 'alice' })).toMatchObject({ question: 'First' });
    const next = nextQuestion({ user: 'alice' });
    const asked = agent.askUser(text('Second'), { users: ['bob', 'alice'] });
    await person('alice').respond((await next).id, { text: 'Yes' });
    expect(await asked).toMatchObject({ text: 'Yes' });
  });

  it('says what was asked of whom, and what was refused, when its time is up', async () => {
    const { agent, nextQuestion } = start();
    expect((await failureOf(nextQuestion({ timeoutMs: 1 }))).message).toContain('Nothing has been asked.');
    await agent.questions.post(text('Which region?'), { user: 'alice' });
    await failureOf(agent.askUser(text(' ')));

    const { code, message } = await failureOf(nextQuestion({ timeoutMs: 1 }));
    expect([code, ...message.split('\n')]).toEqual([
      'not_found',
      'No new question came for "default" in 1 ms.',
      'The agent "default" asked "alice": "Which region?" (pending).',
      'An ask was refused as invalid: question must not be blank.',
      "For another person's question, call nextQuestion({ user }).",
    ]);
    await agent.questions.post(text('Later'));
    expect(await nextQuestion()).toMatchObject({ question: 'Later' });
  });

  it('refuses a bare name or time, which it would otherwise ignore', async () => {
    const { nextQuestion } = start();
    for (const options of ['alice', 500]) await expect(nextQuestion(options)).rejects.toThrow('{ user, timeoutMs }');
  });

  it("tells of a handler's ask that was refused", async () => {
    const { agent, server, nextQuestion } = start();
    const planner = createAgentClient({ transport: localTransport(server), name: 'planner' });
    onTestFinished(planner.close);
    agent.serve((task) => task.askUser(text('Slow?'), { timeoutMs: 3_600_000 }));
    await failureOf(planner.askAgent({ to: 'default', instruction: 'Ask' }));
    expect((await failureOf(nextQuestion({ timeoutMs: 1 }))).message).toContain('refused as invalid: timeoutMs');
  });

  it('logs that hint with no timeoutMs, and goes on waiting', async () => {
    const { agent, nextQuestion } = start();
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    await agent.questions.post(text('Which region?'), { user: 'alice' });
    const next = nextQuestion();
    await expect.poll(() => warn.mock.calls.join()).toContain('asked "alice"');
    await agent.questions.post(text('Later'));
    expect(await next).toMatchObject({ question: 'Later' });
  });
});

describe('tenant', () => {
  it("gives each tenant its own agent, people and scripts, apart from the kit's", async () => {
    const kit = start({ groups: ({ tenant }) => [`${tenant}-fay`] });
    const [acme, other] = [kit.tenant('acme'), kit.tenant('other')];
    other.autoAnswer('Why', { text: 'Scripted' });
    const asking = acme.agent.askUser(text('Why?'), { group: 'finance', onMessage: () => 'Because' });
    const asked = await kit.tenant('acme').nextQuestion({ user: 'acme-fay' });
    expect(await acme.askBack(asked, 'Why ask?')).toBe('Because');
    const missed = await failureOf(kit.nextQuestion({ user: 'acme-fay', timeoutMs: 1 }));
    expect(missed.message).toContain('call tenant("acme").nextQuestion()');
    await acme.person('acme-fay').respond(asked.id, { text: 'So' });
    expect([(await asking).text, (await other.agent.askUser(text('Why?'))).text]).toEqual(['So', 'Scripted']);
    await acme.agent.notify({ text: 'Done' });
    expect(await acme.nextNotice()).toMatchObject({ question: 'Done' });
    await acme.user.postTask({ to: 'default', instruction: 'Go' });
    await kit.close();
    expect(await failureOf(acme.agent.askUser(text('More?')))).toMatchObject({ code: 'unavailable' });
  });
});

describe('autoAnswer', () => {
  it('plays the people of every tenant, whether it comes before or after the question', async () => {
    const { server, autoAnswer, close } = createTestKit();
    const [acme, other] = ['acme', 'other'].map((tenant) =>
      createAgentClient({ transport: localTransport(server, { role: 'agent', name: 'default', tenant, users: '*' }) }),
    );
    onTestFinished(() => Promise.all([acme.close(), other.close()]));
    const why = { type: 'text', question: 'Why?' };
    const early = await acme.questions.post(why);
    autoAnswer('Why', { text: 'Because' });
    autoAnswer('Misfit', { approved: true });
    expect((await acme.questions.wait(early.id)).text).toBe('Because');
    expect((await other.askUser(why)).text).toBe('Because');
    await expect(acme.askUser({ ...why, question: 'Misfit?' })).rejects.toMatchObject({ code: 'cancelled' });
    await expect(close()).rejects.toThrow('The script for "Misfit?" failed');
  });

  it('answers each type for whoever is asked, and leaves the rest to nextQuestion', async () => {
    const { agent, autoAnswer, nextQuestion } = start();
    autoAnswer(/region/g, { text: 'eu' });
    autoAnswer('Ship', ({ user }) => ({ values: { name: user } }));
    autoAnswer(({ type }) => type === 'approval', { approved: true, values: { amount: 80 } });
    const stop = autoAnswer('', 'skip');
    const fields = [{ id: 'name', type: 'text', label: 'Name' }];

    for (const user of ['alice', 'bob'])
      expect(await agent.askUser(text('Which region?'), { user })).toMatchObject({ text: 'eu' });
    expect((await agent.askUser({ type: 'form', question: 'Ship to?', fields }, { user: 'zoe' })).values).toEqual({
      name: 'zoe',
    });
    expect(await agent.askApproval({ ...refund, editable: ['amount'] })).toMatchObject({ input: { amount: 80 } });
    expect(await failureOf(agent.askUser(text('Why?')))).toMatchObject({ code: 'skipped' });
    stop();
    await agent.questions.post(text('Why not?'));
    expect(await nextQuestion()).toMatchObject({ question: 'Why not?' });
  });

  it('answers what was already pending', async () => {
    const { agent, user, autoAnswer } = start();
    const posted = await Promise.all(
      ['default', 'alice'].map((name) => agent.questions.post(text('Why?'), { user: name })),
    );
    await expect.poll(() => user.getState().pending).toHaveLength(1);
    autoAnswer('Why', { text: 'Because' });
    for (const question of posted) expect(await agent.questions.wait(question)).toMatchObject({ text: 'Because' });
  });

  it('plays each member of a team, and those to whom it is escalated', async () => {
    const { agent, autoAnswer } = start();
    autoAnswer(({ user }) => user === 'fred', 'skip');
    autoAnswer('Refund', { approved: true });
    const escalate = [{ afterMs: 60_000, users: ['meg', 'max'] }];
    const { by } = await agent.askApproval(refund, { users: ['fay', 'fred'], quorum: 2, escalate });
    expect(by).toEqual(['fay', 'meg']);
  });

  it.each([
    ['does not fit', ['Refund', { text: 'Yes' }], 'approved must be true or false'],
    ['throws', ['Refund', () => Promise.reject(new Error('Oops'))], 'Oops'],
    ['cannot be matched', [({ options }) => options.length > 0, 'skip'], 'length'],
  ])('fails the ask when its script %s', async (_name, script, reason) => {
    const { agent, autoAnswer } = start();
    autoAnswer(...script);
    const { message } = await failureOf(agent.askApproval(refund));
    expect(message).toMatch(/^The script for "Refund order 42\?" failed: /);
    expect(message).toContain(reason);
  });

  it('tells close() of a failure that only another agent met', async () => {
    const { server, autoAnswer, close } = createTestKit();
    const other = createAgentClient({ transport: localTransport(server), name: 'other' });
    autoAnswer('Refund', { text: 'Yes' });
    expect(await failureOf(other.askApproval(refund))).toMatchObject({ code: 'cancelled' });
    await other.close();
    await expect(close()).rejects.toThrow('The script for');
  });

  it('refuses a script that is none', () => {
    const { autoAnswer } = start();
    expect(() => autoAnswer({ type: 'text' }, 'skip')).toThrow('match must be');
    expect(() => autoAnswer('Why', 'Because')).toThrow('answer must be');
  });
});
