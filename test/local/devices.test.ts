// Signing in at the command's server, and the end of a device.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createAskUserServer } from 'askuser/server';
import { sqliteStore } from 'askuser/server/sqlite';
import { expect, it } from 'vitest';
import { greetServer } from '../../packages/core/src/index.ts';
import { newDevice, portFileOf, postLocal, signInCode } from '../cli/device.ts';
import { expectFailure, nextPending, reservePort, sandbox } from '../cli/support.ts';
import { failureOf } from '../support/app.ts';
import { approve, DAY, MINUTE, signedIn, tryToApprove } from './closed.ts';

const codeIn = ({ stdout }) => /#code=([\w-]+)/.exec(stdout)?.[1];

it('lets only a device answer, records which, and lets it delegate', async () => {
  const { box, device, owner } = await signedIn();
  const asking = box.run(approve);
  const { id } = await nextPending(owner);
  const asUser = (await box.run(['token', 'user', 'default'])).stdout.trim();
  const asAgent = (await box.run(['token', 'agent', 'deployer'])).stdout.trim();
  const forged = `device_${device.id}.${'0'.repeat(128)}`;
  const tries = [undefined, portFileOf(box).token, asUser, asAgent, forged].map((token) =>
    tryToApprove(box, id, token),
  );
  expect(await Promise.all(tries)).toEqual([401, 403, 401, 403, 401]);

  const { responses } = await owner.respond(id, { approved: true });
  expect(responses).toMatchObject([{ by: 'default', device: device.id }]);
  expect((await asking).code).toBe(0);
  expect(await owner.postTask({ to: 'codex', instruction: 'Review' })).toMatchObject({ byUser: true, noWorker: true });
  expect((await box.run(['audit', '--json'])).stdout).toContain(`"device":"${device.id}"`);
});

it("takes an agent's signed token across restarts, under any name but its own", async () => {
  const { box, owner, device, restart } = await signedIn();
  const tokenOf = async (name) => (await box.run(['token', 'agent', name])).stdout.trim();
  const agent = box.agent({ token: await tokenOf('deployer') });
  await restart();
  const { id } = await agent.questions.post({ type: 'text', question: 'Which region?' });
  await owner.respond(id, { text: 'eu' });
  expect((await agent.questions.get(id)).responses).toMatchObject([{ device: device.id }]);
  expectFailure(await box.run([...approve, '--token', await tokenOf('askuser')]), 8, 'refused');
});

it('prints a link only to a terminal, whose code works once and for ten minutes', async () => {
  const { box, passTime } = await signedIn();
  expectFailure(await box.run(['sign-in']), 2, 'only to a terminal');
  const link = async () => (await box.startInTerminal(['sign-in', '--user', 'zoë b'])).done;
  const [first, second] = [await link(), await link()];
  expect(first.stdout).toContain(`${box.url}/?user=zo%C3%AB`);
  await newDevice(box, { code: codeIn(first) });
  expect(await failureOf(newDevice(box, { code: codeIn(first) }))).toMatchObject({ code: 'unauthorized' });
  await passTime(10 * MINUTE);
  expect(await failureOf(newDevice(box, { code: codeIn(second) }))).toMatchObject({ code: 'unauthorized' });
});

