import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { createUserClient } from 'askuser/client';
import { localTransport } from 'askuser/server';
import { expect, it } from 'vitest';
import { closedServer, closing, standIn } from '../local/support.ts';
import { temporaryFile } from '../stores/support.ts';
import { describeIfPresent } from '../support/requirements.ts';

const bun =
  process.env.BUN_PATH ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'bun'))
    .find((path) => existsSync(path));
const describeWithBun = describeIfPresent(bun !== undefined, 'Bun is not on PATH. Install it, or set BUN_PATH.');

describeWithBun('on Bun', () => {
  it.each([
    ['WebSocket', 'the memory store'],
    ['WebSocket', 'SQLite'],
    ['HTTP', 'the memory store'],
    ['HTTP', 'SQLite'],
  ])(
    'a round trip works over %s on %s, and close() leaves nothing running',
    { timeout: 60_000 },
    async (over, store) => {
      const settings = { over, path: store === 'SQLite' ? temporaryFile() : undefined };
      // Not bundled: Bun replaces the package `ws` with its own, which a bundle would hide.
      const args = [
        '--no-install',
        '--conditions=askuser-source',
        join(import.meta.dirname, 'on-bun.ts'),
        JSON.stringify(settings),
      ];
      const { stdout, stderr } = await promisify(execFile)(bun, args, { timeout: 30_000 });
      expect(stderr).toBe('');
      expect(JSON.parse(stdout)).toEqual({
        isBun: true,
        answer: { selected: [], text: 'Zürich' },
        socketsOpened: over === 'WebSocket' ? 2 : 0,
        isStillServing: false,
      });
    },
  );

  it('SQLite stores open and close, one after another', async () => {
    const code = `import { sqliteStore } from 'askuser/server/sqlite';
      for (const [rev, path] of ${JSON.stringify([temporaryFile(), temporaryFile()])}.entries()) {
        const store = sqliteStore({ path });
        await store.open();
        console.log(await store.commit('a', { expectedRev: 0, rev: rev + 1, time: 1, dueAt: null, rows: [], messages: [] }));
        await store.close();
      }`;
    const args = ['--no-install', '--conditions=askuser-source', '-e', code];
    expect(await promisify(execFile)(bun, args, { timeout: 30_000 })).toEqual({ stdout: 'ok\nok\n', stderr: '' });
  });

  it.each(['WebSocket', 'HTTP'])(
    'a client with no token, over %s, asks only a server that proves itself',
    async (over) => {
      const program = join(import.meta.dirname, '../local/on-bun.ts');
      const ask = async (...url) => {
        const args = ['--no-install', '--conditions=askuser-source', program, over, ...url];
        return (await promisify(execFile)(bun, args, { timeout: 30_000 })).stdout.trim();
      };
      expect(await ask()).toBe('Zürich');

      const { server, url, port } = await closedServer();
      const user = closing(createUserClient({ transport: localTransport(server) }));
      user.on('asked', ({ id }) => user.respond(id, { text: 'Bern' }));
      expect(await ask(url)).toBe('Bern');

      await user.close();
      await server.close();
      const other = await standIn({ port });
      expect(await ask(url)).toMatch(/did not prove/);
      expect(other.heard.join()).not.toMatch(/Where|local_/);
    },
  );
});
