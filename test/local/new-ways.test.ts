// Once someone has signed in, the server runs without any new way to answer until they approve it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { startBotApi, TOKEN } from '../channels/telegram/bot-api.ts';
import { newDevice, postLocal, signInCode } from '../cli/device.ts';
import { expectFailure, nextPending, reservePort, sandbox } from '../cli/support.ts';
import { failureOf } from '../support/app.ts';
import { approve, signedIn, tryToApprove } from './closed.ts';

const trust = ['--trust-local-callers'];
const [ANN, EVE] = [101, 666];
const secret = { ASKUSER_TOKEN_SECRET: 'a secret that the agent has made up itself' };
const listStatus = async ({ url }, token) =>
  (
    await fetch(`${url}/v1/questions`, {
      headers: { connection: 'close', ...(token && { authorization: `Bearer ${token}` }) },
    })
  ).status;
const userToken = async (box, name, env) => (await box.run(['token', 'user', name], { env })).stdout.trim();

async function withTelegram() {
  const api = await startBotApi({ chats: [ANN, EVE] });
  const cardIn = (chat) => api.messagesIn(chat).findLast(({ keyboard }) => keyboard.length > 0);
  return { api, cardIn, env: { ASKUSER_TELEGRAM_API_URL: api.url, ASKUSER_TELEGRAM_TOKEN: TOKEN } };
}

it.each([
  [trust, {}],
  [[], { ASKUSER_TRUST_LOCAL_CALLERS: '1' }],
])('opens a server that has no owner, with %j %j', async (args, env) => {
  const box = await sandbox();
  const serving = await box.serve(args, { env });
  expect(await listStatus(box)).toBe(200);
  await serving.stop();
  await box.serve([], { env: { ASKUSER_TRUST_LOCAL_CALLERS: 'false' } });
  expect(await listStatus(box)).toBe(401);
});

it('trusts local callers only once that is approved, and asks again after a run without it', async () => {
  const { box, owner, ownQuestion, restart, status } = await signedIn();
  await (await restart(trust)).until('waits for an approval');
  const question = await ownQuestion();
  expect(question.action.input.who).toContain('--trust-local-callers');
  expect(await tryToApprove(box, question.id)).toBe(401);
  expect((await status()).heldBack).toEqual([question.action.input.who]);
  await owner.respond(question.id, { approved: true });
  await expect.poll(() => listStatus(box)).toBe(200);
  await restart(trust);
  expect(await listStatus(box)).toBe(200);

  await restart();
  await restart(trust);
  await owner.respond((await ownQuestion()).id, { approved: false });
  expect(await listStatus(box)).toBe(401);
});

it('counts no approval from a caller that is merely trusted', async () => {
  const { box, owner, ownQuestion } = await signedIn(trust);
  const planted = await newDevice(box);
  expect(await tryToApprove(box, (await ownQuestion()).id)).toBe(200);
  await expect.poll(planted.state).toBe('refused');
  const wanted = await newDevice(box);
  await owner.respond((await ownQuestion()).id, { approved: true });
  await expect.poll(wanted.state).toBe('ready');
});

it.each([
  ['a secret', [], secret],
  ['a public URL', ['--public-url', 'https://ask.example.com'], {}],
  ['an outside host', ['--host', '0.0.0.0'], {}],
])('takes no signed token for a person until %s is approved', async (_title, args, env) => {
  const { box, owner, ownQuestion, restart, status } = await signedIn();
  const serving = await restart(args, { env });
  const token = await userToken(box, 'default', env);
  const { id } = await ownQuestion();
  expect(await tryToApprove(box, id, token)).toBe(401);
  expect(await status()).toMatchObject({ url: box.url, hasTokens: false });
  await owner.respond(id, { approved: true });
  await serving.until(/Access +with a token/);
  expect(await listStatus(box, token)).toBe(200);
});

it('sends nothing to a new chat until it is approved, and then lets that chat approve a device', async () => {
  const { api, cardIn, env } = await withTelegram();
  const { box, owner, ownQuestion } = await signedIn();
  const adding = await box.startInTerminal(['channels', 'add', 'telegram', String(ANN)], { env });
  await adding.until('approv');
  const question = await ownQuestion();
  expect(question.action.input.who).toContain(String(ANN));
  expect(JSON.stringify(question)).not.toContain(TOKEN);
  expect(api.messagesIn(ANN)).toEqual([]);
  await owner.respond(question.id, { approved: true });
  expect((await adding.done).code).toBe(0);

  const newcomer = await newDevice(box);
  await expect.poll(() => cardIn(ANN)).toBeDefined();
  await api.press(cardIn(ANN), 'Approve');
  await expect.poll(newcomer.state).toBe('ready');
});

it('holds back an address that is paired, listed in a file, or reached through another server', async () => {
  const [{ api, cardIn, env }, other] = [await withTelegram(), await withTelegram()];
  const { box, owner, ownQuestion, restart, status } = await signedIn(['--telegram', String(ANN)], { env });
  const usersReached = async () => (await status()).channels[0].users;
  box.run([...approve, '--user', 'eve']);
  const adding = await box.startInTerminal(['channels', 'add', 'telegram', '--user', 'eve'], { env });
  await adding.until('█');
  const [, code] = /\?start=([\w-]{22})\n/.exec(adding.seen.stdout);
  expect(await api.say(EVE, `/start ${code}`)).toContainEqual(expect.stringContaining('once that is approved'));
  await owner.respond((await ownQuestion()).id, { approved: false });
  expect((await adding.done).code).toBe(9);
  expect(await usersReached()).toEqual(['default']);

  await restart(['--people', box.write('people.json', JSON.stringify({ fay: { telegram: EVE } }))]);
  expect((await ownQuestion()).action.input.who).toContain('"fay"');
  expect(await usersReached()).toEqual(['default']);
  expect(cardIn(EVE)).toBeUndefined();

  await restart(['--telegram', String(ANN)], { env: other.env });
  expect((await ownQuestion()).action.input.who).toContain(new URL(other.api.url).host);
  expect(await usersReached()).toEqual([]);
});

