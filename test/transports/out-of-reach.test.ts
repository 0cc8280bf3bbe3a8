import { AskUserError, createAgentClient, createUserClient } from 'askuser/client';
import { localTransport, memoryStore } from 'askuser/server';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createLocalServer } from '../support/server.ts';
import { question, task } from './rig.ts';

const address = 'http://askuser.example:7411';
let open = [];

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'] }));

afterEach(async () => {
  for (const thing of open.reverse()) {
    const closing = watch(thing.close());
    while (closing.seconds === undefined) await pass(100);
  }
  open = [];
  const timersLeft = vi.getTimerCount();
  vi.useRealTimers();
  vi.restoreAllMocks();
  expect(timersLeft).toBe(0);
});

/** Moves every timer on, the server's too, and lets local calls land on the way. */
async function pass(ms) {
  for (let passed = 0; passed < ms; passed += 100) {
    vi.advanceTimersByTime(100);
    for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
  }
}

/** A real server, with default limits, behind a line that can be `up`, `refusing` or `silent`. */
function start(state, options) {
  const server = createLocalServer(options);
  const line = { state, connectedAt: [] };
  const cuts = new Set();
  const refusal = () => new AskUserError('unavailable', 'connect ECONNREFUSED');
  const transport = {
    address,
    connect() {
      line.connectedAt.push(Date.now());
      const inner = localTransport(server).connect();
      let isAlive = true;
      const works = () => (isAlive &&= line.state === 'up');
      const fail = (onError) => line.state === 'refusing' && queueMicrotask(() => onError(refusal()));
      return {
        call: (path, input) => (works() ? inner.call(path, input) : new Promise((_, reject) => fail(reject))),
        subscribe(path, input, { onData, onError }) {
          cuts.add(() => works() || fail(onError));
          if (works()) return inner.subscribe(path, input, { onData: (data) => works() && onData(data), onError });
          fail(onError);
          return () => {};
        },
        close: inner.close,
      };
    },
  };
  const kept = (thing) => open.push(thing) && thing;
  return {
    line,
    server: kept(server),
    become(next) {
      line.state = next;
      for (const cut of cuts) cut();
    },
    agent: (given) => kept(createAgentClient({ transport, ...given })),
    user: (given) => kept(createUserClient({ transport, ...given })),
    near: { transport: localTransport(server) },
  };
}

/** How a call ended, and after how many seconds. Empty until it has. */
function watch(call) {
  const [outcome, startedAt] = [{}, Date.now()];
  const record = (fields) => Object.assign(outcome, fields, { seconds: (Date.now() - startedAt) / 1_000 });
  call.then(
    (value) => record({ value }),
    ({ code, message, key }) => record({ code, message, key }),
  );
  return outcome;
}

function expectUnavailableAt(outcome, seconds, slack = 0.3) {
  expect(outcome).toMatchObject({ code: 'unavailable', message: expect.stringContaining(address) });
  expect(outcome.seconds).toBeGreaterThanOrEqual(seconds);
  expect(outcome.seconds).toBeLessThanOrEqual(seconds + slack);
}

