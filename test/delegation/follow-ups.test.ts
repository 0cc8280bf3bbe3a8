import { RetryError, UnansweredError } from 'askuser/client';
import { localTransport, signedTokens } from 'askuser/server';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { deferred, failureOf, startApp } from '../support/app.ts';

const review = (fields?) => ({ to: 'reviewer', instruction: 'Review', ...fields });
const question = { type: 'text', question: 'Which region?' };

function start() {
  const app = startApp();
  const as = (principal) => {
    const transport = localTransport(app.server, principal);
    return principal.role === 'user' ? app.newUser({ transport }) : app.newAgent({ transport });
  };
  return { ...app, as, reviewer: app.newAgent({ name: 'reviewer' }) };
}

/** Resolves with the task once it has ended, however. */
async function ended(agent, task, options?) {
  const { id } = await agent.tasks.post(task, options);
  return agent.tasks.get(id, { waitMs: 60_000 });
}

describe('a schema', () => {
  it("gives the handler its input's output, and the requester its result's", async () => {
    const { agent, reviewer } = start();
    reviewer.serve(({ input }) => ({ lines: input.lines }), { input: z.object({ lines: z.int().default(7) }) });
    const result = v.pipeAsync(
      v.objectAsync({ lines: v.number() }),
      v.transform(({ lines }) => lines * 2),
    );
    expect(await agent.askAgent(review({ input: {} }), { result })).toBe(14);
    expect(await agent.tasks.wait((await agent.tasks.post(review({ input: { lines: 1 } }))).id, { result })).toBe(2);
  });

  it('fails a task whose input it refuses, and the handler does not run', async () => {
    const { agent, reviewer } = start();
    const runs = [];
    reviewer.serve((task) => runs.push(task), { input: z.object({ files: z.array(z.string()) }) });
    expect(await failureOf(agent.askAgent(review({ input: { files: [1] } })))).toMatchObject({
      code: 'task_failed',
      reason: 'invalid_input',
      message: expect.stringContaining('input.files.0: '),
    });
    expect(runs).toEqual([]);
  });

  it('rejects a result that it refuses, and says where that can still be read', async () => {
    const { agent, reviewer } = start();
    reviewer.serve(() => ({ verdict: 3 }));
    const error = await failureOf(agent.askAgent(review(), { result: v.object({ verdict: v.string() }) }));
    expect(error).toMatchObject({ code: 'invalid', issues: [{ field: 'result.verdict' }] });
    expect(await agent.tasks.get(error.id)).toMatchObject({ status: 'completed', result: { verdict: 3 } });
  });

  it('must be a Standard Schema, or nothing is posted or served', async () => {
    const { agent, reviewer } = start();
    const wrong = { type: 'object' };
    await expect(agent.askAgent(review(), { result: wrong })).rejects.toThrow('result must be a Standard Schema');
    expect(() => reviewer.serve(() => {}, { input: wrong })).toThrow('input must be a Standard Schema');
    expect((await agent.tasks.list()).items).toEqual([]);
  });
});

describe('a RetryError', () => {
  it('has this task alone wait, through a resume, and keeps its checkpoint', async () => {
    const { agent, reviewer, clock } = start();
    reviewer.serve(({ instruction, attempt, checkpoint }) => {
      if (instruction === 'Flaky' && attempt === 1) throw new RetryError({ afterMs: 5_000, checkpoint: 'half' });
      return { attempt, checkpoint };
    });
    const { id } = await agent.tasks.post(review({ instruction: 'Flaky' }));
    expect(await agent.askAgent(review())).toEqual({ attempt: 1 });
    expect(await agent.workers()).toEqual([{ name: 'reviewer', running: 0, queued: 1 }]);
    const waiting = { status: 'parked', blocked: { reason: 'retry', until: new Date(clock.now() + 5_000) } };
    await reviewer.pause();
    expect((await agent.tasks.get(id)).blocked).toEqual({ reason: 'paused' });
    await reviewer.resume();
    await clock.advance(4_999);
    expect(await agent.tasks.get(id)).toMatchObject(waiting);
    await clock.advance(1);
    expect(await agent.tasks.wait(id)).toEqual({ attempt: 2, checkpoint: 'half' });
  });

  it('backs off when it names no time', async () => {
    const { agent, reviewer, clock } = start();
    reviewer.serve(() => Promise.reject(new RetryError()));
    const { id } = await agent.tasks.post(review());
    for (const afterMs of [1_000, 2_000, 4_000]) {
      await expect.poll(async () => +(await agent.tasks.get(id)).blocked?.until).toBe(clock.now() + afterMs);
      await clock.advance(afterMs);
    }
  });

  it('fails the task the fiftieth time, with its message', async () => {
    const { agent, reviewer, server } = start();
    reviewer.serve(() => Promise.reject(new RetryError({ afterMs: 0, message: 'The registry is down.' })));
    const { id } = await agent.tasks.post(review());
    // The manual clock fires no timer while it stands still.
    await expect
      .poll(() => server.sweep().then(() => agent.tasks.get(id)), { interval: 1 })
      .toMatchObject({
        attempt: 50,
        error: { reason: 'too_many_retries', message: expect.stringContaining('The registry is down.') },
      });
  });

  it.each([-1, Number.NaN, '5'])('refuses afterMs %s', (afterMs) => {
    expect(() => new RetryError({ afterMs })).toThrow('afterMs must be a number');
  });
});

