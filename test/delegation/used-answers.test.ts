// An answer that a handler has acted on, and checkpointed past, must never stand for a later question in the same words.
import { AskUserError, createAgentClient, UsageLimitError } from 'askuser/client';
import { localTransport, memoryStore } from 'askuser/server';
import { postgresStore } from 'askuser/server/postgres';
import { sqliteStore } from 'askuser/server/sqlite';
import { createTestKit, manualClock } from 'askuser/testing';
import { createAskUserTool } from 'askuser/tools';
import { describe, expect, it, onTestFinished } from 'vitest';
import { temporaryFile, usePostgres } from '../stores/support.ts';
import { deferred, failureOf, startApp } from '../support/app.ts';
import { describeWithPostgres } from '../support/postgres.ts';

const goOn = { type: 'text', question: 'Go on?' };
const deploy = { to: 'deployer', instruction: 'Deploy' };
const park = (checkpoint) => new UsageLimitError({ checkpoint });
const textOf = async (answer) => (await answer).text;

/** The person and the tester number their answers, so a result shows who was asked, and how often. */
function answerAll(user, tester, counter) {
  user.on('asked', ({ id }) => user.respond(id, { text: `${++counter.count}` }));
  tester.serve(() => ({ text: `${++counter.count}` }));
}

function startAnswering(options) {
  const app = startApp(options);
  answerAll(app.user, app.newAgent({ name: 'tester' }), { count: 0 });
  return app;
}

/** Runs one task with a handler for each attempt. A park ends at once. `intercept` stands between worker and server. */
function run(app, handlers, intercept = (_commands, send) => send()) {
  function connect() {
    const connection = app.transport.connect();
    return {
      call: (path, input) => intercept(input.commands, () => connection.call(path, input)),
      subscribe: (...given) => connection.subscribe(...given),
      close: () => connection.close(),
    };
  }
  const worker = app.newAgent({ name: 'deployer', transport: { address: 'here', connect } });
  worker.serve((task) => handlers[task.attempt - 1](task));
  return app.agent.askAgent(deploy, { onStatus: ({ status }) => status === 'parked' && worker.resume() });
}

const isSave = (commands) => commands.some(([operation]) => operation === 'tasks.checkpoint');

const ways = [
  ['askUser', (task, options) => textOf(task.askUser(goOn, options))],
  ['askAgent', (task, options) => textOf(task.askAgent({ to: 'tester', instruction: 'Test' }, options))],
];

/** `placeForStore` gives a function that opens the same store again. */
function itHoldsAcrossRestarts(placeForStore) {
  it.each(ways)('%s asks anew after a checkpoint, across parks and restarts', async (_, ask) => {
    const [openStore, counter, seen] = [placeForStore(), { count: 0 }, []];
    async function handler(task) {
      const answers = [await ask(task), await ask(task, { key: 'own' })];
      if (task.attempt === 1) await task.saveCheckpoint('staging');
      answers.push(await ask(task));
      seen.push(answers);
      if (task.attempt < 4) throw park(task.attempt === 3 ? 'production' : undefined);
    }
    for (const status of ['parked', 'parked', 'parked', 'completed']) {
      const app = createTestKit({ store: openStore(), clock: manualClock(1e12) });
      const newAgent = (given) => createAgentClient({ transport: localTransport(app.server), ...given });
      const [deployer, tester] = [newAgent({ name: 'deployer' }), newAgent({ name: 'tester' })];
      const stop = () => Promise.all([deployer.close(), tester.close()]).then(() => app.close());
      onTestFinished(stop);
      answerAll(app.user, tester, counter);
      await deployer.resume();
      deployer.serve(handler);
      await expect.poll(async () => (await app.agent.tasks.post(deploy, { key: 'k' })).status).toBe(status);
      await stop();
    }
    expect(seen).toEqual([
      ['1', '2', '3'],
      ['3', '2', '4'],
      ['3', '2', '4'],
      ['5', '2', '6'],
    ]);
  });
}

describe('in memory', () =>
  itHoldsAcrossRestarts(() => {
    const store = memoryStore();
    return () => ({ ...store, close: async () => {} });
  }));

describe('on SQLite', () =>
  itHoldsAcrossRestarts(() => {
    const path = temporaryFile();
    return () => sqliteStore({ path });
  }));

describeWithPostgres('on PostgreSQL', () => {
  const postgres = usePostgres({ fsync: 'off' });
  itHoldsAcrossRestarts(() => {
    const schema = postgres.newSchema();
    return () => postgresStore({ url: postgres.url, schema });
  });
});

