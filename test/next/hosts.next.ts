import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createUserClient } from 'askuser/client';
import { createAskUserServer, localTransport, memoryStore } from 'askuser/server';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { build, example, start } from './next.ts';

describe('Next.js on webpack, with no configuration', () => {
  let app: Awaited<ReturnType<typeof start>>;
  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), 'askuser-next-'));
    cpSync(new URL('bare-app', import.meta.url), folder, { recursive: true });
    symlinkSync(join(example, 'node_modules'), join(folder, 'node_modules'), 'junction');
    await build(folder, '--webpack');
    app = await start(folder, {});
    return async () => {
      await app.kill();
      rmSync(folder, { recursive: true });
    };
  });

  async function post(path, body?) {
    const response = await fetch(app.url + path, { method: 'POST', body });
    expect(response.status, app.log()).toBe(200);
    return response.json();
  }

  it('sends and receives WebSocket frames, and leaves the environment as it was', async () => {
    // `ws` turns to its addon only for frames of some length.
    const question = 'which region? '.repeat(20).trim();
    expect(await post('/socket', question)).toEqual({ text: question.toUpperCase(), variable: null });
  });

  it("shares a server on globalThis among bundles, and gives that advice for a module's own", async () => {
    expect(await post('/twice')).toEqual({
      ofProcess: 'pending',
      ofModule: expect.stringMatching(/in use by another askuser server.*keep the server on globalThis/),
    });
  });

  it('asks from the edge runtime, whose nextTick throws', async () => {
    const server = createAskUserServer({ store: memoryStore(), trustLocalCallers: true });
    const user = createUserClient({ transport: localTransport(server) });
    onTestFinished(() => user.close().then(() => server.close()));
    user.on('asked', ({ id }) => user.respond(id, { text: 'North' }));
    const { url } = await server.listen({ port: 0 });
    expect(await post('/api/edge', url)).toEqual({ text: 'North', nextTick: expect.stringContaining('not supported') });
  });
});
