// `askuser devices reset`, for someone who has lost their devices.
import { expect, it } from 'vitest';
import { newDevice } from '../cli/device.ts';
import { expectFailure } from '../cli/support.ts';
import { MINUTE, signedIn } from './closed.ts';

const reset = ['devices', 'reset'];
const refused = { code: 9, stderr: expect.stringContaining('Nothing has changed') };

it('waits ten minutes, and then ends every device and trusts the next', async () => {
  const { box, device, owner, ownQuestion, passTime } = await signedIn();
  const other = await newDevice(box, { user: 'ann' });
  await owner.respond((await ownQuestion()).id, { approved: true });
  await expect.poll(other.state).toBe('ready');
  expectFailure(await box.run(reset), 2, 'needs a terminal');
  const resetting = await box.startInTerminal(reset);
  const { createdAt, expiresAt, users } = await ownQuestion();
  expect(users).toEqual(['default', 'ann']);
  expect(expiresAt - createdAt).toBe(10 * MINUTE);
  await passTime(9 * MINUTE);
  expect(await device.state()).toBe('ready');
  await passTime(MINUTE);
  const { code, stdout } = await resetting.done;
  expect(code).toBe(0);
  expect(await device.state()).toBe('unknown');
  expect(await (await newDevice(box, { code: /#code=([\w-]+)/.exec(stdout)[1] })).state()).toBe('ready');
});

it('does not go ahead once "askuser revoke" has taken away the means to refuse it', async () => {
  const { box, device, owner, ownQuestion, passTime } = await signedIn();
  const resetting = await box.startInTerminal(reset);
  await ownQuestion();
  expectFailure(await box.run(['revoke', '']), 2, 'user');
  const revoking = box.run(['revoke', 'default']);
  // The device may be signed out before it hears back.
  owner.respond((await ownQuestion()).id, { approved: true }).catch(() => {});
  expect((await revoking).code).toBe(0);
  expect(await device.state()).toBe('unknown');
  await passTime(10 * MINUTE);
  expect((await resetting.done).code).toBe(9);
  expect(await (await newDevice(box)).state()).toBe('waiting');
});

it('can always be refused, since the local token signs nobody out unasked', async () => {
  const { box, device, owner, ownQuestion } = await signedIn();
  for (const words of [
    ['devices', 'revoke', device.id],
    ['revoke', 'default'],
  ]) {
    const revoking = box.run(words);
    await owner.respond((await ownQuestion()).id, { approved: false });
    expect(await revoking).toMatchObject(refused);
    expect(await device.state()).toBe('ready');
  }
  expect((await box.run(['revoke', 'a colleague'])).code).toBe(0);
});

it('cannot be prepared for by a revocation under a short --timeout', async () => {
  const { box, device } = await signedIn(['--timeout', '1s']);
  expect(await box.run(['devices', 'revoke', device.id])).toMatchObject(refused);
  expect(await device.state()).toBe('ready');
});

it('goes ahead at once when it is approved', async () => {
  const { box, device, owner, ownQuestion } = await signedIn();
  const resetting = await box.startInTerminal(reset);
  await owner.respond((await ownQuestion()).id, { approved: true });
  expect((await resetting.done).code).toBe(0);
  expect(await device.state()).toBe('unknown');
});

it('changes nothing when it is denied, skipped or called off, or when the server stops meanwhile', async () => {
  const { box, device, owner, ownQuestion, stop, restart } = await signedIn();
  const endings = [
    ({ id }) => owner.respond(id, { approved: false }),
    ({ id }) => owner.skip(id),
    (_question, resetting) => resetting.stop('SIGINT'),
    () => stop('SIGKILL').then(() => restart()),
  ];
  for (const end of endings) {
    const resetting = await box.startInTerminal(reset);
    const question = await ownQuestion();
    await end(question, resetting);
    expect((await resetting.done).code).not.toBe(0);
    await expect
      .poll(async () => (await owner.history()).items.find(({ id }) => id === question.id).status)
      .not.toBe('pending');
    expect(await device.state()).toBe('ready');
  }
});

it('cannot be hurried by a short --timeout', async () => {
  const { box, device } = await signedIn(['--timeout', '1s']);
  const { code, stdout } = await (await box.startInTerminal(reset)).done;
  expect({ code, stdout }).toEqual({ code: 2, stdout: expect.stringContaining('with no --timeout') });
  expect(await device.state()).toBe('ready');
});

it('does not put in force a way to answer that was denied', async () => {
  const { box, owner, ownQuestion, stop, status } = await signedIn();
  await stop();
  await box.run(['up', '--trust-local-callers']);
  await owner.respond((await ownQuestion()).id, { approved: false });
  const heldBack = await (await box.startInTerminal(reset)).done;
  expect(heldBack).toMatchObject({ code: 2, stdout: expect.stringMatching(/--trust-local-callers.*up --reset/) });

  await box.run(['up', '--reset']);
  const resetting = await box.startInTerminal(reset);
  await owner.respond((await ownQuestion()).id, { approved: true });
  expect((await resetting.done).code).toBe(0);
  expect(await status()).toMatchObject({ access: 'devices', devices: [], heldBack: [] });
});
