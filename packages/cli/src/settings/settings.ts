// What the server is asked to run with, and what it runs with.

import { isLoopback } from '../data/addresses.ts';
import { UsageError } from '../failure.ts';
import { DEFAULT_EXTENSION_MS, DEFAULT_USER } from '../flags.ts';
import type { Directory } from './channels/people-file.ts';
import { type ChannelFlags, type ChannelPlan, type PlannedChannel, planChannels } from './channels/plan.ts';
import type { ServerFlags } from './server-flags.ts';

/** All that decides what a server does, as JSON. It holds secrets, such as a database's URL. */
export interface Settings extends Omit<ServerFlags, 'channels'> {
  host: string;
  /** Given or remembered. */
  publicUrl: string | undefined;
  /** Whether a signed token makes a person. */
  hasTokens: boolean;
  trustLocalCallers: boolean;
  extension: number;
  /** Whom the printed link and the channels' flags are for. */
  user: string;
  channels: readonly PlannedChannel[];
  /** `--no-channels`, which leaves them remembered. */
  areChannelsOff: boolean;
  peopleFile: string | undefined;
  directory: Directory;
}

/** From the flags, and the channels that are remembered. It writes nothing. */
export async function wantedSettings(
  flags: ServerFlags & ChannelFlags,
): Promise<{ wanted: Settings; news: ChannelPlan['news'] }> {
  const { port, dataDir, db, dbListen, webhook, retention, timeout } = flags;
  const { extension = DEFAULT_EXTENSION_MS, user = DEFAULT_USER } = flags;
  const host = (flags.host ?? '127.0.0.1').trim().replace(/^\[(.*)\]$/, '$1');
  // Node would take an empty host for every address.
  if (host === '' || user.trim() === '') throw new UsageError('--host and --user must not be blank.');
  const { channels, publicUrl, peopleFile, directory, news } = await planChannels(flags);
  const hasTokens = !isLoopback(host) || publicUrl !== undefined || process.env.ASKUSER_TOKEN_SECRET !== undefined;
  const { trustLocalCallers = false } = flags;
  // A proxy can make an outsider's request look just like a local one.
  if (hasTokens && trustLocalCallers) {
    throw new UsageError(
      '--trust-local-callers cannot go with --public-url, given or remembered, an outside --host or ASKUSER_TOKEN_SECRET.',
    );
  }
  const access = { host, publicUrl, hasTokens, trustLocalCallers };
  const storage = { dataDir, db, dbListen, webhook, retention };
  const areChannelsOff = flags.channels === false;
  return {
    wanted: { port, timeout, extension, user, channels, areChannelsOff, peopleFile, directory, ...access, ...storage },
    news,
  };
}