describe('a follow-up', () => {
  it('gets the result, checkpoint and folder of the task that it continues, even once that is pruned', async () => {
    const { agent, reviewer, clock, server } = start();
    reviewer.serve(({ previous, folder, saveCheckpoint }) => {
      // Not awaited: the ending must still come after it.
      void saveCheckpoint('session-1');
      return previous ? { previous, folder } : 'Done';
    });
    const { id } = await ended(agent, review({ folder: '/shop' }));
    await reviewer.pause();
    const next = await agent.tasks.post(review({ continues: id }), { key: 'next' });
    expect(next).toMatchObject({ continues: id, folder: '/shop' });
    expect(next).not.toHaveProperty('previous');
    await clock.advance(1);
    await server.prune({ before: new Date(clock.now()) });
    await expect(agent.tasks.get(id)).rejects.toMatchObject({ code: 'not_found' });
    await reviewer.resume();
    expect(await agent.askAgent(review({ continues: id }), { key: 'next' })).toEqual({
      previous: { id, result: 'Done', checkpoint: 'session-1' },
      folder: '/shop',
    });
  });

  it('goes on from a task that nobody answered, past a follow-up that failed at once', async () => {
    const { agent, reviewer } = start();
    reviewer.serve(({ instruction, previous }) => {
      if (instruction === 'Review') throw new UnansweredError({ message: 'Nobody approved.', checkpoint: 'session-1' });
      if (instruction === 'Crash') throw new Error('Not signed in.');
      return previous.checkpoint;
    });
    const first = await failureOf(agent.askAgent(review()));
    expect(first).toMatchObject({ code: 'task_failed', reason: 'unanswered' });
    expect((await agent.tasks.get(first.id)).error).toEqual({ reason: 'unanswered', message: 'Nobody approved.' });
    const second = await failureOf(agent.askAgent(review({ instruction: 'Crash', continues: first.id })));
    expect(await agent.askAgent(review({ instruction: 'Go on', continues: second.id }))).toBe('session-1');
  });

  it("is refused for a task that is open, another agent's or unknown, and its key holds its folder and task", async () => {
    const { agent } = start();
    const { id } = await agent.tasks.post(review({ folder: '/shop' }), { key: 'k' });
    await expect(agent.tasks.post(review({ continues: id }))).rejects.toThrow('continues names a task that is still');
    await agent.tasks.cancel(id);
    await expect(agent.tasks.post(review({ continues: id, to: 'tester' }))).rejects.toThrow('a task of "reviewer"');
    await expect(agent.tasks.post(review({ continues: 'nope' }))).rejects.toMatchObject({ code: 'not_found' });
    await expect(agent.tasks.post(review({ folder: ' ' }))).rejects.toThrow('folder must not be blank');
    for (const other of [{ folder: '/blog' }, {}, { folder: '/shop', continues: id }])
      await expect(agent.tasks.post(review(other), { key: 'k' })).rejects.toMatchObject({ code: 'key_conflict' });
  });

  it("that is withdrawn passes no agent's checkpoint to another", async () => {
    const { agent, reviewer, newAgent } = start();
    reviewer.serve((task) => task.saveCheckpoint('private'));
    newAgent({ name: 'tester' }).serve(({ previous }) => previous);
    const { id } = await ended(agent, review());
    const aborting = new AbortController();
    const options = { key: 'k', signal: aborting.signal };
    const refused = failureOf(agent.tasks.post(review({ to: 'tester', continues: id }), options));
    aborting.abort();
    await refused;
    await expect.poll(async () => (await agent.tasks.list({ to: 'tester' })).items).toHaveLength(1);
    const withdrawn = await agent.tasks.get({ key: 'k' });
    expect(await agent.askAgent(review({ to: 'tester', continues: withdrawn.id }))).toEqual({ id: withdrawn.id });
  });

  it('is for the same requester, or for a user who sees all of the task', async () => {
    const { as, reviewer } = start();
    reviewer.serve(() => 'Done');
    const agentNamed = (name, users) => as({ role: 'agent', name, users, agents: '*' });
    const [planner, other, stranger] = [agentNamed('planner', '*'), agentNamed('other', '*'), agentNamed('stranger')];
    const [alice, bob] = ['alice', 'bob'].map((name) => as({ role: 'user', name, agents: '*' }));
    const outcomes = ({ id }, user) => {
      const task = review({ continues: id });
      const posts = [
        ...[planner, other].map((agent) => agent.tasks.post(task, { user })),
        other.tasks.post(task, { user: 'bob' }),
        stranger.tasks.post(task),
        ...[alice, bob].map((person) => person.postTask(task)),
      ];
      return Promise.all(posts.map((post) => failureOf(post).then(({ code }) => code ?? 'ok')));
    };
    const no = 'not_found';
    const shown = await ended(planner, review(), { user: 'alice' });
    expect(await outcomes(shown, 'alice')).toEqual(['ok', 'ok', no, no, 'ok', no]);
    const withheld = await ended(planner, review(), { user: 'alice', show: 'progress' });
    expect(await outcomes(withheld, 'alice')).toEqual(['ok', no, no, no, no, no]);
    // Naming nobody is no way to act for `default`.
    expect(await outcomes(await ended(planner, review()), undefined)).toEqual(['ok', 'ok', no, no, no, no]);
  });
});

