import { localTransport, memoryStore } from 'askuser/server';
import { manualClock } from 'askuser/testing';
import { expect, it } from 'vitest';
import { eventFor } from '../../packages/server/src/observe/events.ts';
import { revise } from '../support/revise.ts';
import { createLocalServer } from '../support/server.ts';
import { clientsOn, closedAtEnd, eventsOf, onlyQuestion, question } from '../transports/rig.ts';

function start() {
  const [clock, store] = [manualClock(), memoryStore()];
  const server = closedAtEnd(createLocalServer({ clock, store, limits: { maxExtensionMs: 3_600_000 } }));
  const clients = clientsOn(() => localTransport(server));
  return { clock, store, server, agent: clients.agent(), user: clients.user(), elsewhere: clients.user() };
}

it('shows each change to a pending question, asks once, and still delivers the ending', async () => {
  const { clock, agent, user, elsewhere } = start();
  const events = eventsOf(user);
  const answer = agent.askUser(question, { timeoutMs: 1_000, maxExtensionMs: 3_600_000 });
  const asked = await onlyQuestion(user);
  for (const later of [500, 2_000]) {
    await clock.advance(later);
    const expiresAt = clock.now() + 300_000;
    await elsewhere.extend(asked.id);
    await expect.poll(() => user.getState().pending).toEqual([{ ...asked, expiresAt: new Date(expiresAt) }]);
  }
  await clock.advance(299_999);
  await user.respond(asked.id, { text: 'eu' });
  expect(await answer).toEqual({ selected: [], text: 'eu' });
  expect(events).toEqual(['asked pending', 'settled answered']);
});

it("tells the agent's feed, with an ending that outranks the change", async () => {
  const { clock, server, agent, user } = start();
  const { id, expiresAt } = await agent.questions.post(question);
  const heard = [];
  const connection = closedAtEnd(localTransport(server).connect());
  const input = { users: ['default'], targets: [], serving: false };
  connection.subscribe('agentFeed', input, { onData: (event) => heard.push(event.open ?? event.questions?.[0]) });
  await expect.poll(() => heard).toEqual([{ [id]: 0 }]);
  await clock.advance(1);
  await user.extend(id);
  await expect.poll(() => heard[1]).toMatchObject({ id, status: 'pending', version: 1, expiresAt: +expiresAt + 1 });
  await agent.questions.cancel(id);
  await expect.poll(() => heard[2]).toMatchObject({ id, status: 'cancelled', version: 2 });
});

it('makes an event of a new version, and none of a rewrite', () => {
  const before = { kind: 'question', id: 'q', status: 'pending' };
  expect(eventFor({ before, after: { ...before, version: 1 } }, 0)?.type).toBe('question.changed');
  expect(eventFor({ before, after: { ...before } }, 0)).toBeUndefined();
});

it('sends no field of a stored record that its views do not list', async () => {
  const { store, agent, user } = start();
  const { id } = await agent.questions.post(question);
  await revise(store, id, { internal: 'not for readers' });
  const seen = [await agent.questions.get(id), await user.history(), await user.skip(id)];
  expect(JSON.stringify(seen)).not.toContain('internal');
});