it('keeps approved addresses through --no-channels, and turns links off under another secret', async () => {
  const topic = 'a-topic-that-nobody-could-guess';
  const ntfy = ['--ntfy', `http://127.0.0.1:${await reservePort()}/${topic}`];
  const { ownQuestion, restart, status } = await signedIn(ntfy);
  await restart(['--no-channels']);
  await restart();
  expect(await status()).toMatchObject({
    channels: [{ users: ['default'] }],
    linkUrl: expect.any(String),
    heldBack: [],
  });

  await restart([], { env: { ASKUSER_LINK_SECRET: secret.ASKUSER_TOKEN_SECRET } });
  const now = await status();
  expect(now).toMatchObject({ channels: [], heldBack: [expect.stringContaining('ntfy')] });
  expect(now.linkUrl).toBeUndefined();
  expect(JSON.stringify([now, await ownQuestion()])).not.toContain(topic);
});

it.each(['--db', '--data-dir'])(
  'keeps to its database until the one that %s names is approved, and takes the devices along',
  async (flag) => {
    const { box, device, owner, ownQuestion, restart, status } = await signedIn();
    const before = (await status()).database;
    const elsewhere = join(box.home, 'elsewhere');
    await restart([flag, elsewhere]);
    const question = await ownQuestion();
    expect(question.action.input.who).toContain(elsewhere);
    expect((await status()).database).toBe(before);
    expect(await (await newDevice(box)).state()).toBe('waiting');

    await owner.respond(question.id, { approved: true });
    await expect.poll(async () => (await status()).database).toContain(elsewhere);
    expect(await device.state()).toBe('ready');
    expect(await (await newDevice(box)).state()).toBe('waiting');
    await restart();
    expect((await status()).heldBack).toEqual([expect.stringContaining(before)]);
  },
);

it('guards a database under another data folder and port too', async () => {
  const { box, status, stop } = await signedIn();
  const { database } = await status();
  await stop();
  const other = await sandbox();
  await other.serve(['--db', database, ...trust]);
  expect(await listStatus(other)).toBe(401);
  expect(await (await newDevice(other)).state()).toBe('waiting');
  expect(existsSync(join(box.home, '.askuser', `database-${box.port}.json`))).toBe(true);
});

it('never serves with less a database that has had signed tokens, whichever command starts it', async () => {
  const box = await sandbox();
  const serving = await box.serve(['--public-url', 'https://ask.example.com']);
  const alices = (await box.run(['token', 'user', 'alice', '--agents', 'codex'])).stdout.trim();
  const { id } = await box
    .agent()
    .questions.post({ type: 'approval', question: 'Pay?', action: { name: 'pay', input: {} } }, { user: 'alice' });
  await serving.stop();

  expectFailure(await box.run(['serve', ...trust]), 2, /served with signed tokens.*devices reset/);
  await box.start(['mcp']).until('Started the server');
  expect(await tryToApprove(box, id)).toBe(401);
  expect(await tryToApprove(box, id, alices)).toBe(401);
  expect(await failureOf(signInCode(box, { user: 'alice' }))).toMatchObject({
    code: 'forbidden',
    message: expect.stringContaining('ASKUSER_TOKEN'),
  });

  const bobs = await newDevice(box, { token: await userToken(box, 'bob') });
  await postLocal(box, 'devices/name', { user: 'alice' }, await bobs.token());
  expect(await failureOf(box.user({ token: bobs.token, user: 'alice' }).history())).toMatchObject({
    code: 'forbidden',
  });
  expect(await tryToApprove(box, id, await bobs.token())).toBe(404);

  const first = await newDevice(box, { token: alices });
  const second = await newDevice(box, { token: alices });
  expect(await second.state()).toBe('waiting');
  expect((await postLocal(box, 'devices/list', {}, await bobs.token())).items).toMatchObject([{ id: bobs.id }]);
  expect(await failureOf(postLocal(box, 'devices/revoke', { id: first.id }, await bobs.token()))).toMatchObject({
    code: 'not_found',
  });
  expect((await nextPending(box.user({ token: first.token }))).id).toBe(id);
  expect(await tryToApprove(box, id, await first.token())).toBe(200);

  // A device may delegate as the token that signed it in could.
  const delegate = ({ token }, to) => box.user({ token }).postTask({ to, instruction: 'Go' });
  expect(await delegate(first, 'codex')).toMatchObject({ user: 'alice' });
  expect(await failureOf(delegate(first, 'claude'))).toMatchObject({ code: 'forbidden' });
  expect(await failureOf(delegate(bobs, 'codex'))).toMatchObject({ code: 'forbidden' });
});

it("asks for no approval of an operator's channels", async () => {
  const { env } = await withTelegram();
  const { owner, ownQuestion, restart, status } = await signedIn();
  await restart([], { env: secret });
  await owner.respond((await ownQuestion()).id, { approved: true });
  await expect.poll(async () => (await status()).hasTokens).toBe(true);
  await restart(['--telegram', String(ANN)], { env: { ...env, ...secret } });
  expect(await status()).toMatchObject({ channels: [{ users: ['default'] }], heldBack: [] });
});
