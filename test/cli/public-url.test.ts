// A proxy that rewrites Host and adds no header passes an outsider's request on just as these tests send theirs.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { startBotApi, TOKEN } from '../channels/telegram/bot-api.ts';
import { send } from '../support/served.ts';
import { sandbox } from './support.ts';

const ANN = 101;
const publicUrl = 'https://ask.example.com';
const input = JSON.stringify({
  hook_event_name: 'PermissionRequest',
  session_id: 'session',
  cwd: '/srv/shop',
  tool_name: 'Bash',
  tool_input: { command: 'ls' },
});
const decisionOf = async (hook) => JSON.parse((await hook.done).stdout).hookSpecificOutput.decision;

async function setUp() {
  const [box, api] = [await sandbox(), await startBotApi({ chats: [ANN] })];
  const env = { ASKUSER_TELEGRAM_API_URL: api.url, ASKUSER_TELEGRAM_TOKEN: TOKEN };
  const serve = () => box.serve(['--telegram', String(ANN), '--public-url', publicUrl], { env });
  async function card() {
    await expect.poll(() => api.messagesIn(ANN)).toHaveLength(1);
    return api.messagesIn(ANN)[0];
  }
  return { box, api, serve, card, statusOnTrust: async () => (await send(`${box.url}/v1/questions`)).status };
}

it("has a hook's server trust nobody, ask in the chat, and rewrite the message", async () => {
  const { box, api, serve, card, statusOnTrust } = await setUp();
  await (await serve()).stop();
  const hook = box.start(['hook', 'codex'], { input });
  const asked = await card();
  expect([asked.text, await statusOnTrust()]).toEqual([expect.stringContaining('codex asks for approval'), 401]);
  api.tap(asked, 'Approve');
  expect(await decisionOf(hook)).toEqual({ behavior: 'allow' });
  await expect
    .poll(() => api.messagesIn(ANN))
    .toMatchObject([{ keyboard: [], text: expect.stringContaining('Approved by you, in Telegram') }]);
});

it('lets a hook with no token ask through the server that was given the URL, and take over from it', async () => {
  const { box, api, serve, card, statusOnTrust } = await setUp();
  const serving = await serve();
  const hook = box.start(['hook', 'codex'], { input });
  const asked = await card();
  await serving.stop();
  await hook.until('Started the server');
  expect(await statusOnTrust()).toBe(401);
  api.tap(asked, 'Deny');
  expect(await decisionOf(hook)).toMatchObject({ behavior: 'deny' });
});

it('opens the inbox with no token in the arguments of the browser', async () => {
  const { box, serve } = await setUp();
  await (await serve()).stop();
  const BROWSER = box.write('browser', '#!/bin/sh\necho "$@" > "$0.log"\n', 0o755);
  box.start(['hook', 'codex', '--no-channels'], { input, env: { BROWSER } });
  await expect.poll(() => readFileSync(`${BROWSER}.log`, 'utf8')).toBe(`${box.url}/\n`);
});

it('has every later serve need tokens, until the URL is forgotten', async () => {
  const { box, serve, statusOnTrust } = await setUp();
  await (await serve()).stop();
  for (const flags of [[], ['--no-channels']]) {
    const serving = await box.serve(flags);
    expect([await statusOnTrust(), serving.seen.stdout]).toEqual([401, expect.stringContaining(publicUrl)]);
    await serving.stop();
  }
  expect((await box.run(['channels', 'forget', 'all'])).stderr).toContain(`Also forgot ${publicUrl}`);
  expect((await box.serve()).seen.stdout).toContain('only devices');
  expect(await statusOnTrust()).toBe(401);
});

it('does not remember a URL that came with no channel, and the next server trusts nobody', async () => {
  const { box, statusOnTrust } = await setUp();
  await (await box.serve(['--public-url', publicUrl])).stop();
  expect((await box.serve()).seen.stdout).not.toContain(publicUrl);
  expect(await statusOnTrust()).toBe(401);
});
