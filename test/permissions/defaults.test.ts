import { createServer } from 'node:http';
import { createAgentClient } from 'askuser/client';
import { createAskUserServer, localTransport, memoryStore } from 'askuser/server';
import { expect, it, onTestFinished } from 'vitest';
import { failureOf } from '../support/app.ts';

function serverWith(options) {
  const server = createAskUserServer({ store: memoryStore(), ...options });
  onTestFinished(() => server.close());
  return server;
}

it.each([[undefined], [{}], [{ store: memoryStore }]])(
  'refuses to make a server from %o, and names the stores',
  (options) => {
    expect(() => createAskUserServer(options)).toThrow(
      expect.objectContaining({
        code: 'invalid',
        message: expect.stringMatching(/^store is required.*sqliteStore.*postgresStore.*memoryStore\(\)/),
      }),
    );
  },
);

it.each([[{}], [{ trustLocalCallers: false }], [{ trustLocalCallers: 'false' }]])(
  'neither listens nor attaches with %o, and names the remedy',
  async (options) => {
    const server = serverWith(options);
    const app = createServer();
    const refusal = {
      code: 'invalid',
      message: expect.stringMatching(/^authenticate is required.*trustLocalCallers: true/),
    };
    expect(await failureOf(server.listen({ port: 0 }))).toMatchObject(refusal);
    expect(() => server.attach(app)).toThrow(expect.objectContaining(refusal));
    expect(app.listenerCount('upgrade')).toBe(0);
  },
);

it.each([
  [{ trustLocalCallers: true }, 200],
  [{ trustAllCallers: true }, 200],
  [{ authenticate: () => null }, 401],
  [{ authenticate: () => null, trustLocalCallers: true }, 401],
])('listens with %o, and answers a caller that has no token with %i', async (options, status) => {
  const { url } = await serverWith(options).listen({ port: 0 });
  expect((await fetch(`${url}/v1/questions`)).status).toBe(status);
});

it('serves its own process with no such option', async () => {
  const agent = createAgentClient({ transport: localTransport(serverWith({})) });
  onTestFinished(() => agent.close());
  expect((await agent.questions.post({ type: 'text', question: 'Which region?' })).status).toBe('pending');
});
