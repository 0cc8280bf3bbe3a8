import { UsageError } from '../failure.ts';
import { DEFAULT_EXTENSION_MS } from '../flags.ts';
import { print } from '../output.ts';
import { printable } from '../printable.ts';
import { commandLine } from '../setup/shell.ts';
import { stopSignal, untilAborted } from '../stop-signal.ts';
import { inboxUrl, urlOnNetwork } from './addresses.ts';
import { channelLines, invite } from './channels/greeting.ts';
import type { StorageFlags } from './database.ts';
import { type Started, startServer } from './start.ts';
import { signInLink, TOKEN_LIFE_MS } from './token.ts';

export interface ServeFlags extends StorageFlags {
  port: number;
  host: string;
  publicUrl?: string;
  timeout?: number;
  extension?: number;
  user: string;
  hideLink?: boolean;
}

export async function serve(flags: ServeFlags): Promise<void> {
  const { timeout, extension = DEFAULT_EXTENSION_MS } = flags;
  const host = flags.host.trim().replace(/^\[(.*)\]$/, '$1');
  // Node would take an empty host for every address.
  if (host === '' || flags.user.trim() === '') throw new UsageError('--host and --user must not be blank.');

  // A pipe or a file is likely to be a log, and whoever reads a link or a pairing code there could answer.
  const hideLink = flags.hideLink === true || !process.stdout.isTTY;
  const limits = { defaultTimeoutMs: timeout, maxTimeoutMs: timeout, maxExtensionMs: extension };
  const started = await startServer({ ...flags, host }, { limits });
  const stopped = stopSignal();
  try {
    await print(await greeting(started, { ...flags, hideLink }));
    // Not awaited: a platform that is slow must not keep the server from stopping.
    invite(started.channels, hideLink, stopped);
    await untilAborted(stopped);
  } finally {
    await started.close();
  }
}

async function greeting(started: Started, { user, hideLink }: ServeFlags): Promise<string> {
  const { url, publicUrl, tokens, database, webhookSecret } = started;
  const outsideUrl = publicUrl ?? urlOnNetwork(url);
  const lines = [
    `askuser is listening on ${url}`,
    `  Inbox     ${tokens ? outsideUrl : inboxUrl(url, user)}`,
    `  Database  ${database}`,
    `  Access    ${tokens ? 'with a token; "askuser token" makes them' : 'any process on this machine'}`,
  ];
  if (webhookSecret) lines.push(`  Webhooks  signed with the secret in ${webhookSecret}`);
  lines.push(...channelLines(started.channels, started.linkUrl));
  if (tokens && !outsideUrl.startsWith('https:')) {
    lines.push('  Warning   HTTP is not encrypted: on a network that you do not trust, use a TLS proxy');
  }
  if (tokens && hideLink) {
    const command = commandLine(['askuser', 'token', 'user', user, '--link', outsideUrl]);
    lines.push(`  Sign-in   a link is printed only to a terminal; to get one, run: ${command}`);
  }
  if (!tokens || hideLink) return printable(lines.join('\n'));

  lines.push('', `Whoever opens this link, or scans the code, can answer as ${JSON.stringify(user)} for 30 days:`);
  const token = await tokens.sign({ role: 'user', name: user }, { expiresInMs: TOKEN_LIFE_MS });
  return `${printable(lines.join('\n'))}\n${signInLink(outsideUrl, token)}`;
}
