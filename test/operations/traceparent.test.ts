import { expect, it } from 'vitest';
import { failureOf, startApp } from '../support/app.ts';
import { startReceiver } from '../webhooks/receiver.ts';

const traceparent = '00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01';
const question = { type: 'text', question: 'Which region?' };

it("carries a task's trace to its handler, to what that asks, and to their events and webhooks", async () => {
  const receiver = await startReceiver();
  const events = [];
  const { server, agent, user, newAgent } = startApp({ webhooks: [receiver.webhook], onEvent: (e) => events.push(e) });
  user.on('asked', ({ id }) => user.respond(id, { text: 'eu' }));
  newAgent({ name: 'coder' }).serve(async (task) => (await task.askUser(question)) && task.traceparent);
  expect(await agent.askAgent({ to: 'coder', instruction: 'Deploy' }, { traceparent })).toBe(traceparent);
  await server.flush();
  const ofItems = events.filter(({ type }) => /^(question|task)\./.test(type));
  expect(ofItems.map((event) => event.traceparent)).toEqual(Array(5).fill(traceparent));
  expect(receiver.verified().map(({ data }) => data.traceparent)).toEqual(Array(3).fill(traceparent));
  expect(receiver.requests.map(({ headers }) => headers.traceparent)).toEqual(Array(3).fill(traceparent));
});

it('keeps the first trace when a key is used again, and refuses what is no trace', async () => {
  const { agent } = startApp();
  await agent.questions.post(question, { key: 'k', traceparent });
  const again = await agent.questions.post(question, { key: 'k', traceparent: traceparent.replace('4b', '5b') });
  expect(again.traceparent).toBe(traceparent);
  for (const bad of ['trace-1', `${traceparent}\r\nx: y`, `00-${'0'.repeat(32)}-00f067aa0ba902b7-01`]) {
    const { message } = await failureOf(agent.questions.post(question, { traceparent: bad }));
    expect(message).toMatch(/^traceparent must be a W3C trace context/);
  }
});
