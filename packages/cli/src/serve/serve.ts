import { statusOf } from '../background/control.ts';
import { readOptions, writeRevival } from '../background/files.ts';
import { withStartLock } from '../background/start-lock.ts';
import { takeOver } from '../background/take-over.ts';
import { moduleOf } from '../channels/index.ts';
import { inboxUrl, urlOnNetwork } from '../data/addresses.ts';
import { openTokens, signInLink, TOKEN_LIFE_MS } from '../data/tokens.ts';
import { heldBackLines, whoAnswers } from '../devices/lines.ts';
import { offerSignIn } from '../devices/sign-in.ts';
import { messageOf } from '../failure.ts';
import { print, rows, tell } from '../output.ts';
import { printable } from '../printable.ts';
import { RunningServer } from '../running/running.ts';
import { channelLines, invitationOf } from '../settings/channels/greeting.ts';
import type { ChannelFlags } from '../settings/channels/plan.ts';
import { digestsOf, type ServerFlags } from '../settings/server-flags.ts';
import { wantedSettings } from '../settings/settings.ts';
import { commandLine } from '../shell.ts';
import { stopSignal, untilAborted } from '../stop-signal.ts';

export interface ServeFlags extends ServerFlags, ChannelFlags {
  hideLink?: boolean;
}

export async function serve(given: ServeFlags): Promise<void> {
  const remembered = readOptions(given);
  for (const [name, value] of Object.entries(remembered.variables)) process.env[name] ??= value;
  // A pipe or a file is likely to be a log, and whoever reads a link or a pairing code there could answer.
  const hideLink = given.hideLink === true || !process.stdout.isTTY;
  const flags = { ...remembered.flags, ...given, hideLink };
  const running = (await withStartLock(flags, () => start(flags))) as RunningServer;
  const signal = AbortSignal.any([stopSignal(), running.stopping]);
  try {
    await print(await greeting(running, flags));
    if (!running.settings.hasTokens)
      await offerSignIn({ port: running.settings.port, url: running.started.url, hideLink });
    // Not awaited: a platform that is slow must not keep the server from stopping.
    for (const live of running.started.channels) {
      invitationOf(live, { user: running.settings.user, hideLink, signal })
        .then((text) => (text ? print(`\n${text}`) : undefined))
        .catch((error: unknown) => signal.aborted || tell(messageOf(error)));
    }
    await untilAborted(signal);
  } finally {
    await running.close();
  }
}

async function start(flags: ServeFlags): Promise<RunningServer> {
  // Whatever else has the port is reported when this server cannot listen.
  const earlier = await statusOf(flags.port).catch(() => undefined);
  if (earlier) {
    // A mistake in the flags must not cost the server that is running.
    await wantedSettings(flags);
    await takeOver(earlier, flags, ['command']);
    tell('Took over from the server that was running in the background.');
  }
  // What was printed at the start no longer holds, and a phone's link can be had only now.
  const onApproved = (): void =>
    void greeting(running, flags)
      .then(print)
      .catch(() => {});
  const running = await RunningServer.start(flags, { startedBy: 'serve', onApproved });
  // When this one stops, a waiting command may start another, unless that one would not have its question.
  const usual = { ...readOptions(flags).flags, dataDir: flags.dataDir };
  writeRevival(running.settings, digestsOf(flags).db === digestsOf(usual).db ? undefined : 'leave');
  return running;
}

async function greeting({ started, settings, held }: RunningServer, flags: ServeFlags): Promise<string> {
  const { url, door, database, webhookSecret } = started;
  const tokens = settings.hasTokens ? openTokens(settings.dataDir) : undefined;
  const { publicUrl, user } = settings;
  const { hideLink } = flags;
  const channels = started.channels.map(({ channel: { name }, people }) => ({
    name,
    users: Object.keys(people),
    isRemembered: !moduleOf(name).isNamedBy({ ...flags }),
  }));
  const outsideUrl = publicUrl ?? urlOnNetwork(url);
  const inClear = 'HTTP is not encrypted: on a network that you do not trust, use a TLS proxy';
  const command = commandLine(['askuser', 'token', 'user', user, '--link', outsideUrl]);
  const lines = [
    `askuser is listening on ${url}`,
    ...rows('Inbox', tokens ? outsideUrl : inboxUrl(url, user)),
    ...rows('Database', database),
    ...rows('Access', whoAnswers[door.mode]),
    ...rows('Webhooks', webhookSecret && `signed with the secret in ${webhookSecret}`),
    ...channelLines(channels, started.linkUrl),
    ...rows('Held back', ...heldBackLines({ heldBack: held.map(({ words }) => words), isAsking: true })),
  ];
  if (tokens && !outsideUrl.startsWith('https:')) lines.push(...rows('Warning', inClear));
  if (tokens && hideLink)
    lines.push(...rows('Sign-in', `a link is printed only to a terminal; to get one, run: ${command}`));
  if (!tokens || hideLink) return printable(lines.join('\n'));

  lines.push('', `Whoever opens this link, or scans the code, can answer as ${JSON.stringify(user)} for 30 days:`);
  const token = await tokens.sign({ role: 'user', name: user }, { expiresInMs: TOKEN_LIFE_MS });
  return `${printable(lines.join('\n'))}\n${signInLink(outsideUrl, token)}`;
}
