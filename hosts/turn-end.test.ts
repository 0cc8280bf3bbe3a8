// The real hosts in their terminals: a turn ends, Telegram's stand-in hears of it, and the reply is the next instruction.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { startBotApi, TOKEN } from '../test/channels/telegram/bot-api.ts';
import { bin, processesWith } from '../test/cli/support.ts';
import { claudeStage } from './support/claude.ts';
import { codexStage } from './support/codex.ts';

const ANN = 101;
const slowly = { timeout: 45_000 };

/** Installs into the host, with a server that has Telegram. */
async function withTelegram(scene, host) {
  const { box, dataFolder, model } = scene;
  const api = await startBotApi({ chats: [ANN] });
  Object.assign(box.env, { ASKUSER_TELEGRAM_API_URL: api.url, ASKUSER_TELEGRAM_TOKEN: TOKEN });
  await box.serve(['--data-dir', dataFolder, '--telegram', String(ANN)]);
  const person = await scene.install(host);
  async function found(find) {
    await expect.poll(find, slowly).toBeDefined();
    return find();
  }
  return {
    api,
    person,
    noticeWith: (words) => found(() => person.getState().notices.find(({ context }) => context.includes(words))),
    cardWith: (words) => found(() => api.messagesIn(ANN).find(({ text }) => text.includes(words))),
    told: () => model.turns.at(-1).text,
    expectNothingLeft: async () => {
      await expect.poll(() => processesWith(bin, basename(box.home), ' hook '), slowly).toEqual([]);
      await expect.poll(() => person.getState().notices).toEqual([]);
    },
  };
}

it('Claude tells Telegram once its terminal is idle, takes the reply, and never holds the terminal', async () => {
  const scene = await claudeStage([]);
  const { model, home } = scene;
  const { api, person, noticeWith, cardWith, told, expectNothingLeft } = await withTelegram(scene, 'claude');
  const stateFile = join(home, '.claude.json');
  // In place of a minute.
  const state = { ...JSON.parse(readFileSync(stateFile, 'utf8')), messageIdleNotifThresholdMs: 1_000 };
  writeFileSync(stateFile, JSON.stringify(state));
  model.queue.push('Tests pass', 'The PR is open', 'It is merged');
  const { enter, exited } = scene.start();

  await api.reply(await cardWith('Tests pass'), 'Open a PR');
  const second = await noticeWith('The PR is open');
  expect(told()).toMatch(/NOT USER INPUT.*Stop.{4}\[askuser\] A reply[^:]*sent from telegram:\\n\\nOpen a PR/);
  expect(told().split('Open a PR')).toHaveLength(2);

  await enter('Merge it');
  await noticeWith('It is merged');
  await scene.expectWithdrawn(second);

  model.limit = { status: 400, error: { type: 'invalid_request_error', message: 'Out of order' } };
  await enter('Deploy it');
  const failure = await noticeWith('Out of order');
  expect(failure.question).toBe('Claude has stopped with an error.');
  model.limit = undefined;
  await person.respond(failure.id, { text: 'Once more' });
  await noticeWith('Done');
  expect(told()).toContain('Once more');

  await enter('/exit');
  await exited;
  await expectNothingLeft();
});

it('Claude is offered no more replies than it takes, and with --print it waits for none', async () => {
  const scene = await claudeStage([]);
  const { api, person, noticeWith, cardWith, expectNothingLeft } = await withTelegram(scene, 'claude');
  scene.model.queue.push(...Array.from({ length: 9 }, (_, turn) => `Turn ${turn}`), 'Printed');
  const { kill } = scene.start();
  for (let turn = 0; turn < 8; turn++) await person.respond((await noticeWith(`Turn ${turn}`)).id, { text: 'Next' });
  expect(await noticeWith('Turn 8')).toMatchObject({
    reply: false,
    question: expect.stringContaining('no more replies'),
  });
  kill('SIGKILL');
  await expectNothingLeft();

  await scene.box.run(['away', 'on']);
  expect(await scene.start(['--print']).exited).toBe(0);
  await cardWith('Printed');
  expect(api.messagesIn(ANN)).toHaveLength(1);
});

it('Codex tells Telegram while away is on, takes the reply, and goes on after a limit', async () => {
  const scene = await codexStage([]);
  const { box, model } = scene;
  const { api, noticeWith, cardWith, told, expectNothingLeft } = await withTelegram(scene, 'codex');
  model.queue.push('Tests are written', 'Tests pass', 'The PR is open');
  const { enter, exited } = await scene.start();

  const first = await noticeWith('Tests are written');
  await enter('Run them');
  const second = await noticeWith('Tests pass');
  await scene.expectWithdrawn(first);
  expect(api.messagesIn(ANN)).toEqual([]);

  await box.run(['away', 'on']);
  await api.reply(await cardWith('Tests pass'), 'Open a PR');
  await cardWith('The PR is open');
  expect(JSON.parse(told()).input.at(-1)).toMatchObject({
    role: 'user',
    content: [{ text: expect.stringMatching(/^\[askuser\] A reply.*sent from telegram:\n\nOpen a PR$/) }],
  });
  expect((await scene.person.history()).items.find(({ id }) => id === second.id).status).toBe('answered');

  let [resetAt, resumedAt] = [0, 0];
  model.queue.push(
    () => {
      resetAt = Math.ceil(Date.now() / 1_000) + 3;
      const window = { 'used-percent': 100, 'window-minutes': 300, 'reset-at': resetAt };
      const headers = Object.fromEntries(
        Object.entries(window).map(([name, value]) => [`x-codex-primary-${name}`, value]),
      );
      model.limit = { headers, error: { type: 'usage_limit_reached', resets_at: resetAt } };
      setImmediate(() => (model.limit = undefined));
    },
    () => {
      resumedAt = Date.now();
      return 'It is merged';
    },
  );
  await enter('Merge it');
  await cardWith('usage limit');
  await expect.poll(() => resumedAt, slowly).toBeGreaterThanOrEqual(resetAt * 1_000);
  await noticeWith('It is merged');
  expect(told()).toContain('The usage limit has reset');

  await enter('/exit');
  await exited;
  await expectNothingLeft();
}, 120_000);

it.each([
  [undefined, 'Codex has finished.', 'Done'],
  [{ status: 400, error: { message: 'Out of order' } }, 'Codex has stopped with an error.', 'Out of order'],
])('"codex exec" tells how it ended while away is on, and takes no reply: %#', async (refusal, question, words) => {
  const scene = await codexStage([]);
  const { noticeWith } = await withTelegram(scene, 'codex');
  await scene.box.run(['away', 'on']);
  scene.model.limit = refusal;
  await (await scene.start(['exec', '--skip-git-repo-check'])).exited;
  expect(await noticeWith(words)).toMatchObject({ question, reply: false });
});
