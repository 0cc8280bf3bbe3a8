import { expect, it } from 'vitest';
import { startBotApi, TOKEN } from '../channels/telegram/bot-api.ts';
import { expectFailure, sandbox } from './support.ts';

const [ANN, STRANGER] = [101, 666];
const ask = ['ask', 'Deploy?', '--option', 'yes=Yes', '--option', 'no=No'];

async function setUp(chats = []) {
  const [box, api] = [await sandbox(), await startBotApi({ chats })];
  // Every process gets the stand-in's address, so that none can call Telegram.
  Object.assign(box.env, { ASKUSER_TELEGRAM_API_URL: api.url });
  async function choose(label) {
    const cardOf = () => api.messagesIn(ANN).find(({ keyboard }) => keyboard.length > 0);
    await expect.poll(cardOf).toBeDefined();
    await api.press(cardOf(), label);
    if (cardOf()?.text.includes('press Send')) await api.press(cardOf(), 'Send');
  }
  return { box, api, choose, env: { ASKUSER_TELEGRAM_TOKEN: TOKEN } };
}

it('pairs a chat by a code that works once, and remembers it for a start with no flag or token', async () => {
  const { box, api, choose, env } = await setUp();
  const first = await box.serveInTerminal(['--telegram'], { env });
  await first.until('█');
  const [, code] = /https:\/\/t\.me\/ask_test_bot\?start=([\w-]{22})\n/.exec(first.seen.stdout);
  expect(await api.say(STRANGER, '/start guess')).toEqual([expect.stringContaining('no longer good')]);
  expect(await api.say(ANN, `/start ${code}`)).toEqual([expect.stringContaining('This chat is paired')]);
  expect(await api.say(STRANGER, `/start ${code}`)).toEqual([expect.stringContaining('no longer good')]);
  await first.until('Telegram is paired');
  const stopped = await first.stop();

  const second = await box.serveInTerminal();
  const asking = box.run(ask);
  await choose(/Yes/);
  expect(JSON.parse((await asking).stdout)).toEqual({ selected: ['yes'] });
  expect(second.seen.stdout).not.toContain('t.me');
  expect(JSON.stringify([stopped, second.seen])).not.toContain(TOKEN);
});

it('takes an id in place of pairing, sends a trial, and serves the server that mcp starts', async () => {
  const { box, api, choose, env } = await setUp([ANN]);
  await (await box.serve(['--telegram', String(ANN)], { env })).stop();
  expect(await box.run(['channels', 'test'])).toMatchObject({ code: 0 });
  expect(api.messagesIn(ANN)).toMatchObject([{ text: expect.stringContaining('trial') }]);

  box.start(['mcp']);
  const asking = box
    .agent({ connectTimeoutMs: 30_000 })
    .askApproval({ question: 'Go?', action: { name: 'go', input: {} } });
  await choose('Approve');
  expect((await asking).by).toEqual(['default']);
});

it('shows in status that it cannot hear, until it can', async () => {
  const { box, api, env } = await setUp([ANN]);
  api.token = '1:another';
  const serving = await box.serve(['--telegram', String(ANN)], { env });
  await serving.until('will connect again');
  const status = async () => (await box.run(['status'])).stdout;
  expect(await status()).toMatch(/Warning +telegram has taken no answers for \d.*401 Unauthorized.*Check the token/);
  api.token = TOKEN;
  await expect.poll(api.isPolled, { timeout: 40_000 }).toBe(true);
  expect(await status()).toMatch(/Channel +telegram, to "default"\n(?!.*no answers)/);
});

it('prints no code into a log', async () => {
  const { box, env } = await setUp();
  const serving = await box.serve([], { env: { ...env, ASKUSER_TELEGRAM: 'true' } });
  await serving.until('--telegram ID');
  expect(serving.seen.stdout).not.toContain('start=');
});

it('says what is wrong with a token, and never prints it', async () => {
  const { box, api, env } = await setUp();
  expectFailure(await box.run(['serve', '--telegram']), 2, 'ASKUSER_TELEGRAM_TOKEN');
  const misplaced = await box.run(['serve', '--telegram', TOKEN], { env });
  expectFailure(misplaced, 2, 'numeric Telegram id');
  api.token = '1:another';
  const serving = await box.serveInTerminal(['--telegram'], { env });
  await serving.until('Check the token');
  expect(JSON.stringify([misplaced, await serving.stop()])).not.toContain(TOKEN);
});
