// What the holder of the local token may do on a server as the command makes it.
import { createAgentClient, createUserClient, webSocketTransport } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { describe, expect, it } from 'vitest';
import { provenFetch } from '../../packages/client/src/local/index.ts';
import { agentAt, closedServer, closing } from './support.ts';

const approval = { type: 'approval', question: 'Go?', action: { name: 'go', input: {} }, remember: 'Always' };
const alice = { role: 'user', name: 'alice' };

describe.each([
  ['with no authenticate', {}],
  ['beside authenticate', { authenticate: ({ token }) => (token === 'alice' ? alice : null) }],
])('the local token, %s,', (_title, options) => {
  async function setUp() {
    const { server, url } = await closedServer(options);
    const rest = async (path, body?) => {
      const reply = await (await provenFetch({ url }, `/v1${path}`, { body })).json();
      return reply.error?.code ?? reply;
    };
    const person = closing(createUserClient({ transport: localTransport(server), user: 'alice' }));
    return { server, url, rest, person };
  }

  it('asks and reads under any name, and cannot answer, skip, extend or revoke', async () => {
    const { url, rest, person } = await setUp();
    const { id } = await rest('/questions', { ...approval, agent: 'deployer', user: 'alice' });
    for (const name of [{}, { user: 'alice' }]) {
      expect(await rest(`/questions/${id}/respond`, { approved: true, ...name })).toBe('forbidden');
      expect(await rest(`/questions/${id}/skip`, name)).toBe('forbidden');
      expect(await rest(`/questions/${id}/extend`, name)).toBe('forbidden');
      expect(await rest('/grants/g/revoke', name)).toBe('forbidden');
    }
    const reader = closing(createUserClient({ transport: webSocketTransport({ url }), user: 'alice' }));
    await expect(reader.respond(id, { approved: true })).rejects.toMatchObject({ code: 'forbidden' });
    expect(await rest(`/questions/${id}`)).toMatchObject({ status: 'pending' });
    expect((await rest('/audit')).items).toMatchObject([{ id }]);
    await person.respond(id, { approved: true });
    expect((await reader.history()).items).toMatchObject([{ id, status: 'answered' }]);
  });

  it("cannot be the server's own agent, nor touch what that has asked", async () => {
    const { server, url, rest, person } = await setUp();
    const own = closing(createAgentClient({ transport: localTransport(server), name: 'askuser', user: 'alice' }));
    const { id } = await own.questions.post(approval, { key: 'k' });
    expect(await rest('/questions', { ...approval, agent: 'askuser', user: 'alice', key: 'k' })).toBe('forbidden');
    await expect(agentAt(url, undefined, { name: 'askuser' }).questions.list()).rejects.toThrow(/server's own/);
    expect(await rest(`/questions/${id}/cancel`, {})).toBe('not_found');
    await person.respond(id, { approved: true });
    for (const step of ['claim', 'complete', 'release'])
      expect(await rest(`/approvals/${id}/${step}`, { key: 'try' })).toBe('not_found');
  });

  it('follows a feed, and is not a person who is watching', async () => {
    const { server, url, rest } = await setUp();
    const reader = closing(createUserClient({ transport: webSocketTransport({ url }), user: 'bob' }));
    await rest('/questions', { ...approval, user: 'bob' });
    await expect.poll(() => reader.getState().pending).toHaveLength(1);
    expect(server.isWatching('bob')).toBe(false);
    await expect.poll(() => server.isWatching('alice')).toBe(true);
  });

  it('opens the metrics, and a caller without it gets nothing', async () => {
    const { url } = await setUp();
    expect((await provenFetch({ url }, '/metrics')).status).toBe(200);
    expect((await fetch(`${url}/metrics`)).status).toBe(403);
    expect((await fetch(`${url}/v1/questions`)).status).toBe(401);
    expect((await fetch(`${url}/v1/questions`, { headers: { authorization: 'Bearer local_x' } })).status).toBe(401);
  });
});

it('a call with no credential is told the step that gives one', async () => {
  const { url } = await closedServer();
  const { error } = await (await fetch(`${url}/v1/questions`)).json();
  expect(error.message).toContain('askuser token --header | curl -H @-');
});