it.each([['serve'], ['up'], ['setup', 'claude', '--install']])(
  'ends %s with a link in a terminal, and with none in a log',
  async (...args) => {
    const [inPipe, inTerminal] = [await sandbox(), await sandbox()];
    const piped = inPipe.start(args);
    await piped.until('run "askuser sign-in" in a terminal');
    expect(piped.seen.stdout + piped.seen.stderr).not.toContain('#code');
    const shown = await inTerminal.startInTerminal(args);
    await shown.until(/#code=[\w-]{22}\n/);
    expect(await (await newDevice(inTerminal, { code: codeIn(shown.seen) })).state()).toBe('ready');
  },
);

it('trusts one of the devices that come first at once', async () => {
  const box = await sandbox();
  await box.serve();
  const devices = await Promise.all([1, 2, 3].map(() => newDevice(box)));
  expect((await Promise.all(devices.map(({ state }) => state()))).sort()).toEqual(['ready', 'waiting', 'waiting']);
});

it('has a later device approved, by a question that shows its code and offers no grant', async () => {
  const { box, owner, ownQuestion } = await signedIn();
  const [wanted, other] = [await newDevice(box), await newDevice(box)];
  const { check } = await wanted.standing();
  const questions = [await ownQuestion(), await ownQuestion()];
  const question = questions.find(({ action }) => action.input.code === check);
  expect(question.question).toContain(check);
  expect(question.remember).toBeUndefined();
  expect(await tryToApprove(box, question.id, await wanted.token())).toBe(401);

  await owner.respond(question.id, { approved: true });
  await expect.poll(wanted.state).toBe('ready');
  expect(await other.state()).toBe('waiting');
  await owner.respond(questions.find((each) => each !== question).id, { approved: false });
  await expect.poll(other.state).toBe('refused');
});

it('refuses a newcomer that nobody approves, and forgets one when the server is killed', async () => {
  const { box, owner, ownQuestion, passTime, stop, restart } = await signedIn();
  const ignored = await newDevice(box);
  await ownQuestion();
  await passTime(10 * MINUTE + 1_000);
  await expect.poll(ignored.state).toBe('refused');

  const cutOff = await newDevice(box);
  const { id } = await ownQuestion();
  await stop('SIGKILL');
  await restart();
  expect(await failureOf(owner.respond(id, { approved: true }))).toMatchObject({ status: 'cancelled' });
  expect(await cutOff.state()).toBe('unknown');
});

it('asks under the name that the device last picked', async () => {
  const { box, device, ownQuestion } = await signedIn();
  await postLocal(box, 'devices/name', { user: 'ann' }, await device.token());
  const ann = box.user({ token: device.token, user: 'ann' });
  await newDevice(box);
  expect(await ownQuestion(ann)).toMatchObject({ user: 'ann' });
});

it('stores nothing from which a token could be made, and gives a stranger on the port nothing to use later', async () => {
  const { box, device, owner, restart, stop } = await signedIn();
  const caught = await device.token();
  const earlierReply = await postLocal(box, 'devices/hello', { id: device.id, nonce: 'n'.repeat(26) });
  await stop();
  const folder = box.env.ASKUSER_DATA_DIR;
  for (const name of readdirSync(folder))
    expect(readFileSync(join(folder, name), 'latin1')).not.toContain(caught.split('.')[1]);
  expect(await failureOf(greetServer(async () => earlierReply, device.identity))).toMatchObject({
    code: 'unavailable',
  });

  await restart();
  box.run(approve);
  const { id } = await nextPending(owner);
  expect(await tryToApprove(box, id, caught)).toBe(401);
  expect(await tryToApprove(box, id, await device.token())).toBe(200);
});

it('does not know a device on another port, to which a stranger could relay it', async () => {
  const { box, device, stop } = await signedIn();
  await stop();
  const port = await reservePort();
  await box.serve(['--port', String(port)]);
  const post = (route, body) => postLocal({ url: `http://127.0.0.1:${port}` }, route, body);
  expect(await greetServer(post, device.identity)).toEqual({ state: 'unknown' });
});

it('keeps a browser signed in for 30 days from its last use', async () => {
  const { box, device, owner, passTime } = await signedIn();
  await owner.close();
  for (const _ of [1, 2]) {
    await passTime(29 * DAY);
    await postLocal(box, 'devices/list', {}, await device.token());
  }
  await passTime(30 * DAY);
  expect(await device.state()).toBe('unknown');
  expect(await (await newDevice(box)).state()).toBe('waiting');
});

it('lists devices and ends one unless that is refused, and ending the last lets no new one in', async () => {
  const { box, device, owner, status, ownQuestion, passTime } = await signedIn();
  await expect.poll(() => owner.getState().connection).toBe('open');
  expect((await box.run(['devices'])).stdout).toMatch(new RegExp(`^ID +DEVICE.*\\n${device.id} +A browser +default`));
  expect((await status()).devices).toMatchObject([{ id: device.id }]);
  expectFailure(await box.run(['devices', 'revoke', 'nothing']), 1, 'no device with this id');

  const revoking = box.run(['devices', 'revoke', device.id]);
  await ownQuestion();
  await passTime(10 * 60_000);
  expect(await revoking).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('the last'),
  });
  await expect.poll(() => owner.getState().connection).toBe('unauthorized');
  expect(JSON.parse((await box.run(['devices', '--json'])).stdout)).toEqual({ items: [] });
  expect(await (await newDevice(box)).state()).toBe('waiting');
});

