import { fork } from 'node:child_process';
import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { reservePort } from '../../cli/support.ts';
import { temporaryFile } from '../../stores/support.ts';
import { bundled } from '../../support/bundle.ts';
import { startBotApi, TOKEN } from './bot-api.ts';

const roles = bundled(import.meta.dirname, 'roles.ts');

function run(role, settings) {
  const child = fork(roles, [role, JSON.stringify(settings)], { execArgv: [] });
  const closed = once(child, 'close');
  async function kill() {
    child.kill('SIGKILL');
    await closed;
  }
  onTestFinished(kill);
  const next = () => once(child, 'message').then(([message]) => message);
  return { child, kill, next, first: next() };
}

it.each(['while it is down', 'once it is back'])('outlasts a killed server, with Approve pressed %s', async (when) => {
  const [api, port] = [await startBotApi({ chats: [101] }), await reservePort()];
  const settings = { path: temporaryFile(), port, token: TOKEN, apiUrl: api.url, people: { alice: 101 } };
  const server = run('server', settings);
  await server.first;
  const agent = run('agent', { url: `http://127.0.0.1:${port}` });
  await expect.poll(() => api.messagesIn(101)).toHaveLength(1);
  const [card] = api.messagesIn(101);
  expect(card.text).toContain('billing asks for approval\nRefund order 42?');
  server.child.send('flush');
  await server.next();

  await server.kill();
  if (when === 'while it is down') api.tap(card, 'Approve');
  await run('server', settings).first;
  if (when === 'once it is back') api.tap(card, 'Approve');

  expect(await agent.first).toMatchObject({ input: { order: 42 }, by: ['alice'] });
  const rewritten = { id: card.id, keyboard: [], text: expect.stringContaining('Approved by you, in Telegram.') };
  await expect.poll(() => api.messagesIn(101)).toMatchObject([rewritten]);
});
