import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createAgentClient, UsageLimitError, webSocketTransport } from 'askuser/client';
import { sqliteStore } from 'askuser/server/sqlite';
import { manualClock } from 'askuser/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { deferred, startApp } from '../support/app.ts';
import { createLocalServer } from '../support/server.ts';

const HOUR = 3_600_000;
const review = (instruction = 'Review') => ({ to: 'reviewer', instruction });

/** A transport that passes each call with this operation through `around(send)`. */
function intercepting(transport, operation, around) {
  const connect = () => {
    const connection = transport.connect();
    const call = (path, input) => {
      const send = () => connection.call(path, input);
      return input.commands.some(([name]) => name === operation) ? around(send) : send();
    };
    return { ...connection, call };
  };
  return { address: 'intercepted', connect };
}

it.each([[[1, 5]], [[5, 1]]])(
  'holds two tasks that park at once, for %j hours, until the later reset',
  async (hours) => {
    const { agent, newAgent, clock } = startApp();
    const start = clock.now();
    const ids = [];
    for (const input of hours) ids.push((await agent.tasks.post({ ...review(), input })).id);
    newAgent({ name: 'reviewer' }).serve(
      ({ input, attempt, checkpoint }) => {
        if (attempt === 1) throw new UsageLimitError({ retryAt: start + input * HOUR, checkpoint: input });
        return [attempt, checkpoint];
      },
      { concurrency: 2 },
    );
    const parked = { status: 'parked', blocked: { until: new Date(start + 5 * HOUR) } };
    await expect.poll(async () => (await agent.tasks.list()).items).toMatchObject([parked, parked]);
    await clock.advance(5 * HOUR - 1);
    expect((await agent.tasks.list()).items).toMatchObject([parked, parked]);
    await clock.advance(1);
    expect(await Promise.all(ids.map((id) => agent.tasks.wait(id)))).toEqual(hours.map((input) => [2, input]));
  },
);

it('does not start a task whose cancellation overtook the reply to the claim', async () => {
  const app = startApp();
  const [claimed, gate] = [deferred(), deferred()];
  const { id } = await app.agent.tasks.post(review('cancelled'));
  const transport = intercepting(app.transport, 'tasks.claim', async (send) => {
    const reply = await send();
    claimed.resolve();
    return gate.promise.then(() => reply);
  });
  const reviewer = app.newAgent({ name: 'reviewer', transport });
  const started = [];
  reviewer.serve(({ instruction }) => started.push(instruction));
  await claimed.promise;
  // The client has one feed, so an answer on it shows that it is open, and then that it has told of the cancellation.
  app.user.on('asked', (question) => app.user.respond(question.id, { text: 'Yes' }));
  const roundTrip = () => reviewer.askUser({ type: 'text', question: 'There?' });
  await roundTrip();
  await app.agent.tasks.cancel(id);
  await roundTrip();
  gate.resolve();
  await app.agent.askAgent(review('next'));
  expect(started).toEqual(['next']);
});

describe('a worker that is stopped', () => {
  it.each([
    ['tasks.complete', () => 'done', 'completed'],
    ['tasks.park', () => Promise.reject(new UsageLimitError()), 'parked'],
    ['tasks.fail', () => Promise.reject(new Error('No')), 'failed'],
  ])('lets %s arrive, and does not hand the task back', async (operation, handler, status) => {
    const app = startApp();
    const [reached, gate] = [deferred(), deferred()];
    const transport = intercepting(app.transport, operation, (send) => reached.resolve() ?? gate.promise.then(send));
    const reviewer = app.newAgent({ name: 'reviewer', transport });
    const { id } = await app.agent.tasks.post(review());
    reviewer.serve(handler);
    await reached.promise;
    const closed = reviewer.close();
    expect((await app.agent.tasks.get(id)).status).toBe('running');
    gate.resolve();
    await closed;
    expect(await app.agent.tasks.get(id)).toMatchObject({ status, attempt: 1 });
  });

  it('by a handler starts no other task of the same claim', async () => {
    const { agent, newAgent } = startApp();
    for (const instruction of ['first', 'second']) await agent.tasks.post(review(instruction));
    const [started, stopped] = [[], deferred()];
    const worker = newAgent({ name: 'reviewer' }).serve(
      ({ instruction }) => started.push(instruction) && stopped.resolve(worker.stop()),
      { concurrency: 2 },
    );
    await stopped.promise;
    expect(started).toEqual(['first']);
    expect((await agent.tasks.list({ status: 'queued' })).items).toHaveLength(2);
  });
});

describe('a server that restarts under a running handler', () => {
  async function restartAfter(downMs) {
    const folder = mkdtempSync(join(tmpdir(), 'askuser-restart-'));
    const clock = manualClock();
    const newServer = () => createLocalServer({ clock, store: sqliteStore({ path: join(folder, 'askuser.db') }) });
    let server = newServer();
    const { url } = await server.listen({ port: 0 });
    const [planner, reviewer] = ['planner', 'reviewer'].map((name) =>
      createAgentClient({ name, transport: webSocketTransport({ url }) }),
    );
    onTestFinished(async () => {
      await Promise.all([planner.close(), reviewer.close()]);
      await server.close();
      rmSync(folder, { recursive: true });
    });
    const [saved, gate] = [deferred(), deferred()];
    reviewer.serve(async ({ attempt, checkpoint, saveCheckpoint }) => {
      await saveCheckpoint('half').then(saved.resolve);
      return gate.promise.then(() => ({ attempt, checkpoint }));
    });
    const result = planner.askAgent(review());
    await saved.promise;
    await server.close();
    gate.resolve();
    await clock.advance(downMs);
    server = newServer();
    await server.listen({ port: Number(new URL(url).port) });
    return result;
  }

  it('takes the result that was ready meanwhile, if the lease still holds', async () => {
    expect(await restartAfter(29_999)).toEqual({ attempt: 1 });
  });

  it('takes it too if the lease has run out, and nobody else has taken the task', async () => {
    expect(await restartAfter(30_000)).toEqual({ attempt: 1 });
  });
});
