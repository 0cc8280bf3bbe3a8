// What the server is asked to run with, and what it runs with.
import { UsageError } from '../failure.ts';
import { DEFAULT_EXTENSION_MS, DEFAULT_USER } from '../flags.ts';
import { isLoopback } from './addresses.ts';
import { type ChannelFlags, type ChannelPlan, type PlannedChannel, planChannels } from './channels/plan.ts';
import type { StorageFlags } from './database.ts';
import type { ServerFlags } from './server-flags.ts';

/** All that decides what a server does, as JSON. It holds secrets, such as a database's URL. */
export interface Settings extends StorageFlags {
  host: string;
  port: number;
  /** Given or remembered. */
  publicUrl: string | undefined;
  /** Whether signed tokens are asked for. */
  hasTokens: boolean;
  timeout: number | undefined;
  extension: number;
  /** Whom the printed link and the channels' flags are for. */
  user: string;
  channels: readonly PlannedChannel[];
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
  const { channels, publicUrl, news } = await planChannels(flags);
  // A proxy can make an outsider's request look just like a local one. So where one is known of, nobody is trusted.
  const hasTokens = !isLoopback(host) || publicUrl !== undefined;
  const storage = { dataDir, db, dbListen, webhook, retention };
  return { wanted: { host, port, publicUrl, hasTokens, timeout, extension, user, channels, ...storage }, news };
}

/** The one place where what is wanted becomes what is in force: at a start, at a reload, and when a chat is paired. */
export async function settingsInForce(wanted: Settings): Promise<Settings> {
  return wanted;
}
