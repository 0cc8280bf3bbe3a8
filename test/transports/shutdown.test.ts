import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createAgentClient, createUserClient, httpTransport, webSocketTransport } from 'askuser/client';
import { expect, it, onTestFinished } from 'vitest';
import { closedAtEnd, onlyQuestion, question } from './rig.ts';

const program = fileURLToPath(new URL('embedding-app.ts', import.meta.url));

async function startApp(host, path, port = 0) {
  const args = ['--conditions=askuser-source', '--import', 'tsx', program, host, path, String(port)];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  return { child, exited, port: Number(String(await once(child.stdout, 'data'))) };
}

it.each([
  ['Express', webSocketTransport],
  ['Hono', httpTransport],
])('lets %s exit with clients open, and they carry on with its successor', async (host, transportOfUser) => {
  const folder = mkdtempSync(join(tmpdir(), 'askuser-shutdown-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const first = await startApp(host, join(folder, 'askuser.db'));
  const url = `http://127.0.0.1:${first.port}/askuser`;
  const user = closedAtEnd(createUserClient({ transport: transportOfUser({ url, token: 'user' }) }));
  const agent = closedAtEnd(createAgentClient({ transport: httpTransport({ url, token: 'agent' }) }));
  const answer = agent.askUser(question);
  const { id } = await onlyQuestion(user);

  first.child.kill('SIGTERM');
  expect(await first.exited).toEqual([0, null]);
  await startApp(host, join(folder, 'askuser.db'), first.port);
  await user.respond(id, { text: 'eu' });
  expect(await answer).toMatchObject({ text: 'eu' });
});
