import { chmodSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { expectFailure, processesWith, sandbox } from './support.ts';

async function setUp() {
  const box = await sandbox();
  // A worker would bring back a server that is only killed.
  onTestFinished(async () => void (await box.run(['down'])));
  return {
    box,
    status: async () => JSON.parse((await box.run(['status', '--json'])).stdout),
    workers: () => processesWith('background-worker', box.home),
    detach: (program, env = {}) => box.run(['work', '--name', 'kept', '--detach', '--', ...program], { env }),
    ask: async (instruction) => (await box.run(['task', 'add', 'kept', instruction, '--wait'])).stdout,
  };
}

it('runs a detached worker with its own environment, through restarts, until it is removed', async () => {
  const { box, status, workers, detach, ask } = await setUp();
  await box.run(['up'], { env: { ASKUSER_METRICS_TOKEN: 'a-secret-of-the-server' } });
  expect(await detach(['sh', '-s', 'secret-argument'], { MY_KEY: 'secret-key' })).toMatchObject({
    code: 0,
    stdout: '',
  });
  const variables = await ask('env');
  expect(variables).toContain('MY_KEY=secret-key');
  expect(variables).not.toContain('of-the-server');
  expect((await box.run(['status'])).stdout).toMatch(/Workers +kept \(sh, detached\): idle/);
  const before = await status();
  expect(JSON.stringify([before, workers()])).not.toMatch(/secret-(key|argument)/);

  // Nothing but the worker is there to start the server again.
  process.kill(before.pid, 'SIGKILL');
  const isBack = ({ pid, detached }) => pid !== before.pid && detached?.[0]?.state === 'running';
  await expect.poll(async () => isBack(await status()), { interval: 200, timeout: 45_000 }).toBe(true);
  await expect.poll(workers).toHaveLength(1);

  await box.run(['down']);
  expect(workers()).toEqual([]);
  expect(await ask('echo again')).toBe('again\n');

  expect((await box.run(['work', '--remove', 'kept'])).code).toBe(0);
  expect(workers()).toEqual([]);
  expectFailure(await box.run(['work', '--remove', 'kept']), 2, 'No worker named "kept"');
});

it('says why a detached worker is not running, and runs none that another account could have written', async () => {
  const { box, status, workers, detach } = await setUp();
  const program = box.write('agent', '#!/bin/sh\n', 0o755);
  await detach([program]);
  rmSync(program);
  process.kill(workers()[0].pid, 'SIGKILL');
  const failing = [{ state: 'failing', problem: expect.stringContaining('Cannot run') }];
  await expect.poll(async () => (await status()).detached, { interval: 200 }).toMatchObject(failing);

  const data = box.env.ASKUSER_DATA_DIR;
  chmodSync(
    join(
      data,
      readdirSync(data).find((file) => /worker-.*json$/.test(file)),
    ),
    0o666,
  );
  await box.run(['up']);
  expect((await status()).detached).toEqual([]);
});

it('remembers no worker that cannot run, or that is for another server', async () => {
  const { box, detach } = await setUp();
  expectFailure(await detach(['no-such-program']), 2, 'not on PATH');
  expectFailure(await detach(['cat'], { ASKUSER_TOKEN: 'of-a-task' }), 2, 'takes no --url or --token');
  expect(existsSync(box.env.ASKUSER_DATA_DIR)).toBe(false);
});