it("ends a person's devices with server.revoke", async () => {
  const { box, device, stop, restart } = await signedIn();
  await stop();
  const server = createAskUserServer({ store: sqliteStore({ path: join(box.env.ASKUSER_DATA_DIR, 'askuser.db') }) });
  await server.revoke({ user: 'default' });
  await server.close();
  await restart();
  expect(await device.state()).toBe('unknown');
  expect((await box.run(['devices'])).stderr).toContain('No device is signed in');
});

it('makes the terminal a device while it runs, which needs an approval unless it is the first', async () => {
  const box = await sandbox();
  await box.serve();
  const asking = box.run(approve);
  const first = await box.startInTerminal(['answer']);
  await first.until('Deploy?');
  const browser = await newDevice(box);
  expect(await browser.state()).toBe('waiting');
  expect((await box.run(['devices'])).stdout).toContain('askuser answer');
  await first.stop();
  expect((await box.run(['devices'])).stdout).toBe('');

  const owner = box.user({ token: (await newDevice(box)).token });
  const second = await box.startInTerminal(['answer']);
  await second.until(/the code \d{6}/);
  const [check] = /\d{6}/.exec(second.seen.stdout);
  const itsApproval = () => owner.getState().pending.find(({ action }) => action.input.code === check);
  await expect.poll(itsApproval).toBeDefined();
  expect(second.seen.stdout).not.toContain('Deploy?');
  await owner.respond(itsApproval().id, { approved: true });
  await second.until('Deploy?');
  await owner.respond(owner.getState().pending[0].id, { approved: true });
  expect((await asking).code).toBe(0);
});

it("takes a terminal's approval back when it gives up, and tells one that is denied", async () => {
  const { box, owner, ownQuestion } = await signedIn();
  const impatient = await box.startInTerminal(['answer']);
  await impatient.until('Approve this terminal');
  await ownQuestion();
  await impatient.stop('SIGINT');
  await expect.poll(() => owner.getState().pending).toEqual([]);
  const denied = await box.startInTerminal(['answer']);
  await owner.respond((await ownQuestion()).id, { approved: false });
  expect(await denied.done).toMatchObject({ code: 8, stdout: expect.stringContaining('was not approved') });
});

it('tells a terminal that waits for its approval when the server stops', async () => {
  const { box, ownQuestion, stop } = await signedIn();
  const waiting = await box.startInTerminal(['answer']);
  await waiting.until('Approve this terminal');
  await ownQuestion();
  await stop('SIGKILL');
  expect(await waiting.done).toMatchObject({ code: 7, stdout: expect.stringContaining('The server stopped before') });
});

it('refuses malformed sign-ins, and makes no device of them', async () => {
  const box = await sandbox();
  await box.serve();
  const good = { publicKey: `04${'ab'.repeat(64)}`, serverSecret: 's'.repeat(52) };
  for (const body of [{}, { publicKey: 5 }, good, { ...good, pid: -1 }]) {
    const joining = postLocal(box, 'devices/join', { ...body, code: await signInCode(box) });
    expect(await failureOf(joining)).toMatchObject({ code: 'invalid' });
  }
  expect(await failureOf(postLocal(box, 'devices/hello', null))).toMatchObject({ code: 'invalid' });
  expect(await failureOf(signInCode(box, { user: ' ' }))).toMatchObject({ code: 'invalid' });
  expect(await (await newDevice(box)).state()).toBe('ready');
});