describe.each(ways)('%s', (_, ask) => {
  const askAndPark = (checkpointOf) => async (task) => {
    await ask(task);
    throw park(checkpointOf(task));
  };

  it('keeps an answer through a checkpoint that equals the last, and uses it up with one changed in place', async () => {
    const seen = [];
    const note = (checkpointOf) => async (task) => {
      seen.push(await ask(task));
      await task.saveCheckpoint(checkpointOf(task));
      throw park(checkpointOf(task));
    };
    const inPlace = ({ checkpoint }) => Object.assign(checkpoint, { a: 2 });
    const handlers = [askAndPark(() => ({ a: 1, b: 2 })), note(() => ({ b: 2, a: 1 })), note(inPlace), ask];
    expect([await run(startAnswering(), handlers), seen]).toEqual(['3', ['2', '2']]);
  });

  it.each([
    ['is on its way', (send) => send()],
    ['is retried', () => Promise.reject(new AskUserError('unavailable', 'The request was lost.'))],
    [
      'is repeated',
      (send) => send().then(() => Promise.reject(new AskUserError('unavailable', 'The reply was lost.'))),
    ],
  ])('keeps an answer that arrives while a save %s, or waits behind that one', async (_, firstTry) => {
    const answered = deferred();
    let saves = 0;
    async function first(task) {
      await ask(task);
      const saved = [task.saveCheckpoint(1), task.saveCheckpoint(2)];
      // After the save has left, so that the two do not share a batch.
      await expect.poll(() => saves).toBe(1);
      answered.resolve(await ask(task));
      await Promise.all(saved);
      throw park(2);
    }
    const intercept = (commands, send) =>
      isSave(commands) && ++saves === 1 ? answered.promise.then(() => firstTry(send)) : send();
    expect(await run(startAnswering(), [first, ask], intercept)).toBe('2');
  });

  it.each([
    ['asks anew if the save was stored', true, '2'],
    ['keeps the answer if the save never arrived', false, '1'],
  ])('after a lost lease, %s', async (_, isDelivered, expected) => {
    const app = startAnswering();
    const first = (task) => ask(task).then(() => task.saveCheckpoint(1));
    const saving = deferred();
    const intercept = (commands, send) => {
      if (!isSave(commands)) return send();
      saving.resolve(isDelivered && send());
      return new Promise(() => {});
    };
    const result = run(app, [first, ask], intercept);
    await saving.promise;
    await app.clock.advance(30_000);
    expect(await result).toBe(expected);
  });
});

it('of parallel calls in the same words, uses up the one that resolved, and re-attaches to the other', async () => {
  const app = startApp();
  const result = run(app, [
    (task) => Promise.race([task.askUser(goOn), task.askUser(goOn)]).then(() => Promise.reject(park(1))),
    (task) => Promise.all([textOf(task.askUser(goOn)), textOf(task.askUser(goOn))]),
  ]);
  const answer = async (count, text) => {
    const pending = async () => (await app.user.history({ status: 'pending' })).items;
    await expect.poll(async () => (await pending()).find(({ key }) => key.endsWith(`-${count}`))).toBeDefined();
    await app.user.respond((await pending()).find(({ key }) => key.endsWith(`-${count}`)).id, { text });
  };
  await answer(2, 'Used up');
  await answer(3, 'Asked anew');
  await answer(1, 'Still pending');
  expect(await result).toEqual(['Still pending', 'Asked anew']);
});

it.each([
  ['skipped', 'cancel', ({ user }, id) => user.skip(id), 2],
  ['expired', 'cancel', ({ clock }) => clock.advance(1000), 2],
  ['aborted', 'cancel', (_app, _id, controller) => controller.abort(), 2],
  ['detached from', 'detach', (_app, _id, controller) => controller.abort(), 1],
])('carries on after a question that was %s before the checkpoint', async (_, onAbort, end, questionsAsked) => {
  const app = startApp();
  const [controller, resumed] = [new AbortController(), deferred()];
  const result = run(app, [
    async (task) => {
      await failureOf(task.askUser(goOn, { timeoutMs: 1000, signal: controller.signal, onAbort }));
      throw park(1);
    },
    (task) => resumed.resolve() ?? textOf(task.askUser(goOn)),
  ]);
  await end(app, (await app.nextQuestion()).id, controller);
  await resumed.promise;
  await expect.poll(async () => (await app.user.history()).items.length).toBe(questionsAsked);
  await app.user.respond((await app.user.history()).items[0].id, { text: 'Yes' });
  expect(await result).toBe('Yes');
});

it("asks anew through a model's tool that was given the task", async () => {
  const ask = (task) => createAskUserTool(task).execute({ question: 'Go on?' });
  const first = (task) => ask(task).then(() => Promise.reject(park(1)));
  expect(await run(startAnswering(), [first, ask])).toMatchObject({ status: 'answered', text: '2' });
});

it('sends no default keys while it has used none up', async () => {
  const sent = [];
  async function first(task) {
    await task.askUser(goOn, { key: 'own' });
    await task.saveCheckpoint(1);
    await task.askUser(goOn);
    throw park(1);
  }
  await run(startAnswering(), [first, () => {}], (commands, send) => sent.push(...commands) && send());
  const saves = sent.filter(([, input]) => input.checkpoint);
  expect(saves.map(([, input]) => 'defaultKeys' in input)).toEqual([false, false]);
});

it('keeps what it stores small over thousands of calls, and still re-attaches to the last', async () => {
  const app = startAnswering({ limits: { leaseMs: 3_600_000 } });
  const ask = (task, index) => textOf(task.askAgent({ to: 'tester', instruction: `Test ${index % 1500}` }));
  async function first(task) {
    for (let done = 0; done < 2500; done += 50) {
      await Promise.all(Array.from({ length: 50 }, (_, index) => ask(task, done + index)));
      await task.saveCheckpoint(done);
    }
    await ask(task, 0);
    throw park();
  }
  const sizes = [];
  const intercept = (commands, send) => {
    if (isSave(commands)) sizes.push(JSON.stringify(commands).length);
    return send();
  };
  const second = async (task) => [await ask(task, 0), await ask(task, 0), await ask(task, 999)];
  expect(await run(app, [first, second], intercept)).toEqual(['2501', '2502', '2503']);
  expect(Math.max(...sizes)).toBeLessThan(25_000);
});
