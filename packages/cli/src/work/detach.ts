import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkFilledText, type Issue, LIMITS, throwIfInvalid } from '@askuser/core';
import { statusOf } from '../background/control.ts';
import { currentStatus } from '../background/current-status.ts';
import { ensureServer, requireKnownPort } from '../background/ensure.ts';
import { lastPlaceOf } from '../background/files.ts';
import type { DetachedStatus } from '../background/replies.ts';
import { callServer } from '../call-server.ts';
import { isDefaultServer } from '../connect.ts';
import { openDataFolder } from '../data/data-folder.ts';
import { forgetWorker, rememberWorker } from '../detached/remembered.ts';
import { UsageError } from '../failure.ts';
import { tell } from '../output.ts';
import { commandLine } from '../shell.ts';
import { inheritedVariables } from './environment.ts';
import type { WorkFlags } from './flags.ts';
import { prepareJob } from './job.ts';

const checkEveryMs = 50;

export async function detach(command: string[], given: WorkFlags): Promise<void> {
  requireOwnServer('--detach', given);
  // Here, so that a mistake costs no worker of this name that is running.
  const job = await prepareJob(command, given);
  const { port, dataDir, ...flags } = job.flags;
  const name = flags.name as string;
  const issues: Issue[] = [];
  checkFilledText(issues, '--name', name, LIMITS.name);
  throwIfInvalid(issues);

  await ensureServer(given);
  const server = await currentStatus(given);
  if (!server) throw new Error('The server has stopped again.');
  const place = { port, dataDir: openDataFolder(server.dataDir) };
  const runs = flags.run ?? basename(command[0] as string);
  rememberWorker(place, { name, runs, folder: process.cwd(), variables: inheritedVariables(), command, flags });
  await callServer({ port }, 'sync-workers', {});

  const { state, problem, log } = await untilStarted(port, name);
  if (state === 'failing') {
    forgetWorker(place, name);
    await callServer({ port }, 'sync-workers', {});
    throw new Error(`The worker did not start in the background. ${problem} See ${log}.`);
  }
  tell(`The worker ${name} takes tasks in ${job.roots.join(', ')}. Its log is ${log}`);
  if (server.startedBy === 'serve') tell('It runs while "askuser serve" does, and with each later server.');
  tell(`To stop it for good: askuser ${commandLine(['work', '--remove', name])}`);
}

async function untilStarted(port: number, name: string): Promise<DetachedStatus> {
  for (;;) {
    const worker = (await statusOf(port))?.detached.find((each) => each.name === name);
    if (!worker) throw new Error('The server is not running the worker. See "askuser status".');
    if (worker.state !== 'starting') return worker;
    await sleep(checkEveryMs);
  }
}

export async function removeDetached(name: string, command: string[], flags: WorkFlags): Promise<void> {
  requireOwnServer('--remove', flags);
  if (command.length > 0) throw new UsageError('--remove takes one name, and no program.');
  if (!forgetWorker(lastPlaceOf(flags), name))
    throw new UsageError(`No worker named ${JSON.stringify(name)} is detached. "askuser status" lists them.`);
  if (await currentStatus(flags)) await callServer({ port: flags.port }, 'sync-workers', {});
  tell(`Removed the worker ${name}. Its open tasks wait for another.`);
}

function requireOwnServer(flag: string, flags: WorkFlags): void {
  requireKnownPort(flags);
  if (isDefaultServer(flags)) return;
  throw new UsageError(`${flag} is for this account's server on this machine, so it takes no --url or --token.`);
}
