import { createAgentClient, createUserClient } from 'askuser/client';
import { localTransport, memoryStore } from 'askuser/server';
import { manualClock } from 'askuser/testing';
import { expect, it } from 'vitest';
import { closedLater } from '../stores/support.ts';
import { createLocalServer } from '../support/server.ts';
import { startReceiver } from '../webhooks/receiver.ts';
import { approval, finance, HOUR, startTeam, yes } from './support.ts';

const escalate = [{ afterMs: HOUR, users: ['meg'] }];
const options = { users: finance, quorum: 2, escalate, timeoutMs: 8 * HOUR };

it('tells webhooks, events and metrics of a shared question once, however many it asks', async () => {
  const [receiver, events] = [await startReceiver(), []];
  const { agent, server, clock, fay, meg } = startTeam({
    webhooks: [receiver.webhook],
    onEvent: (event) => events.push(event),
  });
  const { id } = await agent.questions.post(approval, options);
  await fay.respond(id, yes);
  await clock.advance(HOUR);
  await meg.respond(id, yes);
  await server.flush();

  const bodies = Object.fromEntries(
    receiver.requests.map(({ body }) => JSON.parse(body)).map((body) => [body.type, body]),
  );
  expect(receiver.requests).toHaveLength(3);
  expect(bodies).toMatchObject({
    'question.asked': { data: { user: 'fay', users: finance, quorum: 2, escalate } },
    'question.escalated': { data: { users: [...finance, 'meg'], responses: [{ by: 'fay' }] } },
    'question.settled': { data: { status: 'answered', responses: [{ by: 'fay' }, { by: 'meg' }] } },
  });
  expect(events.filter((event) => event.id === id).map(({ type, users }) => [type, users.length])).toEqual([
    ['question.asked', 3],
    ['question.changed', 3],
    ['question.escalated', 4],
    ['question.settled', 4],
  ]);
  expect(await server.metrics()).toContain('askuser_questions_asked_total 1\n');
});

it('escalates once, dated when it fell due, on whichever of two servers runs after a stop', async () => {
  const [store, clock, receiver, events] = [memoryStore(), manualClock(), await startReceiver(), []];
  const start = () =>
    closedLater(
      createLocalServer({
        store,
        clock,
        limits: { maxTimeoutMs: 8 * HOUR },
        webhooks: [receiver.webhook],
        onEvent: (event) => events.push(event),
      }),
    );
  const first = start();
  const agent = closedLater(createAgentClient({ transport: localTransport(first) }));
  const { id, createdAt } = await agent.questions.post(approval, options);
  await first.flush();
  await first.close();
  await clock.advance(3 * HOUR);

  const later = [start(), start()];
  await Promise.all(later.map((server) => server.sweep()));
  await Promise.all(later.map((server) => server.flush()));
  const at = new Date(createdAt.getTime() + HOUR);
  expect(events.filter(({ type }) => type === 'question.escalated')).toMatchObject([
    { id, escalation: { users: ['meg'], at } },
  ]);
  await expect
    .poll(() => receiver.requests.map(({ body }) => JSON.parse(body)).slice(1))
    .toMatchObject([{ type: 'question.escalated', timestamp: at.toISOString() }]);
  const meg = closedLater(createUserClient({ transport: localTransport(later[1]), user: 'meg' }));
  expect((await meg.history({ status: 'pending' })).items).toMatchObject([{ id, escalate: [{ at }] }]);
});
