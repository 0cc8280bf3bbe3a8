import { isDeepStrictEqual } from 'node:util';
import manifest from '../../../../package.json' with { type: 'json' };
import { installAtLogin, loginItemFor } from '../background/at-login.ts';
import { statusOf } from '../background/control.ts';
import { currentStatus } from '../background/current-status.ts';
import { requireKnownPort } from '../background/ensure.ts';
import { serverVariables } from '../background/environment.ts';
import { type Options, type Place, readOptions, readRevival, writeOptions } from '../background/files.ts';
import { spawnServer } from '../background/spawn.ts';
import { withStartLock } from '../background/start-lock.ts';
import { takeOver } from '../background/take-over.ts';
import { isSameFolder, openDataFolder } from '../data/data-folder.ts';
import { databaseLocation } from '../data/database.ts';
import { offerSignIn } from '../devices/sign-in.ts';
import { messageOf, UsageError } from '../failure.ts';
import { print, tell } from '../output.ts';
import { printable } from '../printable.ts';
import { createChannels } from '../settings/channels/live.ts';
import { lastingFlags } from '../settings/server-flags.ts';
import { wantedSettings } from '../settings/settings.ts';
import { applyToServer, printInvitation } from './channels/add.ts';
import type { ServeFlags } from './serve.ts';
import { statusLines } from './status.ts';

interface UpFlags extends ServeFlags {
  atLogin?: boolean;
  reset?: boolean;
}

export async function up(given: UpFlags): Promise<void> {
  requireKnownPort(given);
  const place = { port: given.port, dataDir: openDataFolder(given.dataDir) };
  const options = optionsFor(given, given.reset ? undefined : readOptions(place));
  // All that can be checked is, before a server that runs is stopped.
  const { wanted, news } = await wantedSettings({ ...given, ...options.flags });
  const channels = await createChannels(wanted.channels, wanted.user);
  if (!['127.0.0.1', '0.0.0.0', '::'].includes(wanted.host)) {
    throw new UsageError(
      'Commands look for the background server at 127.0.0.1, so its --host must be that, 0.0.0.0 or ::. For another, use "askuser serve".',
    );
  }
  const loginItem = given.atLogin ? loginItemFor(place) : undefined;

  await withStartLock(place, () => startWith(place, options));
  if (news) await applyToServer(place, news);
  if (loginItem) {
    installAtLogin(place, loginItem);
    tell(`It will start at each login, by ${loginItem.path}`);
  }
  const running = await currentStatus(place);
  if (!running) throw new Error('The server has stopped again.');
  await print(printable(statusLines(running).join('\n')));
  if (running.access !== 'tokens') await offerSignIn({ port: place.port, hideLink: given.hideLink });
  for (const live of channels) {
    if (!running.channels.some(({ name }) => name === live.channel.name)) continue;
    // The server runs, whatever a platform says.
    await printInvitation(place.port, live, wanted.user, given.hideLink).catch((error) => tell(messageOf(error)));
  }
}

function optionsFor(given: UpFlags, earlier: Options | undefined): Options {
  const db = given.db === undefined ? undefined : databaseLocation(given);
  const flags = { ...earlier?.flags, ...lastingFlags({ ...given, db }) };
  return { flags, variables: { ...earlier?.variables, ...serverVariables(flags.db) } };
}

async function startWith(place: Required<Place>, options: Options): Promise<void> {
  const launch = { startedBy: 'up', ...options } as const;
  const running = await statusOf(place.port);
  const before = running && isSameFolder(running.dataDir, place.dataDir) ? readRevival(place) : undefined;
  const isAsWanted = running?.startedBy === 'up' && running.version === manifest.version;
  if (!isAsWanted || !isDeepStrictEqual(before, launch)) {
    if (running) await takeOver(running, { ...options.flags, ...place }, ['command', 'up']);
    try {
      await spawnServer(place, launch);
    } catch (error) {
      // Flags that do not work must not cost the server that did.
      if (typeof before === 'object') await spawnServer(place, before).catch(() => {});
      throw error;
    }
  }
  writeOptions(place, options);
}
