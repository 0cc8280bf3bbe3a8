import { webSocketTransport } from 'askuser/client';
import { expect, it } from 'vitest';
import { openSocket, serve } from '../support/served.ts';

// Nothing on the wire tells a page that knows only plain questions from a client of one's own, until it answers.
it.each([
  ['approvals', { type: 'approval', question: 'Drop?', action: { name: 'drop', input: {} } }],
  ['forms', { type: 'form', question: 'Who?', fields: [{ id: 'a', type: 'text', label: 'A', optional: true }] }],
])('tells a client that knows no %s to upgrade, and decides nothing', async (kind, question) => {
  const { url, newAgent } = await serve();
  const agent = newAgent(webSocketTransport);
  const { id } = await agent.questions.post(question);
  const { call } = await openSocket(url);
  const commands = [['questions.respond', { id, selected: [], text: 'Yes' }, true]];
  const { value } = await call('mutation', 'batch', { role: 'user', commands });
  expect(value.results[0].error.message).toContain(`knows no ${kind} is too old: upgrade askuser there.`);
  expect((await agent.questions.get(id)).status).toBe('pending');
});

it("refuses the feed that the first release's user client asks for, and says to upgrade", async () => {
  const { call } = await openSocket((await serve()).url);
  const { error } = await call('subscription', 'userFeed', { name: 'ann', brief: true });
  expect(error).toMatchObject({ code: 'invalid', message: expect.stringContaining('too old: upgrade askuser there') });
  const { value } = await call('subscription', 'userFeed', { name: 'ann', brief: true, pieces: true });
  expect(value).toMatchObject({ snapshot: true });
});