describe("a person's task", () => {
  it('is theirs alone, though an agent has their name, and its questions come back to them', async () => {
    const { as, reviewer } = start();
    const alice = as({ role: 'user', name: 'alice', agents: ['reviewer'] });
    const namesake = as({ role: 'agent', name: 'alice', users: '*', agents: '*' });
    reviewer.serve(async ({ from, byUser, folder, askUser }) => [from, byUser, folder, (await askUser(question)).text]);
    alice.on('asked', (asked) => alice.respond(asked.id, { text: 'eu' }));
    const { id } = await alice.postTask(review({ folder: '/shop' }));
    await expect.poll(() => alice.getTask(id)).toMatchObject({ user: 'alice', result: ['alice', true, '/shop', 'eu'] });
    await expect(namesake.tasks.get(id)).rejects.toMatchObject({ code: 'not_found' });
    expect((await namesake.tasks.list()).items).toEqual([]);
  });

  it('needs the agent in their principal, which a signed token carries', async () => {
    const { as } = start();
    const tokens = signedTokens({ secret: 's'.repeat(32) });
    const signedIn = async (agents) =>
      as(
        await tokens.authenticate({
          token: await tokens.sign({ role: 'user', name: 'alice', agents }, { expiresInMs: 60_000 }),
        }),
      );
    expect(await (await signedIn(['reviewer'])).postTask(review())).toMatchObject({ status: 'queued' });
    for (const agents of [undefined, ['tester']])
      await expect((await signedIn(agents)).postTask(review())).rejects.toThrow(
        'The user "alice" may not ask "reviewer"',
      );
    await expect(signedIn('reviewer')).rejects.toMatchObject({ code: 'invalid' });
  });
});

describe('a handler', () => {
  it('knows the tasks above its own', async () => {
    const { agent, newAgent } = start();
    for (const [name, to] of [['a', 'b'], ['b', 'c'], ['c']]) {
      newAgent({ name }).serve(async ({ id, ancestorIds, askAgent }) => [
        { id, ancestorIds },
        ...(to ? await askAgent({ to, instruction: 'Go' }) : []),
      ]);
    }
    const [a, b, c] = await agent.askAgent({ to: 'a', instruction: 'Go' });
    expect([a, b, c].map(({ ancestorIds }) => ancestorIds)).toEqual([[], [a.id], [a.id, b.id]]);
  });

  it('can ask outside the breaker: such questions neither open it nor are refused by it', async () => {
    const { agent, reviewer, clock, nextQuestion } = start();
    const running = deferred();
    reviewer.serve((task) => running.resolve(task) ?? new Promise(() => {}));
    await agent.tasks.post(review());
    const task = await running.promise;
    const expiryOf = async (options) => {
      const failure = failureOf(task.askUser(question, { timeoutMs: 1_000, ...options }));
      await nextQuestion();
      await clock.advance(1_000);
      return (await failure).code;
    };
    for (const options of [...Array(3).fill({ breaker: false }), {}, {}, {}])
      expect(await expiryOf(options)).toBe('expired');
    await expect(task.askUser(question)).rejects.toMatchObject({ code: 'breaker_open' });
    expect(await expiryOf({ breaker: false })).toBe('expired');
    await expect(agent.askUser(question, { breaker: false })).rejects.toThrow('only for a question that a task asks');
  });
});
