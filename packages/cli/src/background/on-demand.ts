// Loaded only when there is no server, or a flag to compare with it.

import { openDataFolder } from '../data/data-folder.ts';
import { databaseLocation } from '../data/database.ts';
import { tell } from '../output.ts';
import { digestsOf, lastingFlags, type ServerFlags } from '../settings/server-flags.ts';
import { statusOf } from './control.ts';
import { serverVariables } from './environment.ts';
import { type Launch, lastPlaceOf, readRevival } from './files.ts';
import { isListening } from './probe.ts';
import { spawnServer } from './spawn.ts';
import { withStartLock } from './start-lock.ts';

/** `lost` is for a command that was waiting on the server. */
export type Cause = 'new work' | 'lost' | 'lost, if it ran in the background';

export async function startOnDemand(given: ServerFlags, cause: Cause): Promise<void> {
  const flags = cause === 'lost, if it ran in the background' ? lastPlaceOf(given) : given;
  const isUp = (): Promise<boolean> => isListening(flags.port);
  if (!launchFor(flags, cause)) return;
  openDataFolder(flags.dataDir);
  async function start(): Promise<void> {
    // Asked again, since `askuser down` may have had the turn before.
    const launch = launchFor(flags, cause);
    if (!launch || (await isUp())) return;
    const warnings = await spawnServer(flags, launch).catch(async (error: unknown) => {
      // A server that takes no turns, such as a program's own, came first.
      if (!(await isUp())) throw error;
    });
    if (!warnings) return;
    tell(`Started the server. Its inbox is at http://127.0.0.1:${flags.port}/`);
    for (const warning of warnings) tell(`Warning: ${warning}.`);
  }
  await withStartLock(flags, start, isUp);
}

/** A server that was lost comes back as it was, whoever notices: the waiting questions are in its database. */
function launchFor(flags: ServerFlags, cause: Cause): Launch | undefined {
  const revival = cause === 'new work' ? undefined : readRevival(flags);
  if (revival !== undefined) return revival === 'leave' ? undefined : revival;
  if (cause === 'lost, if it ran in the background') return undefined;
  // A hook's `--timeout` and `--user` are those of its own questions, and not the server's.
  const { dbListen, retention, webhook, extension, trustLocalCallers } = flags;
  const db = flags.db === undefined ? undefined : databaseLocation(flags);
  const channels = flags.channels === false ? false : undefined;
  const given = lastingFlags({ db, dbListen, retention, webhook, extension, channels, trustLocalCallers });
  return { startedBy: 'command', flags: given, variables: serverVariables(db) };
}

export async function tellOfDifferences(flags: ServerFlags): Promise<void> {
  const running = await statusOf(flags.port).catch(() => undefined);
  if (!running) return;
  const own = digestsOf(flags);
  for (const name of ['db', 'webhook'] as const) {
    if (flags[name] === undefined || own[name] === running.digests[name]) continue;
    const remedy = `To change that, run "askuser up --${name} …".`;
    tell(`This --${name} is not used: the server on port ${flags.port} is running with another. ${remedy}`);
  }
}