describe.each(['refusing', 'silent'])('a server that is %s', (outage) => {
  describe('and was never reached', () => {
    it('fails every kind of call after 5 s, or connectTimeoutMs, naming the address', async () => {
      const app = start(outage);
      const [agent, user] = [app.agent(), app.user()];
      const calls = [
        agent.askUser(question, { key: 'k' }),
        agent.askAgent(task),
        agent.questions.wait('q'),
        user.skip('q'),
      ];
      const outcomes = calls.map(watch);
      const patient = watch(app.agent({ connectTimeoutMs: 8_000 }).askUser(question));
      await pass(9_000);
      for (const outcome of outcomes) expectUnavailableAt(outcome, 5);
      expect(outcomes[0].key).toBe('k');
      expectUnavailableAt(patient, 8);
    });

    it("is still tried by a user's feed and by a worker, which says so once", async () => {
      const app = start(outage);
      const [user, errors] = [app.user(), []];
      app.agent({ name: 'reviewer' }).serve(() => 'Fine', { onError: ({ code }) => errors.push(code) });
      const result = watch(app.agent(app.near).askAgent(task));
      await pass(90_000);
      expect([user.getState().connection, errors]).toEqual(['offline', ['unavailable']]);
      app.become('up');
      await pass(31_000);
      expect([user.getState().connection, result.value]).toEqual(['open', 'Fine']);
    });
  });

  describe('after it was reached', () => {
    async function startConnected() {
      const app = start('up');
      const [agent, user] = [app.agent(), app.user()];
      const [{ id }] = await Promise.all([agent.questions.post(question, { timeoutMs: 40_000 }), pass(100)]);
      return { ...app, agent, user, id };
    }

    it('fails other calls after 30 s', async () => {
      const { agent, user, id, become } = await startConnected();
      become(outage);
      const calls = [
        agent.questions.get(id),
        agent.questions.cancel(id),
        agent.tasks.list(),
        agent.pause(),
        user.history(),
      ];
      const outcomes = calls.map(watch);
      await pass(31_000);
      for (const outcome of outcomes) expectUnavailableAt(outcome, 30);
    });

    it('fails asks and answers 30 s past their deadline', async () => {
      const { agent, user, id, become } = await startConnected();
      become(outage);
      const options = { timeoutMs: 20_000 };
      const asks = [
        agent.askUser(question, options),
        agent.questions.post(question, options),
        agent.askAgent(task, options),
      ].map(watch);
      const answers = [user.respond(id, { text: 'eu' }), user.skip(id)].map(watch);
      await pass(71_000);
      for (const outcome of asks) expectUnavailableAt(outcome, 50);
      for (const outcome of answers) expectUnavailableAt(outcome, 69.8, 0.5);
    });

    it('fails waits 30 s past their deadline as unavailable, though they have expired on the server', async () => {
      const { agent, id, become, server } = await startConnected();
      const options = { timeoutMs: 40_000 };
      const waits = [agent.askUser(question, options), agent.questions.wait(id), agent.askAgent(task, options)].map(
        watch,
      );
      await pass(1_000);
      become(outage);
      await pass(73_000);
      for (const outcome of waits) expectUnavailableAt(outcome, 69.8, 1.5);
      expect(await server.stats()).toMatchObject({ questions: { pending: 0 }, tasks: { queued: 0 } });
    });

    it('gives the true ending if the server is back in time', async () => {
      const { agent, user, id, become } = await startConnected();
      const waits = [agent.questions.wait(id), agent.askUser(question, { timeoutMs: 30_000 })].map(watch);
      await pass(1_000);
      become(outage);
      const answer = watch(user.respond(id, { text: 'eu' }));
      await pass(20_000);
      become('up');
      await pass(15_000);
      expect([answer, ...waits]).toMatchObject([
        { value: { status: 'answered' } },
        { value: { text: 'eu' } },
        { code: 'expired' },
      ]);
    });

    it("aborts a handler once its lease cannot be renewed, and runs the task again on the server's return", async () => {
      const app = start('up');
      let signal: AbortSignal | undefined;
      app
        .agent({ name: 'reviewer' })
        .serve((running) => (signal ? running.attempt : new Promise(() => ({ signal } = running))));
      const result = watch(app.agent(app.near).askAgent(task));
      await pass(45_000);
      expect(signal.aborted).toBe(false);
      app.become(outage);
      await pass(30_000);
      expect(signal.reason).toMatchObject({ code: 'lease_lost' });
      app.become('up');
      await pass(31_000);
      expect(result.value).toBe(2);
    });
  });
});

it('fails a wait 30 s past its deadline when the server is there but its store is not', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const store = memoryStore();
  const wait = watch(start('up', { store }).agent().askUser(question, { timeoutMs: 12_000 }));
  await pass(1_000);
  store.read = store.commit = () => Promise.reject(new AskUserError('unavailable', 'The database is down.'));
  await pass(55_000);
  // It is looked into at the next heartbeat.
  expectUnavailableAt(wait, 42, 11);
  expect(wait.message).toContain('The database is down.');
});

it('notices silence in under 30 s by default, even just after a heartbeat, and never takes quiet for death', async () => {
  const app = start('up');
  const user = app.user();
  await pass(120_200);
  expect([user.getState().connection, app.line.connectedAt.length]).toEqual(['open', 1]);
  app.become('silent');
  await pass(29_000);
  expect(user.getState().connection).toBe('offline');
});

it('reconnects with waits that double up to 3 s, and differ between clients', async () => {
  const apps = Array.from({ length: 12 }, () => start('refusing'));
  for (const app of apps) app.user();
  await pass(20_000);
  const gapsOf = ({ line: { connectedAt } }) => connectedAt.slice(1).map((at, index) => at - connectedAt[index]);
  for (const gaps of apps.map(gapsOf)) {
    expect(gaps.length).toBeGreaterThan(8);
    for (const [index, gap] of gaps.entries()) {
      const longest = Math.min(3_000, 100 * 2 ** index);
      expect(gap).toBeGreaterThanOrEqual(longest / 2);
      expect(gap).toBeLessThanOrEqual(longest + 100);
    }
  }
  expect(new Set(apps.map((app) => gapsOf(app).join())).size).toBeGreaterThan(6);
});
