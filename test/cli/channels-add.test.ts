import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { describeWithMailpit, newMailbox, useMailpit } from '../channels/programs.ts';
import { labelsOf, startSlack } from '../channels/slack/stand-in/index.ts';
import { startBotApi, TOKEN } from '../channels/telegram/bot-api.ts';
import { signedIn, tryToApprove } from '../local/closed.ts';
import { expectFailure, nextPending, sandbox } from './support.ts';

const ANN = 101;
const ask = ['approve', 'Deploy?', '--action', 'deploy'];

async function setUp(chats = []) {
  const [box, api] = [await sandbox(), await startBotApi({ chats })];
  const env = { ASKUSER_TELEGRAM_API_URL: api.url, ASKUSER_TELEGRAM_TOKEN: TOKEN };
  const card = () => api.messagesIn(ANN).find(({ keyboard }) => keyboard.length > 0);
  async function approve() {
    await expect.poll(card).toBeDefined();
    await api.press(card(), 'Approve');
  }
  const status = async () => JSON.parse((await box.run(['status', '--json'])).stdout);
  return { box, api, env, approve, status };
}

it('pairs a chat with the running server, sends what is pending, and turns it off again', async () => {
  const { box, api, env, approve, status } = await setUp();
  await box.run(['up']);
  const { pid } = await status();
  const token = (await box.run(['token'])).stdout;
  const asking = box.run(ask);
  await nextPending(box.reader());

  const adding = await box.startInTerminal(['channels', 'add', 'telegram'], { env });
  await adding.until('█');
  const [, code] = /\?start=([\w-]{22})\n/.exec(adding.seen.stdout);
  expect(await api.say(ANN, `/start ${code}`)).toContainEqual(expect.stringContaining('This chat is paired'));
  expect(await adding.done).toMatchObject({ code: 0, stdout: expect.stringContaining('now go to telegram') });
  await approve();
  expect((await asking).code).toBe(0);
  expect(await status()).toMatchObject({ pid, channels: [{ name: 'telegram', users: ['default'] }] });
  expect((await box.run(['token'])).stdout).toBe(token);
  const log = readFileSync(join(box.env.ASKUSER_DATA_DIR, `server-${box.port}.log`), 'utf8');
  for (const secret of [code, TOKEN]) expect(log).not.toContain(secret);

  await box.run(['channels', 'forget', 'telegram']);
  expect(await status()).toMatchObject({ pid, channels: [] });
});

it.each(['serve', 'up'])('lets %s --telegram take over while an agent waits, and sends its question', async (name) => {
  const { box, env, approve, status } = await setUp([ANN]);
  await box.start(['mcp']).until('Started the server');
  const asking = box.run(ask);
  await nextPending(box.reader());
  await box.start([name, '--telegram', String(ANN)], { env }).until('Channel   telegram');
  await approve();
  expect((await asking).code).toBe(0);

  await box.run(['channels', 'forget', 'telegram', '--user', 'default']);
  expect(await status()).toMatchObject({ startedBy: name, channels: [{ name: 'telegram', users: [] }] });
});

it('adds nothing that does not work, and prints no code into a pipe', async () => {
  const { box, env, status } = await setUp();
  expectFailure(await box.run(['channels', 'add', 'email']), 2, 'Say where to send to');
  const wrong = { ...env, ASKUSER_TELEGRAM_TOKEN: `${TOKEN}x` };
  expectFailure(await box.run(['channels', 'add', 'telegram'], { env: wrong }), 1, 'was not added');
  expect(box.servers()).toEqual([]);
  const { code, stdout } = await box.run(['channels', 'add', 'telegram'], { env });
  expect([code, stdout]).toEqual([0, expect.stringContaining('printed only to a terminal')]);

  // Only the server can find this out, once it has closed for the reload.
  box.write('data/link-secret', 'short');
  const adding = ['channels', 'add', 'telegram', '--public-url', 'https://ask.example.com'];
  expectFailure(await box.run(adding, { env }), 2, 'The link secret');
  expect(await status()).toMatchObject({ hasTokens: false, channels: [{ name: 'telegram' }] });
  expect((await box.run(['channels', 'list'])).stdout).not.toContain('example.com');
});

it('pairs a Slack member, who gets what is pending once the owner approves', async () => {
  const [{ box, owner, ownQuestion }, slack] = [await signedIn(), await startSlack()];
  const { botToken, appToken, apiUrl } = slack.options;
  const env = { ASKUSER_SLACK_API_URL: apiUrl, ASKUSER_SLACK_BOT_TOKEN: botToken, ASKUSER_SLACK_APP_TOKEN: appToken };
  const ann = slack.person('UANN000001');
  const card = () => ann.messages().find((message) => labelsOf(message).includes('Approve'));
  const asking = box.run(ask);
  await nextPending(owner);

  const adding = await box.startInTerminal(['channels', 'add', 'slack'], { env });
  await adding.until(/first:\n.+\n/);
  await expect.poll(slack.connections).toBe(1);
  await ann.say(/first:\n(.+)\n/.exec(adding.seen.stdout)[1]);
  const { id } = await ownQuestion();
  expect(card()).toBeUndefined();
  await owner.respond(id, { approved: true });
  expect(await adding.done).toMatchObject({ code: 0, stdout: expect.stringContaining('now go to slack') });
  await expect.poll(card).toBeDefined();
  await ann.press('Approve', card());
  expect((await asking).code).toBe(0);
});

describeWithMailpit('channels add email', () => {
  const mailpit = useMailpit();

  it('mails a link to what is pending, once the owner approves', async () => {
    const [{ box, owner, ownQuestion }, mailbox] = [await signedIn(), newMailbox()];
    const asking = box.run(ask);
    const { id } = await nextPending(owner);
    const env = { ASKUSER_SMTP: mailpit.smtp };
    const adding = await box.startInTerminal(['channels', 'add', 'email', mailbox], { env });
    const question = await ownQuestion();
    expect(JSON.stringify(question)).not.toContain('ss-word');
    expect(await mailpit.read(mailbox)).toEqual([]);
    await owner.respond(question.id, { approved: true });
    expect(await adding.done).toMatchObject({ code: 0, stdout: expect.stringContaining('now go to email') });
    await expect.poll(() => mailpit.read(mailbox)).toHaveLength(1);
    const [, link] = /#link=([\w.-]+)/.exec((await mailpit.read(mailbox))[0].Text);
    expect(await tryToApprove(box, id, link)).toBe(200);
    expect((await asking).code).toBe(0);
  });
});
