import type { StreamObserver } from '@askuser/core';
import { expect } from 'vitest';
import { eventually } from './eventually.ts';
import { type ConnectTransport, failureOf, onlyQuestion, testOn, textQuestion } from './transport-app.ts';

const post = { role: 'agent', commands: [['questions.post', textQuestion]] };

function recorder(): StreamObserver & { events: unknown[]; errors: unknown[] } {
  const [events, errors]: [unknown[], unknown[]] = [[], []];
  return { events, errors, onData: (data) => events.push(data), onError: (error) => errors.push(error) };
}

export function connectionCases(connect: ConnectTransport): void {
  const it = testOn(connect);
  const itWithHeartbeats = testOn(connect, { limits: { heartbeatMs: 200 } });

  it('serves several clients at once, and closing one leaves the others alone', async (app) => {
    const transport = await app.transport();
    const [leaving, staying] = [await app.agent({ transport, name: 'a' }), await app.agent({ transport, name: 'b' })];
    const user = await app.user({ transport });
    const [failure, answer] = [failureOf(leaving.askUser(textQuestion)), staying.askUser(textQuestion)];
    await eventually(() => user.getState().pending).toHaveLength(2);
    await leaving.close();
    for (const { id, agent } of user.getState().pending) await user.respond(id, { text: `For ${agent}` });
    expect(await failure).toMatchObject({ code: 'unavailable' });
    expect((await answer).text).toBe('For b');
  });

  it('leaves a question pending when its client closes, for a later client to collect', async (app) => {
    const transport = await app.transport();
    const [first, user] = [await app.agent({ transport }), await app.user()];
    const failure = failureOf(first.askUser(textQuestion));
    const { id } = await onlyQuestion(user);
    await Promise.all([first.close(), first.close()]);
    expect(await failure).toMatchObject({ code: 'unavailable' });
    expect(await failureOf(first.questions.get(id))).toMatchObject({ code: 'unavailable' });

    const answer = (await app.agent({ transport })).questions.wait(id);
    await user.respond(id, { text: 'eu' });
    expect((await answer).text).toBe('eu');
  });

  it('leaves nothing behind when clients close before they have connected', async (app) => {
    const agent = await app.agent();
    const failure = failureOf(agent.askUser(textQuestion));
    await agent.close();
    await (await app.user()).close();
    expect(await failure).toMatchObject({ code: 'unavailable' });
  });

  it('tells a user client that the server has closed', async (app) => {
    const user = await app.user();
    await eventually(() => user.getState().connection).toBe('open');
    await app.server.close();
    await eventually(() => user.getState().connection).toBe('offline');
  });

  itWithHeartbeats('passes heartbeats on as they come, and stops one subscription without the other', async (app) => {
    const connection = (await app.transport()).connect();
    const [stopped, kept] = [recorder(), recorder()];
    const stop = connection.subscribe('userFeed', {}, stopped);
    connection.subscribe('userFeed', {}, kept);
    await eventually(() => stopped.events[0]).toMatchObject({ snapshot: true, heartbeatMs: 200 });
    stop();
    const heardBefore = stopped.events.length;
    await eventually(() => kept.events[1]).toEqual({ now: app.clock.now() });
    await eventually(async () => (await app.server.stats()).subscriptions).toBe(1);
    connection.close();
    expect([stopped.events.length, stopped.errors]).toEqual([heardBefore, []]);
  });

  it('gives a refused call or subscription its error, and carries on', async (app) => {
    const connection = (await app.transport()).connect();
    const feed = recorder();
    connection.subscribe('userFeed', { name: ' ' }, feed);
    await eventually(() => feed.errors).toMatchObject([{ code: 'invalid', issues: [{ field: 'user' }] }]);
    expect(await failureOf(connection.call('batch', { ...post, role: 'nobody' }))).toMatchObject({
      code: 'invalid',
      issues: [{ field: 'role' }],
    });
    expect(await connection.call('batch', post)).toMatchObject({ results: [{ value: textQuestion }] });
    connection.close();
  });

  it('rejects the calls in flight when a connection closes, and those made later', async (app) => {
    const connection = (await app.transport()).connect();
    const inFlight = failureOf(connection.call('batch', post));
    connection.close();
    expect(await inFlight).toMatchObject({ code: 'unavailable' });
    expect(await failureOf(connection.call('batch', post))).toMatchObject({ code: 'unavailable' });
  });
}
